"""Measures views as JSON and saved games, and prints the tables of the manual."""

from __future__ import annotations

import gc
import io
import itertools
import json
import platform
import random
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator

import chess
import chess.pgn
from timing import HEADING, Timer, compare, last_release, serve

import huescues as hc

PLAYERS = ["Ana", "Ben", "Cy", "Di"]
GAMES = 10


def states(seed: int, *variants: str) -> Iterator[hc.State]:
    """Play a game with two clues a round and guesses near the target, alike in each release."""
    rng, state = random.Random(seed), hc.new_game(PLAYERS, seed=seed, variants=variants)
    words = ("".join(letters) + "ova" for letters in itertools.product("bdkmt", repeat=7))
    while True:
        yield state
        if not state.awaiting:
            return
        player = state.awaiting[0]
        legal = hc.legal_actions(state, player)
        if state.phase.endswith("clue"):
            action = hc.GiveClue(player, " ".join(itertools.islice(words, len(state.clues) + 1)))
        elif state.phase.endswith("guess"):
            row, column = state.target.row, state.target.column
            near = ((row + rng.randint(-3, 3), column + rng.randint(-3, 3)) for _ in range(1000))
            action = next(g for at in near if (g := hc.Guess(player, hc.Square(*at))) in legal)
        else:
            action = rng.choice(legal)
        state = hc.apply(state, action)


def timed(function: Callable[[object], object], inputs: list) -> Timer:
    """Time a function, and the garbage collection that it causes or puts off."""

    def timer() -> float:
        gc.collect()
        start = time.process_time()
        for one in inputs:
            _result = function(one)
            gc.collect(0)
        return (time.process_time() - start) / len(inputs)

    return timer


def shared_timers() -> dict[str, Timer]:
    """Give the timers that both releases run."""
    games = [list(states(seed)) for seed in range(GAMES)]
    views = [hc.view(s, s.awaiting[0]) for s in games[0] if s.phase.endswith("guess")]
    return {
        "full": timed(hc.to_json, views),
        "full text": timed(lambda view: json.dumps(hc.to_json(view)), views),
        "compact": timed(lambda view: hc.to_json(view, compact=True), views),
        "compact text": timed(lambda view: json.dumps(hc.to_json(view, compact=True)), views),
        "loads": timed(hc.loads, [hc.dumps(game[-1]) for game in games]),
        "chess": timed(
            lambda text: chess.pgn.read_game(io.StringIO(text)),
            [chess_game(len(game) - 1) for game in games],
        ),
    }


def chess_game(moves: int) -> str:
    """Write a random game of chess with so many moves of one side or the other."""
    rng, board = random.Random(moves), chess.Board()
    while len(board.move_stack) < moves:
        if board.is_game_over():
            board.reset()
        board.push(rng.choice(list(board.legal_moves)))
    return str(chess.pgn.Game.from_board(board))


def speed_table(old: Callable[[str], Timer], records: dict[int, str]) -> None:
    """Print the times, beside those of release 0.3 and of python-chess."""
    new = shared_timers()
    print(HEADING)
    compare("`to_json` of a guesser's view, to release 0.3", new["full"], old("full"))
    compare("A compact view, to a full one", new["compact"], new["full"])
    compare("The same, with `json.dumps`", new["compact text"], new["full text"])
    compare("`loads` of a whole game, to release 0.3", new["loads"], old("loads"))
    compare("`loads` to `chess.pgn.read_game` on as many moves", new["loads"], new["chess"])
    long, short = timed(hc.loads, [records[8000]]), timed(hc.loads, [records[800]] * 10)
    compare("`loads` of 8,000 rounds, to 800", long, short, runs=3)


def size_table() -> None:
    """Print the largest view that any seat gets."""
    print("| Four players | Largest full view | Largest compact view |\n|---|---|---|")
    for variants in ([], ["challenge", "wager", "blind"]):
        played = [state for seed in range(GAMES) for state in states(seed, *variants)]
        views = [hc.view(state, player) for state in played for player in PLAYERS]
        full, compact = (
            max(len(json.dumps(hc.to_json(view, compact=compact))) for view in views) / 1e3
            for compact in (False, True)
        )
        print(
            f"| {', '.join(variants) or 'The printed rules'} | {full:.1f} kB | {compact:.2f} kB |"
        )


def record_table(records: dict[int, str]) -> None:
    """Print the cost of saving and opening games of growing length."""
    print("| Rounds | Record | `dumps` | `loads` | Peak memory of `loads` |\n|---|---|---|---|---|")
    for rounds in (8, 80, 800):
        text = records[rounds]
        timers = timed(hc.dumps, [hc.loads(text)]), timed(hc.loads, [text])
        times = " | ".join(f"{min(timer() for _ in range(5)) * 1e3:.1f} ms" for timer in timers)
        tracemalloc.start()
        hc.loads(text)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"| {rounds} | {len(text) / 1e3:,.0f} kB | {times} | {peak / 1e6:.1f} MB |")


def long_records() -> dict[int, str]:
    """Save one game after each of several numbers of rounds."""
    game = states(0, "race:points=1000000")
    return {
        rounds: hc.dumps(next(state for state in game if state.round > rounds))
        for rounds in (8, 80, 800, 8000)
    }


def main() -> None:
    """Run every measure."""
    print(f"Python {platform.python_version()}, python-chess {chess.__version__}\n")
    records = long_records()
    with last_release(__file__) as old:
        speed_table(old, records)
    print()
    size_table()
    print()
    record_table(records)


if __name__ == "__main__":
    serve(shared_timers()) if sys.argv[1:] == ["--serve"] else main()
