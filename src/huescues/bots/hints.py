"""What can be said about each square of a board."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterator
from typing import NamedTuple

from .atlas import Atlas
from .colors import SHADES, Point, pictured
from .grammar import ENGLISH, GRAMMARS
from .lexicon import Entry, Lexicon
from .vocabulary import vocabulary_of

# A hint's cost is in squares of distance from the target; these are added to it.
_GRADE_COST = {2: 0.8, 3: 0.0}
_SHADE_COST = 0.9
_COLOR_COST = 12.0
_SHADED_THEMES = frozenset({"art", "drinks", "food", "gems and metals", "plants", "the sea"})
_SHORTLIST = 12


class Hint(NamedTuple):
    """A clue, how poorly it points at what is wanted, and the place that it does point at."""

    cost: float
    text: str
    place: int
    themes: tuple[str, ...]


class Hints:
    """A language's clues of one word, or of up to two, filed under the places they point at."""

    def __init__(self, lexicon: Lexicon, atlas: Atlas, language: str, words: int) -> None:
        self._atlas = atlas
        self._at: list[list[Hint]] = [[] for _ in atlas.squares]
        self.shortlist = functools.cache(self._shortlist)
        for key, name in _sayable(lexicon, language).items():
            if name.count(" ") >= words:
                continue
            entry = lexicon.entries[key]
            color = entry.colors[0]
            place = self._file(name, pictured(color), _GRADE_COST[entry.grade], entry)
            if words == 1 or " " in name or entry.name != key or not _takes_shades(entry):
                continue
            for word, text in _shaded(name, language):
                named = lexicon.entries.get(word + key)
                if named is None:
                    shade = pictured(color, (SHADES[word],))
                    if atlas.nearest(shade) != place:
                        self._file(text, shade, _SHADE_COST, entry)
                elif named.said and language != ENGLISH:
                    # A name such as `dark teal` has a color of its own, and no translation.
                    self._file(text, pictured(named.colors[0]), _GRADE_COST[named.grade], named)

    def _file(self, text: str, color: Point, cost: float, entry: Entry) -> int:
        place = self._atlas.nearest(color)
        # People scatter when no square looks like the thing, as none looks like coal.
        cost += _COLOR_COST * math.dist(color, self._atlas.points[place])
        self._at[place].append(Hint(cost, text, place, entry.themes))
        return place

    def outward(self, target: int) -> Iterator[Hint]:
        """Yield every hint with its cost for this target, those that point nearest first."""
        atlas = self._atlas
        here = atlas.squares[target]
        for place in atlas.outward(target):
            if hints := self._at[place]:
                there = atlas.squares[place]
                gap = math.hypot(there.row - here.row, there.column - here.column)
                gap += _COLOR_COST * math.dist(atlas.points[place], atlas.points[target])
                for cost, text, _, themes in hints:
                    yield Hint(cost + gap, text, place, themes)

    def _shortlist(self, target: int) -> list[Hint]:
        """List the best hints for a target, best first."""
        found: list[Hint] = []
        for hint in self.outward(target):
            if len(found) >= 4 * _SHORTLIST and hint.place != found[-1].place:
                break
            found.append(hint)
        found.sort()
        # Hints that are as good as the last one kept stay too, or the alphabet would decide.
        worst = found[:_SHORTLIST][-1].cost
        return [hint for hint in found if hint.cost <= worst]


def _sayable(lexicon: Lexicon, language: str) -> dict[str, str]:
    """Give what a bot may say in a language, by the keys of the lexicon."""
    if language == ENGLISH:
        return {key: entry.name for key, entry in lexicon.entries.items() if entry.said}
    return vocabulary_of(language).said


def _shaded(name: str, language: str) -> Iterator[tuple[str, str]]:
    """Yield each shade that a giver uses, in English, and the phrase for that shade of a name."""
    shades = zip(GRAMMARS[ENGLISH].shades.split(), GRAMMARS[language].shades.split(), strict=True)
    for english, word in shades:
        if language == ENGLISH:
            yield english, f"{word} {name}"
        elif name.endswith("a") and word.endswith("o"):
            yield english, f"{name} {word[:-1]}a"  # Feminine, as in `cereza oscura`.
        else:
            yield english, f"{name} {word}"


def _takes_shades(entry: Entry) -> bool:
    """Whether a shade word suits it: people say `pale mint`, but not `pale anger`."""
    suits = entry.grade == 3 and not _SHADED_THEMES.isdisjoint(entry.themes)
    return suits and entry.name not in SHADES


@functools.lru_cache(maxsize=32)
def hints_of(lexicon: Lexicon, atlas: Atlas, language: str, words: int) -> Hints:
    """Return the hints that all bots share."""
    return Hints(lexicon, atlas, language, words)
