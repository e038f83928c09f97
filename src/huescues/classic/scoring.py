"""The printed scoring (R16, R17)."""

from __future__ import annotations

from .._model.board import Square
from .._model.values import Award, Marker, Round


def marker_award(marker: Marker, target: Square) -> Award | None:
    """Score a marker by how many king's moves it lies from the target."""
    match marker.square.distance(target):
        case 0:
            return Award(marker.player, 3, "exact")
        case 1:
            return Award(marker.player, 2, "frame")
        case 2:
            return Award(marker.player, 1, "edge")
    return None


def score(round: Round) -> list[Award]:
    """Score each marker, and then the giver for those in the frame."""
    assert round.target is not None
    awards = [award for marker in round.markers if (award := marker_award(marker, round.target))]
    if in_frame := len([award for award in awards if award.reason != "edge"]):
        each = 2 if len(round.present) <= 3 else 1
        awards.append(Award(round.giver, in_frame * each, "giver"))
    return awards
