"""The clues that a game has heard (R14), kept so that looking one up takes no longer as it grows.

It is a set of strings in blocks, which states share and which merge as those of a `Log` do. It
holds each clue's key, and each of its words behind a space, which no key has.
"""

from __future__ import annotations

from .._words import clue_key, clue_words

Said = tuple[frozenset[str], ...]

_SMALLEST_BLOCK = 16


def with_clue(said: Said, text: str) -> Said:
    """Return what has been said, with one more clue."""
    block = frozenset((clue_key(text), *word_entries(text)))
    while said and (len(said[-1]) < _SMALLEST_BLOCK or len(said[-1]) < 2 * len(block)):
        block, said = said[-1] | block, said[:-1]
    return (*said, block)


def holds(said: Said, entry: str) -> bool:
    """Whether a clue's key, or a word's entry, is there."""
    for block in said:  # noqa: SIM110 - any() would take three times as long
        if entry in block:
            return True
    return False


def word_entries(text: str) -> list[str]:
    """Give an entry for each word. Hyphens count as breaks, and a possessive as its noun."""
    parts = " ".join(clue_words(text)).replace("-", " ").split()
    return [" " + part.removesuffix("'s") for part in parts]
