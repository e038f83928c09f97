"""Whether a second clue is in the giver's interest."""

from __future__ import annotations

import functools
import math
from collections.abc import Mapping, Sequence

import huescues as hc

_WINDOW = 4


def second_clue_pays(view: hc.View, miss: tuple[int, int], imprecision: float) -> bool:
    """Whether the giver's side expects to gain at least as much as its rivals do.

    It knows the printed scoring and the built-in house rules that change the stakes.

    Args:
        view: The giver's, at the second clue.
        miss: The rows and columns from the target to where the clue points.
        imprecision: The giver expects the others to be as imprecise as it is.
    """
    assert view.target is not None
    rules = {variant.name: variant.options for variant in view.variants}
    if "coop" in rules or (view.tied and view.giver not in view.tied):
        return True  # No one is a rival.
    owner, giver = _points(rules.get("scoring", {}), len(view.players) - len(view.left))
    chances = _chances(view, miss, imprecision)
    rings = [(m.player, min(view.target.distance(m.square), 3)) for m in view.markers if m.square]

    kept = dict.fromkeys(view.guessers, 0)
    if "best-marker" in rules:
        kept.update((player, owner[ring]) for player, ring in rings)
    gains = {
        player: sum(chance * max(n - has, 0) for chance, n in zip(chances, owner, strict=True))
        for player, has in kept.items()
    }
    each = sum(chance * n for chance, n in zip(chances, giver, strict=True))
    gains[view.giver] = each * len(view.guessers)

    if "teams" in rules:
        teams = next(note.value for note in view.notes if note.key == "teams")
        assert isinstance(teams, tuple)
        side = next(team for team in teams if isinstance(team, tuple) and view.giver in team)
    else:
        side = (view.giver,)
    ours = [gain for player, gain in gains.items() if player in side]
    theirs = [gain for player, gain in gains.items() if player not in side]
    return not theirs or sum(ours) / len(ours) >= sum(theirs) / len(theirs)


def _points(options: Mapping[str, object], players: int) -> tuple[Sequence[int], Sequence[int]]:
    """Give what a marker earns its owner, and the giver, at distances 0, 1, 2 and beyond."""

    def option(name: str, printed: int) -> int:
        value = options.get(name)
        return value if isinstance(value, int) else printed

    in_frame = option("giver", 2 if players <= 3 else 1)
    return (
        (option("exact", 3), option("frame", 2), option("edge", 1), 0),
        (in_frame, in_frame, option("giver_edge", 0), 0),
    )


def _chances(view: hc.View, miss: tuple[int, int], imprecision: float) -> list[float]:
    """Estimate how likely a second marker is to land at distances 0, 1, 2 and beyond."""
    assert view.target is not None
    row, column, board = view.target.row, view.target.column, view.settings.board
    room = (row, board.rows - 1 - row, column, board.columns - 1 - column)
    spread = 1 + 0.25 * imprecision
    rings = list(_open_rings(tuple(min(side, _WINDOW) for side in room), miss, spread))
    if not view.settings.shared_squares:
        for marker in view.markers:
            assert marker.square is not None
            down, across = marker.square.row - row, marker.square.column - column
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
