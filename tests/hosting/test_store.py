"""Storing, changing, ticking and clearing rooms."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

import attrs
import pytest
import sqlalchemy as sa
from databases import logged, sql
from tables import assert_same_room, finished, lobby, move, started

import huescues as hc
from huescues.hosting import Pace, Room, Store
from huescues.hosting.storing import finding, keeping


def test_a_room_is_kept_under_a_given_key_or_an_unguessable_one(store):
    keys = [store.create(lobby()), store.create(lobby()), store.create(started(), 42)]
    assert len(set(keys)) == 3
    assert len(keys[0]) >= 22
    assert store.get("42") == store.get(42) == started()
    with pytest.raises(ValueError, match="with the key '42' already"):
        store.create(lobby(), "42")
    store.delete(42)
    assert store.get(keys[0]) == lobby()


@pytest.mark.parametrize("key", ["gone", "", "\0", "\ud800", "x" * 9999, None])
def test_a_missing_key_is_a_key_error_whatever_it_holds(store, key):
    for call in (store.get, store.delete, lambda key: store.update(key, Room.rematch)):
        with pytest.raises(KeyError) as caught:
            call(key)
        assert caught.value.args == (key,)


def test_an_update_that_fails_or_goes_back_stores_nothing(store):
    key = store.create(started())
    with pytest.raises(hc.IllegalActionError):
        store.update(key, lambda room: room.play("ben", "A1"))
    with pytest.raises(ValueError, match="version"):
        store.update(key, lambda room: lobby())
    with pytest.raises(TypeError, match="Expected a Room, not NoneType"):
        store.update(key, lambda room: None)
    with pytest.raises(TypeError, match="Expected a Room, not str"):
        store.update(key, lambda room: "room")
    assert store.update(key, lambda room: room) == store.get(key) == started()


@pytest.mark.parametrize("shared", ["sqlite://", None])
def test_threads_lose_no_update(store, shared):
    store = Store(shared) if shared else store
    key = store.create(Room(variants=["quizmaster"]))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: store.update(key, lambda room: room.join(n, "Sam")), range(24)))
    assert len(store.get(key).seats) == 24


def test_workers_take_turns_and_call_each_function_once(worker):
    stores, calls = [worker(), worker()], []
    key = stores[0].create(Room(variants=["quizmaster"]))

    def sit(number):
        stores[number % 2].update(key, lambda room: calls.append(1) or room.join(number, "Sam"))

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(sit, range(24)))
    assert len(calls) == len(worker().get(key).seats) == 24


def test_a_function_may_read_the_store_but_not_change_it(store):
    key, other = store.create(lobby()), store.create(started())

    def change(room):
        assert (store.get(key), store.get(other), len(store.rooms())) == (room, started(), 2)
        for call in (
            lambda: store.update(other, Room.hold),
            lambda: store.create(room),
            lambda: store.delete(other),
            lambda: store.clear(0),
            store.tick,
        ):
            with pytest.raises(RuntimeError, match=r"^The function .* but not change it\.$"):
                call()
        return room.add_bot()

    assert len(store.update(key, change).seats) == 4


def test_a_read_does_not_wait_for_a_function_and_a_change_waits_only_so_long(store, worker):
    key, other = store.create(started()), worker()
    store._rooms.db.patience = other._rooms.db.patience = 0.05

    def meanwhile():
        assert store.get(key) == other.get(key) == worker().get(key) == started()
        if not store._rooms.db.is_sqlite:
            assert store.tick(now=30) == other.tick(now=30) == []
            with pytest.raises(sa.exc.OperationalError, match="lock timeout"):
                other.update(key, Room.hold)
        with pytest.raises(sa.exc.TimeoutError):
            store.update(key, Room.hold)

    with ThreadPoolExecutor(1) as pool:
        store.update(key, lambda room: pool.submit(meanwhile).result() or move(room))
    assert other.get(key) == move(started())


@pytest.mark.parametrize("source", ["given to create", "read", "read elsewhere", "text"])
def test_a_room_that_was_made_from_an_older_copy_is_refused(store, worker, source):
    key = store.create(first := Room())
    old = {
        "given to create": first,
        "read": store.get(key),
        "read elsewhere": worker().get(key),
        "text": Room.loads(first.dumps()),
    }[source]
    store.update(key, lambda room: room.join(1, "Ana"))
    with pytest.raises(ValueError, match="older copy"):
        store.update(key, lambda _: old.join(2, "Ben").add_bot())
    assert [seat.name for seat in store.get(key).seats] == ["Ana"]


def test_a_copy_that_nothing_has_overtaken_may_be_changed(store):
    key = store.create(room := lobby())
    store.create(room, "the same again")
    for change in Room.start, move, move:
        room = change(room)
        assert store.update(key, lambda _, room=room: room) == room
    assert store.update(key, lambda now: move(Room.loads(now.dumps()))).version == room.version + 1


def test_what_a_worker_keeps_is_never_served_once_it_is_out_of_date(store, worker):
    other, key = worker(), store.create(started())

    def again(room):
        return move(room.undo(now=0).play("ana", "3", now=0))

    for change in move, again, move, finished, Room.rematch, Room.start, move:
        after = store.update(key, change)
        for reader in store, other, worker():
            assert_same_room(reader.get(key), after)
        store, other = other, store
    twin = Room.loads(after.dumps().replace("Ben", "Bea"))
    store.delete(key)
    store.create(twin, key)
    assert other.get(key) == twin != after


def test_a_move_writes_and_another_worker_reads_only_what_is_new(url, worker):
    engine, sent = sa.create_engine(url), []
    store, other = worker(engine), worker()
    key = store.create(started(3, 0, "length:laps=9"))
    for _ in range(40):
        store.update(key, move)
    before = other.get(key)
    sa.event.listen(engine, "before_cursor_execute", lambda *call: sent.append(repr(call[3])))
    store.update(key, move)
    assert len("".join(sent)) < len(before.dumps()) / 4
    assert hc.undo(other.get(key).state) is before.state
    assert other.get(key) is other.get(key)


def test_a_worker_keeps_the_rooms_that_it_last_used_up_to_so_many_events(store, monkeypatch):
    first = {key: store.get(store.create(started(), key)) for key in "ab"}
    monkeypatch.setattr(keeping, "MOST_EVENTS", 2 * store._rooms.get("a").weight + 9)
    for change in Room.hold, Room.resume:
        store.update("a", change)
    assert store.get("b") is first["b"]
    third = store.get(store.create(started(), "c"))
    assert (store.get("b") is first["b"], store.get("c") is third) == (True, True)
    store.get("a")
    assert store.get("c") is third
    assert store.get("b") is not first["b"]


def test_a_worker_keeps_its_last_room_however_large(store, monkeypatch):
    monkeypatch.setattr(keeping, "MOST_EVENTS", 1)
    one, other = (store.get(store.create(started(), key)) for key in "ab")
    assert (store.get("b") is other, store.get("a") is one) == (True, False)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE huescues_room_rows SET fields = '{' WHERE key = 'bad'",
        "UPDATE huescues_moves SET text = '7' WHERE key = 'bad'",
        "DELETE FROM huescues_moves WHERE key = 'bad' AND position > 0",
        "DELETE FROM huescues_moves WHERE key = 'bad'",
    ],
)
def test_a_tick_lists_the_due_rooms_and_a_damaged_one_stops_no_other(store, url, caplog, damage):
    rooms = {"bad": move(started()), "due": started(), "idle": lobby(), "held": started().hold()}
    for key, room in rooms.items():
        store.create(room, key)
    sql(url, damage)
    assert store.tick(now=30) == [("due", started(), started().tick(now=30))]
    assert store.tick(now=30) == []
    assert caplog.text.count("'bad' cannot be ticked") == 1
    with pytest.raises(hc.RecordError):
        store.get("bad")


def test_a_tick_takes_the_most_overdue_rooms_first_up_to_its_limit(store):
    for at in 3, 1, 2:
        store.create(lobby().start(now=at), at)
    assert [key for key, _, _ in store.tick(now=33, limit=2)] == ["1", "2"]
    assert [key for key, _, _ in store.tick(now=33)] == ["3"]
    assert store.tick(now=999, limit=0) == []
    with pytest.raises(hc.SetupError, match=r"limit is .* not -1\."):
        store.tick(limit=-1)


def test_each_change_is_listed_once_though_a_write_fails(url, worker, caplog):
    engine, writes = sa.create_engine(url), []
    store = worker(engine)
    for key in "abc":
        store.create(started(), key)

    @sa.event.listens_for(engine, "before_cursor_execute", retval=True)
    def fail_twice(connection, cursor, statement, values, *_):
        if statement.startswith("INSERT INTO huescues_moves"):
            writes.append(statement)
            statement = statement.replace("moves", "lost") if len(writes) in (3, 4) else statement
        return statement, values

    first = store.tick(now=30)
    with pytest.raises(sa.exc.DBAPIError):
        store.tick(now=30)
    assert sorted(key for key, _, _ in first + store.tick(now=30)) == ["a", "b", "c"]
    assert (len(first), logged(caplog)) == (2, ["The other rooms cannot be ticked now."])


@attrs.frozen
class Own:
    name = "own"

    @hc.hookimpl
    def huescues_start_round(self):
        return []


def test_a_room_whose_variant_a_worker_lacks_is_left_for_the_others(store, worker):
    store.create(started(3, 0, Own()), "own")
    store.create(lobby().start(now=1), "plain")
    assert [key for _ in range(2) for key, _, _ in store.tick(now=31, limit=1)] == ["plain"]
    [(key, _, after)] = worker(variants=[Own]).tick(now=31)
    assert (key, after.screen().held) == ("own", False)


def test_a_tick_mends_the_clocks_that_a_wrong_time_has_set(store):
    key = store.create(started())
    store.tick(now=86400)
    assert store.get(key).wake_at == 86410
    assert [after.wake_at for _, _, after in store.tick(now=40)] == [50]


def test_a_frontend_hears_of_each_change_once_it_is_stored_and_its_room_is_free(
    store, worker, caplog
):
    heard, other, key = [], worker(), store.create(started())

    class Listener:
        @hc.hookimpl
        def huescues_room_changed(self, key, before, after):
            thread = threading.Thread(target=other.update, args=(key, lambda room: room))
            thread.start()
            thread.join()
            heard.append((before.version, after.version, other.get(key) == after))
            raise KeyError

    store.attach(listener := Listener())
    store.attach(listener)
    version = store.update(key, move).version
    store.update(key, lambda room: room)
    assert len(store.tick(now=30)) == 1
    store.detach(listener)
    store.update(key, Room.hold)
    assert heard == [(version - 1, version, True), (version, version + 1, True)]
    assert caplog.text.count("failed in huescues_room_changed") == 2
    with pytest.raises(hc.PluginError, match="needs huescues_room_changed"):
        store.attach(object())
    with pytest.raises(hc.PluginError, match="needs huescues_event"):
        hc.Table(started().state).attach(listener)


def test_clear_deletes_the_rooms_that_have_neither_changed_nor_a_turn_to_wait_for(store, url):
    a_week = lobby(pace=Pace(turn=7 * 86400)).start(now=time.time())
    for key, room in {"old": started(), "new": lobby(), "slow": a_week}.items():
        store.create(room, key)
    sql(url, "UPDATE huescues_room_rows SET changed_at = changed_at - 7200")
    store.update("new", Room.add_bot)
    store.update("old", lambda room: room)
    assert store.clear(3600) == 1
    assert [room.key for room in store.rooms("ana")] == ["new", "slow"]
    assert sql(url, "SELECT DISTINCT key FROM huescues_moves") == [("slow",)]


@pytest.mark.parametrize("seconds", [float("nan"), float("inf"), -3600, "1", True])
def test_clear_refuses_what_is_no_length_of_time(store, seconds):
    store.create(lobby())
    for call in lambda: store.clear(seconds), lambda: store.clear(0, results=seconds):
        with pytest.raises(hc.SetupError, match=f"seconds from 0, not {seconds!r}"):
            call()
    assert len(store.rooms()) == 1


def test_a_key_may_be_as_long_as_the_manual_says_and_no_longer(store):
    assert store.get(store.create(lobby(), "x" * 255)) == lobby()
    for key, shown in ("", "''"), ("a\nb", r"'a\nb'"), (True, "True"):
        with pytest.raises(hc.SetupError) as caught:
            store.create(lobby(), key)
        assert str(caught.value) == f"A key is 1 to 255 printable characters, not {shown}."
    for key in "x" * 256, 10**5000:
        with pytest.raises(hc.SetupError, match="A key is"):
            store.create(lobby(), key)


def test_another_room_of_the_same_version_is_no_change_that_can_be_stored(store):
    key = store.create(lobby().add_bot("One"))
    with pytest.raises(ValueError, match="went from 4 to 4"):
        store.update(key, lambda _: lobby().add_bot("Other"))
    same = store.get(key)
    assert store.update(key, lambda room: Room.loads(room.dumps())) is same


def test_a_copy_of_a_room_that_was_since_replaced_is_refused_whatever_its_version(store, worker):
    store.create(lobby().add_bot("Old"), "table")
    old = worker().get("table")
    store.delete("table")
    store.create(lobby().add_bot("New"), "table")
    with pytest.raises(ValueError, match=r"^A change must go on .* not from an older copy\.$"):
        store.update("table", lambda _: old.add_bot())


def test_a_room_that_was_just_stored_or_read_by_another_worker_may_be_changed(store, worker):
    key = store.create(lobby())
    for copy in lambda: store.update(key, Room.add_bot), lambda: worker().get(key):
        changed = copy().add_bot()
        assert store.update(key, lambda _, changed=changed: changed) == changed


def test_a_rematch_of_an_older_copy_is_refused(store):
    key = store.create(started())
    old = store.get(key)
    store.update(key, move)
    with pytest.raises(ValueError, match="older copy"):
        store.update(key, lambda _: old.rematch().add_bot())


def test_a_worker_does_not_read_again_what_it_has_just_written(store):
    key = store.create(started())
    for change in move, Room.hold, move:
        state = store.update(key, change).state
        assert store.get(key).state is state


def test_a_worker_keeps_no_variant_class_that_it_was_not_given(store, worker):
    key = store.create(lobby())
    store.update(key, lambda room: room.configure(variants=[Own()]))
    assert store.get(key).problem.plugin == "own"
    assert worker(variants=[Own]).get(key).problem is None


def test_a_game_with_rows_missing_is_refused_with_the_counts(store, url):
    store.create(room := move(started()), "short")
    sql(url, "DELETE FROM huescues_moves WHERE position > 0")
    counts = f"has {len(started().state.events)}, but there should be {len(room.state.events)}"
    with pytest.raises(hc.RecordError, match=counts):
        store.get("short")


def test_a_tick_leaves_alone_what_is_not_due_at_the_time_that_it_is_given(store):
    soon = time.time() + 50
    store.create(lobby().start(now=soon), "later")
    assert store.tick(now=soon + 29) == store.tick(now=soon - 59) == []
    assert [key for key, _, _ in store.tick(now=soon + 30)] == ["later"]


def test_a_damaged_room_is_due_no_more_and_a_later_one_still_is(store, url, caplog):
    for key, at in ("bad", 0), ("ahead", 86400), ("good", 10):
        store.create(lobby().start(now=at), key)
    sql(url, "UPDATE huescues_room_rows SET fields = '' WHERE key != 'good'")
    assert store.tick(now=30) == store.tick(now=30) == []
    assert [key for key, _, _ in store.tick(now=40)] == ["good"]
    assert logged(caplog) == [
        "The room 'bad' cannot be ticked.",
        "The room 'ahead' cannot be ticked.",
    ]


def test_detaching_one_frontend_leaves_the_others(store):
    class Listener(list):
        @hc.hookimpl
        def huescues_room_changed(self, after):
            self.append(len(after.seats))

    key, first, second = store.create(lobby()), Listener(), Listener([0])
    store.attach(first)
    store.attach(second)
    store.update(key, Room.add_bot)
    store.detach(first)
    store.update(key, Room.add_bot)
    assert (first, second) == ([4], [0, 4, 5])


def test_clear_goes_through_any_number_of_lobbies(store, monkeypatch):
    monkeypatch.setattr(finding, "BATCH", 2)
    for _ in range(5):
        store.create(lobby())
    assert store.clear(10**30) == 0
    assert (store.clear(0), store.rooms()) == (5, [])
