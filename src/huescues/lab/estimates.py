"""Means and shares with 95% intervals, from sums that are exact and so add up in any order."""

from __future__ import annotations

import math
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


def _student(freedom: int) -> float:
    if freedom <= len(_T):
        return _T[freedom - 1]
    return _Z + 2.37227 / freedom + 2.82250 / freedom**2 + 2.55585 / freedom**3
