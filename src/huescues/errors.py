"""The errors, one class for each party that can be at fault."""

from __future__ import annotations

import reprlib
from collections.abc import Iterable

import attrs


@attrs.frozen
class Violation:
    """One reason to refuse a clue.

    Attributes:
        code: A stable name for the rule, such as `color-name`.
        message: An English sentence that the giver can be shown.
    """

    code: str
    message: str


class HuesCuesError(Exception):
    """The base of every error that this library raises on purpose."""


class SetupError(HuesCuesError, ValueError):
    """A game cannot be set up with these players, variants or cards."""


class IllegalActionError(HuesCuesError, ValueError):
    """An action was refused. Its sender can be shown the message.

    Attributes:
        code: A stable name for the cause, such as `not-your-turn`.
        violations: Why a clue was refused, if `code` is `illegal-clue`.
    """

    def __init__(
        self, message: str, *, code: str = "malformed", violations: Iterable[Violation] = ()
    ) -> None:
        super().__init__(message)
        self.code = code
        self.violations = tuple(violations)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, IllegalActionError):
            return NotImplemented
        return (self.args, self.code, self.violations) == (other.args, other.code, other.violations)

    def __hash__(self) -> int:
        return hash((self.args, self.code))


class RecordError(HuesCuesError, ValueError):
    """A saved game is damaged, impossible or from a later release."""


class PluginError(HuesCuesError):
    """A plugin is faulty or missing.

    Attributes:
        plugin: The name of the variant, frontend or package at fault.
        hook: The hook that failed, if one did.
    """

    def __init__(self, message: str, *, plugin: str | None = None, hook: str | None = None) -> None:
        super().__init__(message)
        self.plugin = plugin
        self.hook = hook


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python may refuse to print an int of over 640 digits, and its versions differ on how.
        return "a huge number" if x.bit_length() > 2048 else super().repr_int(x, level)


_brief = _Brief()
_brief.maxstring = _brief.maxother = 80
_brief.maxlevel = 2


def quote(value: object) -> str:
    """Show untrusted input in a message: escaped, and short however large it is."""
    return _brief.repr(value)


def nearest(word: object, known: Iterable[str]) -> str | None:
    """Find the known name that a mistyped one is closest to, if any is close."""
    import difflib

    close = difflib.get_close_matches(str(word)[:80].lower(), list(known), n=1)
    return close[0] if close else None


def did_you_mean(word: object, known: Iterable[str]) -> str:
    """End a message for a programmer with the nearest known name, or with all of them.

    A message for players takes `titles.suggestion` instead, which can be translated.
    """
    names = sorted(known)
    if close := nearest(word, names):
        return f"; did you mean {close!r}?"
    return f"; choose from {', '.join(names)}." if names else "; there are none."
