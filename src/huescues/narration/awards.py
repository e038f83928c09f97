"""Says who scored what, and with which marker."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator

from .._model.board import Square
from .._model.events import RoundEnded
from .._model.values import Award, Round
from .._rules.points import REASON_BY_DISTANCE
from .._words.message import Message


def of_round(round: Round | RoundEnded, translate: Callable[[str], str]) -> Iterator[Message]:
    """Give a line to each player who scored."""
    earned: dict[str, list[Message]] = {}
    for award, square in zip(round.awards, _squares(round), strict=True):
        told = _reason(award, translate)
        if square is not None:
            told = Message("{subject} ({detail})", subject=told, detail=square)
        earned.setdefault(award.player, []).append(told)
    for player, reasons in earned.items():
        yield _line(player, *reasons)
    if not round.scored:
        yield Message("The round was cut short, and is not scored.")
    elif not earned:
        yield Message("No one scored.")


def one(award: Award, translate: Callable[[str], str]) -> Message:
    """Tell an award that was made during a round."""
    return _line(award.player, _reason(award, translate))


def _squares(round: Round | RoundEnded) -> Iterator[Square | None]:
    """Find the marker of each award, by the distance that its reason names.

    Awards made during the round come first, so the markers go to the last awards that fit them.
    """
    unclaimed: dict[tuple[str, str], list[Square]] = {}
    if round.scored and round.target is not None:
        for marker in round.markers:
            distance = marker.square.distance(round.target)
            if distance < len(REASON_BY_DISTANCE):
                key = marker.player, REASON_BY_DISTANCE[distance]
                unclaimed.setdefault(key, []).append(marker.square)
    to_come = Counter((award.player, award.reason) for award in round.awards)
    for award in round.awards:
        key = award.player, award.reason
        squares = unclaimed.get(key, [])
        yield squares.pop(0) if to_come[key] <= len(squares) else None
        to_come[key] -= 1


def _line(player: str, *reasons: Message) -> Message:
    return Message("{label}: {value}", label=Message("{player}", player=player), value=reasons)


def _reason(award: Award, translate: Callable[[str], str]) -> Message:
    points = f"{award.points:+}"
    match award.reason:
        case "exact":
            return Message("{points} on the target", points=points)
        case "frame":
            return Message("{points} in the frame", points=points)
        case "edge":
            return Message("{points} touching the frame", points=points)
        case "giver":
            return Message("{points} for giving the clues", points=points)
        case "struck clue":
            return Message("{points} for a struck clue", points=points)
        case "double-down":
            return Message("{points} for doubling", points=points)
        case "wager":
            return Message("{points} for the wager", points=points)
        case "handicap":
            return Message("{points} as a handicap", points=points)
    return Message("{points} for {reason}", points=points, reason=translate(award.reason))
