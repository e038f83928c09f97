"""Measure how many planted faults `huescues.testing` catches, and how long that takes.

    python scripts/measure/kit.py [--runs N] [NAME ...]

The faults are those of `planted_faults.py` and `planted_backends.py` in `tests/testing`. A variant
is checked once, since `check_variant` always plays the same games. A frontend or a backend is
tested in several runs, each with other random games, under Hypothesis's default settings without
its phase `explain`. Times are CPU seconds.

Other names: `built-in` times the check of the built-in variants, `leaks` counts the warnings for
`planted_leaks.py` and for those, `rare` counts the rare states that the strategies reach, and
`shrinking` shows how short a game they shrink a failure to.
"""

from __future__ import annotations

import argparse
import statistics
import sys
import time
import warnings
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from unittest import mock

from hypothesis import HealthCheck, Phase, given, seed, settings

import huescues as hc
from huescues.testing import GameMachine, check_variant, checking, games, states, trials

sys.path.insert(0, str(Path(__file__).parents[2] / "tests" / "testing"))

from planted_backends import PLANTED, Planted
from planted_leaks import LEAKS

# As GameMachine.TestCase has them, without a database that would remember the last run's failure.
SETTINGS = settings(
    settings.get_profile("default"),
    deadline=None,
    suppress_health_check=list(HealthCheck),
    database=None,
    phases=[Phase.generate, Phase.shrink],
)
BUSY = ["challenge", "wager", "redraw", "drop-in"]


def logs(kind: type):
    """Make a test for whether a state has logged such an event."""
    return lambda state: any(isinstance(event, kind) for event in state.events)


RARE = {
    "tie-break": lambda state: state.tied or any(round.tie_break for round in state.history),
    "two tie-breaks": lambda state: sum(round.tie_break for round in state.history) > 1,
    "full frame": lambda state: any(
        sum(marker.square.distance(round.target) <= 1 for marker in round.markers) == 9
        for round in state.history
    ),
    "offer taken": lambda state: any(
        getattr(event, "question", None) in ("challenge", "redraw") for event in state.events
    ),
    "struck clue": logs(hc.ClueStruck),
    "leaver": logs(hc.PlayerLeft),
    "joiner": logs(hc.PlayerJoined),
    "time-out": logs(hc.TimedOut),
}
STRATEGIES = {
    "games": games(),
    "states": states(),
    "busy games": games(BUSY, disruptions=True),
    "busy states": states(BUSY, disruptions=True),
}
FAILURES = [
    ("states", "tie-break"),
    ("busy states", "struck clue"),
    ("busy states", "joiner"),
    ("busy games", "leaver"),
]


def run(fault: Planted) -> tuple[float, float, int] | None:
    """Give the seconds to find a fault, those to shrink it, and the moves shown, if it is found."""
    first_seen: list[float] = []
    shrink = checking.shrink

    def timed_shrink(*arguments):
        first_seen.append(time.process_time())
        return shrink(*arguments)

    def timed_teardown(machine):
        if isinstance(sys.exception(), Exception):
            first_seen.append(time.process_time())

    with (
        mock.patch.object(checking, "shrink", timed_shrink),
        mock.patch.object(GameMachine, "teardown", timed_teardown),
    ):
        start = time.process_time()
        report = fault.report(SETTINGS)
        end = time.process_time()
    if not fault.is_named_in(report):
        return None
    found = first_seen[0] if first_seen else end
    # Hypothesis may print several games, for failures on several lines.
    script = report.rpartition("hc.new_game(")[2]
    moves = sum(map(script.count, ("hc.apply(", "table.submit(", "table.undo(", "# Refused")))
    return found - start, end - found, moves


def spread(values: list[float], digits: int) -> str:
    """Write the median and the largest of some values."""
    return f"{statistics.median(values):8.{digits}f} {max(values):6.{digits}f}"


def built_in(runs: int) -> None:
    """Time `check_variant` on each built-in variant. Any warning is an error."""
    seconds = []
    for info in hc.installed_variants():
        if info.package == "huescues":
            start = time.process_time()
            with warnings.catch_warnings(action="error"):
                check_variant(info.name)
            seconds.append(time.process_time() - start)
    print(f"{len(seconds)} built-in variants pass; median and most: {spread(seconds, 1)}")


