"""Finds rooms by an index, without opening them."""

from __future__ import annotations

import json
from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa

from ..._json.parse import compact
from ..._model.actions import Phase
from ..summaries import ListedRoom
from ..timing import DRIFT
from .database import Database
from .tables import ROOMS, SEATS

BATCH = 500
_C = ROOMS.c
_NOW, _LIMIT = sa.bindparam("now", type_=sa.Double), sa.bindparam("most", type_=sa.Integer)
_DUE = sa.select(_C.key, _C.stamp).where(_C.wake_at <= _NOW).order_by(_C.wake_at).limit(_LIMIT)
_AHEAD = sa.select(_C.key, _C.stamp).where(_C.set_at > _NOW).order_by(_C.set_at).limit(_LIMIT)


def latest(db: Database, user: str | None, limit: int) -> list[ListedRoom]:
    """List the rooms, or those in which a user has a seat."""
    query = sa.select(_C.key, _C.changed_at, _C.listed, sa.null() if user is None else SEATS.c.name)
    if user is not None:
        query = query.join(SEATS, SEATS.c.key == _C.key).where(SEATS.c.user_id == compact(user))
    return [_listed(*row) for row in db.run(query.order_by(_C.changed_at.desc()).limit(limit))]


def _listed(key: str, changed_at: float, listed: str, seat: str | None) -> ListedRoom:
    data = json.loads(listed)
    return ListedRoom(
        key=key,
        phase=data["phase"] and Phase(data["phase"]),
        names=tuple(data["names"]),
        deadline=data["deadline"],
        changed_at=changed_at,
        your_turn=seat is not None and json.loads(seat) in data["awaited"],
    )


def due(db: Database, now: float, limit: int) -> dict[str, str]:
    """Give the stamps of the rooms that are due, and then of those whose clocks are set ahead."""
    rows = [*db.run(_DUE, {"now": now, "most": limit})]
    return dict([*rows, *db.run(_AHEAD, {"now": now + DRIFT, "most": limit - len(rows)})])


def never_wake(db: Database, key: str, stamp: str) -> None:
    """Take a room out of those that can be due, unless it has changed."""
    db.run(ROOMS.update().where(_C.key == key, _C.stamp == stamp).values(wake_at=None, set_at=None))


def lock_idle(db: Database, moment: float) -> list[str]:
    """Lock and list some of the rooms that have neither changed nor been due since a time."""
    is_idle = _C.changed_at <= moment, sa.or_(_C.wake_at.is_(None), _C.wake_at <= moment)
    query = sa.select(_C.key).where(*is_idle).limit(BATCH).with_for_update(skip_locked=True)
    return [row.key for row in db.run(query)]


def stamps(db: Database, keys: Collection[str]) -> dict[str, Any]:
    """Give each room's `stamp`, and the mark with which it was `born`."""
    wanted = list(keys)
    batches: list[Sequence[str]] = [wanted[at : at + BATCH] for at in range(0, len(wanted), BATCH)]
    query = sa.select(_C.key, _C.born, _C.stamp)
    return {row.key: row for some in batches for row in db.run(query.where(_C.key.in_(some)))}
