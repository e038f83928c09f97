"""Means, shares and rates with 95% intervals, from exact sums that add up in any order."""

from __future__ import annotations

import math
from collections.abc import Sequence
from fractions import Fraction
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
    """An agent's points a move, against `LexiconBot`'s in the same seat on the same cards.

    Attributes:
        agent: All its points over all its moves; `None` if it never made such a move.
        lexicon: The same for `LexiconBot`.
        difference: The first less the second. The agent is better if `low` is above 0.
    """

    agent: Estimate | None
    lexicon: Estimate | None
    difference: Estimate | None


@attrs.define
class Sums:
    """All that is kept of a series of numbers."""

    count: int = 0
    total: Exact = 0
    squares: Exact = 0

    def add(self, value: Exact) -> None:
        """Take in one number."""
        self.count += 1
        self.total += value
        self.squares += value * value

    def merge(self, other: Sums) -> None:
        """Take in another series."""
        self.count += other.count
        self.total += other.total
        self.squares += other.squares

    def mean(self) -> Estimate:
        """Estimate the mean."""
        n, value = self.count, float(Fraction(self.total, self.count))
        if n == 1:
            return Estimate(value=value, low=None, high=None, games=n)
        variance = Fraction(n * self.squares - self.total**2, n * (n - 1))
        half = _student(n - 1) * math.sqrt(variance / n)
        return Estimate(value=value, low=value - half, high=value + half, games=n)

    def share(self) -> Estimate:
        """Estimate the share of ones, in a series of zeros and ones."""
        n, hits = self.count, int(self.total)
        middle = (hits + _Z**2 / 2) / (n + _Z**2)
        half = _Z * math.sqrt(hits * (n - hits) / n + _Z**2 / 4) / (n + _Z**2)
        low, high = middle - half if hits else 0.0, middle + half if hits < n else 1.0
        return Estimate(value=hits / n, low=low, high=high, games=n)


@attrs.define
class Rates:
    """All that is kept of a series of games, each with two players' points and moves.

    The moves of one game share their clues and their luck, so the intervals take the game as the
    unit: they are those of a ratio of two sums, by the delta method.
    """

    count: int = 0
    totals: list[int] = attrs.field(factory=lambda: [0] * 4)
    # The sums of each of a game's four numbers times each.
    products: list[int] = attrs.field(factory=lambda: [0] * 16)

    def add(self, game: Sequence[int]) -> None:
        """Take in the agent's points and moves in one game, and then the bot's."""
        if any(game):
            self.merge(Rates(1, list(game), [a * b for a in game for b in game]))

    def merge(self, other: Rates) -> None:
        """Take in another series."""
        self.count += other.count
        self.totals = [a + b for a, b in zip(self.totals, other.totals, strict=True)]
        self.products = [a + b for a, b in zip(self.products, other.products, strict=True)]

    def comparison(self) -> Comparison:
        """Estimate both rates, and their difference."""
        return Comparison(
            agent=self._estimate(1, 0),
            lexicon=self._estimate(0, 1),
            difference=self._estimate(1, -1),
        )

    def _estimate(self, *signs: int) -> Estimate | None:
        """Estimate the sum of the two rates, each times its sign."""
        value, n = Fraction(0), self.count
        # How much the value changes with each of the four totals.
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
