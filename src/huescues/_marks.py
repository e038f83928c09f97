"""Reads the options that `@hookimpl` gave a function, through pluggy's public API alone."""

from __future__ import annotations

import inspect
from types import SimpleNamespace
from typing import NamedTuple

import pluggy


class Mark(NamedTuple):
    """The arguments of one `@hookimpl`."""

    specname: str | None
    wrapper: bool
    hookwrapper: bool
    tryfirst: bool
    trylast: bool
    optionalhook: bool

    @property
    def rank(self) -> int:
        """Sorts those marked `tryfirst` before the others, and those marked `trylast` after."""
        return self.trylast - self.tryfirst


def mark_of(function: object) -> Mark | None:
    """Give the mark of a function, or of a static or class method, if it has one."""
    attributes = getattr(function, "__dict__", {}) if inspect.isroutine(function) else {}
    if not (own := {name: attributes[name] for name in attributes if not name.startswith("__")}):
        return None

    # pluggy gets a stand-in with the same attributes. It would read the real function's signature,
    # and some of its versions evaluate annotations that only a type checker can resolve.
    def stand_in() -> None: ...

    vars(stand_in).update(own)
    manager, plugin = pluggy.PluginManager("huescues"), SimpleNamespace(_unnamed=stand_in)
    manager.register(plugin)
    for caller in manager.get_hookcallers(plugin) or ():
        [found] = caller.get_hookimpls()
        return Mark(
            specname=None if caller.name == "_unnamed" else caller.name,
            wrapper=bool(found.wrapper),
            hookwrapper=bool(found.hookwrapper),
            tryfirst=bool(found.tryfirst),
            trylast=bool(found.trylast),
            optionalhook=bool(found.optionalhook),
        )
    return None
