"""Whole games in Chromium, which is found on PATH or named by the variable CHROMIUM."""

import json
import os
import shutil
from collections.abc import Callable, Iterator

import pytest
from playwright.sync_api import Browser, Page, expect, sync_playwright

import huescues as hc
from web_process import Server
from web_secrets import leaks

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
MARKUP = "<img src=x>{0}]]>"
CLUES = ("lagoon", "plum", "moss", "brick", "ember", "sand")

expect.set_options(timeout=20_000)


class Person:
    """A browser context of its own, which keeps every frame that it is sent."""

    def __init__(self, browser: Browser, link: str, name: str | None, phone: bool) -> None:
        self.name = name
        self.frames: list[str] = []
        self.faults: list[str] = []
        self.page = page = browser.new_context(
            viewport={"width": 390, "height": 844} if phone else {"width": 1280, "height": 800},
            has_touch=phone,
            is_mobile=phone,
        ).new_page()
        page.on("websocket", lambda ws: ws.on("framereceived", lambda f: self.frames.append(f)))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Policy" in line.text and self.faults.append(line.text))
        page.goto(link)
        if "/rooms/" not in link:
            page.get_by_role("button", name="Open a room").press("Enter")
        if name:
            expect(page.get_by_label("Your name")).to_be_focused()
            type_line(page, name)
            expect(page.locator("#identity")).to_have_text(f"Playing as {name}")


