"""The party games and a plugin, as someone reads them who was never told the rules."""

import json

import pytest
from playwright.sync_api import Page, expect

from web_client import Dial, ask, begin, move, open_room, play, play_round, seat_table
from web_pages import (
    DESKTOP,
    PHONE,
    SMALL_PHONE,
    Arrive,
    guess,
    press,
    take_over,
    turn_of,
    type_line,
)
from web_process import Server

CLUES = ("lagoon", "plum", "moss", "brick")
FOUR = ("Ana", "Ben", "Cy", "Di")


def views(frames: list[str]) -> list[dict]:
    return [view for frame in frames if (view := json.loads(frame).get("screen", {}).get("view"))]


def vote(page: Page, name: str) -> None:
    press(page.locator("#answers").get_by_role("button", name=name, exact=True))


def page_of(arrive: Arrive, link: str, socket: object, size: tuple[int, int] = DESKTOP) -> Page:
    take_over(page := arrive(None, size, link=link).page, socket)
    return page


def in_sight(page: Page, *selectors: str) -> None:
    for selector in selectors:
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)


def test_the_impostor_bluffs_is_caught_and_finds_the_color(server: Server, arrive: Arrive) -> None:
    people = [arrive("Ana"), arrive("Ben", PHONE), arrive("Cy", SMALL_PHONE), arrive("Di", PHONE)]
    watcher, first = arrive(None), people[0].page
    first.get_by_label("Pause at a reveal").select_option("60")
    first.locator("#presets").get_by_role("button", name="Impostor").click()
    expect(first.locator("#lobby-rules")).to_contain_text("A vote for the impostor earns 2 points.")
    expect(first.locator("#lobby-rules .rings")).to_have_count(0)
    first.get_by_role("button", name="Start the game").press("Enter")
    turn_of(first, "choose").keyboard.press("Enter")
    turn_of(first, "give")
    state = server.state(first.url)
    [impostor] = [person for person in people if (person.name,) == state.notes[0].visible_to]

    for person, clue in zip(people, CLUES, strict=True):
        page = turn_of(person.page, "give")
        in_sight(page, "#briefing", "#clue")
        expect(page.locator("#lesson")).not_to_contain_text("earns 3")
        if person is impostor:
            expect(page.locator("#briefing")).to_contain_text("You are the impostor")
            expect(page.locator("#target")).to_be_hidden()
        else:
            expect(page.locator("#target")).to_contain_text(f"{state.target} ")
            expect(page.locator("#briefing")).to_contain_text("one of the others is")
        type_line(page, clue)
    signed = [f"{person.name} {clue}" for person, clue in zip(people, CLUES, strict=True)]
    expect(watcher.page.locator("#clues > span")).to_have_text(signed)

    for person in people:
        expect(person.page.locator("#task:has(+ #answers button)")).to_contain_text("Who is the")
        vote(person.page, "No vote" if person is impostor else impostor.name)
    turn_of(impostor.page, "make").locator(f"#board-{state.target}").click()
    assert {view["target"] for view in views(impostor.frames + watcher.frames)} == {None}
    press(impostor.page.get_by_role("button", name=f"Guess {state.target}", exact=True))

    recap = f"{impostor.name} was the impostor, and was caught.Votes for {impostor.name}: "
    for person in people:
        expect(person.page.locator("#briefing")).to_contain_text(recap)
        expect(person.page.locator("#scores")).to_contain_text("+2 for finding the color")
        press(person.page.locator("#ready button"))
    turn_of(people[1].page, "choose")
    expect(watcher.page.locator("#clues")).to_be_empty()
    watcher.page.get_by_role("button", name="Round 1").click()
    expect(watcher.page.locator("#briefing")).to_contain_text(recap)


