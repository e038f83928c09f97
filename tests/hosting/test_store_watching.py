"""Watching rooms."""

import asyncio
import threading

import pytest
import sqlalchemy as sa
from databases import logged, sql
from tables import lobby, move, started

import huescues as hc
from huescues.hosting import Room
from huescues.hosting.storing import finding


def run(coroutine):
    return asyncio.run(asyncio.wait_for(coroutine, 30))


def test_a_watcher_gets_the_room_and_then_the_latest_of_any_workers_changes(store, worker):
    key, other = store.create(started()), worker()

    async def watch():
        slow, quick = store.watch(key), store.watch(key)
        assert await anext(slow) == await anext(quick) == started()
        for _ in range(2):
            latest = other.update(key, move)
            assert await anext(quick) == latest
        await asyncio.sleep(0.01)
        assert await anext(slow) == latest
        other.delete(key)
        other.create(lobby(), key)
        assert [room async for room in slow] == [room async for room in quick] == []

    run(watch())


def test_a_watch_ends_with_its_store_and_needs_a_sound_room(store, url):
    key, bad = store.create(lobby()), store.create(lobby())
    sql(url, "UPDATE huescues_room_rows SET fields = '' WHERE key = :bad", {"bad": bad})

    async def watch():
        with pytest.raises(KeyError, match="gone"):
            await anext(store.watch("gone"))
        with pytest.raises(hc.RecordError):
            await anext(store.watch(bad))
        async for _ in store.watch(key):
            store.close()
        return [room async for room in store.watch(key)]

    assert run(watch()) == []


def test_any_number_of_rooms_are_watched_by_one_thread_which_ends_with_them(store, monkeypatch):
    monkeypatch.setattr(finding, "BATCH", 2)
    rooms = {store.create(lobby(count)): lobby(count) for count in range(5)}
    others = set(threading.enumerate())

    async def watch():
        watches = [store.watch(key) for key in rooms]
        assert [await anext(one) for one in watches] == list(rooms.values())
        for key, one in zip(rooms, watches, strict=True):
            assert store.update(key, Room.add_bot) == await anext(one)
        [thread] = set(threading.enumerate()) - others
        for one in watches:
            await one.aclose()
        return thread

    thread = run(watch())
    thread.join(30)
    assert (thread.name, thread.daemon, thread.is_alive()) == ("huescues", True, False)


def test_a_watch_outlasts_an_outage_which_is_logged_once_and_refuses_new_ones(store, url, caplog):
    key = store.create(lobby())

    async def watch():
        old = store.watch(key)
        await anext(old)
        for outages in 1, 2:
            sql(url, "ALTER TABLE huescues_room_rows RENAME TO huescues_away")
            for _ in range(2):
                with pytest.raises(sa.exc.DBAPIError):
                    await anext(store.watch(key))
            sql(url, "ALTER TABLE huescues_away RENAME TO huescues_room_rows")
            assert logged(caplog) == ["The rooms cannot be watched."] * outages
            for _ in range(2):
                assert store.update(key, Room.add_bot) == await anext(old)

    run(watch())


def test_a_store_closes_though_a_watchers_loop_is_gone(store):
    loop, watch = asyncio.new_event_loop(), store.watch(store.create(lobby()))
    assert loop.run_until_complete(anext(watch)) == lobby()
    loop.close()
    store.close()
