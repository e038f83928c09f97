"""Finds words in text that is written without spaces between them, as Japanese is."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable

from .._words.splitting import UNSPACED

# Longer text is no board talk, and parting it would take quadratic time.
_LONGEST_PARTED = 32


def word_count(words: Iterable[str], word_length: int) -> int:
    """Count words, with one more for each `word_length` unspaced characters after the first."""
    lengths = (sum(map(len, UNSPACED.findall(word))) for word in words)
    return sum(1 + max(length - 1, 0) // word_length for length in lengths)


class Parter:
    """Parts unspaced text by one language's lists.

    Args:
        listed: Every listed word.
        anywhere: The words that count wherever they stand.
        ordinary: The words that excuse one of those by holding it.
    """

    def __init__(self, listed: set[str], anywhere: set[str], ordinary: Collection[str]) -> None:
        self._listed = listed
        self._ordinary = ordinary
        longest_first = sorted(anywhere, key=lambda word: (-len(word), word))
        self._search = re.compile(f"(?=({'|'.join(map(re.escape, longest_first)) or '(?!)'}))")

    def found_anywhere(self, text: str, names: frozenset[str]) -> list[str]:
        """List the words that count wherever they stand, outside ordinary words and names."""
        for name in sorted(names):
            if len(name) > 1:
                text = text.replace(name, " ")
        found = dict.fromkeys(self._search.findall(text))
        return [word for word in found if not self._is_excused(word, text)]

    def parts(self, text: str, names: frozenset[str]) -> list[str]:
        """Part a text into the fewest listed words and names, or leave it whole if it has more."""
        if len(text) > _LONGEST_PARTED:
            return [text]
        best: dict[int, list[str]] = {0: []}
        for start in range(len(text)):
            for end in range(start + 1, len(text) + 1) if start in best else ():
                part = text[start:end]
                is_shorter = end not in best or len(best[start]) + 1 < len(best[end])
                if is_shorter and (part in self._listed or part in names):
                    best[end] = [*best[start], part]
        return best.get(len(text), [text])

    def _is_excused(self, word: str, text: str) -> bool:
        for ordinary in self._ordinary:
            if word in ordinary:
                text = text.replace(ordinary, " ")
        return word not in text
