"""An undo never gives knowledge for nothing."""

import contextlib
import random

import pytest
from helpers import BUILT_IN, variant
from tables import move, refused, started, ticked, until

import huescues as hc
from huescues import steps
from huescues.testing import moves


def knowledge(state, seat):
    """List what a seat's view shows of the things that may be hidden."""
    view = hc.view(state, seat)
    return {
        *(("card", square) for square in view.card or ()),
        *[("target", view.target)] * bool(view.target),
        *(("clue", clue.player, clue.text) for clue in view.given if clue.text is not None),
        *(("marker", marker.player, marker.square) for marker in view.markers if marker.square),
        *(("note", note) for note in view.notes),
        *(("points", *score) for score in view.scores.items()),
        *(
            ("answer", player, value, question)
            for question, answers in view.answers.items()
            for player, value in answers.items()
            if value is not None
        ),
    }


def is_the_move_itself(fact, action, seat):
    match action:
        case hc.Choose():
            return fact[0] == "target" and seat == action.player
        case hc.GiveClue():
            return fact == ("clue", action.player, action.text)
        case hc.Guess():
            return fact == ("marker", action.player, action.square)
    return fact[:2] == ("answer", action.player)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_move_that_a_room_takes_back_showed_no_seat_anything_but_itself(name):
    room, pick, taken_back = started(5, 0, name), random.Random(name).randrange, 0
    while room.state.round < 4 and room.state.awaiting:
        before, action = room.state, moves.move(room.state, pick)
        if pick(12):
            room = room.play(action.player.lower(), action, now=0)
        else:
            room, action = room.skip(action.player, now=0), hc.TimeOut(action.player)
        with contextlib.suppress(hc.IllegalActionError):
            assert room.undo(now=0).state == before
            taken_back += 1
            for seat in (*before.players, None):
                learnt = knowledge(room.state, seat) - knowledge(before, seat)
                assert [fact for fact in learnt if not is_the_move_itself(fact, action, seat)] == []
    assert taken_back > 3


def test_the_vote_cannot_be_taken_back_once_the_impostor_is_named():
    room = until(started(4, 0, "impostor"), "answer")
    voted = move(room)
    assert voted.undo(now=0).state == room.state
    assert refused(until(room, "first_guess").undo) == "nothing-to-undo"


def test_a_swap_the_last_blind_marker_and_the_last_hint_cannot_be_taken_back():
    for room in (
        started(3, 0, "redraw").play("ana", "/redraw"),
        until(started(3, 0, "blind"), "second_clue"),
        until(started(3, 0, "all-hint"), "first_clue").play("ana", "fog").play("cy", "mist"),
        until(started(4, 0, "captains"), "first_clue"),
    ):
        assert refused(room.undo) == "nothing-to-undo"


def test_no_undo_goes_back_past_a_move_that_showed_something():
    room = move(until(started(4, 0, "impostor"), "first_clue"))
    assert refused(room.undo().undo) == "nothing-to-undo"


@pytest.mark.parametrize("name", ["challenge", "double-down", "impostor", "wager"])
def test_a_clue_that_all_heard_can_be_taken_back(name):
    room = until(started(4, 0, name), "first_clue")
    while room.state.phase == "first_clue":
        before, room = room, move(room)
        assert room.undo(now=0).state == before.state


def test_a_move_cannot_be_taken_back_once_a_bot_has_whispered():
    room = started(4, 0, "captains").set_seat("Ben", bot=True, now=0)
    room = move(until(room, "first_clue"))
    assert room.undo(now=0).state.clues == ()
    assert refused(ticked(room).undo) == "nothing-to-undo"


@pytest.mark.parametrize(
    "telling",
    [
        lambda target: hc.Note("hint", str(target), "Ben"),
        lambda target: hc.Note("hint", str(target)),
        lambda target: hc.Award("Ben", target.row, "warmth"),
        lambda target: steps.ShowTarget("Ben"),
        lambda target: steps.Ask("sure", "Ben", text=f"Is it {target}?", options=(True,)),
        lambda target: steps.Offer("peek", "Ben", text=f"Take {target}"),
    ],
)
def test_a_plugins_secrets_are_safe_too(telling):
    def after_step(step, state):
        return [telling(state.target)] if isinstance(step, steps.SayClue) else []

    room = move(until(started(3, 0, variant(after_step=after_step)), "first_clue"))
    assert refused(room.undo) == "nothing-to-undo"
    assert hc.undo(room.state).clues == ()


def test_a_note_that_no_one_sees_does_not_stop_an_undo():
    room = started(3, 0, variant(after_step=lambda: [hc.Note("memory", 1, visible_to=())]))
    assert move(room).undo(now=0).state == room.state
