"""What a table meets in the course of an evening, over real sockets."""

import json
from pathlib import Path

import httpx
import pytest

import huescues as hc
from web_client import (
    Dial,
    ask,
    begin,
    configure,
    cursor,
    end_reveal,
    look,
    move,
    open_room,
    play,
    play_round,
    ready,
    seat_table,
    sit,
    skip,
    until,
    until_screen,
)
from web_process import Server


@pytest.mark.usefixtures("outside_rules")
@pytest.mark.parametrize("last_move", ["guess", "bot"])
def test_a_failing_house_rule_is_logged_and_gives_no_secret_away(
    last_move: str, tmp_path: Path, dial: Dial
) -> None:
    with Server(tmp_path) as server:
        link = open_room(server)
        ana, ben, cy = seat_table(link, dial, "Ana", "Ben", "Cy")
        configure(ana, "careless")
        target = ask(ana, "start")["screen"]["view"]["card"][0]
        free = (square for square in ("B2", "C3", "D4", "E5", "F6") if square != target)
        moves = [(ana, "choose", {"square": target}), (ana, "give_clue", {"text": "moss"})]
        moves += [(socket, "guess", {"square": next(free)}) for socket in (ben, cy)]
        moves += [(ana, "give_clue", {"text": "wet sand"}), (cy, "guess", {"square": next(free)})]
        for socket, kind, fields in moves:
            play(socket, kind, **fields)
        if last_move == "guess":
            reply = play(ben, "guess", square=next(free))
            assert reply["code"] == "plugin-error"
            assert reply["message"] == "The house rule careless failed."
        else:
            ask(ana, "hand_over", name="Ben")
        room = until(cy, "fault")
        assert room["fault"] == "The house rule careless failed."
        assert f'"{target}"' not in json.dumps(room)
        assert f"KeyError: '{target}'" in server.log.read_text()
        assert ask(cy, "again")["code"] == "forbidden"
        assert ask(ana, "again")["lobby"]


def test_each_is_sent_the_librarys_screen_as_it_is(server: Server, dial: Dial) -> None:
    link, table = begin(server, dial, "impostor", bots=("Dot",))
    room = server.room(link)
    whole = ask(late := dial(link), "hello", token=look(table["Ben"])["token"])
    assert whole["screen"] == hc.to_json(room.screen(whole["token"]))
    assert whole["rulebook"] == hc.to_json(room.rulebook())
    move(server, link, table)
    after, since = look(late), whole["screen"]["cursor"]
    screen = server.room(link).screen(whole["token"], since=since)
    assert after["screen"] == hc.to_json(screen, compact=True)
    assert not {"rulebook", "colors"} & set(after)


def test_after_a_break_the_log_goes_on_from_the_cursor(server: Server, dial: Dial) -> None:
    link, table = begin(server, dial)
    since = cursor(table["Cy"])
    play_round(server, link, table)
    end_reveal(server, link, table)
    room = ask(again := dial(link), "hello", token=table["Cy"].room["token"], cursor=since)
    assert not room["screen"]["reset"]
    assert (again.told[0], again.told[-1]) == ("Ana chose a target.", "Round 2 begins. Giver: Ben.")
    assert len(room["screen"]["view"]["history"]) == 1
    assert ask(dial(link), "hello", cursor="nonsense")["screen"]["reset"]
    assert ask(dial(link), "hello", cursor=7)["code"] == "malformed"


def test_the_same_table_plays_again(server: Server, dial: Dial) -> None:
    ana, ben, cy = seat_table(open_room(server), dial, "Ana", "Ben", "Cy")
    options = configure(ana, "race", points=9)["lobby"]["options"]
    ask(ana, "start")
    assert ask(ben, "again")["code"] == "stale"
    ask(ana, "leave")
    ask(ben, "again")
    room = ask(cy, "again")
    assert (room["people"], room["lobby"]["options"]) == (["Ben", "Cy"], options)
    ask(ana, "join", name="Ana")
    room = ask(ben, "start")
    assert room["screen"]["view"]["players"] == ["Ben", "Cy", "Ana"]
    assert room["lobby"] is None


