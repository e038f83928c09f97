"""The results of finished games, which outlive their rooms."""

from __future__ import annotations

import json

import attrs
import sqlalchemy as sa

from ..._json import records
from ..._json.convert import to_json
from ..._json.parse import compact
from ..._json.reading import structure
from ..._model.state import State
from ..._model.values import VariantSpec
from ..room import Room
from ..summaries import PlayerResult, Result
from .database import Database
from .tables import RESULT_USERS, RESULTS

_C = RESULTS.c


def add(db: Database, id: str, key: str, room: Room, at: float) -> None:
    """Write the result of a finished room."""
    players = room.result or ()
    summary = {"variants": to_json(room.variants), "players": list(map(attrs.asdict, players))}
    record = compact(records.as_data(room._data.game))
    row = {"id": id, "key": key, "ended_at": at, "summary": compact(summary), "record": record}
    db.run(RESULTS.insert(), row)
    if users := [{"id": id, "user_id": compact(one.user)} for one in players if one.user]:
        db.run(RESULT_USERS.insert(), users)


def latest(db: Database, user: str | None, key: str | None, limit: int) -> list[Result]:
    """List results, of one user and of one room if those are given."""
    query = sa.select(_C.id, _C.key, _C.ended_at, _C.summary)
    if user is not None:
        query = query.join(RESULT_USERS, RESULT_USERS.c.id == _C.id)
        query = query.where(RESULT_USERS.c.user_id == compact(user))
    if key is not None:
        query = query.where(_C.key == key)
    return [_result(*row) for row in db.run(query.order_by(_C.ended_at.desc()).limit(limit))]


def _result(id: str, key: str, ended_at: float, summary: str) -> Result:
    data = json.loads(summary)
    variants = structure(data["variants"], tuple[VariantSpec, ...])
    players = tuple(PlayerResult(**player) for player in data["players"])
    return Result(id=id, key=key, ended_at=ended_at, variants=variants, players=players)


def game(db: Database, id: str, variants: tuple[type, ...]) -> State | None:
    """Open the game of a result, if there is one."""
    rows = db.run(sa.select(_C.record).where(_C.id == id))
    return records.loads(rows[0].record, variants=variants) if rows else None


def delete_older(db: Database, moment: float) -> None:
    """Delete the results of that time or before."""
    old = sa.select(_C.id).where(_C.ended_at <= moment)
    db.run(RESULT_USERS.delete().where(RESULT_USERS.c.id.in_(old)))
    db.run(RESULTS.delete().where(_C.ended_at <= moment))
