"""Measure how many four-player games a second `huescues simulate` plays, and in how much memory.

    python scripts/measure/simulator.py [--games N] [--repeats N] [--jobs N ...]

Each figure is the best of several runs of the whole command, start-up included. Unix only.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import time


def run(games: int, jobs: int) -> tuple[float, float, float]:
    """Run the command, and give its wall seconds, its CPU seconds and its peak megabytes."""
    command = ["simulate", "--games", str(games), "--jobs", str(jobs), "--json"]
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "huescues", *command], stdout=subprocess.DEVNULL
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"huescues {' '.join(command)} failed.")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes


def main() -> None:
    """Print a row for each number of workers."""
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--jobs", type=int, nargs="+", default=[1, 2])
    args = parser.parse_args()
    print("jobs  games/s  games/CPU-s  largest process, MB")
    for jobs in args.jobs:
        runs = [run(args.games, jobs) for _ in range(args.repeats)]
        wall, cpu, megabytes = map(min, zip(*runs, strict=True))
        print(f"{jobs:4}  {args.games / wall:7.0f}  {args.games / cpu:11.0f}  {megabytes:.0f}")


if __name__ == "__main__":
    main()
