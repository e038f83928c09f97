"""Reads typed text by the words that a narrator showed."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence

from .._model.actions import Answer
from .._words.printable import tidy

# Accents, and the marks that a narrator puts around a right-to-left name.
_IGNORED = re.compile("[\u0300-\u036f\u200e]")


def picked(text: str, labelled: Sequence[tuple[str, Answer]]) -> Answer | None:
    """Find the one answer whose label was typed: exactly, or in any case and without accents."""
    typed = text.strip()
    for spelling in (typed, typed.removeprefix("@")):
        for read in (str.strip, _folded):
            found = {answer for label, answer in labelled if read(label) == read(spelling)}
            if len(found) == 1:
                return found.pop()
    return None


def _folded(text: str) -> str:
    return tidy(_IGNORED.sub("", unicodedata.normalize("NFKD", text))).casefold()
