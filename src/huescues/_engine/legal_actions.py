"""Lists the actions that a player may take, without building them all."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import attrs

from .._model import steps
from .._model.actions import Answer, Choose, Guess, SkipClue
from .._model.board import Square, grid
from .._model.frozen import TupleLike
from .._model.state import State, require_state


def legal_actions(state: State, player: str) -> Sequence[Choose | Guess | SkipClue | Answer]:
    """List a player's `Choose`, `Guess` or `SkipClue` actions, and then their `Answer`s, lazily.

    Clues are free text, so ask `check_clue` about them. `TimeOut`, `Leave` and `Join` are not
    listed. The sequence answers `len`, `in` and indexing without building its items.
    """
    require_state(state)
    others: tuple[SkipClue | Answer, ...] = ()
    for question in state._questions(player):
        others += tuple(Answer(player, question.name, option) for option in question.options)
    step = state._step if player in state.awaiting else None
    settings = state._setup.settings
    board = settings.board
    if type(step) is steps.PlaceMarkers and step.among is not None:
        return LegalActions(player, state.turn, others, Guess, state._free_among(step.among))
    if type(step) is steps.PlaceMarkers:
        markers = () if settings.shared_squares else state.markers
        taken = sorted([m.square.row * board.columns + m.square.column for m in markers])
        squares = grid(board.rows, board.columns)
        return LegalActions(player, state.turn, others, Guess, squares, tuple(taken))
    if type(step) is steps.ChooseTarget:
        card = tuple(dict.fromkeys(state.card))
        squares = grid(board.rows, board.columns) if settings.free_pick else card
        return LegalActions(player, state.turn, others, Choose, squares)
    if type(step) is steps.SayClue and step.optional:
        others = (SkipClue(player), *others)
    return LegalActions(player, state.turn, others) if others else ()


class LegalActions(TupleLike[Any]):
    """An action of one kind for each free square, and then some other actions.

    Args:
        player: Whose they are.
        turn: The turn that an action may name, and still be among them.
        others: The actions that name no square.
        kind: The action that names one.
        squares: Those of the card, the free ones of a pass's `among`, or the whole board's.
        taken: The indexes, in rising order, of those `squares` that are not free.
    """

    __slots__ = ("_kind", "_others", "_player", "_squares", "_taken", "_turn")

    def __init__(
        self,
        player: str,
        turn: int,
        others: tuple[SkipClue | Answer, ...],
        kind: type[Choose | Guess] = Guess,
        squares: tuple[Square, ...] = (),
        taken: tuple[int, ...] = (),
    ) -> None:
        self._player, self._turn, self._others = player, turn, others
        self._kind, self._squares, self._taken = kind, squares, taken

    def __len__(self) -> int:
        return len(self._squares) - len(self._taken) + len(self._others)

    def _item(self, index: int) -> Any:
        for taken in self._taken:
            if taken <= index:
                index += 1
        if index < len(self._squares):
            return self._kind(self._player, self._squares[index])
        return self._others[index - len(self._squares)]

    def __iter__(self) -> Iterator[Any]:
        return map(self._item, range(len(self)))

    def __contains__(self, action: Any) -> bool:
        if type(action) not in (self._kind, SkipClue, Answer):
            return False
        if action.player != self._player or action.turn not in (None, self._turn):
            return False
        if type(action) is not self._kind:
            return attrs.evolve(action, turn=None) in self._others
        square, squares = action.square, self._squares
        # A whole board is in row order, so the square's index can be worked out.
        index = square.row * (squares[-1].column + 1) + square.column if squares else -1
        if 0 <= index < len(squares) and squares[index] == square:
            return index not in self._taken
        return square in squares

    def _arguments(self) -> tuple[Any, ...]:
        return self._player, self._turn, self._others, self._kind, self._squares, self._taken

    def __eq__(self, other: object) -> bool:
        if isinstance(other, LegalActions) and self._arguments() == other._arguments():
            return True
        return super().__eq__(other)

    __hash__ = TupleLike.__hash__

    def __repr__(self) -> str:
        kinds = [self._kind] if self._squares else []
        names = dict.fromkeys(kind.__name__ for kind in (*kinds, *map(type, self._others)))
        return f"<{len(self)} legal {' and '.join(names)} actions for {self._player!r}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return LegalActions, self._arguments()