def test_the_host_skips_or_removes_a_player_who_has_gone(server: Server, dial: Dial) -> None:
    link, table = begin(server, dial, names=("Ana", "Ben", "Cy", "Di"))
    ana, ben, cy, di = table.values()
    for _ in range(2):
        move(server, link, table)
    ben.close()
    before = cursor(ana)
    assert skip(di, "Ben")["code"] == "forbidden"
    assert ask(di, "remove", name="Ben")["code"] == "forbidden"
    assert skip(ana, "Ben")["screen"]["view"]["awaiting"] == ["Cy"]
    assert ask(ana, "skip", name="Cy", cursor=before)["code"] == "stale"
    assert ask(ana, "remove", name="Cy")["screen"]["view"]["awaiting"] == ["Di"]
    assert until(cy, "removed")["screen"]["seats"][2]["leaving"]
    play(di, "guess", square="A1")
    assert play(ana, "skip_clue")["screen"]["view"]["left"] == ["Cy"]
    assert [line for line in ana.told if line.startswith("The host")] == [
        "The host skipped Ben.",
        "The host removed Cy.",
        "The host removed Cy from the game.",
    ]


def test_the_others_learn_why_a_leaver_ended_the_game(server: Server, dial: Dial) -> None:
    link, table = begin(server, dial)
    move(server, link, table)
    screen = ask(table["Ana"], "leave")["screen"]
    assert screen["task"] == "Too few players are left to go on. Ben and Cy win together."
    assert "Ana left the game." in table["Ana"].told


def test_the_lobby_refuses_in_a_players_words_before_the_harm(server: Server, dial: Dial) -> None:
    link = open_room(server)
    sit(ana := dial(link), "Ana")
    ask(guest := dial(link), "hello")
    assert ask(guest, "join", name=" ")["message"] == "A name cannot be blank."
    problem = configure(ana, "race", points=0)["lobby"]["problem"]
    assert problem == 'The option "Points to win" of "Race" must be at least 1, not 0.'
    assert ask(ana, "start")["message"] == problem
    for letter in "BCDEFGHIJ":
        ask(ana, "add_bot", name=letter)
    for points in 0, 5:
        configure(ana, "race", points=points)
        assert ask(guest, "join", name="Kim")["message"] == "All 10 seats are taken."
    assert len(ask(ana, "start")["screen"]["seats"]) == 10


def test_the_lobby_says_when_more_players_would_mend_its_problem(
    server: Server, dial: Dial
) -> None:
    [ana] = seat_table(open_room(server), dial, "Ana")
    assert configure(ana, "captains")["lobby"]["needs_players"]
    assert not configure(ana, "dealt free-pick")["lobby"]["needs_players"]
    configure(ana, "captains")
    lobbies = [ask(ana, "add_bot", name=name)["lobby"] for name in ("Dot", "Hex", "Ink")]
    assert [lobby["needs_players"] for lobby in lobbies] == [True, True, False]


def test_a_new_room_seats_a_late_arrival_and_a_leaver_who_returns(
    server: Server, dial: Dial
) -> None:
    link = open_room(server)
    ana, ben, _ = seat_table(link, dial, "Ana", "Ben", "Cy")
    ask(ana, "start")
    ask(di := dial(link), "hello")
    room = ask(di, "join", name="Di")
    assert room["screen"]["view"]["players"] == ["Ana", "Ben", "Cy", "Di"]
    assert ask(di, "join", name="Di again")["code"] == "stale"
    assert ask(ben, "leave")["screen"]["seats"][1]["leaving"]
    assert not ask(ben, "join")["screen"]["seats"][1]["leaving"]
    assert ask(ana, "leave")["screen"]["view"]["left"] == ["Ana"]
    assert ask(ana, "join")["screen"]["view"]["left"] == []
    server.stop()
    server.start()
    assert ask(dial(link), "hello", token=room["token"])["screen"]["you"] == "Di"


