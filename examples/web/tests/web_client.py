"""Talks to the real server, over real sockets."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import httpx
from websockets.sync.client import ClientConnection

import huescues as hc
from web_process import Server

PATIENCE = 30  # Seconds, only so that a failing test ends.
SAMPLES = Path(__file__).parent
Dial = Callable[..., ClientConnection]
Sockets = dict[str, ClientConnection]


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


def ask(socket: ClientConnection, kind: str, **fields: object) -> Any:
    """Send a message and return the reply, or if it was taken the snapshot that came before."""
    send(socket, kind, id=1, **fields)
    room = None
    while "id" not in (message := json.loads(socket.recv(PATIENCE))):
        room = message
    return room if message["type"] == "done" else message


def seat_table(link: str, dial: Dial, *names: str) -> list[ClientConnection]:
    sockets = [dial(link) for _ in names]
    for socket, name in zip(sockets, names, strict=True):
        sit(socket, name)
    return sockets


def configure(host: ClientConnection, name: str, turn_seconds: int = 0, **options: object) -> Any:
    variants = [{"name": name, "options": options}]
    return ask(host, "configure", variants=variants, turn_seconds=turn_seconds, reveal_seconds=60)


def begin(
    server: Server,
    dial: Dial,
    variant: str = "abandon",
    names: tuple[str, ...] = ("Ana", "Ben", "Cy"),
    **options: object,
) -> tuple[str, Sockets]:
    """Start a game in a new room, and return its link and its sockets."""
    link = open_room(server)
    table = dict(zip(names, seat_table(link, dial, *names), strict=True))
    configure(table[names[0]], variant, **options)
    ask(table[names[0]], "start")
    return link, table


def move(server: Server, link: str, table: Sockets) -> None:
    """Play for the first who is awaited: one clue a round, and guesses as close as can be."""
    state = server.state(link)
    player = next(name for name in state.awaiting if name in table)
    legal = hc.legal_actions(state, player)
    if state.phase is hc.Phase.FIRST_CLUE:
        action: hc.Action = hc.GiveClue(player, f"moss{'ab' * state.round}")
    elif state.phase.endswith("guess"):
        action = min(legal, key=lambda guess: guess.square.distance(state.target))
    else:
        action = legal[0]
    fields = hc.to_json(action) | {"turn": state.turn}
    assert ask(table[player], fields.pop("type"), **fields)["type"] == "room"


def play_round(server: Server, link: str, table: Sockets) -> None:
    """Play until the round is over, or only others than these are awaited."""
    while (state := server.state(link)).phase != "pause" and table.keys() & state.awaiting:
        move(server, link, table)


def end_reveal(server: Server, link: str, table: Sockets) -> None:
    state = server.state(link)
    for name in table.keys() & state.awaiting:
        assert ask(table[name], "ready", round=state.round)["type"] == "room"


def reopen(name: str, server: Server, dial: Dial) -> tuple[str, Sockets]:
    """Put a saved room in the server's folder, and return to each of its seats."""
    link, text = f"{server.url}/rooms/{'0' * 16}", (SAMPLES / f"release_{name}.json").read_text()
    server.file(link).write_text(text)
    data = json.loads(text)
    table = {}
    for token in data.get("tokens") or filter(None, (seat["token"] for seat in data["seats"])):
        if you := ask(socket := dial(link), "hello", token=token)["you"]:
            table[you["name"]] = socket
    return link, table
