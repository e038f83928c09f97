"""The word lists by which clues are judged in one language."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from itertools import product
from typing import Any, SupportsIndex

import attrs

from .._words import clue_words
from ..errors import SetupError, quote
from .frozen import FrozenMap
from .numbers import whole_number


def _entries(entries: Iterable[str]) -> tuple[str, ...]:
    # What is no list is left as it is, for the validator to report under the field's name.
    if isinstance(entries, str | bytes | Mapping) or not isinstance(entries, Iterable):
        return entries  # type: ignore[return-value]
    return tuple(sorted(entries, key=str) if isinstance(entries, set | frozenset) else entries)


def _table(table: Mapping[str, Any]) -> Mapping[str, Any]:
    return FrozenMap(table) if isinstance(table, Mapping) else table


def _numbers(table: Mapping[str, SupportsIndex]) -> Mapping[str, int]:
    if not isinstance(table, Mapping):
        return table
    return FrozenMap({word: whole_number(number) for word, number in table.items()})


def _length(length: SupportsIndex | None) -> int | None:
    return whole_number(length)  # type: ignore[no-any-return]


def _lists(table: Mapping[str, Iterable[str]]) -> Mapping[str, tuple[str, ...]]:
    if not isinstance(table, Mapping):
        return table
    return FrozenMap({name: _entries(entries) for name, entries in table.items()})


# The hash is kept because a variant's language is looked up for every clue.
@attrs.frozen(kw_only=True, cache_hash=True)
class Language:
    """The word lists by which clues are judged in one language.

    A plugin offers it through `huescues_languages`, and `language:codes=...` chooses it. Write
    each entry as it is spelt, and give every inflection, as an entry or through `endings`; the
    referee sees to case, accents and disguises. An entry may be a phrase. Every field but `code`
    may be left out.

    Attributes:
        code: Its name in `language:codes=...`, of ASCII letters, digits, `-` and `_`.
        colors: The basic colors (R12). `"*blue"` is `blue` and any longer word that ends in it.
        shades: Words that make a color name when glued to a basic color, such as `dark`.
        places: Parts of the board, such as `top` and `row` (R13).
        numbers: A read-only mapping from number words to their values. Those that are on the
            board are board talk.
        fillers: Words that add nothing to board talk or to a direction, such as `the` and `very`.
        steering: What steers wherever it stands in a second clue, such as `darker` (R15).
            `"more *"` is `more` before any other word, and `"*'s guess"` is `guess` after any word
            that ends in `'s`.
        directions: What steers unless the clue has an ordinary word too, such as `above`. One that
            is also a filler, such as `by`, steers only beside a player or a marker.
        markers: Words for a marker, and pronouns for its owner, such as `guess` and `your`.
        ordinary: Words and phrases with a meaning of their own, which the other lists would catch,
            such as `evergreen` and `lighter fluid`.
        spellings: A read-only mapping from a letter to another way to write it: `{"ü": "ue"}`.
        misspellings: Slips for a basic color, such as `pruple`. Each counts only as a whole word.
        endings: A read-only mapping from a name to a list of endings. With `{"o": ["o", "a"]}`,
            the entry `"ross{o}"` is `rosso` and `rossa`, in any list and in `numbers`.
        name_endings: Endings that a player's name may take, or swap for the one that it has.
        word_length: For a script without spaces, the most characters that count as one word. It
            allows two more forms in `colors` and `steering`. `"*赤い*"` is found anywhere in a
            clue. `"红…帽"` is found at its end, with one to three characters in the gap, as in
            `红安全帽`. Neither counts inside an `ordinary` word or a player's name.

    Raises:
        SetupError: If a field holds something else.
    """

    code: str
    colors: tuple[str, ...] = attrs.field(default=(), converter=_entries)
    shades: tuple[str, ...] = attrs.field(default=(), converter=_entries)
    places: tuple[str, ...] = attrs.field(default=(), converter=_entries)
    numbers: Mapping[str, int] = attrs.field(factory=dict, converter=_numbers)
    fillers: tuple[str, ...] = attrs.field(default=(), converter=_entries)
    steering: tuple[str, ...] = attrs.field(default=(), converter=_entries)
    directions: tuple[str, ...] = attrs.field(default=(), converter=_entries)
    markers: tuple[str, ...] = attrs.field(default=(), converter=_entries)
    ordinary: tuple[str, ...] = attrs.field(default=(), converter=_entries)
    spellings: Mapping[str, str] = attrs.field(factory=dict, converter=_table)
    misspellings: tuple[str, ...] = attrs.field(default=(), converter=_entries)
    endings: Mapping[str, tuple[str, ...]] = attrs.field(factory=dict, converter=_lists)
    name_endings: tuple[str, ...] = attrs.field(default=(), converter=_entries)
    word_length: int | None = attrs.field(default=None, converter=_length)

    def __attrs_post_init__(self) -> None:
        if not (isinstance(self.code, str) and re.fullmatch(r"[A-Za-z0-9_-]+", self.code)):
            raise SetupError(
                f"A language's code is ASCII letters, digits, - and _, not {quote(self.code)}."
            )
        fields = attrs.asdict(self, recurse=False)
        del fields["code"]
        # The other fields are checked against the endings, so those come first.
        for name in sorted(fields, key=lambda name: name != "endings"):
            if fault := _fault(name, fields[name], self):
                raise SetupError(f"In the language {self.code!r}, {name} {fault}.")

    def __repr__(self) -> str:
        return f"<Language {self.code!r}>"


_ENDING = re.compile(r"\{([^{}]*)\}")
_ANYWHERE = r"\*[^*\s]+\*"
_WILDCARDS = {
    "colors": rf"\*[^*\s]+|{_ANYWHERE}",
    "steering": rf"[^*]+ \*|\*[^*\s]+ [^*\s]+|{_ANYWHERE}",
}


def with_endings(entry: str, language: Language) -> list[str]:
    """Write an entry out, once for each choice among the endings that it names."""
    if "{" not in entry:
        return [entry]
    parts = enumerate(_ENDING.split(entry))
    choices = (language.endings[part] if place % 2 else (part,) for place, part in parts)
    return list(map("".join, product(*choices)))


def _fault(name: str, value: Any, language: Language) -> str | None:
    """Say what is wrong with one field, if anything."""
    if name == "word_length":
        is_valid = value is None or (type(value) is int and value > 0)
        return None if is_valid else f"must be a whole number above 0, not {quote(value)}"
    if name in ("numbers", "spellings", "endings"):
        if not isinstance(value, FrozenMap):
            return f"must be a mapping, not {quote(value)}"
        for word, meaning in value.items():
            if name == "numbers" and (type(meaning) is not int or meaning < 0):
                return f"must map {quote(word)} to a whole number, not {quote(meaning)}"
            if name == "spellings" and not _has_a_word(meaning):
                return f"must map {quote(word)} to letters, not {quote(meaning)}"
            if name == "endings" and not _are_endings(meaning):
                return f"must map {quote(word)} to a list of endings, not {quote(meaning)}"
    elif not isinstance(value, tuple):
        return f"must be a list of words, not {quote(value)}"
    for entry in value:
        if fault := _entry_fault(name, entry, language):
            return f"holds {quote(entry)}{fault}"
    return None


def _entry_fault(name: str, entry: Any, language: Language) -> str | None:
    if not _has_a_word(entry):
        return ", which is not a word"
    if name == "endings" and re.search(r"[\s*{}]", entry):
        return ", but a name may have no space, * or brace"
    for ending in _ENDING.findall(entry):
        if ending not in language.endings:
            return f", but endings has no {quote(ending)}"
    if "*" in entry and not re.fullmatch(_WILDCARDS.get(name, ""), entry):
        return (
            "; a * may only stand as in the colors '*blue' and '*blue*', "
            "or the steering words 'more *', '*s guess' and '*more*'"
        )
    if language.word_length is None and re.fullmatch(_ANYWHERE, entry):
        return ", which needs word_length"
    return None


def _are_endings(endings: object) -> bool:
    if not (isinstance(endings, tuple) and endings):
        return False
    return all(end == "" or (_has_a_word(end) and not re.search("[*{}]", end)) for end in endings)


def _has_a_word(entry: object) -> bool:
    return isinstance(entry, str) and bool(clue_words(entry))
