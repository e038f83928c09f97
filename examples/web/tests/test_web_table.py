"""What a table meets in the course of an evening, over real sockets."""

import json
import os
from pathlib import Path

import pytest

import huescues as hc
from web_client import PATIENCE, Dial, ask, configure, open_room, seat_table, sit, until
from web_process import Server

CARELESS_PLUGIN = """
import attrs
import huescues as hc

@attrs.frozen
class Careless:
    "Fails with the target in its message."
    name = "careless"

    @hc.hookimpl
    def huescues_score_round(self, round):
        raise KeyError(str(round.target))

@hc.hookimpl
def huescues_variants():
    return [Careless]
"""


def install_careless_plugin(folder: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (folder / "careless.py").write_text(CARELESS_PLUGIN)
    (info := folder / "careless-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: careless\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[huescues]\ncareless = careless\n")
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)


@pytest.mark.parametrize("last_move", ["guess", "bot"])
def test_a_failing_house_rule_is_logged_and_gives_no_secret_away(
    last_move: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch, dial: Dial
) -> None:
    install_careless_plugin(tmp_path, monkeypatch)
    with Server(tmp_path) as server:
        link = open_room(server)
        ana, ben, cy = seat_table(link, dial, "Ana", "Ben", "Cy")
        configure(ana, "careless")
        target = ask(ana, "start")["game"]["view"]["card"][0]
        free = (square for square in ("B2", "C3", "D4", "E5", "F6") if square != target)
        moves = [(ana, "choose", {"square": target}), (ana, "give_clue", {"text": "moss"})]
        moves += [(socket, "guess", {"square": next(free)}) for socket in (ben, cy)]
        moves += [(ana, "give_clue", {"text": "wet sand"}), (cy, "guess", {"square": next(free)})]
        for socket, kind, fields in moves:
            ask(socket, kind, turn=server.state(link).turn, **fields)
        if last_move == "guess":
            reply = ask(ben, "guess", square=next(free), turn=server.state(link).turn)
            assert reply["code"] == "plugin-error"
            assert reply["message"] == "The house rule careless failed."
        else:
            ask(ana, "hand_over", name="Ben")
        while not (game := json.loads(cy.recv(PATIENCE))["game"])["fault"]:
            pass
        assert game["fault"] == "The house rule careless failed."
        assert f'"{target}' not in json.dumps(game | {"view": None, "colors": None})
        assert f"KeyError: '{target}'" in server.log.read_text()
        assert ask(cy, "again")["code"] == "forbidden"
        assert ask(ana, "again")["game"] is None


def test_compact_views_follow_a_full_one_for_those_who_ask(server: Server, dial: Dial) -> None:
    link = open_room(server)
    ana, _, _ = seat_table(link, dial, "Ana", "Ben", "Cy")
    ask(watcher := dial(link), "hello", compact=True)
    view = ask(ana, "start")["game"]["view"]
    assert {"view", "colors"} <= set(until(watcher, "game")["game"])
    assert "view" in ask(ana, "choose", square=view["card"][0], turn=view["turn"])["game"]
    game = until(watcher, "game")["game"]
    assert game["compact_view"] == hc.to_json(hc.view(server.state(link)), compact=True)
    assert not {"view", "colors"} & set(game)
    assert ask(watcher, "send_view")["game"]["view"] == hc.to_json(hc.view(server.state(link)))
    assert "view" in ask(dial(link), "hello", compact=True)["game"]


def test_the_same_table_plays_again(server: Server, dial: Dial) -> None:
    ana, ben, cy = seat_table(open_room(server), dial, "Ana", "Ben", "Cy")
    options = configure(ana, "race", points=9)["options"]
    ask(ana, "start")
    assert ask(ben, "again")["code"] == "stale"
    ask(cy, "leave")
    ask(ben, "again")
    room = ask(ana, "again")
    assert [seat["name"] for seat in room["seats"]] == ["Ana", "Ben"]
    assert (room["game"], room["options"]) == (None, options)
    ask(cy, "join", name="Cy")
    assert ask(ana, "start")["game"]["view"]["players"] == ["Ana", "Ben", "Cy"]


def test_the_host_skips_or_removes_a_player_who_has_gone(server: Server, dial: Dial) -> None:
    link = open_room(server)
    ana, ben, cy, di = seat_table(link, dial, "Ana", "Ben", "Cy", "Di")
    view = ask(ana, "start")["game"]["view"]
    ask(ana, "choose", square=view["card"][0], turn=view["turn"])
    turn = ask(ana, "give_clue", text="moss", turn=view["turn"] + 1)["game"]["view"]["turn"]
    ben.close()
    assert ask(di, "skip", name="Ben", turn=turn)["code"] == "forbidden"
    assert ask(di, "remove", name="Ben")["code"] == "forbidden"
    assert ask(ana, "skip", name="Ben", turn=turn)["game"]["view"]["awaiting"] == ["Cy"]
    assert ask(ana, "skip", name="Cy", turn=turn)["code"] == "stale"
    game = ask(ana, "remove", name="Cy")["game"]
    assert game["view"]["awaiting"] == ["Di"]
    news = [line["text"] for line in game["log"] if line["news"]]
    assert news == ["The host skipped Ben.", "The host removed Cy from the game."]
    assert until(cy, "removed")["game"]["view"]["left"] == ["Cy"]


def test_leaving_is_never_stale_and_the_others_learn_why_it_ended(
    server: Server, dial: Dial
) -> None:
    ana, ben, _ = seat_table(open_room(server), dial, "Ana", "Ben", "Cy")
    view = ask(ana, "start")["game"]["view"]
    ask(ana, "choose", square=view["card"][0], turn=view["turn"])
    game = ask(ben, "leave", turn=view["turn"])["game"]
    assert game["prompt"] == "Too few players are left to go on. Ana and Cy win together."
    assert {"text": "Ben left the game.", "news": True} in game["log"]


def test_the_lobby_refuses_in_a_players_words_before_the_harm(server: Server, dial: Dial) -> None:
    link = open_room(server)
    sit(ana := dial(link), "Ana")
    ask(guest := dial(link), "hello")
    assert ask(guest, "join", name=" ")["message"] == "A name cannot be blank."
    assert "give each their own name" in ask(guest, "join", name="Ana")["message"]
    problem = configure(ana, "race", points=0)["problem"]
    assert problem == "The option points of race must be at least 1, not 0."
    assert ask(ana, "start")["message"] == problem
    for letter in "BCDEFGHIJ":
        ask(ana, "add_bot", name=letter)
    for points in 0, 5:
        configure(ana, "race", points=points)
        assert ask(guest, "join", name="Kim")["message"].startswith("Every seat is taken.")
    assert len(ask(ana, "start")["seats"]) == 10


def test_a_new_room_seats_a_late_arrival_and_a_leaver_who_returns(
    server: Server, dial: Dial
) -> None:
    link = open_room(server)
    ana, ben, _ = seat_table(link, dial, "Ana", "Ben", "Cy")
    ask(ana, "start")
    ask(di := dial(link), "hello")
    assert ask(di, "join", name="Ben")["code"] == "setup-error"
    room = ask(di, "join", name="Di")
    assert room["game"]["view"]["players"] == ["Ana", "Ben", "Cy", "Di"]
    assert ask(di, "join", name="Di again")["code"] == "stale"
    assert ask(ben, "leave")["game"]["view"]["left"] == ["Ben"]
    assert ask(ben, "join")["game"]["view"]["left"] == []
    server.stop()
    server.start()
    assert ask(dial(link), "hello", token=room["you"]["token"])["game"]["view"]["player"] == "Di"
