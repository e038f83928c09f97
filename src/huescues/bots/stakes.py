"""Whether a second clue is in the giver's interest."""

from __future__ import annotations

import functools
import math
import operator
from collections.abc import Mapping, Sequence
from typing import TypeAlias, cast

import huescues as hc

Side: TypeAlias = tuple[str, ...]

_WINDOW = 4


def second_clue_pays(view: hc.View, miss: tuple[int, int], imprecision: float) -> bool:
    """Whether the giver's side expects to gain at least as much as its rivals do.

    It knows the printed scoring and the built-in house rules that change the stakes.

    Args:
        view: The giver's, at the second clue.
        miss: The rows and columns from the target to where the clue points.
        imprecision: The giver expects the others to be as imprecise as it is.
    """
    rules = {variant.name: variant.options for variant in view.variants}
    ours, rivals = _sides(view)
    if (
        rules.keys() & {"coop", "quizmaster"}
        or not rivals
        or (view.tied and view.giver not in view.tied)
    ):
        return True  # The giver has nothing to lose.
    points = hc.Points.of(view)
    # What a marker earns its owner, and the giver, at the distances 0, 1, 2 and beyond.
    owner, giver = zip(
        *(points.worth(ring, len(view.guessers) + 1) for ring in range(4)), strict=True
    )
    earned = _earned(view, owner, giver)

    totals = {player: score + earned.get(player, 0) for player, score in view.scores.items()}
    if _ends_game(view, rules.get("race"), totals):
        # Only the win counts now: keep it if it is in hand, or else take the last chance.
        return _average(totals, ours) <= max(_average(totals, side) for side in rivals)

    chances = _chances(view, miss, imprecision)
    gains = {view.giver: _expected(chances, giver) * len(view.guessers)}
    for player in view.guessers:
        to_beat = earned.get(player, 0) if "best-marker" in rules else 0
        gains[player] = _expected(chances, [max(worth - to_beat, 0) for worth in owner])
    return _average(gains, ours) >= sum(_average(gains, side) for side in rivals) / len(rivals)


def _sides(view: hc.View) -> tuple[Side, list[Side]]:
    """Give the giver's side, and the other sides that still have a guesser."""
    listed = next((note.value for note in view.notes if note.key == "teams"), None)
    # A saved game's note may have been edited, so whoever it leaves out plays alone.
    teams = [t for t in listed if isinstance(t, tuple)] if isinstance(listed, tuple) else []

    def side_of(player: str) -> Side:
        team = next((team for team in teams if player in team), (player,))
        return tuple(seat for seat in view.players if seat in team)

    ours = side_of(view.giver)
    return ours, [side for side in dict.fromkeys(map(side_of, view.guessers)) if side != ours]


def _earned(view: hc.View, owner: Sequence[int], giver: Sequence[int]) -> dict[str, int]:
    """Score the first markers."""
    earned = {view.giver: 0}
    for marker in view.markers:
        assert view.target is not None
        if marker.square is None:
            continue
        ring = min(view.target.distance(marker.square), 3)
        earned[marker.player] = owner[ring]
        earned[view.giver] += giver[ring]
    return earned


def _ends_game(view: hc.View, race: Mapping[str, object] | None, totals: Mapping[str, int]) -> bool:
    """Whether this round is sure to be the last, but for a tie."""
    if view.tied or view.rounds_left == 0:
        return True
    if race is None or race["equal_turns"]:
        return False
    return max(totals[player] for player in (view.giver, *view.guessers)) >= cast(
        int, race["points"]
    )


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
