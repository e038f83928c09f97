"""Splits folded text into words, and into the smaller pieces that the rules look at."""

from __future__ import annotations

import functools
import re
import unicodedata
from typing import NamedTuple

from .characters import INVISIBLE, MARK, fold, kind
from .disguises import TWINS, latinized

_PUNCTUATION = r"\x00-/:-@\[-`{-\x7f€"
_LETTER = f"[^{_PUNCTUATION}]"
_ALONE = f"(?<!{_LETTER}){_LETTER}(?!{_LETTER})"

# Scripts that run words together: Thai, Lao, Tibetan, Myanmar, Khmer, Han, kana and Hangul.
UNSPACED = re.compile(
    "([\u0e00-\u109f\u1100-\u11ff\u1780-\u17ff\u2e80-\u9fff\uac00-\ud7ff\uf900-\ufaff"
    "\U00020000-\U0003ffff]+)"
)
# A word that folding leaves as it is: small Russian letters, or kana, Han and Hangul syllables.
_ALREADY_FOLDED = re.compile(
    "[\u0430-\u044f\u0451]+|[\u3041-\u3096\u30a1-\u30fa\u30fc\u4e00-\u9fff\uac00-\ud7a3]+"
).fullmatch
_MOST_PARTS = 4
_FLAG_TAGS = range(0xE0020, 0xE0080)

_RUN = re.compile(f"{_LETTER}+")
# A dot or a comma between digits stays in a number.
_PIECE = re.compile(
    rf"{_LETTER}+(?:(?<=[0-9])[.:](?=[0-9]){_LETTER}+|(?<=[0-9]),[0-9]{{3}}(?![0-9]))*"
)
_WORD = re.compile(f"{_PIECE.pattern}(?:['-]+{_PIECE.pattern})*")
# What holds one word together: the dots in U.S.A., the ampersand in M&Ms, and the Catalan l.l.
_SPELT_OUT = re.compile(
    rf"(?<={_ALONE})(?:(?<![0-9])|(?![.*][0-9]))[.*](?={_ALONE})"
    rf"|(?<={_ALONE})&(?={_LETTER})|(?<={_LETTER})&(?={_ALONE})|(?<=[aeiou]l)\.(?=l[aeiou])"
)
# An initial belongs to its word, as in T.Rex.
_INITIAL = re.compile(
    rf"(?<={_ALONE})(?<![0-9])\.(?={_LETTER})|(?<={_LETTER})\.(?![0-9])(?={_ALONE})"
)
# These stand for a letter, as in Ke$ha, unless there is room for a whole word on each side.
_SIGN_FOR_A_LETTER = re.compile("(?<=[a-z])(?:(?<![a-z]{3})|(?!.[a-z]{3}))[@$€!](?=[a-z])")
_SIGNS = {"@": "a", "$": "s", "€": "e", "!": "i"}
# A lone letter at an apostrophe is a word cut short (l'or, I'm, Cy's), and no row of the board.
_CUT_SHORT = re.compile(
    f"(?<![a-z0-9])[a-z](?='[a-z])|(?:(?<=[a-z]')[a-z]|(?<={_LETTER}')s)(?![a-z0-9])"
)
# Neither does such a letter count as a part of a word, and letters in a row (b-e-e) count once.
_PART = re.compile(r"(?:[^'-]-)+[^'-](?![^'-])|(?:[^'-]'(?=[^'-]))?[^'-]+(?:'[^'-](?![^'-]))?")


class Chunk(NamedTuple):
    """What stands between two spaces.

    Attributes:
        typed: As it was typed.
        folded: Folded, with its punctuation.
        pieces: Its runs of letters and digits, with unspaced text apart from the rest. A letter
            that was cut short ends in `'`.
    """

    typed: str
    folded: str
    pieces: tuple[str, ...]


class Reading(NamedTuple):
    """A clue, split and folded.

    Attributes:
        words: What R6 and R9 count.
        key: What R14 compares.
        chunks: What the other rules look into.
    """

    words: tuple[str, ...]
    key: str
    chunks: tuple[Chunk, ...]


@functools.lru_cache(maxsize=16)
def read(text: str) -> Reading:
    """Split and fold a clue. One move asks several times, so the last few are remembered."""
    words: list[str] = []
    chunks = []
    for typed in text.split():
        is_folded = _ALREADY_FOLDED(typed)
        folded = typed if is_folded else fold(typed)
        if is_folded or (folded.isascii() and folded.isalnum()):
            words.append(folded)
            chunks.append(Chunk(typed, folded, (folded,)))
        else:
            joined = _SPELT_OUT.sub("", folded)
            words += _words(joined)
            chunks.append(Chunk(typed, folded, _pieces(joined)))
    key = "".join(words)
    if not (key.isascii() and key.isalnum()):
        key = "".join(_RUN.findall(key)).translate(TWINS)
    return Reading(tuple(words), key or _symbols(text), tuple(chunks))


def _symbols(text: str) -> str:
    """Give the key of a clue with no word: its symbols, and the tags that tell flags apart."""
    return "".join(
        part
        for character in "".join(text.split())
        for part in unicodedata.normalize("NFD", character)
        if kind(part) not in (MARK, INVISIBLE) or ord(part) in _FLAG_TAGS
    )


def _words(folded: str) -> list[str]:
    folded = _SIGN_FOR_A_LETTER.sub(lambda sign: _SIGNS[sign[0]], _INITIAL.sub("-", folded))
    return [latinized(part) for word in _WORD.findall(folded) for part in _parted(word)]


def _parted(word: str) -> list[str]:
    """Part a word that is joined from so many parts that it is a sentence (R6)."""
    parts = _PART.findall(word)
    return parts if len(parts) > _MOST_PARTS else [word]


def _pieces(folded: str) -> tuple[str, ...]:
    pieces = (
        piece[0] + "'" if _CUT_SHORT.match(folded, piece.start()) else piece[0]
        for piece in _PIECE.finditer(folded)
    )
    return tuple(run for piece in pieces for run in UNSPACED.split(piece) if run)
