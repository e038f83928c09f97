"""Puts a clue to each printed rule, in each of a game's languages."""

from __future__ import annotations

from .._model.language import Language
from .._model.settings import Settings
from .._model.state import State
from .._model.values import Clue
from .._words import clue_key
from .._words.disguises import Speller
from .._words.message import Message
from .._words.splitting import Reading, read
from ..errors import Violation, quote
from . import rules
from .codes import color_code
from .lexicon import lexicon_of
from .sieve import Sieve
from .terms import terms_of
from .unspaced import word_count


class Referee:
    """Judges clues in some languages. A clue has to be legal in each of them."""

    def __init__(self, languages: list[Language]) -> None:
        self.languages = languages
        # With no language at all, squares and color codes are still refused.
        languages = languages or [Language(code="none")]
        self._lexicons = [lexicon_of(language) for language in languages]
        self._sieve = Sieve(self._lexicons)
        self._respellers = [
            lexicon_of(language).respeller for language in languages if language.spellings
        ]
        # Chinese and Japanese share characters, so only the larger limit is certain.
        self._word_length = max(language.word_length or 0 for language in languages)

    def judge(self, clue: Clue, state: State, settings: Settings) -> list[Violation]:
        """List the printed rules that a clue breaks, each at most once."""
        text, words = clue.text, clue.words
        found = []
        limit = settings.max_words[clue.number - 1]
        if not words:
            message = Message("That clue has no word in it; give at least one.")
            found.append(Violation("empty", message))
        elif len(words) > limit:
            message = Message(
                "{clue} is {count} word; use at most {limit}.",
                "{clue} is {count} words; use at most {limit}.",
                clue=quote(text),
                count=len(words),
                limit=limit,
            )
            found.append(Violation("word-count", message))
        elif self._word_length and word_count(words, self._word_length) > limit:
            message = Message(
                "{clue} is too long for {count} word; a word has at most {length} characters.",
                "{clue} is too long for {count} words; a word has at most {length} characters.",
                clue=quote(text),
                count=limit,
                length=self._word_length,
            )
            found.append(Violation("word-count", message))

        said = state.was_said(text)
        if not self._sieve.passes(text, words, state):
            reading, speller = read(text), Speller()
            found += self._look_closely(clue, reading, speller, state)
            said = said or any(map(state.was_said, rules.undisguised(reading, speller)))
        for respeller in self._respellers:
            for other in respeller.others(text):
                said = said or state.was_said(other)
        # A blank clue, where a house rule allows one, was said aloud, and may be any clue.
        if said and clue_key(text):
            message = Message(
                "{clue} was given earlier in this game; find a new clue.", clue=quote(text)
            )
            found.append(Violation("repeat", message))
        return found

    def _look_closely(
        self, clue: Clue, reading: Reading, speller: Speller, state: State
    ) -> list[Violation]:
        found: list[Violation | None] = []
        if code := color_code(clue.text, reading):
            message = Message(
                "{clue} is a color code; name a thing of that color instead.", clue=quote(code)
            )
            found.append(Violation("color-name", message))
        for lexicon in self._lexicons:
            terms = terms_of(reading, lexicon, speller, state.settings.board, state.players)
            found += [rules.color_name(terms), rules.location(terms)]
            if clue.number == 2:
                found.append(rules.steering(terms))
        firsts: dict[str, Violation] = {}
        for violation in filter(None, found):
            firsts.setdefault(violation.code, violation)
        return list(firsts.values())
