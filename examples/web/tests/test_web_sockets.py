"""The real server, over real sockets."""

import asyncio
import contextlib
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection, connect

from server import create_app
from store import Store
from web_process import Server

PATIENCE = 30  # Seconds, only so that a failing test ends.
Dial = Callable[[str], ClientConnection]


@pytest.fixture
def dial() -> Iterator[Dial]:
    with contextlib.ExitStack() as stack:
        yield lambda link: stack.enter_context(
            connect(f"{link.replace('http', 'ws', 1)}/socket", proxy=None, max_queue=None)
        )


def open_room(server: Server) -> str:
    return server.url + httpx.post(f"{server.url}/rooms", trust_env=False).headers["location"]


def send(socket: ClientConnection, kind: str, **fields: object) -> None:
    socket.send(json.dumps({"type": kind, **fields}))


def until(socket: ClientConnection, key: str) -> Any:
    """Return the next message in which this field is filled."""
    while not (message := json.loads(socket.recv(PATIENCE))).get(key):
        pass
    return message


def sit(socket: ClientConnection, name: str) -> Any:
    send(socket, "hello")
    send(socket, "join", name=name)
    return until(socket, "you")["you"]["token"]


def test_bad_frames_get_an_error_and_harm_no_one(server: Server, dial: Dial) -> None:
    link = open_room(server)
    ana, ben, cy = dial(link), dial(link), dial(link)
    for socket, name in (ana, "Ana"), (ben, "Ben"), (cy, "Cy"):
        sit(socket, name)
    send(ana, "start")
    view = until(ana, "game")["game"]["view"]
    before = server.saved(link)
    malformed: list[str | bytes] = [
        *("", "{", "null", "[]", "{}", '{"type": []}', '{"type": "dance"}', b"\x00\xff"),
        "[" * 60_000,
        '{"type": "guess", "square": ' + "[" * 500 + "]" * 500 + "}",
        '{"type": "leave", "turn": ' + "9" * 5000 + "}",
        '{"type": "leave", "turn": NaN}',
        '{"type": "leave", "turn": 1e999}',
        '{"type": "\\ud800"}',
    ]
    for frame in malformed:
        ben.send(frame)
        assert until(ben, "code")["code"] == "malformed", frame[:40]
    send(ben, "give_clue", text="x" * 100_000, turn=view["turn"])
    assert until(ben, "code")["code"] == "too-large"
    with contextlib.suppress(ConnectionClosed):
        cy.send("x" * 2**21)
    with pytest.raises(ConnectionClosed, match="1009"):
        until(cy, "code")
    assert server.saved(link) == before
    send(ana, "choose", square=view["card"][0], turn=view["turn"])
    while until(ben, "game")["game"]["view"]["phase"] != "first_clue":
        pass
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
    assert until(socket, "seats")["you"]["name"] == "Ana"


def test_a_damaged_room_is_reported_and_others_play_on(server: Server, dial: Dial) -> None:
    link = open_room(server)
    ana = dial(link)
    sit(ana, "Ana")
    for name in "Ben", "Cy":
        sit(dial(link), name)
    send(ana, "start")
    until(ana, "game")
    good = server.saved(link)
    damages = [
        *(b"", b"\xff", b"[" * 100_000, json.dumps(good)[:900].encode()),
        json.dumps(good | {"seats": good["seats"][:2]}).encode(),
        json.dumps(good | {"game": good["game"] | {"record": "{}"}}).encode(),
        json.dumps(good | {"game": good["game"] | {"reveal": 3}}).encode(),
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
    assert until(socket, "game")["game"]["view"]["phase"] == "choose"


def test_a_socket_that_never_drains_does_not_stall_the_room(tmp_path: Path) -> None:
    app, room_id = create_app(tmp_path), Store(tmp_path).create()
    scope = {"type": "websocket", "path": f"/rooms/{room_id}/socket", "headers": []}

    def visit(outbox: asyncio.Queue[Any], *messages: object) -> asyncio.Task[None]:
        inbox: asyncio.Queue[Any] = asyncio.Queue()
        inbox.put_nowait({"type": "websocket.connect"})
        for message in ({"type": "hello"}, *messages):
            inbox.put_nowait({"type": "websocket.receive", "text": json.dumps(message)})
        return asyncio.create_task(app(dict(scope), inbox.get, outbox.put))

    async def scenario() -> None:
        stuck: asyncio.Queue[Any] = asyncio.Queue(maxsize=1)  # The handshake fills it.
        healthy: asyncio.Queue[Any] = asyncio.Queue()
        bots = [{"type": "add_bot", "name": name} for name in ("Dot", "Hex")]
        tasks = [
            visit(stuck, "nonsense"),
            visit(healthy, {"type": "join", "name": "Ana"}, *bots, {"type": "start"}),
        ]
        while not json.loads((await healthy.get()).get("text", "{}")).get("game"):
            pass
        assert stuck.full()
        assert not any(task.done() for task in tasks)

    asyncio.run(asyncio.wait_for(scenario(), PATIENCE))
