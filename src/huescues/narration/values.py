"""Words the values that variants put in notes, options and answers."""

from __future__ import annotations

from collections.abc import Callable

from .._model.values import Note, Value
from .._model.view import View
from .._words.message import Message

_CROWD = 10
_FEW = 3


def few(players: tuple[str, ...]) -> tuple[str, ...]:
    """Cut a crowd down to its first names, and a count of the rest."""
    if len(players) <= _CROWD:
        return players
    return (*players[:_FEW], Message("{count} other", "{count} others", count=len(players) - _FEW))


def shown(value: Value, view: View, look_up: Callable[[str], str]) -> str:
    """Word a value. `look_up` may translate a plain str, and gets no seat's name and no clue."""
    if isinstance(value, tuple):
        items = tuple(shown(item, view, look_up) for item in value)
        if not any(isinstance(item, tuple) for item in value):
            return Message("{items}", items=items)
        return Message("{groups}", groups=items)
    if isinstance(value, bool):
        return Message("yes") if value else Message("no")
    if not isinstance(value, str):
        return "-" if value is None else str(value)
    if isinstance(value, Message):
        return value
    if value in view.players:
        return Message("{player}", player=value)
    said = value in view.clues or any(value in round.clues for round in view.history)
    return value if said else look_up(value)


def built_in_note(note: Note, view: View) -> Message | None:
    """Word a built-in variant's note that lists players."""
    listed = note.value if isinstance(note.value, tuple) else ()
    players = tuple(item for item in listed if isinstance(item, str) and item in view.players)
    if not players or players != listed:
        return None
    match note.key:
        case "knockout":
            return Message("Knocked out: {players}", players=few(players))
        case "double-down":
            return Message("Doubling used by: {players}", players=few(players))
        case "redraw":
            return Message("Card swap used by: {players}", players=few(players))
    return None
