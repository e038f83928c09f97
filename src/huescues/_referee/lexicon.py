"""A language's lists, folded as clues are and arranged for looking words up."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections.abc import Iterable, Iterator

from .._model.language import Language
from .._words.characters import fold
from .._words.splitting import read

# What a term may be. The first few are named after the lists that they come from.
COLOR, PLACE, FILLER, STEERING = "colors", "places", "fillers", "steering"
DIRECTION, MARKER, ORDINARY = "directions", "markers", "ordinary"
STEERS_THE_NEXT, LETTER, NUMBER, SQUARE, PLAYER = "more *", "letter", "number", "square", "player"

# What is left of a possessive, as in Cy's.
POSSESSIVE = "s'"

_LONGEST_COMPOUND = 48
# A consonant that seldom ends a word, so that "rowc" is a row while "edged" is a word.
_ROW_LETTERS = "bcfghjkmp"


def phrase_of(entry: str) -> str:
    """Fold a list's entry into its pieces, with a space between them."""
    if entry.isascii() and entry.isalnum():
        return entry.lower()
    if re.fullmatch("[a-z]'", entry):  # A word cut short, as in l'or.
        return entry
    return " ".join(piece for chunk in read(entry).chunks for piece in chunk.pieces)


def shape(word: str) -> str:
    """Merge I and l, which many fonts draw alike."""
    return word.replace("l", "i")


