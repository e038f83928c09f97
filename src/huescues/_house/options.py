"""Shorthand for the house rules that only change settings, or take a number."""

from __future__ import annotations

from typing import Any, ClassVar

import attrs
from attrs.validators import ge, le, optional

import huescues as hc


class Switch:
    """A variant that makes some fixed `changes` to the settings."""

    __slots__ = ()
    changes: ClassVar[hc.SettingsChanges]

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Make them."""
        return self.changes


def number(default: int | None, title: str, least: int, most: int | None = None) -> Any:
    """Declare an option that is a whole number. It may also be `None` if its default is."""
    limits: Any = [ge(least)] if most is None else [ge(least), le(most)]
    validator = optional(limits) if default is None else limits
    return attrs.field(default=default, validator=validator, metadata={"title": title})
