"""Keeps a room's game small enough to be saved."""

from __future__ import annotations

from attrs import evolve

from .._json.convert import to_json
from .._json.parse import MAX_BYTES, compact
from .._model.state import State
from .._plugins.hookspecs import huescues_game_over
from .._words.message import Message
from ..errors import SetupError
from .data import RoomData

# A round takes about this much for each seat, if all guess twice.
_BYTES_FOR_A_SEAT = 250
# Left for the room's own fields, and for the events that are yet to be measured.
_SPARE_BYTES = 2**20
_MOST_UNMEASURED = 2000


def require_fit(state: State) -> None:
    """Refuse a new game whose rounds and seats clearly cannot be saved."""
    rounds = [] if state.rounds_left is None else [state.rounds_left + 1]
    counted = [spec for spec in state._setup.specs if spec.name in ("quizmaster", "puzzle")]
    rounds += [count for spec in counted if isinstance(count := spec.options.get("rounds"), int)]
    may_end_early = len(state._setup.rules.hooks.guards.get(huescues_game_over, ())) > len(counted)
    most = MAX_BYTES // (_BYTES_FOR_A_SEAT * len(state.players))
    if rounds and min(rounds) > most and not may_end_early:
        raise SetupError(
            Message(
                "A room of {seats} seats has space for about {most} rounds; choose a shorter game.",
                seats=len(state.players),
                most=most,
            )
        )


def measured(room: RoomData, now: float, *, round_ended: bool) -> RoomData:
    """Add up the latest events, and hold the room if twice as many again might not fit."""
    events, (count, size) = room.game.events, room.measured
    if not round_ended and len(events) - count < _MOST_UNMEASURED:
        return room
    added = len(compact(to_json(tuple(events[count:]))))
    room = evolve(room, measured=(len(events), size + added))
    # The first measure of a game that was begun elsewhere is of all its rounds.
    to_come = 2 * added // (1 if count else max(len(room.game.history), 1))
    if size + added + to_come < MAX_BYTES - _SPARE_BYTES or not room.game.awaiting:
        return room
    return room.with_hold("full", now)
