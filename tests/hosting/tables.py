"""Short ways to reach a room. A person's user is their name in lower case. Time starts at 0."""

import pytest
from helpers import NAMES, assert_same_game

import huescues as hc
from huescues.hosting import Pace, Room

PACE = Pace(turn=30, pause=10, bot=1, offer=5)


def lobby(people=3, bots=0, *variants, pace=PACE):
    room = Room(variants=variants, pace=pace)
    for name in NAMES[:people]:
        room = room.join(name.lower(), name)
    for _ in range(bots):
        room = room.add_bot()
    return room


def started(people=3, bots=0, *variants, pace=PACE):
    return lobby(people, bots, *variants, pace=pace).start(seed=1, now=0)


def move(room, now=0):
    """Make the next person's move, with each guess as near the target as it can be."""
    state = room.state
    seat = next(seat for seat in room.seats if seat.name in state.awaiting and not seat.bot)
    if state.phase == "first_clue":
        return room.play(
            seat.user, "".join("bdkmtfgpvz"[int(d)] for d in str(state.turn)) + "ova", now=now
        )
    legal = hc.legal_actions(state, seat.name)
    if state.phase == "first_guess":
        legal = sorted(
            legal, key=lambda one: getattr(one, "square", state.card[1]).distance(state.target)
        )
    return room.play(seat.user, legal[0], now=now)


def until(room, phase, now=0):
    while room.state.phase != phase:
        room = move(room, now)
    return room


def ticked(room):
    return room.tick(now=room.wake_at)


def assert_same_room(one, other):
    assert one == other
    if one.state:
        assert_same_game(one.state, other.state)


def refused(call, *arguments, **options):
    with pytest.raises(hc.IllegalActionError) as caught:
        call(*arguments, **options)
    return caught.value.code


def told(room, user=None, since=None):
    return [line.text for line in room.screen(user, since=since).lines]


def finished(room):
    """Play a game to its end."""
    while room.state.awaiting:
        awaited = [seat for seat in room.seats if seat.name in room.state.awaiting]
        room = ticked(room) if all(seat.bot for seat in awaited) else move(room)
    return room
