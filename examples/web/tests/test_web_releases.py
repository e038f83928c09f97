"""The files in release_0_1/ were written by that release's server. Never edit them."""

import json
from pathlib import Path
from typing import Any

from websockets.sync.client import ClientConnection

from web_client import PATIENCE, Dial, send
from web_process import Server

SAMPLES = Path(__file__).with_name("release_0_1")


def reopen(name: str, server: Server, dial: Dial) -> dict[str, ClientConnection]:
    link, text = f"{server.url}/rooms/{'0' * 16}", (SAMPLES / name).read_text()
    server.file(link).write_text(text)
    table = {}
    for seat in json.loads(text)["seats"]:
        if seat["token"]:
            table[seat["name"]] = dial(link)
            send(table[seat["name"]], "hello", token=seat["token"])
    return table


def settled(socket: ClientConnection, done: Any) -> Any:
    """Read until a snapshot passes a check. Release 0.1's clients know no other message."""
    while True:
        room = json.loads(socket.recv(PATIENCE))
        assert room["type"] == "room"
        if done(room):
            return room


def as_far_as(sample: Any, value: Any) -> Any:
    """Leave out the fields that have been added since the sample."""
    if isinstance(sample, dict):
        return {key: as_far_as(sample[key], value[key]) for key in sample}
    if isinstance(sample, list) and len(sample) == len(value):
        return list(map(as_far_as, sample, value))
    return value


def test_a_saved_lobby_starts_its_game(server: Server, dial: Dial) -> None:
    table = reopen("lobby.json", server, dial)
    send(table["Ana"], "remove", name="Dot")
    send(table["Ana"], "add_bot", name="Hex")
    send(table["Ana"], "start")
    view = settled(table["Ben"], lambda room: room["game"])["game"]["view"]
    assert view["players"] == ["Ana", "Ben", "Cy", "Hex"]
    assert [variant["name"] for variant in view["variants"]] == ["board", "race"]


def test_a_saved_game_goes_on(server: Server, dial: Dial) -> None:
    table = reopen("guessing.json", server, dial)
    view = settled(table["Cy"], bool)["game"]["view"]
    send(table["Cy"], "guess", square=view["legal_actions"][0]["square"], turn=view["turn"])
    settled(table["Ana"], lambda room: room["game"]["view"]["awaiting"] == ["Ana"])
    send(table["Ana"], "skip_clue", turn=view["turn"] + 1)
    assert settled(table["Ben"], lambda room: room["game"]["reveal"])["game"]["view"]["round"] == 2


def test_a_snapshot_holds_all_that_it_held(server: Server, dial: Dial) -> None:
    table = reopen("reveal.json", server, dial)
    sample = json.loads((SAMPLES / "reveal-as-sent-to-ben.json").read_text())
    room = settled(table["Ben"], lambda room: all(seat["online"] for seat in room["seats"]))
    assert 0 < room["game"]["seconds_left"] <= 60
    del sample["game"]["seconds_left"]
    assert as_far_as(sample, room) == sample
    for name in "Ana", "Ben":
        send(table[name], "ready", round=1)
    settled(table["Cy"], lambda room: room["game"]["reveal"] is None)
