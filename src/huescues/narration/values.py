"""Words the values that variants put in notes, options and answers."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

from .._model.board import Board, Square
from .._model.values import Value
from .._model.view import View
from .._words.message import Message
from .colors import describe

CROWD = 10
"""Of more players than this, a sentence names `FEW` and counts the rest."""
FEW = 3
MOST_SQUARES = 10
"""More squares than this are neither listed in a prompt nor given buttons."""


def few(players: tuple[str, ...]) -> tuple[str, ...]:
    """Cut a crowd down to its first names, and a count of the rest."""
    if len(players) <= CROWD:
        return players
    return (*players[:FEW], Message("{count} other", "{count} others", count=len(players) - FEW))


def described(square: Square, board: Board) -> str:
    """Give a square with its color."""
    return _with_color(square, board[square]) if square in board else str(square)


@functools.lru_cache(maxsize=4096)
def _with_color(square: Square, color: str) -> Message:
    return Message("{subject} ({detail})", subject=square, detail=describe(color))


def prepared(text: str, board: Board) -> str:
    """Cut down each crowd in a variant's message, and give each square its color."""
    if not isinstance(text, Message):
        return text
    values = {key: _prepared(key, value, board) for key, value in text.values.items()}
    return type(text)(text.template, text.plural, **values)


def _prepared(key: str, value: object, board: Board) -> object:
    if isinstance(value, tuple | list):
        items = tuple(_prepared("", item, board) for item in value)
        return few(items) if key == "players" else items  # type: ignore[arg-type]
    if isinstance(value, Square):
        return described(value, board)
    return prepared(value, board) if isinstance(value, str) else value


def yes_or_no(value: Any) -> Any:
    """Word a bool, and leave any other value as it is."""
    if isinstance(value, bool):
        return Message("yes") if value else Message("no")
    return value


def shown(value: Value, view: View, look_up: Callable[[str], str]) -> str:
    """Word a value. `look_up` may translate a plain str, and gets no seat's name and no clue."""
    if isinstance(value, tuple):
        items = tuple(shown(item, view, look_up) for item in value)
        if not any(isinstance(item, tuple) for item in value):
            return Message("{items}", items=items)
        return Message("{groups}", groups=items)
    if isinstance(value, Square):
        return described(value, view.settings.board)
    if isinstance(value := yes_or_no(value), int | None):
        return "-" if value is None else str(value)
    if isinstance(value, Message):
        return value
    if value in view.players:
        return Message("{player}", player=value)
    said = value in view.clues or any(value in round.clues for round in view.history)
    return value if said else look_up(value)
