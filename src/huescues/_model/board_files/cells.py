"""What a cell of a board's file may hold, and how colors are laid out as rows."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from string import ascii_uppercase
from typing import NamedTuple

from ...errors import SetupError, quote

Rows = list[list[str]]

_FLAT_ROWS, _FLAT_COLUMNS = 16, 30  # A flat list does not say its shape.
FLAT_LENGTH = _FLAT_ROWS * _FLAT_COLUMNS

is_hex = re.compile("#?[0-9a-fA-F]{6}").fullmatch
is_number = re.compile(r"[-+]?[0-9]+([.,][0-9]+)?([eE][-+][0-9]+)?%?").fullmatch
is_square = re.compile("[A-Za-z][ -]*[1-9][0-9]?|[1-9][0-9]?[ -]*[A-Za-z]").fullmatch
is_letter = re.compile("[A-Za-z]").fullmatch
is_label_number = re.compile("[0-9]{1,2}").fullmatch


class FileLine(NamedTuple):
    """Some cells, and how an error names their place."""

    place: str
    cells: Sequence[str]

    def cell(self, column: int) -> str:
        """Give one cell, which is empty if the line ends before it."""
        return self.cells[column] if 0 <= column < len(self.cells) else ""


def color(cells: Sequence[str], place: str) -> str:
    """Read one cell of six hexadecimal digits, or three with the levels of red, green and blue."""
    if len(cells) == 3:
        if all(re.fullmatch("[0-9]{1,3}", level) and int(level) < 256 for level in cells):
            return "#" + bytes(map(int, cells)).hex()
        shown = quote(", ".join(cells))
        raise SetupError(f"{place}: {shown} are not three whole numbers from 0 to 255.")
    text = ", ".join(cells)
    if is_hex(text):
        return "#" + text.removeprefix("#").lower()
    fault = f"{place}: {quote(text)} is not a color, such as #52301b."
    if is_number(text):
        fault += " A spreadsheet may have taken it for a number; put # before each color."
    raise SetupError(fault)


def tidied(cell: str) -> str:
    """Trim a cell, and take a whole number such as `82.0` or `82,00` for `82`."""
    return re.sub(r"^([0-9]{1,3})[.,]0+$", r"\1", cell.strip())


def by_square(entries: Iterable[tuple[str, str, Sequence[str]]]) -> Rows:
    """Lay out entries that each have a place in the file, a square's name and a color's cells."""
    colors: dict[tuple[str, int], str] = {}
    for place, name, cells in entries:
        if not is_square(name):
            raise SetupError(f"{place}: {quote(name)} is not a square, such as H15.")
        row, column = re.sub("[^A-Z]", "", name.upper()), int(re.sub("[^0-9]", "", name))
        if (row, column) in colors:
            raise SetupError(f"{place} gives {row}{column} a second color.")
        colors[row, column] = color(cells, place)
    rows = ascii_uppercase[: 1 + ascii_uppercase.index(max(colors, default="A")[0])]
    columns = range(1, 1 + max((column for _, column in colors), default=1))
    if absent := [f"{row}{n}" for row in rows for n in columns if (row, n) not in colors]:
        named = ", ".join(absent[:5]) + (f" and {len(absent) - 5} more" if absent[5:] else "")
        raise SetupError(f"The board up to {rows[-1]}{columns[-1]} lacks a color for {named}.")
    return [[colors[row, column] for column in columns] for row in rows]


def from_flat(colors: list[str]) -> Rows:
    """Lay out colors that come row by row."""
    if len(colors) != FLAT_LENGTH:
        raise SetupError(
            f"A flat list needs {FLAT_LENGTH} colors, not {len(colors)}; or give rows."
        )
    return [colors[at : at + _FLAT_COLUMNS] for at in range(0, FLAT_LENGTH, _FLAT_COLUMNS)]
