"""Measures rooms and their store, and prints the tables of the manual.

It uses SQLite, or PostgreSQL if HUESCUES_TEST_POSTGRES holds its URL. It drops the store's tables.
"""

from __future__ import annotations

import contextlib
import functools
import itertools
import multiprocessing
import os
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, wait
from pathlib import Path

import sqlalchemy as sa
from records import PLAYERS, states
from timing import HEADING, Timer, compare

import huescues as hc
from huescues._model.echoes import action_of
from huescues.hosting import Room, Store
from huescues.hosting.storing import tables

Move = tuple[Room, hc.Action]


def game(seed: int, *variants: str) -> list[Move]:
    """List each room of a four-player game's regular rounds, with the move that is made in it."""
    room = Room(variants=variants)
    for name in PLAYERS:
        room = room.join(name, name)
    room, moves, trail = room.start(seed=seed), [], list(states(seed, *variants, "pause"))
    for before, after in zip(trail, trail[1:], strict=False):  # noqa: RUF007
        action = action_of(after.events[len(before.events)])
        if not before.tied:
            moves.append((room, action))
            room = room.play(action.player, action)
    return moves


def by_the_clock(run: Callable[[], object], calls: int, reset: Callable[[], object]) -> Timer:
    """Time a batch by the clock, since the database's work counts too."""

    def timer() -> float:
        reset()
        start = time.perf_counter()
        run()
        return (time.perf_counter() - start) / calls

    return timer


def in_round(moves: list[Move], number: int) -> list[Move]:
    """Pick out the moves of one round, but for the one that ends the game."""
    return [(room, action) for room, action in moves[:-1] if room.state.round == number]


def play(store: Store, action: hc.Action, key: str = "k") -> None:
    """Make one move."""
    store.update(key, functools.partial(Room.play, user=action.player, move=action))


def start_from(room: Room, *stores: Store) -> None:
    """Store a room anew, and have each worker keep it."""
    with contextlib.suppress(KeyError):
        stores[0].delete("k")
    stores[0].create(room, "k")
    for store in stores:
        store.get("k")


def stored_moves(moves: list[Move], *stores: Store) -> Timer:
    """Time some moves, which the workers make in turn."""

    def run() -> None:
        for store, (_, action) in zip(itertools.cycle(stores), moves):
            play(store, action)

    return by_the_clock(run, len(moves), lambda: start_from(moves[0][0], *stores))


def bare(url: str, *, writes: bool) -> Timer:
    """Time a SELECT of a short text, and perhaps an UPDATE."""
    engine = sa.create_engine(url, isolation_level="AUTOCOMMIT")
    select = sa.text("SELECT text FROM huescues_bench WHERE id = 1")
    update = sa.text("UPDATE huescues_bench SET text = :text WHERE id = 1")
    with engine.connect() as connection:
        connection.exec_driver_sql("DROP TABLE IF EXISTS huescues_bench")
        connection.exec_driver_sql("CREATE TABLE huescues_bench (id int PRIMARY KEY, text text)")
        connection.exec_driver_sql("INSERT INTO huescues_bench VALUES (1, '')")

    def run() -> None:
        for number in range(12):
            with engine.connect() as connection:
                connection.execute(select).one()
                if writes:
                    connection.execute(update, {"text": f"{number:500}"})

    return by_the_clock(run, 12, lambda: None)


def crowd() -> tuple[Room, list[hc.Action]]:
    """Give a room in which 99 are to guess, and their guesses."""
    room = Room(variants=["quizmaster", "simultaneous"])
    for number in range(100):
        room = room.join(f"P{number}", f"P{number}")
    room = room.start(seed=1).play("P0", "1").play("P0", "plum")
    return room, list(map(hc.Guess, room.state.awaiting, hc.Board.standard()))


@functools.cache
def workers_store(url: str) -> Store:
    """Open a process's one store."""
    return Store(url)


def guess(url: str, actions: list[hc.Action]) -> None:
    """Make some guesses in a worker, or with none only have it read the room."""
    if not actions:
        workers_store(url).get("k")
    for action in actions:
        play(workers_store(url), action)


