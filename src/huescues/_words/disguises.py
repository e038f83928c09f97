"""What a folded word may stand for: look-alike letters, digits for letters, and stretching."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice, product

# Letters of other alphabets that look just like a Latin one, as a capital or as a small letter.
# Case is folded first, so that it changes no verdict.
_TWINS = {
    "a": "\u0430\u03b1\u0251\u13aa\ua4ee",
    "b": "\u0432\u03b2\u13f4\ua4d0",
    "c": "\u0441\u13df\ua4da\u2ca5",
    "d": "\u0501\u13a0\ua4d3",
    "e": "\u0435\u03b5\u13ac\ua4f0",
    "f": "\u03dd\ua4dd",
    "g": "\u050d\u13c0\ua4d6",
    "h": "\u043d\u04bb\u03b7\u13bb\ua4e7",
    "i": "\u0456\u03b9\u0269\ua4f2",
    "j": "\u0458\u03f3\u13ab\ua4d9",
    "k": "\u043a\u03ba\u13e6\ua4d7",
    "l": "\u04cf\u13de\ua4e1",
    "m": "\u043c\u03bc\u13b7\ua4df",
    "n": "\u03bd\ua4e0",
    "o": "\u043e\u03bf\u0585\ua4f3\u2c9f",
    "p": "\u0440\u03c1\u13e2\ua4d1\u2ca3",
    "q": "\u051b",
    "r": "\u13a1\u13d2\ua4e3",
    "s": "\u0455\u13da\ua4e2",
    "t": "\u0442\u03c4\u13a2\ua4d4",
    "u": "\u03c5\u057d\ua4f4",
    "v": "\u0475\u13d9\ua4e6",
    "w": "\u051d\u13b3\ua4ea",
    "x": "\u0445\u03c7\ua4eb",
    "y": "\u0443\u04af\u03b3\u13a9\ua4ec",
    "z": "\u03b6\u13c3\ua4dc",
}
# These look enough like one to pass among Latin letters, but not on their own.
_COUSINS = {
    "a": "\u0434\u04d3",
    "b": "\u044c\u044a\u0431",
    "c": "\u03c3",
    "d": "\u03b4",
    "e": "\u0451\u0454\u044d\u025b\u01dd\u0259\u04bd",
    "g": "\u0581",
    "h": "\u0570",
    "i": "\u0457",
    "n": "\u043f\u03c0\u0578",
    "o": "\u04e7",
    "r": "\u0433\u044f",
    "u": "\u0438\u0446",
    "w": "\u0448\u03c9\u0461",
    "y": "\u045e",
}
# Greek eta, mu, nu and upsilon, Cyrillic I and palochka look like one letter in each case.
_TWO_FACED = {
    "\u03b7": "hn",
    "\u03bc": "mu",
    "\u03bd": "nv",
    "\u03c5": "uy",
    "\u0438": "un",
    "\u04cf": "li",
}
_SIGNS = {
    "0": "o",
    "1": "il",
    "3": "e",
    "4": "a",
    "5": "s",
    "6": "gb",
    "7": "t",
    "8": "b",
    "9": "g",
    "@": "a",
    "$": "s",
    "€": "e",
    "!": "il",
    "|": "li",
    "+": "t",
}

TWINS = {ord(twin): letter for letter, twins in _TWINS.items() for twin in twins}
_ALIKE = TWINS | {ord(other): letter for letter, others in _COUSINS.items() for other in others}
_LOOKS = {chr(point): letter for point, letter in _ALIKE.items()} | _TWO_FACED

# Bounds that keep the work linear, whatever is typed.
_MOST_SPELLINGS = 64
_MOST_SPELLINGS_IN_A_CLUE = 256
LONGEST_WORD = 120

_DIGITS = frozenset("0123456789")
_LATIN = re.compile("[a-z]")
_STRETCHED = re.compile(r"([^0-9])\1\1")
_ROMAN_NUMBER = re.compile("x{0,3}v?i{0,3}")


def latinized(word: str) -> str:
    """Turn the look-alike letters in a Latin word into Latin ones. Other words stay whole."""
    if _LATIN.search(word) and (latin := word.translate(_ALIKE)).isascii():
        return latin
    return word


def spellings(word: str) -> list[str]:
    """List the word itself, then what it may be a disguise for."""
    if len(word) > LONGEST_WORD:
        return [word]
    found = [word]
    if not (word.isascii() and word.isalpha()):
        found += mixes(_letters_for(word))
    elif not _STRETCHED.search(word):
        return found
    for spelling in found[:4]:
        if _STRETCHED.search(spelling) and not _ROMAN_NUMBER.fullmatch(spelling):
            found += unstretched(spelling)
    return list(dict.fromkeys(found))[:_MOST_SPELLINGS]


class Speller:
    """Gives the `spellings` of one clue's words, until a long clue has had its share of them."""

    def __init__(self) -> None:
        self._known: dict[str, list[str]] = {}
        self._left = _MOST_SPELLINGS_IN_A_CLUE

    def gives_up_on(self, word: str) -> bool:
        """Whether this word comes too late to be searched for disguises."""
        return self._left <= 0 and word not in self._known

    def spellings(self, word: str) -> list[str]:
        """List the word itself, then what it may be a disguise for."""
        if self.gives_up_on(word):
            return [word]
        if word not in self._known:
            self._known[word] = spellings(word)
            self._left -= len(self._known[word]) - 1
        return self._known[word]


def unstretched(word: str) -> list[str]:
    """Shorten each run of one letter to one or two. `mmm` is a word, and no stretched `m`."""
    if len(set(word)) < 2:
        return []
    runs = ["".join(run) for _, run in groupby(word)]
    return list(
        mixes((run,) if len(run) == 1 or run[0] in _DIGITS else (run[0], run[:2]) for run in runs)
    )


def mixes(choices: Iterable[Sequence[str]], joint: str = "") -> Iterator[str]:
    """Join one of each choice, in the first so many ways."""
    return map(joint.join, islice(product(*choices), _MOST_SPELLINGS))


def _letters_for(word: str) -> list[str]:
    """Give the letters that each character may stand for."""
    looks = list(word)
    if not word.isascii() and (latinized(word) != word or word.translate(TWINS).isascii()):
        looks = [_LOOKS.get(character, character) for character in word]
    # One letter among digits is a name, as in B13, and a 2 stands for no letter.
    if "2" in word or sum(look not in _SIGNS for look in looks) < 2:
        return looks
    return [_SIGNS.get(look, look) for look in looks]
