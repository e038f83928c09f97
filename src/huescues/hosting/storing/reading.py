"""Opens a room from its rows, and reads only those that a worker lacks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import attrs
import sqlalchemy as sa

from ..._json import records
from ..._json.parse import parse
from ..._model.state import State
from ...errors import RecordError
from .. import saving
from ..data import Stamp
from ..room import Room, _room
from .database import Database
from .keeping import Kept
from .tables import HEAD, MOVES, ROOMS

_KEY = sa.bindparam("wanted", type_=sa.String)
STAMP = sa.select(ROOMS.c.stamp).where(ROOMS.c.key == _KEY)
LOCK, LOCK_IF_FREE = STAMP.with_for_update(), STAMP.with_for_update(skip_locked=True)
# One statement sees one moment. The room's own row comes last.
_ROWS = sa.union_all(
    sa.select(MOVES.c.position, MOVES.c.stamp, MOVES.c.text, sa.false().label("is_room")).where(
        MOVES.c.key == _KEY, MOVES.c.position >= sa.bindparam("since")
    ),
    sa.select(ROOMS.c.length, ROOMS.c.stamp, ROOMS.c.fields, sa.true()).where(ROOMS.c.key == _KEY),
).order_by("is_room", "position")


def read(db: Database, key: str, kept: Kept | None, variants: tuple[type, ...]) -> Kept | None:
    """Give a room as it is now, or `None` if there is none. `kept` is an earlier copy."""
    last = kept.last_move if kept else None
    rows = db.run(_ROWS, {"wanted": key, "since": last[0] if last else HEAD})
    if not (rows and rows[-1].is_room):
        return None
    *moves, (length, stamp, text, _) = rows
    if last and not (moves and tuple(moves[0][:2]) == last):
        return read(db, key, None, variants)
    earlier = kept.room.state if kept and last else None
    data = parse(text)
    # A room that was damaged when its database was converted is as release 0.3 wrote it.
    if isinstance(data, dict) and "game" in data:
        room = saving.loads(text, variants)
    else:
        room = saving.opened(data, lambda: _game(earlier, moves, length, variants), variants)
    room = attrs.evolve(room, stamp=Stamp(stamp, room.version))
    return Kept(_room(room), stamp, tuple(moves[-1][:2]) if moves else None, len(text))


def _game(
    earlier: State | None, moves: Sequence[Any], length: int, variants: tuple[type, ...]
) -> State | None:
    """Play the moves after the first row, which is the record's head or the last that is known."""
    events, state = parse(f"[{','.join(move.text for move in moves[1:])}]"), None
    if earlier:
        state = records.continued(earlier, events)
    elif moves:
        head = parse(moves[0].text)
        state = records.opened(head | {"events": events} if type(head) is dict else head, variants)
    if (found := len(state.events) if state else 0) != length:
        raise RecordError(f"events: the database has {found}, but there should be {length}.")
    return state


def lacks_a_variant(room: Room) -> bool:
    """Whether this worker cannot play a room's game."""
    return room.state is not None and room.state._setup.missing is not None
