"""What a site needs of a room: agents, seats that change hands, its pace, and its limits."""

import json

import pytest
from helpers import game, misses
from tables import PACE, lobby, move, refused, started, ticked, told, until

import huescues as hc
from huescues.hosting import Pace, Room, sizes


def with_an_agent():
    """Ana gives, and then the agent guesses first."""
    room = Room(pace=PACE).join("ana", "Ana").join("llm", "Ben", agent=True).join("cy", "Cy")
    return until(room.start(seed=1, now=0), "first_guess")


def test_an_agent_is_shown_as_a_bot_and_timed_as_a_person():
    room = Room.loads(with_an_agent().dumps())
    assert (room.screen().seats[1].bot, room.seats[1].agent, room.wake_at) == (True, True, 30)
    assert told(ticked(room))[-1] == "Ben ran out of time."
    assert until(room, "pause").state.awaiting == ("Ana", "Cy")


def test_an_undo_passes_over_an_agents_moves_and_a_hold_refuses_them():
    room = with_an_agent()
    assert room.play("llm", "A1", now=0).undo(now=0).state.phase == "first_clue"
    assert refused(room.hold(now=0).play, "llm", "A1", now=0) == "wrong-phase"


def test_a_user_who_comes_back_may_do_so_as_an_agent_or_as_a_person():
    room = started().join("ben", "Ben", agent=True, now=0)
    assert [room.seats[1].agent, room.join("ben", "Ben", now=0).seats[1].agent] == [True, False]


def test_agents_keep_no_room_awake():
    room = Room(variants=["length:laps=9"], pace=PACE)
    for name in "ABC":
        room = room.join(name, name, agent=True)
    room = room.start(seed=1, now=0)
    while not room.screen().held:
        room = ticked(room) if room.state.phase == "pause" else move(room)
    assert len(room.state.history) == 3
    assert [room.join("A", "A", agent=agent).screen().held for agent in (True, False)] == [
        True,
        False,
    ]


def test_a_seat_is_given_with_its_name_and_its_points():
    room = until(started(4, 0, "drop-in"), "pause")
    points, cursor = room.state.scores["Ben"], room.screen().cursor
    room = room.remove("Ben", now=0).set_seat("Ben", user=7, now=0)
    assert (room.screen(7).you, room.state.left, room.state.scores["Ben"]) == ("Ben", (), points)
    assert points > 0
    assert room.screen(since=cursor).notices[-1] == "Ben came back."
    room = room.set_seat("Ben", user=8, now=0)
    assert room.screen(since=cursor).notices[-1] == "The seat of Ben was handed over."


def test_a_given_seat_displaces_its_user_and_is_played_by_the_new_one():
    room = started(4).set_seat("Cy", bot=True, away=True).leave("di", now=0)
    room = room.set_seat("Cy", user="new", now=0).set_seat("Di", user="cy", now=0)
    assert [(s.user, s.bot, s.away, s.leaving) for s in room.seats[2:]] == [
        ("new", False, False, False),
        ("cy", False, False, False),
    ]
    assert room.screen("di").you is None
    assert refused(room.set_seat, "Ben", user="ana") == "cannot-join"
    gone = until(room, "pause").remove("Ben", now=0)
    assert refused(gone.set_seat, "Ben", user="ben") == "cannot-join"


def test_a_clue_may_have_its_own_time():
    for turn in 30, None:
        room = move(started(pace=Pace(turn=turn, clue=90)))
        assert (room.wake_at, move(room).wake_at) == (90, turn)


def test_the_pace_changes_in_a_game_and_a_running_deadline_stays():
    room = started().configure(pace=Pace(turn=5), now=1)
    assert Room.loads(room.dumps()).hold(now=2).resume(now=2).wake_at == 30
    assert move(room, now=2).wake_at == 7
    untimed = room.configure(pace=Pace(), now=3)
    assert (untimed.wake_at, untimed.configure(pace=PACE, now=4).wake_at) == (None, 34)


