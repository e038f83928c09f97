"""The SQL of a store. Each method is one statement, so no transaction stays open."""

from __future__ import annotations

import os
import time
from typing import Any, NamedTuple

import sqlalchemy as sa

from .room import Room

_ROOMS = sa.Table(
    "huescues_rooms",
    sa.MetaData(),
    sa.Column("key", sa.String(255), primary_key=True),
    sa.Column("version", sa.BigInteger, nullable=False),
    sa.Column("wake_at", sa.Double, index=True),
    sa.Column("changed_at", sa.Double, nullable=False),
    sa.Column("room", sa.Text().with_variant(sa.Text(2**24), "mysql", "mariadb"), nullable=False),
)
_C = _ROOMS.c
_HAS_KEY = _C.key == sa.bindparam("wanted")
_HAS_VERSION = _C.version == sa.bindparam("read_version")
_READ = sa.select(_C.key, _C.version, _C.changed_at, _C.room).where(_HAS_KEY)
# The time tells a room from another that was given its key, and has come to the same version.
_REPLACE = _ROOMS.update().where(_HAS_KEY, _HAS_VERSION, _C.changed_at == sa.bindparam("read_at"))
_DUE = sa.select(_C.key, _C.version).where(_C.wake_at <= sa.bindparam("now")).order_by(_C.wake_at)
_SECONDS_FOR_A_LOCK = 60


class Row(NamedTuple):
    """A room as it was read."""

    key: str
    version: int
    changed_at: float
    text: str


class Rows:
    """The table of rooms in one database."""

    Error = sa.exc.SQLAlchemyError

    def __init__(self, url: str) -> None:
        address = sa.make_url(url)
        options: dict[str, Any] = {"pool_pre_ping": True}
        if address.get_backend_name() == "sqlite":
            options = {"connect_args": {"timeout": _SECONDS_FOR_A_LOCK, "check_same_thread": False}}
            if address.database in (None, "", ":memory:"):  # It lives in its one connection.
                options |= {"poolclass": sa.QueuePool, "pool_size": 1, "max_overflow": 0}
            elif address.database and not address.query.get("uri"):
                _create_privately(address.database)
        self._engine = sa.create_engine(address, isolation_level="AUTOCOMMIT", **options)
        for create in (_ROOMS.create, *(index.create for index in _ROOMS.indexes)):
            try:
                create(self._engine, checkfirst=True)
            except sa.exc.DBAPIError:  # Another worker may have made it at the same moment.
                create(self._engine, checkfirst=True)

    def insert(self, key: str, room: Room) -> bool:
        """Add a room, unless its key is taken."""
        try:
            self._run(_ROOMS.insert(), key=key, **_columns(room))
        except sa.exc.IntegrityError:
            return False
        return True

    def read(self, key: str | None, as_given: object) -> Row:
        """Read a room's row, or raise `KeyError`."""
        with self._engine.connect() as connection:
            found = connection.execute(_READ, {"wanted": key}).first()
        if found is None:
            raise KeyError(as_given)
        return Row(*found)

    def replace(self, row: Row, room: Room) -> bool:
        """Write a room in the place of a row, unless that has changed since it was read."""
        read = {"wanted": row.key, "read_version": row.version, "read_at": row.changed_at}
        return self._run(_REPLACE, **read, **_columns(room)) == 1

    def due(self, now: float) -> list[tuple[str, int]]:
        """List the keys and versions of the rooms that are due, the most overdue first."""
        with self._engine.connect() as connection:
            return [(key, version) for key, version in connection.execute(_DUE, {"now": now})]

    def never_wake(self, key: str, version: int) -> None:
        """Take a room out of the index, unless it has changed."""
        statement = _ROOMS.update().where(_HAS_KEY, _HAS_VERSION)
        self._run(statement, wanted=key, read_version=version, wake_at=None)

    def delete(self, key: str | None) -> int:
        """Delete a room, and count it."""
        return self._run(_ROOMS.delete().where(_HAS_KEY), wanted=key)

    def delete_older(self, moment: float) -> int:
        """Delete the rooms that last changed at that time or before, and count them."""
        return self._run(_ROOMS.delete().where(_C.changed_at <= moment))

    def close(self) -> None:
        """Close the connections."""
        self._engine.dispose()

    def _run(self, statement: sa.Executable, /, **values: object) -> int:
        with self._engine.connect() as connection:
            return connection.execute(statement, values).rowcount


def _columns(room: Room) -> dict[str, object]:
    state = {"version": room.version, "wake_at": room.wake_at, "room": room.dumps()}
    return state | {"changed_at": time.time()}


def _create_privately(path: str) -> None:
    """Make a missing file. One that exists is not opened: closing it would drop SQLite's locks."""
    try:
        os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o600))
    except FileExistsError:
        return
