"""The sentence for each event. They are in the past tense, which suits a player named You too."""

from __future__ import annotations

from collections.abc import Callable

from .._model import events as ev
from .._model.board import Square
from .._model.values import is_number
from .._model.view import View
from .._words.message import Message
from . import awards
from .colors import describe
from .values import few


def tell(event: ev.Event, view: View, translate: Callable[[str], str]) -> Message | None:
    """Word any event but a note, an answer or a reveal. Secrets are kept even if it holds them."""
    match event:
        case ev.RoundStarted(tied=()) if {*view.present} - {event.giver, *event.guessers}:
            return Message(
                "Round {number} begins. Giver: {player}. Guessing: {players}.",
                number=event.number,
                player=event.giver,
                players=few(event.guessers),
            )
        case ev.RoundStarted(number=number, giver=giver, tied=()):
            return Message("Round {number} begins. Giver: {player}.", number=number, player=giver)
        case ev.RoundStarted(number=number, giver=giver, tied=tied):
            return Message(
                "Round {number} begins, a tie-break between {players}. Giver: {player}.",
                number=number,
                players=few(tied),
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
        case ev.ClueStruck(text=""):
            return Message("The clue was struck.")
        case ev.ClueStruck(text=text):
            return Message('The clue "{clue}" was struck.', clue=text)
        case ev.ClueSkipped(player=player) if view.variants:  # Any of them may plan more clues.
            return Message("{player} gave no further clue.", player=player)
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
        case ev.MarkerLifted(player=player):
            return Message("{player} took back a marker.", player=player)
        case ev.Asked(players=players, text=str(text)) if view.player in players:
            return Message("Question: {question}", question=translate(text))
        case ev.Asked(players=players) if players:
            return Message("A question went to {players}.", players=few(players))
        case ev.Offered(players=players, text=str(text)) if view.player in players:
            return Message("Open to you: {offers}.", offers=translate(text))
        case ev.Offered(players=players):
            return Message("An optional move was offered to {players}.", players=few(players))
        case ev.Awarded(award=award):
            return awards.one(award, translate)
        case ev.PlayerJoined(player=player):
            return Message("{player} joined, to play from the next round.", player=player)
        case ev.TimedOut(player=player):
            return Message("{player} ran out of time.", player=player)
        case ev.PlayerLeft(player=player):
            return Message("{player} left the game.", player=player)
        case ev.GameEnded(winners=winners):
            return result(winners, view)
    return None


def answer(event: ev.Answered, view: View, question: str, value: str) -> Message:
    """Tell an answer, or a taken offer. `question` and `value` are the event's, in words."""
    player = event.player
    if event.value is None or (event.secret and player != view.player):
        return Message("{player} answered in secret.", player=player)
    match event.question, event.value:
        case "challenge", True:
            return Message("{player} challenged the clue.", player=player)
        case "strike", True:
            return Message("{player} voted to strike the clue.", player=player)
        case "strike", False:
            return Message("{player} voted to keep the clue.", player=player)
        case "double-down", True:
            return Message("{player} doubled for this round.", player=player)
        case "redraw", True:
            return Message("{player} swapped the card.", player=player)
        case "wager", stake if is_number(stake):
            return Message(
                "{player} staked {count} point.",
                "{player} staked {count} points.",
                player=player,
                count=stake,
            )
    # The event does not tell a taken offer from a yes, so this has to suit both.
    return Message(
        '{player} said {value} to "{question}".', player=player, value=value, question=question
    )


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


def _described(square: Square, view: View) -> Message:
    color = describe(view.settings.board[square])
    return Message("{subject} ({detail})", subject=square, detail=color)
