"""The English names that a bot knows, and their colors."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from importlib.resources import files
from typing import NamedTuple

import huescues as hc

from . import forms
from .grammar import ENGLISH, GRAMMARS
from .spelling import Speller


class Entry(NamedTuple):
    """One name.

    Attributes:
        name: As it would be said.
        colors: What people picture, as `rrggbb`. Each counts equally, and one may be repeated.
        grade: How firmly the name goes with them, from 0 (a paint's name) to 4 (`red`).
        said: Whether a bot may give it as a clue.
        themes: Those that it fits, such as `food`.
    """

    name: str
    colors: tuple[str, ...]
    grade: int
    said: bool
    themes: tuple[str, ...]


def parts(text: str) -> list[str]:
    """Split a text into plain words: no hyphens, accents, apostrophes or possessives."""
    if text.isascii() and text.islower() and text.replace(" ", "").isalpha():
        return text.split()
    folded = unicodedata.normalize("NFKD", " ".join(hc.clue_words(text)))
    return re.sub(r"'s\b|[^\w -]", "", folded).replace("-", " ").split()


@functools.lru_cache(maxsize=32768)
def key_of(text: str) -> str:
    """Reduce a text to its letters, to look it up or to tell whether it was said before."""
    return "".join(parts(text))


class Lexicon:
    """Entries, by their whole name and by each word in it."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.entries: dict[str, Entry] = {}
        holding = defaultdict(list)
        for line in lines:
            name, colors, grade, use = line.split("\t")
            said, *themes = use.split(",")
            entry = Entry(name, tuple(colors.split()), int(grade), said == "say", tuple(themes))
            # Names are stored plain but for these two marks, which saves asking the referee.
            words = name.replace("'s", "").replace("-", " ").split()
            self.entries["".join(words)] = entry
            for word in words:
                holding[word].append(entry)
        self.holding: dict[str, list[Entry]] = dict(holding)

    def find(self, key: str) -> Entry | None:
        """Look up a name, in the singular or the plural, preferring a thing to a paint."""
        return self.thing(key) or next(self._numbers(key), None)

    def thing(self, key: str) -> Entry | None:
        """Look up a name that is more than a paint's, in the singular or the plural."""
        return next((entry for entry in self._numbers(key) if entry.grade), None)

    @functools.cached_property
    def speller(self) -> Speller:
        """Corrects words to the keys of well-known names, the best known first."""
        keys = [key for key, entry in self.entries.items() if entry.grade > 1]
        keys.sort(key=lambda key: -self.entries[key].grade)
        return Speller(keys, GRAMMARS[ENGLISH].sounds)

    def _numbers(self, key: str) -> Iterator[Entry]:
        return filter(None, map(self.entries.get, forms.numbers(key)))


def data_lines(name: str) -> list[str]:
    """Read a data file of the package, without its comments and blank lines."""
    text = files(__package__).joinpath("data", name).read_text("utf-8")
    return [line for line in text.splitlines() if line and not line.startswith("#")]


@functools.cache
def shipped() -> Lexicon:
    """Load the lexicon that comes with the package."""
    return Lexicon(data_lines("lexicon.tsv"))
