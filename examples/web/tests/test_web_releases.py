"""The files in each release_*/ were written by that release's server. Never edit them."""

import json
from typing import Any

import pytest

from web_client import (
    SAMPLES,
    Dial,
    ask,
    end_reveal,
    look,
    move,
    play,
    play_round,
    reopen,
    until_screen,
)
from web_process import Server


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
    ask(table["Ana"], "remove", name="Dot")
    ask(table["Ana"], "add_bot", name="Hex")
    view = ask(table["Ana"], "start")["screen"]["view"]
    assert view["players"] == ["Ana", "Ben", "Cy", "Hex"]
    assert [variant["name"] for variant in view["variants"]] == ["board", "race", "pause"]


def test_a_game_of_0_1_goes_on(server: Server, dial: Dial) -> None:
    link, table = reopen("0_1/guessing", server, dial)
    move(server, link, table)
    until_screen(table["Ana"], lambda screen: screen["view"]["awaiting"] == ["Ana"])
    view = play(table["Ana"], "skip_clue")["screen"]["view"]
    assert (view["round"], view["last_round"]["scored"]) == (2, True)


@pytest.mark.parametrize("name", ["0_1/reveal", "0_2/guessing"])
def test_a_seat_sees_the_game_that_it_saw_then(name: str, server: Server, dial: Dial) -> None:
    """These games lack the setting `pause`, so a reveal goes on with the round that was dealt."""
    link, _ = reopen(name, server, dial)
    then = sample(f"{name}-as-sent-to-ben")
    room = ask(dial(link), "hello", token=then["you"]["token"])
    assert as_far_as(then["game"]["view"], room["screen"]["view"]) == then["game"]["view"]
    assert (room["host"], room["screen"]["you"]) == (then["host"], "Ben")
    assert room["people"] == [seat["name"] for seat in then["seats"] if not seat["bot"]]
    most = 90 if "reveal" in name else sample(name)["game"]["seconds_left"]
    assert most - 30 < room["screen"]["deadline"] - room["now"] <= most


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
            until_screen(table["Ana"], lambda screen: screen["view"]["turn"] > state.turn)
    assert {"Cy", "Dot"} <= {marker.player for marker in state.history[-1].markers}
    server.stop()
    server.start()
    room = ask(dial(link), "hello", token=sample(f"0_2/{name}")["seats"][1]["token"])
    assert (room["screen"]["you"], room["screen"]["view"]["scores"]) == ("Ben", dict(state.scores))


def test_a_finished_game_of_0_2_is_played_again_with_reveals(server: Server, dial: Dial) -> None:
    _, table = reopen("0_2/finished", server, dial)
    final = look(table["Ana"])["screen"]
    assert ask(table["Ana"], "again")["lobby"]["last_game"]["result"] == final["task"]
    ask(table["Ana"], "add_bot", name="Hex")
    assert ask(table["Ana"], "start")["screen"]["view"]["settings"]["pause"]


@pytest.mark.parametrize("name", ["lobby", "lobby-with-a-wrong-option"])
def test_a_lobby_of_0_2_keeps_its_seats_and_options(name: str, server: Server, dial: Dial) -> None:
    _, table = reopen(f"0_2/{name}", server, dial)
    room = look(table["Ana"])
    assert [seat["name"] for seat in room["screen"]["seats"]] == ["Ana", "Ben", "Cy", "Di", "Dot"]
    assert room["lobby"]["options"] == sample(f"0_2/{name}")["options"] | {"language": "en"}
    assert (room["lobby"]["problem"] is None) == (name == "lobby")
    ask(table["Ana"], "configure", **sample("0_2/lobby")["options"], language="en")
    assert ask(table["Ana"], "start")["screen"]["standings"] == ["Race to 30 points"]


def test_a_reveal_of_0_3_goes_on(server: Server, dial: Dial) -> None:
    link, table = reopen("0_3/reveal", server, dial)
    room = look(table["Ana"])
    assert room["screen"]["reveal"]["round"]["number"] == 1
    assert room["screen"]["view"]["awaiting"] == ["Ana", "Ben"]
    assert room["kept_out"] == ["Di"]
    end_reveal(server, link, table)
    play_round(server, link, table)
    assert server.state(link).winners == ("Ben",)


def test_a_lobby_of_0_3_has_its_last_game(server: Server, dial: Dial) -> None:
    _, table = reopen("0_3/lobby-after-a-game", server, dial)
    room = look(table["Ana"])
    assert "The winner is Ben" in room["lobby"]["last_game"]["result"]
    assert room["lobby"]["returned"] == ["Ben"]
    assert ask(table["Ana"], "start")["screen"]["view"]["giver"] == "Ben"
