"""How text is read. A clue is split into words, with case, accents and the like folded away.

Plain ASCII words are read here. Anything else loads `splitting` and its tables, on first need.
"""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from .splitting import Reading


def clue_words(text: str) -> tuple[str, ...]:
    """Split a clue into words, folded as the referee reads them.

    Case, width, accents, invisible characters and stray punctuation are dropped, and look-alike
    letters in a Latin word become Latin. A hyphen or an apostrophe inside a word is kept, as
    ASCII, but five or more joined parts are that many words. Digits and doubled letters stay, and
    so do marks that make another letter in their script.
    `"Jalapeño, T-Shirt!"` gives `("jalapeno", "t-shirt")`.
    """
    if text.isascii() and text.replace(" ", "").isalnum():
        return tuple(text.lower().split())
    return _reader()(text).words


def clue_key(text: str) -> str:
    """Reduce a clue to what makes it the same clue as another (R14), with words or without."""
    if text.isascii() and (letters := text.replace(" ", "")).isalnum():
        return letters.lower()
    return _reader()(text).key


@functools.cache
def _reader() -> Callable[[str], Reading]:
    from .splitting import read

    return read
