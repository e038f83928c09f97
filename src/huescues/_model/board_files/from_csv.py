"""Finds the delimiter of a CSV file, where its colors begin, and which form they have."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence

from ...errors import SetupError
from .cells import FileLine, Rows, color, from_flat, is_hex, is_number, is_square, tidied
from .grids import column_numbers, from_grid
from .headers import require_rgb
from .lists import from_list, layout_of

_DELIMITERS = {",": "commas", ";": "semicolons", "\t": "tabs"}
_NO_COLORS = "This holds no colors such as #52301b. Save it as CSV or JSON, in UTF-8."
# No board needs more, and these bound the time that a refusal takes.
_MOST_LINES, _MOST_CELLS, _MOST_IN_A_LINE = 3000, 100_000, 500

_ANY_BREAK = re.compile(r"[,;\t\r\n]")
_HASH_AND_DIGITS = re.compile(
    r"^#[0-9a-f]{3,8}$|#[0-9a-f]{6}|^(rgb|hsl)a?\(\s*[0-9]", re.IGNORECASE
)
# What is left of a color that was cut short, or that a spreadsheet took for a number or an error.
_DAMAGED = re.compile(r"#\S+|0x[0-9a-f]+|(?=.*[0-9])[0-9a-f]{3,8}", re.IGNORECASE)


def from_csv(text: str) -> Rows:
    """Read the text with each delimiter. Just one board may come of it."""
    boards: dict[str, Rows] = {}
    faults: list[tuple[int, SetupError]] = []
    for delimiter in [one for one in _DELIMITERS if one in text] or ",":
        lines: list[FileLine] = []
        try:
            lines = _lines(text, delimiter)
            if (rows := _from_lines(lines)) not in boards.values():
                boards[_DELIMITERS[delimiter]] = rows
        except SetupError as fault:
            faults.append((_likeness(lines), fault))
    if len(boards) > 1:
        one, other = list(boards)[:2]
        raise SetupError(f"This is one board if {one} part its cells, and another if {other} do.")
    if not boards:
        raise max(faults, key=lambda fault: fault[0])[1]
    return boards.popitem()[1]


def _lines(text: str, delimiter: str) -> list[FileLine]:
    """List the lines that are not blank."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    lines: list[FileLine] = []
    cell_count, start = 0, 1
    try:
        for cells in reader:
            while cells and not cells[-1].strip():
                cells.pop()
            cell_count += len(cells)
            if len(lines) > _MOST_LINES or cell_count > _MOST_CELLS or len(cells) > _MOST_IN_A_LINE:
                raise SetupError(f"Line {start}: no board takes so many lines or cells.")
            if any(_may_hold_colors(cell.splitlines()[1:], width=0) for cell in cells):
                raise SetupError(f"Line {start} opens a quotation mark that takes in later lines.")
            if cells:
                lines.append(FileLine(f"Line {start}", [tidied(cell) for cell in cells]))
            start = reader.line_num + 1
    except csv.Error as error:
        raise SetupError(f"Line {reader.line_num} is not valid CSV: {error}.") from None
    return lines


def _likeness(lines: Sequence[FileLine]) -> int:
    """Count the cells that a board might hold, to tell which delimiter's fault to report."""
    cells = (cell for line in lines for cell in line.cells)
    return sum(bool(is_hex(cell) or is_square(cell) or is_number(cell)) for cell in cells)


def _from_lines(lines: list[FileLine]) -> Rows:
    if not lines:
        raise SetupError(_NO_COLORS)
    width = len(_filled(lines[-1].cells))
    has_hex = any(is_hex(cell) for line in lines for cell in line.cells)
    is_flat = _is_three_levels(lines[-1]) and not has_hex
    start = 0
    while start < len(lines) and not _begins_the_colors(lines[start], width, is_flat):
        start += 1
    headers, body = lines[:start], lines[start:]
    if not body:
        raise SetupError(_NO_COLORS)
    if layout := layout_of(body):
        return from_list(body, layout, headers)
    if is_flat:
        for header in headers:
            require_rgb(header, [at for at, cell in enumerate(body[-1].cells) if cell])
        return from_flat([color(_filled(line.cells), line.place) for line in body])
    if not has_hex:
        raise SetupError(
            f"{body[0].place} is neither a row of colors such as #52301b, "
            "nor a square and its color, such as A1,#52301b or A,1,82,48,27."
        )
    return from_grid(body, headers)


def _filled(cells: Sequence[str]) -> list[str]:
    return list(filter(None, cells))


def _is_three_levels(line: FileLine) -> bool:
    cells = _filled(line.cells)
    return len(cells) == 3 and all(map(is_number, cells))


def _begins_the_colors(line: FileLine, width: int, is_flat: bool) -> bool:
    if column_numbers(line) and not any(map(is_hex, line.cells)):
        return is_flat and _is_three_levels(line)
    return _may_hold_colors(line.cells, width)


def _may_hold_colors(cells: Sequence[str], width: int) -> bool:
    """Whether a line may be one of the board's, even if damaged or with another delimiter.

    Args:
        cells: The line's.
        width: How many cells the board's lines seem to have.
    """
    parts = _filled([part.strip(' "') for cell in cells for part in _ANY_BREAK.split(cell)])
    if any(is_hex(part) or _HASH_AND_DIGITS.search(part) for part in parts):
        return True
    # Several squares are headings, as V1, V2 and V3 are.
    if len(parts) > 1 and is_square(parts[0]) and not is_square(parts[1]):
        return True
    if len(parts) > 2 and is_square(" ".join(parts[:2])):
        return True
    if any(all(map(is_number, three)) for three in zip(parts, parts[1:], parts[2:], strict=False)):
        return True
    damaged = sum(bool(is_number(part) or _DAMAGED.fullmatch(part)) for part in parts)
    return 2 * damaged > max(len(parts), min(width, 2))
