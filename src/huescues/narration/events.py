"""The sentence for each event. They are in the past tense, which suits a player named You too."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from .._model import events as ev
from .._model.board import Square
from .._model.values import Award, Round
from .._model.view import View
from .._words.message import Message
from .colors import describe

_DISTANCES = {"exact": 0, "frame": 1, "edge": 2}


def tell(event: ev.Event, view: View) -> Message | None:
    """Word any event but a note or a reveal. Secrets are kept even if the event holds them."""
    match event:
        case ev.RoundStarted(number=number, giver=giver, tied=()):
            return Message("Round {number} begins. Giver: {player}.", number=number, player=giver)
        case ev.RoundStarted(number=number, giver=giver, tied=tied):
            return Message(
                "Round {number} begins, a tie-break between {players}. Giver: {player}.",
                number=number,
                players=tied,
                player=giver,
            )
        case ev.CardDrawn(player=player, card=card) if card and player == view.player:
            squares = tuple(
                Message("{number} {square}", number=number, square=_described(square, view))
                for number, square in enumerate(card, 1)
            )
            return Message("Your card: {squares}.", squares=squares)
        case ev.TargetChosen(player=player, square=square) if square and player == view.player:
            return Message("Your target is {square}.", square=_described(square, view))
        case ev.TargetChosen(player=player):
            return Message("{player} chose a target.", player=player)
        case ev.ClueGiven(player=player, text=""):
            return Message("{player} gave a clue aloud.", player=player)
        case ev.ClueGiven(player=player, text=text):
            return Message('{player} said "{clue}".', player=player, clue=text)
        case ev.ClueSkipped(player=player):
            return Message("{player} gave no second clue.", player=player)
        case ev.Guessed(player=player, square=square):
            if square is None or (view.settings.blind and player != view.player):
                return Message("{player} guessed in secret.", player=player)
            return Message(
                "{player} guessed {square}.", player=player, square=_described(square, view)
            )
        case ev.MarkersShown(markers=markers) if markers:
            placed = tuple(
                Message("{player} {square}", player=m.player, square=_described(m.square, view))
                for m in markers
            )
            return Message("Markers: {markers}", markers=placed)
        case ev.TimedOut(player=player):
            return Message("{player} ran out of time.", player=player)
        case ev.PlayerLeft(player=player):
            return Message("{player} left the game.", player=player)
        case ev.GameEnded(winners=winners):
            return result(winners, view)
    return None


def result(winners: tuple[str, ...], view: View) -> Message:
    """Say who won."""
    if not winners:
        return Message("No one wins.")
    if len(winners) > 1:
        return Message("{players} win together.", players=winners)
    return Message(
        "The winner is {player}, with {count} point.",
        "The winner is {player}, with {count} points.",
        player=winners[0],
        count=view.scores[winners[0]],
    )


def target(round: ev.RoundEnded, view: View) -> Message:
    """Reveal the target."""
    if round.target is None:
        return Message("No target was chosen.")
    return Message("The target was {square}.", square=_described(round.target, view))


def awards(round: Round | ev.RoundEnded, translate: Callable[[str], str]) -> Iterable[Message]:
    """Say what each player scored, and with which marker."""
    # An award does not name its marker, so each takes the next one at the distance that it names.
    unclaimed: dict[tuple[str, int | None], list[Square]] = {}
    if round.scored and round.target is not None:
        for marker in round.markers:
            distance = marker.square.distance(round.target)
            unclaimed.setdefault((marker.player, distance), []).append(marker.square)
    earned: dict[str, list[Message]] = {}
    for award in round.awards:
        told = _award(award, translate)
        if squares := unclaimed.get((award.player, _DISTANCES.get(award.reason))):
            told = Message("{subject} ({detail})", subject=told, detail=squares.pop(0))
        earned.setdefault(award.player, []).append(told)
    for player, reasons in earned.items():
        name = Message("{player}", player=player)
        yield Message("{label}: {value}", label=name, value=tuple(reasons))
    if not round.scored:
        yield Message("The round was cut short, and is not scored.")
    elif not earned:
        yield Message("No one scored.")


def _award(award: Award, translate: Callable[[str], str]) -> Message:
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


def _described(square: Square, view: View) -> Message:
    color = describe(view.settings.board[square])
    return Message("{subject} ({detail})", subject=square, detail=color)
