"""Measure how many planted faults `huescues.testing` catches, and how long that takes.

    python scripts/measure_kit.py [--runs N] [NAME ...]

The faults are those of `tests/testing/planted_faults.py`. A variant is checked once, since
`check_variant` always plays the same games. A frontend is tested in several runs, each with other
random games, under Hypothesis's default settings. Times are CPU seconds.
"""

from __future__ import annotations

import argparse
import statistics
import sys
import time
from pathlib import Path
from unittest import mock

from hypothesis import HealthCheck, settings

import huescues as hc
from huescues.testing import check_variant, checking

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "testing"))

import planted_faults
from planted_faults import PLANTED, Planted

# As GameMachine.TestCase has them, without a database that would remember the last run's failure.
SETTINGS = settings(
    settings.get_profile("default"),
    deadline=None,
    suppress_health_check=list(HealthCheck),
    database=None,
)


def run(fault: Planted) -> tuple[float, float, int] | None:
    """Give the seconds to find a fault, those to shrink it, and the moves shown, if it is found."""
    first_seen: list[float] = []
    shrink, machine_for = checking.shrink, planted_faults.machine_for

    def timed_shrink(*arguments):
        first_seen.append(time.process_time())
        return shrink(*arguments)

    def timed_machine(*arguments):
        class Timed(machine_for(*arguments)):
            def teardown(self):
                if isinstance(sys.exception(), Exception):
                    first_seen.append(time.process_time())

        return Timed

    with (
        mock.patch.object(checking, "shrink", timed_shrink),
        mock.patch.object(planted_faults, "machine_for", timed_machine),
    ):
        start = time.process_time()
        report = fault.report(SETTINGS)
        end = time.process_time()
    if not fault.is_named_in(report):
        return None
    found = first_seen[0] if first_seen else end
    # Hypothesis may print several games, for failures on several lines.
    script = report.rpartition("hc.new_game(")[2]
    moves = sum(map(script.count, ("hc.apply(", "table.submit(", "table.undo(")))
    return found - start, end - found, moves


def spread(values: list[float], digits: int) -> str:
    """Write the median and the largest of some values."""
    return f"{statistics.median(values):8.{digits}f} {max(values):6.{digits}f}"


def main() -> None:
    """Print a row for each fault and each kind of fault, and then time the built-in variants."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=20, help="for each frontend (default: 20)")
    parser.add_argument("names", nargs="*", metavar="NAME", help="a fault, or built-in")
    args = parser.parse_args()
    if unknown := set(args.names) - {*PLANTED, "built-in"}:
        parser.error(f"there is no fault {min(unknown)}; choose from {', '.join(PLANTED)}")

    def show(label: str, results: list[tuple[float, float, int] | None]) -> None:
        caught = [result for result in results if result]
        cells = map(spread, map(list, zip(*caught, strict=True)), (1, 1, 0))
        print(f"{label:28}{len(caught):4} of {len(results):<4}{''.join(cells)}", flush=True)

    print(f"{'median and most of:':28}{'caught':>8}{'finding':>19}{'shrinking':>15}{'moves':>15}")
    by_kind: dict[str, list[tuple[float, float, int] | None]] = {}
    for name, fault in PLANTED.items():
        if name in args.names or not args.names:
            results = [run(fault) for _ in range(args.runs if fault.kind == "frontend" else 1)]
            by_kind.setdefault(fault.kind, []).extend(results)
            show(name, results)
    for kind, results in by_kind.items():
        show(f"all {kind}s", results)

    if "built-in" in args.names or not args.names:
        seconds = []
        for info in hc.installed_variants():
            if info.package == "huescues":
                start = time.process_time()
                check_variant(info.name)
                seconds.append(time.process_time() - start)
        print(f"{len(seconds)} built-in variants pass; median and most: {spread(seconds, 1)}")


if __name__ == "__main__":
    main()
