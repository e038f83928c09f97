"""A board as a bot sees it: which squares look like a color, and which lie near each other.

A *place* is a square's index in row order. *Evidence* maps places to how much likelier than
before each is to be the target, less one; so a place that it says nothing of is left out.
"""

from __future__ import annotations

import functools
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import TypeAlias

import huescues as hc

from .colors import Point, Shade, point
from .meaning import Sense

Evidence: TypeAlias = dict[int, float]

# How far, as a distance between colors, people stray from a word's typical color.
_BLUR = 0.045
_REACH = 2.6 * _BLUR
# Places under this share of the likeliest cannot change which square is best.
_NEGLIGIBLE = 0.03


class Atlas:
    """Lookups for one board, each worked out on first use."""

    def __init__(self, board: hc.Board) -> None:
        self.rows, self.columns = board.rows, board.columns
        self.squares = tuple(board)
        self.points = [point(color) for color in board.values()]
        self.place_of = functools.cache(self._place_of)
        self.shaded = functools.lru_cache(maxsize=16384)(self._shaded)
        self.alike = functools.cache(self._alike)
        self.around = functools.cache(self._around)
        self.outward = functools.lru_cache(maxsize=512)(self._outward)

    def place(self, square: hc.Square) -> int:
        """Give a square's place."""
        return square.row * self.columns + square.column

    def moved(self, place: int, error: complex) -> int:
        """Move by an error measured on a board of 480 squares, stopping at the edges."""
        if not error:
            return place
        square = self.squares[place]
        row = min(max(round(square.row + error.real * self.rows / 16), 0), self.rows - 1)
        column = round(square.column + error.imag * self.columns / 30)
        return row * self.columns + min(max(column, 0), self.columns - 1)

    def evidence(self, sense: Sense) -> Evidence:
        """Blur a sense's colors over the board."""
        places = [self.place_of(color) for color in sense.colors]
        for shade in sense.shades:
            places = [self.shaded(place, shade) for place in places]
        return self.blurred(places, sense.odds)

    def blurred(self, places: Sequence[int], odds: float) -> Evidence:
        """Give the evidence that the target looks like one of these places."""
        found: Evidence = {}
        for center, count in Counter(places).items():
            weight = odds * len(self.squares) * count / len(places)
            for place, share in self.alike(center):
                found[place] = found.get(place, 0.0) + weight * share
        return found

    def ranked(self, evidence: Evidence) -> tuple[int, ...]:
        """List the places that may score, by their expected points under the printed rules."""
        floor = max(evidence.values()) * _NEGLIGIBLE
        worth: defaultdict[int, float] = defaultdict(float)
        for target, weight in evidence.items():
            if weight >= floor:
                for place, points in self.around(target):
                    worth[place] += weight * points
        return tuple(sorted(worth, key=worth.__getitem__, reverse=True))

    def _nearest(self, color: Point) -> int:
        distances = list(map(math.dist, self.points, repeat(color)))
        return distances.index(min(distances))

    def _place_of(self, color: str) -> int:
        return self._nearest(point(color))

    def _shaded(self, place: int, shade: Shade) -> int:
        return self._nearest(shade.of(self.points[place]))

    def _alike(self, center: int) -> list[tuple[int, float]]:
        """Share out the chance that someone who pictures this place's color picks each place."""
        distances = enumerate(map(math.dist, self.points, repeat(self.points[center])))
        near = [(place, math.exp(-((d / _BLUR) ** 2) / 2)) for place, d in distances if d < _REACH]
        total = math.fsum(weight for _, weight in near)
        return [(place, weight / total) for place, weight in near]

    def _around(self, target: int) -> list[tuple[int, int]]:
        """List the places that score if this is the target, with their printed points."""
        row, column = divmod(target, self.columns)
        return [
            (r * self.columns + c, 3 - max(abs(r - row), abs(c - column)))
            for r in range(max(row - 2, 0), min(row + 3, self.rows))
            for c in range(max(column - 2, 0), min(column + 3, self.columns))
        ]

    def _outward(self, center: int) -> list[int]:
        """List every place, the nearest first."""
        row, column = divmod(center, self.columns)
        gaps = [(s.row - row) ** 2 + (s.column - column) ** 2 for s in self.squares]
        return sorted(range(len(gaps)), key=gaps.__getitem__)


def combined(pieces: Iterable[Evidence]) -> Evidence:
    """Multiply independent evidence: overlaps count most, and in a clash the stronger wins."""
    total: Evidence = {}
    for piece in pieces:
        for place, weight in piece.items():
            before = total.get(place, 0.0)
            total[place] = before + weight + before * weight
    return total


@functools.lru_cache(maxsize=8)
def atlas_of(board: hc.Board) -> Atlas:
    """Return the atlas that all bots share for a board."""
    return Atlas(board)
