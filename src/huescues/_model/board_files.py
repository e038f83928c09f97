"""Reads a board from CSV or JSON, as programs and spreadsheets write them."""

from __future__ import annotations

import csv
import io
import itertools
import json
import re
from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import Any, NamedTuple

from ..errors import SetupError, quote

MAX_BYTES = 2**20
_ROWS, _COLUMNS = 16, 30  # Of a flat list, which does not say its shape.
_HEX = re.compile("#?([0-9a-fA-F]{6})")
_SQUARE = re.compile("[A-Za-z][ -]*[1-9][0-9]?|[1-9][0-9]?[ -]*[A-Za-z]")
_LEVEL_OR_HEX = re.compile(f"[0-9]+|{_HEX.pattern}")
_NO_COLORS = "This holds no colors such as #52301b. Save it as CSV or JSON, in UTF-8."
_NOT_RGB = ("rbg", "grb", "gbr", "brg", "bgr", "hsv", "hsl", "hsb", "lab", "cmy", "xyz")


class _Line(NamedTuple):
    """Some cells, and how an error names their place."""

    place: str
    cells: Sequence[Any]


Rows = list[list[str]]


def rows_of(data: bytes) -> Rows:
    """Find the colors in a file's content."""
    if len(data) > MAX_BYTES:
        raise SetupError("A board's file takes at most 1 MiB.")
    # Only titles and headers can hold other characters than ASCII, and they are skipped.
    text = data.decode("utf-8-sig", errors="replace")
    return _from_json(text) if text.lstrip().startswith(("[", "{")) else _from_csv(text)


def _from_json(text: str) -> Rows:
    try:
        # As pairs, an object keeps a square that it names twice.
        data = json.loads(text, object_pairs_hook=tuple)
    except (ValueError, RecursionError) as error:
        raise SetupError(f"This is not valid JSON: {error}.") from None
    if isinstance(data, tuple):
        return _by_square(_Line(f"The key {quote(key)}", [key, color]) for key, color in data)
    if all(isinstance(row, list) and not all(type(one) is int for one in row) for row in data):
        return _from_rows([_Line(f"Row {number}", row) for number, row in enumerate(data, 1)])
    return _from_flat([_Line(f"Item {number}", [one]) for number, one in enumerate(data, 1)])


def _from_csv(text: str) -> Rows:
    lines = []
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=max(",;\t", key=text.count))
    try:
        for row in reader:
            cells = [re.sub(r"^([0-9]{1,3})[.,]0+$", r"\1", cell.strip()) for cell in row]
            if filled := [place for place, cell in enumerate(cells) if cell]:
                lines.append(_Line(f"Line {reader.line_num}", cells[filled[0] : filled[-1] + 1]))
    except csv.Error as error:
        raise SetupError(f"Line {reader.line_num} is not valid CSV: {error}.") from None
    listed = [_Line(place, _square_and_color(cells)) for place, cells in lines]
    if sum(bool(_SQUARE.fullmatch(cells[0])) for _, cells in listed) <= len(lines) / 2:
        return _from_grid(lines)
    for start, (place, header) in enumerate(lines):
        if any(map(_LEVEL_OR_HEX.fullmatch, listed[start].cells[1:])):
            return _by_square(listed[start:])
        if (order := "".join(header[-3:])).lower() in _NOT_RGB:
            raise SetupError(f"{place} heads the colors {order}; give R, G and B.")
    raise SetupError(_NO_COLORS)


def _square_and_color(cells: Sequence[str]) -> Sequence[str]:
    """Put a line's square first, in one cell, and leave out any remarks beside its color."""
    if _SQUARE.fullmatch(name := " ".join(cells[:2])):
        cells = [name, *cells[2:]]
    square, *rest = sorted(cells, key=lambda cell: not _SQUARE.fullmatch(cell))
    if len(colors := list(filter(_HEX.fullmatch, rest))) == 1:
        return [square, *colors]
    return [square, *rest[:3], *filter(_LEVEL_OR_HEX.fullmatch, rest[3:])]


