"""Finds the word that a misspelling stands for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from string import ascii_lowercase

from .grammar import rules

# How far to trust a correction that is probably right, and one that may well be chance.
LIKELY = 0.3
GUESSED = 0.06
# Shorter words have too many neighbors.
_SHORTEST = 4
_SHORTEST_TO_GUESS = 6
_LONG = 8


class Speller:
    """Some words, by their spelling and by their sound. Of two that fit, the earlier wins."""

    def __init__(self, words: Iterable[str], sounds: str) -> None:
        self._sounds = [(re.compile(found), put) for found, put in rules(sounds)]
        self._sounds.append((re.compile(r"(.)\1+"), r"\1"))
        self._words = dict.fromkeys(words)
        self._by_sound = {self._sound(word): word for word in reversed(self._words)}
        self._by_consonants = {_consonants(sound): word for sound, word in self._by_sound.items()}

    def meant(self, word: str) -> tuple[str, float] | None:
        """Give the word that was probably meant, and how far to trust that."""
        if len(word) < _SHORTEST:
            return None
        sound = self._sound(word)
        if found := self._first(_swaps(word)) or self._by_sound.get(sound):
            return found, LIKELY if len(word) > _SHORTEST else GUESSED
        if len(word) >= _SHORTEST_TO_GUESS and (found := self._first(_slips(word))):
            return found, LIKELY if len(word) >= _LONG else GUESSED
        if len(word) >= _LONG and (found := self._by_consonants.get(_consonants(sound))):
            return found, GUESSED
        return None

    def _first(self, spellings: Iterable[str]) -> str | None:
        return next((spelling for spelling in spellings if spelling in self._words), None)

    def _sound(self, word: str) -> str:
        for pattern, put in self._sounds:
            word = pattern.sub(put, word)
        return word


def _consonants(sound: str) -> str:
    """Keep where the vowels are, but not which: they are what people misspell most."""
    return re.sub("[aeiou]+", ".", sound)


def _swaps(word: str) -> Iterator[str]:
    """Yield the word with two neighboring letters swapped. People get the first letter right."""
    for cut in range(1, len(word) - 1):
        yield word[:cut] + word[cut + 1] + word[cut] + word[cut + 2 :]


def _slips(word: str) -> Iterator[str]:
    """Yield the word with one letter added, dropped or changed, but for the first."""
    cuts = [(word[:cut], word[cut:]) for cut in range(1, len(word) + 1)]
    yield from (head + letter + tail for head, tail in cuts for letter in ascii_lowercase)
    yield from (head + tail[1:] for head, tail in cuts)
    yield from (head + letter + tail[1:] for head, tail in cuts for letter in ascii_lowercase)
