"""The tables of a store."""

from __future__ import annotations

import sqlalchemy as sa

LAYOUT = 2
ALL = sa.MetaData()


def _key(**options: bool) -> sa.Column[str]:
    return sa.Column("key", sa.String(255), nullable=False, **options)  # type: ignore[arg-type]


# It has the name of release 0.3's table and none of its columns, so that its workers all fail.
LAYOUTS = sa.Table("huescues_rooms", ALL, sa.Column("layout", sa.Integer, nullable=False))

ROOMS = sa.Table(
    "huescues_room_rows",
    ALL,
    _key(primary_key=True),
    sa.Column("born", sa.String(32), nullable=False),  # Tells it from a later room of its key.
    sa.Column("stamp", sa.String(32), nullable=False),
    sa.Column("length", sa.Integer, nullable=False),  # Of its game's log.
    sa.Column("wake_at", sa.Double, index=True),
    sa.Column("set_at", sa.Double, index=True),
    sa.Column("changed_at", sa.Double, nullable=False, index=True),
    sa.Column("listed", sa.Text, nullable=False),  # What a list tells of it, as JSON.
    sa.Column("fields", sa.Text, nullable=False),  # Or the whole text of a damaged room of 0.3.
)

HEAD = -1
"""The position of a record's own fields. That of a move is the index of its first event."""

MOVES = sa.Table(
    "huescues_moves",
    ALL,
    _key(primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("stamp", sa.String(32), nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

SEATS = sa.Table(
    "huescues_seats",
    ALL,
    _key(primary_key=True),
    sa.Column("user_id", sa.Text, primary_key=True, index=True),
    sa.Column("name", sa.Text, nullable=False),
)

RESULTS = sa.Table(
    "huescues_results",
    ALL,
    sa.Column("id", sa.String(32), primary_key=True),
    _key(index=True),
    sa.Column("ended_at", sa.Double, nullable=False, index=True),
    sa.Column("summary", sa.Text, nullable=False),
    sa.Column("record", sa.Text, nullable=False),
)

RESULT_USERS = sa.Table(
    "huescues_result_users",
    ALL,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("user_id", sa.Text, primary_key=True, index=True),
)
