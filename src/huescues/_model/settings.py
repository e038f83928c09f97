"""The numbers and switches that a game is played under."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypedDict

import attrs

from .._words.printable import is_text
from ..errors import did_you_mean, quote
from .board import Board
from .round_words import after_the_guesses, before_the_clues
from .values import is_number

MAX_SEATS = 100


def _setting(default: Any, allowed: str, holds: Callable[[Any], bool]) -> Any:
    """Declare a setting: its default, and the values that it takes, in words and as a test."""
    return attrs.field(default=default, metadata={"allowed": allowed, "holds": holds})


def _number(default: int, *, least: int) -> Any:
    return _setting(default, f"a whole number from {least}", lambda v: is_number(v) and v >= least)


def _limit(default: int | None, *, least: int) -> Any:
    allowed = f"a whole number from {least}, or None"
    return _setting(default, allowed, lambda v: v is None or (is_number(v) and v >= least))


def _switch() -> Any:
    return _setting(False, "True or False", lambda value: type(value) is bool)


def _codes(*default: str) -> Any:
    return _setting(default, "a tuple of str", lambda v: type(v) is tuple and all(map(is_text, v)))


def _are_word_limits(value: object) -> bool:
    return type(value) is tuple and len(value) == 2 and all(is_number(n) and n > 0 for n in value)


@attrs.frozen(kw_only=True)
class Settings:
    """What a game is played under. Variants change these through `huescues_settings`.

    Attributes:
        board: The squares and their colors.
        min_players: With fewer, a game cannot start, and one under way ends.
        max_players: The most seats, those of leavers included. At most 100.
        laps: How often each player gives; `None` is open-ended.
        max_tie_breaks: After so many tie-breaks the win is shared; `None` is no limit.
        card_size: How many squares a dealt card shows. With 0, no card is dealt as a round begins,
            and a plain `ChooseTarget` deals four when it is reached.
        free_pick: Whether the giver may choose any square, on the card or not.
        max_words: The most words in the first clue, and in any later one.
        max_clue_length: The most characters in a clue.
        languages: The codes of the languages whose word lists apply.
        waived: Violation codes to ignore. `too-long` and `unprintable` always hold.
        simultaneous: Whether guessers act in any order.
        shared_squares: Whether a square may hold several markers.
        blind: Whether a marker's square is hidden from the others until its pass ends.
        drop_in: Whether players may `Join` a game that is under way.
        pause: Whether the game waits between rounds until everyone is ready.
    """

    board: Board = _setting(  # noqa: RUF009 - it returns a field, not a default
        attrs.Factory(Board.standard), "a Board", lambda value: isinstance(value, Board)
    )
    min_players: int = _number(3, least=2)
    max_players: int = _setting(
        10,
        f"a whole number from 2 to {MAX_SEATS}",
        lambda v: type(v) is int and 2 <= v <= MAX_SEATS,
    )
    laps: int | None = _limit(2, least=1)
    max_tie_breaks: int | None = _limit(None, least=0)
    card_size: int = _number(4, least=0)
    free_pick: bool = _switch()
    max_words: tuple[int, int] = _setting((1, 2), "two whole numbers from 1", _are_word_limits)
    max_clue_length: int = _number(60, least=1)
    languages: tuple[str, ...] = _codes("en")
    waived: tuple[str, ...] = _codes()
    simultaneous: bool = _switch()
    shared_squares: bool = _switch()
    blind: bool = _switch()
    drop_in: bool = _switch()
    pause: bool = _switch()

    def explain_round(self, *middle: str) -> list[str]:
        """Word a round for `huescues_explain`, around the lines on its clues and its guesses.

        The lines before them say how the target is picked, unless `card_size` is 0. Those after
        them say what these settings allow at the table.
        """
        return [*before_the_clues(self), *middle, *after_the_guesses(self)]


# Type checkers cannot derive this from Settings, so a test holds the two alike.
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
    drop_in: bool
    pause: bool


_DECLARED = {field.name: field.metadata for field in attrs.fields(Settings)}


def setting_fault(name: str, value: object) -> str | None:
    """Say what is wrong with one setting, if anything."""
    if name not in _DECLARED:
        return f"there is no setting {quote(name)}{did_you_mean(name, _DECLARED)}"
    if not _DECLARED[name]["holds"](value):
        return f"{name} must be {_DECLARED[name]['allowed']}, not {quote(value)}."
    return None
