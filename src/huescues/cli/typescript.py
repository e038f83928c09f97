"""Turns the library's JSON Schema into TypeScript declarations."""

from __future__ import annotations

import json
import textwrap
from typing import Any

Schema = dict[str, Any]

_HEADER = "// The JSON of huescues. Written by `huescues schema --typescript`; do not edit."
# Under their own names, these would hide JavaScript's and TypeScript's globals.
_RENAMED = {
    "Error": "GameError",
    "Event": "GameEvent",
    "Record": "GameRecord",
    "Screen": "GameScreen",
}
_WIDTH = 100


def declarations(schema: Schema) -> str:
    """Write a module that exports a type for each of the schema's `$defs`."""
    return "\n\n".join([_HEADER, *(_declaration(*item) for item in schema["$defs"].items())])


def _declaration(name: str, schema: Schema) -> str:
    head, members = f"export type {_RENAMED.get(name, name)} =", _members(schema)
    text = f"{head} {' | '.join(members)};"
    if len(members) > 1 and len(text) > _WIDTH:
        lines = (f"\n  | {member}" for member in (m.replace("\n", "\n    ") for m in members))
        text = f"{head}{''.join(lines)};"
    return _comment(schema) + text


def _comment(schema: Schema) -> str:
    lines = textwrap.wrap(schema.get("description", ""), _WIDTH - len("/**  */"))
    return "/** " + "\n *  ".join(lines) + " */\n" if lines else ""


def _type(schema: Schema) -> str:
    return " | ".join(_members(schema))


def _members(schema: Schema) -> list[str]:
    """List the types whose union a schema describes."""
    match schema:
        case {"$ref": reference}:
            name = reference.rpartition("/")[2]
            return [_RENAMED.get(name, name)]
        case {"const": value}:
            return [json.dumps(value)]
        case {"enum": values}:
            return list(map(json.dumps, values))
        case {"anyOf": [{"enum": _} as known, {"type": "string"}]}:
            # A plain `string` would swallow the known codes, and editors would not offer them.
            return [*_members(known), "(string & {})"]
        case {"anyOf": choices} | {"oneOf": choices}:
            return [member for choice in choices for member in _members(choice)]
        case {"allOf": parts}:
            return [f"({' & '.join(map(_type, parts))})"]
        case {"type": "array"}:
            return [_array(schema)]
        case {"type": "object"}:
            return [_object(schema)]
    return ["number" if schema["type"] == "integer" else schema["type"]]


def _array(schema: Schema) -> str:
    members = _members(schema.get("items") or schema["unevaluatedItems"])
    item = " | ".join(members)
    if (size := schema.get("minItems")) and size == schema.get("maxItems"):
        return f"[{', '.join([item] * size)}]"
    return f"({item})[]" if len(members) > 1 else f"{item}[]"


def _object(schema: Schema) -> str:
    if "properties" not in schema:
        return f"{{ [key: string]: {_type(schema['additionalProperties'])} }}"
    fields = [
        f"  {name}{'' if name in schema['required'] else '?'}: {_type(field)};\n"
        for name, field in schema["properties"].items()
    ]
    return f"{{\n{''.join(fields)}}}"
