"""Finds words in text that is written without spaces between them, as Japanese is."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from .._words.splitting import UNSPACED

# Longer text is no board talk, and parting it would take quadratic time.
_LONGEST_PARTED = 32


def word_count(words: Iterable[str], word_length: int) -> int:
    """Count words, with one more for each `word_length` unspaced characters after the first."""
    lengths = (sum(map(len, UNSPACED.findall(word))) for word in words)
    return sum(1 + max(length - 1, 0) // word_length for length in lengths)


class _Finder:
    """Looks for some words at a place in a text, at a cost that does not grow with their number."""

    def __init__(self, words: Collection[str]) -> None:
        self._words = frozenset(words)
        self._lengths: dict[str, list[int]] = {}
        for first, length in sorted({(word[0], len(word)) for word in words}, reverse=True):
            self._lengths.setdefault(first, []).append(length)

    def end(self, text: str, start: int) -> int:
        """Give the end of the longest word that begins at `start`, or `start` if none does."""
        for length in self._lengths.get(text[start], ()):
            if (word := text[start : start + length]) in self._words:
                return start + len(word)
        return start


class Parter:
    """Parts unspaced text by one language's lists.

    Args:
        listed: Every listed word.
        anywhere: The words that count wherever they stand.
        ordinary: The words that excuse one of those by holding it, or by running into it.
    """

    def __init__(self, listed: set[str], anywhere: set[str], ordinary: Collection[str]) -> None:
        self._listed = listed
        self._anywhere = _Finder(anywhere)
        self._ordinary = _Finder(ordinary)

    def found_anywhere(self, text: str, names: frozenset[str]) -> list[str]:
        """List the words that count wherever they stand, outside ordinary words and names."""
        for name in sorted(names):
            if len(name) > 1:
                text = text.replace(name, " ")
        found, excused_until = [], 0
        for start in range(len(text)):
            # In 口红盒子, "lipstick case", the 红 is taken, so there is no 红盒子, "red box".
            is_taken = start < excused_until
            excused_until = max(excused_until, self._ordinary.end(text, start))
            if not is_taken and (end := self._anywhere.end(text, start)) > excused_until:
                found.append(text[start:end])
        return list(dict.fromkeys(found))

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
