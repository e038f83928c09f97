"""Measures rooms and their store, and prints the tables of the manual.

It uses SQLite, or PostgreSQL if HUESCUES_TEST_POSTGRES holds its URL. It drops the table of rooms.
"""

from __future__ import annotations

import functools
import multiprocessing
import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import sqlalchemy as sa
from engine import chess_moves
from records import PLAYERS, states
from timing import HEADING, Timer, compare, per_call

import huescues as hc
from huescues._model.echoes import action_of
from huescues.hosting import Room, Store

Move = tuple[Room, hc.Action]


def game(seed: int) -> list[Move]:
    """List each room of a four-player game's regular rounds, with the move that is made in it."""
    room = Room()
    for name in PLAYERS:
        room = room.join(name, name)
    room, moves, trail = room.start(seed=seed), [], list(states(seed, "pause"))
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


def screens(moves: list[Move]) -> Timer:
    """Time a seat's screen after each move, with the cursor from before it."""
    asked = [(room.play(a.player, a), room.screen("Ben").cursor) for room, a in moves]
    return per_call(
        lambda: [room.screen("Ben", since=cursor) for room, cursor in asked], len(asked)
    )


def stored_moves(url: str, moves: list[Move]) -> tuple[Timer, Timer]:
    """Time a last round through a store, and a bare SELECT and UPDATE of the same texts."""
    store, engine = fresh_store(url), sa.create_engine(url, isolation_level="AUTOCOMMIT")
    last = [(room, action) for room, action in moves if room.state.round == 8]
    texts = [room.play(action.player, action).dumps() for room, action in last]
    select = sa.text("SELECT room FROM huescues_rooms WHERE key = 'k'")
    update = sa.text("UPDATE huescues_rooms SET room = :room WHERE key = 'k'")

    def reset() -> None:
        store.clear(-1)
        store.create(last[0][0], "k")

    def ours() -> None:
        for _, action in last:
            store.update("k", functools.partial(Room.play, user=action.player, move=action))

    def bare() -> None:
        for text in texts:
            with engine.connect() as connection:
                connection.execute(select).one()
                connection.execute(update, {"room": text})

    return by_the_clock(ours, len(last), reset), by_the_clock(bare, len(last), reset)


def idle_tick(url: str, room: Room, count: int) -> Timer:
    """Time a tick that finds nothing due among so many rooms, half of them with a timer running."""
    store, engine = Store(url), sa.create_engine(url)
    insert = sa.text("INSERT INTO huescues_rooms VALUES (:key, 1, :wake_at, 0, :room)")
    rows = [
        {"key": str(n), "wake_at": 4e9 + n if n % 2 else None, "room": room.dumps()}
        for n in range(count)
    ]

    def reset() -> None:
        store.clear(-1)
        with engine.begin() as connection:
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
            store.update(key, functools.partial(Room.play, user=action.player, move=action))
    return sum(map(len, games)), start, time.time()


def moves_a_second(url: str, workers: int) -> float:
    """Have each worker play its own rooms."""
    with multiprocessing.get_context("spawn").Pool(workers) as pool:
        counts, starts, ends = zip(
            *pool.starmap(play_games, [(url, range(15))] * workers), strict=True
        )
    return sum(counts) / (max(ends) - min(starts))


def fresh_store(url: str) -> Store:
    """Start from no table."""
    with sa.create_engine(url).begin() as connection:
        connection.execute(sa.text("DROP TABLE IF EXISTS huescues_rooms"))
    return Store(url)


def main(url: str, name: str) -> None:
    """Print the figures for one database."""
    moves = game(0)
    print(f"\n{HEADING}")
    if name == "SQLite":
        compare(
            "`screen` with a cursor, to a chess move", screens(moves), per_call(chess_moves, 1500)
        )
    label = f"{name}: a move through `Store.update`, to a bare SELECT and UPDATE"
    compare(label, *stored_moves(url, moves), "4")
    many, few = (idle_tick(url, moves[0][0], count) for count in (10_000, 100))
    compare(f"{name}: `Store.tick` with 10,000 idle rooms, to 100", many, few, "2", runs=3)
    if name == "PostgreSQL":
        one, two = (max(moves_a_second(url, workers) for _ in range(2)) for workers in (1, 2))
        print(f"\nMoves a second on PostgreSQL: {one:.0f} with one worker, {two:.0f} with two.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        postgres = os.environ.get("HUESCUES_TEST_POSTGRES")
        main(
            postgres or f"sqlite:///{Path(folder, 'rooms.db')}",
            "PostgreSQL" if postgres else "SQLite",
        )
