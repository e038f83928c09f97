"""What the benchmarks share: timers, and a second process that runs release 0.3.

Each time is the least processor time of several runs, and the runs of the two sides of a ratio
alternate. Release 0.3 is taken from the repository's history.
"""

from __future__ import annotations

import compileall
import contextlib
import gc
import io
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

LAST_RELEASE = "3a6bde9"  # 0.3
HEADING = "| Measure | Ours | Baseline | Ratio |\n|---|---|---|---|"

Timer = Callable[[], float]


def per_call(run: Callable[[], object], calls: int) -> Timer:
    """Time a batch of calls, with the garbage collector on, as it is in real use."""

    def timer() -> float:
        gc.collect()
        start = time.process_time()
        run()
        return (time.process_time() - start) / calls

    return timer


def compare(label: str, ours: Timer, base: Timer, *, runs: int = 25) -> None:
    """Print a row with both times and their ratio."""
    a, b = map(min, zip(*[(ours(), base()) for _ in range(runs)], strict=True))
    scale, unit = (1e3, "ms") if b > 1e-3 else (1e6, "µs")
    times = " | ".join(
        f"{seconds * scale:,.{3 if b > 1e-3 > a else 1}f} {unit}" for seconds in (a, b)
    )
    print(f"| {label} | {times} | {a / b:.2f} |", flush=True)


def serve(timers: Mapping[str, Timer]) -> None:
    """Run each timer that is named on standard input, in the release that is on the path."""
    for name in sys.stdin:
        print(timers[name.strip()](), flush=True)


@contextlib.contextmanager
def last_release(script: str) -> Iterator[Callable[[str], Timer]]:
    """Run a script with `--serve` on the old source, and give its timers by name."""
    root = Path(__file__).parents[2]
    archive = subprocess.check_output(["git", "archive", LAST_RELEASE, "src"], cwd=root)
    with (
        tempfile.TemporaryDirectory() as folder,
        tarfile.open(fileobj=io.BytesIO(archive)) as files,
    ):
        files.extractall(folder, filter="data")
        compileall.compile_dir(folder, quiet=1)
        with subprocess.Popen(
            [sys.executable, script, "--serve"],
            env=os.environ | {"PYTHONPATH": str(Path(folder, "src"))},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:

            def run(name: str) -> float:
                print(name, file=process.stdin, flush=True)
                return float(process.stdout.readline())

            yield lambda name: lambda: run(name)
