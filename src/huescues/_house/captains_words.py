"""What the house rule `captains` tells its players."""

from __future__ import annotations

from collections.abc import Iterator

import huescues as hc
from huescues import Message

from .explaining import in_points, is_under_way
from .teams import LEAVING_LOSES, Side

_WHAT_COUNTS = Message(
    "Only the marker nearest to the target scores. Of equally near ones, the first placed does."
)


def rules(topic: str, settings: hc.Settings, points: hc.Points) -> list[str] | None:
    """Explain one topic."""
    match topic:
        case "round":
            return settings.explain_round(
                Message(
                    "There are two teams, whose players sit alternately. The giver is the captain "
                    "of one team. The other team's next player is its captain, and is shown the "
                    "target too."
                ),
                Message(
                    "Each captain hints at the target's color with a clue that only their own team "
                    "hears. The teams then take turns to put markers where they think it is."
                ),
                Message("A second clue and a second set of markers follow in the same way."),
                Message("A larger team places only as many markers as the smaller one."),
            )
        case "markers":
            worth = Message(
                "It earns {exact} on the target, {frame} on one of the eight squares around it, "
                "{edge} one square further out, and 1 anywhere else.",
                exact=in_points(1 + points.exact),
                frame=1 + points.frame,
                edge=1 + points.edge,
            )
            return [_WHAT_COUNTS, worth]
        case "giver":
            return [Message("The captain whose team has the nearest marker earns 1 point.")]
        case "winners":
            total = Message("The team with the higher total wins. If they are level, both win.")
            return [total, LEAVING_LOSES]
    return None


def briefing(view: hc.View, teams: list[Side]) -> Iterator[str]:
    """Tell a seat who leads its team, and who hears them."""
    playing = [[p for p in (view.giver, *view.guessers) if p in team] for team in teams]
    if not is_under_way(view) or not all(playing):
        return
    captain, *crew = next((team for team in playing if view.player in team), [None])
    # A captain may have left, or let the time run out. Whoever is next does not take over.
    is_silent = view.phase is not hc.Phase.CHOOSE and (
        view.target is None if view.player == captain else _has_missed_a_clue(captain, view)
    )
    if captain is None:
        yield Message("The captains are {players}.", players=tuple(team[0] for team in playing))
    elif is_silent:
        yield Message("Your team has no clue from a captain.")
    elif view.player == captain:
        yield Message("You are your team's captain. Both captains hint at the same target.")
        if crew:
            yield Message("Your clues are heard only by {players}.", players=tuple(crew))
    else:
        yield Message(
            "Your captain is {player}, whose clues only your team hears. "
            "The other team is after the same target.",
            player=captain,
        )
    yield _WHAT_COUNTS


def _has_missed_a_clue(captain: str | None, view: hc.View) -> bool:
    """Whether the first clues are over, without one from this player."""
    return view.phase is not hc.Phase.FIRST_CLUE and all(c.player != captain for c in view.given)


def recap(round: hc.Round) -> Iterator[str]:
    """Say whose marker was the nearest, and why any as near got nothing."""
    target, won = round.target, [award for award in round.awards if award.reason == "nearest"]
    if target is None or not won:
        return
    least = min(marker.square.distance(target) for marker in round.markers)
    best, *level = (marker for marker in round.markers if marker.square.distance(target) == least)
    if least:
        yield Message(
            "The nearest marker was that of {player} on {square}, one square from the target.",
            "The nearest marker was that of {player} on {square}, {count} squares from the target.",
            count=least,
            player=best.player,
            square=best.square,
        )
    else:
        yield Message(
            "The nearest marker was that of {player}, on the target itself.", player=best.player
        )
    if late := tuple(dict.fromkeys(m.player for m in level if m.player != best.player)):
        yield Message(
            "Just as near, but placed later and so without points: {players}.", players=late
        )
    for award in round.awards:
        if award.reason == "giver":
            yield Message("The captain of the winning team was {player}.", player=award.player)
