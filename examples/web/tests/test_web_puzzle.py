"""Today's puzzle."""

import asyncio
import datetime
import re
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import Browser, expect

import huescues as hc
import puzzles
from huescues import daily
from huescues.bots import LexiconBot, next_move
from store import Store
from web_client import Dial, ask, play, until_screen
from web_pages import SMALL_PHONE, Person, guess
from web_process import Server
from wording import NARRATORS


def find(server: Server, token: str = "none", language: str = "en") -> tuple[str, str]:
    headers = {"Authorization": f"Bearer {token}"}
    found = httpx.post(f"{server.url}/daily?language={language}", headers=headers, trust_env=False)
    return f"{server.url}/rooms/{found.json()['room']}", found.json()["token"]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_it_is_the_librarys_game_of_the_day_and_has_a_result_to_share(
    language: str, server: Server, dial: Dial
) -> None:
    link, token = find(server, language=language)
    socket = dial(link)
    assert ask(socket, "hello", token=token)["share"] is None
    screen = until_screen(socket, lambda screen: screen["view"]["clues"])
    game = daily.game("Ana", language=language)
    game = hc.apply(game, next_move(game, {game.giver: LexiconBot()}))
    assert (screen["view"]["clues"], screen["view"]["target"]) == (list(game.clues), None)
    for kind in "leave", "again", "add_bot", "hand_over":
        assert ask(socket, kind, name=screen["you"])["code"] == "forbidden"
    room = play(socket, "guess", square=str(game.target))
    assert room["share"] == f"Hues and Cues {puzzles.today()}: 1/6\n🎯"


def test_a_token_leads_to_its_own_game_on_each_day(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    def visit(token: str) -> dict[str, str]:
        return asyncio.run(puzzles.todays(Store(tmp_path), token, NARRATORS["en"]))

    first = visit("../not a token")
    assert visit(first["token"]) == first
    assert visit("")["room"] != first["room"]
    tomorrow = puzzles.today() + datetime.timedelta(days=1)
    monkeypatch.setattr(puzzles, "today", lambda: tomorrow)
    state = Store(tmp_path).load(visit(first["token"])["room"]).room.state
    assert state.target == daily.game("Ana", tomorrow).target
    assert len(list(tmp_path.iterdir())) == 3


def test_one_tap_starts_it_a_visitor_finds_it_again_and_copies_the_result(
    server: Server, browser: Browser
) -> None:
    person, target = Person(browser, None, SMALL_PHONE, "en-US"), daily.game("Ana").target
    page = person.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    miss = max(hc.Board.standard(), key=target.distance)
    for square in miss, target:
        page.goto(server.url)
        page.get_by_role("link", name="Today’s puzzle").tap()
        expect(page.locator("#briefing")).to_contain_text("Find the very square")
        expect(page.locator("#board .marked")).to_have_count(int(square == target))
        guess(page, square)
        expect(page.locator(f"#board-{square} .own")).to_be_visible()
        server.stop()
        server.start()
    page.reload()
    expect(page.locator("#briefing")).to_contain_text("Found with try 2")
    expect(page.locator("#again")).to_be_hidden()
    page.get_by_role("button", name="Copy").tap()
    expect(page.locator("#copy-result")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch("Hues and Cues [0-9-]{10}: 2/6\n🟦🎯", copied)
    expect(page.locator("#copy-result")).to_have_text("Copy")
    page.context.close()
    assert person.faults == []
