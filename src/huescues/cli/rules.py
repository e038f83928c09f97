"""Explain a game, with its house rules, to someone who has never played."""

from __future__ import annotations

import argparse
from collections.abc import Iterator

import huescues as hc
from huescues.narration import Rulebook

from .console import Console
from .importing import variant
from .language import speaking
from .tables import fitting_game


def configure(parser: argparse.ArgumentParser) -> None:
    """Declare the arguments."""
    add = parser.add_argument
    add("players", nargs="*", metavar="NAME", help="the people who play (default: any four)")
    add(
        "--variant",
        action="append",
        default=[],
        metavar="SPEC",
        help="a house rule, as for play; may be repeated",
    )
    add("--language", metavar="CODE", help="en (the default), es, fr, de or pt")


def run(args: argparse.Namespace) -> int:
    """Print the rulebook."""
    with speaking(args.language) as narrator:
        variants = list(map(variant, args.variant))
        if args.players:
            state = hc.new_game(args.players, seed=0, variants=variants)
        else:
            state = fitting_game(variants)
        Console(narrator).say(*lines(narrator.rulebook(hc.view(state))))
    return 0


def lines(book: Rulebook) -> Iterator[str]:
    """Lay a rulebook out, with an empty line between its sections."""
    for place, section in enumerate(book.sections):
        yield from [""] * (place > 0)
        yield section.title
        yield from (f"- {line}" for line in section.lines)
