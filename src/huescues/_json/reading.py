"""Builds values from untrusted JSON data. Types are strict."""

from __future__ import annotations

import functools
import types
import typing
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import attrs
import cattrs
from cattrs import Converter
from cattrs.errors import ForbiddenExtraKeysError, IterableValidationError, IterableValidationNote
from cattrs.gen import make_dict_structure_fn

from .._model.actions import Phase
from .._model.board import Board, Square, grid
from .._model.events import Event, Guessed, TurnStarted
from .._model.frozen import FrozenMap
from .._model.quick import builder
from .._model.values import MAX_NESTING, Marker, Option, Value, is_value
from ..errors import did_you_mean, quote
from .forms import TAGS, is_value_type

T = TypeVar("T")
Read = Callable[[Any, Any], Any]

# A larger number may have been rounded on its way through JavaScript.
_LARGEST_EXACT_FLOAT = 2**53

_NOUNS = {int: "a whole number", str: "a string", bool: "true or false"}
_NOUNS |= {list: "a list", dict: "an object"}
_PHASES = {phase.value: phase for phase in Phase}
_SQUARES = {str(square): square for square in grid(16, 30)}
_new_turn, _new_guess = builder(TurnStarted), builder(Guessed)


class ShapeError(ValueError):
    """JSON data does not have the shape that was asked for. The message says where."""


def structure(data: object, kind: Any, *, lenient: bool = False) -> Any:
    """Build a value from JSON data, or raise `ShapeError`. If `lenient`, ignore unknown fields."""
    try:
        return converter(lenient).structure(data, kind)
    except (cattrs.BaseValidationError, ValueError) as error:
        cause, _, place = cattrs.transform_error(error, "", _explain)[0].rpartition(" @ ")
        raise ShapeError(f"{place.lstrip('.')}: {cause}" if place else cause) from None


def whole(data: object) -> object:
    """Take `4.0` for 4, as JSON Schema does."""
    if type(data) is float and data.is_integer() and abs(data) <= _LARGEST_EXACT_FLOAT:
        return int(data)
    return data


def _explain(error: BaseException, _: type | None) -> str:
    if isinstance(error, KeyError):
        return "this field is missing."
    if isinstance(error, ForbiddenExtraKeysError):
        return f"there is no field {quote(min(error.extra_fields, key=str))}."
    return str(error)


def _expect(data: object, kind: type[T]) -> T:
    if type(data) is kind:
        return data
    if type(number := whole(data)) is kind:
        return number
    raise ValueError(f"expected {_NOUNS[kind]}, not {quote(data)}.")


def _read_tuple(reader: Converter, kind: Any) -> Read:
    """Unlike cattrs' own hook, take lists alone, and stop at the first fault."""
    item_kind, *rest = typing.get_args(kind)
    size = None if rest in ([...], []) else 1 + len(rest)
    read = reader.get_structure_hook(item_kind)

    def read_tuple(data: object, _: Any) -> tuple[Any, ...]:
        items: list[Any] = []
        for item in _expect(data, list):
            try:
                items.append(read(item, item_kind))
            except (cattrs.BaseValidationError, ValueError) as error:
                error.add_note(IterableValidationNote("", len(items), item_kind))
                raise IterableValidationError("", [error], kind) from None
        if size and len(items) != size:
            raise ValueError(f"expected {size} items, not {len(items)}.")
        return tuple(items)

    return read_tuple


def _read_optional(reader: Converter, kind: Any) -> Read:
    """Find the hook once, where cattrs' own would look it up for each value."""
    inner = typing.get_args(kind)[0]
    read = reader.get_structure_hook(inner)
    return lambda data, _: None if data is None else read(data, inner)


def _read_mapping(reader: Converter, kind: Any) -> Read:
    inner = typing.get_args(kind)[1]
    read = reader.get_structure_hook(inner)
    return lambda data, _: FrozenMap((k, read(v, inner)) for k, v in _expect(data, dict).items())


@functools.cache
def _read_fields(reader: Converter, cls: Any) -> Read:
    return make_dict_structure_fn(cls, reader)


def _read_object(reader: Converter, cls: Any) -> Read:
    read = _read_fields(reader, cls)
    return lambda data, _: read(_expect(data, dict), cls)


def _read_event(reader: Converter, union: Any) -> Read:
    """Read the two kinds that make up most of a log at once, if they are just as we write them."""
    read_any = _read_tagged(reader, union)

    def read_event(data: Any, _: Any) -> Any:
        tag = data.get("type") if type(data) is dict else None
        if tag == "turn_started" and len(data) == 4:
            turn, phase, awaiting = data.get("turn"), data.get("phase"), data.get("awaiting")
            is_one = type(awaiting) is list and len(awaiting) == 1 and type(awaiting[0]) is str
            if is_one and type(turn) is int and type(phase) is str and phase in _PHASES:
                return _new_turn(turn=turn, phase=_PHASES[phase], awaiting=tuple(awaiting))
        elif tag == "guessed" and len(data) == 3:
            player, name = data.get("player"), data.get("square")
            if type(player) is str and type(name) is str and name in _SQUARES:
                return _new_guess(player=player, square=_SQUARES[name])
        return read_any(data, union)

    return read_event


