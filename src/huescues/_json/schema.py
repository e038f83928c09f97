"""Describes the JSON forms, from the same annotations that the converter reads."""

from __future__ import annotations

import inspect
import typing
from collections.abc import Mapping, Sequence
from typing import Any

import attrs

from .._model.actions import Action, Answer, Phase
from .._model.board import MAX_COLUMNS, ROW_LETTERS, SQUARE_NAME, Board, Square
from .._model.events import Event
from .._model.settings import Settings
from .._model.steps import Step
from .._model.values import Marker
from .._model.view import View
from .._plugins.option_types import choices
from ..errors import Violation
from .convert import OMITTED_AT_DEFAULT, TAGGED_ONLY_AS_STEPS, TAGS, is_value_type
from .records import FORMAT, VERSION, Record

Schema = dict[str, Any]

_SCALARS = {int: "integer", str: "string", bool: "boolean", type(None): "null"}
_ACTIONS = typing.get_args(Action)


def json_schema() -> dict[str, Any]:
    """Return a JSON Schema whose `$defs` hold `Action`, `Event`, `View`, `Error` and `Record`.

    Actions are closed to unknown keys. What the library writes is not, since later releases may
    add fields.
    """
    color = {"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"}
    row = {"type": "array", "items": color, "minItems": 1, "maxItems": MAX_COLUMNS}
    defs: dict[str, Schema] = {
        "Square": {"type": "string", "pattern": rf"^\s*(?:{SQUARE_NAME})\s*$"},
        "Board": {"type": "array", "items": row, "minItems": 1, "maxItems": len(ROW_LETTERS)},
        "Phase": {"enum": [phase.value for phase in Phase]},
        "Value": {"type": [*_SCALARS.values(), "array"], "items": _ref("Value")},
    }
    for name, union in {"Action": Action, "Event": Event}.items():
        defs[name] = {"oneOf": [_describe(cls, defs) for cls in typing.get_args(union)]}
    defs["Step"] = {"oneOf": [_describe_step(cls, defs) for cls in typing.get_args(Step)]}
    _describe(View, defs)
    _describe(Record, defs)
    versions = {"enum": list(range(1, VERSION + 1))}
    defs["Record"]["properties"] |= {"format": {"const": FORMAT}, "version": versions}
    fields = {"code": str, "message": str, "violations": tuple[Violation, ...]}
    defs["Error"] = _object(fields, defs, tag="error")
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "huescues",
        "anyOf": [_ref(name) for name in ("Action", "Event", "View", "Error", "Record")],
        "$defs": dict(sorted(defs.items())),
    }


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _object(fields: Mapping[str, Any], defs: dict[str, Schema], tag: str | None = None) -> Schema:
    properties = {"type": {"const": tag}} if tag else {}
    properties |= {name: _describe(kind, defs) for name, kind in fields.items()}
    return {"type": "object", "properties": properties, "required": list(properties)}


def _describe_step(cls: type, defs: dict[str, Schema]) -> Schema:
    if cls in TAGGED_ONLY_AS_STEPS:
        return {"allOf": [_object({}, defs, TAGS[cls]), _describe(cls, defs)]}
    return _describe(cls, defs)


def _describe(kind: Any, defs: dict[str, Schema]) -> Schema:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if kind in _SCALARS:
        return {"type": _SCALARS[kind]}
    if kind in (Square, Board, Phase):
        return _ref(kind.__name__)
    if kind in (Event, Step):
        return _ref("Event" if kind == Event else "Step")
    if is_value_type(kind):
        return _ref("Value")
    if len(choices(kind)) > 1:
        return {"anyOf": [_describe(one, defs) for one in arguments]}
    if origin in (tuple, Sequence):
        fixed = len(arguments) if origin is tuple and arguments[-1] is not ... else None
        size = {"minItems": fixed, "maxItems": fixed} if fixed else {}
        return {"type": "array", "items": _describe(arguments[0], defs), **size}
    if origin is Mapping:
        return {"type": "object", "additionalProperties": _describe(arguments[1], defs)}
    if Marker in (kind, origin):
        name = "VisibleMarker" if arguments else "Marker"
        defs[name] = _object({"player": str, "square": (*arguments, Square)[0]}, defs)
        return _ref(name)
    fields = {field.name: field.type for field in attrs.fields(attrs.resolve_types(kind))}
    summary = inspect.cleandoc(kind.__doc__ or "").split("\n\n")[0]
    tag = None if kind in TAGGED_ONLY_AS_STEPS else TAGS.get(kind)
    defs[kind.__name__] = schema = {"description": summary, **_object(fields, defs, tag)}
    optional = {*OMITTED_AT_DEFAULT, (Answer, "value"), (Settings, "drop_in")}
    schema["required"] = [name for name in schema["required"] if (kind, name) not in optional]
    if kind in _ACTIONS:
        schema["additionalProperties"] = False
    return _ref(kind.__name__)
