"""A game in Firefox, which is found on PATH or named by the variable FIREFOX.

Playwright drives only its own build of Firefox, so this uses Mozilla's driver.
"""

from collections.abc import Iterator
from pathlib import Path
from socket import create_server

import pytest
from marionette_driver import By, Wait
from marionette_driver.errors import NoSuchElementException
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette, WebElement

import huescues as hc
from web_client import PATIENCE, Dial, play, ready, seat_table
from web_pages import find_browser
from web_process import Server


@pytest.fixture
def firefox(tmp_path: Path) -> Iterator[Marionette]:
    path = find_browser("FIREFOX", "firefox-esr", "firefox")
    log = str(tmp_path / "firefox.log")
    driver = Marionette(bin=path, port=free_port(), headless=True, gecko_log=log)
    try:
        driver.start_session()
        yield driver
    finally:
        driver.cleanup()


def free_port() -> int:
    with create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def test_a_whole_game_in_firefox(server: Server, dial: Dial, firefox: Marionette) -> None:
    def shown(selector: str, text: str = "") -> WebElement:
        def find(_: Marionette) -> WebElement | None:
            node = firefox.find_element(By.CSS_SELECTOR, selector)
            is_ready = node.is_displayed() and "fresh" not in (node.get_attribute("class") or "")
            return node if is_ready and text in node.text else None

        wait = Wait(firefox, PATIENCE, 0.05, ignored_exceptions=NoSuchElementException)
        return wait.until(find, message=f"{selector} with {text!r}")

    firefox.navigate(server.url)
    shown("#open-room").click()
    Wait(firefox, PATIENCE).until(lambda _: "/rooms/" in firefox.get_url())
    shown("#name").send_keys("Ana", Keys.ENTER)
    shown("#preset-quick").click()
    link = firefox.get_url()
    others = dict(zip(("Ben", "Cy"), seat_table(link, dial, "Ben", "Cy"), strict=True))
    shown("#problem", "Ready")
    shown("#start").click()

    def move(name: str, kind: str, **fields: object) -> None:
        assert play(others[name], kind, **fields)["type"] == "room"

    shown("#confirm", "Choose").click()
    shown("#clue-text").send_keys("lagoon", Keys.ENTER)
    shown("#clues", "lagoon")
    move("Ben", "guess", square=str(server.state(link).target))
    move("Cy", "guess", square=far_from(server.state(link)))
    shown("#offers button").click()
    for giver, other, clue in ("Ben", "Cy", "moss"), ("Cy", "Ben", "plum"):
        shown("#scores", "on the target")
        shown("#ready button").click()
        for socket in others.values():
            ready(socket)
        shown("#task", f"Waiting for {giver}")
        move(giver, "choose", square=str(target := server.state(link).card[0]))
        move(giver, "give_clue", text=clue)
        move(other, "guess", square=far_from(server.state(link)))
        shown(f'#board [title*="{other}"]')
        shown(f"#board-{target}").click()
        shown("#confirm", f"Guess {target}").click()
        shown("#board .own")
        move(giver, "skip_clue")
    shown("#task", "The winner is Ana")
    shown("#again").click()
    shown("#seats", "Cy")


def far_from(state: hc.State) -> str:
    return str(max(state.settings.board, key=state.target.distance))
