"""Converts values to and from plain JSON data."""

from __future__ import annotations

import re
import typing
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import attrs
import cattrs
from cattrs.errors import ForbiddenExtraKeysError, IterableValidationError, IterableValidationNote
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from .._model.actions import Action, Phase
from .._model.board import Board, Square
from .._model.events import Event, Planned
from .._model.frozen import FrozenMap, TupleLike
from .._model.state import State
from .._model.steps import Step
from .._model.values import Award, Marker, Note, Option, Value, is_value, tupled
from ..errors import (
    HuesCuesError,
    IllegalActionError,
    PluginError,
    RecordError,
    SetupError,
    did_you_mean,
    quote,
)

T = TypeVar("T")

TAGS: dict[type, str] = {
    cls: re.sub("(?<=.)(?=[A-Z])", "_", cls.__name__).lower()
    for union in (Action, Event, Step)
    for cls in typing.get_args(union)
}
"""The `type` of each action, event and step: its class name in snake case."""

TAGGED_ONLY_AS_STEPS = (Award, Note)
OMITTED_AT_DEFAULT = {(Note, "keep"), *((cls, "turn") for cls in typing.get_args(Action))}
# A larger number may have been rounded on its way through JavaScript.
_LARGEST_EXACT_FLOAT = 2**53

_ERROR_CODES = {SetupError: "setup-error", RecordError: "record-error", PluginError: "plugin-error"}
_NOUNS = {int: "a whole number", str: "a string", bool: "true or false"}
_NOUNS |= {list: "a list", dict: "an object"}


class ShapeError(ValueError):
    """JSON data does not have the shape that was asked for. The message says where."""


def to_json(value: object) -> Any:
    """Turn a view, event, action or error into plain dicts and lists, ready for `json.dumps`.

    The library's other values, such as a `Violation` or a `VariantInfo`, and sequences and
    mappings of all these, are taken too. Squares become names like `"H15"`.

    Raises:
        TypeError: For a `State`, which holds secrets, and for what is not a value of this library.
    """
    return _converter.unstructure(value)


def action_from_json(data: object, *, player: str | None = None) -> Action:
    """Read an action like `{"type": "guess", "player": "Ben", "square": "F12", "turn": 4}`.

    Args:
        data: What `json.loads` gave. Types are strict, and unknown keys are refused.
        player: The player whom a server has authenticated. The message may then omit the name,
            and any other name is refused.

    Raises:
        IllegalActionError: With the code `malformed`.
    """
    if player is not None and isinstance(data, dict):
        if data.get("player", player) != player:
            raise IllegalActionError(f"You play as {player}, and cannot act for anyone else.")
        data = {**data, "player": player}
    try:
        return structure(data, Action)  # type: ignore[no-any-return]
    except ShapeError as error:
        raise IllegalActionError(f"That is not an action: {error}") from None


def structure(data: object, kind: Any) -> Any:
    """Build a value of some type from JSON data, or raise `ShapeError`."""
    try:
        return _converter.structure(data, kind)
    except (cattrs.BaseValidationError, ValueError) as error:
        cause, _, place = cattrs.transform_error(error, "", _explain)[0].rpartition(" @ ")
        raise ShapeError(f"{place.lstrip('.')}: {cause}" if place else cause) from None


def _explain(error: BaseException, _: type | None) -> str:
    if isinstance(error, KeyError):
        return "this field is missing."
    if isinstance(error, ForbiddenExtraKeysError):
        return f"there is no field {quote(min(error.extra_fields, key=str))}."
    return str(error)


def _whole(data: object) -> object:
    """Take `4.0` for 4, as JSON Schema does."""
    if type(data) is float and data.is_integer() and abs(data) <= _LARGEST_EXACT_FLOAT:
        return int(data)
    return data


def _expect(kind: type[T], data: object) -> T:
    if type(data) is not kind:
        data = _whole(data)
    if type(data) is not kind:
        raise ValueError(f"expected {_NOUNS[kind]}, not {quote(data)}.")
    return data


def _read_tuple(kind: Any) -> Callable[[Any, Any], tuple[Any, ...]]:
    """Unlike cattrs' own hook, take lists alone, and stop at the first fault."""
    item_kind, *rest = typing.get_args(kind)
    read = _converter.get_structure_hook(item_kind)

    def read_tuple(data: object, _: Any) -> tuple[Any, ...]:
        items: list[Any] = []
        for item in _expect(list, data):
            try:
                items.append(read(item, item_kind))
            except (cattrs.BaseValidationError, ValueError) as error:
                error.add_note(IterableValidationNote("", len(items), item_kind))
                raise IterableValidationError("", [error], kind) from None
        if rest != [...] and len(items) != 1 + len(rest):
            raise ValueError(f"expected {1 + len(rest)} items, not {len(items)}.")
        return tuple(items)

    return read_tuple


def _read_object(cls: Any) -> Callable[[Any, Any], Any]:
    read = make_dict_structure_fn(cls, _converter, _cattrs_forbid_extra_keys=True)
    return lambda data, _: read(_expect(dict, data), cls)


