"""Finds words in text that is written without spaces between them, as Japanese is."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator

from .._words.splitting import UNSPACED

# Longer text is no board talk, and parting it would take quadratic time.
_LONGEST_PARTED = 32
# In an entry such as 红…帽, this stands for a few characters of any kind.
GAP = "…"
_LONGEST_GAP = 3


def word_count(words: Iterable[str], word_length: int) -> int:
    """Count words, with one more for each `word_length` unspaced characters after the first."""
    lengths = (sum(map(len, UNSPACED.findall(word))) for word in words)
    return sum(1 + max(length - 1, 0) // word_length for length in lengths)


def _without(names: frozenset[str], text: str) -> str:
    """Blank out the players' names, which may hold a color."""
    for name in sorted(names):
        if len(name) > 1:
            text = text.replace(name, " " * len(name))
    return text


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
        gapped: For each entry with a gap, its role, how it may begin, and how it may end.
    """

    def __init__(
        self,
        listed: set[str],
        anywhere: set[str],
        ordinary: Collection[str],
        gapped: Iterable[tuple[str, Collection[str], Collection[str]]],
    ) -> None:
        self._listed = listed
        self._gapped = [(role, _Finder(firsts), tuple(ends)) for role, firsts, ends in gapped]
        self._anywhere = _Finder(anywhere)
        self._ordinary = _Finder(ordinary)

    def found_anywhere(self, text: str, names: frozenset[str]) -> list[str]:
        """List the words that count wherever they stand, outside ordinary words and names."""
        text = _without(names, text)
        found = (
            text[start:end]
            for start, excused_until in self._free_places(text)
            if (end := self._anywhere.end(text, start)) > excused_until
        )
        return list(dict.fromkeys(found))

    def gapped_roles(self, text: str, names: frozenset[str]) -> frozenset[str]:
        """Give the roles of the entries with a gap that end a text."""
        entries = [entry for entry in self._gapped if text.endswith(entry[2])]
        free = dict(self._free_places(_without(names, text))) if entries else {}
        return frozenset(
            role
            for role, firsts, ends in entries
            for start, excused_until in free.items()
            # In 红酒开瓶器, "wine opener", the 红 begins an ordinary word and describes nothing.
            if excused_until <= start and (gap := firsts.end(text, start)) > start
            for end in range(gap + 1, gap + _LONGEST_GAP + 1)
            if end in free and text[end:] in ends
        )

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

    def _free_places(self, text: str) -> Iterator[tuple[int, int]]:
        """Give each place where a word may begin, and the end of the ordinary word there, if any.

        In 口红盒子, "lipstick case", the 红 is taken, so there is no 红盒子, "red box".
        """
        excused_until = 0
        for start, character in enumerate(text):
            is_taken = start < excused_until or character == " "
            excused_until = max(excused_until, self._ordinary.end(text, start))
            if not is_taken:
                yield start, excused_until
