"""Measures how much the clues of `puzzle` are worth, against a hunter who goes by its hints alone.

Usage: puzzle.py [GAMES]
"""

from __future__ import annotations

import random
import statistics
import sys
from collections.abc import Iterator

import huescues as hc
from huescues.bots import LexiconBot, next_move

TRIES = 8


class Deaf:
    """Hears no clue. It tries the middle of the squares that fit its hints, or any one of them."""

    def __init__(self, seed: int, *, halves: bool) -> None:
        self._luck, self._halves = random.Random(seed), halves

    def choices(self, view: hc.View) -> Iterator[hc.Action]:
        """Let the variant's advice strike out the squares that do not fit."""
        fitting = list(hc.advise(view, view.legal_actions))
        row = statistics.fmean(guess.square.row for guess in fitting)
        column = statistics.fmean(guess.square.column for guess in fitting)
        self._luck.shuffle(fitting)
        if self._halves:
            fitting.sort(key=lambda g: abs(complex(g.square.row - row, g.square.column - column)))
        yield fitting[0]


def tries_taken(seed: int, hunter: object) -> int:
    """Count the tries of one game. A target that is never found counts one more than allowed."""
    state = hc.new_game(["Giver", "Hunter"], seed=seed, variants=[f"puzzle:tries={TRIES}"])
    bots = {"Giver": LexiconBot(), "Hunter": hunter}
    while state.awaiting:
        state = hc.apply(state, next_move(state, bots))
    return TRIES + 1 - state.scores["Hunter"]


def main(games: str = "500") -> None:
    """Print the table of the manual."""
    print("| The hunter | Tries | Found in 3 | Found in 6 |\n|---|---|---|---|")
    for label, make in {
        "Hears the clues, and knows colors as the giver does": LexiconBot,
        "Hears them, and misses as people do": lambda seed: LexiconBot(seed, imprecision=1),
        "Goes by the hints alone, and always tries the middle": lambda s: Deaf(s, halves=True),
        "Goes by the hints alone, and tries any square that fits": lambda s: Deaf(s, halves=False),
    }.items():
        counts = [tries_taken(seed, make(seed)) for seed in range(int(games))]
        within = (f"{statistics.fmean(count <= most for count in counts):.0%}" for most in (3, 6))
        print(f"| {label} | {statistics.fmean(counts):.2f} | {' | '.join(within)} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
