"""Reads what a client sends, trusting none of it."""

import json
from typing import Any, NoReturn, TypeVar

T = TypeVar("T")

MAX_CHARACTERS = 65_536
MAX_DEPTH = 8
MAX_DIGITS = 15  # What JavaScript holds exactly.

Message = dict[str, Any]


class RefusedError(Exception):
    """The room refuses a message. The library raises its own errors for what the rules refuse."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def parse(text: str | None) -> Message:
    """Read one frame, whose text is `None` if it is binary."""
    if text is None:
        raise RefusedError("malformed", "Send JSON text, not binary data.")
    if len(text) > MAX_CHARACTERS:
        raise RefusedError("too-large", f"A message has at most {MAX_CHARACTERS} characters.")
    try:
        message = json.loads(text, parse_int=_whole, parse_float=_refuse, parse_constant=_refuse)
    except (ValueError, RecursionError):
        raise RefusedError("malformed", "That is not JSON that can be read.") from None
    if not isinstance(message, dict) or not _shallow(message, MAX_DEPTH):
        raise RefusedError("malformed", f"Send an object, nested at most {MAX_DEPTH} deep.")
    return message


def field(message: object, key: str, kind: type[T]) -> T:
    """Return a field that must be there, and of exactly this type."""
    value = message.get(key) if isinstance(message, dict) else None
    if type(value) is not kind:
        raise RefusedError("malformed", f"This message needs {key!r}, of type {kind.__name__}.")
    return value


def _whole(digits: str) -> int:
    return int(digits) if len(digits) <= MAX_DIGITS else _refuse(digits)


def _refuse(_: str) -> NoReturn:
    raise RefusedError("malformed", f"Use whole numbers of at most {MAX_DIGITS} digits.")


def _shallow(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return True
    items = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_shallow(item, depth - 1) for item in items)
