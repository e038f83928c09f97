"""Where to put a marker."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable, Iterator
from itertools import chain

import huescues as hc

from .atlas import Atlas, Evidence, atlas_of, combined
from .grammar import spoken
from .lexicon import Lexicon
from .meaning import Sense
from .mind import Mind
from .translation import read

_MARKER_ODDS = 2.0
# The odds at or under which a reading is no more than a guess.
_DOUBTFUL = 0.4


def guesses(view: hc.View, player: str, lexicon: Lexicon, mind: Mind) -> Iterator[hc.Guess]:
    """Yield a guess for every square that is free and allowed, the most promising first."""
    taken = () if view.settings.shared_squares else {marker.square for marker in view.markers}
    may_be_limited = view.variants and view.legal_actions
    for square in squares(view, lexicon, mind):
        guess = hc.Guess(player, square, turn=view.turn)
        if square not in taken and (not may_be_limited or guess in view.legal_actions):
            yield guess


def squares(view: hc.View, lexicon: Lexicon, mind: Mind) -> Iterator[hc.Square]:
    """Yield every square, the most promising first."""
    atlas = atlas_of(view.settings.board)
    languages = spoken(view.settings.languages)
    meanings = [_read(clue, languages, lexicon) for clue in view.clues]
    known = tuple(chain.from_iterable(meanings))
    if view.target is not None:  # A variant has shown it.
        ranking = tuple(atlas.outward(atlas.place(view.target)))
    elif not view.given:  # With nothing to go by, any square will do.
        luck = mind.draws("any square", view.player, view.round)[0]
        ranking = tuple(atlas.outward(int(luck * len(atlas.squares))))
    elif not all(map(is_understood, meanings)) and (crowd := _crowd(view, atlas)):
        ranking = atlas.ranked(combined([*map(atlas.evidence, known), crowd]))
    else:
        ranking = _ranking(known, atlas) if known else _usual(lexicon, atlas)

    # Each clue is pictured with an error of its own, so several clues mislead less than one.
    errors = [mind.error(view.player, view.round, clue) for clue in view.clues]
    error = 0 if view.target else sum(errors) / max(len(errors), 1)
    seen = set()
    for place in _widening(ranking, error, atlas):
        if place not in seen:
            seen.add(place)
            yield atlas.squares[place]


def likeliest(view: hc.View, lexicon: Lexicon, clues: Iterable[str]) -> int:
    """Find the place that some clues point to."""
    atlas, languages = atlas_of(view.settings.board), spoken(view.settings.languages)
    known = tuple(chain.from_iterable(_read(clue, languages, lexicon) for clue in clues))
    return (_ranking(known, atlas) if known else _usual(lexicon, atlas))[0]


def misfits(view: hc.View, lexicon: Lexicon, mind: Mind) -> dict[str, float]:
    """Say how far each player's heard clues point from the target, or else from all the clues."""
    atlas, far = atlas_of(view.settings.board), {}
    target = view.target or atlas.squares[likeliest(view, lexicon, view.clues)]
    for clue in view.given:
        if clue.text is not None:
            error = mind.error(view.player, view.round, clue.text)
            place = atlas.moved(likeliest(view, lexicon, [clue.text]), error)
            square = atlas.squares[place]
            far[clue.player] = math.hypot(square.row - target.row, square.column - target.column)
    return far


def understanding(view: hc.View, lexicon: Lexicon, mind: Mind) -> float:
    """Give 1 if a bot trusts its reading of every clue of this round, and else at most 0.2."""
    languages = spoken(view.settings.languages)
    meanings = (_read(clue, languages, lexicon) for clue in view.clues)
    odds = min((sum(sense.odds for sense in meaning) for meaning in meanings), default=0)
    return 1.0 if odds > _DOUBTFUL else 0.2 * odds / _DOUBTFUL


def is_understood(meaning: tuple[Sense, ...]) -> bool:
    """Whether a bot trusts its reading of a clue enough to ignore the others' markers."""
    return sum(sense.odds for sense in meaning) > _DOUBTFUL


def _widening(ranking: tuple[int, ...], error: complex, atlas: Atlas) -> Iterator[int]:
    for place in ranking:
        yield atlas.moved(place, error)
    yield from atlas.outward(atlas.moved(ranking[0], error))


def _crowd(view: hc.View, atlas: Atlas) -> Evidence:
    """Take the others' markers as evidence: they may know the word."""
    others = [m.square for m in view.markers if m.player != view.player]
    return atlas.blurred([atlas.points[atlas.place(s)] for s in others if s], _MARKER_ODDS)


_read = functools.lru_cache(maxsize=4096)(read)


@functools.lru_cache(maxsize=2048)
def _ranking(known: tuple[Sense, ...], atlas: Atlas) -> tuple[int, ...]:
    return atlas.ranked(combined(map(atlas.evidence, known)))


@functools.lru_cache(maxsize=8)
def _usual(lexicon: Lexicon, atlas: Atlas) -> tuple[int, ...]:
    """Rank the board for a clue that says nothing, by where well-known things lie."""
    colors = tuple(entry.colors[0] for entry in lexicon.entries.values() if entry.grade > 2)
    return atlas.ranked(atlas.evidence(Sense(colors, 1.0)))
