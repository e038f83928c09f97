"""Seats a table for the commands that are not told who plays."""

from __future__ import annotations

import argparse
from contextlib import suppress

import huescues as hc

_NAMES = ("Ana", "Ben", "Cy", "Di", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo")
_USUAL_TABLE, _LARGEST_TABLE = 4, 100


def count(text: str) -> int:
    """Read an argument that counts something."""
    if not (text.isdecimal() and len(text) < 19 and int(text)):
        raise argparse.ArgumentTypeError(f"expected a whole number from 1, not {text!r}")
    return int(text)


def names_for(seats: int) -> list[str]:
    """Name so many players."""
    if seats > _LARGEST_TABLE:
        raise hc.SetupError(f"No game seats more than {_LARGEST_TABLE} players.")
    return [*_NAMES[:seats], *(f"Player {seat + 1}" for seat in range(len(_NAMES), seats))]


def fitting_game(variants: list[object]) -> hc.State:
    """Set a game up for four, or else for the smallest table that the variants accept."""
    for size in (_USUAL_TABLE, *range(2, _LARGEST_TABLE + 1)):
        with suppress(hc.SetupError):
            return hc.new_game(names_for(size), seed=0, variants=variants)
    return hc.new_game(names_for(_USUAL_TABLE), seed=0, variants=variants)
