"""What the house rule `impostor` tells its players."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

import huescues as hc
from huescues import Message, steps

from .explaining import in_points, is_under_way

FOR_THE_ROUND, FOR_A_VOTE = 2, 2
_ROLE = Message("You are the impostor, and will not see the target")
_MOST_SUSPECTS_LISTED = 10


def rules(topic: str, settings: hc.Settings) -> list[str] | None:
    """Explain one topic."""
    if topic == "round":
        return settings.explain_round(
            Message(
                "One of the other players is secretly made the impostor. "
                "Everyone but the impostor is shown the target."
            ),
            Message(
                "From the giver on, everyone gives one clue to the target's color. "
                "The impostor has to bluff."
            ),
            Message(
                "Everyone then votes in secret on who the impostor is. "
                "The impostor is caught by having more votes than anyone else."
            ),
            Message("Last, the impostor is named, and puts a marker where the target may be."),
        )
    if topic == "markers":
        return [
            Message(
                "The impostor wins the round by not being caught, or else with a marker in the "
                "frame: the target and the eight squares around it. "
                "Otherwise all the others win it."
            ),
            Message("Each winner of the round earns {points}.", points=in_points(FOR_THE_ROUND)),
            Message("A vote for the impostor earns {points}.", points=in_points(FOR_A_VOTE)),
        ]
    return [] if topic == "giver" else None


def briefing(view: hc.View) -> Iterator[str]:
    """Tell a seat what it is, and what it is after."""
    if not is_under_way(view):
        return
    is_before_the_vote = view.phase is not hc.Phase.ANSWER
    if unmasked := view.note("unmasked"):
        if unmasked == (view.player, True):
            yield Message(
                "You were caught, but you still win the round if your marker is on the target or "
                "next to it."
            )
        elif unmasked == (view.player, False):
            yield Message("You got away, so you win the round. See how near you can guess.")
    elif view.note("impostor"):
        yield _ROLE
        if is_before_the_vote:
            yield Message(
                "Listen to the other clues, and give one that fits in. "
                "Then everyone votes on who was bluffing."
            )
    elif view.player in (view.giver, *view.guessers):
        yield Message("You are not the impostor, but one of the others is, and has to bluff.")
        if is_before_the_vote:
            yield Message(
                "All but the impostor see the target. "
                "Everyone gives a clue, and then votes on who was bluffing."
            )
            yield Message(
                "A good clue shows that you know the color, but does not give it away to the "
                "impostor."
            )
    else:
        yield Message("One of the players is an impostor, who has to bluff without the target.")


def recap(round: hc.Round) -> Iterator[str]:
    """Say how a round came out. One that ended before the vote has nothing to tell."""
    if not (unmasked := round.note("unmasked")):
        return
    impostor, is_caught = unmasked
    if is_caught:
        yield Message("{player} was the impostor, and was caught.", player=impostor)
    else:
        yield Message(
            "{player} was the impostor, and got away. "
            "To be caught takes more votes than anyone else has.",
            player=impostor,
        )
    if (votes := round.note("votes")) is not None:  # Release 0.3 did not publish them.
        yield from _tally(dict(votes), (round.giver, *round.guessers))
    reasons = {award.reason for award in round.awards}
    if "catch" in reasons:
        yield Message("The impostor did not find the color, so all the others win the round.")
    elif is_caught and reasons & {"found color", "impostor"}:
        yield Message("The impostor's marker was in the frame, so the impostor wins the round.")


def _tally(votes: dict[str, str], table: tuple[str, ...]) -> Iterator[str]:
    for suspect, _ in Counter(votes.values()).most_common(_MOST_SUSPECTS_LISTED):
        voters = tuple(voter for voter in votes if votes[voter] == suspect)
        yield Message("Votes for {player}: {players}.", player=suspect, players=voters)
    if silent := tuple(player for player in table if player not in votes):
        yield Message("No vote from {players}.", players=silent)


def told(subject: object, view: hc.View) -> str | None:
    """Word the role, the vote, its result and the points."""
    match subject:
        case hc.Note(key="impostor"):
            return _ROLE
        case hc.Note(key="votes"):  # The recap gives them.
            return ""
        case steps.Ask(name="impostor"):
            return Message(
                "The impostor is caught by having more votes than anyone else. "
                "A right vote scores, and a wrong one costs nothing."
            )
        case hc.Answer(question="impostor", value=option) if option not in view.players:
            return Message("No vote")
        case hc.Answered(question="impostor", player=player, value=None):
            return Message("{player} voted.", player=player)
        case hc.Answered(question="impostor", player=player, value=vote):
            if vote == player or vote not in view.players:
                return Message("You voted for no one.")
            return Message("You voted for {player}.", player=vote)
        case hc.Note(key="unmasked", value=(player, True)):
            return Message(
                "{player} was the impostor and is caught, but can still win the round with a "
                "marker on the target or next to it",
                player=player,
            )
        case hc.Note(key="unmasked", value=(player, False)):
            return Message("{player} was the impostor, and got away", player=player)
        case hc.Award(points=points, reason=reason):
            return _award(reason, f"{points:+}")
    return None


def _award(reason: str, points: str) -> str | None:
    match reason:
        case "right vote":
            return Message("{points} for a right vote", points=points)
        case "catch":
            return Message("{points} because the impostor lost", points=points)
        case "found color":
            return Message("{points} for finding the color as the impostor", points=points)
        case "impostor":
            return Message("{points} for winning as the impostor", points=points)
    return None
