"""The real server: what it lets in, what it survives, and its limits."""

import asyncio
import contextlib
import gc
import json
import os
import subprocess
import sys
import threading
import time
from pathlib import Path
from socket import AF_INET6, create_server
from typing import Any

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import store
from saved import Saved
from server import create_app
from sockets import MESSAGES_AT_ONCE, MESSAGES_PER_SECOND
from store import Store
from table import MAX_SPECTATORS
from web_client import (
    PATIENCE,
    Dial,
    ask,
    look,
    open_room,
    play,
    seat_table,
    send,
    sit,
    until,
    until_screen,
)
from web_process import SCRIPT, Server


def visit(
    app: Any, room_id: str, outbox: asyncio.Queue[Any], *messages: object, hello: bool = True
) -> Any:
    """Say hello and more to the application itself, with no server between."""
    path = f"/rooms/{room_id}/socket"
    scope = {"type": "websocket", "path": path, "headers": [], "query_string": b""}
    inbox: asyncio.Queue[Any] = asyncio.Queue()
    inbox.put_nowait({"type": "websocket.connect"})
    for message in ({"type": "hello"}, *messages) if hello else messages:
        inbox.put_nowait({"type": "websocket.receive", "text": json.dumps(message)})
    return asyncio.create_task(app(scope, inbox.get, outbox.put))


def test_bad_frames_get_an_error_and_harm_no_one(server: Server, dial: Dial) -> None:
    link = open_room(server)
    ana, ben, cy = dial(link), dial(link), dial(link)
    for socket, name in (ana, "Ana"), (ben, "Ben"), (cy, "Cy"):
        sit(socket, name)
    view = ask(ana, "start")["screen"]["view"]
    before = server.state(link)
    malformed: list[str | bytes] = [
        "",
        "{",
        "null",
        "[]",
        "{}",
        '{"type": []}',
        '{"type": "dance"}',
        b"\x00\xff",
        "[" * 60_000,
        '{"type": "guess", "square": ' + "[" * 500 + "]" * 500 + "}",
        '{"type": "leave", "turn": ' + "9" * 5000 + "}",
        '{"type": "leave", "turn": NaN}',
        '{"type": "leave", "turn": 1e999}',
        '{"type": "\\ud800"}',
    ]
    for frame in malformed:
        ben.connection.send(frame)
        assert until(ben, "code")["code"] == "malformed", frame[:40]
    send(ben, "play", move="x" * 100_000)
    assert until(ben, "code")["code"] == "too-large"
    with contextlib.suppress(ConnectionClosed):
        cy.connection.send("x" * 2**21)
    # The server closes with unread data, so a reset may overtake its closing frame.
    with pytest.raises(ConnectionClosed, match=r"1009|no close frame received"):
        until(cy, "code")
    assert server.room(link).state == before
    play(ana, "choose", square=view["card"][0])
    until_screen(ben, lambda screen: screen["view"]["phase"] == "first_clue")
    assert str(server.state(link).target) == view["card"][0]


def test_a_token_opens_its_own_seat_even_after_a_crash(server: Server, dial: Dial) -> None:
    link, other = open_room(server), open_room(server)
    token = sit(dial(link), "Ana")
    server.stop()
    server.start()
    for room, wrong in (other, token), (link, "Ana"), (link, ""), (link, "é\ud800"):
        send(socket := dial(room), "hello", token=wrong)
        assert until(socket, "code")["code"] == "unknown-token"
    send(socket := dial(link), "hello", token=token)
    assert until(socket, "screen")["screen"]["you"] == "Ana"


def test_a_damaged_room_is_reported_and_others_play_on(server: Server, dial: Dial) -> None:
    link = open_room(server)
    ana = dial(link)
    sit(ana, "Ana")
    for name in "Ben", "Cy":
        sit(dial(link), name)
    ask(ana, "start")
    good = server.saved(link)
    room = good["room"]
    damages = [
        b"",
        b"\xff",
        b"[" * 100_000,
        json.dumps(good)[:900].encode(),
        json.dumps(good | {"room": room | {"seats": room["seats"][:2]}}).encode(),
        json.dumps(good | {"room": room | {"game": {}}}).encode(),
        json.dumps(good | {"removed": 3}).encode(),
        json.dumps({"seats": [], "options": good["options"], "game": {"record": "{}"}}).encode(),
    ]
    damaged = {open_room(server): damage for damage in damages}
    server.stop()
    for room, damage in damaged.items():
        server.file(room).write_bytes(damage)
    server.start()
    for room, damage in damaged.items():
        assert until(dial(room), "code")["code"] == "damaged-room"
        assert server.file(room).read_bytes() == damage
    assert until(dial(f"{server.url}/rooms/nowhere"), "code")["code"] == "no-room"
    send(socket := dial(link), "hello")
    assert until(socket, "screen")["screen"]["view"]["phase"] == "choose"