def compare_crowds(url: str) -> None:
    """Compare 99 guesses at once with the same one after another, in threads and in processes."""
    store, (room, guesses) = Store(url), crowd()
    one = functools.partial(play, store)
    reset = functools.partial(start_from, room, store)
    with ThreadPoolExecutor(40) as threads:
        at_once = by_the_clock(lambda: list(threads.map(one, guesses)), 1, reset)
        in_turn = by_the_clock(lambda: list(map(one, guesses)), 1, reset)
        compare(
            "99 guesses at once from 40 threads, to one after another", at_once, in_turn, runs=5
        )
    with contextlib.ExitStack() as stack:
        spawn = multiprocessing.get_context("spawn")
        workers = [stack.enter_context(ProcessPoolExecutor(1, spawn)) for _ in range(4)]

        def warm() -> None:
            reset()
            wait([worker.submit(guess, url, []) for worker in workers])

        def all_at_once() -> None:
            jobs = [worker.submit(guess, url, guesses[n::4]) for n, worker in enumerate(workers)]
            for job in jobs:
                job.result()

        def taking_turns() -> None:
            for worker, action in zip(itertools.cycle(workers), guesses):
                worker.submit(guess, url, [action]).result()

        timers = (by_the_clock(run, 1, warm) for run in (all_at_once, taking_turns))
        compare("The same from four workers, to those taking turns", *timers, runs=5)


def idle_tick(url: str, count: int) -> Timer:
    """Time a tick that finds nothing due among so many rooms, half of them with a timer running."""
    store, engine = Store(url), sa.create_engine(url)
    insert = sa.text(
        "INSERT INTO huescues_room_rows VALUES (:key, '', '', 0, :wake_at, :set_at, 0, '', '')"
    )
    rows = [
        {"key": str(n), "wake_at": 4e9 + n if n % 2 else None, "set_at": n if n % 2 else None}
        for n in range(count)
    ]

    def reset() -> None:
        with engine.begin() as connection:
            connection.execute(sa.text("DELETE FROM huescues_room_rows"))
            connection.execute(insert, rows)
            connection.execute(sa.text("ANALYZE"))

    return by_the_clock(lambda: [store.tick() for _ in range(300)], 300, reset)


def play_games(url: str, seeds: range) -> tuple[int, float, float]:
    """Play whole games through a store, and give the moves, the start and the end."""
    store, games = Store(url), [game(seed) for seed in seeds]
    start = time.time()
    for moves in games:
        key = store.create(moves[0][0])
        for _, action in moves:
            play(store, action, key)
    return sum(map(len, games)), start, time.time()


def moves_a_second(url: str, workers: int) -> float:
    """Have each worker play its own rooms."""
    with multiprocessing.get_context("spawn").Pool(workers) as pool:
        counts, starts, ends = zip(
            *pool.starmap(play_games, [(url, range(15))] * workers), strict=True
        )
    return sum(counts) / (max(ends) - min(starts))


def main(url: str, name: str) -> None:
    """Print the figures for one database."""
    with sa.create_engine(url).begin() as connection:
        tables.ALL.drop_all(connection)
    moves, long, store, other = game(0), game(0, "length:laps=21"), Store(url), Store(url)
    print(f"\n{name}\n{HEADING}")
    label = "A move in round 8, to a bare SELECT and UPDATE"
    compare(label, stored_moves(in_round(moves, 8), store), bare(url, writes=True))
    for label, stores in {
        "A move in round 80, to one in round 2": [store],
        "The same, with two workers taking turns": [store, other],
    }.items():
        late, early = (stored_moves(in_round(long, number), *stores) for number in (80, 2))
        compare(label, late, early, runs=10)
    gets = by_the_clock(lambda: [store.get("k") for _ in range(12)], 12, lambda: store.get("k"))
    compare("`get` of an unchanged room, to a bare SELECT", gets, bare(url, writes=False))
    compare_crowds(url)
    many, few = (idle_tick(url, count) for count in (10_000, 100))
    compare("`tick` with 10,000 idle rooms, to 100", many, few, runs=3)
    if name == "PostgreSQL":
        one, two = (max(moves_a_second(url, workers) for _ in range(2)) for workers in (1, 2))
        print(f"\nMoves a second: {one:.0f} with one worker, {two:.0f} with two.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        postgres = os.environ.get("HUESCUES_TEST_POSTGRES")
        main(
            postgres or f"sqlite:///{Path(folder, 'rooms.db')}",
            "PostgreSQL" if postgres else "SQLite",
        )