def test_whoever_sits_down_during_a_reveal_plays_the_next_round(server: Server, dial: Dial) -> None:
    link, table = begin(server, dial, "drop-in")
    play_round(server, link, table)
    table["Di"] = dial(link)
    assert ask(table["Di"], "hello")["screen"]["can_join"]
    assert ask(table["Di"], "join", name="Di")["screen"]["reveal"]
    end_reveal(server, link, table)
    view = look(table["Di"])["screen"]["view"]
    assert (view["round"], view["giver"]) == (2, "Ben")
    assert "Di" in view["guessers"]


def test_no_round_is_lost_if_the_next_giver_leaves_during_a_reveal(
    server: Server, dial: Dial
) -> None:
    link, table = begin(server, dial, names=("Ana", "Ben", "Cy", "Di"))
    play_round(server, link, table)
    ask(table["Ben"], "leave")
    end_reveal(server, link, table)
    view = look(table["Ana"])["screen"]["view"]
    assert (view["round"], view["giver"]) == (2, "Cy")


def test_the_result_outlasts_play_again_and_a_restart(server: Server, dial: Dial) -> None:
    link, table = begin(server, dial, "race", points=1)
    play_round(server, link, table)
    final = look(table["Cy"])
    assert ask(table["Ben"], "again")["lobby"]["returned"] == ["Ben"]
    server.stop()
    server.start()
    last_game = ask(cy := dial(link), "hello", token=final["token"])["lobby"]["last_game"]
    scores = {line["player"]: line["points"] for line in last_game["scores"]}
    assert scores == final["screen"]["view"]["scores"]
    assert last_game["result"] == final["screen"]["task"]
    assert ask(cy, "recall", round=1)["reveal"] == final["screen"]["reveal"]
    assert ask(cy, "again")["lobby"]["returned"] == ["Ben", "Cy"]


def test_a_reveal_waits_only_for_those_who_are_here(server: Server, dial: Dial) -> None:
    link, table = begin(server, dial)
    play_round(server, link, table)
    table["Cy"].close()
    ready(table["Ana"])
    until_screen(table["Ana"], lambda screen: screen["task"] == "The next round waits for Ben.")
    assert ready(table["Ben"])["screen"]["reveal"] is None


def test_cooperative_starts_in_a_new_room_and_does_not_list_drop_in(
    server: Server, dial: Dial
) -> None:
    ana, ben = seat_table(open_room(server), dial, "Ana", "Ben")
    assert "Drop in" in look(ana)["rulebook"]["sections"][-1]["lines"]
    room = configure(ana, "coop drop-in")
    assert room["lobby"]["problem"] is None
    assert room["lobby"]["warnings"] == [
        "With these rules, no one can join once the game has begun."
    ]
    assert room["rulebook"]["sections"][-1]["lines"] == room["screen"]["rules"] == ["Cooperative"]
    ask(ana, "add_bot", name="Dot")
    assert ask(ana, "start")["screen"]["standings"][0].startswith("Together: 0 of")
    look(ben)
    assert ben.told.count("The rules were changed.") == 1


def test_a_shuffle_always_gives_another_order_and_is_told(server: Server, dial: Dial) -> None:
    ana, ben = seat_table(open_room(server), dial, "Ana", "Ben")
    seats = ask(ana, "add_bot", name="Dot")["screen"]["seats"]
    for _ in range(18):
        assert seats != (seats := ask(ana, "shuffle")["screen"]["seats"])
    ask(ana, "remove", name="Dot")
    look(ben)
    assert ben.told[-19:] == ["The seats were shuffled."] * 18 + ["The host removed Dot."]


def test_the_house_rules_on_offer_are_in_plain_words_and_lack_the_pause(server: Server) -> None:
    rules = httpx.get(f"{server.url}/variants", trust_env=False).json()
    assert {info.name for info in hc.installed_variants()} - {r["name"] for r in rules} == {"pause"}
    shown = [rule[key] for rule in rules for key in ("title", "summary")]
    shown += [option["label"] for rule in rules for option in rule["options"]]
    assert [text for text in shown if "_" in text] == []
