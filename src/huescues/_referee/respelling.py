"""A language's other ways to write a letter, such as `ue` for `ü`."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from itertools import chain, combinations, islice

from .._words.characters import fold
from .._words.disguises import LONGEST_WORD

_MOST_WAYS = 32


class Respeller:
    """Rewrites text by a mapping from each letter to its other spelling."""

    def __init__(self, spellings: Mapping[str, str]) -> None:
        self._others = {
            unicodedata.normalize(form, letter.casefold()): other.casefold()
            for letter, other in spellings.items()
            for form in ("NFC", "NFD")
        }
        self._letters = {fold(other): fold(letter) for letter, other in spellings.items()}
        self._letter = re.compile(_any_of(self._others))
        # After a vowel or a q, as in Feuer and Quelle, the letters are just themselves.
        self._other = re.compile(f"(?<![aeiouq])({_any_of(self._letters)})")
        self._may_apply = re.compile(f"[^ -~]|{_any_of([*self._others, *self._letters])}").search

    def replaced(self, text: str) -> str:
        """Write each letter of a casefolded text in its other spelling."""
        return self._letter.sub(lambda letter: self._others[letter[0]], text)

    def others(self, text: str) -> list[str]:
        """Give the ways to write a text: with all of its letters respelt, with none, or some."""
        text = text.casefold()
        if not self._may_apply(text):
            return []
        text = self.replaced(text)
        parts = self._other.split(text if text.isascii() else " ".join(map(fold, text.split())))
        if len(parts) == 1:
            return parts
        places = range(1, len(parts), 2)
        some = (combinations(places, size) for size in range(len(places)))
        # Each way is as long as the clue, so a long clue gets only all and none.
        ways = islice(chain([places], *some), _MOST_WAYS if len(text) <= LONGEST_WORD else 2)
        return [
            "".join(
                self._letters[part] if place in way else part for place, part in enumerate(parts)
            )
            for way in ways
        ]


def _any_of(texts: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True))) or "(?!)"
