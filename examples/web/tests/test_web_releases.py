"""The files in each release_*/ were written by that release's server. Never edit them."""

import json
from typing import Any

import pytest
from websockets.sync.client import ClientConnection

from web_client import PATIENCE, SAMPLES, Dial, ask, end_reveal, move, play_round, reopen, send
from web_process import Server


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


def sample(name: str) -> Any:
    return json.loads((SAMPLES / f"release_{name}.json").read_text())


def test_a_lobby_of_0_1_starts_its_game(server: Server, dial: Dial) -> None:
    _, table = reopen("0_1/lobby", server, dial)
    send(table["Ana"], "remove", name="Dot")
    send(table["Ana"], "add_bot", name="Hex")
    send(table["Ana"], "start")
    view = settled(table["Ben"], lambda room: room["game"])["game"]["view"]
    assert view["players"] == ["Ana", "Ben", "Cy", "Hex"]
    assert [variant["name"] for variant in view["variants"]] == ["board", "race", "pause"]


def test_a_game_of_0_1_goes_on(server: Server, dial: Dial) -> None:
    _, table = reopen("0_1/guessing", server, dial)
    view = ask(table["Cy"], "send_view")["game"]["view"]
    send(table["Cy"], "guess", square=view["legal_actions"][0]["square"], turn=view["turn"])
    settled(table["Ana"], lambda room: room["game"]["view"]["awaiting"] == ["Ana"])
    send(table["Ana"], "skip_clue", turn=view["turn"] + 1)
    game = settled(table["Ben"], lambda room: room["game"]["view"]["round"] == 2)["game"]
    assert game["view"]["history"][0]["scored"]


def test_a_snapshot_holds_all_that_it_held_in_0_1(server: Server, dial: Dial) -> None:
    """The game lacks the setting `pause`, so it goes on with the round that was dealt."""
    _, table = reopen("0_1/reveal", server, dial)
    expected, room = sample("0_1/reveal-as-sent-to-ben"), ask(table["Ben"], "send_view")
    assert 60 < room["game"]["seconds_left"] <= 90
    expected["game"] |= {"reveal": None, "ready": [], "seconds_left": room["game"]["seconds_left"]}
    assert as_far_as(expected, room) == expected


def test_a_snapshot_holds_all_that_it_held_in_0_2(server: Server, dial: Dial) -> None:
    _, table = reopen("0_2/guessing", server, dial)
    expected, room = sample("0_2/guessing-as-sent-to-ben"), ask(table["Ben"], "send_view")
    saved_seconds = sample("0_2/guessing")["game"]["seconds_left"]
    assert 0 < room["game"]["seconds_left"] <= saved_seconds
    del expected["game"]["seconds_left"]
    assert as_far_as(expected, room) == expected


@pytest.mark.parametrize("name", ["guessing", "reveal", "leaver"])
def test_a_game_of_0_2_plays_on_with_its_bots_and_after_a_restart(
    name: str, server: Server, dial: Dial
) -> None:
    link, table = reopen(f"0_2/{name}", server, dial)
    rounds = len(server.state(link).history)
    del table["Cy"]  # A bot plays for Cy.
    while len((state := server.state(link)).history) == rounds:
        if table.keys() & state.awaiting:
            move(server, link, table)
        else:
            settled(table["Ana"], lambda room: room["game"]["view"]["turn"] > state.turn)
    assert {"Cy", "Dot"} <= {marker.player for marker in state.history[-1].markers}
    server.stop()
    server.start()
    room = ask(dial(link), "hello", token=sample(f"0_2/{name}")["seats"][1]["token"])
    assert (room["you"]["name"], room["game"]["view"]["scores"]) == ("Ben", dict(state.scores))


def test_a_finished_game_of_0_2_is_played_again_with_reveals(server: Server, dial: Dial) -> None:
    _, table = reopen("0_2/finished", server, dial)
    final = ask(table["Ana"], "send_view")["game"]
    assert ask(table["Ana"], "again")["last_game"]["result"] == final["prompt"]
    ask(table["Ana"], "add_bot", name="Hex")
    assert ask(table["Ana"], "start")["game"]["view"]["settings"]["pause"]


@pytest.mark.parametrize("name", ["lobby", "lobby-with-a-wrong-option"])
def test_a_lobby_of_0_2_keeps_its_seats_and_options(name: str, server: Server, dial: Dial) -> None:
    _, table = reopen(f"0_2/{name}", server, dial)
    room = ask(table["Ana"], "send_view")
    assert [seat["name"] for seat in room["seats"]] == ["Ana", "Ben", "Cy", "Di", "Dot"]
    assert room["options"] == sample(f"0_2/{name}")["options"]
    assert (room["problem"] is None) == (name == "lobby")
    ask(table["Ana"], "configure", **sample("0_2/lobby")["options"])
    assert ask(table["Ana"], "start")["game"]["standing"] == ["Race to 30 points"]


def test_a_reveal_of_0_3_goes_on(server: Server, dial: Dial) -> None:
    link, table = reopen("0_3/reveal", server, dial)
    room = ask(table["Ana"], "send_view")
    assert (room["game"]["reveal"], room["game"]["ready"]) == (1, ["Cy"])
    assert room["kept_out"] == ["Di"]
    end_reveal(server, link, table)
    play_round(server, link, table)
    assert server.state(link).winners == ("Ben",)


def test_a_lobby_of_0_3_has_its_last_game(server: Server, dial: Dial) -> None:
    _, table = reopen("0_3/lobby-after-a-game", server, dial)
    room = ask(table["Ana"], "send_view")
    assert "The winner is Ben" in room["last_game"]["result"]
    assert room["returned"] == ["Ben"]
    assert ask(table["Ana"], "start")["game"]["view"]["giver"] == "Ben"
