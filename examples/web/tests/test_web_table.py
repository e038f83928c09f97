"""What a table meets in the course of an evening, over real sockets."""

import json
import os
from pathlib import Path

import httpx
import pytest

import huescues as hc
from web_client import (
    PATIENCE,
    Dial,
    ask,
    begin,
    configure,
    end_reveal,
    open_room,
    play_round,
    seat_table,
    sit,
    until,
)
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
        while not (game := json.loads(cy.recv(PATIENCE))["game"] or {}).get("fault"):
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
    ask(ana, "leave")
    ask(ben, "again")
    room = ask(cy, "again")
    assert [seat["name"] for seat in room["seats"]] == ["Ben", "Cy"]
    assert (room["game"], room["options"]) == (None, options)
    ask(ana, "join", name="Ana")
    room = ask(ben, "start")
    assert room["game"]["view"]["players"] == ["Ben", "Cy", "Ana"]
    assert room["last_game"] is None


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
    assert until(cy, "removed")["game"]["leaving"] == ["Cy"]
    ask(di, "guess", square="A1", turn=game["view"]["turn"])
    game = ask(ana, "skip_clue", turn=server.state(link).turn)["game"]
    news = [line["text"] for line in game["log"] if line["news"]]
    assert news[0] == "The host skipped Ben."
    assert news[-1] == "The host removed Cy from the game."
    assert game["view"]["left"] == ["Cy"]


def test_leaving_is_never_stale_and_the_others_learn_why_it_ended(
    server: Server, dial: Dial
) -> None:
    ana, _, _ = seat_table(open_room(server), dial, "Ana", "Ben", "Cy")
    view = ask(ana, "start")["game"]["view"]
    ask(ana, "choose", square=view["card"][0], turn=view["turn"])
    game = ask(ana, "leave", turn=view["turn"])["game"]
    assert game["prompt"] == "Too few players are left to go on. Ben and Cy win together."
    assert {"text": "Ana left the game.", "news": True} in game["log"]


def test_the_lobby_refuses_in_a_players_words_before_the_harm(server: Server, dial: Dial) -> None:
    link = open_room(server)
    sit(ana := dial(link), "Ana")
    ask(guest := dial(link), "hello")
    assert ask(guest, "join", name=" ")["message"] == "A name cannot be blank."
    problem = configure(ana, "race", points=0)["problem"]
    assert problem == 'The option "Points to win" of "Race" must be at least 1, not 0.'
    assert ask(ana, "start")["message"] == problem
    for letter in "BCDEFGHIJ":
        ask(ana, "add_bot", name=letter)
    for points in 0, 5:
        configure(ana, "race", points=points)
        assert ask(guest, "join", name="Kim")["message"] == "All 10 seats are taken."
    assert len(ask(ana, "start")["seats"]) == 10


def test_a_new_room_seats_a_late_arrival_and_a_leaver_who_returns(
    server: Server, dial: Dial
) -> None:
    link = open_room(server)
    ana, ben, _ = seat_table(link, dial, "Ana", "Ben", "Cy")
    ask(ana, "start")
    ask(di := dial(link), "hello")
    room = ask(di, "join", name="Di")
    assert room["game"]["view"]["players"] == ["Ana", "Ben", "Cy", "Di"]
    assert ask(di, "join", name="Di again")["code"] == "stale"
    assert ask(ben, "leave")["game"]["leaving"] == ["Ben"]
    assert ask(ben, "join")["game"]["leaving"] == []
    assert ask(ana, "leave")["game"]["view"]["left"] == ["Ana"]
    assert ask(ana, "join")["game"]["view"]["left"] == []
    server.stop()
    server.start()
    assert ask(dial(link), "hello", token=room["you"]["token"])["game"]["view"]["player"] == "Di"


