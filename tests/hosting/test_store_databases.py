"""The URLs and engines that a store takes, and a database of release 0.3."""

import logging
import os
import re
import sqlite3
import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
import sqlalchemy as sa
from databases import POSTGRES, TABLE_OF_0_3, as_release_0_3_left_it, logged, sql
from tables import assert_same_room, lobby, move, started

import huescues as hc
from huescues.hosting import Pace, Room, Store

on_postgres = pytest.mark.skipif(not POSTGRES, reason="needs PostgreSQL")


def seat_a_crowd(*stores):
    key = stores[0].create(Room(variants=["quizmaster"]))

    def sit(number):
        stores[number % len(stores)].update(key, lambda room: room.join(number, "Sam"))

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(sit, range(24)))
    return len(stores[0].get(key).seats)


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
@pytest.mark.parametrize(
    "name", ["a b.db", "a b.db?uri=false", "file:a b.db?uri=true", "link", "a b.db?timeout=1"]
)
def test_a_new_sqlite_file_is_its_owners_alone(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    os.symlink("a b.db", "link")
    Store(f"sqlite:///{name}").close()
    assert (tmp_path / "a b.db").stat().st_mode & 0o777 == 0o600
    assert sorted(os.listdir()) == ["a b.db", "link"]


@pytest.mark.parametrize(
    "name", ["file::memory:?uri=true", "file:x?mode=memory&uri=true", "file:x?vfs=memdb&uri=true"]
)
def test_threads_share_a_database_in_memory(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert seat_a_crowd(Store(f"sqlite:///{name}")) == 24
    assert os.listdir() == []


def test_a_file_that_a_url_says_must_exist_is_not_made(tmp_path):
    with pytest.raises(sa.exc.OperationalError, match="unable to open"):
        Store(f"sqlite:///file:{tmp_path}/rooms.db?mode=rw&uri=true")
    assert os.listdir(tmp_path) == []


def test_a_timeout_in_the_url_is_honored(tmp_path):
    one, other = (Store(f"sqlite:///{tmp_path}/rooms.db?timeout=0.05") for _ in range(2))
    key = one.create(lobby())
    with pytest.raises(sa.exc.OperationalError, match="locked"):
        one.update(key, lambda room: other.update(key, Room.add_bot))


def test_a_change_waits_for_the_file_though_an_engines_own_timeout_is_short(tmp_path):
    engine = sa.create_engine(f"sqlite:///{tmp_path}/rooms.db", connect_args={"timeout": 0})
    store, tries = Store(engine), []
    key = store.create(lobby())
    with closing(sqlite3.connect(tmp_path / "rooms.db")) as other:
        other.execute("BEGIN IMMEDIATE")

        @sa.event.listens_for(engine, "before_cursor_execute")
        def let_go_at_the_third_try(connection, cursor, statement, *_):
            tries.append(statement)
            if len(tries) == 3:
                other.rollback()

        assert len(store.update(key, Room.add_bot).seats) == 4
    assert tries.count("BEGIN IMMEDIATE") == 3


@pytest.mark.parametrize(("is_dropped", "failures"), [(True, 1), (True, 2), (False, 1)])
def test_a_read_is_tried_once_more_if_its_connection_was_dropped(url, worker, is_dropped, failures):
    store, tries = worker(engine := sa.create_engine(url)), []
    key = store.create(lobby())

    @sa.event.listens_for(engine, "before_cursor_execute", retval=True)
    def fail(connection, cursor, statement, values, *_):
        tries.append(statement)
        if len(tries) <= failures:
            statement = statement.replace("huescues", "lost")
        return statement, values

    sa.event.listen(
        engine, "handle_error", lambda error: setattr(error, "is_disconnect", is_dropped)
    )
    if is_dropped and failures == 1:
        assert store.get(key) == lobby()
    else:
        with pytest.raises(sa.exc.DBAPIError):
            store.get(key)
        assert len(tries) == failures


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("sqlite:///no/such/folder/rooms.db", r": its folder is missing\.$"),
        ("sqlite+aiosqlite:///rooms.db", "asyncio.to_thread"),
        ("postgresql+asyncpg://localhost/games", "asyncio.to_thread"),
        ("postgresql+psycopg_async://localhost/games", "asyncio.to_thread"),
        ("mysql+pymysql://localhost/games", "sqlite or postgresql, and not 'mysql'"),
        ("sqlite+other:///rooms.db", r"knows no driver 'sqlite\+other'"),
        ("sqlite://host/rooms.db", "is not one of SQLite's: Invalid"),
        ("rooms.db", "takes a URL"),
        (SimpleNamespace(sync_engine=None), "asyncio.to_thread"),
        (None, "takes a URL"),
        (sa.create_engine("sqlite://"), "in a file"),
    ],
)
def test_a_database_that_cannot_serve_is_refused_with_the_cause(given, cause):
    with pytest.raises(hc.SetupError, match=cause):
        Store(given)


