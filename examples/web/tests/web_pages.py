"""Drives the page in Chromium, which is found on PATH or named by the variable CHROMIUM."""

import os
import re
import shutil
from collections.abc import Callable

import pytest
from playwright.sync_api import Browser, Locator, Page, expect

import huescues as hc
from web_client import Client, Dial, Sockets, ask, configure, look, seat_table

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
DESKTOP, PHONE, SMALL_PHONE, SIDEWAYS = (1280, 800), (390, 664), (320, 568), (844, 390)

expect.set_options(timeout=20_000)


def find_browser(variable: str, *names: str) -> str:
    path = next(filter(None, map(shutil.which, [os.environ.get(variable, ""), *names])), None)
    if path is None:
        pytest.fail(f"{names[0]} was not found. Install it, or set {variable} to its path.")
    return path


class Person:
    """A browser context of its own, which keeps every frame that it is sent."""

    def __init__(
        self, browser: Browser, name: str | None, size: tuple[int, int], locale: str
    ) -> None:
        self.name = name
        self.frames: list[str] = []
        self.faults: list[str] = []
        self.page = page = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            locale=locale,
            has_touch=size != DESKTOP,
            is_mobile=size != DESKTOP,
        ).new_page()
        page.on("websocket", lambda ws: ws.on("framereceived", lambda f: self.frames.append(f)))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Policy" in line.text and self.faults.append(line.text))

    def enter(self, link: str) -> None:
        self.page.goto(link)
        if "/rooms/" not in link:
            self.page.locator("#open-room").press("Enter")
            self.page.wait_for_url("**/rooms/*")
        if self.name:
            expect(self.page.locator("#name")).to_be_focused()
            type_line(self.page, self.name)
            expect(self.page.locator("#identity")).to_contain_text(self.name)


Arrive = Callable[..., Person]


def type_line(page: Page, text: str) -> None:
    page.keyboard.insert_text(text)
    page.keyboard.press("Enter")


def settled(button: Locator) -> Locator:
    """Wait until a button is no longer held back for having just appeared."""
    expect(button).to_be_visible()
    expect(button).not_to_have_class(re.compile("fresh"))
    return button


def press(button: Locator) -> None:
    settled(button).press("Enter")


def stop_time(page: Page) -> None:
    """Stop the timers of a page whose clock was installed."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)


def take_over(page: Page, socket: Client) -> None:
    """Have a page hold the same seat as a socket."""
    room = look(socket)
    page.evaluate("(key) => localStorage.setItem(`token:${location.pathname}`, key)", room["token"])
    page.reload()
    expect(page.locator("#identity")).to_contain_text(room["screen"]["you"])


def host(
    arrive: Arrive,
    dial: Dial,
    variant: str = "abandon",
    others: tuple[str, ...] = ("Ben", "Cy"),
    size: tuple[int, int] = DESKTOP,
    **options: object,
) -> tuple[Page, str, Sockets]:
    """Start a game in which Ana has a page, and the others have sockets."""
    page = arrive(None, size, lambda blank: blank.clock.install()).page
    ana, *sockets = seat_table(page.url, dial, "Ana", *others)
    take_over(page, ana)
    configure(ana, variant, **options)
    ask(ana, "start")
    return page, page.url, dict(zip(others, sockets, strict=True))


def give_first_clue(page: Page) -> None:
    turn_of(page, "choose").keyboard.press("Enter")
    type_line(turn_of(page, "give your clue"), "moss")
    expect(page.locator("#clues q")).to_have_text("moss")


def turn_of(page: Page, task: str) -> Page:
    expect(page.locator("#task.mine")).to_contain_text(f", {task}")
    return page


def guess(page: Page, square: hc.Square | str) -> None:
    turn_of(page, "make").locator(f"#board-{square}").click()
    page.get_by_role("button", name=f"Guess {square}", exact=True).click()


def guess_by_keyboard(page: Page, square: hc.Square) -> None:
    expect(turn_of(page, "make").get_by_role("grid")).to_be_focused()
    for key in ["Home", "PageUp", *["ArrowDown"] * square.row, *["ArrowRight"] * square.column]:
        page.keyboard.press(key)
    expect(page.get_by_role("grid")).to_have_attribute("aria-activedescendant", f"board-{square}")
    page.keyboard.press("Enter")


def guess_by_touch(page: Page, square: hc.Square) -> None:
    """Miss on the small board, as a finger does, and correct that in the loupe."""
    miss = hc.Square(abs(square.row - 1), square.column)
    turn_of(page, "make").locator(f"#board-{miss}").tap()
    page.locator(f"#loupe-{square}").tap()
    page.get_by_role("button", name=f"Guess {square}", exact=True).tap()


def tick(page: Page, *variants: str) -> None:
    if page.locator("#all-rules").get_attribute("open") is None:
        page.locator("#all-rules summary").click()
    for name in variants:
        page.locator(f"#variants input[name={name}]").check()
