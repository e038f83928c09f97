"""Clocks, bots, holds and undo."""

import os
import subprocess
import sys

import attrs
import pytest
from tables import assert_same_room, lobby, move, refused, started, ticked, told, until

import huescues as hc
from huescues.bots import LexiconBot, next_move
from huescues.hosting import Pace, Room


def test_a_move_is_taken_until_a_tick_times_it_out():
    room = started()
    assert (room.wake_at, room.screen().deadline) == (30, 30)
    assert room.tick(now=29.9) is room
    assert room.play("ana", "1", now=99).wake_at == 129
    assert room.tick(now=30).state.phase == "pause"


def test_after_a_long_sleep_a_tick_does_one_thing_and_gives_the_next_its_time():
    room = until(started(), "first_guess").tick(now=9000)
    assert (room.state.awaiting, room.wake_at) == (("Cy",), 9030)


def test_those_who_act_together_share_one_deadline():
    room = until(started(4, 0, "blind"), "first_guess").play("cy", "A1", now=20)
    assert room.wake_at == 30
    assert ticked(room).state.phase == "second_clue"


def test_without_a_timer_only_bots_and_pauses_wake_a_room():
    room = started(1, 2, pace=Pace())
    assert room.wake_at is None
    assert until(room, "first_guess").wake_at == 0.8


def test_a_pace_may_be_no_time_at_all_or_a_year():
    room = started(1, 2, pace=Pace(turn=366 * 86400, bot=0))
    assert (room.wake_at, until(room, "first_guess").wake_at) == (366 * 86400, 0)


def test_no_timer_runs_for_a_bot_and_a_person_who_is_back_gets_a_whole_turn():
    room = started().set_seat("Ana", bot=True, now=20)
    assert (room.wake_at, room.screen().deadline) == (21, None)
    assert ticked(room).state.phase == "first_clue"
    assert room.join("ana", "Ana", now=20.5).wake_at == 50.5


def offered_to_ana(bots=3):
    """A bot has given its clue at 2, so Ana may challenge it, and a bot is to guess."""
    return ticked(ticked(lobby(0, bots, "challenge").join("ana", "Ana").start(seed=1, now=0)))


def test_bots_leave_a_person_time_for_an_offer():
    room = offered_to_ana(bots=2)
    assert (room.state.phase, room.wake_at) == ("first_guess", 2 + 5)
    assert room.play("ana", "/challenge", now=3).wake_at == 4


def test_a_persons_time_for_an_offer_is_given_once():
    room = offered_to_ana()
    assert room.set_seat("Bot", away=True, now=4).wake_at == room.wake_at == 7
    assert room.hold(now=3).resume(now=13).wake_at == 17
    room = ticked(room)
    assert (room.state.awaiting, room.wake_at) == (("Bot 3",), 8)


@pytest.mark.parametrize(
    "absent",
    [
        lambda room: room.set_seat("Ana", away=True, now=3),
        lambda room: room.set_seat("Ana", bot=True, now=3),
        lambda room: room.leave("ana", now=3),
    ],
)
def test_bots_do_not_wait_for_an_offer_to_someone_who_is_not_there(absent):
    assert absent(offered_to_ana()).wake_at == 3 + 1


def test_another_change_does_not_put_off_a_bots_move():
    room = until(started(1, 2), "first_guess")
    assert room.set_seat("Ana", away=True, now=0.5).wake_at == room.wake_at == 1


def test_the_bots_miss_as_people_do_and_draw_on_the_games_seed():
    room = until(started(1, 2), "first_clue").play("ana", "sky", now=0)
    bots = dict.fromkeys(room.state.guessers, LexiconBot("bots:1", imprecision=1))
    for _ in bots:
        expected, room = hc.apply(room.state, next_move(room.state, bots)), ticked(room)
        assert room.state == expected


def test_bots_that_want_no_offer_do_not_keep_a_room_awake():
    room = until(started(2, 1, "challenge", pace=Pace()), "first_guess")
    assert room.wake_at == 5
    assert (ticked(room).state, ticked(room).version) == (room.state, room.version + 1)
    assert ticked(room).wake_at is None