def _by_square(lines: Iterable[_Line]) -> Rows:
    """Lay out lines that each have a square's name, and then its color."""
    colors: dict[tuple[str, int], str] = {}
    for place, (name, *color) in lines:
        if not _SQUARE.fullmatch(name):
            raise SetupError(f"{place}: {quote(name)} is not a square, such as H15.")
        row, column = re.sub("[^A-Z]", "", name.upper()), int(re.sub("[^0-9]", "", name))
        if (row, column) in colors:
            raise SetupError(f"{place} gives {row}{column} a second color.")
        colors[row, column] = _color(color[0] if len(color) == 1 else color, place)
    rows = ascii_uppercase[: 1 + ascii_uppercase.index(max(colors, default="A")[0])]
    columns = range(1, 1 + max((column for _, column in colors), default=1))
    if absent := [f"{row}{n}" for row in rows for n in columns if (row, n) not in colors]:
        named = ", ".join(absent[:5]) + (f" and {len(absent) - 5} more" if absent[5:] else "")
        raise SetupError(f"The board up to {rows[-1]}{columns[-1]} lacks a color for {named}.")
    return [[colors[row, column] for column in columns] for row in rows]


def _from_grid(lines: Sequence[_Line]) -> Rows:
    """Take the rows of colors from among a title, column numbers and row letters."""
    rows, headers = list[_Line](), list[_Line]()
    for line in lines:
        numbers = [int(cell) for cell in line.cells if re.fullmatch("[0-9]{1,2}", cell)]
        if any(map(_HEX.fullmatch, line.cells)):
            rows.append(_without_labels(line, len(rows)))
        elif len(numbers) > len(line.cells) / 2:
            if numbers not in (list(range(first, first + len(numbers))) for first in (0, 1)):
                raise SetupError(
                    f"{line.place} holds neither colors nor column numbers in order. "
                    "In a list of squares, a line is like A,1,82,48,27 or A1,#52301b."
                )
            headers.append(_Line(line.place, numbers))
        elif "".join(line.cells).upper().count(ascii_uppercase[:3]) and len(line.cells) > 2:
            raise SetupError(f"{line.place} has letters for columns; rows have the letters.")
        elif rows:
            raise SetupError(f"{line.place} holds no colors, but {quote(line.cells[0])}.")
    if not rows:
        raise SetupError(_NO_COLORS)
    for place, numbered in headers:
        if len(numbered) > (found := len(rows[0].cells)):
            raise SetupError(f"{place} numbers {len(numbered)} columns, but {found} have colors.")
    is_flat = {len(rows), len(rows[0].cells)} == {1, _ROWS * _COLUMNS}
    return _from_flat(rows) if is_flat else _from_rows(rows)


def _without_labels(line: _Line, row: int) -> _Line:
    """Take off a row's letter or number, on either side."""
    cells, own = list(line.cells), (ascii_uppercase[row : row + 1], str(row), str(row + 1))
    for end in (0, -1):
        if cells[end].upper() in own:
            del cells[end]
        elif re.fullmatch("[A-Za-z]", cells[end]):
            raise SetupError(f"{line.place} is labelled {cells[end]}, but is row {row + 1}.")
    return _Line(line.place, cells)


def _from_rows(rows: Sequence[_Line]) -> Rows:
    for above, row in itertools.pairwise(rows):
        if len(row.cells) != len(above.cells):
            raise SetupError(
                f"{row.place} has {len(row.cells)} colors, "
                f"but {above.place.lower()} has {len(above.cells)}."
            )
    return [[_color(cell, place) for cell in cells] for place, cells in rows]


def _from_flat(lines: Sequence[_Line]) -> Rows:
    colors = [_color(cell, place) for place, cells in lines for cell in cells]
    if len(colors) != _ROWS * _COLUMNS:
        raise SetupError(f"A flat list needs 480 colors, not {len(colors)}; or give rows.")
    return [colors[start : start + _COLUMNS] for start in range(0, len(colors), _COLUMNS)]


def _color(value: Any, place: str) -> str:
    """Read six hexadecimal digits, or the three levels of red, green and blue."""
    if isinstance(value, str) and (found := _HEX.fullmatch(value.strip())):
        return f"#{found[1]}"
    if isinstance(value, list) and len(value) == 3:
        if all(re.fullmatch("[0-9]{1,3}", str(level)) and int(level) < 256 for level in value):
            return "#" + bytes(map(int, value)).hex()
        raise SetupError(f"{place}: {quote(value)} are not three whole numbers from 0 to 255.")
    fault = f"{place}: {quote(value)} is not a color, such as #52301b."
    if isinstance(value, str) and re.fullmatch("[0-9][0-9.,E+]*", value):
        fault += " A spreadsheet may have taken it for a number; put # before each color."
    raise SetupError(fault)
