"""Tells a machine's `send` and `on_undo` from a subclass's other uses of those names."""

from __future__ import annotations

import inspect
import warnings
from contextlib import suppress
from types import FunctionType
from typing import Any

_ARGUMENTS = {"send": 1, "on_undo": 0}


def overrides(machine: object, base: type) -> dict[str, Any]:
    """Give the methods, unbound and by name, that are meant for the machine to call.

    Subclasses that are older than these methods may have data, a rule or a helper of the same name.
    """
    own = [cls for cls in type(machine).__mro__ if cls not in base.__mro__]
    found = {}
    for name, count in _ARGUMENTS.items():
        method: Any = next((vars(cls)[name] for cls in own if name in vars(cls)), None)
        is_rule = any("hypothesis" in key for key in dir(method))
        if type(method) in (FunctionType, staticmethod, classmethod) and not is_rule:
            with suppress(TypeError):
                inspect.signature(method.__get__(machine)).bind(*range(count))
                found[name] = method
    if len(found) == 1 and _is_used(name := next(iter(found)), own):
        warnings.warn(
            f"{own[0].__name__} calls its own {name}, so GameMachine does not. To have it called, "
            "define both send and on_undo. If it is only a helper, rename it.",
            stacklevel=1,
        )
        return {}
    return found


def _is_used(name: str, classes: list[type]) -> bool:
    for member in (member for cls in classes for member in vars(cls).values()):
        with suppress(OSError):  # There may be no source.
            if inspect.isfunction(member) and f"self.{name}(" in inspect.getsource(member):
                return True
    return False
