import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, sync_playwright
from websockets.sync.client import connect

import web_plugins
from web_client import Client, Dial
from web_pages import DESKTOP, QUIET, Arrive, Person, find_browser
from web_process import Server

sys.path.insert(0, str(Path(__file__).parents[1]))


@pytest.fixture
def outside_rules(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Installs plugins for the servers that start after it."""
    web_plugins.install(tmp_path, monkeypatch)


@pytest.fixture
def server(tmp_path: Path) -> Iterator[Server]:
    """The real server in a process of its own. The test fails if it prints a traceback."""
    with Server(tmp_path) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def dial() -> Iterator[Dial]:
    with contextlib.ExitStack() as stack:
        yield lambda link, origin=None, query="": Client(
            stack.enter_context(
                connect(f"ws{link[4:]}/socket{query}", origin=origin, proxy=None, max_queue=None)
            )
        )


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    path = find_browser("CHROMIUM", "chromium", "chromium-browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def arrive(browser: Browser, server: Server) -> Iterator[Arrive]:
    """The first to arrive opens a room, and the others follow. `prepare` gets the blank page."""
    people: list[Person] = []

    def arrive(name, size=DESKTOP, prepare=lambda page: None, link=None, locale="en-US") -> Person:
        link = link or (people[0].page.url if people else server.url)
        people.append(person := Person(browser, name, size, locale))
        prepare(person.page)
        person.enter(link)
        return person

    yield arrive
    for person in people:
        person.page.context.close()
    assert [fault for person in people for fault in person.faults] == []
