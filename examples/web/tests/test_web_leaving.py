"""Leaving, being removed and being let back in, over real sockets."""

import pytest

from web_client import (
    Dial,
    ask,
    begin,
    end_reveal,
    look,
    move,
    open_room,
    play,
    play_round,
    seat_table,
)
from web_process import Server

FOUR = ("Ana", "Ben", "Cy", "Di")


@pytest.mark.parametrize("when", ["in the pause", "in the round", "after the round"])
def test_someone_who_is_let_back_in_has_their_seat_and_points(
    when: str, server: Server, dial: Dial
) -> None:
    link, table = begin(server, dial, "drop-in", bots=("Dot",))
    play_round(server, link, table)
    if when != "in the pause":
        end_reveal(server, link, table)
    points, cy = server.state(link).scores["Cy"], table.pop("Cy")
    token = look(cy)["token"]
    ask(table["Ana"], "remove", name="Cy")
    if when == "after the round":
        play_round(server, link, table)
    assert ask(table["Ana"], "readmit", name="Cy")["kept_out"] == []
    for room in look(cy), ask(dial(link), "hello", token=token):
        view = room["screen"]["view"]
        assert (room["screen"]["you"], room["removed"]) == ("Cy", False)
        assert (view["present"], view["scores"]["Cy"]) == (["Ana", "Ben", "Cy", "Dot"], points)
    assert points > 0
    assert "Cy came back." in cy.told


def test_a_game_without_drop_in_tells_the_host_when_to_let_someone_back(
    server: Server, dial: Dial
) -> None:
    link, table = begin(server, dial, names=FOUR)
    play_round(server, link, table)
    ask(table["Ana"], "remove", name="Cy")
    refusal = ask(table["Ana"], "readmit", name="Cy")
    assert refusal["message"] == "This game cannot take them back. Let them in for the next one."
    ask(table["Ben"], "leave")
    ask(table["Ana"], "again")
    assert ask(table["Ana"], "readmit", name="Cy")["people"] == ["Ana", "Di", "Cy"]


@pytest.mark.parametrize("in_game", [False, True])
def test_someone_who_was_removed_returns_only_when_the_host_lets_them(
    in_game: bool, server: Server, dial: Dial
) -> None:
    ana, _, _, di = seat_table(link := open_room(server), dial, *FOUR)
    token = look(di)["token"]
    if in_game:
        ask(ana, "start")
    assert ask(ana, "remove", name="Di")["kept_out"] == ["Di"]
    reloaded = dial(link)
    assert ask(reloaded, "hello", token=token)["removed"]
    for socket in di, reloaded:
        assert ask(socket, "join", name="Dee")["code"] == "forbidden"
        assert ask(socket, "readmit", name="Di")["code"] == "forbidden"
    assert ask(ana, "readmit", name="Di")["people"] == list(FOUR)
    assert ask(ana, "readmit", name="Di")["code"] == "stale"
    assert look(reloaded)["screen"]["you"] == "Di"


def test_no_one_is_kept_out_of_a_room_that_has_no_host(server: Server, dial: Dial) -> None:
    ana, ben = seat_table(open_room(server), dial, "Ana", "Ben")
    ask(ana, "add_bot", name="Dot")
    ask(ana, "remove", name="Ben")
    ask(ana, "leave")
    assert not look(ben)["removed"]
    assert ask(ben, "join", name="Ben")["host"] == "Ben"


@pytest.mark.parametrize(
    ("sender", "notice"), [("Ben", "Ben is leaving."), ("Ana", "The host removed Ben.")]
)
def test_a_leaver_is_announced_once_and_never_runs_out_of_time(
    sender: str, notice: str, server: Server, dial: Dial
) -> None:
    link, table = begin(server, dial, "wager", bots=("Dot",))
    ask(table[sender], "remove", name="Ben")
    del table["Ben"]
    play_round(server, link, table)
    look(cy := table["Cy"])
    assert cy.told.count(notice) == 1
    assert [line for line in cy.told if "time" in line] == []


def would_end(table: dict) -> list[str]:
    asker = next(iter(table.values()))
    names = [seat["name"] for seat in look(asker)["screen"]["seats"]]
    return [name for name in names if ask(asker, "would_end", name=name)["answer"]]


@pytest.mark.usefixtures("outside_rules")
@pytest.mark.parametrize(
    ("rule", "bots", "needed"),
    [
        ("captains", ("Dot",), ["Ben", "Di"]),
        ("captains", ("Dot", "Hex"), []),
        ("needs-ben", (), ["Ben"]),
        ("abandon", (), []),
    ],
)
def test_the_room_knows_whose_leaving_would_end_the_game_under_any_rule(
    rule: str, bots: tuple[str, ...], needed: list[str], server: Server, dial: Dial
) -> None:
    link, table = begin(server, dial, rule, FOUR, bots)
    assert would_end(table) == needed
    for _ in range(2):
        move(server, link, table)
    assert would_end(table) == needed
    play_round(server, link, table)
    assert would_end(table) == needed
    ask(table.pop("Ben"), "leave")
    end_reveal(server, link, table)
    assert (server.state(link).phase == "over") == ("Ben" in needed)


def test_those_who_came_or_are_leaving_count_for_who_is_needed(server: Server, dial: Dial) -> None:
    link, table = begin(server, dial, "drop-in")
    move(server, link, table)
    assert would_end(table) == ["Ana", "Ben", "Cy"]
    seat_table(link, dial, "Di")
    assert would_end(table) == []
    ask(table["Cy"], "leave")
    assert would_end(table) == ["Ana", "Ben", "Di"]


def test_the_answer_does_not_depend_on_hidden_markers(server: Server, dial: Dial) -> None:
    link, table = begin(server, dial, "race blind", points=1)
    for _ in range(2):
        move(server, link, table)
    play(table["Ben"], "guess", square=str(server.state(link).target))  # It will win the race.
    assert would_end(table) == ["Ana", "Ben", "Cy"]
