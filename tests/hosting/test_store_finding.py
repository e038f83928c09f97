"""Listing rooms, watching them, and the results of their games."""

import asyncio

import pytest
from databases import sql
from tables import finished, lobby, move, started

import huescues as hc
from huescues.hosting import ListedRoom, PlayerResult, Room


def test_rooms_are_listed_without_being_opened_the_latest_changed_first(store, url):
    for key, room in {
        "game": started(),
        "lobby": lobby(2),
        "other": Room().join("\0", "X"),
    }.items():
        store.create(room, key)
    store.update("game", move)
    sql(url, "UPDATE huescues_room_rows SET fields = ''")
    assert [room.key for room in store.rooms()] == ["game", "other", "lobby"]
    [game] = store.rooms("ana", limit=1)
    assert game == ListedRoom(
        key="game",
        phase=hc.Phase.FIRST_CLUE,
        names=("Ana", "Ben", "Cy"),
        deadline=30,
        changed_at=game.changed_at,
        your_turn=True,
    )
    listed = [(room.phase, room.your_turn) for room in store.rooms("ben")]
    assert listed == [("first_clue", False), (None, False)]
    assert [[room.key for room in store.rooms(user)] for user in ("\0", 7)] == [["other"], []]


def test_a_users_list_follows_their_seat(store):
    key = store.create(started())
    store.update(key, lambda room: room.set_seat("Ana", user=7, now=0))
    assert (store.rooms("ana"), store.rooms(7)[0].your_turn) == ([], True)
    store.update(key, lambda room: room.set_seat("Ana", bot=True, now=0))
    assert not store.rooms(7)[0].your_turn


def test_a_game_has_one_result_which_outlives_its_room(store, worker):
    key = store.create(started(2, 1, "length"), "table")
    assert (store.get(key).result, store.results()) == (None, [])
    ended = store.update(key, finished)
    worker().update(key, lambda room: room.set_seat("Ben", away=True))
    store.update(key, lambda room: finished(room.rematch().start(seed=2, now=0)))
    store.delete(key)
    store.clear(0)
    later, result = worker().results()
    assert (result.key, result.players) == ("table", ended.result)
    assert [(spec.name, spec.options) for spec in result.variants] == [("length", {"laps": 1})]
    assert result.players[2] == PlayerResult(
        name="Bot",
        user=None,
        points=ended.state.scores["Bot"],
        won="Bot" in ended.state.winners,
        left=False,
    )
    assert store.game(result.id) == ended.state != store.game(later.id)
    assert store.results(user="ben", key="table", limit=1) == [later]
    assert store.results(user="cy") == store.results(key="other") == []
    store.clear(0, results=3600)
    assert len(store.results(limit=None)) == 2
    store.clear(0, results=0)
    assert store.results() == store.results(user="ana") == []
    with pytest.raises(KeyError):
        store.game(result.id)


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
        for missing, error in ("gone", KeyError), (bad, hc.RecordError):
            with pytest.raises(error):
                await anext(store.watch(missing))
        async for _ in store.watch(key):
            store.close()
        return [room async for room in store.watch(key)]

    assert run(watch()) == []
