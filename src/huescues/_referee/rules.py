"""The rules against colors, places, repeats and steering (R12 to R15), for a clue once read."""

from __future__ import annotations

from itertools import groupby, islice, pairwise

from .._words import clue_key
from .._words.disguises import LONGEST_WORD, Speller, mixes
from .._words.message import Message
from .._words.splitting import Reading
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
    """Refuse a basic color (R12)."""
    term = next((term for term in terms if COLOR in term.roles), None)
    if term is None:
        return None
    if word := _disguised([term]):
        message = Message(
            "{clue}, read as {word}, names a basic color; name a thing of that color instead.",
            clue=_quoted([term]),
            word=word,
        )
    else:
        message = Message(
            "{clue} names a basic color; name a thing of that color instead.", clue=_quoted([term])
        )
    return Violation("color-name", message)


def location(terms: list[Term]) -> Violation | None:
    """Refuse a clue that consists only of board talk (R13)."""
    if not all(term.roles & _BOARD_TALK for term in terms):
        return None
    # "A" alone is a row, but in "a little" it is only a filler.
    places = [term for term in terms if term.roles & _ON_THE_BOARD]
    if not any(FILLER not in term.roles or len(terms) == 1 for term in places):
        return None
    if word := _disguised(terms):
        message = Message(
            "{clue}, read as {word}, points to a place on the board; describe the color instead.",
            clue=_quoted(terms),
            word=word,
        )
    else:
        message = Message(
            "{clue} points to a place on the board; describe the color instead.",
            clue=_quoted(terms),
        )
    return Violation("location", message)


def steering(terms: list[Term]) -> Violation | None:
    """Refuse comparisons, bare moves and references to a marker (R15)."""
    if not any(term.roles for term in terms):
        return None
    found = _comparison(terms) or _from_a_player(terms) or (terms if _is_a_move(terms) else None)
    if not found:
        return None
    if word := _disguised(found):
        message = Message(
            "{clue}, read as {word}, steers from the first guesses; "
            "describe the color afresh instead.",
            clue=_quoted(found),
            word=word,
        )
    else:
        message = Message(
            "{clue} steers from the first guesses; describe the color afresh instead.",
            clue=_quoted(found),
        )
    return Violation("steering", message)


def undisguised(reading: Reading, speller: Speller) -> list[str]:
    """Give the clues that this one may be a disguise for, to look for a repeat (R14)."""
    pieces = [piece.rstrip("'") for chunk in reading.chunks for piece in chunk.pieces]
    # Each mix is as long as the clue, so a long clue gets only one.
    most = None if len(reading.key) <= LONGEST_WORD else 2
    return list(islice(mixes(map(speller.spellings, pieces), " "), 1, most))


def _comparison(terms: list[Term]) -> list[Term] | None:
    for term in terms:
        if STEERING in term.roles:
            return [term]
    for term, following in pairwise(terms):
        if STEERS_THE_NEXT in term.roles:
            return [term, following]
    return None


def _from_a_player(terms: list[Term]) -> list[Term] | None:
    """Find "left of Ben" or "Cy's guess", even within a story."""
    if not any(PLAYER in term.roles for term in terms):
        return None
    for is_talk, group in groupby(terms, lambda term: bool(term.roles & _TABLE_TALK)):
        run = list(group)
        pointers = [term for term in run if term.roles & {DIRECTION, MARKER, PLACE}]
        players = [term for term in run if PLAYER in term.roles]
        if is_talk and pointers and players and len({*pointers, *players}) > 1:
            return run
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


def _quoted(terms: list[Term]) -> str:
    """Quote terms as they were typed."""
    return quote(" ".join(typed for typed, _ in groupby(term.typed for term in terms)))


def _disguised(terms: list[Term]) -> str | None:
    """Quote what a single term was read as, if that is not plain to see."""
    first = terms[0]
    if len(terms) > 1 or clue_key(first.word) in clue_key(first.typed):
        return None
    return quote(first.word)
