"""Reaches a store's database from outside, as another program would."""

import lzma
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

POSTGRES = os.environ.get("HUESCUES_TEST_POSTGRES")
SAMPLE = Path(__file__).parents[1] / "project" / "release_0_3" / "store.sqlite.xz"
TABLE_OF_0_3 = sa.Table(
    "huescues_rooms",
    sa.MetaData(),
    sa.Column("key", sa.String(255), primary_key=True),
    sa.Column("version", sa.BigInteger, nullable=False),
    sa.Column("wake_at", sa.Double, index=True),
    sa.Column("changed_at", sa.Double, nullable=False),
    sa.Column("room", sa.Text, nullable=False),
)


def sql(url, statement, values=None):
    with sa.create_engine(url, poolclass=sa.NullPool).begin() as connection:
        statement = sa.text(statement) if isinstance(statement, str) else statement
        result = connection.execute(statement, values)
        return result.all() if result.returns_rows else None


def as_release_0_3_left_it(url, copies=1):
    """Fill a database with the sample store's rows, and give those."""
    with closing(sqlite3.connect(":memory:")) as sample:
        sample.deserialize(lzma.decompress(SAMPLE.read_bytes()))
        sample.row_factory = sqlite3.Row
        originals = [dict(row) for row in sample.execute("SELECT * FROM huescues_rooms")]
    rows = [row | {"key": row["key"] + "+" * n} for n in range(copies) for row in originals]
    TABLE_OF_0_3.create(sa.create_engine(url, poolclass=sa.NullPool))
    sql(url, TABLE_OF_0_3.insert(), rows)
    return rows


def logged(caplog):
    """List what was written to the library's own logger."""
    return [record.getMessage() for record in caplog.records if record.name == "huescues"]
