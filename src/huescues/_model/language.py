"""The word lists by which clues are judged in one language."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any

import attrs

from .._words import clue_words
from ..errors import SetupError, quote
from .frozen import FrozenMap


def _entries(entries: Iterable[str]) -> tuple[str, ...]:
    # What is no list is left as it is, for the validator to report under the field's name.
    if isinstance(entries, str | bytes | Mapping) or not isinstance(entries, Iterable):
        return entries  # type: ignore[return-value]
    return tuple(sorted(entries, key=str) if isinstance(entries, set | frozenset) else entries)


def _table(table: Mapping[str, Any]) -> Mapping[str, Any]:
    return FrozenMap(table) if isinstance(table, Mapping) else table


@attrs.frozen(kw_only=True)
class Language:
    """The word lists by which clues are judged in one language.

    A plugin offers it through `huescues_languages`, and `language:codes=...` chooses it. Write
    each entry as it is spelt, with every inflection as an entry of its own; the referee sees to
    case, accents and disguises. An entry may be a phrase. Every field but `code` may be left out.

    Attributes:
        code: Its name in `language:codes=...`, of ASCII letters, digits, `-` and `_`.
        colors: The basic colors (R12). `"*blue"` is `blue` and any longer word that ends in it.
        shades: Words that make a color name when glued to a basic color, such as `dark`.
        places: Parts of the board, such as `top` and `row` (R13).
        numbers: A read-only mapping from number words to their values. Those that are on the
            board are board talk.
        fillers: Words that add nothing to board talk or to a direction, such as `the` and `very`.
        steering: What steers wherever it stands in a second clue, such as `darker` (R15).
            `"more *"` is `more` before any other word.
        directions: What steers unless the clue has an ordinary word too, such as `above`. One that
            is also a filler, such as `by`, steers only beside a player or a marker.
        markers: Words for a marker, and pronouns for its owner, such as `guess` and `your`.
        ordinary: Words and phrases with a meaning of their own, which the other lists would catch,
            such as `evergreen` and `lighter fluid`.
        spellings: A read-only mapping from a letter to another way to write it: `{"ü": "ue"}`.

    Raises:
        SetupError: If a field holds something else.
    """

    code: str
    colors: tuple[str, ...] = attrs.field(default=(), converter=_entries)
    shades: tuple[str, ...] = attrs.field(default=(), converter=_entries)
    places: tuple[str, ...] = attrs.field(default=(), converter=_entries)
    numbers: Mapping[str, int] = attrs.field(factory=dict, converter=_table)
    fillers: tuple[str, ...] = attrs.field(default=(), converter=_entries)
    steering: tuple[str, ...] = attrs.field(default=(), converter=_entries)
    directions: tuple[str, ...] = attrs.field(default=(), converter=_entries)
    markers: tuple[str, ...] = attrs.field(default=(), converter=_entries)
    ordinary: tuple[str, ...] = attrs.field(default=(), converter=_entries)
    spellings: Mapping[str, str] = attrs.field(factory=dict, converter=_table)

    def __attrs_post_init__(self) -> None:
        if not (isinstance(self.code, str) and re.fullmatch(r"[A-Za-z0-9_-]+", self.code)):
            raise SetupError(
                f"A language's code is ASCII letters, digits, - and _, not {quote(self.code)}."
            )
        for name, value in attrs.asdict(self, recurse=False).items():
            if name != "code" and (fault := _fault(name, value)):
                raise SetupError(f"In the language {self.code!r}, {name} {fault}.")

    def __repr__(self) -> str:
        return f"<Language {self.code!r}>"


_WILDCARDS = {"colors": r"\*[^*\s]+", "steering": r"[^*]+ \*"}


def _fault(name: str, value: object) -> str | None:
    """Say what is wrong with one field, if anything."""
    if name in ("numbers", "spellings"):
        if not isinstance(value, FrozenMap):
            return f"must be a mapping, not {quote(value)}"
        for word, meaning in value.items():
            if name == "numbers" and (type(meaning) is not int or meaning < 0):
                return f"must map {quote(word)} to a whole number, not {quote(meaning)}"
            if name == "spellings" and not _has_a_word(meaning):
                return f"must map {quote(word)} to letters, not {quote(meaning)}"
    elif not isinstance(value, tuple):
        return f"must be a list of words, not {quote(value)}"
    for entry in value:
        if not _has_a_word(entry):
            return f"holds {quote(entry)}, which is not a word"
        if "*" in entry and not re.fullmatch(_WILDCARDS.get(name, ""), entry):
            return f"holds {quote(entry)}; a * may only begin a color or follow a steering word"
    return None


def _has_a_word(entry: object) -> bool:
    return isinstance(entry, str) and bool(clue_words(entry))
