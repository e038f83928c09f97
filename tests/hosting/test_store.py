"""The store, on SQLite, and on PostgreSQL too if HUESCUES_TEST_POSTGRES holds its URL."""

import collections
import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import sqlalchemy as sa
from tables import lobby, started

import huescues as hc
from huescues.hosting import Pace, Room, Store

POSTGRES = os.environ.get("HUESCUES_TEST_POSTGRES")


def sql(url, statement):
    engine = sa.create_engine(url, poolclass=sa.NullPool)
    with engine.begin() as connection:
        result = connection.execute(sa.text(statement))
        return result.all() if result.returns_rows else None


@pytest.fixture(params=["sqlite", *["postgres"] * bool(POSTGRES)])
def url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'rooms.db'}"
    sql(POSTGRES, "DROP TABLE IF EXISTS huescues_rooms")
    return POSTGRES


@pytest.fixture
def store(url):
    store = Store(url)
    yield store
    store.close()


def test_a_room_is_kept_under_a_given_key_or_an_unguessable_one(store):
    keys = [store.create(lobby()), store.create(lobby()), store.create(started(), 42)]
    assert len(set(keys)) == 3
    assert len(keys[0]) >= 22
    assert store.get("42") == store.get(42) == started()
    with pytest.raises(ValueError, match="already"):
        store.create(lobby(), "42")
    store.delete(42)
    assert store.get(keys[0]) == lobby()


@pytest.mark.parametrize("key", ["gone", "", "\0", "\ud800", "x" * 9999, None])
def test_a_missing_key_is_a_key_error_whatever_it_holds(store, key):
    for call in (store.get, store.delete, lambda key: store.update(key, Room.rematch)):
        with pytest.raises(KeyError):
            call(key)


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_a_new_sqlite_file_is_its_owners_alone(tmp_path):
    Store(f"sqlite:///{tmp_path / 'new.db'}").close()
    assert (tmp_path / "new.db").stat().st_mode & 0o777 == 0o600


def test_an_update_that_lost_a_race_is_made_again(store):
    key, seen = store.create(Room()), []

    def join(room):
        seen.append(len(room.seats))
        if len(seen) == 1:
            store.update(key, Room.add_bot)
        return room.join(1, "Ana")

    assert store.update(key, join) == store.get(key)
    assert seen == [0, 1]
    assert [seat.name for seat in store.get(key).seats] == ["Bot", "Ana"]


def test_an_update_that_fails_or_goes_back_stores_nothing(store):
    key = store.create(started())
    with pytest.raises(hc.IllegalActionError):
        store.update(key, lambda room: room.play("ben", "A1"))
    with pytest.raises(ValueError, match="version"):
        store.update(key, lambda room: lobby())
    with pytest.raises(TypeError, match="Expected a Room"):
        store.update(key, lambda room: None)
    assert store.update(key, lambda room: room) == store.get(key) == started()


@pytest.mark.parametrize("shared", ["sqlite://", None])
def test_threads_lose_no_update(store, shared):
    store = Store(shared) if shared else store
    key = store.create(Room(variants=["quizmaster"]))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: store.update(key, lambda room: room.join(n, "Sam")), range(24)))
    assert len(store.get(key).seats) == 24


def test_a_tick_lists_the_rooms_that_were_due_and_a_damaged_one_stops_no_other(store, url, caplog):
    for key, room in {
        "bad": started(),
        "due": started(),
        "idle": lobby(),
        "held": started().hold(),
    }.items():
        store.create(room, key)
    sql(url, "UPDATE huescues_rooms SET room = '{', wake_at = 1 WHERE key = 'bad'")
    assert store.tick(now=30) == [("due", started(), started().tick(now=30))]
    assert store.tick(now=30) == []
    assert caplog.text.count("'bad' cannot be ticked") == 1
    with pytest.raises(hc.RecordError):
        store.get("bad")


def test_clear_deletes_the_rooms_that_have_not_changed(store, url):
    old, new = store.create(lobby()), store.create(lobby())
    sql(url, "UPDATE huescues_rooms SET changed_at = changed_at - 7200")
    store.update(new, Room.add_bot)
    store.update(old, lambda room: room)
    assert store.clear(3600) == 1
    assert sql(url, "SELECT key FROM huescues_rooms") == [(new,)]


@pytest.mark.slow
def test_racing_workers_lose_no_move_and_repeat_none_though_one_is_killed(url, tmp_path):
    """Each worker writes down a change once the store has acknowledged it."""
    keys, logs = [f"room-{n}" for n in range(3)], [tmp_path / f"{n}.log" for n in range(4)]
    program = [sys.executable, Path(__file__).with_name("worker.py"), url]
    # They start before the table exists, and so race to make it.
    workers = [subprocess.Popen([*program, log, *keys]) for log in logs]
    try:
        store = Store(url)
        first = lobby(
            2, 2, "length:laps=1", "tie-breaks", pace=Pace(turn=0.2, pause=0.05, bot=0)
        ).start()
        for key in keys:
            store.create(first, key)
        while workers[0].poll() is None and not (logs[0].exists() and logs[0].read_text()):
            time.sleep(0.001)
        workers[0].kill()
        assert [worker.wait() for worker in workers[1:]] == [0, 0, 0]
    finally:
        for worker in workers:
            worker.kill()
            worker.wait()
    changes = [json.loads(line) for log in logs for line in log.read_text().split("\n")[:-1]]
    rooms = {key: store.get(key) for key in keys}
    assert {room.state.phase for room in rooms.values()} == {"over"}
    assert {change["kind"] for change in changes} == {"move", "tick"}
    for change in changes:
        events = rooms[change["key"]].state.events[change["at"] :][: len(change["events"])]
        assert hc.to_json(events) == change["events"]
    by_version = collections.Counter((change["key"], change["version"]) for change in changes)
    assert max(by_version.values()) == 1
    moves = [(c["key"], c["turn"], c["user"]) for c in changes if c["kind"] == "move"]
    assert len(set(moves)) == len(moves)
    # The killed worker may have had one call's changes left to write down.
    unclaimed = sum(room.version - first.version for room in rooms.values()) - len(changes)
    assert 0 <= unclaimed <= len(keys)
