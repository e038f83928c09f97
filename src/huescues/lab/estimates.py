"""Means, shares and rates with 95% intervals, from exact sums that add up in any order."""

from __future__ import annotations

import math
from fractions import Fraction
from itertools import zip_longest
from typing import TypeAlias

import attrs

Exact: TypeAlias = int | Fraction

_Z = 1.959964
# Student's t for 1 to 4 degrees of freedom. From 5 on, the series below is within 0.005.
_T = (12.7062, 4.3027, 3.1824, 2.7764)


@attrs.frozen(kw_only=True)
class Estimate:
    """A mean or a share, with its 95% interval: Student's for a mean, Wilson's for a share.

    Attributes:
        value: The mean, or the share from 0 to 1.
        low: The interval's lower end; `None` for a mean of one game.
        high: Its upper end, likewise.
        games: How many games it rests on.
    """

    value: float
    low: float | None
    high: float | None
    games: int


@attrs.frozen(kw_only=True)
class Comparison:
    """An agent's ratio, such as points a move, against `LexiconBot`'s in the same seat and games.

    Attributes:
        agent: That of its sums over all games; `None` if it never made such a move.
        lexicon: The same for `LexiconBot`.
        difference: The first less the second. The agent's is higher if `low` is above 0.
    """

    agent: Estimate | None
    lexicon: Estimate | None
    difference: Estimate | None


@attrs.define
class Sums:
    """All that is kept of a series of games, each with a ratio such as its points over its moves.

    The moves of one game share their clues and their luck, so the intervals take the game as the
    unit: they are those of a ratio of two sums, by the delta method. For a plain mean, whose games
    are each over 1, that is Student's interval.
    """

    count: int = 0
    totals: list[Exact] = attrs.field(factory=list)
    # The sums of each of a game's numbers times each.
    products: list[Exact] = attrs.field(factory=list)

    def add(self, value: Exact, over: int = 1, *rival: int) -> None:
        """Take in one game's ratio, and for a comparison the rival's two numbers too."""
        if any(game := [value, over, *rival]):
            self.merge(Sums(1, game, [a * b for a in game for b in game]))

    def merge(self, other: Sums) -> None:
        """Take in another series."""
        self.count += other.count
        self.totals = [a + b for a, b in zip_longest(self.totals, other.totals, fillvalue=0)]
        self.products = [a + b for a, b in zip_longest(self.products, other.products, fillvalue=0)]

    def mean(self) -> Estimate | None:
        """Estimate the mean."""
        return self._estimate(1)

    def share(self) -> Estimate | None:
        """Estimate the share of ones, in a series of zeros and ones."""
        if not self.count:
            return None
        n, hits = self.count, int(self.totals[0])
        middle = (hits + _Z**2 / 2) / (n + _Z**2)
        half = _Z * math.sqrt(hits * (n - hits) / n + _Z**2 / 4) / (n + _Z**2)
        low, high = middle - half if hits else 0.0, middle + half if hits < n else 1.0
        return Estimate(value=hits / n, low=low, high=high, games=n)

    def comparison(self) -> Comparison:
        """Estimate both ratios, and their difference."""
        agent, lexicon, difference = (self._estimate(*s) for s in ((1, 0), (0, 1), (1, -1)))
        return Comparison(agent=agent, lexicon=lexicon, difference=difference)

    def _estimate(self, *signs: int) -> Estimate | None:
        """Estimate the sum of the ratios, each times its sign."""
        if not self.count:
            return None
        value, n = Fraction(0), self.count
        # How much the value changes with each of the totals.
        slopes: list[Exact] = []
        for sign, points, moves in zip(signs, self.totals[::2], self.totals[1::2], strict=True):
            if not sign:
                slopes += [0, 0]
            elif not moves:
                return None
            else:
                value += Fraction(sign * points, moves)
                slopes += [Fraction(sign, moves), Fraction(-sign * points, moves**2)]
        if n == 1:
            return Estimate(value=float(value), low=None, high=None, games=n)
        weights = (a * b for a in slopes for b in slopes)
        squares = sum(a * b for a, b in zip(weights, self.products, strict=True))
        half = _student(n - 1) * math.sqrt(squares * n / (n - 1))
        return Estimate(value=float(value), low=value - half, high=value + half, games=n)


def _student(freedom: int) -> float:
    if freedom <= len(_T):
        return _T[freedom - 1]
    return _Z + 2.37227 / freedom + 2.82250 / freedom**2 + 2.55585 / freedom**3
