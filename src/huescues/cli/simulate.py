"""Have bots play many games, to see what house rules do."""

from __future__ import annotations

import argparse
import json
import signal
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import HuesCuesError

if TYPE_CHECKING:
    from concurrent.futures import Executor

_PLOT_FORMATS = (".png", ".svg", ".pdf")
# Windows cannot wait on more processes than this.
_MOST_JOBS_ON_WINDOWS = 61


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add = parser.add_argument
    add("--games", type=_count, default=1000, metavar="N", help="per set of rules (default: 1000)")
    add("--players", type=_count, default=4, metavar="N", help="bots at the table (default: 4)")
    add("--seed", default="1", help="fixes the cards and the bots' luck (default: 1)")
    add(
        "--variant",
        action="append",
        default=[],
        metavar="SPEC",
        help="a house rule to compare with the printed rules, like race:points=30; "
        "several are played together",
    )
    add(
        "--imprecision",
        type=float,
        default=1.0,
        metavar="X",
        help="0 for the bots' best play, 1 to miss as people do (default: 1)",
    )
    add(
        "--max-rounds",
        type=_count,
        default=200,
        metavar="N",
        help="stop longer games, and count them as capped (default: 200)",
    )
    add("--jobs", type=_count, default=1, metavar="N", help="processes to play in (default: 1)")
    add("--json", action="store_true", help="print JSON instead of a table")
    add("--plot", type=Path, metavar="FILE", help="also draw the results, as .png, .svg or .pdf")


def run(args: argparse.Namespace) -> int:
    """Play the games and print the report."""
    from concurrent.futures import BrokenExecutor

    from ..lab import simulate

    if args.plot is not None:
        _require_plottable(args.plot)
    with ExitStack() as stack:
        try:
            report = simulate(
                games=args.games,
                players=args.players,
                seed=args.seed,
                variants=args.variant,
                imprecision=args.imprecision,
                max_rounds=args.max_rounds,
                executor=_workers(args.jobs, stack),
                max_pending=4 * args.jobs,
                progress=_progress_bar(args.games, stack),
            )
        except BrokenExecutor as error:
            raise HuesCuesError("A worker process died; try fewer --jobs.") from error
    print(json.dumps(report.to_json(), indent=2) if args.json else report)
    if args.plot is not None:
        report.plot(args.plot)
    return 0


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {text!r}")
    return int(text)


def _require_plottable(path: Path) -> None:
    """Fail now, not after the games, and leave the file as it was."""
    if path.suffix.lower() not in _PLOT_FORMATS:
        raise HuesCuesError(f"--plot takes a file that ends in {', '.join(_PLOT_FORMATS)}.")
    try:
        import matplotlib  # noqa: F401
    except ImportError:
        raise HuesCuesError(
            '--plot needs matplotlib: pip install "path/to/huescues[lab]"'
        ) from None
    existed = path.exists() or path.is_symlink()
    path.open("ab").close()
    if not existed:
        path.unlink()


def _workers(jobs: int, stack: ExitStack) -> Executor | None:
    if jobs == 1:
        return None
    import multiprocessing
    import sys
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(
        min(jobs, _MOST_JOBS_ON_WINDOWS) if sys.platform == "win32" else jobs,
        # Forking is unsafe beside the progress bar's thread.
        multiprocessing.get_context("spawn"),
        # Ctrl-C reaches the workers too, and each would print a traceback.
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_IGN),
    )
    stack.callback(pool.shutdown, cancel_futures=True)
    return pool


def _progress_bar(games: int, stack: ExitStack) -> Callable[[int], object] | None:
    try:
        from tqdm import tqdm
    except ImportError:
        return None
    # With disable=None, it draws only on a terminal.
    return stack.enter_context(tqdm(total=games, unit="game", leave=False, disable=None)).update
