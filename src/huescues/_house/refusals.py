"""Reasons not to play that several house rules give."""

from __future__ import annotations

from typing import Any, ClassVar

import attrs

import huescues as hc
from huescues import Message


def cannot_be_combined(one: str, other: str) -> str:
    """Refuse a mix of two rules, by their titles."""
    return Message('"{one}" and "{other}" cannot be combined; turn one off.', one=one, other=other)


def not_with(variant: Any, variants: tuple[Any, ...], *rivals: str) -> list[str]:
    """Refuse those of a game's variants that have one of these names."""
    others = (other for other in variants if other.name in rivals)
    return [cannot_be_combined(variant.title, getattr(o, "title", o.name)) for o in others]


class Bounded:
    """A variant whose numbers may not pass `largest`, so that JavaScript can hold its results.

    This is no validator, since a saved game that holds a larger one must still play on.
    """

    __slots__ = ()
    largest: ClassVar[int] = 2**53 - 1

    @hc.hookimpl(specname="huescues_check_setup")
    def refuse_huge_options(self: Any) -> list[str]:
        """Name each option that is too large."""
        return [
            Message(
                'The option "{option}" of "{variant}" is too large; keep it within {bound}.',
                option=option.metadata["title"],
                variant=self.title,
                bound=self.largest,
            )
            for option in attrs.fields(type(self))
            if isinstance(value := getattr(self, option.name), int) and abs(value) > self.largest
        ]