def test_whoever_sits_down_during_a_reveal_plays_the_next_round(server: Server, dial: Dial) -> None:
    link, table = begin(server, dial, "drop-in")
    play_round(server, link, table)
    table["Di"] = dial(link)
    assert ask(table["Di"], "hello")["can_join"]
    assert ask(table["Di"], "join", name="Di")["game"]["reveal"] == 1
    end_reveal(server, link, table)
    view = ask(table["Di"], "send_view")["game"]["view"]
    assert (view["round"], view["giver"]) == (2, "Ben")
    assert "Di" in view["guessers"]


def test_no_round_is_lost_if_the_next_giver_leaves_during_a_reveal(
    server: Server, dial: Dial
) -> None:
    link, table = begin(server, dial, names=("Ana", "Ben", "Cy", "Di"))
    play_round(server, link, table)
    ask(table["Ben"], "leave")
    end_reveal(server, link, table)
    view = ask(table["Ana"], "send_view")["game"]["view"]
    assert (view["round"], view["giver"]) == (2, "Cy")


def test_the_result_outlasts_play_again_and_a_restart(server: Server, dial: Dial) -> None:
    link, table = begin(server, dial, "race", points=1)
    play_round(server, link, table)
    final = ask(table["Cy"], "send_view")
    assert ask(table["Ben"], "again")["returned"] == ["Ben"]
    server.stop()
    server.start()
    lobby = ask(cy := dial(link), "hello", token=final["you"]["token"])
    scores = {line["player"]: line["points"] for line in lobby["last_game"]["scores"]}
    assert scores == final["game"]["view"]["scores"]
    assert lobby["last_game"]["result"] == final["game"]["prompt"]
    assert ask(cy, "recall", round=1) == final["game"]["result"] | {"id": 1}
    assert ask(cy, "again")["returned"] == ["Ben", "Cy"]


def test_a_reveal_waits_only_for_those_who_are_here(server: Server, dial: Dial) -> None:
    link, table = begin(server, dial)
    play_round(server, link, table)
    table["Cy"].close()
    ask(table["Ana"], "ready", round=1)
    while (game := until(table["Ana"], "game")["game"])["ready"] != ["Ana", "Cy"]:
        pass
    assert game["prompt"] == "The next round waits for Ben."
    assert ask(table["Ben"], "ready", round=1)["game"]["reveal"] is None


def test_cooperative_starts_in_a_new_room(server: Server, dial: Dial) -> None:
    ana, _ = seat_table(open_room(server), dial, "Ana", "Ben")
    options = ask(ana, "send_view")["options"]
    options["variants"].append({"name": "coop", "options": {}})
    lobby = ask(ana, "configure", **options)
    assert lobby["problem"] is None
    assert lobby["notice"] == "With these rules, no one can join once the game has begun."
    assert ask(ana, "start")["game"]["standing"][0].startswith("Together: 0 of")


@pytest.mark.parametrize("in_game", [False, True])
def test_someone_who_was_removed_returns_only_when_the_host_lets_them(
    in_game: bool, server: Server, dial: Dial
) -> None:
    ana, _, _, di = seat_table(link := open_room(server), dial, "Ana", "Ben", "Cy", "Di")
    token = ask(di, "send_view")["you"]["token"]
    if in_game:
        ask(ana, "start")
    assert ask(ana, "remove", name="Di")["kept_out"] == ["Di"]
    reloaded = dial(link)
    assert ask(reloaded, "hello", token=token)["removed"]
    for socket in di, reloaded:
        assert ask(socket, "join", name="Dee")["code"] == "forbidden"
        assert ask(socket, "readmit", name="Di")["code"] == "forbidden"
    assert ask(ana, "readmit", name="Di")["kept_out"] == []
    assert ask(di, "join", name="Dee")["you"]["name"] == "Dee"


def test_the_house_rules_on_offer_are_in_plain_words_and_lack_the_pause(server: Server) -> None:
    rules = httpx.get(f"{server.url}/variants", trust_env=False).json()
    assert {info.name for info in hc.installed_variants()} - {r["name"] for r in rules} == {"pause"}
    shown = [rule[key] for rule in rules for key in ("title", "summary")]
    shown += [option["label"] for rule in rules for option in rule["options"]]
    assert [text for text in shown if "_" in text] == []
