"""Lists the actions that a player may take, without building them all."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from .._model.actions import (
    GUESSING,
    Action,
    Choose,
    Guess,
    Phase,
    SkipClue,
)
from .._model.board import Square, grid
from .._model.frozen import TupleLike
from .._model.state import State, require_state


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
