"""Measures the engine beside python-chess, in one run, and prints the tables of the manual.

Each time is the least of several runs, and the runs of the two sides of a ratio alternate. No clue
is served from a cache: the only one holds 16, and at least 100 others come between two uses.
"""

from __future__ import annotations

import compileall
import gc
import itertools
import platform
import random
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator

import chess
from wordfreq import top_n_list

import huescues as hc

PLAYERS = ["Ana", "Ben", "Cy", "Di"]
RUNS = 15
GAMES = 20

Game = tuple[hc.State, list[hc.Action]]
Timer = Callable[[], float]

rng = random.Random(1)
words = (word for word in top_n_list("en", 100_000)[500:] if word.isalpha())


def next_action(state: hc.State) -> hc.Action:
    """Give two clues of unused real words, and guess within three squares of the target."""
    player = state.awaiting[0]
    if state.phase is hc.Phase.CHOOSE:
        return hc.Choose(player, rng.choice(state.card))
    while True:
        if player == state.giver:
            text = " ".join(itertools.islice(words, len(state.clues) + 1))
            if not hc.check_clue(state, text):
                return hc.GiveClue(player, text)
        else:
            assert state.target is not None
            row, column = state.target.row, state.target.column
            guess = hc.Guess(
                player, hc.Square(row + rng.randint(-3, 3), column + rng.randint(-3, 3))
            )
            if guess in hc.legal_actions(state, player):
                return guess


def script(start: hc.State, rounds: int = 10**9) -> Game:
    """Prepare the actions of a game, or of some rounds of it."""
    state, actions = start, []
    while state.awaiting and state.round < start.round + rounds:
        actions.append(next_action(state))
        state = hc.apply(state, actions[-1])
    return start, actions


def states_of(game: Game) -> Iterator[hc.State]:
    """Play a prepared game."""
    return itertools.accumulate(game[1], hc.apply, initial=game[0])


def per_call(run: Callable[[], object], calls: int) -> Timer:
    """Time a batch of calls, with the garbage collector on, as it is in real use."""

    def timer() -> float:
        gc.collect()
        start = time.perf_counter()
        run()
        return (time.perf_counter() - start) / calls

    return timer


def applying(games: list[Game]) -> Timer:
    """Time `apply` over prepared games."""

    def run() -> None:
        for state, actions in games:
            for action in actions:
                state = hc.apply(state, action)

    return per_call(run, sum(len(actions) for _, actions in games))


def chess_moves() -> None:
    """Make a validated move that keeps the previous position."""
    board, move = chess.Board(), chess.Move.from_uci("e2e4")
    for _ in range(1500):
        after = board.copy(stack=False)
        if after.is_legal(move):
            after.push(move)


def importing(module: str) -> Timer:
    """Time an import in a new process, from bytecode, as an installed package has it."""
    compileall.compile_dir(sys.modules[module].__path__[0], quiet=1)
    code = f"import time; t = time.perf_counter(); import {module}; print(time.perf_counter() - t)"
    return lambda: float(subprocess.check_output([sys.executable, "-c", code]))


def compare(label: str, ours: Timer, base: Timer, target: str) -> None:
    """Print a row with both times and their ratio."""
    runs = [(ours(), base()) for _ in range(RUNS)]
    a, b = map(min, zip(*runs, strict=True))
    scale, unit = (1e3, "ms") if b > 1e-3 else (1e6, "µs")
    print(f"| {label} | {a * scale:.1f} {unit} | {b * scale:.1f} {unit} | {a / b:.2f} | {target} |")


def memory(run: Callable[[], object]) -> tuple[int, int]:
    """Give the bytes that a result keeps alive, and the peak on the way."""
    tracemalloc.start()
    result = run()
    gc.collect()
    sizes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del result
    return sizes


def engine_table(endless: list[hc.State]) -> None:
    """Print the engine's figures."""
    games = [script(hc.new_game(PLAYERS, seed=seed)) for seed in range(GAMES)]
    seats = [(state, player) for state in states_of(games[0]) for player in PLAYERS]
    seeds, move = itertools.count(GAMES), per_call(chess_moves, 1500)
    early, late = (applying([script(endless[n], 1) for _ in range(50)]) for n in (4, 999))

    def new_games() -> None:
        for seed in itertools.islice(seeds, 200):
            hc.new_game(PLAYERS, seed=seed)

    def views() -> None:
        for state, player in seats:
            hc.view(state, player)

    print("| Measure | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    compare("`apply`, over whole games, to a chess move", applying(games), move, "1.0")
    compare("`new_game` to a chess move", per_call(new_games, 200), move, "10")
    compare("`view` to a chess move", per_call(views, len(seats)), move, "1.0")
    compare("`apply` in round 1,000 to round 5", late, early, "1.5")
    compare("`import huescues` to `import chess`", importing("huescues"), importing("chess"), "1.0")
    kept, _ = memory(lambda: [list(states_of(game)) for game in games])
    count = sum(len(actions) for _, actions in games)
    print(f"| Memory for each state kept | {kept / count / 1000:.2f} kB | | | 1.5 kB |")


def record_table(endless: list[hc.State]) -> None:
    """Print the cost of saving and opening games of growing length."""
    print("| Rounds | Record | `dumps` | `loads` | Peak memory of `loads` |\n|---|---|---|---|---|")
    for rounds in (8, 80, 800):
        state = endless[rounds]
        text = hc.dumps(state)
        times = [
            min(per_call(run, 1)() for _ in range(5)) * 1e3
            for run in (lambda s=state: hc.dumps(s), lambda t=text: hc.loads(t))
        ]
        _, peak = memory(lambda t=text: hc.loads(t))
        sizes = f"{len(text) / 1e3:,.0f} kB", f"{peak / 1e6:.1f} MB"
        print(f"| {rounds} | {sizes[0]} | {times[0]:.1f} ms | {times[1]:.1f} ms | {sizes[1]} |")


def main() -> None:
    """Run every measure."""
    print(f"Python {platform.python_version()}, python-chess {chess.__version__}\n")
    long_game = script(hc.new_game(PLAYERS, seed=0, variants=["race:points=1000000"]), 1000)
    endless = [state for state in states_of(long_game) if state.phase is hc.Phase.CHOOSE]
    engine_table(endless)
    print()
    record_table(endless)


if __name__ == "__main__":
    main()
