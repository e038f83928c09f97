"""Sets a room's clocks after a change, and says when they run out."""

from __future__ import annotations

from .._model.actions import Phase
from .._model.events import Offered
from .._model.state import State
from .._model.steps import Offer
from .clocks import Clocks, seconds_for
from .data import RoomData

DRIFT = 60
"""By so many seconds two workers' times may differ, before a tick takes the later for a mistake."""
_ROUNDING = 0.001


def wake_at(room: RoomData) -> float | None:
    """Say when a tick next has something to do."""
    times = () if room.hold else (room.clocks.deadline, room.clocks.bots)
    return min((at for at in times if at is not None), default=None)


def set_at(room: RoomData) -> float | None:
    """Give the earliest time at which no running clock has more left than its whole length."""
    clocks, pace = room.clocks, room.pace
    if wake_at(room) is None:
        return None
    length = clocks.length or seconds_for(room.game.phase, pace) or 0
    wait = pace.bot if clocks.offered is None else max(pace.bot, pace.offer)
    ends = (clocks.deadline, length), (clocks.bots, wait)
    return max(end - seconds for end, seconds in ends if end is not None)


def is_ahead(room: RoomData, now: float) -> bool:
    """Whether a clock was set by a time that has yet to come."""
    return (at := set_at(room)) is not None and at > now + _ROUNDING


def timed(room: RoomData) -> list[str]:
    """List those for whom the deadline runs: in a pause everyone, and otherwise no bot."""
    state = room.game
    untimed = () if state.phase is Phase.PAUSE else bots(room)
    return [name for name in state.awaiting if name not in untimed]


def bots(room: RoomData) -> list[str]:
    """List the seats that the room's own bots play."""
    return [seat.name for seat in room.seats if seat.bot and not seat.leaving]


def clocks_after(before: RoomData, room: RoomData, now: float) -> Clocks:
    """Keep each clock that goes on running, and start those that are needed.

    None is left with more than its whole length, though a wrong `now` may have set it.
    """
    state, pace = room.game, room.pace
    earlier = before.state if before.era == room.era else None
    old = room.clocks if earlier and earlier.turn == state.turn else Clocks()
    deadline = length = offered = bots_at = None
    if (seconds := seconds_for(state.phase, pace)) is not None and timed(room):
        length = seconds
        if old.deadline is not None:  # Format 1 has no length, but its pace never changed.
            length = old.length or seconds_for(state.phase, before.pace) or seconds
        deadline = _by(now + length, old.deadline)
    people = {seat.name for seat in room.seats if not (seat.bot or seat.away or seat.leaving)}
    if state._offers and any(_has_an_offer(state, name) for name in people):
        news = state.events[len(earlier.events) if earlier else 0 :]
        is_new = any(isinstance(e, Offered) and not people.isdisjoint(e.players) for e in news)
        offered = now if is_new else room.clocks.offered
        offered = None if offered is None else min(offered, now)
    if state.phase is not Phase.PAUSE and any(
        name in state.awaiting or _has_an_offer(state, name) for name in bots(room)
    ):
        bots_at = _by(now + pace.bot, old.bots if offered == old.offered else None)
        if offered is not None:
            bots_at = max(bots_at, offered + pace.offer)
    return Clocks(deadline=deadline, bots=bots_at, offered=offered, length=length)


def _by(latest: float, running: float | None) -> float:
    return latest if running is None else min(running, latest)


def _has_an_offer(state: State, name: str) -> bool:
    return any(isinstance(question, Offer) for question in state._questions(name))
