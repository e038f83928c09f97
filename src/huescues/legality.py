"""Which actions are allowed, and the error for each one that is not."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, get_args

from ._model.actions import (
    GUESSING,
    TRANSITIONS,
    Action,
    Choose,
    GiveClue,
    Guess,
    Leave,
    Phase,
    SkipClue,
)
from ._model.board import Square, grid
from ._model.frozen import TupleLike
from ._model.state import State, require_state
from ._model.values import Clue
from ._plugins.rulings import Rulings
from ._words import clue_words
from ._words.printable import tidy, unprintable
from .errors import IllegalActionError, Violation, quote
from .setups import rules_of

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
        _require_text(action.text)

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
    elif type(action) is GiveClue and (violations := _judge(state, action.text, rulings)):
        message = " ".join(violation.message for violation in violations)
        raise IllegalActionError(message, code="illegal-clue", violations=violations)


def require_seat(state: State, player: str) -> None:
    """Refuse a name that has no seat."""
    if player not in state.players:
        raise IllegalActionError(f"{quote(player)} is not in this game.", code="unknown-player")


def _require_text(text: object) -> None:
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


def check_clue(state: State, text: str) -> tuple[Violation, ...]:
    """Judge a text as the giver's next clue, without playing it.

    Offer this to the giver alone: a house rule's verdict may depend on the target.

    Returns:
        The reasons to refuse it; none if it is allowed.
    """
    require_state(state)
    _require_text(text)
    return _judge(state, text, rules_of(state._setup))


def _judge(state: State, text: str, rulings: Rulings) -> tuple[Violation, ...]:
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


def legal_actions(state: State, player: str) -> Sequence[Choose | Guess | SkipClue]:
    """List a player's `Choose`, `Guess` or `SkipClue` actions, lazily.

    Clues are free text, so ask `check_clue` about them. `TimeOut` and `Leave` are not listed. The
    sequence answers `len`, `in` and indexing without building its items.
    """
    require_state(state)
    if player not in state.awaiting or state.phase is Phase.FIRST_CLUE:
        return ()
    settings = state._setup.settings
    if state.phase is Phase.SECOND_CLUE:
        return _Legal(SkipClue, player, state.turn, (None,))
    if state.phase not in GUESSING and not settings.free_pick:
        return _Legal(Choose, player, state.turn, tuple(dict.fromkeys(state.card)))
    rows, columns = settings.board.rows, settings.board.columns
    markers = () if settings.shared_squares else state.markers
    taken = sorted([marker.square.row * columns + marker.square.column for marker in markers])
    kind = Guess if state.phase in GUESSING else Choose
    return _Legal(kind, player, state.turn, grid(rows, columns), tuple(taken))


class _Legal(TupleLike[Any]):
    """One kind of action, for each of some squares but those at the `taken` places."""

    __slots__ = ("_parts",)
    _parts: tuple[Any, str, int, tuple[Square | None, ...], tuple[int, ...]]

    def __init__(
        self,
        kind: type[Action],
        player: str,
        turn: int,
        squares: tuple[Square | None, ...],
        taken: tuple[int, ...] = (),
    ) -> None:
        self._parts = kind, player, turn, squares, taken

    def __len__(self) -> int:
        *_, squares, taken = self._parts
        return len(squares) - len(taken)

    def _item(self, index: int) -> Any:
        kind, player, _, squares, taken = self._parts
        for place in taken:
            index += place <= index
        return kind(player) if kind is SkipClue else kind(player, squares[index])

    def __iter__(self) -> Iterator[Any]:
        return map(self._item, range(len(self)))

    def __contains__(self, action: Any) -> bool:
        kind, player, turn, squares, taken = self._parts
        if type(action) is not kind or action.player != player or action.turn not in (None, turn):
            return False
        if kind is SkipClue:
            return True
        square, last = action.square, squares[-1]
        assert last is not None
        # A whole board is in row order, so the square's place can be worked out.
        place = square.row * (last.column + 1) + square.column
        if 0 <= place < len(squares) and squares[place] == square:
            return place not in taken
        return square in squares

    def __eq__(self, other: object) -> bool:
        return (isinstance(other, _Legal) and self._parts == other._parts) or super().__eq__(other)

    __hash__ = TupleLike.__hash__

    def __repr__(self) -> str:
        return f"<{len(self)} legal {self._parts[0].__name__} actions for {self._parts[1]!r}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _Legal, self._parts
