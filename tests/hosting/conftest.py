"""A store's tests run on SQLite, and on PostgreSQL too if HUESCUES_TEST_POSTGRES holds its URL."""

import pytest
from databases import POSTGRES, sql

from huescues.hosting import Store


@pytest.fixture(params=["sqlite", *["postgres"] * bool(POSTGRES)])
def url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'rooms.db'}"
    for (table,) in sql(POSTGRES, "SELECT tablename FROM pg_tables WHERE tablename ~ '^huescues_'"):
        sql(POSTGRES, f"DROP TABLE {table}")
    return POSTGRES


@pytest.fixture
def worker(url):
    """Open a further store on the same database."""
    opened = []

    def worker(engine=url, **options):
        opened.append(Store(engine, **options))
        return opened[-1]

    yield worker
    for store in opened:
        store.close()


@pytest.fixture
def store(worker):
    return worker()
