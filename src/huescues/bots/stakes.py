"""Whether a second clue is in the giver's interest."""

from __future__ import annotations

import functools
import math
import operator
from collections.abc import Mapping, Sequence
from typing import TypeAlias

import huescues as hc

Side: TypeAlias = tuple[str, ...]

_WINDOW = 4


def second_clue_pays(view: hc.View, miss: tuple[int, int], imprecision: float) -> bool:
    """Whether the giver's side expects to gain at least as much as its rivals do.

    Args:
        view: The giver's, at the second clue.
        miss: The rows and columns from the target to where the clue points.
        imprecision: The giver expects the others to be as imprecise as it is.
    """
    sides = hc.sides(view)
    ours = next(side for side in sides if view.giver in side)
    rivals = [side for side in sides if side != ours and not set(side).isdisjoint(view.guessers)]
    if not rivals or (view.tied and view.giver not in view.tied):
        return True  # The giver has nothing to lose.
    points = hc.Points.of(view)
    # What a marker earns its owner, and the giver, at the distances 0, 1, 2 and beyond.
    owner, giver = zip(
        *(points.worth(ring, len(view.guessers) + 1) for ring in range(4)), strict=True
    )
    earned = _earned(view, owner, giver)

    totals = {player: score + earned.get(player, 0) for player, score in view.scores.items()}
    if view.tied or view.rounds_left == 0:
        # Only the win counts now: keep it if it is in hand, or else take the last chance.
        return _average(totals, ours) <= max(_average(totals, side) for side in rivals)

    chances = _chances(view, miss, imprecision)
    gains = dict.fromkeys(view.guessers, _expected(chances, owner))
    gains[view.giver] = _expected(chances, giver) * len(view.guessers)
    return _average(gains, ours) >= sum(_average(gains, side) for side in rivals) / len(rivals)


def _earned(view: hc.View, owner: Sequence[int], giver: Sequence[int]) -> dict[str, int]:
    """Score the markers so far."""
    earned = {view.giver: 0}
    for marker in view.markers:
        assert view.target is not None
        if marker.square is None:
            continue
        ring = min(view.target.distance(marker.square), 3)
        earned[marker.player] = earned.get(marker.player, 0) + owner[ring]
        earned[view.giver] += 0 if marker.player == view.giver else giver[ring]
    return earned


def _average(points: Mapping[str, float], side: Side) -> float:
    return sum(points.get(player, 0) for player in side) / len(side)


def _expected(chances: Sequence[float], points: Sequence[int]) -> float:
    return math.fsum(map(operator.mul, chances, points))


def _chances(view: hc.View, miss: tuple[int, int], imprecision: float) -> list[float]:
    """Estimate how likely a second marker is to land at distances 0, 1, 2 and beyond."""
    assert view.target is not None
    row, column, board = view.target.row, view.target.column, view.settings.board
    room = (row, board.rows - 1 - row, column, board.columns - 1 - column)
    spread = 1 + 0.25 * imprecision
    rings = list(_open_rings(tuple(min(side, _WINDOW) for side in room), miss, spread))
    if not view.settings.shared_squares:
        for square in filter(None, (marker.square for marker in view.markers)):
            down, across = square.row - row, square.column - column
            if (distance := max(abs(down), abs(across))) <= _WINDOW:
                rings[min(distance, 3)] -= _pull(down, across, miss, spread)
    # What is left of a full ring is rounding error.
    rings = [weight if weight > 1e-9 else 0.0 for weight in rings]
    total = sum(rings)
    return [weight / total for weight in rings] if total else [0.0, 0.0, 0.0, 1.0]


@functools.lru_cache(maxsize=4096)
def _open_rings(room: tuple[int, ...], miss: tuple[int, int], spread: float) -> tuple[float, ...]:
    """Add up the pull of the squares at each distance, with this much room to the four edges."""
    rings = [0.0] * 4
    for down in range(-room[0], room[1] + 1):
        for across in range(-room[2], room[3] + 1):
            rings[min(max(abs(down), abs(across)), 3)] += _pull(down, across, miss, spread)
    return tuple(rings)


def _pull(down: int, across: int, miss: tuple[int, int], spread: float) -> float:
    return math.exp(-((down - miss[0]) ** 2 + (across - miss[1]) ** 2) / (2 * spread**2))