def test_a_socket_that_never_drains_does_not_stall_the_room(tmp_path: Path) -> None:
    app, room_id = create_app(tmp_path), asyncio.run(Store(tmp_path).create(Saved()))

    async def scenario() -> None:
        stuck: asyncio.Queue[Any] = asyncio.Queue(maxsize=1)  # The handshake fills it.
        healthy: asyncio.Queue[Any] = asyncio.Queue()
        bots = [{"type": "add_bot", "name": name} for name in ("Dot", "Hex")]
        tasks = [
            visit(app, room_id, stuck, "nonsense"),
            visit(app, room_id, healthy, {"type": "join", "name": "Ana"}, *bots, {"type": "start"}),
        ]
        while not json.loads((await healthy.get()).get("text", "{}")).get("colors"):
            pass
        assert stuck.full()
        assert not any(task.done() for task in tasks)

    asyncio.run(asyncio.wait_for(scenario(), PATIENCE))


def test_a_change_is_shown_only_once_it_is_on_the_disk_and_other_rooms_do_not_wait(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    app, syncing, release = create_app(tmp_path), threading.Event(), threading.Event()
    slow, other = (asyncio.run(Store(tmp_path).create(Saved())) for _ in range(2))

    def fsync(_: object) -> None:
        if not syncing.is_set():
            syncing.set()
            release.wait(PATIENCE)

    def seats_on_disk(room_id: str) -> list[str]:
        return [seat.name for seat in Store(tmp_path).load(room_id).room.seats]

    async def sit_down(room_id: str) -> None:
        outbox: asyncio.Queue[Any] = asyncio.Queue()
        task = visit(app, room_id, outbox, {"type": "join", "name": "Ana"})
        while not json.loads((await outbox.get()).get("text", "{}")).get("token"):
            pass
        assert seats_on_disk(room_id) == ["Ana"]
        task.cancel()

    async def scenario() -> None:
        waiting = asyncio.create_task(sit_down(slow))
        await asyncio.to_thread(syncing.wait, PATIENCE)
        await sit_down(other)
        assert not waiting.done()
        assert seats_on_disk(slow) == []
        release.set()
        await waiting

    monkeypatch.setattr("store.os.fsync", fsync)
    asyncio.run(asyncio.wait_for(scenario(), PATIENCE))
    assert {path.stat().st_mode & 0o777 for path in tmp_path.iterdir()} == {0o600}


def test_a_page_of_another_origin_is_refused(server: Server, dial: Dial) -> None:
    link = open_room(server)
    for origin in "http://127.0.0.1:1", "null", f"{server.url}.example":
        with pytest.raises(InvalidStatus, match="403"):
            dial(link, origin=origin)
        for path in "/rooms", "/daily":
            response = httpx.post(server.url + path, headers={"origin": origin}, trust_env=False)
            assert response.status_code == 403
    assert ask(dial(link, origin=server.url), "hello")["people"] == []


def test_the_server_listens_on_an_ipv6_address(tmp_path: Path, dial: Dial) -> None:
    try:
        create_server(("::1", 0), family=AF_INET6).close()
    except OSError:
        pytest.skip("This computer has no IPv6 loopback address.")
    with Server(tmp_path, "[::1]") as server:
        assert ask(dial(open_room(server), origin=server.url), "hello")["people"] == []


def test_silent_sockets_and_spectators_keep_no_seat_out(server: Server, dial: Dial) -> None:
    link = open_room(server)
    token = sit(dial(link), "Ana")
    for _ in range(MAX_SPECTATORS):
        dial(link)
    for _ in range(MAX_SPECTATORS):
        assert ask(dial(link), "hello")["type"] == "room"
    assert ask(dial(link), "hello")["code"] == "room-full"
    assert ask(dial(link), "hello", token=token)["screen"]["you"] == "Ana"


def test_a_socket_that_never_says_hello_is_closed(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr("sockets.HELLO_SECONDS", 0.2)
    app, room_id = create_app(tmp_path), asyncio.run(Store(tmp_path).create(Saved()))

    async def scenario() -> None:
        outbox: asyncio.Queue[Any] = asyncio.Queue()
        greeted = visit(app, room_id, asyncio.Queue())
        await visit(app, room_id, outbox, hello=False)
        sent = [outbox.get_nowait()["type"] for _ in range(outbox.qsize())]
        assert sent == ["websocket.accept", "websocket.close"]
        assert not greeted.done()

    asyncio.run(asyncio.wait_for(scenario(), PATIENCE))


def test_the_table_is_warned_for_as_long_as_the_disk_fails(tmp_path: Path, dial: Dial) -> None:
    with Server(tmp_path) as server:
        ana, ben = seat_table(link := open_room(server), dial, "Ana", "Ben")
        assert not ask(ana, "add_bot", name="Dot")["unsaved"]
        server.rooms.rename(tmp_path / "elsewhere")
        assert ask(ana, "start")["unsaved"]
        assert until(ben, "unsaved")["screen"]["view"]
        assert "could not be saved" in server.log.read_text()
        (tmp_path / "elsewhere").rename(server.rooms)
        state = look(ana)["screen"]["view"]
        assert not play(ana, "choose", square=state["card"][0])["unsaved"]
        assert str(server.state(link).target) == state["card"][0]


def test_a_browser_must_ask_again_for_the_page_and_its_scripts(server: Server) -> None:
    for path in "/", "/rooms/abc", "/static/app.js", "/static/words/es.js", "/static/game.css":
        first = httpx.get(server.url + path, trust_env=False)
        known = {"If-None-Match": first.headers["etag"]}
        again = httpx.get(server.url + path, headers=known, trust_env=False)
        assert first.headers["cache-control"] == "no-cache"
        assert again.headers["cache-control"] == "no-cache"


def test_a_flood_is_slowed_and_none_of_it_is_lost(server: Server, dial: Dial) -> None:
    socket, count = dial(open_room(server)), MESSAGES_AT_ONCE + MESSAGES_PER_SECOND
    start = time.monotonic()
    for number in range(count):
        send(socket, "dance", id=number)
    assert [until(socket, "code")["id"] for _ in range(count)] == list(range(count))
    assert time.monotonic() - start > 0.8


def test_a_full_server_opens_no_room(server: Server) -> None:
    for number in range(store.MAX_ROOMS - 1):
        (server.rooms / f"{number:016x}.json").touch()
    open_room(server)
    for path in "/rooms", "/daily":
        response = httpx.post(server.url + path, trust_env=False)
        assert (response.status_code, response.json()["code"]) == (503, "server-full")


def test_only_rooms_that_stood_empty_while_the_server_ran_are_cleared(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    rooms = Store(tmp_path)
    idle, occupied, recent = (asyncio.run(rooms.create(Saved())) for _ in range(3))
    (tmp_path / "notes.json").touch()
    for path in tmp_path.iterdir():
        os.utime(path, (0, 0))
    rooms.clear_idle(in_use=())
    assert (tmp_path / f"{idle}.json").exists()

    later = time.time() + store.IDLE_HOURS * 3600 + 1
    os.utime(tmp_path / f"{recent}.json", (later - 60, later - 60))
    monkeypatch.setattr("store.time.time", lambda: later)
    rooms.clear_idle(in_use=[occupied])
    assert {path.stem for path in tmp_path.iterdir()} == {occupied, recent, "notes"}


def test_opening_a_room_clears_idle_ones_but_none_in_use(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.setattr("store.IDLE_HOURS", -1)
    left, occupied = (asyncio.run(Store(tmp_path).create(Saved())) for _ in range(2))
    app = create_app(tmp_path)

    async def scenario() -> None:
        tasks = []
        for room_id in left, occupied:
            tasks.append(visit(app, room_id, outbox := asyncio.Queue[Any]()))
            while "text" not in await outbox.get():
                pass
        tasks.pop(0).cancel()
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as client:
            while (tmp_path / f"{left}.json").exists():
                gc.collect()
                await client.post("http://127.0.0.1/rooms")
        assert (tmp_path / f"{occupied}.json").exists()

    asyncio.run(asyncio.wait_for(scenario(), PATIENCE))


def test_the_load_script_plays_within_its_bounds() -> None:
    command = [sys.executable, str(SCRIPT.with_name("load.py")), "--seconds=1", "--pause=0"]
    assert "moves: median" in subprocess.check_output([*command, "--rooms=2"], text=True)
    refused = subprocess.run([*command, "--rooms=201"], capture_output=True, text=True)
    assert "1 to 200 rooms" in refused.stderr
