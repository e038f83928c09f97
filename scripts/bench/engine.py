"""Measures the engine beside python-chess, in one run, and prints the table of the manual.

No clue is served from a cache: the only one holds 16, and at least 100 others come between two
uses.
"""

from __future__ import annotations

import compileall
import gc
import itertools
import platform
import random
import subprocess
import sys
import tracemalloc
from collections.abc import Callable, Iterator

import chess
from timing import HEADING, Timer, compare, last_release, per_call, serve
from wordfreq import top_n_list

import huescues as hc

PLAYERS = ["Ana", "Ben", "Cy", "Di"]
GAMES = 20

Game = tuple[hc.State, list[hc.Action]]

rng, seeds = random.Random(1), itertools.count(GAMES)
words = (word for word in top_n_list("en", 100_000)[500:] if word.isalpha())


def next_action(state: hc.State) -> hc.Action:
    """Give two clues of unused real words, and guess within three squares of the target.

    Answer at random, and take an offer at one guess in ten.
    """
    player = state.awaiting[0]
    if state.phase == "answer":
        return rng.choice(hc.legal_actions(state, player))
    offers = hc.view(state, player).questions if state.variants else ()
    if offers and rng.random() < 0.1:
        return hc.Answer(player, offers[0].name)
    if state.phase is hc.Phase.CHOOSE:
        return hc.Choose(player, rng.choice(state.card))
    while True:
        if player == state.giver:
            text = " ".join(itertools.islice(words, bool(state.clues) + 1))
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


def memory_kept(run: Callable[[], object]) -> int:
    """Give the bytes that a result keeps alive."""
    tracemalloc.start()
    result = run()
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    del result
    return size


def scripts(*variants: str) -> list[Game]:
    """Prepare whole games."""
    return [script(hc.new_game(PLAYERS, seed=seed, variants=variants)) for seed in range(GAMES)]


def starting(variants: Callable[[int], list[str]]) -> Timer:
    """Time `new_game`, each time with a new seed, and with the variants for that seed."""

    def run() -> None:
        for seed in itertools.islice(seeds, 200):
            hc.new_game(PLAYERS, seed=seed, variants=variants(seed))

    return per_call(run, 200)


def shared_timers(games: list[Game]) -> dict[str, Timer]:
    """Give the timers that both releases run."""
    seats = [(state, player) for state in states_of(games[0]) for player in PLAYERS]
    return {
        "apply": applying(games),
        "new_game": starting(lambda seed: []),
        "view": per_call(lambda: [hc.view(*seat) for seat in seats], len(seats)),
        "import": importing("huescues"),
    }


def late_and_early(*variants: str) -> tuple[Timer, Timer]:
    """Time `apply` in round 1,000 and in round 5 of one game."""
    game = script(hc.new_game(PLAYERS, seed=0, variants=["race:points=1000000", *variants]), 1000)
    starts = [state for state in states_of(game) if state.phase is hc.Phase.CHOOSE]
    late, early = (applying([script(starts[n], 1) for _ in range(50)]) for n in (999, 4))
    return late, early


def main() -> None:
    """Run every measure."""
    print(f"Python {platform.python_version()}, python-chess {chess.__version__}\n\n{HEADING}")
    games = scripts()
    new, move = shared_timers(games), per_call(chess_moves, 1500)
    compare("`apply`, over whole games, to a chess move", new["apply"], move)
    compare("`new_game` to a chess move", new["new_game"], move)
    compare("`view` to a chess move", new["view"], move)
    compare("`import huescues` to `import chess`", new["import"], importing("chess"))
    with last_release(__file__) as old:
        compare("`apply` to that of release 0.3", new["apply"], old("apply"), runs=100)
        for name in ("new_game", "view", "import"):
            compare(f"`{name}` to that of release 0.3", new[name], old(name))
    busy = applying(scripts("challenge", "wager", "blind"))
    compare("`apply` with `challenge`, `wager` and `blind`, to plain", busy, new["apply"])
    unseen = starting(lambda seed: [f"race:points={seed}"])
    seen = starting(lambda seed: ["race:points=30"])
    compare("`new_game` with options that it has not seen, to seen", unseen, seen)
    compare("`apply` in round 1,000 to round 5", *late_and_early())
    compare("The same under `strict`", *late_and_early("strict"))
    kept = memory_kept(lambda: [list(states_of(game))[-1] for game in games])
    count = sum(len(actions) for _, actions in games)
    print(f"\nA game's last state, with all before it, takes {kept / GAMES / 1000:.0f} kB.")
    print(f"That is {kept / count / 1000:.2f} kB a move.")


if __name__ == "__main__":
    serve(shared_timers(scripts())) if sys.argv[1:] == ["--serve"] else main()
