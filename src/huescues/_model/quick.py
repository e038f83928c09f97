"""Faster ways to build, copy and write out the objects that every move makes.

Each writes a function with one plain assignment for each field, as attrs writes `__init__`.
"""

from __future__ import annotations

import linecache
from collections.abc import Callable, Mapping
from typing import Any, ParamSpec, TypeVar

import attrs

P = ParamSpec("P")
T = TypeVar("T")


def builder(frozen: Callable[P, T]) -> Callable[P, T]:
    """Make a function that builds a frozen attrs class three times as fast as the class does.

    It takes every field, fills a mutable twin of the class, and then swaps the twin's class.

    Raises:
        TypeError: If the class has a converter, a validator or an init hook, which would not run.
    """
    cls: Any = frozen
    fields = [field.name for field in attrs.fields(cls)]
    return _frozen_function(cls, ", ".join(fields), {name: name for name in fields})


def echoer(frozen: Any, action: Any) -> Callable[[Any, str], Any]:
    """Likewise, make a function of an action and its player that builds the action's echo.

    Each other field is the action's field of that name, or else has its default.
    """
    values = {
        field.name: f"old.{field.name}" if hasattr(action, field.name) else repr(field.default)
        for field in attrs.fields(frozen)
    }
    return _frozen_function(frozen, "old, player", values | {"player": "player"})


def _frozen_function(cls: Any, parameters: str, values: dict[str, str]) -> Callable[..., Any]:
    skipped = [field.name for field in attrs.fields(cls) if field.converter or field.validator]
    skipped += [name for name in ("__attrs_pre_init__", "__attrs_post_init__") if name in dir(cls)]
    if skipped:
        raise TypeError(f"A quick builder of {cls.__name__} would skip the code of {skipped[0]}.")
    unfrozen = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    twin = type(cls.__name__, (cls,), {"__slots__": (), **unfrozen})
    lines = [f"new.{field} = {value}" for field, value in values.items()]
    lines = ["new = twin()", *lines, "new.__class__ = cls"]
    return _function_of(f"build_{cls.__name__}", parameters, lines, twin=twin, cls=cls)


def copier(cls: type[T]) -> Callable[[Any], T]:
    """Make a function that copies the fields of an attrs class into a new instance of it."""
    fields = [field.name for field in attrs.fields(cls)]  # type: ignore[arg-type]
    lines = ["new = blank(cls)", *(f"new.{field} = old.{field}" for field in fields)]
    return _function_of(f"copy_{cls.__name__}", "old", lines, blank=object.__new__, cls=cls)


def dict_maker(
    name: str,
    start: Mapping[str, str],
    fields: Mapping[str, Callable[[Any], Any] | None],
    converters: Mapping[type, Callable[[Any], Any] | None],
    defaults: Mapping[str, Any],
    is_left_out: Mapping[str, Callable[[Any], bool]],
) -> Callable[[Any], dict[str, Any]]:
    """Make a function that copies an object's fields into a new dict, as JSON data.

    Args:
        name: For tracebacks.
        start: The items that each dict begins with.
        fields: For each, the function that converts its value, or `None` to go by its type.
        converters: The function for each type of value, or `None` to keep it as it is.
        defaults: The values at which some fields are left out.
        is_left_out: For some other fields, a test of the whole object that leaves them out.
    """
    lines, names = [f"new = {dict(start)!r}"], dict[str, Any](converters=converters, empty=())
    for field, convert in fields.items():
        lines.append(f"item = old.{field}")
        value = "item if (convert := converters[type(item)]) is None else convert(item)"
        value = f"[] if item is empty else {value}"  # Half of a view's fields are empty tuples.
        if convert:
            names[f"convert_{field}"], value = convert, f"convert_{field}(item)"
        condition = ""
        if field in is_left_out:
            names[f"lacks_{field}"], condition = is_left_out[field], f"if not lacks_{field}(old): "
        elif field in defaults:
            names[f"usual_{field}"] = defaults[field]
            condition = f"if item is not usual_{field} and item != usual_{field}: "
        lines.append(f"{condition}new[{field!r}] = {value}")
    return _function_of(f"dict_of_{name}", "old", lines, **names)


def _function_of(name: str, parameters: str, lines: list[str], **names: Any) -> Callable[..., Any]:
    """Compile a function that returns `new`, with its source where tracebacks look for it."""
    source = "\n    ".join([f"def {name}({parameters}):", *lines, "return new\n"])
    file = f"<huescues generated {name}({parameters})>"
    linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
    exec(compile(source, file, "exec"), names)
    return names[name]  # type: ignore[no-any-return]
