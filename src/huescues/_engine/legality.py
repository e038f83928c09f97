"""Which actions are allowed, and the error for each one that is not."""

from __future__ import annotations

from .._model import steps
from .._model.actions import (
    Action,
    Answer,
    Choose,
    GiveClue,
    Guess,
    Join,
    Phase,
    SkipClue,
    TimeOut,
)
from .._model.board import Square
from .._model.echoes import ECHOES
from .._model.numbers import whole_number
from .._model.state import State, StateSlots
from .._model.values import Option, option_key
from .._plugins.rulings import Rulings
from .._words.message import Message, joined
from .._words.printable import tidy, unprintable
from ..errors import IllegalActionError, Violation, quote
from . import refusals

_ALWAYS_HOLD = ("too-long", "unprintable")
# Spaces do not count toward a clue's length, but text that is this far over is not even read.
_SPARE_ROOM = 1000
_STEP_FOR = {
    Choose: steps.ChooseTarget,
    GiveClue: steps.SayClue,
    SkipClue: steps.SayClue,
    Guess: steps.PlaceMarkers,
}


def require_legal(state: State, action: Action, rulings: Rulings) -> None:
    """Raise the first error that applies to an action, in the documented order."""
    _require_well_formed(action)
    kind, player = type(action), action.player
    awaited = player in state.awaiting
    if not awaited:
        if state.phase is Phase.OVER:
            raise refusals.game_over()
        if kind is not Join:
            _require_present(state, player)
    if action.turn is not None and whole_number(action.turn) != state.turn:
        message = Message(
            "That was meant for turn {meant}, but this is turn {turn}.",
            meant=quote(whole_number(action.turn)),
            turn=state.turn,
        )
        raise IllegalActionError(message, code="stale")

    if kind in _STEP_FOR or kind is TimeOut:
        if not awaited:
            raise IllegalActionError(_not_your_turn(state, player), code="not-your-turn")
        if kind is not TimeOut and not _fits_the_step(state, kind):
            raise IllegalActionError(_not_now(state, player), code="wrong-phase")

    if type(action) is Guess or type(action) is Choose:
        _require_square(state, action)
    elif type(action) is GiveClue and (
        violations := clue_violations(state, action.text, player, rulings)
    ):
        message = joined(violation.message for violation in violations)
        raise IllegalActionError(message, code="illegal-clue", violations=violations)
    elif type(action) is Answer:
        question_for(state, action)
    elif kind is Join and (reason := _join_fault(state, player, rulings)):
        raise IllegalActionError(reason, code="cannot-join")


def require_seat(state: State, player: str) -> None:
    """Refuse a name that has no seat."""
    if player not in state.players:
        raise refusals.no_seat(player)


def require_text(text: object) -> None:
    """Refuse a clue that is not a str."""
    if not isinstance(text, str):
        raise IllegalActionError(f"A clue is a str, not {quote(text)}.")


def question_for(state: StateSlots, answer: Answer) -> tuple[steps.Ask | steps.Offer, Option]:
    """Find the question that an answer is to, and the option that it picks."""
    for question in state._questions(answer.player):
        if question.name == answer.question:
            picked = option_key(whole_number(answer.value))
            for option in question.options:
                if option_key(option) == picked:
                    return question, option
            raise refusals.not_an_option(answer.value, question.options, code="not-an-option")
    raise refusals.not_open(answer.question, answer.player)


def clue_violations(
    state: State, text: str, player: str, rulings: Rulings
) -> tuple[Violation, ...]:
    """List the reasons to refuse a text as a player's next clue."""
    settings = state._setup.settings
    limit = settings.max_clue_length
    if len(text) > limit + _SPARE_ROOM or len(tidied := tidy(text)) > limit:
        message = Message("That clue is too long; use at most {limit} characters.", limit=limit)
        return (Violation("too-long", message),)
    if character := unprintable(text, allow_breaks=True):
        message = Message("That clue holds {character}; use plain text.", character=character)
        return (Violation("unprintable", message),)
    found = rulings.violations(tidied, player, state)
    if not found:
        return ()
    return tuple(v for v in found if v.code not in settings.waived or v.code in _ALWAYS_HOLD)


