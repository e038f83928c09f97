"""The limits that attrs' own validators, such as `ge` and `max_len`, set on an option."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

import attrs
from attrs import validators


class Limit(NamedTuple):
    """The least or the most that a number, or a length, may be."""

    of_length: bool
    is_least: bool
    bound: int

    def is_broken_by(self, value: object) -> bool:
        """Whether a value is of the kind that this limits, and lies beyond it."""
        if self.of_length:
            size = len(value) if isinstance(value, str | tuple) else None
        else:
            size = value if isinstance(value, int) else None
        return size is not None and (size < self.bound if self.is_least else size > self.bound)


# The classes of these validators are private, but they are attrs classes and equal by value.
_JOINERS: tuple[type, ...] = type(validators.and_()), type(validators.optional(validators.ge(0)))
_OF_ITEMS = type(validators.deep_iterable(validators.ge(0)))


def limits_of(validator: Any, *, items_too: bool = False) -> Iterator[Limit]:
    """Find the limits in a field's validator, and if asked, those on the items of a list."""
    parts = attrs.astuple(validator, recurse=False) if attrs.has(type(validator)) else ()
    if isinstance(validator, _JOINERS) or (items_too and isinstance(validator, _OF_ITEMS)):
        for part in parts:
            for inner in part if isinstance(part, tuple | list) else [part]:
                yield from limits_of(inner, items_too=items_too)
    for bound in (part for part in parts if type(part) is int):
        known = [
            (validators.ge(bound), Limit(False, True, bound)),
            (validators.gt(bound), Limit(False, True, bound + 1)),
            (validators.le(bound), Limit(False, False, bound)),
            (validators.lt(bound), Limit(False, False, bound - 1)),
            (validators.min_len(bound), Limit(True, True, bound)),
            (validators.max_len(bound), Limit(True, False, bound)),
        ]
        yield from (limit for same, limit in known if same == validator)
