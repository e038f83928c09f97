"""Have bots play many games, to see what house rules do or how well an agent plays."""

from __future__ import annotations

import argparse
import json
import sys
from contextlib import ExitStack, redirect_stdout, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import huescues as hc
from huescues.bots import language_warning

from .._files import write_atomically
from ..errors import HuesCuesError
from .autosave import require_writable
from .console import Console, complain
from .importing import factories, seat_and_name, variant
from .progress import progress_bar
from .tables import count

_PLOT_FORMATS = (".png", ".svg", ".pdf")


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    add = parser.add_argument
    add("--games", type=count, default=1000, metavar="N", help="per set of rules (default: 1000)")
    add("--players", type=count, default=4, metavar="N", help="bots at the table (default: 4)")
    add("--seed", default="1", help="fixes the cards and the bots' luck (default: 1)")
    add(
        "--variant",
        action="append",
        default=[],
        metavar="SPEC",
        help="a house rule to compare with the printed rules, like race:points=30, "
        "or module:Class for one that is not installed; several are played together",
    )
    add("--board", type=Path, metavar="FILE", help="play on your own colors, from CSV or JSON")
    add(
        "--bot",
        type=seat_and_name,
        action="append",
        default=[],
        metavar="SEAT=MODULE:FACTORY",
        help="seat your own agent, like 1=my_agent:Agent, and compare it with the built-in bot; "
        "may be repeated",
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
        type=count,
        default=200,
        metavar="N",
        help="stop longer games, and count them as capped (default: 200)",
    )
    add("--jobs", type=count, default=1, metavar="N", help="processes to play in (default: 1)")
    add("--json", action="store_true", help="print JSON instead of a table")
    add("--plot", type=Path, metavar="FILE", help="also draw the results, as .png, .svg or .pdf")


def run(args: argparse.Namespace) -> int:
    """Play the games and print the report."""
    from concurrent.futures import BrokenExecutor

    from ..lab import simulate
    from .workers import Workers

    if args.plot is not None:
        _require_plottable(args.plot)
    # What an agent prints is no part of the report.
    with redirect_stdout(sys.stderr), ExitStack() as stack:
        variants = list(map(variant, args.variant))
        _warn_of_the_language(args.players, variants)
        try:
            report = simulate(
                games=args.games,
                players=args.players,
                seed=args.seed,
                variants=variants,
                board=args.board and hc.Board.load(args.board),
                bots=factories(args.bot),
                imprecision=args.imprecision,
                max_rounds=args.max_rounds,
                executor=stack.enter_context(Workers(args.jobs)) if args.jobs > 1 else None,
                max_pending=4 * args.jobs,
                progress=progress_bar(args.games, stack),
            )
        except BrokenExecutor as error:
            raise HuesCuesError("A worker process died; try fewer --jobs.") from error
    Console().write(f"{json.dumps(report.to_json(), indent=2) if args.json else report}\n")
    if args.plot is not None:
        with TemporaryDirectory() as folder:
            report.plot(draft := Path(folder, args.plot.name))
            write_atomically(args.plot, draft.read_bytes(), secret=False)
    return 0


def _warn_of_the_language(players: int, variants: list[object]) -> None:
    """Say so if the bots speak none of the game's languages."""
    # No game seats over 100, and `simulate` itself says why a game cannot be set up.
    with suppress(HuesCuesError):
        names = [f"Seat {seat + 1}" for seat in range(min(players, 101))]
        if warning := language_warning(hc.new_game(names, seed=0, variants=variants).settings):
            complain(warning)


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
    require_writable(path)
    existed = path.exists() or path.is_symlink()
    path.open("ab").close()
    if not existed:
        path.unlink()
