"""Sources of the numbers that decide what a move leaves to chance."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import repeat
from random import Random
from typing import TypeAlias

Pick: TypeAlias = Callable[[int], int]
"""Gives a number from 0 to one less than its argument."""

_SEEDED_MOVES = 100
_PRIME = 2**61 - 1
_MIXER = 0x1E3779B97F4A7C15


def first(count: int) -> int:
    """Always pick 0, which makes the simplest move."""
    return 0


def seeded(luck: int) -> Pick:
    """Take numbers from a seed. The seed 0 gives only zeros."""
    return Random(luck).randrange if luck else first


def picks_from(lucks: list[int], salt: int) -> Iterator[Pick]:
    """Give a source for each move of a game, in a form that Hypothesis draws and shrinks quickly.

    Args:
        lucks: A byte for each move. 1 is the simplest move and 0 is none, so that lowering a byte
            can take a move out of the game.
        salt: Varies what the bytes stand for, but for each move's first number. It also seeds the
            moves that come after them.
    """
    yield from (_spread(luck - 1, salt) for luck in lucks if luck)
    yield from repeat(first, lucks.count(0))
    yield from repeat(seeded(salt), _SEEDED_MOVES)
    yield from repeat(Random(0).randrange)  # The simplest moves might tie for ever.


def _spread(number: int, salt: int) -> Pick:
    """Make a series of numbers from one. Seeding a `Random` would take as long as the move."""

    def pick(count: int) -> int:
        nonlocal number
        picked, number = number % count, number * salt * _MIXER % _PRIME
        return picked

    return pick
