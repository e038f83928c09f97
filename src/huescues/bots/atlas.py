"""A board as a bot sees it: which squares look like a color, and which lie near each other.

A *place* is a square's index in row order. *Evidence* maps places to how much likelier than
before each is to be the target, less one; so a place that it says nothing of is left out.
"""

from __future__ import annotations

import functools
import math
from array import array
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import repeat
from typing import TypeAlias

import huescues as hc

from .colors import Point, pictured, point
from .meaning import Sense

Evidence: TypeAlias = dict[int, float]

# How far, as a distance between colors, people stray from a word's typical color.
_BLUR = 0.038
_REACH = 2.6 * _BLUR
# The rim also takes all the colors that are too vivid or too dark to be on the board.
_RIM_WEIGHT = 1.5
# Asked for a gray, people take the least colorful square, even if it is far too light.
_GRAY = 0.03
_GRAY_CHROMA = 2.5
# Places under this share of the likeliest cannot change which square is best.
_NEGLIGIBLE = 0.03


class Atlas:
    """Lookups for one board, each worked out on first use."""

    def __init__(self, board: hc.Board) -> None:
        self.rows, self.columns = board.rows, board.columns
        self.squares = tuple(board)
        self.points = [point(color) for color in board.values()]
        self._by_chroma = [
            (light, a * _GRAY_CHROMA, b * _GRAY_CHROMA) for light, a, b in self.points
        ]
        self._weights = [
            1.0 if 0 < s.row < self.rows - 1 and 0 < s.column < self.columns - 1 else _RIM_WEIGHT
            for s in self.squares
        ]
        self.nearest = functools.lru_cache(maxsize=4096)(self._nearest)
        self.alike = functools.lru_cache(maxsize=4096)(self._alike)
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
        return self.blurred([pictured(color, sense.shades) for color in sense.colors], sense.odds)

    def blurred(self, colors: Sequence[Point], odds: float) -> Evidence:
        """Give the evidence that the target looks like one of these colors."""
        found: Evidence = {}
        for color in colors:
            weight = odds * len(self.squares) / len(colors)
            for place, share in zip(*self.alike(color), strict=True):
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

    def _distances(self, color: Point) -> list[float]:
        light, a, b = color
        if math.hypot(a, b) < _GRAY:
            gray = (light, a * _GRAY_CHROMA, b * _GRAY_CHROMA)
            return list(map(math.dist, self._by_chroma, repeat(gray)))
        return list(map(math.dist, self.points, repeat(color)))

    def _nearest(self, color: Point) -> int:
        distances = self._distances(color)
        return distances.index(min(distances))

    def _alike(self, color: Point) -> tuple[Sequence[int], Sequence[float]]:
        """List the places that someone who pictures a color may pick, and the chance of each."""
        distances = self._distances(color)
        least = min(distances)
        limit = math.hypot(least, _REACH)
        places = [place for place, distance in enumerate(distances) if distance < limit]
        weights = [
            self._weights[place] * math.exp((least**2 - distances[place] ** 2) / (2 * _BLUR**2))
            for place in places
        ]
        total = math.fsum(weights)
        return array("H", places), array("d", [weight / total for weight in weights])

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