Arrive = Callable[..., Person]


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    names = (
        [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else ["chromium", "chromium-browser"]
    )
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.fail("Chromium was not found. Install it, or set CHROMIUM to its path.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def arrive(browser: Browser, server: Server) -> Iterator[Arrive]:
    people: list[Person] = []

    def arrive(name: str | None, *, phone: bool = False) -> Person:
        people.append(Person(browser, people[0].page.url if people else server.url, name, phone))
        return people[-1]

    yield arrive
    for person in people:
        person.page.context.close()
    assert [fault for person in people for fault in person.faults] == []


def type_line(page: Page, text: str) -> None:
    page.keyboard.insert_text(text)
    page.keyboard.press("Enter")


def turn_of(page: Page, task: str) -> Page:
    expect(page.locator("#prompt")).to_contain_text(f"Your turn: {task}")
    return page


def guess(page: Page, square: hc.Square | str) -> None:
    turn_of(page, "place").locator(f"#board-{square}").click()
    page.get_by_role("button", name=f"Guess {square}", exact=True).click()


def guess_by_keyboard(page: Page, square: hc.Square) -> None:
    expect(turn_of(page, "place").get_by_role("grid")).to_be_focused()
    for key in ["Home", "PageUp", *["ArrowDown"] * square.row, *["ArrowRight"] * square.column]:
        page.keyboard.press(key)
    expect(page.get_by_role("grid")).to_have_attribute("aria-activedescendant", f"board-{square}")
    page.keyboard.press("Enter")


def guess_by_touch(page: Page, square: hc.Square) -> None:
    """Miss on the small board, as a finger does, and correct that in the loupe."""
    miss = hc.Square(abs(square.row - 1), square.column)
    turn_of(page, "place").locator(f"#board-{miss}").tap()
    page.locator(f"#loupe-{square}").tap()
    page.get_by_role("button", name=f"Guess {square}", exact=True).tap()


def tick(page: Page, *variants: str) -> None:
    for name in variants:
        page.locator(f"#variants input[name={name}]").check()


def test_three_people_play_a_whole_game_and_no_secret_leaks(server: Server, arrive: Arrive) -> None:
    people = ana, ben, cy = arrive("Ana"), arrive(MARKUP), arrive("Cy", phone=True)
    watcher, link = arrive(None), ana.page.url
    place = {ana: guess, ben: guess_by_keyboard, cy: guess_by_touch}
    ana.page.get_by_label("Pause at a reveal").select_option("60")
    ana.page.get_by_role("button", name="Start the game").press("Enter")

    for number, clue in enumerate(CLUES):
        giver, *guessers = (people[(number + seat) % 3] for seat in range(3))
        turn_of(giver.page, "choose").keyboard.press("ArrowRight")
        giver.page.keyboard.press("Enter")
        turn_of(giver.page, "give a clue")
        state = server.state(link)
        target = state.card[1]
        assert state.target == target
        if number == 0:
            type_line(giver.page, "blue")
            reason = hc.check_clue(state, "blue")[0].message
            expect(giver.page.locator("#refusal")).to_have_text(reason)
            giver.page.reload()
            expect(giver.page.locator("#preview")).to_have_text(f"Your secret color: {target}")
        type_line(giver.page, clue)
        expect(watcher.page.locator("#clues")).to_have_text(clue)

        # Cy always takes the best square that is left, so there is no tie.
        squares = sorted(state.settings.board, key=target.distance)
        near, far = iter(squares), reversed(squares)
        for guesser in guessers:
            place[guesser](guesser.page, next(near if guesser is cy else far))
        turn_of(giver.page, "give a second clue")
        if number % 2:
            type_line(giver.page, f"wet {clue}")
            for guesser in reversed(guessers):
                place[guesser](guesser.page, next(near if guesser is cy else far))
        else:
            giver.page.get_by_role("button", name="Stop here").press("Enter")

        expect(watcher.page.locator("#preview")).to_have_text(f"Target: {target}")
        if number == 1:
            server.stop()
            expect(cy.page.locator("#offline")).to_be_visible()
            server.start()
            expect(watcher.page.locator("#offline")).to_be_hidden()
        for person in people if clue != CLUES[-1] else ():
            expect(person.page.locator("#offline")).to_be_hidden()
            expect(person.page.get_by_role("button", name="Next round")).to_be_focused()
            person.page.keyboard.press("Enter")

    game = server.state(link)
    tokens = {seat["name"]: seat["token"] for seat in server.saved(link)["seats"]}
    assert (game.winners, len(game.history)) == (("Cy",), 6)
    for person in (*people, watcher):
        expect(person.page.locator("#prompt")).to_have_text("Cy wins!")
        scores = sorted(game.scores.values(), reverse=True)
        expect(person.page.locator(".score")).to_have_text([str(score) for score in scores])
        expect(person.page.locator("#scores")).to_contain_text(MARKUP)
        views = [json.loads(frame)["game"]["view"] for frame in person.frames if '"view"' in frame]
        assert {view["round"] for view in views if view["clues"]} == {1, 2, 3, 4, 5, 6}
        for frame in person.frames:
            assert leaks(frame, person.name, game) == set()
            assert {name for name, token in tokens.items() if token in frame} <= {person.name}
    assert any(leaks(frame, "Cy", game) for frame in ana.frames), "The search is blind."
    assert cy.page.evaluate("document.documentElement.scrollWidth") == 390


def test_house_rules_from_the_form_shape_the_page(server: Server, arrive: Arrive) -> None:
    ana, ben, cy = (arrive(name).page for name in ("Ana", "Ben", "Cy"))
    expect(ana.locator("#variants b")).to_have_text([info.name for info in hc.installed_variants()])
    tick(ana, "dealt", "free-pick")
    expect(ben.locator("#problem")).to_contain_text("dealt gives no choice")
    expect(ana.get_by_role("button", name="Start the game")).to_be_disabled()
    ana.locator("input[name=dealt]").uncheck()
    tick(ana, "blind", "board", "coop", "spoken", "themes", "taboo")
    ana.get_by_label("rows", exact=True).fill("4")
    ana.get_by_label("goal", exact=True).fill("500")
    ana.get_by_label("words", exact=True).fill("sea, big sky")
    ana.keyboard.press("Tab")
    expect(ben.get_by_label("words", exact=True)).to_have_value("sea, big sky")
    ana.reload()
    expect(ana.get_by_label("rows", exact=True)).to_have_value("4")
    ana.get_by_role("button", name="Start the game").click()

    expect(ben.get_by_role("gridcell")).to_have_count(4 * 15)
    state = server.state(ana.url)
    expect(ben.locator("#notes")).to_have_text(f"goal: 500 · theme: {state.notes[1].value}")
    target = next(square for square in state.settings.board if square not in state.card)
    turn_of(ana, "choose").locator(f"#board-{target}").click()
    ana.get_by_role("button", name=f"Choose {target}").click()
    turn_of(ana, "give a clue").keyboard.press("Enter")
    expect(ben.locator("#clues")).to_have_text("(said aloud)")
    guess(cy, "B2")
    expect(ben.locator("#scores")).to_contain_text("hidden")
    expect(ben.locator("#board .mark")).to_have_count(0)
    guess(ben, "B2")
    expect(ana.locator("#board-B2")).to_have_text("C+")
    type_line(turn_of(ana, "give a second clue"), MARKUP)
    expect(ben.locator("#clues q")).to_have_text(MARKUP)
    for page in ben, cy:
        page.on("dialog", lambda dialog: dialog.accept())
        page.get_by_role("button", name="Leave the game").click()
        expect(page.locator("#leave")).to_be_hidden()
    expect(ana.locator("#prompt")).to_have_text("No one wins.")


def test_bots_fill_the_empty_seats(arrive: Arrive) -> None:
    page = arrive("Ana", phone=True).page
    for seats in 2, 3, 4:
        page.get_by_role("button", name="Add a bot").tap()
        expect(page.locator("#seats li")).to_have_count(seats)
    tick(page, "teams", "simultaneous")
    page.get_by_role("button", name="Start the game").tap()
    expect(page.locator("#notes")).to_have_text("teams: Ana, Hex / Dot, Ink")
    turn_of(page, "choose").locator("#confirm").tap()
    type_line(turn_of(page, "give a clue"), "lagoon")
    turn_of(page, "give a second clue")
    expect(page.locator("#board .mark")).to_have_count(3)
