"""Other forms of an English word under which it may be known."""

from __future__ import annotations

from collections.abc import Iterator

_NUMBER = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("", "s"), ("", "es"))
_ENDINGS = ("ness", "like", "ish", "ful", "ing", "est", "ed", "en", "er", "ly", "ic", "al", "y")


def numbers(word: str) -> Iterator[str]:
    """Yield the word, then what may be its singular or plural."""
    yield word
    for ending, other in _NUMBER:
        if word.endswith(ending) and len(word) - len(ending) >= 3:
            yield word.removesuffix(ending) + other


def roots(word: str) -> Iterator[str]:
    """Yield what the word may be derived from: `muddy` from `mud`, `icy` from `ice`."""
    for ending in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem != word and len(stem) >= 3:
            yield from (stem + "e", stem) if ending[0] in "aeiy" else (stem,)
            if stem[-1] == stem[-2]:
                yield stem[:-1]
            if stem[-1] == "i":
                yield stem[:-1] + "y"


def halves(word: str) -> Iterator[tuple[str, str]]:
    """Yield the ways to read a word as two, the most even first."""
    cuts = sorted(range(3, len(word) - 2), key=lambda cut: abs(2 * cut - len(word)))
    return ((word[:cut], word[cut:]) for cut in cuts)