def leaks(runs: int) -> None:
    """Check each planted leak, and a fifth as often each built-in, with other games in each run."""
    built_in = [info.name for info in hc.installed_variants() if info.package == "huescues"]
    for variant in (*LEAKS, *built_in):
        found, own_runs = Counter(), max(runs // 5, 1) if variant in built_in else runs
        for run in range(own_runs):
            with (
                mock.patch.object(checking, "nth_trial", partial(later_trial, 50 * run)),
                mock.patch.object(trials, "_MOVES_FOR_SHRINKING", 0),
                warnings.catch_warnings(record=True, action="always") as warned,
            ):
                check_variant(variant)
            found.update({str(one.message).partition(": ")[2].split(".")[0] for one in warned})
        print(f"{getattr(variant, 'name', variant):34}{own_runs} runs: {dict(found)}", flush=True)


def later_trial(skipped: int, number: int, rules):
    """Plan the game that `check_variant` would play after so many others."""
    return trials.nth_trial(skipped + number, rules)


def seeded_test(strategy: str, number: int, check: Callable[[hc.State], object]) -> None:
    """Run a test of 100 examples."""

    @seed(number)
    @SETTINGS
    @given(STRATEGIES[strategy])
    def test(state):
        check(state)

    test()


def rare(runs: int) -> None:
    """Print the share of each strategy's examples that have each rare feature."""
    for strategy in STRATEGIES:
        seen: Counter[str] = Counter()

        def count(state, seen=seen):
            seen.update(["all", *(name for name, has in RARE.items() if has(state))])

        for number in range(runs):
            seeded_test(strategy, number, count)
        shares = (f"{name} {seen[name] / seen['all']:.1%}" for name in RARE if seen[name])
        print(f"{strategy}: {', '.join(shares)}", flush=True)


def shrinking(runs: int) -> None:
    """Fail at a rare feature, and print the moves of the game that is shown, and the seconds."""
    for strategy, feature in FAILURES:
        moves, start = [], time.process_time()

        def fail(state, has=RARE[feature]):
            assert not has(state)

        for number in range(runs):
            try:
                seeded_test(strategy, number, fail)
            except AssertionError as error:
                moves.append("".join(error.__notes__).count("hc.apply("))
        seconds = (time.process_time() - start) / runs
        label = f"{strategy}, {feature}"
        print(f"{label:28}{len(moves):4} of {runs:<4}{spread(moves, 0)} moves, {seconds:.1f} s")


OTHERS = {"built-in": built_in, "leaks": leaks, "rare": rare, "shrinking": shrinking}


def main() -> None:
    """Print a row for each fault and each kind of fault, and then the other measures."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=20, help="of each random test (default: 20)")
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help="a fault, a kind of fault, or another name"
    )
    args = parser.parse_args()
    if unknown := set(args.names) - {*PLANTED, "variant", "frontend", "backend", *OTHERS}:
        parser.error(f"there is no fault {min(unknown)}; choose from {', '.join(PLANTED)}")

    def show(label: str, results: list[tuple[float, float, int] | None]) -> None:
        caught = [result for result in results if result]
        cells = map(spread, map(list, zip(*caught, strict=True)), (1, 1, 0))
        print(f"{label:28}{len(caught):4} of {len(results):<4}{''.join(cells)}", flush=True)

    print(f"{'median and most of:':28}{'caught':>8}{'finding':>19}{'shrinking':>15}{'moves':>15}")
    by_kind: dict[str, list[tuple[float, float, int] | None]] = {}
    for name, fault in PLANTED.items():
        if {name, fault.kind} & {*args.names} or not args.names:
            results = [run(fault) for _ in range(1 if fault.kind == "variant" else args.runs)]
            by_kind.setdefault(fault.kind, []).extend(results)
            show(name, results)
    for kind, results in by_kind.items():
        show(f"all {kind}s", results)

    for name, measure in OTHERS.items():
        if name in args.names or not args.names:
            measure(args.runs)


if __name__ == "__main__":
    main()
