"""The ways to read each word of a clue, for house rules that compare words."""

from __future__ import annotations

import re

from . import clue_words

_SIGN = re.compile("[@$€!|+]")
_NEITHER_LETTER_NOR_SIGN = re.compile(r"[^\w@$€!|+]")


def clue_spellings(text: str) -> tuple[tuple[str, ...], ...]:
    """List each word of a clue, followed by the words that it may be a disguise for.

    Words are folded as by `clue_words`, but hyphens count as breaks, and `Ben's` as `ben`. A
    disguise has digits or signs for letters, or a letter three times in a row.
    `"Ben's l3mon-tart"` gives `(("ben",), ("l3mon", "lemon"), ("tart",))`.
    """
    from .characters import fold
    from .disguises import spellings

    found = []
    for typed in text.split():
        parts = [part for word in clue_words(typed) for part in word.split("-") if part]
        words = [spellings(part.removesuffix("'s")) for part in parts]
        if words and _SIGN.search(folded := fold(typed)):  # `clue_words` takes some for breaks.
            signed = _NEITHER_LETTER_NOR_SIGN.sub("", folded)
            for attempt in (signed, signed.rstrip("!")):
                words[0] += filter(str.isalnum, spellings(attempt))
        found += [tuple(dict.fromkeys(word)) for word in words]
    return tuple(found)
