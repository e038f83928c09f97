"""Puts a clue to each printed rule, in each of a game's languages."""

from __future__ import annotations

from .._model.language import Language
from .._model.settings import Settings
from .._model.state import State
from .._model.values import Clue
from .._words.splitting import Reading, read
from ..errors import Violation, quote
from . import rules
from .codes import color_code
from .lexicon import lexicon_of
from .sieve import Sieve
from .terms import terms_of


class Referee:
    """Judges clues in some languages. A clue has to be legal in each of them."""

    def __init__(self, languages: list[Language]) -> None:
        # With no language at all, squares and color codes are still refused.
        languages = languages or [Language(code="none")]
        self._lexicons = [lexicon_of(language) for language in languages]
        self._sieve = Sieve(self._lexicons)
        self._respelling = [lexicon_of(language) for language in languages if language.spellings]

    def judge(self, clue: Clue, state: State, settings: Settings) -> list[Violation]:
        """List the printed rules that a clue breaks, each at most once."""
        text, words = clue.text, clue.words
        found = []
        if not words:
            found.append(Violation("empty", "That clue has no word in it; give at least one."))
        elif len(words) > (limit := settings.max_words[clue.number - 1]):
            message = f"{quote(text)} is {len(words)} words; use at most {limit}."
            found.append(Violation("word-count", message))

        said = bool(words) and state.was_said(text)
        if not self._sieve.passes(text, words, state.players):
            reading = read(text)
            found += self._look_closely(clue, reading, state)
            others = rules.undisguised(reading)
            said = said or (bool(words) and any(map(state.was_said, others)))
        for lexicon in self._respelling:
            for other in lexicon.respelt(text):
                said = said or (bool(words) and state.was_said(other))
        if said:
            message = f"{quote(text)} was given earlier in this game; find a new clue."
            found.append(Violation("repeat", message))
        return found

    def _look_closely(self, clue: Clue, reading: Reading, state: State) -> list[Violation]:
        found: list[Violation | None] = []
        if code := color_code(clue.text, reading):
            message = f"{quote(code)} is a color code; name a thing of that color instead."
            found.append(Violation("color-name", message))
        for lexicon in self._lexicons:
            terms = terms_of(reading, lexicon, state.settings.board, state.players)
            found += [rules.color_name(terms), rules.location(terms, clue.text)]
            if clue.number == 2:
                found.append(rules.steering(terms, clue.text))
        firsts: dict[str, Violation] = {}
        for violation in filter(None, found):
            firsts.setdefault(violation.code, violation)
        return list(firsts.values())