def test_a_pause_waits_only_for_the_people_who_are_here():
    room = started(3, 1).set_seat("Cy", away=True, now=0).skip("Ana", now=1)
    assert (room.state.awaiting, room.wake_at) == (("Ana", "Ben"), 11)
    assert ticked(room).state.round == 2
    room = room.play("ana", "", now=2)
    assert room.play("ben", "ready", now=3).wake_at == 33
    assert room.set_seat("Ben", away=True, now=3).state.round == 2


def test_a_pause_with_no_person_runs_its_length():
    room = started(1, 2).set_seat("Ana", away=True, now=0).skip("Ana", now=1)
    assert (len(room.state.awaiting), room.wake_at) == (3, 11)
    assert ticked(room).state.round == 2


def test_a_hold_keeps_the_time_that_was_left_and_still_takes_moves():
    held = started().hold(now=10)
    assert (held.wake_at, held.screen().deadline, held.screen().held) == (None, None, True)
    assert held.tick(now=999) is held.hold(now=999) is held
    assert_same_room(Room.loads(held.dumps()), held)
    assert held.resume(now=100).wake_at == 120
    assert held.play("ana", "1", now=50).resume(now=100).wake_at == 130


def left_alone(room):
    while room.wake_at:
        room = ticked(room)
    return room


@pytest.mark.parametrize(
    "act",
    [
        lambda r: r.play("ana", "", now=900),
        lambda r: r.join("ben", "", now=900),
        lambda r: r.resume(now=900),
        lambda r: r.skip("Ana", now=900),
    ],
)
def test_after_three_rounds_without_a_person_it_holds_until_one_acts(act):
    room = left_alone(started(2, 1))
    assert len(room.state.history) == 3
    assert room.screen().prompt.startswith("The game waits until someone plays again. ")
    assert act(room).wake_at == 910


def test_an_idle_room_that_the_host_holds_waits_for_the_host():
    room = left_alone(started(2, 1)).hold(now=800).play("ana", "", now=850)
    assert room.screen().prompt.startswith("The game is on hold. ")
    assert room.resume(now=900).wake_at == 910


def test_in_a_hold_the_task_still_tells_a_person_their_move():
    room = started(3, 0).hold(now=1)
    told = "The game is on hold. Ana, choose color 1 to 4 as your secret target."
    assert room.screen("ana").task == room.screen("ana").prompt == told
    assert room.screen("ben").task == room.screen().task == "The game is on hold."


def test_the_three_idle_rounds_count_from_a_persons_last_move():
    room = started(2, 1)
    while room.state.round < 2:
        room = ticked(room)
    assert len(left_alone(move(room, now=room.wake_at)).state.history) == 2 + 3


def test_leaving_gives_the_next_player_their_time_from_then():
    room = until(started(4), "first_guess")
    assert room.leave("ben", now=7).wake_at == room.remove("Ben", now=7).wake_at == 37


def test_undo_takes_back_a_persons_move_with_the_bots_after_it():
    clued = until(started(1, 2), "first_guess")
    room = ticked(ticked(clued))
    undone = room.undo(now=50)
    assert undone.state == hc.undo(clued.state)
    assert (undone.version, undone.wake_at) == (room.version + 1, 80)
    assert undone.undo(now=50).state == started(1, 2).state


def test_an_undo_starts_the_clock_again_though_the_turn_is_the_same():
    room = until(started(4, 0, "blind"), "first_guess").play("cy", "A1", now=20).undo(now=25)
    assert room.wake_at == 55
    assert_same_room(Room.loads(room.dumps()), room)


def test_undo_takes_back_a_skip_and_its_mention():
    room = until(started(), "first_guess").skip("Ben", now=0)
    assert told(room)[-1] == "The host skipped Ben."
    assert told(ticked(room.undo(now=0)))[-1] == "Ben ran out of time."


def test_undo_is_refused_across_a_reveal_a_join_or_a_leave():
    room = until(started(4, 0, "drop-in"), "second_clue")
    revealed = move(room)
    for later in (revealed, move(revealed), room.join(9, "Jo"), room.leave("di"), started()):
        assert refused(later.undo) == "nothing-to-undo"


