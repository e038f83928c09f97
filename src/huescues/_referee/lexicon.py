"""A language's lists, folded as clues are and arranged for looking words up."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections.abc import Iterable, Iterator

from .._model.language import Language, with_endings
from .._words.disguises import TWINS
from .._words.splitting import UNSPACED, read
from .respelling import Respeller
from .unspaced import GAP, Parter

# What a term may be. The first few are named after the lists that they come from.
COLOR, PLACE, FILLER, STEERING = "colors", "places", "fillers", "steering"
DIRECTION, MARKER, ORDINARY = "directions", "markers", "ordinary"
STEERS_THE_NEXT, LETTER, NUMBER, SQUARE, PLAYER = "more *", "letter", "number", "square", "player"

# What is left of a possessive, as in Cy's.
POSSESSIVE = "s'"

# Folding changes none of these characters, and Chinese has some 50,000 forms to fold.
_IS_HAN = re.compile("[\u4e00-\u9fff]+").fullmatch
_LONGEST_COMPOUND = 48
# A consonant that seldom ends a word, so that "rowc" is a row while "edged" is a word.
_ROW_LETTERS = "bcfghjkmp"
# A number word of up to this many letters may end an ordinary word by chance.
_LONGEST_CHANCE_NUMBER = 5
_MAY_BEGIN_A_WORD = re.compile("[aeiouys]|.[aeiouylr]|[cgkpt]h|[gkp]n|[cp][sz]|[dkt]w").match


def phrase_of(entry: str) -> str:
    """Fold a list's entry into its pieces, with a space between them."""
    if (entry.isascii() and entry.isalnum()) or _IS_HAN(entry):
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
        colors: The basic colors that are one word, without their misspellings.
        numbers: The value of each number word.
        places: The parts of the board that are one word.
        hint: Searches a word for what may be a color. It misses none.
        stems: The colors that hold no shorter one: `blue`, but not `blues`.
        phrase_lengths: For each piece that begins a phrase, the most pieces that one has.
        accented: Ordinary words that differ from a listed word only by their accents.
        owners: For each word that steers after a possessive, how the word before it may end.
        name_endings: What a player's name may end in.
        respeller: Writes a text in the language's other spellings.
        parter: Parts text without spaces, if the language is written so.
    """

    def __init__(self, language: Language) -> None:
        self._language = language
        self.respeller = Respeller(language.spellings)
        self.roles: dict[str, frozenset[str]] = {POSSESSIVE: frozenset({FILLER})}
        for role in (COLOR, PLACE, FILLER, DIRECTION, MARKER):
            self._add(role, getattr(language, role))
        self.owners: dict[str, tuple[str, ...]] = {}
        for entry in language.steering:
            self._add_steering(entry)
        self._add(NUMBER, language.numbers)
        self.numbers = {f: n for word, n in language.numbers.items() for f in self._forms([word])}
        self.name_endings = tuple(self._forms(language.name_endings))
        slips = set(self._forms(language.misspellings)) - set(self.roles)
        self.roles.update(dict.fromkeys(slips, frozenset({COLOR})))
        self.accented: dict[str, list[str]] = {}
        for entry in self._written_out(language.ordinary):
            self._add_ordinary(entry)

        words = [word for word in self.roles if " " not in word]
        self.colors = {word for word in words if COLOR in self.roles[word]} - slips
        self.stems = _stems(self.colors)
        self._stem_letters = set(map(frozenset, self.stems))
        self.places = {word for word in words if PLACE in self.roles[word]}
        self._cuts = sorted({len(word) for word in (*self.places, *self.numbers) if len(word) > 2})
        starred = [entry for entry in (*language.colors, *language.steering) if entry[0] == "*"]
        self._suffixes = tuple(self._forms(e for e in starred if e[-1] != "*" and " " not in e))
        self._parts = self.colors | set(self._forms(language.shades))
        hidden = [word for word in words if word not in slips and self._is_worth_hiding(word)]
        self._shapes = {shape(word): word for word in hidden}
        self._twins = {word.translate(TWINS): word for word in hidden if not word.isascii()}

        self.parter: Parter | None = None
        self._excuses: tuple[str, ...] = ()
        if language.word_length:
            unspaced = filter(UNSPACED.match, words)
            self._excuses = tuple(word for word in unspaced if ORDINARY in self.roles[word])
            anywhere = set(self._forms(entry for entry in starred if entry[-1] == "*"))
            self.parter = Parter({*words, *self._parts}, anywhere, self._excuses, self._gapped())

        self.phrase_lengths: dict[str, int] = {}
        for pieces in sorted((phrase.split() for phrase in self.roles if " " in phrase), key=len):
            self.phrase_lengths[pieces[0]] = len(pieces)

        self.hint = _hint(self.stems).search

    def listed(self, word: str) -> str | None:
        """Give the listed word that this is, or that it looks just like."""
        if word in self.roles:
            return word
        if not word.isascii():
            # Latin letters may stand in a Cyrillic or a Greek word, as those do in a Latin one.
            return self._twins.get(word.translate(TWINS))
        twin = self._shapes.get(shape(word))
        # A capital I passes for an l. The reverse hits real words, so it counts only in a color.
        if twin and (twin in self.colors or twin.count("l") > word.count("l")):
            return twin
        return None

    def is_compound(self, word: str) -> bool:
        """Whether this names a color by gluing a basic one to shades or to other colors."""
        if len(word) > _LONGEST_COMPOUND or not self.hint(word):
            return False
        # Two letters at least must come first: a spink is a bird.
        if word[2:].endswith(self._suffixes) and not word.endswith(self._excuses):
            return True
        # For each place where parts can end, whether a color can be among them.
        ends = {0: False}
        for start in range(len(word)):
            if start in ends:
                for end in range(start + 1, len(word) + 1):
                    if (part := word[start:end]) in self._parts:
                        ends[end] = ends.get(end) or ends[start] or part in self.colors
        return ends.get(len(word), False)

    def may_be_a_color(self, word: str) -> bool:
        """Whether this is a compound color, or has a color's letters with some of them doubled."""
        return frozenset(word) in self._stem_letters or self.is_compound(word)

    def unglued(self, word: str) -> tuple[str, str] | None:
        """Part board talk that is written as one word: `topleft`, `thirdrow`, `htwelve`."""
        if word[1:] in self.numbers and _is_spelt_square(word):
            return word[0], word[1:]
        for cut in self._cuts:
            if cut >= len(word):
                break
            head, tail = word[:cut], word[cut:]
            if head in self.places:
                if tail in self.places or tail in self.numbers or tail in set(_ROW_LETTERS):
                    return head, tail
            elif head in self.numbers and tail in self.places and len(tail) > 2:
                return head, tail
        return None

    def _written_out(self, entries: Iterable[str]) -> Iterator[str]:
        # An entry with a gap has too many forms to write out, so the parter looks for its ends.
        whole = (e for e in entries if not (self._language.word_length and GAP in e))
        return (form for entry in whole for form in with_endings(entry, self._language))

    def _gapped(self) -> Iterator[tuple[str, set[str], set[str]]]:
        for role in (COLOR, STEERING):
            for entry in getattr(self._language, role):
                first, gap, end = entry.partition(GAP)
                if gap:
                    yield role, set(self._forms([first])), set(self._forms([end]))

    def _forms(self, entries: Iterable[str]) -> Iterator[str]:
        for entry in self._written_out(entries):
            plain = entry.strip("* ").casefold()
            for spelling in dict.fromkeys((plain, self.respeller.replaced(plain))):
                if phrase := phrase_of(spelling):
                    yield phrase
                if " " in phrase:
                    yield phrase.replace(" ", "").replace("'", "")

    def _add_steering(self, entry: str) -> None:
        if entry.endswith(" *"):
            self._add(STEERS_THE_NEXT, [entry])
        elif entry.startswith("*") and " " in entry:
            owner, owned = entry[1:].split()
            ends = [POSSESSIVE] if owner == "'s" else list(self._forms([owner]))
            for word in self._forms([owned]):
                self.owners[word] = (*self.owners.get(word, ()), *ends)
        else:
            self._add(STEERING, [entry])

    def _add(self, role: str, entries: Iterable[str]) -> None:
        for form in self._forms(entries):
            self.roles[form] = _with(self.roles.get(form, frozenset()), role)

    def _add_ordinary(self, entry: str) -> None:
        word = phrase_of(entry)
        accented = unicodedata.normalize("NFC", entry.casefold())
        if word in self.roles and " " not in word and not entry.isascii() and accented != word:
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


