"""Sentences for players, in a form that can be translated later."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, Self


class Message(str):
    """An English sentence that remembers its template, so that a `Narrator` can translate it.

    It is a `str`, and may stand wherever a variant gives text. A saved game keeps the English
    alone, so a question, a note or an award's reason can be translated only if it has no values.

    Args:
        template: The sentence, with a `{name}` for each value.
        plural: The sentence to use instead, unless the value `count` is 1.
        **values: What to fill in. `player` is a seat's name and `players` a tuple of them, which a
            narrator shows by its `names`. A value that is a `Message` is translated too.
    """

    template: str
    plural: str | None
    values: Mapping[str, Any]

    def __new__(cls, template: str, plural: str | None = None, /, **values: Any) -> Self:
        """Fill in the English."""
        chosen = template if plural is None or values["count"] == 1 else plural
        shown = {name: _shown(name, value) for name, value in values.items()}
        message = super().__new__(cls, chosen.format_map(shown))
        message.template, message.plural, message.values = template, plural, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str, str | None], dict[str, Any]]:
        return (self.template, self.plural), dict(self.values)


def _shown(name: str, value: object) -> object:
    if isinstance(value, tuple):
        return (" " if name == "sentences" else ", ").join(map(str, value))
    return value


def joined(sentences: Iterable[str]) -> Message:
    """Put sentences one after another, so that each can still be translated."""
    return Message("{sentences}", sentences=tuple(sentences))


def translatable(text: str) -> Message:
    """Have a plain str looked up in the catalogs even as the value of another message."""
    if isinstance(text, Message):
        return text
    return Message.__new__(Message, text.replace("{", "{{").replace("}", "}}"))