@pytest.mark.parametrize("level", [None, "AUTOCOMMIT", "SERIALIZABLE", "a recipe for begin"])
def test_an_applications_engine_loses_no_change_and_stays_its_own(url, worker, level):
    engines = [
        sa.create_engine(url, **{"isolation_level": level} if level and level.isupper() else {})
        for _ in range(2)
    ]
    for engine in engines if level and not level.isupper() and "sqlite" in url else ():
        sa.event.listen(engine, "connect", lambda db, _: setattr(db, "isolation_level", None))
        sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    stores, pool = [worker(engine) for engine in engines], engines[0].pool
    assert seat_a_crowd(*stores) == 24
    stores[0].close()
    assert engines[0].pool is pool
    with engines[0].connect() as connection:
        connection.execute(sa.text("DELETE FROM huescues_room_rows"))
    assert len(stores[1].rooms()) == (level != "AUTOCOMMIT")


@pytest.mark.parametrize("is_given", [False, True])
def test_an_error_holds_no_card_and_no_user(url, worker, is_given):
    store = worker(sa.create_engine(url) if is_given else url)
    key = store.create(Room())
    if "sqlite" in url:
        refusal = "BEGIN SELECT RAISE(ABORT, 'no'); END"
        sql(url, f"CREATE TRIGGER no BEFORE INSERT ON huescues_seats {refusal}")
    else:
        sql(url, "ALTER TABLE huescues_seats ADD CHECK (name = '')")
    user = "private-" + "id"
    with pytest.raises(sa.exc.IntegrityError) as caught:
        store.update(key, lambda room: room.join(user, "Ana"))
    assert user not in "".join([*traceback.format_exception(caught.value), repr(caught.value)])
    assert store.get(key) == Room()


def test_closing_a_store_closes_its_own_connections(url):
    store, closed = Store(url), []
    sa.event.listen(store._rooms.db._engine.pool, "close", lambda *_: closed.append(True))
    store.close()
    assert closed == [True]


def test_without_its_extra_a_store_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "huescues.hosting.storing", None)
    with pytest.raises(ImportError, match=r"^A Store needs SQLAlchemy; .*huescues\[sql\]\"\.$"):
        Store("sqlite://")


@on_postgres
def test_postgres_may_round_its_floats_and_drop_its_connections(url, worker):
    if url == POSTGRES:
        url += "?application_name=dropped&options=-c%20extra_float_digits%3D0"
    store = worker(url)
    key = store.create(started())
    for _ in range(2):
        assert store.update(key, move) == worker().get(key)
        drop = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        sql(POSTGRES, f"{drop} WHERE application_name = 'dropped'")


def test_a_database_of_a_later_release_is_refused(store, url):
    sql(url, "UPDATE huescues_rooms SET layout = 3")
    with pytest.raises(hc.SetupError, match=r"^This database .*; upgrade huescues\.$"):
        Store(url)


def assert_holds(store, rows):
    listed = {room.key: room.changed_at for room in store.rooms(limit=None)}
    assert listed == {row["key"]: row["changed_at"] for row in rows}
    rooms = {row["key"]: Room.loads(row["room"]) for row in rows}
    for key, room in rooms.items():
        assert_same_room(store.get(key), room)
    ended = sorted(result.key for result in store.results(limit=None))
    assert ended == sorted(key for key, room in rooms.items() if room.result)
    return rooms


