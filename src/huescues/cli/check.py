"""Test a variant in many games, and report what was played and what its players read."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterable
from contextlib import ExitStack, redirect_stdout
from importlib.util import find_spec
from typing import TYPE_CHECKING

import huescues as hc
from huescues.render import plain

from .console import Console
from .importing import variant
from .progress import progress_bar
from .tables import count

if TYPE_CHECKING:
    from .._authoring.report import Report


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    add = parser.add_argument
    add("variant", metavar="SPEC", help="module:Class, or an installed house rule")
    add(
        "--alongside",
        action="append",
        default=[],
        metavar="SPEC",
        help="another house rule to play it with; may be repeated",
    )
    add("--games", type=count, default=50, metavar="N", help="how many to play (default: 50)")
    add("--players", type=count, metavar="N", help="how many play (default: 2 to 10, as allowed)")
    add("--clues", nargs="+", metavar="TEXT", help="the clues to give, for a rule that takes few")
    add("--language", metavar="CODE", help="also list the texts that lack this translation")


def run(args: argparse.Namespace) -> int:
    """Print the report. The exit code is 1 for a fault, a warning or a missing translation."""
    if find_spec("hypothesis") is None:
        raise hc.SetupError('check needs the extra: pip install "path/to/huescues[testing]"')
    from .._authoring.report import report

    # What a variant prints is no part of the report.
    with redirect_stdout(sys.stderr), ExitStack() as stack:
        found = report(
            [
                *(variant(spec, "--alongside") for spec in args.alongside),
                variant(args.variant, "check"),
            ],
            players=args.players,
            clues=args.clues,
            games=args.games,
            language=args.language,
            progress=progress_bar(args.games, stack),
        )
    text = "\n\n".join([*_sections(found, args.language), _verdict(found, args.variant)])
    Console().write("".join(f"{plain(line)}\n" for line in text.split("\n")))
    return int(bool(found.fault or found.warnings or found.untranslated or found.untranslatable))


def _sections(found: Report, language: str | None) -> Iterable[str]:
    width = max(map(len, found.played), default=0)
    lists = {
        f"Played in {found.games} games:": [
            f"{step:{width}}  {times:6}" for step, times in found.played.items() if times
        ],
        "Planned, but never played:": [step for step in found.played if not found.played[step]],
        "Named in its code, but never planned:": found.never_planned,
        "Players would read these internal names; use a title, or huescues_tell:": (
            found.internal_names
        ),
        "The rulebook has only its summary on these topics; huescues_explain can say more:": (
            found.unexplained
        ),
        "No catalog can translate these; make each an hc.Message with values:": [
            repr(text) for text in found.untranslatable
        ],
    }
    for heading, lines in lists.items():
        if lines:
            yield "\n  ".join([heading, *lines])
    if found.untranslated:
        yield "\n\n".join([f"# Entries for {language}.po:", *found.untranslated])
    yield from (f"Warning: {text}" for text in found.warnings)
    if found.script:
        yield f"This game shows the fault:\n{found.script}"


def _verdict(found: Report, name: str) -> str:
    if found.fault:
        return f"{name} {found.fault}"
    counts = {
        "warning": len(found.warnings),
        "untranslated text": len(found.untranslated) + len(found.untranslatable),
    }
    listed = [f"{n} {what}{'s' * (n != 1)}" for what, n in counts.items() if n]
    return f"{name} has {' and '.join(listed)}." if listed else f"{name} passed."
