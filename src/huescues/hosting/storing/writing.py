"""Writes a room's rows: its own, its game's new moves, its seats, and at the end its result."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from ..._engine.recorded import moves
from ..._json import records
from ..._json.parse import compact, require_small
from ..._model.state import State
from .. import saving, timing
from ..data import RoomData
from ..room import Room
from . import results
from .database import Database
from .keeping import Kept
from .tables import HEAD, MOVES, ROOMS, SEATS

_WANTED = sa.bindparam("wanted", type_=sa.String)
_INSERT = {table: table.insert() for table in (ROOMS, MOVES, SEATS)}
_DELETE = {table: table.delete().where(table.c.key == _WANTED) for table in (MOVES, SEATS)}
_UPDATE = ROOMS.update().where(ROOMS.c.key == _WANTED)
NOT_LISTED = compact({"phase": None, "names": [], "deadline": None, "awaited": []})


def new_mark() -> str:
    """Make a stamp or an id that no other has, and that cannot be guessed."""
    return secrets.token_urlsafe(16)


def insert(db: Database, key: str, room: Room, stamp: str, at: float) -> None:
    """Write a new room."""
    data = room._data
    db.run(_INSERT[ROOMS], {"key": key, "born": new_mark(), **_columns(data, stamp, at)})
    _append(db, key, data.state, None, stamp)
    _seat(db, key, _seats(data))
    if room.result:
        results.add(db, new_mark(), key, room, at)


def replace(db: Database, key: str, before: Kept, room: Room, stamp: str, at: float) -> Kept | None:
    """Write a changed room. Give it to be kept, unless other workers could open it otherwise."""
    old, new = before.room._data, room._data
    has_grown = old.state is None or (before.last_move and _goes_on_from(new.state, old.state))
    columns = _columns(new, stamp, at)
    db.run(_UPDATE, {"wanted": key, **columns})
    if not has_grown:
        db.run(_DELETE[MOVES], {"wanted": key})
    last = _append(db, key, new.state, old.state if has_grown else None, stamp)
    if new.seats is not old.seats and (seats := _seats(new)) != _seats(old):
        db.run(_DELETE[SEATS], {"wanted": key})
        _seat(db, key, seats)
    if room.result and not (before.room.result and new.state == old.state):
        results.add(db, new_mark(), key, room, at)
    if not has_grown or new.variants is not old.variants:  # It may hold a class that they lack.
        return None
    return Kept(room, stamp, last or before.last_move, len(columns["fields"]))


def delete(db: Database, keys: Sequence[str]) -> None:
    """Delete some rooms, but not their results."""
    for table in (MOVES, SEATS, ROOMS):
        db.run(table.delete().where(table.c.key.in_(keys)))


def _goes_on_from(state: State | None, earlier: State) -> bool:
    length = len(earlier.events)
    while state is not None and len(state.events) > length:
        state = state._previous
    return state is earlier


def _columns(room: RoomData, stamp: str, at: float) -> dict[str, Any]:
    state, fields = room.state, compact(saving.own_fields(room))
    require_small(fields)
    awaiting = {*state.awaiting} if state else ()
    listed = {
        "phase": state and state.phase,
        "names": room.names,
        "deadline": None if room.hold else room.clocks.deadline,
        "awaited": [seat.name for seat in room.seats if seat.name in awaiting and not seat.bot],
    }
    return {
        "stamp": stamp,
        "length": len(state.events) if state else 0,
        "wake_at": timing.wake_at(room),
        "set_at": timing.set_at(room),
        "changed_at": at,
        "listed": compact(listed),
        "fields": fields,
    }


def _append(
    db: Database, key: str, state: State | None, stored: State | None, stamp: str
) -> tuple[int, str] | None:
    """Write what a game has beyond a stored state, and give the last row's position and stamp."""
    if state is None or state is stored:
        return None
    start = len(stored.events) if stored else 0
    texts = {} if stored else {HEAD: compact(records.head_of(state))}
    for place, move in moves(tuple(state.events[start:])):
        if move:  # Without their brackets, the rows can be joined into one list.
            texts[start + place] = compact(records.events_as_data(move))[1:-1]
    if not stored:  # A room holds before it grows too large, but may be given a game that is.
        require_small("".join(texts.values()))
    rows = [{"key": key, "position": at, "stamp": stamp, "text": texts[at]} for at in texts]
    db.run(_INSERT[MOVES], rows)
    return max(texts), stamp


def _seats(room: RoomData) -> dict[str, str]:
    return {seat.user: seat.name for seat in room.seats if seat.user is not None}


def _seat(db: Database, key: str, seats: dict[str, str]) -> None:
    # As JSON, a user or a name holds no character that a database refuses.
    rows = [{"key": key, "user_id": compact(u), "name": compact(name)} for u, name in seats.items()]
    if rows:
        db.run(_INSERT[SEATS], rows)
