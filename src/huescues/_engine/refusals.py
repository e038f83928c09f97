"""The refusals that more than one of `apply`, `action_from_text` and a room give."""

from __future__ import annotations

from collections.abc import Iterable

from .._model.board import Square
from .._words.message import Message, joined
from ..errors import IllegalActionError, quote


def game_over() -> IllegalActionError:
    """Refuse any move in a finished game."""
    return IllegalActionError(Message("The game is over."), code="game-over")


def no_seat(name: str) -> IllegalActionError:
    """Refuse a name that has no seat."""
    message = Message("{name} is not in this game.", name=quote(name))
    return IllegalActionError(message, code="unknown-player")


def has_left(player: str) -> IllegalActionError:
    """Refuse a leaver's move."""
    message = Message("{player} has left the game.", player=player)
    return IllegalActionError(message, code="unknown-player")


def not_open(name: str, player: str) -> IllegalActionError:
    """Refuse an answer to a question or an offer that is not open to that seat."""
    message = Message(
        "No question or offer named {name} is open to {player}.", name=quote(name), player=player
    )
    return IllegalActionError(message, code="not-an-option")


def not_an_option(value: object, options: Iterable[object], *, code: str) -> IllegalActionError:
    """Refuse a value that a question does not have."""
    shown = str(value) if isinstance(value, Square) else quote(value)
    if isinstance(value, bool):
        shown = Message('"{text}"', text=Message("yes") if value else Message("no"))
    message = Message("{value} is not one of the options.", value=shown)
    squares = [str(option) for option in options if isinstance(option, Square)]
    if isinstance(value, str) and value in squares:  # Only a program sends a square as text.
        advice = f'Square.parse("{value}"), or in JSON {{"square": "{value}"}}'
        return IllegalActionError(f"{shown} is text; answer with {advice}.", code=code)
    if squares:
        hint = Message("You may pick a square such as {square}.", square=squares[0])
        message = joined([message, hint])
    return IllegalActionError(message, code=code)
