"""The ready-made game in which every seat gives a clue, and one of them bluffs."""

import json

from playwright.sync_api import Page, expect

from web_pages import PHONE, SMALL_PHONE, Arrive, press, turn_of, type_line
from web_process import Server

CLUES = ("lagoon", "plum", "moss", "brick")


def views(frames: list[str]) -> list[dict]:
    games = [json.loads(frame).get("game") or {} for frame in frames]
    return [view for game in games if (view := game.get("view") or game.get("compact_view"))]


def vote(page: Page, name: str) -> None:
    press(page.locator("#questions").get_by_role("button", name=name, exact=True))


def test_the_impostor_bluffs_is_caught_and_finds_the_color(server: Server, arrive: Arrive) -> None:
    people = [arrive("Ana"), arrive("Ben", PHONE), arrive("Cy", SMALL_PHONE), arrive("Di", PHONE)]
    watcher, first = arrive(None), people[0].page
    first.get_by_label("Pause at a reveal").select_option("60")
    first.locator("#presets").get_by_role("button", name="Impostor").click()
    expect(first.locator("#presets [aria-pressed=true]")).to_have_id("preset-impostor")
    expect(first.locator("#lobby-scoring")).to_contain_text("changes the scoring")
    first.get_by_role("button", name="Start the game").press("Enter")
    turn_of(first, "choose").keyboard.press("Enter")
    turn_of(first, "give")
    state = server.state(first.url)
    [impostor] = [person for person in people if (person.name,) == state.notes[0].visible_to]
    expect(impostor.page.locator("#standing")).to_contain_text("You are the impostor")

    for person, clue in zip(people, CLUES, strict=True):
        page = turn_of(person.page, "give")
        if person is impostor:
            expect(page.locator("#preview")).not_to_contain_text(f"{state.target} ")
        else:
            expect(page.locator("#preview")).to_contain_text(f"{state.target} ")
            expect(page.locator("#standing")).not_to_contain_text("impostor")
        type_line(page, clue)
    signed = [f"{person.name} {clue}" for person, clue in zip(people, CLUES, strict=True)]
    expect(watcher.page.locator("#clues > span")).to_have_text(signed)

    for person in people:
        vote(person.page, "No vote" if person is impostor else impostor.name)
    expect(watcher.page.locator("#standing")).to_contain_text(f"{impostor.name} was the impostor")
    turn_of(impostor.page, "make").locator(f"#board-{state.target}").click()
    assert {view["target"] for view in views(impostor.frames + watcher.frames)} == {None}
    press(impostor.page.get_by_role("button", name=f"Guess {state.target}", exact=True))

    for person in people:
        expect(person.page.locator("#scores")).to_contain_text(
            "+2 for finding the color as the impostor"
        )
        press(person.page.locator("#ready"))
    turn_of(people[1].page, "choose")
    expect(watcher.page.locator("#clues")).to_be_empty()
