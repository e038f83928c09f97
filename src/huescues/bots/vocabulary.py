"""One language's words for the names in the lexicon."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from .grammar import GRAMMARS, Grammar, rules
from .lexicon import data_lines, key_of
from .spelling import Speller

_SHORTEST_STEM = 3
_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def words_of(text: str) -> list[str]:
    """Split a text into lower-case words that keep their accents, and lose `l'`, `d'` and `'s`."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("\u2019", "'")
    return re.findall(r"[^\W_]+", re.sub(r"\b[dl]'|'s\b", "", text))


class Vocabulary:
    """Gives the English for a language's words and phrases, in whatever form they come.

    Attributes:
        grammar: The language's.
        said: What a bot may say, by the key of its English name.
    """

    def __init__(self, grammar: Grammar, lines: Iterable[str]) -> None:
        self.grammar = grammar
        self.said: dict[str, str] = {}
        self._numbers, self._genders = rules(grammar.numbers), rules(grammar.genders)
        self._english: dict[str, str] = {}
        fillers = set(grammar.fillers.split())
        for line in lines:
            english, said, heard = (
                [name.replace("_", " ") for name in group.split()]
                for group in re.split("[:|]", line)
            )
            if said:
                self.said[key_of(english[0])] = said[0]
            for words in map(words_of, said + heard):
                for kept in (words, [word for word in words if word not in fillers]):
                    self._english.setdefault("".join(kept), english[0])
        # Accents tell `pêche` from `péché`. Typed without them, it is the one listed first.
        for spelling, name in list(self._english.items()):
            for plain in (spelling, spelling.translate(_WITHOUT_UMLAUTS)):
                self._english.setdefault(key_of(plain), name)

    def listed(self, words: Sequence[str]) -> str | None:
        """Translate a word or a phrase as it stands."""
        spelling = "".join(words)
        return self._english.get(spelling) or self._english.get(key_of(spelling))

    def inflected(self, words: Sequence[str]) -> str | None:
        """Translate a word or a phrase in another number, gender or case."""
        return self._first(map("".join, product(*(self._forms(key_of(word)) for word in words))))

    def derived(self, word: str) -> str | None:
        """Translate the word that this one comes from: `rana` for `ranitas`."""
        stems = (
            # A spelling such as the `qu` of `vaquita` only keeps the sound of the stem.
            re.sub("qu$", "c", re.sub("gu$", "g", form.removesuffix(suffix)))
            for suffix in self.grammar.suffixes.split()
            for form in self._forms(key_of(word))
            if form.endswith(suffix) and len(form) - len(suffix) >= _SHORTEST_STEM
        )
        return self._first(stem + vowel for stem in stems for vowel in ("", "o", "a", "e"))

    def respelled(self, word: str) -> tuple[str, float] | None:
        """Translate the word that this may be a misspelling of, and say how far to trust that."""
        found = filter(None, map(self._speller.meant, self._forms(key_of(word))))
        best = max(found, key=lambda meant: meant[1], default=None)
        return best and (self._english[best[0]], best[1])

    @functools.cached_property
    def _speller(self) -> Speller:
        return Speller(filter(str.isascii, self._english), self.grammar.sounds)

    def _first(self, spellings: Iterable[str]) -> str | None:
        return next(filter(None, map(self._english.get, spellings)), None)

    def _forms(self, word: str) -> list[str]:
        numbers = [word, *_with_other_endings(word, self._numbers)]
        genders = [form for one in numbers for form in _with_other_endings(one, self._genders)]
        return list(dict.fromkeys(numbers + genders))


def _with_other_endings(word: str, endings: Iterable[tuple[str, str]]) -> Iterator[str]:
    for ending, other in endings:
        form = word.removesuffix(ending) + other
        if word.endswith(ending) and min(len(word), len(form)) >= _SHORTEST_STEM:
            yield form


@functools.cache
def vocabulary_of(language: str) -> Vocabulary:
    """Load the words that come with the package for a language other than English."""
    return Vocabulary(GRAMMARS[language], data_lines(f"{language}.txt"))
