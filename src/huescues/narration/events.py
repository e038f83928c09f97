"""The sentence for each event. They are in the past tense, which suits a player named You too."""

from __future__ import annotations

from collections.abc import Callable

from .._model import events as ev
from .._model.board import Square
from .._model.values import Round
from .._model.view import View
from .._words.message import Message
from .values import CROWD, described, few


def tell(event: ev.Event, view: View, translate: Callable[[str], str]) -> Message | None:
    """Word any event but a note, an answer, an award or a reveal, as the seat may see it."""
    match event:
        case ev.RoundStarted(number=number, giver=giver, tied=()):
            return Message("Round {number} begins. Giver: {player}.", number=number, player=giver)
        case ev.RoundStarted(number=number, giver=giver, tied=tied):
            return Message(
                "Round {number} begins, a tie-break between {players}. Giver: {player}.",
                number=number,
                players=few(tied),
                player=giver,
            )
        case ev.CardDrawn(card=card) if card:
            squares = tuple(
                Message("{number} {square}", number=number, square=_described(square, view))
                for number, square in enumerate(card, 1)
            )
            return Message("Your card: {squares}.", squares=squares)
        case ev.TargetChosen(square=square) if square:
            return Message("Your target is {square}.", square=_described(square, view))
        case ev.TargetChosen(player=player):
            return Message("{player} chose a target.", player=player)
        case ev.TargetSet():
            return Message("A target was set.")
        case ev.SubjectShown(square=Square() as square):
            return Message("Your clue is to be about {square}.", square=_described(square, view))
        case ev.TargetShown(square=None):
            return Message("The target was shown to some of the players.")
        case ev.TargetShown(square=Square() as square, visible_to=None):
            return Message(
                "The target was shown to all: {square}.", square=_described(square, view)
            )
        case ev.TargetShown(square=Square() as square):
            return Message("You were shown the target: {square}.", square=_described(square, view))
        case ev.ClueShown(player=player, text=text, visible_to=None) if text:
            return Message('{player} had said "{clue}".', player=player, clue=text)
        case ev.ClueGiven(player=player, text=None):
            return Message("{player} gave a clue in secret.", player=player)
        case (
            ev.ClueGiven(player=player, text=text, visible_to=tuple())
            | ev.ClueShown(player=player, text=text, visible_to=(_,))
        ) if text:
            return Message('{player} said "{clue}" in secret.', player=player, clue=text)
        case ev.ClueGiven(player=player, text=""):
            return Message("{player} gave a clue aloud.", player=player)
        case ev.ClueGiven(player=player, text=text):
            return Message('{player} said "{clue}".', player=player, clue=text)
        case ev.ClueStruck(text="" | None):
            return Message("The clue was struck.")
        case ev.ClueStruck(text=text):
            return Message('The clue "{clue}" was struck.', clue=text)
        case ev.ClueSkipped(player=player) if view.variants:  # Any of them may plan more clues.
            return Message("{player} gave no further clue.", player=player)
        case ev.ClueSkipped(player=player):
            return Message("{player} gave no second clue.", player=player)
        case ev.Guessed(player=player, square=square):
            if square is None:
                return Message("{player} guessed in secret.", player=player)
            return Message(
                "{player} guessed {square}.", player=player, square=_described(square, view)
            )
        case ev.MarkersShown(markers=markers) if len({m.player for m in markers}) > CROWD:
            return Message("All {count} markers were shown.", count=len(markers))
        case ev.MarkersShown(markers=markers) if markers:
            placed = tuple(
                Message("{player} {square}", player=m.player, square=_described(m.square, view))
                for m in markers
            )
            return Message("Markers: {markers}", markers=placed)
        case ev.MarkerLifted(player=player):
            return Message("{player} took back a marker.", player=player)
        case ev.Asked(text=str(text)):
            return Message("Question: {question}", question=translate(text))
        case ev.Offered(text=str(text)):
            return Message("Open to you: {offers}.", offers=translate(text))
        case ev.PlayerJoined(player=player):
            return Message("{player} joined the game.", player=player)
        case ev.TimedOut(player=player):
            return Message("{player} ran out of time.", player=player)
        case ev.PlayerLeft(player=player):
            return Message("{player} left the game.", player=player)
        case ev.GameEnded(winners=winners):
            return result(winners, view)
    return None


def answer(event: ev.Answered, value: str) -> Message:
    """Tell an answer, given its value in words, or a taken offer."""
    if event.offer:  # Its text is for those who had it, and its name is for programs.
        return Message("{player} took up an offer.", player=event.player)
    if event.value is None:
        return Message("{player} answered in secret.", player=event.player)
    return Message("{player} answered: {value}.", player=event.player, value=value)


def result(winners: tuple[str, ...], view: View) -> Message:
    """Say who won."""
    if not winners:
        return Message("No one wins.")
    if len(winners) > 1:
        return Message("{players} win together.", players=few(winners))
    return Message(
        "The winner is {player}, with {count} point.",
        "The winner is {player}, with {count} points.",
        player=winners[0],
        count=view.scores[winners[0]],
    )


def target(round: Round | ev.RoundEnded, view: View) -> Message:
    """Reveal the target."""
    if round.played_out:
        return Message("This round had no target.")
    if round.target is None:
        return Message("No target was chosen.")
    return Message("The target was {square}.", square=_described(round.target, view))


def _described(square: Square, view: View) -> str:
    return described(square, view.settings.board)
