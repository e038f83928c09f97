"""Puts a clue into the English that the lexicon is written in, word by word."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from . import forms
from .colors import SHADES
from .grammar import ENGLISH, GRAMMARS
from .lexicon import Lexicon, key_of
from .meaning import DERIVED, LONGEST_WORD, Sense, senses
from .spelling import GUESSED, LIKELY
from .vocabulary import vocabulary_of, words_of

_LONGEST_PHRASE = 3
# A short word often lies in a longer one by chance, as `Eiche` does in `Bereiche`.
_SHORTEST_PIECE = 4
_SHORTEST_SURE_HALF = 6


class Gloss(NamedTuple):
    """The English for a part of a clue, the language that it was in, and how far to trust it."""

    english: str
    language: str
    trust: float = 1.0


def read(text: str, languages: Sequence[str], lexicon: Lexicon) -> tuple[Sense, ...]:
    """Read a clue that may be in any of these languages. The earlier wins a word they share."""
    if list(languages) == [ENGLISH]:
        return senses(text, lexicon)
    glosses = list(Translator(languages, lexicon).glosses(text))
    # A guess at one word must not cast doubt on a color that the others give for certain.
    sure = [gloss for gloss in glosses if gloss.trust >= DERIVED]
    if any(gloss.english not in SHADES and lexicon.thing(key_of(gloss.english)) for gloss in sure):
        glosses = sure
    if any(GRAMMARS[gloss.language].noun_first for gloss in glosses):
        glosses.reverse()
    trust = min((gloss.trust for gloss in glosses), default=1.0)
    english = " ".join(gloss.english for gloss in glosses)
    return tuple(sense.scaled(trust) for sense in senses(english, lexicon))


class Translator:
    """Looks words up in a game's languages, and then in English, for names such as `Pikachu`."""

    def __init__(self, languages: Sequence[str], lexicon: Lexicon) -> None:
        self._languages = languages
        self._lexicon = lexicon
        self._vocabularies = {code: vocabulary_of(code) for code in languages if code != ENGLISH}
        self._compounds = any(GRAMMARS[code].compounds for code in languages)

    def glosses(self, text: str) -> Iterator[Gloss]:
        """Translate a clue from left to right, each time taking the longest known phrase."""
        fillers = {word for code in self._languages for word in GRAMMARS[code].fillers.split()}
        words = [word for word in words_of(text) if len(word) <= LONGEST_WORD]
        words = [word for word in words if word not in fillers] or words
        while words:
            for length in range(min(len(words), _LONGEST_PHRASE), 0, -1):
                if gloss := self._known(words[:length]):
                    yield gloss
                    break
            else:
                yield from self._unlisted(words[0])
            words = words[length:]

    def _known(self, words: Sequence[str]) -> Gloss | None:
        for code in self._languages:
            english = self._english(words) if code == ENGLISH else vocabulary_of(code).listed(words)
            if english:
                return Gloss(english, code)
        for code, vocabulary in self._vocabularies.items():
            if english := vocabulary.inflected(words):
                return Gloss(english, code)
        return Gloss(english, ENGLISH) if (english := self._english(words)) else None

    def _english(self, words: Sequence[str]) -> str | None:
        key = key_of("".join(words))
        return key if key in SHADES or self._lexicon.thing(key) else None

    def _unlisted(self, word: str) -> list[Gloss]:
        """Try ever looser readings of a word, and at last leave it to be read as English."""
        plain = key_of(word)
        for code, vocabulary in self._vocabularies.items():
            if english := vocabulary.derived(word):
                return [Gloss(english, code, DERIVED)]
        if plain in self._lexicon.holding:
            return [Gloss(plain, ENGLISH)]
        guesses = [
            Gloss(found[0], code, found[1])
            for code, vocabulary in self._vocabularies.items()
            if (found := vocabulary.respelled(word))
        ]
        if ENGLISH in self._languages and (found := self._lexicon.speller.meant(plain)):
            guesses.append(Gloss(found[0], ENGLISH, found[1]))
        misspelt = any(guess.trust >= LIKELY for guess in guesses)
        if not misspelt and (pieces := self._compound(plain, _LONGEST_PHRASE)):
            return [piece._replace(trust=DERIVED) for piece in pieces]
        if self._compounds:
            guesses += self._known_halves(plain)
        return [max(guesses, key=lambda gloss: gloss.trust, default=Gloss(plain, ENGLISH))]

    def _compound(self, word: str, most: int) -> list[Gloss]:
        """Split a word into at most so many known ones, or give none."""
        cuts = sorted(forms.halves(word), reverse=True)  # The longest first word wins.
        for head, tail in cuts:
            if (first := self._piece(head)) and (last := self._piece(tail)):
                return [first, last]
        for head, tail in cuts if most > 2 else ():
            if (first := self._piece(head)) and (rest := self._compound(tail, most - 1)):
                return [first, *rest]
        return []

    def _known_halves(self, word: str) -> Iterator[Gloss]:
        """Yield the known words that a word begins or ends with, the longest first."""
        halves = [half for pair in forms.halves(word) for half in pair]
        for half in sorted(halves, key=len, reverse=True):
            if len(half) >= _SHORTEST_PIECE and (gloss := self._piece(half)):
                yield gloss._replace(trust=LIKELY if len(half) >= _SHORTEST_SURE_HALF else GUESSED)

    def _piece(self, letters: str) -> Gloss | None:
        """Translate a piece of a compound. Of another language's words, only famous names count."""
        gloss = self._known([letters])
        if gloss is None or (len(letters) < _SHORTEST_PIECE and not self._compounds):
            return None
        entry = self._lexicon.entries.get(letters)
        famous = entry is not None and entry.grade > 1
        return gloss if gloss.language in self._languages or famous else None
