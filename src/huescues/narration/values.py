"""Words the values that variants put in notes, options and answers."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .._model.values import Value
from .._model.view import View
from .._words.message import Message

CROWD = 10
"""Of more players than this, a sentence names `FEW` and counts the rest."""
FEW = 3


def few(players: tuple[str, ...]) -> tuple[str, ...]:
    """Cut a crowd down to its first names, and a count of the rest."""
    if len(players) <= CROWD:
        return players
    return (*players[:FEW], Message("{count} other", "{count} others", count=len(players) - FEW))


def shortened(text: str) -> str:
    """Cut down each crowd in a variant's message."""
    if not isinstance(text, Message):
        return text
    values = {key: _shortened(key, value) for key, value in text.values.items()}
    return type(text)(text.template, text.plural, **values)


def _shortened(key: str, value: object) -> object:
    if isinstance(value, tuple | list):
        items = tuple(_shortened("", item) for item in value)
        return few(items) if key == "players" else items  # type: ignore[arg-type]
    return shortened(value) if isinstance(value, str) else value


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
    if isinstance(value := yes_or_no(value), int | None):
        return "-" if value is None else str(value)
    if isinstance(value, Message):
        return value
    if value in view.players:
        return Message("{player}", player=value)
    said = value in view.clues or any(value in round.clues for round in view.history)
    return value if said else look_up(value)