def test_a_cursor_belongs_to_one_game():
    room = lobby()
    one, other, later = room.start(now=0), room.start(now=0), room.start(seed=1, now=1)
    for wrong in other, later:
        assert refused(wrong.play, "ana", "1", cursor=one.screen().cursor) == "stale"
        assert refused(wrong.play, "ana", one.screen("ana").card[0].key) == "stale"
        assert wrong.screen(since=one.screen().cursor).reset
    assert room.start(seed=2, now=1).screen().cursor == later.screen().cursor
    assert started().screen().cursor != later.screen().cursor
    assert not one.screen(since=room.screen().cursor).reset


@pytest.mark.parametrize(
    "mend",
    [
        lambda room: room.resume(now=50),
        lambda room: room.tick(now=50),
        lambda room: room.hold(now=50).resume(now=50),
        lambda room: room.set_seat("Ana", away=True, now=50),
    ],
)
def test_no_clock_has_more_left_than_its_whole_length(mend):
    ahead = until(started(1, 2), "first_guess").tick(now=86400)
    assert (ahead.wake_at, mend(ahead).wake_at) == (86401, 51)
    assert mend(started().tick(now=86400)).wake_at == 60


@pytest.mark.parametrize(
    "change",
    [
        lambda room: room.play("llm", "A1", now=5),
        lambda room: room.undo(now=5),
    ],
)
def test_a_new_turn_is_timed_from_the_time_that_is_given(change):
    assert change(with_an_agent()).wake_at == 35


def test_games_that_were_begun_elsewhere_have_cursors_of_their_own():
    def cursor(names, now):
        state = hc.new_game(names, seed=1)
        return Room.from_state(state, {name: name for name in names}, now=now).screen().cursor

    cursors = [cursor(list(names), now) for names in ("ABC", "ABD") for now in (0, 1)]
    assert len(set(cursors)) == 4


def test_a_game_that_clearly_cannot_fit_does_not_start():
    room = Room(variants=["quizmaster:rounds=800"])
    for number in range(100):
        room = room.join(number, f"P{number}")
    with pytest.raises(hc.SetupError, match="100 seats has space for about 671 rounds"):
        room.start()
    assert room.configure(variants=["quizmaster:rounds=500"]).problem is None
    assert lobby(3, 0, "length:laps=1000000").problem is not None
    assert lobby(3, 0, "length:laps=1000000", "race").problem is None


def test_a_room_that_nears_its_limit_holds_says_why_and_can_be_saved(monkeypatch):
    room = started(3, 0, "race:points=9999")
    monkeypatch.setattr(sizes, "MAX_BYTES", 2**20 + 20_000)
    while not room.screen().held:
        room = move(room)
    room = Room.loads(room.dumps())
    assert 15_000 < len(room.dumps()) - len(started().dumps()) < 20_000
    assert room.screen("ana").task == str(room.problem)
    assert "too long" in str(room.problem)
    assert (room.resume(now=0), room.wake_at) == (room, None)
    with pytest.raises(hc.IllegalActionError, match="too long to go on") as caught:
        move(room)
    assert caught.value.code == "wrong-phase"
    assert room.rematch().start().problem is None


def test_a_long_game_from_elsewhere_is_held_only_if_its_next_rounds_might_not_fit(monkeypatch):
    state = misses(game(3, "race:points=9999"), 20)
    size = len(json.dumps(hc.to_json(tuple(state.events)), separators=(",", ":")))
    for spare, is_held in (1.3, False), (1.1, True):
        monkeypatch.setattr(sizes, "MAX_BYTES", 2**20 + size * spare)
        room = Room.from_state(state, {name: name.lower() for name in state.players}, now=0)
        while len(room.state.history) == 20:
            room = move(room)
        assert room.screen().held == is_held


def test_a_list_of_too_many_words_is_refused_at_once():
    spec = {"name": "taboo", "options": {"words": ["lemon"] * 10_001}}
    for call in Room, lobby().configure, lambda **given: hc.new_game(["A", "B", "C"], **given):
        with pytest.raises(hc.SetupError, match="at most 10000 items"):
            call(variants=[spec])
