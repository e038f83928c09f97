"""Which names players may have."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from itertools import groupby

from .._words.message import Message
from .._words.printable import tidy, unprintable
from ..errors import SetupError, quote

MAX_NAME = 64

# The Braille blank, two Hangul fillers and the null notehead: no spaces, but drawn as gaps.
_GAPS = dict.fromkeys((0x2800, 0x3164, 0xFFA0, 0x1D159), " ")
# The flags of England, Scotland and Wales differ only in tags, which are invisible elsewhere.
_FLAG_OR_CHARACTER = "(?s)\U0001f3f4[\U000e0020-\U000e007e]+\U000e007f|."


def check_players(players: Sequence[str]) -> tuple[str, ...]:
    """Check names as `new_game` does, however few there are: a lobby can ask as each one joins.

    Returns:
        The names, as a tuple.

    Raises:
        SetupError: If a name cannot be shown, or two cannot be told apart.
    """
    if isinstance(players, str | bytes | Set | Mapping) or not isinstance(players, Iterable):
        raise SetupError(
            f'Give the players in a list, like ["Ana", "Ben", "Cy"], not as {quote(players)}.'
        )
    seated: dict[str, str] = {}
    for name in players:
        if fault := _text_fault(name) or _appearance_fault(appearance := _appearance(name), seated):
            raise SetupError(fault)
        seated[appearance] = str.__str__(name)
    return tuple(seated.values())


def name_fault(name: str, seated: Iterable[str]) -> Message | None:
    """Give the reason, if any, why a newcomer cannot have this name beside those seated."""
    by_appearance = {_appearance(other): other for other in seated}
    return _text_fault(name) or _appearance_fault(_appearance(name), by_appearance)


def recorded_name_fault(name: str, seated: Collection[str]) -> Message | None:
    """Say why a saved game cannot hold this name: only what no release has ever seated.

    These rules must never grow stricter, or games that were saved would stop opening.
    """
    return _text_fault(name) or (_taken(name) if name in seated else None)


def _appearance_fault(appearance: str, seated_by_appearance: Mapping[str, str]) -> Message | None:
    if not appearance:
        return _blank()
    if appearance in seated_by_appearance:
        return _taken(seated_by_appearance[appearance])
    return None


def _text_fault(name: object) -> Message | None:
    if not isinstance(name, str):
        return Message("A name must be text, not {value}.", value=quote(name))
    if not name:
        return _blank()
    if len(name) > MAX_NAME:
        return Message("That name is too long; use at most {limit} characters.", limit=MAX_NAME)
    if character := unprintable(name):
        return Message(
            "The name {name} holds {character}, which cannot be shown.",
            name=quote(name),
            character=character,
        )
    return None


def _blank() -> Message:
    return Message("A name cannot be blank.")


def _taken(name: str) -> Message:
    return Message("Two players are named {name}; give each their own name.", name=quote(name))


def _appearance(name: str) -> str:
    """Reduce a name to what a reader sees of it. Case and accents count; spare spaces do not."""
    if name.isascii():
        return tidy(name)
    from .._words.characters import INVISIBLE, NEW_LETTER, NEW_SYMBOL, kind

    pieces = re.findall(_FLAG_OR_CHARACTER, name.translate(_GAPS))
    visible = "".join(piece for piece in pieces if kind(piece[0]) != INVISIBLE)
    # Characters newer than Unicode 14 stay as they are, so that every Python agrees.
    runs = groupby(visible, lambda character: kind(character) in (NEW_LETTER, NEW_SYMBOL))
    return tidy(
        "".join(
            "".join(run) if is_new else unicodedata.normalize("NFKC", "".join(run))
            for is_new, run in runs
        )
    )
