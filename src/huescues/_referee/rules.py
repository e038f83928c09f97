"""R12 to R15, each a small function over a clue that has been read."""

from __future__ import annotations

from itertools import groupby, pairwise

from .._words.disguises import mixes, spellings
from .._words.splitting import Reading, read
from ..errors import Violation, quote
from .lexicon import (
    COLOR,
    DIRECTION,
    FILLER,
    LETTER,
    MARKER,
    NUMBER,
    PLACE,
    PLAYER,
    SQUARE,
    STEERING,
    STEERS_THE_NEXT,
)
from .terms import Term

_ON_THE_BOARD = frozenset({PLACE, SQUARE, LETTER, NUMBER})
_BOARD_TALK = _ON_THE_BOARD | {FILLER, DIRECTION}
_TABLE_TALK = _BOARD_TALK | {MARKER, PLAYER}


def color_name(terms: list[Term]) -> Violation | None:
    """R12: no basic color, inflected or in a compound."""
    for term in terms:
        if COLOR in term.roles:
            message = f"{_quoted(term)} names a basic color; name a thing of that color instead."
            return Violation("color-name", message)
    return None


def location(terms: list[Term], text: str) -> Violation | None:
    """R13: a clue may not consist only of board talk."""
    if not all(term.roles & _BOARD_TALK for term in terms):
        return None
    # "A" alone is a row, but in "a little" it is only a filler.
    if any(t.roles & _ON_THE_BOARD and (FILLER not in t.roles or len(terms) == 1) for t in terms):
        shown = _quoted(terms[0]) if len(terms) == 1 else quote(text)
        message = f"{shown} points to a place on the board; describe the color instead."
        return Violation("location", message)
    return None


def steering(terms: list[Term], text: str) -> Violation | None:
    """R15: no comparisons, bare moves or references to a marker."""
    if not any(term.roles for term in terms):
        return None
    shown = _comparison(terms) or _from_a_player(terms) or (_is_a_move(terms) and quote(text))
    if not shown:
        return None
    message = f"{shown} steers from the first guesses; describe the color afresh instead."
    return Violation("steering", message)


def undisguised(reading: Reading) -> list[str]:
    """R14: give the clues that this one may be a disguise for."""
    pieces = [piece for chunk in reading.chunks for piece in chunk.pieces]
    return mixes((spellings(piece.rstrip("'")) for piece in pieces), " ")[1:]


def _comparison(terms: list[Term]) -> str | None:
    for term in terms:
        if STEERING in term.roles:
            return _quoted(term)
    for term, following in pairwise(terms):
        if STEERS_THE_NEXT in term.roles:
            return _quoted(term, following)
    return None


def _from_a_player(terms: list[Term]) -> str | None:
    """Find "left of Ben" or "Cy's guess", even within a story."""
    if not any(PLAYER in term.roles for term in terms):
        return None
    for is_talk, group in groupby(terms, lambda term: bool(term.roles & _TABLE_TALK)):
        run = list(group)
        pointers = [term for term in run if term.roles & {DIRECTION, MARKER, PLACE}]
        players = [term for term in run if PLAYER in term.roles]
        if is_talk and pointers and players and len({*pointers, *players}) > 1:
            return _quoted(*run)
    return None


def _is_a_move(terms: list[Term]) -> bool:
    """Whether a clue is nothing but directions, or speaks only of a marker."""
    if not all(term.roles & _TABLE_TALK for term in terms):
        return False
    markers = sum(MARKER in term.roles for term in terms)
    directions = [term for term in terms if DIRECTION in term.roles]
    if markers:
        # A marker alone is a pen, but "your marker" and "by yours" are on the board.
        return markers + len(directions) > 1
    # "Top left" is no move but a place, which R13 refuses.
    sides = [term for term in terms if PLACE in term.roles]
    if len(sides) > 1 and any(term not in directions for term in sides):
        directions = [term for term in directions if term not in sides]
    return any(FILLER not in term.roles for term in directions)


def _quoted(*terms: Term) -> str:
    """Quote terms as they were typed, and as they were read if that is not plain to see."""
    typed = " ".join(typed for typed, _ in groupby(term.typed for term in terms))
    if len(terms) > 1 or terms[0].word.replace(" ", "") in read(typed).key:
        return quote(typed)
    return f"{quote(typed)}, read as {quote(terms[0].word)},"
