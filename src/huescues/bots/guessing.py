"""Where to put a marker."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from itertools import chain

import huescues as hc

from .atlas import Atlas, Evidence, atlas_of, combined
from .lexicon import Lexicon
from .meaning import Sense, senses
from .mind import Mind

_MARKER_ODDS = 2.0
# A clue that is understood no better than this leaves the bot looking at the others' markers.
_DOUBTFUL = 0.4


def squares(view: hc.View, lexicon: Lexicon, mind: Mind) -> Iterator[hc.Square]:
    """Yield every free square, the most promising first."""
    atlas = atlas_of(view.settings.board)
    meanings = [_senses(clue, lexicon) for clue in view.clues]
    known = tuple(chain.from_iterable(meanings))
    doubtful = any(sum(sense.odds for sense in meaning) <= _DOUBTFUL for meaning in meanings)
    if doubtful and (crowd := _crowd(view, atlas)):
        ranking = atlas.ranked(combined([*map(atlas.evidence, known), crowd]))
    else:
        ranking = _ranking(known, atlas) if known else _usual(lexicon, atlas)

    # Each clue is pictured with an error of its own, so two clues mislead less than one.
    errors = [mind.error(view.player, view.round, clue) for clue in view.clues]
    error = sum(errors) / len(errors)
    seen = {
        atlas.place(marker.square)
        for marker in view.markers
        if marker.square and (not view.settings.shared_squares or _is_wasted(view, marker))
    }
    for place in _widening(ranking, error, atlas):
        if place not in seen:
            seen.add(place)
            yield atlas.squares[place]


def _is_wasted(view: hc.View, marker: hc.Marker[hc.Square | None]) -> bool:
    """Whether a second marker on this one's square could add nothing."""
    return (
        marker.player == view.player
        and len(view.settings.board) > 1
        and any(variant.name == "best-marker" for variant in view.variants)
    )


def _widening(ranking: tuple[int, ...], error: complex, atlas: Atlas) -> Iterator[int]:
    for place in ranking:
        yield atlas.moved(place, error)
    yield from atlas.outward(atlas.moved(ranking[0], error))


def _crowd(view: hc.View, atlas: Atlas) -> Evidence:
    """Take the others' markers as evidence: they may know the word."""
    others = [m.square for m in view.markers if m.player != view.player]
    return atlas.blurred([atlas.points[atlas.place(s)] for s in others if s], _MARKER_ODDS)


_senses = functools.lru_cache(maxsize=4096)(senses)


@functools.lru_cache(maxsize=2048)
def _ranking(known: tuple[Sense, ...], atlas: Atlas) -> tuple[int, ...]:
    return atlas.ranked(combined(map(atlas.evidence, known)))


@functools.lru_cache(maxsize=8)
def _usual(lexicon: Lexicon, atlas: Atlas) -> tuple[int, ...]:
    """Rank the board for a clue that says nothing, by where well-known things lie."""
    colors = tuple(entry.colors[0] for entry in lexicon.entries.values() if entry.grade > 2)
    return atlas.ranked(atlas.evidence(Sense(colors, 1.0)))
