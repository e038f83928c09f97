"""Keeps a new game's numbers within what a JavaScript client can hold."""

from __future__ import annotations

from typing import Any, ClassVar

import attrs

from ..._plugins.hookspecs import hookimpl
from ..._words.message import Message


class Bounded:
    """A variant whose numbers may not pass `largest`, either side of 0.

    This is no validator, since a saved game that holds a larger one must still play on.
    """

    __slots__ = ()
    name: ClassVar[str]
    largest: ClassVar[int] = 2**53 - 1

    @hookimpl(specname="huescues_check_setup")
    def refuse_huge_options(self: Any) -> list[str]:
        """Name each option that is too large."""
        return [
            Message(
                "The option {option} of {variant} is too large; keep it within {bound}.",
                option=option,
                variant=self.name,
                bound=self.largest,
            )
            for option, value in attrs.asdict(self).items()
            if isinstance(value, int) and abs(value) > self.largest
        ]
