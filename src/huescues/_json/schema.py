"""Describes the JSON forms, from the same annotations that the converter reads."""

from __future__ import annotations

import copy
import inspect
import typing
from collections.abc import Mapping, Sequence
from typing import Any

import attrs

from .._model.actions import Action, Answer, Choose, Guess, Phase
from .._model.board import MAX_COLUMNS, ROW_LETTERS, SQUARE_NAME, Board, Square
from .._model.events import Event
from .._model.screen import Screen
from .._model.settings import Settings
from .._model.steps import Step
from .._model.values import Marker, Round
from .._model.view import View
from .._plugins.option_types import choices
from .._rules.rulebook import Rulebook
from ..errors import Violation
from .compact import KEPT_FIELDS
from .forms import GENERAL_CODES, OMITTED_AT_DEFAULT, TAGGED_ONLY_AS_STEPS, TAGS, is_value_type
from .records import FORMAT, LATER_SETTINGS, VERSION, Record

Schema = dict[str, Any]

_SCALARS = {int: "integer", str: "string", bool: "boolean", type(None): "null"}
_ACTIONS = typing.get_args(Action)
_MAIN_FORMS = (
    "Action",
    "ClientAction",
    "Event",
    "View",
    "CompactView",
    "Screen",
    "CompactScreen",
    "Rulebook",
    "Error",
    "Record",
)
_REFUSAL_CODES = (
    "malformed",
    "game-over",
    "unknown-player",
    "stale",
    "not-your-turn",
    "wrong-phase",
    "off-board",
    "not-on-card",
    "not-allowed",
    "occupied",
    "not-an-option",
    "cannot-join",
    "illegal-clue",
    "nothing-to-undo",
)
_VIOLATION_CODES = (
    "empty",
    "word-count",
    "too-long",
    "unprintable",
    "repeat",
    "color-name",
    "location",
    "steering",
    "taboo",
)


def json_schema() -> dict[str, Any]:
    """Return a JSON Schema of all that the library reads and writes.

    Its `$defs` hold `Action`, `ClientAction` (which may omit `player`), `Event`, `View`,
    `CompactView`, `Screen`, `CompactScreen`, `Rulebook`, `Error` and `Record`. Actions are closed
    to unknown keys. What the library writes is not, since later releases may add fields.
    """
    color = {"type": "string", "pattern": "^#[0-9a-fA-F]{6}$"}
    row = {"type": "array", "items": color, "minItems": 1, "maxItems": MAX_COLUMNS}
    scalars = [{"type": name} for name in _SCALARS.values()]
    defs: dict[str, Schema] = {
        "Square": {"type": "string", "pattern": rf"^\s*(?:{SQUARE_NAME})\s*$"},
        "Board": {"type": "array", "items": row, "minItems": 1, "maxItems": len(ROW_LETTERS)},
        "Phase": {"type": "string", "enum": [phase.value for phase in Phase]},
        # Here this means the same as `items`, with which openapi-generator's clients read no list.
        **{
            name: {"anyOf": [*scalars, *more, {"type": "array", "unevaluatedItems": _ref(name)}]}
            for name, more in {"Value": [_ref("SquareValue")], "PlainValue": []}.items()
        },
    }
    defs["SquareValue"] = {
        "description": "A square as an option, an answer or a note's value.",
        **_object({"square": Square}, defs),
        "additionalProperties": False,
    }
    for name, union in {"Action": Action, "Event": Event}.items():
        defs[name] = {"oneOf": [_describe(cls, defs) for cls in typing.get_args(union)]}
    defs["Step"] = {"oneOf": [_describe_step(cls, defs) for cls in typing.get_args(Step)]}
    defs["ClientAction"] = _client_action(defs)
    _describe(View, defs)
    defs["CompactView"] = _compact_view(defs)
    _describe(Screen, defs)
    defs["CompactScreen"] = compact = copy.deepcopy(defs["Screen"])
    compact["description"] = "A screen whose view is compact."
    compact["properties"]["view"] = {"anyOf": [_ref("CompactView"), {"type": "null"}]}
    _describe(Rulebook, defs)
    _describe(Record, defs)
    defs["Record"]["properties"] |= {
        "format": {"type": "string", "const": FORMAT},
        "version": {"type": "integer", "enum": list(range(1, VERSION + 1))},
    }
    fields = {"code": str, "message": str, "violations": tuple[Violation, ...]}
    defs["Error"] = _object(fields, defs, tag="error")
    for name, known in {
        "Error": (*_REFUSAL_CODES, *GENERAL_CODES.values()),
        "Violation": _VIOLATION_CODES,
    }.items():
        defs[name]["properties"]["code"] = _ref(f"{name}Code")
        defs[f"{name}Code"] = {
            "description": "Plugins and later releases may add codes.",
            "anyOf": [{"type": "string", "enum": list(known)}, {"type": "string"}],
        }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "huescues",
        "anyOf": [_ref(name) for name in _MAIN_FORMS],
        "$defs": dict(sorted(defs.items())),
    }


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _object(fields: Mapping[str, Any], defs: dict[str, Schema], tag: str | None = None) -> Schema:
    properties = {"type": {"type": "string", "const": tag}} if tag else {}
    properties |= {name: _describe(kind, defs) for name, kind in fields.items()}
    return {"type": "object", "properties": properties, "required": list(properties)}


