"""Says who scored what, and with which marker."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator

from .._model.board import Square
from .._model.events import RoundEnded
from .._model.values import Award, Round
from .._rules.points import REASON_BY_DISTANCE
from .._words.message import Message
from .values import CROWD, FEW


def of_round(round: Round | RoundEnded, phrase: Callable[[Award], str]) -> dict[str, Message]:
    """Give a line to each player who scored. An award whose phrase is empty is left out."""
    earned: dict[str, list[str]] = {}
    for award, square in zip(round.awards, _squares(round), strict=True):
        if told := phrase(award):
            if square is not None:
                told = Message("{subject} ({detail})", subject=told, detail=square)
            earned.setdefault(award.player, []).append(told)
    return {player: line(player, *reasons) for player, reasons in earned.items()}


def best_few(lines: dict[str, Message], round: RoundEnded, seat: str | None) -> list[Message]:
    """Of a crowd's lines, keep those of the best and the seat's own, and count the rest."""
    if len(lines) <= CROWD:
        return list(lines.values())
    earned: Counter[str] = Counter()
    for award in round.awards:
        earned[award.player] += award.points
    ranked = sorted(lines, key=lambda player: -earned[player])
    kept = [lines[player] for place, player in enumerate(ranked) if place < FEW or player == seat]
    count = len(lines) - len(kept)
    return [
        *kept,
        Message("{count} more player scored.", "{count} more players scored.", count=count),
    ]


def outcome(round: Round | RoundEnded) -> Message | None:
    """Say so if a round gave no points as rounds do."""
    if not (round.scored or round.played_out):
        return Message("The round was cut short, and is not scored.")
    return None if round.awards else Message("No one scored.")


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


def line(player: str, *reasons: str) -> Message:
    """Put a player's name before the phrases of their awards."""
    return Message("{label}: {value}", label=Message("{player}", player=player), value=reasons)


def phrase(award: Award, translate: Callable[[str], str]) -> Message:
    """Word an award of the printed rules, or one that no variant words."""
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
    return Message("{points} for {reason}", points=points, reason=translate(award.reason))
