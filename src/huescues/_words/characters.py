"""Folds characters, in the same way on every Python.

Each Python has its own version of Unicode. So a character's kind comes from `kinds.txt`, which is
pinned to version 14, and `unicodedata` is asked only about characters that were assigned by then,
and only for what Unicode promises never to change: names, case folding and normal forms.

In folded text, whatever is not part of a word is ASCII punctuation or the euro sign.
"""

from __future__ import annotations

import functools
import re
import unicodedata
from bisect import bisect_right
from itertools import groupby

LETTER, MARK, INVISIBLE, SYMBOL, NEW_LETTER, NEW_SYMBOL = "LMISNU"

# Where Unicode's own data would mislead a reader of words.
_SPECIAL = {
    # Hyphens, short dashes, minus signs, the Hebrew maqaf and the Tibetan mark between syllables.
    **dict.fromkeys("\u2010\u2011\u2012\u2013\u2043\u2212\u058a\u05be\u0f0b\u0f0c\u30a0", "-"),
    # What people type for an apostrophe, with the okina and the Hebrew geresh.
    **dict.fromkeys("`\xb4\u2018\u2019\u201b\u2032\u02b9\u02bb\u02bc\u02bd\u05f3\u05f4", "'"),
    **dict.fromkeys("\xb7\u2022\u2027\u2219\u22c5", "."),
    # The Arabic tatweel only stretches a word, and Armenian puts its tone marks inside one.
    **dict.fromkeys("\u0640\u055b\u055c\u055e", ""),
    # Kana voicing marks that were typed on their own.
    "\u309b": "\u3099",
    "\u309c": "\u309a",
    "æ": "ae",
    "œ": "oe",
    "ð": "d",
    "þ": "th",
    "€": "€",
}
# Latin letters in another dress, which have no decomposition to say so.
_DRESSED = re.compile(
    r"(?:LATIN (?:SMALL |CAPITAL )?LETTER (?:SMALL CAPITAL |SCRIPT |DOTLESS |BARRED )?"
    r"|NEGATIVE (?:CIRCLED|SQUARED) LATIN CAPITAL LETTER )([A-Z])(?: WITH .*| BAR)?"
)
# Marks that decorate a letter: accents, and the optional vowel points of Hebrew and Arabic.
_ACCENT = re.compile(
    r"[\u0300-\u036f\u0483-\u0489\u0591-\u05c7\u064b-\u0652\u0670"
    r"\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f]"
)
# No script stacks more, and normalizing a taller stack takes quadratic time.
_MOST_MARKS = 8
_MOST_REMEMBERED = 4096


@functools.cache
def _runs() -> tuple[list[int], str]:
    from importlib.resources import files

    lines = files("huescues._words").joinpath("kinds.txt").read_text("ascii").splitlines()
    runs = [run for line in lines if not line.startswith("#") for run in line.split()]
    return [int(run[1:], 16) for run in runs], "".join(run[0] for run in runs)


def kind(character: str) -> str:
    """Say what kind of character this was in Unicode 14."""
    starts, kinds = _runs()
    return kinds[bisect_right(starts, ord(character)) - 1]


def fold(text: str) -> str:
    """Drop case, width, accents and invisible characters."""
    folded = text.translate(_FOLDED)
    if folded.isascii():
        return folded
    return "".join(
        "".join(run) if new else unicodedata.normalize("NFC", "".join(run))
        for new, run in groupby(_without_accents(folded), lambda c: kind(c) == NEW_LETTER)
    )


def _without_accents(text: str) -> list[str]:
    kept, base, marks = [], " ", 0
    for character in text:
        if kind(character) != MARK:
            kept.append(character)
            base, marks = character, 0
        elif marks < _MOST_MARKS and _makes_a_letter(base, character):
            kept.append(character)
            marks += 1
    return kept


def _makes_a_letter(base: str, mark: str) -> bool:
    """Whether a mark makes another letter of its base, as a Devanagari vowel does (R14)."""
    if base.isascii() or base == "€":
        return False
    if "\u0400" <= base <= "\u052f":
        # Cyrillic letters with marks, such as short I, are in the alphabet; stressed ones are not.
        return mark != "\u0300" and len(unicodedata.normalize("NFC", base + mark)) == 1
    return not _ACCENT.match(mark)


def _fold_character(character: str) -> str:
    if character in _SPECIAL:
        return _SPECIAL[character]
    sort = kind(character)
    if sort in (INVISIBLE, NEW_LETTER, NEW_SYMBOL):
        return {INVISIBLE: "", NEW_LETTER: character, NEW_SYMBOL: "/"}[sort]
    parts = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", character).casefold())
    if "\N{FRACTION SLASH}" in parts and sort == LETTER:
        return character
    if sort == LETTER or (parts[0] == "(" != parts[-1]):
        parts = parts.replace(" ", "").strip("().,") or "/"
    if sort == SYMBOL and len(parts) > 1:
        # A trade mark sign is no word, though a circled letter is a letter.
        return "/"
    folded = "".join(map(_plain, parts))
    return _ACCENT.sub("", folded) if folded[:1].isascii() else folded


def _plain(character: str) -> str:
    """Fold a character that has no case and does not decompose."""
    if character in _SPECIAL or character.isascii():
        return _SPECIAL.get(character, character)
    if dressed := _DRESSED.fullmatch(unicodedata.name(character, "")):
        return dressed[1].lower()
    if kind(character) not in (LETTER, MARK):
        return "/"
    digit = unicodedata.decimal(character, None)
    return character if digit is None else str(digit)


class _Folded(dict[int, str]):
    """A table for `str.translate` that fills itself in."""

    def __missing__(self, point: int) -> str:
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        self[point] = folded = _fold_character(chr(point))
        return folded


_FOLDED = _Folded()