class Lexicon:
    """One language, ready for use.

    Attributes:
        roles: What each listed word or phrase is. A phrase is there glued together too.
        numbers: The value of each number word.
        places: The parts of the board that are one word.
        hint: Searches a word for what may be a color. It misses none.
        stems: The colors that hold no shorter one: `blue`, but not `blues`.
        phrase_lengths: For each piece that begins a phrase, the most pieces that one has.
        accented: Ordinary words that differ from a listed word only by their accents.
    """

    def __init__(self, language: Language) -> None:
        self._spellings = {a.casefold(): b.casefold() for a, b in language.spellings.items()}
        signs = [re.escape(sign) for pair in self._spellings.items() for sign in pair]
        self._respellable = re.compile("|".join([*signs, r"[^ -~]"]) if signs else "(?!)").search
        self.roles: dict[str, frozenset[str]] = {POSSESSIVE: frozenset({FILLER})}
        for role in (COLOR, PLACE, FILLER, DIRECTION, MARKER):
            self._add(role, getattr(language, role))
        self._add(STEERING, [entry for entry in language.steering if "*" not in entry])
        self._add(STEERS_THE_NEXT, [entry for entry in language.steering if "*" in entry])
        self._add(NUMBER, language.numbers)
        self.numbers = {f: n for word, n in language.numbers.items() for f in self._forms([word])}
        self.accented: dict[str, list[str]] = {}
        for entry in language.ordinary:
            self._add_ordinary(entry)

        words = [word for word in self.roles if " " not in word]
        self._colors = {word for word in words if COLOR in self.roles[word]}
        self.stems = _stems(self._colors)
        self._stem_letters = set(map(frozenset, self.stems))
        self.places = {word for word in words if PLACE in self.roles[word]}
        self._endings = tuple(self._forms(entry for entry in language.colors if "*" in entry))
        self._parts = self._colors | set(self._forms(language.shades))
        self._shapes = {shape(word): word for word in words if self._is_worth_hiding(word)}
        self.phrase_lengths: dict[str, int] = {}
        for pieces in sorted((phrase.split() for phrase in self.roles if " " in phrase), key=len):
            self.phrase_lengths[pieces[0]] = len(pieces)

        self.hint = _hint(self.stems).search

    def listed(self, word: str) -> str | None:
        """Give the listed word that this is, or that it looks just like."""
        if word in self.roles:
            return word
        twin = self._shapes.get(shape(word))
        # A capital I passes for an l. The reverse hits real words, so it counts only in a color.
        if twin and (twin in self._colors or twin.count("l") > word.count("l")):
            return twin
        return None

    def is_compound(self, word: str) -> bool:
        """Whether this names a color by gluing a basic one to shades or to other colors."""
        if len(word) > _LONGEST_COMPOUND or not self.hint(word):
            return False
        # Two letters at least must come first: a spink is a bird.
        if word[2:].endswith(self._endings):
            return True
        # For each place where parts can end, whether a color can be among them.
        ends = {0: False}
        for start in range(len(word)):
            if start in ends:
                for end in range(start + 1, len(word) + 1):
                    if (part := word[start:end]) in self._parts:
                        ends[end] = ends.get(end) or ends[start] or part in self._colors
        return ends.get(len(word), False)

    def may_be_a_color(self, word: str) -> bool:
        """Whether this is a compound color, or has a color's letters with some of them doubled."""
        return frozenset(word) in self._stem_letters or self.is_compound(word)

    def unglued(self, word: str) -> tuple[str, str] | None:
        """Part board talk that is written as one word, like `topleft` or `thirdrow`."""
        for cut in range(3, min(len(word), _LONGEST_COMPOUND)):
            head, tail = word[:cut], word[cut:]
            if head in self.places:
                if tail in self.places or tail in self.numbers or tail in set(_ROW_LETTERS):
                    return head, tail
            elif head in self.numbers and tail in self.places and len(tail) > 2:
                return head, tail
        return None

    def respelt(self, text: str) -> list[str]:
        """Give a text in the language's other spellings: `ü` as `ue`, and `ue` as `ü`."""
        text = text.casefold()
        if not self._respellable(text):
            return []
        found = [self._spelt_long(text)]
        short = folded = fold(text)
        for letter, other in self._spellings.items():
            if other in short:
                # After a vowel or a q, as in Feuer and Quelle, the letters are just themselves.
                short = re.sub(f"(?<![aeiouq]){re.escape(other)}", fold(letter), short)
        return found if short == folded else [*found, short]

    def _spelt_long(self, text: str) -> str:
        for letter, other in self._spellings.items():
            text = text.replace(unicodedata.normalize("NFD", letter), other).replace(letter, other)
        return text

    def _forms(self, entries: Iterable[str]) -> Iterator[str]:
        for entry in entries:
            plain = entry.strip("* ").casefold()
            for spelling in dict.fromkeys((plain, self._spelt_long(plain))):
                phrase = phrase_of(spelling)
                yield phrase
                if " " in phrase:
                    yield phrase.replace(" ", "").replace("'", "")

    def _add(self, role: str, entries: Iterable[str]) -> None:
        for form in self._forms(entries):
            self.roles[form] = _with(self.roles.get(form, frozenset()), role)

    def _add_ordinary(self, entry: str) -> None:
        word = phrase_of(entry)
        if word in self.roles and " " not in word and not entry.isascii():
            accented = unicodedata.normalize("NFC", entry.casefold())
            self.accented.setdefault(word, []).append(accented)
            self.roles[accented] = frozenset({ORDINARY})
        else:
            for form in self._forms([entry]):
                # An ordinary phrase does not excuse the listed word that it spells: "ver de".
                if " " in form or " " not in word or form not in self.roles:
                    self.roles[form] = frozenset({ORDINARY})

    def _is_worth_hiding(self, word: str) -> bool:
        return len(word) > 3 and not self.roles[word].isdisjoint((COLOR, PLACE, STEERING))


@functools.cache
def _with(roles: frozenset[str], role: str) -> frozenset[str]:
    """Add a role. The cache lets thousands of words share a few sets."""
    return roles | {role}


def _stems(colors: set[str]) -> list[str]:
    stems: list[str] = []
    for color in sorted(colors, key=lambda color: (len(color), color)):
        if not any(stem in color for stem in stems):
            stems.append(color)
    return stems


def _hint(stems: list[str]) -> re.Pattern[str]:
    """Match, among other things, every word that holds a color, however stretched."""
    branches = []
    for stem in stems:
        letters = [re.escape(letter) for letter in re.sub(r"(.)\1+", r"\1", shape(stem))]
        rest = "".join("[il]+" if letter == "i" else f"{letter}+" for letter in letters[1:])
        # A branch that starts with a plain letter lets the search skip ahead.
        branches += [first + rest for first in ("il" if letters[0] == "i" else letters[:1])]
    return re.compile("|".join(branches) or "(?!)")


@functools.lru_cache(maxsize=32)
def lexicon_of(language: Language) -> Lexicon:
    """Prepare a language once, however many games and mixes of languages use it."""
    return Lexicon(language)