def _read_tagged(union: Any) -> Callable[[Any, Any], Any]:
    classes = {TAGS[cls]: cls for cls in typing.get_args(union)}

    def read_tagged(data: object, _: Any) -> Any:
        fields = dict(_expect(dict, data))
        tag = fields.pop("type", None)
        if not isinstance(tag, str) or tag not in classes:
            raise ValueError(f"there is no type {quote(tag)}{did_you_mean(tag, classes)}")
        return _converter.structure(fields, classes[tag])

    return read_tagged


def _read_value(data: object, _: Any = None) -> Value:
    value: Value = tupled(data)
    if not is_value(value):
        raise ValueError(f"expected null, a bool, an int, a string or a list, not {quote(data)}.")
    return value


def _read_option(data: object, _: Any) -> Option:
    if not isinstance(option := _whole(data), bool | int | str):
        raise ValueError(f"expected a bool, an int or a string, not {quote(data)}.")
    return option


def _read_options(data: object, _: Any) -> Mapping[str, Value]:
    return FrozenMap((key, _read_value(value)) for key, value in _expect(dict, data).items())


def _read_square(data: object, _: Any) -> Square:
    name = _expect(str, data)
    if not name.strip().isascii():
        raise ValueError(f"{quote(name)} is not a square; write one in ASCII, like H15.")
    return Square.parse(name)


def _write_object(cls: type) -> Callable[[Any], Any]:
    """Convert each field by what it holds rather than by its annotation, and add the tag."""
    if not cls.__module__.startswith("huescues."):
        return _refuse
    overrides: Any = {
        field.name: cattrs.override(
            unstruct_hook=_write_steps if cls is Planned else to_json,
            omit_if_default=(cls, field.name) in OMITTED_AT_DEFAULT,
        )
        for field in attrs.fields(cls)
    }
    write: Callable[[Any], Any] = make_dict_unstructure_fn(cls, _converter, **overrides)
    if cls not in TAGS or cls in TAGGED_ONLY_AS_STEPS:
        return write
    return lambda value: {"type": TAGS[cls], **write(value)}


def _write_steps(steps: tuple[Step, ...] | None) -> Any:
    return None if steps is None else [{"type": TAGS[type(s)], **to_json(s)} for s in steps]


def _write_error(error: HuesCuesError) -> dict[str, Any]:
    general = next((code for cls, code in _ERROR_CODES.items() if isinstance(error, cls)), "error")
    return {
        "type": "error",
        "code": getattr(error, "code", general),
        "message": str(error),
        "violations": to_json(getattr(error, "violations", ())),
    }


def _write_board(board: Board) -> list[list[str]]:
    return [list(row) for row in board._colors]


def _refuse(value: object) -> None:
    if isinstance(value, State):
        raise TypeError("A State holds secrets; send a view of it, or save it with dumps.")
    raise TypeError(f"{type(value).__name__} is not a value of huescues, and has no JSON form.")


def is_value_type(kind: Any) -> bool:
    """Whether an annotation is `Value`, which is recursive and so never equal to itself."""
    members = typing.get_args(kind)
    return bool in members and any(typing.get_origin(member) is tuple for member in members)


def _generic(origin: Any) -> Callable[[Any], bool]:
    return lambda kind: typing.get_origin(kind) is origin


def _subclass_of(base: Any) -> Callable[[Any], bool]:
    return lambda cls: isinstance(cls, type) and issubclass(cls, base)


def _build_converter() -> None:
    # The hook registered last is tried first.
    write = _converter.register_unstructure_hook_func
    write(_subclass_of(object), _refuse)
    write(_subclass_of(list | tuple | TupleLike), lambda items: [to_json(item) for item in items])
    write(_subclass_of(Mapping), lambda items: {str(k): to_json(v) for k, v in items.items()})
    _converter.register_unstructure_hook_factory(attrs.has, _write_object)
    write(_subclass_of(int | type(None)), lambda value: value)
    write(_subclass_of(HuesCuesError), _write_error)
    exact = {str: str, Square: str, Board: _write_board, State: _refuse, bytes: _refuse}
    for cls, hook in exact.items():
        _converter.register_unstructure_hook(cls, hook)  # type: ignore[call-overload]

    read = _converter.register_structure_hook_func
    _converter.register_structure_hook_factory(attrs.has, _read_object)
    _converter.register_structure_hook_factory(_generic(tuple), _read_tuple)
    read(lambda t: t == Action, _read_tagged(Action))
    read(lambda t: t == Event, _read_tagged(Event))
    read(lambda t: t == Step, _read_tagged(Step))
    read(lambda t: t == Option, _read_option)
    read(lambda t: t == Option | None, lambda d, t: None if d is None else _read_option(d, t))
    read(is_value_type, _read_value)
    read(_generic(Mapping), _read_options)
    _converter.register_structure_hook_factory(
        lambda t: t is Marker, lambda _: _read_object(Marker[Square])
    )
    register = _converter.register_structure_hook
    for scalar in (int, str, bool):
        register(scalar, lambda data, kind: _expect(kind, data))
    register(Phase, lambda data, _: Phase(_expect(str, data)[:80]))
    register(Square, _read_square)
    register(Board, lambda data, _: Board(_converter.structure(data, tuple[tuple[str, ...], ...])))


_converter = cattrs.Converter()
_build_converter()