def _read_tagged(reader: Converter, union: Any) -> Read:
    classes = {TAGS[cls]: cls for cls in typing.get_args(union)}

    def read_tagged(data: object, _: Any) -> Any:
        fields = _expect(data, dict).copy()
        tag = fields.pop("type", None)
        if not isinstance(tag, str) or tag not in classes:
            raise ValueError(f"there is no type {quote(tag)}{did_you_mean(tag, classes)}")
        cls = classes[tag]
        return _read_fields(reader, cls)(fields, cls)

    return read_tagged


def _tupled(data: object, depth: int = MAX_NESTING) -> Any:
    if depth and isinstance(data, list):
        return tuple(_tupled(item, depth - 1) for item in data)
    return _square_or_whole(data)


def _square_or_whole(data: object) -> object:
    if type(data) is dict and data.keys() == {"square"}:
        return _square_named(_expect(data["square"], str))
    return whole(data)


def _read_value(data: object, kind: Any) -> Value:
    value: Value = _tupled(data)
    if not is_value(value, squares=Square in typing.get_args(kind)):
        raise ValueError(f"expected null, a bool, an int, a string or a list, not {quote(data)}.")
    return value


def _read_option(data: object, _: Any) -> Option:
    if not isinstance(option := _square_or_whole(data), bool | int | str | Square):
        raise ValueError(f"expected a bool, an int, a string or a square, not {quote(data)}.")
    return option


def _read_time(data: object, _: Any) -> float:
    if isinstance(data, bool) or not isinstance(data, int | float) or not abs(data) < 1e13:
        raise ValueError(f"expected a number of seconds, not {quote(data)}.")
    return float(data)


def _read_literal(data: object, kind: Any) -> object:
    if not (isinstance(data, str) and data in typing.get_args(kind)):
        raise ValueError(f"expected one of {quote(typing.get_args(kind))}, not {quote(data)}.")
    return data


def _read_phase(data: object, _: Any) -> Phase:
    name = _expect(data, str)
    return _PHASES.get(name) or Phase(name[:80])


@functools.lru_cache(maxsize=4096)
def _square_named(name: str) -> Square:
    if not name.strip().isascii():
        raise ValueError(f"{quote(name)} is not a square; write one in ASCII, like H15.")
    return Square.parse(name)


def _read_board(data: object, _: Any) -> Board:
    standard = Board.standard()
    if data == [list(row) for row in standard._colors]:
        return standard
    return Board(converter(False).structure(data, tuple[tuple[str, ...], ...]))


def _generic(*origins: Any) -> Callable[[Any], bool]:
    return lambda kind: typing.get_origin(kind) in origins


def _is_optional(kind: Any) -> bool:
    return typing.get_args(kind)[1:] == (type(None),)


def _is_tagged(kind: Any) -> bool:
    members = typing.get_args(kind) if isinstance(kind, types.UnionType) else ()
    return bool(members) and all(member in TAGS for member in members)


@functools.cache
def converter(lenient: bool) -> Converter:
    """Make the converter that ignores unknown fields, or the one that refuses them."""
    reader = Converter(forbid_extra_keys=not lenient)

    # The hook registered last is tried first.
    def factory(applies: Callable[[Any], bool], make: Callable[[Converter, Any], Read]) -> None:
        reader.register_structure_hook_factory(applies, lambda kind: make(reader, kind))

    factory(attrs.has, _read_object)
    factory(_generic(tuple, Sequence), _read_tuple)
    factory(_generic(Mapping), _read_mapping)
    factory(_is_optional, _read_optional)
    factory(lambda t: t is Marker, lambda reader, _: _read_object(reader, Marker[Square]))
    factory(_is_tagged, _read_tagged)
    factory(lambda t: t == Event, _read_event)
    read = reader.register_structure_hook_func
    read(lambda t: t == Option, _read_option)
    read(lambda t: t == Option | None, lambda d, t: None if d is None else _read_option(d, t))
    read(is_value_type, _read_value)
    read(_generic(typing.Literal), _read_literal)
    register = reader.register_structure_hook
    for scalar in (int, str, bool):
        register(scalar, _expect)
    register(float, _read_time)
    register(Phase, _read_phase)
    register(Square, lambda data, _: _square_named(_expect(data, str)))
    register(Board, _read_board)
    return reader