def test_captains_tells_the_roles_the_winning_marker_and_who_is_needed(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    link, table = begin(server, dial, "captains", FOUR, bots=("Dot",))
    ben, cy = (page_of(arrive, link, table[name]) for name in ("Ben", "Cy"))
    move(server, link, table)
    expect(ben.locator("#briefing")).to_contain_text("Your clues are heard only by Di.")
    expect(cy.locator("#briefing")).to_contain_text("Your captain is Ana")
    for page, question in (ben, "the game ends for everyone"), (cy, "Leave this game?"):
        page.locator("#leave").click()
        expect(page.get_by_role("dialog")).to_contain_text(question)
        page.keyboard.press("Escape")
    for _ in range(2):
        move(server, link, table)
    expect(cy.locator("#clues > span")).to_have_text(["Ana mossab", "Ben (hidden)"])
    play_round(server, link, table)
    expect(cy.locator("#briefing")).to_contain_text("The nearest marker was that of")


def test_all_hint_names_the_guesser_the_authors_and_the_hints_that_cancelled(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    link, table = begin(server, dial, "all-hint", FOUR)
    page = page_of(arrive, link, table["Cy"], SMALL_PHONE)
    move(server, link, table)
    expect(page.locator("#briefing")).to_contain_text("Ben guesses this round")
    for name, hint in ("Ana", "lemon"), ("Cy", "lemons"), ("Di", "moss"):
        play(table[name], "give_clue", text=hint)
    play_round(server, link, table)
    expect(page.locator("#clues bdi")).to_have_text(["Ana", "Cy", "Di"])
    cancelled = 'Hints that cancelled, as they were equal: "lemon" by Ana, "lemons" by Cy.'
    expect(page.locator("#briefing")).to_contain_text(cancelled)


@pytest.mark.usefixtures("outside_rules")
def test_a_plugins_question_is_answered_on_the_board_and_other_squares_are_dimmed(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    link, table = begin(server, dial, "favorite", ("Ana", "Ben"), bots=("Dot",))
    page = page_of(arrive, link, table["Ben"], SMALL_PHONE)
    allowed = page.locator("#board [role=gridcell]:not([aria-disabled])")
    move(server, link, table)
    expect(page.locator("#answers button")).to_have_text(["none"])
    expect(allowed).to_have_count(30)
    expect(page.locator("#board-B7")).not_to_have_css("background-image", "none")
    page.locator("#board-B7").tap(force=True)
    expect(page.locator("#confirm")).to_have_text("B7 cannot be picked")
    page.locator("#loupe-A6").tap()
    press(page.get_by_role("button", name="Choose A6"))
    expect(page.locator("#board-A6")).to_have_class("marked")
    expect(page.locator("#standings .marked")).to_contain_text("A6 (")
    move(server, link, table)
    turn_of(page, "make")
    state = server.state(link)
    expect(allowed).to_have_count(len({state.target, *state.note("favorites")}))
    guess(page, "A6")
    expect(page.locator("#board-A6 .own")).to_be_visible()


def test_an_offer_and_squares_for_a_finger_fit_a_small_phone(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    link, table = begin(server, dial, "double-down", bots=("Dot",), turn_seconds=90)
    page = page_of(arrive, link, table["Ben"], SMALL_PHONE)
    for _ in range(2):
        move(server, link, table)
    turn_of(page, "make").locator("#board-H15").tap()
    in_sight(page, "#task", "#board", "#loupe", "#confirm", "#offers button")
    box = page.locator("#loupe-H15").bounding_box()
    assert min(box["width"], box["height"]) >= 28


def test_a_wager_leaves_the_whole_board_on_a_phone_held_sideways(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    link, table = begin(server, dial, "wager race", turn_seconds=90)
    page = page_of(arrive, link, table["Ben"], (667, 375))
    for _ in range(4):
        move(server, link, table)
    expect(page.locator("#answers button")).to_have_count(3)
    in_sight(page, "#task", "#answers", "#board", "#briefing")


def test_start_is_in_reach_with_ten_seats_and_an_emoji_is_its_own_mark(
    server: Server, arrive: Arrive, dial: Dial
) -> None:
    [ana] = seat_table(link := open_room(server), dial, "🦊")
    page = page_of(arrive, link, ana, (1366, 650))
    for letter in "BCDEFGHIJ":
        ask(ana, "add_bot", name=letter)
    expect(page.locator("#seats .mark")).to_have_text(list("🦊BCDEFGHIJ"))
    in_sight(page, "#start")
