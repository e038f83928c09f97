"""Listing rooms, and the results of their games."""

import time

import pytest
from databases import sql
from helpers import variant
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


def test_a_held_room_is_listed_with_no_deadline(store):
    store.create(started().hold(now=0))
    assert store.rooms()[0].deadline is None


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
    with pytest.raises(KeyError, match=result.id):
        store.game(result.id)


def test_a_result_is_listed_for_its_own_users_and_cleared_at_its_own_age(store, url):
    before = time.time()
    store.create(finished(started(2, 1, "length")), "old")
    sql(url, "UPDATE huescues_results SET ended_at = ended_at - 7200")
    store.create(finished(started(3, 0, "length")), "new")
    [new] = store.results(user="cy")
    assert (new.key, before <= new.ended_at <= time.time()) == ("new", True)
    store.clear(0, results=3600)
    assert store.results() == store.results(user="ana") == [new]
    assert sql(url, "SELECT DISTINCT id FROM huescues_result_users") == [(new.id,)]


def test_a_results_game_opens_with_the_stores_own_variants(worker):
    rule = variant("mine", start_round=lambda: [])
    store = worker(variants=[type(rule)])
    store.create(finished(started(3, 0, "length", rule)))
    assert store.game(store.results()[0].id).variants[1] == rule


def test_a_list_has_a_hundred_rooms_unless_it_is_told_otherwise(store):
    for _ in range(101):
        store.create(Room())
    assert [len(store.rooms(**given)) for given in ({}, {"limit": None}, {"limit": 0})] == [
        100,
        101,
        0,
    ]