def _require_well_formed(action: Action) -> None:
    if type(action) not in ECHOES:
        raise IllegalActionError(f"{quote(action)} is not an action.")
    if not isinstance(action.player, str):
        raise IllegalActionError(f"A player's name is a str, not {quote(action.player)}.")
    if action.turn is not None and type(whole_number(action.turn)) is not int:
        raise IllegalActionError(f"A turn is a whole number, not {quote(action.turn)}.")
    if type(action) is GiveClue:
        require_text(action.text)
    elif type(action) is Answer and not isinstance(action.question, str):
        raise IllegalActionError(f"Give a question's name, a str, not {quote(action.question)}.")


def _require_present(state: State, player: str) -> None:
    require_seat(state, player)
    if player in state.left:
        raise refusals.has_left(player)


def _fits_the_step(state: State, kind: type[Action]) -> bool:
    if kind is SkipClue:
        return type(state._step) is steps.SayClue and state._step.optional
    return type(state._step) is _STEP_FOR[kind]


def _not_your_turn(state: State, player: str) -> Message:
    who = {"player": player, "players": state.awaiting}
    match state._step:
        case steps.ChooseTarget():
            return Message(
                "It is not {player}'s turn; waiting for {players} to choose a target.", **who
            )
        case steps.SayClue():
            return Message(
                "It is not {player}'s turn; waiting for {players} to give a clue.", **who
            )
        case steps.PlaceMarkers():
            return Message("It is not {player}'s turn; waiting for {players} to guess.", **who)
    return Message("It is not {player}'s turn; waiting for {players} to answer.", **who)


def _not_now(state: State, player: str) -> Message:
    match state._step:
        case steps.ChooseTarget():
            return Message(
                "That cannot be done now; {player} has to choose a target.", player=player
            )
        case steps.SayClue(optional=True):
            return Message(
                "That cannot be done now; {player} has to give a clue or stop.", player=player
            )
        case steps.SayClue():
            return Message("That cannot be done now; {player} has to give a clue.", player=player)
        case steps.PlaceMarkers():
            return Message("That cannot be done now; {player} has to guess.", player=player)
    return Message("That cannot be done now; {player} has to answer.", player=player)


def _require_square(state: State, action: Choose | Guess) -> None:
    square, settings = action.square, state._setup.settings
    board, row, column = settings.board, square.row, square.column
    if not (0 <= row < board.rows and 0 <= column < board.columns):
        message = Message(
            "{square} is off the board; squares run from A1 to {last}.",
            square=str(square),
            last=str(Square(board.rows - 1, board.columns - 1)),
        )
        raise IllegalActionError(message, code="off-board")
    if type(action) is Choose:
        if not settings.free_pick and square not in state.card:
            message = Message(
                "{square} is not on the card; choose one of its squares.", square=str(square)
            )
            raise IllegalActionError(message, code="not-on-card")
        return
    among = state._step.among  # type: ignore[union-attr]
    if among is not None and square not in among:
        message = Message("{square} cannot be guessed now; choose another.", square=str(square))
        raise IllegalActionError(message, code="not-allowed")
    if not settings.shared_squares:
        for marker in state.markers:
            if marker.square.column == column and marker.square.row == row:
                message = Message(
                    "{square} already holds {player}'s marker; choose another square.",
                    square=str(square),
                    player=marker.player,
                )
                raise IllegalActionError(message, code="occupied")


def why_no_seat(state: State, *, is_new: bool = True) -> Message | None:
    """Say why a newcomer, or else a leaver, cannot join now (R24), whatever their name."""
    settings = state._setup.settings
    if not settings.drop_in:
        return Message("No one can join this game once it has begun.")
    if state.tied:
        return Message("No one can join during a tie-break.")
    if is_new and len(state.players) >= settings.max_players:
        return Message("All {seats} seats are taken.", seats=settings.max_players)
    return None


def _join_fault(state: State, player: str, rulings: Rulings) -> Message | None:
    if player in state.left:
        return why_no_seat(state, is_new=False)
    return why_no_seat(state) or rulings.name_fault(player, state.players)
