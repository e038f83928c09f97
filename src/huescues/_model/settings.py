"""The numbers and switches that a game is played under."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypedDict

import attrs

from .._words.printable import is_text
from ..errors import did_you_mean, quote
from .board import Board
from .values import is_number


@attrs.frozen(kw_only=True)
class Settings:
    """What a game is played under. Variants change these through `huescues_settings`.

    Attributes:
        board: The squares and their colors.
        min_players: With fewer, a game cannot start, and one under way ends.
        max_players: With more, a game cannot start. At most 100.
        laps: How often each player gives; `None` is open-ended.
        max_tie_breaks: After so many tie-breaks the win is shared; `None` is no limit.
        card_size: How many squares a dealt card shows.
        free_pick: Whether the giver may choose any square, on the card or not.
        max_words: The most words in the first and in the second clue.
        max_clue_length: The most characters in a clue.
        languages: The codes of the languages whose word lists apply.
        waived: Violation codes to ignore. `too-long` and `unprintable` always hold.
        simultaneous: Whether guessers act in any order.
        shared_squares: Whether a square may hold several markers.
        blind: Whether a marker's square is hidden from the others until its pass ends.
    """

    board: Board = attrs.field(factory=Board.standard)
    min_players: int = 3
    max_players: int = 10
    laps: int | None = 2
    max_tie_breaks: int | None = None
    card_size: int = 4
    free_pick: bool = False
    max_words: tuple[int, int] = (1, 2)
    max_clue_length: int = 60
    languages: tuple[str, ...] = ("en",)
    waived: tuple[str, ...] = ()
    simultaneous: bool = False
    shared_squares: bool = False
    blind: bool = False


class SettingsChanges(TypedDict, total=False):
    """The fields of `Settings` that a variant changes."""

    board: Board
    min_players: int
    max_players: int
    laps: int | None
    max_tie_breaks: int | None
    card_size: int
    free_pick: bool
    max_words: tuple[int, int]
    max_clue_length: int
    languages: tuple[str, ...]
    waived: tuple[str, ...]
    simultaneous: bool
    shared_squares: bool
    blind: bool


_Allowed = tuple[str, Callable[[Any], bool]]


def _number(least: int, *, optional: bool = False) -> _Allowed:
    return (
        f"a whole number from {least}" + ", or None" * optional,
        lambda value: (optional and value is None) or (is_number(value) and value >= least),
    )


_FLAG: _Allowed = ("True or False", lambda value: type(value) is bool)
_CODES: _Allowed = ("a tuple of str", lambda v: type(v) is tuple and all(map(is_text, v)))
_ALLOWED: dict[str, _Allowed] = {
    "board": ("a Board", lambda value: isinstance(value, Board)),
    "min_players": _number(2),
    "max_players": ("a whole number from 2 to 100", lambda v: type(v) is int and 2 <= v <= 100),
    "laps": _number(1, optional=True),
    "max_tie_breaks": _number(0, optional=True),
    "card_size": _number(1),
    "free_pick": _FLAG,
    "max_words": (
        "two whole numbers from 1",
        lambda v: type(v) is tuple and len(v) == 2 and all(map(_number(1)[1], v)),
    ),
    "max_clue_length": _number(1),
    "languages": _CODES,
    "waived": _CODES,
    "simultaneous": _FLAG,
    "shared_squares": _FLAG,
    "blind": _FLAG,
}


def setting_fault(name: str, value: object) -> str | None:
    """Say what is wrong with one setting, if anything."""
    if name not in _ALLOWED:
        return f"there is no setting {quote(name)}{did_you_mean(name, _ALLOWED)}"
    allowed, holds = _ALLOWED[name]
    return None if holds(value) else f"{name} must be {allowed}, not {quote(value)}."
