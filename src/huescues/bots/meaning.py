"""Turns an English clue into the colors that it may mean, whatever the board."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from . import forms
from .colors import SHADES, Shade
from .grammar import ENGLISH, GRAMMARS
from .lexicon import Lexicon, parts

_FILLERS = frozenset(GRAMMARS[ENGLISH].fillers.split())
# By grade, the odds that a clue with this name means one of its colors rather than any other.
_ODDS = (0.5, 0.7, 2.5, 6.0, 30.0)
_WHOLE_NAME_ODDS = 15.0
_POOL_ODDS = 0.7
_POOL_SIZE = 100
# In `cherry pie` it is the first word that gives the color.
_LEADING = 1.5
DERIVED = 0.6
_GUESSED = 0.2
_MOST_SENSES = 12
LONGEST_WORD = 30


class Sense(NamedTuple):
    """Some colors, each as likely as the next, and the odds that one of them is meant."""

    colors: tuple[str, ...]
    odds: float
    shades: tuple[Shade, ...] = ()

    def scaled(self, factor: float) -> Sense:
        """Trust it more or less."""
        return self._replace(odds=self.odds * factor)


def senses(text: str, lexicon: Lexicon) -> tuple[Sense, ...]:
    """Read a clue as pieces of evidence; none if no word of it is known."""
    words = parts(text)
    whole = lexicon.find("".join(words))
    if whole and whole.grade:
        return (Sense(whole.colors, _ODDS[whole.grade]),)
    words = [word for word in words if word not in _FILLERS]
    found = _phrase(_joined(words, lexicon), lexicon)
    # A paint's name is one person's idea, so the words in it still count.
    return (Sense(whole.colors, _WHOLE_NAME_ODDS), *found) if whole else found


def _joined(words: Sequence[str], lexicon: Lexicon) -> list[str]:
    """Make one word of neighbors that name one thing, like `ice cream`."""
    joined: list[str] = []
    for word in words:
        if joined and lexicon.thing(joined[-1] + word):
            joined[-1] += word
        else:
            joined.append(word)
    return joined


def _phrase(words: Sequence[str], lexicon: Lexicon) -> tuple[Sense, ...]:
    tints = [word for word in words if word in SHADES]
    others = [word for word in words if word not in SHADES]
    if tints and not any(_thing(word, lexicon) for word in others):
        # With nothing known to tint, the last shade word is itself the thing: `dark cream`.
        others.insert(0, tints.pop())
    found = [sense for word in others for sense in _word(word, lexicon)]
    if len(found) > 1:
        found[0] = found[0].scaled(_LEADING)
    found.sort(key=lambda sense: -sense.odds)
    shades = tuple(SHADES[word] for word in tints[-2:])
    return tuple(sense._replace(shades=sense.shades + shades) for sense in found[:_MOST_SENSES])


def _word(word: str, lexicon: Lexicon) -> tuple[Sense, ...]:
    """Try ever looser readings of a word."""
    if len(word) > LONGEST_WORD:
        return ()
    if thing := _thing(word, lexicon):
        return (thing,)
    pool = _pool(word, lexicon)
    for root in forms.roots(word):
        if thing := _thing(root, lexicon):
            return (thing.scaled(DERIVED), *pool)
    if pool:
        return pool
    for pair in forms.halves(word):
        if _thing(pair[1], lexicon) and (pair[0] in SHADES or _thing(pair[0], lexicon)):
            return tuple(sense.scaled(DERIVED) for sense in _phrase(pair, lexicon))
    for key, trust in filter(None, map(lexicon.speller.meant, forms.numbers(word))):
        entry = lexicon.entries[key]
        return (Sense(entry.colors, _ODDS[entry.grade] * trust),)
    for pair in forms.halves(word):
        for half in pair:
            if len(half) > 3 and (thing := _thing(half, lexicon)):
                return (Sense(thing.colors, _GUESSED),)
    return next((pool for root in forms.roots(word) if (pool := _pool(root, lexicon))), ())


def _thing(word: str, lexicon: Lexicon) -> Sense | None:
    entry = lexicon.thing(word)
    return Sense(entry.colors, _ODDS[entry.grade]) if entry else None


def _pool(word: str, lexicon: Lexicon) -> tuple[Sense, ...]:
    """Pool the colors of every name that holds the word."""
    names = [entry for form in forms.numbers(word) for entry in lexicon.holding.get(form, ())]
    colors = tuple(entry.colors[0] for entry in names[:: len(names) // _POOL_SIZE + 1])
    return (Sense(colors, _POOL_ODDS * len(colors) / (len(colors) + 1)),) if colors else ()
