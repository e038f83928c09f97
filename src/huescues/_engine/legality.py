"""Which actions are allowed, and the error for each one that is not."""

from __future__ import annotations

from typing import get_args

from .._model.actions import (
    TRANSITIONS,
    Action,
    Choose,
    GiveClue,
    Guess,
    Leave,
    Phase,
)
from .._model.board import Square
from .._model.state import State
from .._model.values import Clue
from .._plugins.rulings import Rulings
from .._words import clue_words
from .._words.printable import tidy, unprintable
from ..errors import IllegalActionError, Violation, quote

_ACTIONS = frozenset(get_args(Action))
_ALWAYS_HOLD = ("too-long", "unprintable")
# Spaces do not count toward a clue's length, but text that is this far over is not even read.
_SPARE_ROOM = 1000
_TASKS = {
    Phase.CHOOSE: "choose a target",
    Phase.FIRST_CLUE: "give the first clue",
    Phase.FIRST_GUESS: "guess",
    Phase.SECOND_CLUE: "give a second clue or stop",
    Phase.SECOND_GUESS: "guess again",
}


def require_legal(state: State, action: Action, rulings: Rulings) -> None:
    """Raise the first error that applies to an action, in the documented order."""
    kind = type(action)
    if kind not in _ACTIONS:
        raise IllegalActionError(f"{quote(action)} is not an action.")
    player, turn = action.player, action.turn
    if not isinstance(player, str):
        raise IllegalActionError(f"A player's name is a str, not {quote(player)}.")
    if turn is not None and type(turn) is not int:
        raise IllegalActionError(f"A turn is a whole number, not {quote(turn)}.")
    if type(action) is GiveClue:
        require_text(action.text)

    awaited = player in state.awaiting
    if not awaited:
        if state.phase is Phase.OVER:
            raise IllegalActionError("The game is over.", code="game-over")
        require_seat(state, player)
        if player in state.left:
            raise IllegalActionError(f"{player} has left the game.", code="unknown-player")
    if turn is not None and turn != state.turn:
        message = f"That was meant for turn {quote(turn)}, but this is turn {state.turn}."
        raise IllegalActionError(message, code="stale")
    if kind is Leave:
        return
    if not awaited:
        waiting = f"waiting for {', '.join(state.awaiting)} to {_TASKS[state.phase]}"
        raise IllegalActionError(f"It is not {player}'s turn; {waiting}.", code="not-your-turn")
    if kind not in TRANSITIONS[state.phase]:
        message = f"That cannot be done now; {player} has to {_TASKS[state.phase]}."
        raise IllegalActionError(message, code="wrong-phase")

    if type(action) is Guess or type(action) is Choose:
        _require_square(state, action)
    elif type(action) is GiveClue and (violations := clue_violations(state, action.text, rulings)):
        message = " ".join(violation.message for violation in violations)
        raise IllegalActionError(message, code="illegal-clue", violations=violations)


def require_seat(state: State, player: str) -> None:
    """Refuse a name that has no seat."""
    if player not in state.players:
        raise IllegalActionError(f"{quote(player)} is not in this game.", code="unknown-player")


def require_text(text: object) -> None:
    """Refuse a clue that is not a str."""
    if not isinstance(text, str):
        raise IllegalActionError(f"A clue is a str, not {quote(text)}.")


def _require_square(state: State, action: Choose | Guess) -> None:
    square, settings = action.square, state._setup.settings
    board = settings.board
    if square not in board:
        last = Square(board.rows - 1, board.columns - 1)
        message = f"{square} is off the board; squares run from A1 to {last}."
        raise IllegalActionError(message, code="off-board")
    if type(action) is Choose:
        if not settings.free_pick and square not in state.card:
            message = f"{square} is not on the card; choose one of its squares."
            raise IllegalActionError(message, code="not-on-card")
    elif not settings.shared_squares:
        row, column = square.row, square.column
        for marker in state.markers:
            if marker.square.column == column and marker.square.row == row:
                message = f"{square} already holds {marker.player}'s marker; choose another square."
                raise IllegalActionError(message, code="occupied")


def clue_violations(state: State, text: str, rulings: Rulings) -> tuple[Violation, ...]:
    """List the reasons to refuse a text as the next clue."""
    settings = state._setup.settings
    limit = settings.max_clue_length
    if len(text) > limit + _SPARE_ROOM or len(tidied := tidy(text)) > limit:
        return (Violation("too-long", f"That clue is too long; use at most {limit} characters."),)
    if character := unprintable(text, allow_breaks=True):
        return (Violation("unprintable", f"That clue holds {character}; use plain text."),)
    number = 2 if state.clues else 1
    clue = Clue(player=state.giver, text=tidied, words=clue_words(tidied), number=number)
    found = rulings.violations(clue, state)
    if not found:
        return ()
    return tuple(v for v in found if v.code not in settings.waived or v.code in _ALWAYS_HOLD)
