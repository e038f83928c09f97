"""The names that a bot knows, and their colors."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from importlib.resources import files
from typing import NamedTuple

import huescues as hc

FILLERS = frozenset({"a", "an", "and", "in", "is", "it", "my", "of", "on", "the", "to", "with"})


class Entry(NamedTuple):
    """One name.

    Attributes:
        name: As it would be said.
        colors: What people picture, as `rrggbb`. Each counts equally, and one may be repeated.
        grade: How firmly the name goes with them, from 0 (a paint's name) to 4 (`red`).
        said: Whether a bot may give it as a clue.
        themes: Those of the variant `themes` that it fits.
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


class Lexicon:
    """Entries, by their whole name and by each word in it."""

    def __init__(self, lines: Iterable[str]) -> None:
        self.entries: dict[str, Entry] = {}
        holding = defaultdict(list)
        for line in lines:
            if line.startswith("#"):
                continue
            name, colors, grade, use = line.split("\t")
            said, *themes = use.split(",")
            entry = Entry(name, tuple(colors.split()), int(grade), said == "say", tuple(themes))
            # Names are stored plain but for these two marks, which saves asking the referee.
            words = name.replace("'s", "").replace("-", " ").split()
            self.entries["".join(words)] = entry
            for word in words:
                holding[word].append(entry)
        self.holding: dict[str, list[Entry]] = dict(holding)


@functools.cache
def shipped() -> Lexicon:
    """Load the lexicon that comes with the package."""
    return Lexicon(files(__package__).joinpath("data/lexicon.tsv").read_text("utf-8").splitlines())