def test_a_database_of_0_3_is_converted_whole_and_its_workers_fail(url, worker, caplog):
    rows = as_release_0_3_left_it(url)
    sql(url, "INSERT INTO huescues_rooms VALUES ('bad', 1, 1, 1, '{\"game\": ')")
    with caplog.at_level(logging.ERROR):
        store = worker()
    assert logged(caplog) == ["The room 'bad' is damaged, and is kept as it is."]
    assert sql(url, "SELECT fields FROM huescues_room_rows WHERE key = 'bad'") == [('{"game": ',)]
    with pytest.raises(hc.RecordError):
        store.get("bad")
    store.delete("bad")
    old = TABLE_OF_0_3
    for statement in (
        sa.select(old.c.key, old.c.version).where(old.c.wake_at <= 1),
        old.insert().values(rows[0]),
        old.update().where(old.c.key == rows[0]["key"]).values(wake_at=None),
        old.delete().where(old.c.key == rows[0]["key"]),
        old.delete().where(old.c.changed_at <= 4e9),
    ):
        with pytest.raises(sa.exc.DBAPIError):
            sql(url, statement)
    rooms = assert_holds(worker(), rows)
    user = next(seat.user for seat in rooms["a lobby"].seats)
    assert {room.key for room in store.rooms(user)} == {
        key for key, room in rooms.items() if user in [seat.user for seat in room.seats]
    }


def test_a_room_that_could_not_be_converted_opens_once_its_text_is_mended(url, worker):
    first, *_ = as_release_0_3_left_it(url)
    sql(url, "UPDATE huescues_rooms SET room = '{'")
    store = worker()
    sql(url, "UPDATE huescues_room_rows SET fields = :room WHERE key = :key", first)
    assert_same_room(store.get(first["key"]), Room.loads(first["room"]))
    changed = store.update(first["key"], lambda room: room.configure(pace=Pace(turn=77)))
    assert_same_room(worker().get(first["key"]), changed)


def test_a_text_that_is_not_utf_8_keeps_no_other_room_from_being_converted(tmp_path):
    rows = as_release_0_3_left_it(url := f"sqlite:///{tmp_path / 'rooms.db'}")
    sql(url, "INSERT INTO huescues_rooms VALUES ('bad', 1, 1, 1, CAST(x'ff' AS TEXT))")
    store = Store(url)
    store.delete("bad")
    assert_holds(store, rows)
    store.close()


KILLED_AT_A_STATEMENT = """
import itertools, os, signal, sys, sqlalchemy as sa
from huescues.hosting import Store
engine, count = sa.create_engine(sys.argv[1]), itertools.count()
@sa.event.listens_for(engine, "after_cursor_execute")
def die(connection, cursor, statement, *_):
    if sys.argv[2] in statement and next(count) == int(sys.argv[3]):
        os.kill(os.getpid(), signal.SIGKILL)
Store(engine)
"""


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_a_kill_at_any_stage_of_converting_loses_nothing(url, worker):
    rows = as_release_0_3_left_it(url, copies=2)
    for statement, count in (
        ("CREATE", 2),
        ("INTO huescues_moves", 20),
        ("DROP", 0),
        ("(layout)", 0),
    ):
        program = [sys.executable, "-c", KILLED_AT_A_STATEMENT, url, statement, str(count)]
        assert subprocess.run(program).returncode == -9
        assert len(sql(url, "SELECT room FROM huescues_rooms")) == len(rows)
    with ThreadPoolExecutor(3) as pool:
        stores = list(pool.map(lambda _: worker(), range(3)))
    assert_holds(stores[0], rows)


def test_the_manuals_function_moves_the_rooms_of_another_database(url, worker, tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "storage.md").read_text("utf-8")
    names = {"Room": Room, "Store": Store}
    exec(re.search("import sqlalchemy as sa.*?(?=```)", manual, re.DOTALL)[0], names)
    rows = as_release_0_3_left_it(other := f"sqlite:///{tmp_path / 'other.db'}")
    names["move_rooms"](other, url)
    store = worker()
    assert [store.get(row["key"]) for row in rows] == [Room.loads(row["room"]) for row in rows]
