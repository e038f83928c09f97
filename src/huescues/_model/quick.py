"""Faster ways to build and copy the objects that every move makes.

Each writes a function with one plain assignment for each field, as attrs writes `__init__`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import attrs

P = ParamSpec("P")
T = TypeVar("T")


def builder(frozen: Callable[P, T]) -> Callable[P, T]:
    """Make a function that builds a frozen attrs class three times as fast as the class does.

    It fills a mutable twin, and then swaps its class. It takes every field, and runs no converter.
    """
    cls: Any = frozen
    unfrozen = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    twin = type(cls.__name__, (cls,), {"__slots__": (), **unfrozen})
    fields = [field.name for field in attrs.fields(cls)]
    lines = [*(f"new.{field} = {field}" for field in fields), "new.__class__ = cls"]
    return _function(", ".join(fields), "twin()", lines, twin=twin, cls=cls)


def copier(cls: type[T]) -> Callable[[Any], T]:
    """Make a function that copies the fields of an attrs class into a new instance of it."""
    lines = [f"new.{field.name} = old.{field.name}" for field in attrs.fields(cls)]  # type: ignore[arg-type]
    return _function("old", "blank(cls)", lines, blank=object.__new__, cls=cls)


def _function(parameters: str, start: str, lines: list[str], **names: Any) -> Callable[..., Any]:
    exec(f"def make({parameters}): new = {start}; {'; '.join(lines)}; return new", names)
    return names["make"]  # type: ignore[no-any-return]
