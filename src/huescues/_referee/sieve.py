"""A quick test that lets most clues skip the close reading, and so changes no verdict."""

from __future__ import annotations

import re
from string import ascii_lowercase

from .._model.state import State
from .._words.splitting import UNSPACED
from .lexicon import COLOR, FILLER, ORDINARY, STEERING, STEERS_THE_NEXT, Lexicon, shape
from .terms import names_of

# Letters, joined or followed by punctuation that stands for no letter.
_PUNCTUATED = re.compile(r"[A-Za-z]+(?:[-' ][A-Za-z]+)*[?.]?").fullmatch
_STRETCHED = re.compile(r"(.)\1\1").search
_HEX_LETTERS = "abcdef"


class Sieve:
    """Knows every word that one of some languages could take an interest in."""

    def __init__(self, lexicons: list[Lexicon]) -> None:
        self._lexicons = lexicons
        # Words that may break a rule beside any other, and those that may only in company.
        self._refusable: set[str] = set()
        self._suspect = set(map(shape, ascii_lowercase))
        self._known = set(self._suspect)
        self._name_endings = tuple(end for lexicon in lexicons for end in lexicon.name_endings)
        for lexicon in lexicons:
            self._suspect.update(map(shape, lexicon.owners))
            self._refusable.update(map(shape, lexicon.owners))
            for phrase, roles in lexicon.roles.items():
                # The sieve passes only ASCII clues, and Chinese has some 50,000 other phrases.
                if UNSPACED.match(phrase):
                    continue
                pieces = shape(phrase).replace("'", "").split()
                self._known.update(pieces)
                if not roles <= {ORDINARY, FILLER}:
                    self._suspect.add(pieces[0])
                if roles & {COLOR, STEERING, STEERS_THE_NEXT}:
                    self._refusable.add(pieces[0])
        # Board talk that is glued together starts with a place, or is a number and then a place,
        # or a row's letter and then a number.
        places = [word for lexicon in lexicons for word in lexicon.places]
        self._place_starts = {word[:3] for word in places}
        self._place_ends = {word[-3:] for word in places}
        self._numbers = {number for lexicon in lexicons for number in lexicon.numbers}
        self._starts = self._place_starts | {number[:3] for number in self._numbers}
        pairs = {number[:2] for number in self._numbers}
        self._starts |= {row + pair for row in ascii_lowercase for pair in pairs}

    def passes(self, text: str, words: tuple[str, ...], state: State) -> bool:
        """Whether a clue surely has no color, board talk, steering or disguise in it."""
        letters = "".join(words)
        if not letters.isascii():
            return False
        if letters.isalpha() and (text.isalpha() or text.replace(" ", "").isalpha()):
            return self._passes(words, letters, state)
        if not _PUNCTUATED(text):
            return False
        whole = tuple(word.replace("-", "").replace("'", "") for word in words)
        pieces = tuple(" ".join(words).replace("-", " ").replace("'", " ").split())
        letters = "".join(whole)
        return self._passes(whole, letters, state) and self._passes(pieces, letters, state)

    def _passes(self, words: tuple[str, ...], letters: str, state: State) -> bool:
        if _STRETCHED(letters):
            return False
        for lexicon in self._lexicons:
            if lexicon.hint(letters) and (
                shape(letters) in self._refusable or any(map(lexicon.may_be_a_color, words))
            ):
                return False
        has_suspect = False
        for word in words:
            if len(word) == 6 and not word.strip(_HEX_LETTERS):
                return False
            if (
                word[:3] in self._starts
                and (
                    word[:3] in self._place_starts
                    or word[-3:] in self._place_ends
                    or word[1:] in self._numbers
                )
                and self._is_glued(word)
            ):
                return False
            if (shaped := word.replace("l", "i")) in self._suspect:
                if shaped in self._refusable:
                    return False
                has_suspect = True
        if not has_suspect:
            return True
        # One ordinary word makes an ordinary phrase of two: "top hat".
        if len(words) == 2:
            names = names_of(state.players, self._name_endings)
            for word in words:
                if shape(word) not in self._known and word not in names:
                    return True
        return False

    def _is_glued(self, word: str) -> bool:
        return any(lexicon.unglued(word) for lexicon in self._lexicons)
