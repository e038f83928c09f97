"""Reads the JSON forms of a board."""

from __future__ import annotations

import json
from collections import Counter
from typing import Any

from ...errors import SetupError, quote
from .cells import FileLine, Rows, by_square, color, from_flat, tidied
from .lists import from_list, layout_of


def from_json(text: str) -> Rows:
    """Read an object by square, or a list of rows, of objects or of colors."""
    try:
        data = json.loads(text, object_pairs_hook=_without_repeats)
        return _from_object(data) if isinstance(data, dict) else _from_items(data)
    except SetupError:
        raise
    except (ValueError, RecursionError) as error:
        raise SetupError(f"This is not valid JSON: {error}.") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise SetupError(f"The key {quote(key)} stands twice in one object; keep one.")
    return dict(pairs)


def _from_object(data: dict[str, Any]) -> Rows:
    return by_square((f"The key {quote(key)}", key.strip(), _cells(data[key])) for key in data)


def _from_items(items: list[Any]) -> Rows:
    if items and all(isinstance(item, dict) for item in items):
        return _from_objects(items)
    if not all(isinstance(item, list) and not _is_levels(item) for item in items):
        return from_flat([color(_cells(item), f"Item {n}") for n, item in enumerate(items, 1)])
    for number, row in enumerate(items, 1):
        if len(row) != len(items[0]):
            raise SetupError(f"Row {number} has {len(row)} colors, but row 1 has {len(items[0])}.")
    return [[color(_cells(one), f"Row {n}") for one in row] for n, row in enumerate(items, 1)]


def _from_objects(items: list[dict[str, Any]]) -> Rows:
    """Read objects such as {"square": "A1", "color": "#52301b"} as a list, headed by their keys."""
    keys = [key for key in items[0] if all(key in item for item in items)]
    header = FileLine("Item 1", [key for key in keys for _ in _cells(items[0][key])])
    lines = [
        FileLine(f"Item {number}", [cell for key in keys for cell in _cells(item[key])])
        for number, item in enumerate(items, 1)
    ]
    if layout := layout_of(lines):
        return from_list(lines, layout, [header])
    odd = next((n for n, item in enumerate(items, 1) if len(item) < len(items[0])), 1)
    raise SetupError(
        f'Item {odd} needs a square and its color, as in {{"square": "A1", "color": "#52301b"}}, '
        "under the same keys as the other items."
    )


def _is_levels(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(one, int | float) for one in value)


def _cells(value: object) -> list[str]:
    """Write a value as a cell of CSV would hold it, or as three cells if it is a list of three."""
    values = value if isinstance(value, list) and len(value) == 3 else [value]
    return [tidied(one if isinstance(one, str) else json.dumps(one)) for one in values]
