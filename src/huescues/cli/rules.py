"""Explain a game, with its house rules, to someone who has never played."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from contextlib import suppress

import huescues as hc
from huescues.narration import Rulebook

from .console import Console
from .importing import variant
from .language import speaking

_USUAL_TABLE, _LARGEST_TABLE = 4, 100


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
        state = _game(args.players, list(map(variant, args.variant)))
        Console(narrator).say(*lines(narrator.rulebook(hc.view(state))))
    return 0


def lines(book: Rulebook) -> Iterator[str]:
    """Lay a rulebook out, with an empty line between its sections."""
    for place, section in enumerate(book.sections):
        yield from [""] * (place > 0)
        yield section.title
        yield from (f"- {line}" for line in section.lines)


def _game(players: list[str], variants: list[object]) -> hc.State:
    """Set the game up for these players, or else for a table that the variants accept."""
    seats = [str(seat) for seat in range(1, _LARGEST_TABLE + 1)]
    for size in () if players else (_USUAL_TABLE, *range(2, _LARGEST_TABLE + 1)):
        with suppress(hc.SetupError):
            return hc.new_game(seats[:size], seed=0, variants=variants)
    return hc.new_game(players or seats[:_USUAL_TABLE], seed=0, variants=variants)
