"""The word lists by which clues are judged in one language."""

from __future__ import annotations

import attrs


@attrs.frozen(kw_only=True)
class Language:
    """A language for the clue referee."""

    code: str
    colors: tuple[str, ...] = ()
