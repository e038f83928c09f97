"""Splits a clue into folded words."""

from __future__ import annotations

import re


def clue_words(text: str) -> tuple[str, ...]:
    """Split a clue into words, folded as the referee reads them."""
    return tuple(re.findall(r"[^\W_]+(?:['-]+[^\W_]+)*", text.casefold()))


def clue_key(text: str) -> str:
    """Reduce a clue to what makes it the same clue as another (R14)."""
    return re.sub("['-]", "", "".join(clue_words(text)))
