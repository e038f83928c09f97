"""Reads a clue as terms: its words and set phrases, undisguised, each with what it may be."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from .._model.board import Board
from .._words.characters import INVISIBLE, kind
from .._words.disguises import LONGEST_WORD, spellings, unstretched
from .._words.splitting import Chunk, Reading, read
from .lexicon import (
    COLOR,
    FILLER,
    LETTER,
    NUMBER,
    ORDINARY,
    PLACE,
    PLAYER,
    SQUARE,
    Lexicon,
    phrase_of,
)

_NOTHING: frozenset[str] = frozenset()
_COMPOUND = frozenset({COLOR})
_COORDINATE = re.compile("(?![a-z][0-9]*[a-z])([a-z]?)([0-9]{0,2})([a-z]?)")
_DIGITS = re.compile("([0-9]+)")
_DOUBLED = re.compile(r"(.)\1")
_SIGNS = re.compile("[@$€!|+]")
_NOISE = re.compile(r"[\x00- \"#%-*,-/:-?\[-`{}-\x7f]")


class Term(NamedTuple):
    """A word or a set phrase of a clue.

    Attributes:
        typed: The part of the clue that holds it, as typed.
        word: What it spells.
        roles: What it may be. A word that no list knows has none.
    """

    typed: str
    word: str
    roles: frozenset[str]


def terms_of(
    reading: Reading, lexicon: Lexicon, board: Board, players: tuple[str, ...]
) -> list[Term]:
    """Read a clue in one language, at one table."""
    words = [(chunk.typed, word) for chunk in reading.chunks for word in _words(chunk, lexicon)]
    if len(words) > 2:
        words = list(_spelt_out(words, lexicon))
    names = names_of(players)
    terms = [
        Term(typed, word, _roles(word, lexicon, board, names))
        for typed, word in _phrases(words, lexicon)
    ]
    # A space is a disguise too, when the whole clue is one color: "bl ue".
    if len(terms) > 1 and COLOR in lexicon.roles.get(reading.key, _NOTHING):
        return [Term(" ".join(chunk.typed for chunk in reading.chunks), reading.key, _COMPOUND)]
    return terms


@functools.lru_cache(maxsize=256)
def names_of(players: tuple[str, ...]) -> frozenset[str]:
    """Give the words that may mean a player: each part of a name, bare or with a genitive s."""
    parts = {part for name in players for part in (*phrase_of(name).split(), read(name).key)}
    return frozenset(part + ending for part in parts if part for ending in ("", "s"))


def _words(chunk: Chunk, lexicon: Lexicon) -> list[str]:
    """Give the words of a chunk, each as the word that it disguises, if any."""
    if chunk.pieces != (chunk.folded,) and (whole := _broken_word(chunk, lexicon)):
        return [_as_accented(whole, chunk, lexicon)]
    words = [word for piece in chunk.pieces for word in _undisguised(piece, lexicon)]
    return [_as_accented(word, chunk, lexicon) for word in words] if lexicon.accented else words


def _broken_word(chunk: Chunk, lexicon: Lexicon) -> str | None:
    """Find the listed word that punctuation breaks up or stands in for: `bl-ue`, `p!nk`."""
    signed = _NOISE.sub("", chunk.folded)
    for attempt in dict.fromkeys((_SIGNS.sub("", signed), signed.strip("!|+"), signed)):
        for spelling in spellings(attempt):
            if word := lexicon.listed(spelling):
                # Gluing may reveal a word, but not excuse one: "green-light" holds a color.
                return None if ORDINARY in lexicon.roles[word] else word
            if not attempt.isalnum() and lexicon.is_compound(spelling):
                return spelling
    return None


def _undisguised(piece: str, lexicon: Lexicon) -> tuple[str, ...]:
    options = spellings(piece)
    for spelling in options:
        if word := lexicon.listed(spelling):
            return (word,)
        if _COORDINATE.fullmatch(spelling) or lexicon.is_compound(spelling):
            return (spelling,)
    for spelling in options:
        if color := _doubled_color(spelling, lexicon):
            return (color,)
        if halves := lexicon.unglued(spelling):
            return halves
    # Digits part from a color or a place (red5, row3), but 7up and B52s are words.
    if len(runs := [run for run in _DIGITS.split(piece) if run]) > 1:
        words = [w for run in runs for w in _undisguised(run, lexicon)]
        if any(
            lexicon.roles.get(word, _NOTHING) & {COLOR, PLACE} or lexicon.is_compound(word)
            for word in words
        ):
            return tuple(words)
    return (piece,)


def _doubled_color(word: str, lexicon: Lexicon) -> str | None:
    """Find the color in `bluee` or `redd`. In a short word, a double inside makes a `reed`."""
    if _DOUBLED.search(word) and lexicon.hint(word):
        for color in unstretched(word):
            if color in lexicon.stems and (len(color) > 3 or color in word):
                return color
    return None


def _as_accented(word: str, chunk: Chunk, lexicon: Lexicon) -> str:
    """Give its accent back to a word that means something else with it, like French `rosé`."""
    if word not in lexicon.accented or len(chunk.typed) > LONGEST_WORD:
        return word
    visible = "".join(character for character in chunk.typed if kind(character) != INVISIBLE)
    typed = unicodedata.normalize("NFC", visible.casefold())
    return next((form for form in lexicon.accented[word] if form in typed), word)


def _spelt_out(words: list[tuple[str, str]], lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """Join the letters of a word that is spelt out: `r e d`."""
    for single, group in groupby(words, lambda pair: len(pair[1]) == 1):
        run = list(group)
        if single and len(run) > 2:
            word, *rest = _undisguised("".join(letter for _, letter in run), lexicon)
            if not rest and (word in lexicon.roles or lexicon.is_compound(word)):
                run = [(_typed(run), word)]
        yield from run


def _phrases(words: list[tuple[str, str]], lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """Join the words of each listed phrase, the longest first."""
    start = 0
    while start < len(words):
        found, length = words[start], 1
        for size in range(min(lexicon.phrase_lengths.get(found[1], 1), len(words) - start), 1, -1):
            run = words[start : start + size]
            if (phrase := " ".join(word for _, word in run)) in lexicon.roles:
                found, length = (_typed(run), phrase), size
                break
        yield found
        start += length


def _typed(run: list[tuple[str, str]]) -> str:
    return " ".join(typed for typed, _ in groupby(typed for typed, _ in run))


def _roles(word: str, lexicon: Lexicon, board: Board, names: frozenset[str]) -> frozenset[str]:
    roles = lexicon.roles.get(word) or (_COMPOUND if lexicon.is_compound(word) else _NOTHING)
    if ORDINARY in roles:
        return _NOTHING
    if NUMBER in roles and not 1 <= lexicon.numbers[word] <= board.columns:
        roles -= {NUMBER}
    if coordinate := _coordinate(word, board):
        roles |= {coordinate}
    if word in names and FILLER not in roles:
        roles |= {PLAYER}
    return roles


def _coordinate(word: str, board: Board) -> str | None:
    """Say whether a word is one of the board's letters, numbers or squares."""
    found = _COORDINATE.fullmatch(word)
    if not found:
        return None
    letter = found[1] or found[3]
    if letter and ord(letter) - ord("a") >= board.rows:
        return None
    if not found[2]:
        return LETTER
    if not 1 <= int(found[2]) <= board.columns:
        return None
    return SQUARE if letter else NUMBER
