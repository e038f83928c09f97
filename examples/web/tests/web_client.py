"""Talks to the real server, over real sockets."""

import json
from collections.abc import Callable
from typing import Any

import httpx
from websockets.sync.client import ClientConnection

from web_process import Server

PATIENCE = 30  # Seconds, only so that a failing test ends.
Dial = Callable[..., ClientConnection]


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
