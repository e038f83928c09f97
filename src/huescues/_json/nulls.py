"""Takes JavaScript's `null` for `None`. Pyodide hands it to Python as an object of its own.

Each public function that can take `None` is wrapped once, on import, and only under Pyodide. So no
other code knows of `null`, and other platforms pay nothing.
"""

from __future__ import annotations

import functools
import inspect
import re
from collections.abc import Callable
from importlib import import_module
from typing import Any

_MODULES = (
    "huescues",
    "huescues.bots",
    "huescues.hosting",
    "huescues.narration",
    "huescues.render",
)
_MAY_HOLD_NONE = re.compile(r"\b(None|object|Any|Value)\b")
_DEPTH = 16


def accept_null() -> None:
    """Wrap the public functions, constructors and methods."""
    # Before release 0.28, Pyodide itself turned `null` into `None`.
    null = getattr(import_module("pyodide.ffi"), "jsnull", None)
    if null is None:
        return
    for module in map(import_module, _MODULES):
        for name in module.__all__:
            value = getattr(module, name)
            _wrap(module, name, null)
            for member in list(vars(value)) if inspect.isclass(value) else ():
                if member == "__init__" or not member.startswith("_"):
                    _wrap(value, member, null)


def _wrap(owner: object, name: str, null: object) -> None:
    function = vars(owner)[name]
    if inspect.isfunction(function) and _may_take_none(function):

        @functools.wraps(function)
        def wrapper(*args: Any, **kwargs: Any) -> Any:
            return function(*_with_none(args, null), **_with_none(kwargs, null))

        setattr(owner, name, wrapper)


def _may_take_none(function: Callable[..., Any]) -> bool:
    parameters = inspect.signature(function).parameters.values()
    return any(_MAY_HOLD_NONE.search(str(parameter)) for parameter in parameters)


def _with_none(value: Any, null: object, depth: int = _DEPTH) -> Any:
    """Replace each `null`, also inside plain lists, tuples and dicts."""
    if value is null:
        return None
    if depth and type(value) in (list, tuple):
        return type(value)(_with_none(item, null, depth - 1) for item in value)
    if depth and type(value) is dict:
        return {key: _with_none(item, null, depth - 1) for key, item in value.items()}
    return value
