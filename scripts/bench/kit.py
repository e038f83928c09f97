"""Times the strategies of `huescues.testing` beside those of release 0.3.

A run is a seeded test of 100 examples. All of its time, Hypothesis's own work included, is divided
by the moves in the states that the test got.
"""

from __future__ import annotations

import gc
import sys
import time

import hypothesis
from hypothesis import strategies as st
from timing import HEADING, Timer, compare, last_release, serve

import huescues as hc
from huescues.testing import games, states

BUSY = ["challenge", "wager", "drop-in"]
STRATEGIES = {
    "`games()`": games(),
    "`states()`": states(),
    "`games` with three variants and disruptions": games(BUSY, disruptions=True),
    "`states` with the same": states(BUSY, disruptions=True),
}
# Each move is logged as one of these.
ECHOES = (
    hc.TargetChosen,
    hc.ClueGiven,
    hc.ClueSkipped,
    hc.Guessed,
    hc.Answered,
    hc.TimedOut,
    hc.PlayerLeft,
    hc.PlayerJoined,
)


def generating(strategy: st.SearchStrategy[hc.State]) -> Timer:
    """Time a strategy, for each move."""
    moves: list[int] = []

    @hypothesis.seed(1)
    @hypothesis.settings(
        max_examples=100,
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(strategy)
    def test(state: hc.State) -> None:
        moves.append(sum(type(event) in ECHOES for event in state.events))

    def timer() -> float:
        moves.clear()
        gc.collect()
        start = time.process_time()
        test()
        return (time.process_time() - start) / sum(moves)

    return timer


def main(timers: dict[str, Timer]) -> None:
    """Print a row for each strategy."""
    print(f"Hypothesis {hypothesis.__version__}\n\n{HEADING}")
    with last_release(__file__) as old:
        for name, timer in timers.items():
            compare(f"A move of {name}, to release 0.3", timer, old(name), runs=5)


if __name__ == "__main__":
    made = {name: generating(strategy) for name, strategy in STRATEGIES.items()}
    serve(made) if sys.argv[1:] == ["--serve"] else main(made)
