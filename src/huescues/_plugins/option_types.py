"""The types that options are declared with: resolving them, and which values they allow."""

from __future__ import annotations

import inspect
import re
import sys
import types
import typing
from typing import Any

from .._model.values import Value

_FLAGS = {"true": True, "yes": True, "on": True, "1": True}
_FLAGS |= {"false": False, "no": False, "off": False, "0": False}


def declared_type(cls: type, attribute: str, fallback: Any) -> Any:
    """Resolve one attribute's annotation by itself, so that a faulty one harms no other."""
    try:
        for base in cls.__mro__:
            if attribute in (annotations := _annotations(base)):
                holder = type("Holder", (), {"__annotations__": {"it": annotations[attribute]}})
                module = getattr(sys.modules.get(base.__module__), "__dict__", {})
                # The module's names come first, since a slot may have the name of a type.
                hints = typing.get_type_hints(holder, dict(vars(base)), module)
                return _without_aliases(hints["it"], {}, ())
    except Exception:  # An annotation is any expression, and may name what only a checker sees.
        pass
    return fallback


def _annotations(cls: type) -> dict[str, Any]:
    if sys.version_info >= (3, 14):
        from annotationlib import Format, get_annotations

        return get_annotations(cls, format=Format.FORWARDREF)
    return inspect.get_annotations(cls)


def _without_aliases(kind: Any, variables: dict[Any, Any], within: tuple[Any, ...]) -> Any:
    """Write out each alias made by a `type` statement. Where one holds itself, that part is Any."""
    if isinstance(kind, typing.TypeVar):
        return variables.get(kind, Any)
    origin = typing.get_origin(kind) or kind
    arguments = tuple(_without_aliases(one, variables, within) for one in typing.get_args(kind))
    # By name, since `typing` and `typing_extensions` each have such a class.
    if type(origin).__name__ == "TypeAliasType":
        if origin in within:
            return Any
        given = dict(zip(origin.__type_params__, arguments, strict=False))
        return _without_aliases(origin.__value__, given, (*within, origin))
    if origin is typing.Annotated:
        return arguments[0]
    if arguments == typing.get_args(kind):
        return kind
    return (typing.Union if origin is types.UnionType else origin)[arguments]


def choices(kind: Any) -> tuple[Any, ...]:
    """Split a union into its members."""
    union = typing.get_origin(kind) in (typing.Union, types.UnionType)
    return typing.get_args(kind) if union else (kind,)


def literals(kind: Any) -> tuple[Any, ...]:
    """List the values that a type names in a `Literal`."""
    named = [one for one in choices(kind) if typing.get_origin(one) is typing.Literal]
    return tuple(value for one in named for value in typing.get_args(one))


def is_tuple(kind: Any) -> bool:
    """Whether this is a tuple type, with or without the types of its items."""
    return (typing.get_origin(kind) or kind) is tuple


def _item_types(kind: Any, count: int) -> tuple[Any, ...]:
    """Give the type of each item of a tuple type, for a tuple of this length."""
    arguments = typing.get_args(kind) or (Any, ...)
    return arguments[:1] * count if arguments[-1] is ... else arguments


def fits(value: object, kind: Any) -> bool:
    """Whether a type allows a value. A type that options do not know allows any."""
    if len(choices(kind)) > 1:
        return any(fits(value, choice) for choice in choices(kind))
    if typing.get_origin(kind) is typing.Literal:
        return any(type(value) is type(one) and value == one for one in typing.get_args(kind))
    if is_tuple(kind):
        if not isinstance(value, tuple):
            return False
        kinds = _item_types(kind, len(value))
        return len(kinds) == len(value) and all(map(fits, value, kinds))
    return type(value) is kind if kind in (bool, int, str, type(None)) else True


def parse(text: str, kind: Any) -> Value:
    """Read a text as the first value that the type allows. If there is none, keep the text."""
    readings: list[Value] = []
    if text.lower() in ("none", "null"):
        readings.append(None)
    if re.fullmatch(r"[-+]?[0-9]{1,18}", text):
        readings.append(int(text))
    if text.lower() in _FLAGS:
        readings.append(_FLAGS[text.lower()])
    readings.append(text)
    parts = [part.strip() for part in text.split("+")] if text else []
    for choice in filter(is_tuple, choices(kind)):
        kinds = (str,) * len(parts) if choice is tuple else _item_types(choice, len(parts))
        if len(kinds) == len(parts):
            readings.append(tuple(map(parse, parts, kinds)))
    return next((value for value in readings if fits(value, kind)), text)
