"""Every sentence that the server sends to players: the narrator's, and the room's own."""

from collections.abc import Iterator, Sequence
from typing import Any

import huescues as hc
from huescues import Message
from huescues.narration import Narrator
from messages import RefusedError

_NARRATOR = Narrator()
_REFUSALS = {
    "no-room": ("no-room", "There is no such room. The link is wrong, or the room was cleared."),
    "damaged-room": ("damaged-room", "This room's file is damaged; open a new one."),
    "room-full": ("room-full", "This room has all the visitors that it can take; try again later."),
    "server-full": ("server-full", "This server has no space for another room; try again later."),
    "unknown-token": ("unknown-token", "You no longer have a seat in this room."),
    "not-host": ("forbidden", "Only the host can do that."),
    "not-seated": ("forbidden", "You have no seat, so you can only watch."),
    "time-out": ("forbidden", "Only the timer or the host can end a player's turn."),
    "seated": ("stale", "You already have a seat."),
    "no-seat": ("stale", "No seat has that name."),
    "begun": ("stale", "The game has already begun."),
    "not-over": ("stale", "The game is not over yet."),
    "past-reveal": ("stale", "You are already past that reveal."),
    "not-started": ("not-started", "The game has not begun."),
    "paused": ("paused", "The round is over; wait for the next one."),
    "blank-name": ("setup-error", "Type a name first."),
    "bad-name": ("setup-error", "That name is too long, or holds a sign that cannot be shown."),
    "taken-name": ("setup-error", "Someone here already has that name; pick another."),
    "table-full": ("setup-error", "Every seat is taken. You can stay and watch."),
}
# The narrator's words for one's own turn suit a player who types, not one who points.
_YOUR_TURN = {
    "choose": "Your turn: choose a secret color",
    "first_clue": "Your turn: give a clue",
    "second_clue": "Your turn: give another clue",
    "first_guess": "Your turn: place a marker",
    "second_guess": "Your turn: place another marker",
}
# By a marker's distance from the target.
_MARKER_AWARDS = {
    "exact": "{square} is the target",
    "frame": "{square} is one step away",
    "edge": "{square} is two steps away",
}


def refusal(reason: str) -> RefusedError:
    """Build the error for one of the room's own reasons."""
    return RefusedError(*_REFUSALS[reason])


def error(problem: hc.HuesCuesError) -> str:
    """Say why the library refused. A plugin's own message, which may hold a secret, is left out."""
    if isinstance(problem, hc.IllegalActionError) and problem.code == "stale":
        return Message("The game moved on before that arrived.")
    return _NARRATOR.error(problem)


def event(event: hc.Event, view: hc.View, *, by_host: bool) -> str | None:
    """Give a line for the log, or `None` for bookkeeping."""
    match event:
        case hc.TimedOut(player=player) if by_host:
            return Message("The host skipped {player}.", player=player)
        case hc.PlayerLeft(player=player) if by_host:
            return Message("The host removed {player} from the game.", player=player)
        case hc.PlayerJoined(player=player):
            return Message("{player} joined, and plays from the next round.", player=player)
    return _NARRATOR.event(event, view)


def outcome(finished: hc.Round | hc.RoundEnded) -> str:
    """Say how a round ended."""
    if finished.target is None:
        return Message("No color was chosen, so no one scores.")
    if not finished.scored:
        return Message("The color was {square}, but no one scores.", square=finished.target)
    return Message("The color was {square}.", square=finished.target)


def awards(finished: hc.Round) -> Iterator[dict[str, Any]]:
    """Explain each award by its marker, and list the markers that earned none."""
    unpaid = list(finished.markers)
    for award in finished.awards:
        marker = next((each for each in unpaid if _earned(each, award, finished)), None)
        text = award.reason
        if marker:
            unpaid.remove(marker)
            text = Message(_MARKER_AWARDS[award.reason], square=marker.square)
        elif award.reason == "giver":
            text = Message("The clues drew markers close")
        yield _award(award.player, award.points, marker, text)
    for marker in unpaid:
        text = Message("{square} earns nothing", square=marker.square)
        yield _award(marker.player, 0, marker, text)


def _earned(marker: hc.Marker, award: hc.Award, finished: hc.Round) -> bool:
    if marker.player != award.player or award.reason not in _MARKER_AWARDS or not finished.target:
        return False
    return marker.square.distance(finished.target) == list(_MARKER_AWARDS).index(award.reason)


def _award(player: str, points: int, marker: hc.Marker | None, text: str) -> dict[str, Any]:
    return {
        "player": player,
        "points": points,
        "square": marker and str(marker.square),
        "text": text,
    }


def prompt(view: hc.View) -> str:
    """Say what a seat should do or whom it waits for; at the end, who won and why it ended."""
    if view.player in view.awaiting and view.phase in _YOUR_TURN:
        return Message(_YOUR_TURN[view.phase])
    return _NARRATOR.prompt(view)


def standing(view: hc.View, notes: Sequence[hc.Note]) -> Iterator[str]:
    """Say what the table plays for and how near it is, with a round's other notes."""
    if view.tied:
        yield Message("Tie-break between {players}", players=view.tied)
    for variant in view.variants:
        if variant.name == "race":
            yield Message("Race to {points} points", points=variant.options["points"])
    names = {variant.name for variant in view.variants}
    for note in notes:
        value: Any = note.value
        if note.key == "teams" and "teams" in names:
            for team in value:
                average = f"{_average(team, view):.4g}"
                yield Message("Team {players}: {points} on average", players=team, points=average)
        elif note.key == "goal" and "coop" in names:
            total = sum(view.scores.values())
            yield Message("Together: {total} of {goal} points", total=total, goal=value)
        elif line := _NARRATOR.event(hc.Noted(note=note), view):
            yield line


def _average(team: Sequence[str], view: hc.View) -> float:
    """Count a late arrival's seat from the round that it first played, as `teams` does."""
    arrived: set[str] = set()
    seat_rounds = 0
    for finished in view.history:
        arrived.update(finished.present)
        seat_rounds += len(arrived.intersection(team))
    points = sum(view.scores[player] for player in team)
    return points * len(view.history) / seat_rounds if seat_rounds else 0