def test_a_move_is_stale_after_another_turn_an_undo_or_a_rematch():
    room = started()
    cursor = room.screen("ana").cursor
    chosen = room.play("ana", "1", cursor=cursor)
    assert refused(chosen.play, "ana", "1", cursor=cursor) == "stale"
    assert refused(chosen.skip, "Ana", cursor=cursor) == "stale"
    assert refused(chosen.undo().play, "ana", "1", cursor=cursor) == "stale"
    assert refused(room.rematch().start().play, "ben", "1", cursor=cursor) == "stale"
    assert refused(room.play, "ana", "1", cursor="nonsense") == "stale"
    assert room.set_seat("Cy", away=True).play("ana", "1", cursor=cursor).state.target


@attrs.frozen
class Fragile:
    name = "fragile"
    broken = True

    @hc.hookimpl
    def huescues_game_over(self, state):
        if self.broken:
            raise KeyError(str(state.history[-1].target))


@pytest.mark.parametrize("cause", [ticked, lambda room: room.leave("ana", now=30)])
def test_a_plugins_failure_in_the_rooms_own_move_holds_it(cause, caplog, monkeypatch):
    room = cause(move(started(4, 0, Fragile())))
    assert room.wake_at is None
    assert room.screen("ben").prompt.startswith(
        "The house rule fragile failed. The game is on hold."
    )
    assert str(room.state.target) not in repr(hc.to_json(room.screen("ben")))
    assert [(one.name, one.exc_info[0]) for one in caplog.records] == [("huescues", hc.PluginError)]
    room = Room.loads(room.dumps(), variants=[Fragile]).resume(now=40).tick(now=40)
    assert (room.screen().held, len(caplog.records)) == (True, 2)
    monkeypatch.setattr(Fragile, "broken", False)
    assert room.resume(now=50).tick(now=50).state.phase == "pause"


def test_the_failure_that_holds_a_room_is_its_problem():
    room = move(started(4, 0, Fragile()))
    assert room.hold(now=0).problem is None
    problem = ticked(room).problem
    assert problem.plugin == "fragile"
    assert str(room.state.target) not in str(problem)
    assert ticked(room).resume(now=40).problem is None


def test_a_plugins_failure_in_a_persons_move_raises():
    with pytest.raises(hc.PluginError):
        started(3, 0, Fragile()).skip("Ana")


def test_a_room_whose_plugin_is_missing_opens_and_holds():
    room = Room.loads(started(3, 0, Fragile()).dumps())
    assert "fragile failed" in ticked(room).screen().prompt
    assert room.rematch().problem.plugin == "fragile"
    assert Room.loads(room.dumps(), variants=[Fragile]).variants == (Fragile(),)


@pytest.mark.slow
def test_the_same_room_and_times_give_the_same_game_in_any_process():
    script = """if True:
        import sys
        from huescues.hosting import Room
        room = Room.loads(sys.stdin.read())
        while room.wake_at:
            room = room.tick(now=room.wake_at)
        print(room.rematch(shuffle=True).seats, room.dumps())
    """
    text = started(1, 3, "wager", "challenge", "double-down", "blind").dumps()
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script],
            input=text,
            text=True,
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in "12"
    )
    assert first == second
    assert first.count("round_ended") == 3


def test_a_move_during_a_hold_starts_a_clock_that_loses_no_time():
    room = move(started().hold(now=5), now=20)
    assert room.resume(now=100).wake_at == 130


def test_a_game_that_ends_during_a_hold_is_held_no_longer():
    room = started().hold(now=0).leave("ana", now=0)
    assert (room.state.phase, room.screen().held) == ("over", False)


def test_a_bots_wait_for_an_offer_is_not_taken_for_a_clock_that_was_set_ahead():
    room = until(started(2, 1, "challenge", pace=Pace(bot=1, offer=500)), "first_guess")
    assert (room.wake_at, room.tick(now=1) is room, room.resume(now=1) is room) == (500, True, True)
