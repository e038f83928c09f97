"""Makes a store's tables, and moves the rooms of release 0.3 into them, in one transaction."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa

from ...errors import HuesCuesError, SetupError, quote
from ..room import Room
from . import writing
from .database import Database
from .tables import ALL, LAYOUT, LAYOUTS, ROOMS

_OLD = sa.table(LAYOUTS.name, sa.column("key"), sa.column("changed_at"), sa.column("room"))
_A_DAY = 24 * 3600  # Another worker may be converting a large database.
_LOCK_NUMBER = int.from_bytes(b"huescues")
_ROOMS_AT_ONCE = 20


def prepare(db: Database, variants: tuple[type, ...]) -> None:
    """Bring a database to this release's layout."""
    if _is_ready(db):
        return
    with db.changing(patience=_A_DAY):
        if not db.is_sqlite:
            db.run(sa.select(sa.func.pg_advisory_xact_lock(_LOCK_NUMBER)))
        if _is_ready(db):
            return
        assert db.connection
        ALL.create_all(db.connection)
        if "room" in _columns(db):
            _convert(db, variants)
            LAYOUTS.drop(db.connection)
            LAYOUTS.create(db.connection)
        db.run(LAYOUTS.insert(), {"layout": LAYOUT})


def _columns(db: Database) -> set[str]:
    """Name the columns of the one table that every release has."""
    query = "SELECT attname FROM pg_attribute WHERE attrelid = to_regclass(:name)"
    if db.is_sqlite:
        query = "SELECT name FROM pragma_table_info(:name)"
    return {name for (name,) in db.run(sa.text(query), {"name": LAYOUTS.name})}


def _is_ready(db: Database) -> bool:
    layouts = db.run(LAYOUTS.select()) if "layout" in _columns(db) else ()
    if any(layout > LAYOUT for (layout,) in layouts):
        raise SetupError("This database was written by a later release; upgrade huescues.")
    return bool(layouts)


def _convert(db: Database, variants: tuple[type, ...]) -> None:
    if not db.is_sqlite:  # A write that is under way ends first, and no other begins.
        db.run(sa.text(f"LOCK TABLE {LAYOUTS.name}"))
    for key, changed_at, text in _old_rooms(db):
        try:
            room = Room.loads(text, variants=variants)
        except HuesCuesError:
            logger = logging.getLogger("huescues")
            logger.exception("The room %s is damaged, and is kept as it is.", quote(key))
            _copy(db, key)
        else:
            writing.insert(db, key, room, writing.new_mark(), changed_at)


def _old_rooms(db: Database) -> Iterator[Any]:
    # SQLite's driver fails on a whole query if one damaged text is not UTF-8.
    text = sa.cast(_OLD.c.room, sa.LargeBinary) if db.is_sqlite else _OLD.c.room
    query = sa.select(_OLD.c.key, _OLD.c.changed_at, text).order_by(_OLD.c.key)
    rows = db.run(query.limit(_ROOMS_AT_ONCE))
    while rows:
        yield from rows
        rows = db.run(query.where(_OLD.c.key > rows[-1].key).limit(_ROOMS_AT_ONCE))


def _copy(db: Database, key: str) -> None:
    mark = writing.new_mark()
    fixed = {"born": mark, "stamp": mark, "length": 0, "listed": writing.NOT_LISTED}
    old = sa.select(*_OLD.c, *map(sa.literal, fixed.values())).where(_OLD.c.key == key)
    db.run(ROOMS.insert().from_select(["key", "changed_at", "fields", *fixed], old))
