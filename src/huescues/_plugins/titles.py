"""What players call a variant and its options."""

from __future__ import annotations

import inspect
from collections.abc import Collection
from typing import Any

import attrs

from .._words.message import Message, translatable
from ..errors import nearest, quote


def title_of(cls: Any, option: str | None = None) -> str | None:
    """Give the title of a variant class or of one of its options, if it has one."""
    if option is None:
        title = getattr(cls, "title", None)
    else:
        fields = (field for field in attrs.fields(cls) if field.alias == option)
        title = next((field.metadata.get("title") for field in fields), None)
    return title if isinstance(title, str) else None


def title_or_name(cls: Any) -> str:
    """Give a variant class's title, ready to be translated in a message, or else its name."""
    title = title_of(cls)
    return translatable(title) if title else str(cls.name)


def summary_of(cls: type) -> str:
    """Give the first paragraph of a variant class's docstring, on one line."""
    return " ".join(inspect.cleandoc(cls.__doc__ or "").split("\n\n")[0].split())


def called(cls: Any, option: str) -> dict[str, str]:
    """Give the values `variant` and `option` of a message: each a title in quotes, or a name."""
    return {
        "variant": _quoted(title_of(cls)) or cls.name,
        "option": _quoted(title_of(cls, option)) or option,
    }


def _quoted(title: str | None) -> str | None:
    return title and Message('"{text}"', text=translatable(title))


def suggestion(name: object, known: Collection[str]) -> Message:
    """End a sentence about an unknown name with the nearest known one, or with all of them."""
    if close := nearest(name, known):
        return Message("did you mean {suggestion}?", suggestion=quote(close))
    if known:
        return Message("choose from {choices}.", choices=tuple(sorted(known)))
    return Message("there are none.")
