"""Reads a clue as terms: its words and set phrases, undisguised, each with what it may be."""

from __future__ import annotations

import functools
import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from .._model.board import Board
from .._words.characters import INVISIBLE, kind
from .._words.disguises import LONGEST_WORD, Speller, unstretched
from .._words.splitting import UNSPACED, Chunk, Reading, read
from .lexicon import (
    COLOR,
    FILLER,
    LETTER,
    NUMBER,
    ORDINARY,
    PLACE,
    PLAYER,
    POSSESSIVE,
    SQUARE,
    STEERING,
    Lexicon,
    phrase_of,
)

_NOTHING: frozenset[str] = frozenset()
_COMPOUND = frozenset({COLOR})
_COORDINATE = re.compile("(?![a-z][0-9]*[a-z])([a-z]?)([0-9]{0,2})([a-z]?)")
# One letter after a square makes a formula or a name: H2O, B2B.
_SQUARE_AND_MORE = re.compile("([a-z][0-9]{1,2})([a-z]{3,})")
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
    reading: Reading, lexicon: Lexicon, speller: Speller, board: Board, players: tuple[str, ...]
) -> list[Term]:
    """Read a clue in one language, at one table."""
    names = names_of(players, lexicon.name_endings)
    # A long clue may say one thing many times, so each chunk and each word is read once.
    distinct = dict.fromkeys(reading.chunks)
    found = {chunk: _words(chunk, lexicon, speller, names) for chunk in distinct}
    words = [(chunk.typed, word) for chunk in reading.chunks for word in found[chunk]]
    if len(words) > 2:
        words = list(_spelt_out(words, lexicon, speller))
    words = list(_phrases(words, lexicon))
    known = {pair: Term(*pair, _roles(pair[1], lexicon, board, names)) for pair in set(words)}
    terms = [known[pair] for pair in words]
    # A space is a disguise too, when the whole clue is one color: "bl ue".
    whole = "".join(reading.words).replace("-", "").replace("'", "")
    if len(terms) > 1 and whole in lexicon.colors:
        return [Term(" ".join(chunk.typed for chunk in reading.chunks), whole, _COMPOUND)]
    return terms + list(_owned(terms, lexicon))


@functools.lru_cache(maxsize=256)
def names_of(players: tuple[str, ...], endings: tuple[str, ...]) -> frozenset[str]:
    """Give the words that may mean a player: each part of a name, with or without an ending."""
    parts = {part for name in players for part in (*phrase_of(name).split(), read(name).key)}
    stems = {part.removesuffix(end) for part in parts for end in endings}
    inflected = {stem + end for stem in stems if len(stem) > 1 for end in ("", *endings)}
    return frozenset(inflected | {part + end for part in parts if part for end in ("", "s")})


def _words(chunk: Chunk, lexicon: Lexicon, speller: Speller, names: frozenset[str]) -> list[str]:
    """Give the words of a chunk, each as the word that it disguises, if any."""
    if chunk.pieces != (chunk.folded,) and (whole := _broken_word(chunk, lexicon, speller)):
        words = [whole]
    else:
        words = [word for piece in chunk.pieces for word in _undisguised(piece, lexicon, speller)]
    if lexicon.accented:
        words = [_as_accented(word, chunk, lexicon) for word in words]
    if lexicon.parter:
        words = [part for word in words for part in _parted(word, chunk, lexicon, names)]
    # "James' guess" has a possessive too, unless the apostrophe closes a quotation.
    if chunk.folded.endswith("s'") and not chunk.folded.startswith("'"):
        words.append(POSSESSIVE)
    return words


def _parted(word: str, chunk: Chunk, lexicon: Lexicon, names: frozenset[str]) -> list[str]:
    """Find the words in unspaced text."""
    parter = lexicon.parter
    if not (parter and UNSPACED.match(word)) or word in lexicon.roles:
        return [word]
    # Two characters on their own nearly always make one word, whatever each of them means.
    is_one_word = (len(word) == 2 and len(chunk.pieces) == 1) or lexicon.is_compound(word)
    parts = [word] if is_one_word else parter.parts(word, names)
    return parts + [found for found in parter.found_anywhere(word, names) if found not in parts]


def _owned(terms: list[Term], lexicon: Lexicon) -> Iterator[Term]:
    """Find what steers after a possessive, whoever the owner is: `Zoe's guess`."""
    for owner, owned in pairwise(terms):
        if owned.word in lexicon.owners and owner.word.endswith(lexicon.owners[owned.word]):
            yield Term(_typed([owner[:2], owned[:2]]), owned.word, frozenset({STEERING}))


def _broken_word(chunk: Chunk, lexicon: Lexicon, speller: Speller) -> str | None:
    """Find the listed word that punctuation breaks up or stands in for: `bl-ue`, `p!nk`."""
    signed = _NOISE.sub("", chunk.folded)
    if speller.gives_up_on(signed):
        return None
    for attempt in dict.fromkeys((_SIGNS.sub("", signed), signed.strip("!|+"), signed)):
        for spelling in speller.spellings(attempt):
            if word := lexicon.listed(spelling):
                # Gluing may reveal a word, but not excuse one: "green-light" holds a color.
                return None if ORDINARY in lexicon.roles[word] else word
            if not attempt.isalnum() and lexicon.is_compound(spelling):
                return spelling
    return None


def _undisguised(piece: str, lexicon: Lexicon, speller: Speller) -> tuple[str, ...]:
    if speller.gives_up_on(piece):
        return (piece,)
    options = speller.spellings(piece)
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
        words = [w for run in runs for w in _undisguised(run, lexicon, speller)]
        if any(
            lexicon.roles.get(word, _NOTHING) & {COLOR, PLACE} or lexicon.is_compound(word)
            for word in words
        ):
            return tuple(words)
    # A square parts from a filler too: H12ish.
    found = _SQUARE_AND_MORE.fullmatch(piece)
    return found.groups() if found and FILLER in lexicon.roles.get(found[2], _NOTHING) else (piece,)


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


def _spelt_out(
    words: list[tuple[str, str]], lexicon: Lexicon, speller: Speller
) -> Iterator[tuple[str, str]]:
    """Join the letters of a word that is spelt out: `r e d`."""
    for single, group in groupby(words, lambda pair: len(pair[1]) == 1):
        run = list(group)
        if single and len(run) > 2:
            word, *rest = _undisguised("".join(letter for _, letter in run), lexicon, speller)
            if not rest and (word in lexicon.roles or lexicon.is_compound(word)):
                run = [(_typed(run), word)]
        yield from run


def _phrases(words: list[tuple[str, str]], lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """Join the words of each listed phrase, the longest first."""
    start = 0
    while start < len(words):
        found, length = words[start], 1
        longest = lexicon.phrase_lengths.get(found[1])
        for size in range(min(longest, len(words) - start), 1, -1) if longest else ():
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
    if not roles and lexicon.parter:
        roles = lexicon.parter.gapped_roles(word, names)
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