def _is_spelt_square(word: str) -> bool:
    """Whether a letter and a number word are surely a square.

    A short number may end an ordinary word by chance (`cone`, `height`), so it counts only if no
    word could begin as the two do together (`hten`).
    """
    is_long = len(word[1:]) > _LONGEST_CHANCE_NUMBER
    return word.isascii() and word.isalpha() and (is_long or not _MAY_BEGIN_A_WORD(word))


def _stems(colors: set[str]) -> list[str]:
    stems: list[str] = []
    for color in sorted(colors, key=lambda color: (len(color), color)):
        if not any(map(color.__contains__, stems)):
            stems.append(color)
    return stems


def _hint(stems: list[str]) -> re.Pattern[str]:
    """Match, among other things, every word that holds a color, however stretched."""
    rests: dict[str, list[str]] = {}
    for stem in stems:
        letters = [re.escape(letter) for letter in re.sub(r"(.)\1+", r"\1", shape(stem))]
        rest = "".join("[il]+" if letter == "i" else f"{letter}+" for letter in letters[1:])
        for first in "il" if letters[0] == "i" else letters[:1]:
            rests.setdefault(first, []).append(rest)
    # One branch for each plain first letter lets the search skip ahead.
    branches = [f"{first}(?:{'|'.join(rest)})" for first, rest in rests.items()]
    return re.compile("|".join(branches) or "(?!)")


@functools.lru_cache(maxsize=32)
def lexicon_of(language: Language) -> Lexicon:
    """Prepare a language once, however many games and mixes of languages use it."""
    return Lexicon(language)