def _client_action(defs: dict[str, Schema]) -> Schema:
    forms = [copy.deepcopy(defs[cls.__name__]) for cls in _ACTIONS]
    for form in forms:
        form["required"].remove("player")
    summary = "An action as a client sends it. The server knows the `player`, and fills it in."
    return {"description": summary, "oneOf": forms}


def _compact_view(defs: dict[str, Schema]) -> Schema:
    rule = _object(
        {"action": str, "among": tuple[Square, ...] | None, "taken": tuple[Square, ...]}, defs
    )
    rule["properties"]["action"]["enum"] = [TAGS[Choose], TAGS[Guess]]
    defs["LegalSquares"] = {
        "description": "This type of `action` is legal on each square of `among` that is not "
        "`taken`. If `among` is null, it is the whole board, row by row.",
        **rule,
    }
    full = copy.deepcopy(defs["View"]["properties"])
    properties = {name: full[name] for name in KEPT_FIELDS} | {
        "history_length": _describe(int, defs),
        "last_round": _describe(Round | None, defs),
        "legal_squares": {"anyOf": [_ref("LegalSquares"), {"type": "null"}]},
        "other_actions": full["legal_actions"],
    }
    summary = "A view without what a client can keep from an earlier one."
    return {
        "description": summary,
        "type": "object",
        "properties": properties,
        "required": [name for name in properties if (View, name) not in OMITTED_AT_DEFAULT],
    }


def _describe_step(cls: type, defs: dict[str, Schema]) -> Schema:
    if cls in TAGGED_ONLY_AS_STEPS:
        return {"allOf": [_object({}, defs, TAGS[cls]), _describe(cls, defs)]}
    return _describe(cls, defs)


def _describe(kind: Any, defs: dict[str, Schema]) -> Schema:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if kind in _SCALARS:
        return {"type": _SCALARS[kind]}
    if kind is float:
        return {"type": "number"}
    if kind in (Square, Board, Phase):
        return _ref(kind.__name__)
    if kind in (Event, Step):
        return _ref("Event" if kind == Event else "Step")
    if is_value_type(kind):
        return _ref("Value" if Square in arguments else "PlainValue")
    if origin is typing.Literal:
        return {"type": "string", "enum": list(arguments)}
    if len(choices(kind)) > 1:
        if str in arguments and Square in arguments:
            others = (_describe(one, defs) for one in arguments if one is not Square)
            return {"anyOf": [*others, _ref("SquareValue")]}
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
    optional = {*OMITTED_AT_DEFAULT, (Answer, "value"), (Record, "plugins"), (Record, "board")}
    optional |= {(Settings, name) for name in LATER_SETTINGS}
    schema["required"] = [name for name in schema["required"] if (kind, name) not in optional]
    if kind in _ACTIONS:
        schema["additionalProperties"] = False
    return _ref(kind.__name__)
