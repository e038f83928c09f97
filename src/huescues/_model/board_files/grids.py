"""Reads a grid with a line for each row. Every line has its colors in the same columns."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from string import ascii_uppercase

from ...errors import SetupError, quote
from .cells import FLAT_LENGTH, FileLine, Rows, color, from_flat, is_hex, is_label_number, is_letter
from .headers import require_rgb


def from_grid(lines: Sequence[FileLine], headers: Sequence[FileLine]) -> Rows:
    """Take the colors from among the row letters and the column numbers."""
    if len(lines) > 1 and column_numbers(lines[-1]):
        *lines, footer = lines
        headers = [*headers, footer]
    if all(map(is_label_number, filter(None, lines[0].cells))):
        raise SetupError(f"{lines[0].place} holds neither colors nor column numbers in order.")
    for line in lines[1:]:
        if not any(map(is_hex, line.cells)):
            first = next(filter(None, line.cells))
            raise SetupError(f"{line.place} holds no colors, but {quote(first)}.")
    filled = {column for line in lines for column, cell in enumerate(line.cells) if cell}
    columns = list(range(min(filled), max(filled) + 1))
    for end in (0, -1):
        if len(columns) > 1 and _labels_the_rows(lines, columns[end]):
            del columns[end]
    _require_as_many(lines, columns)
    rows = [[color([line.cell(column)], line.place) for column in columns] for line in lines]
    for header in headers:
        _require_fitting(header, len(columns))
    if {len(rows), len(columns)} == {1, FLAT_LENGTH}:
        return from_flat([one for row in rows for one in row])
    return rows


def column_numbers(line: FileLine) -> list[int]:
    """Give a line's numbers, if it is mostly numbers that count up from 0 or 1."""
    numbers = [int(cell) for cell in line.cells if is_label_number(cell)]
    is_mostly = 2 * len(numbers) > sum(map(bool, line.cells))
    return numbers if is_mostly and _counts_up(numbers) else []


def _counts_up(numbers: list[int]) -> bool:
    return numbers[0] in (0, 1) and numbers == list(range(numbers[0], numbers[0] + len(numbers)))


def _labels_the_rows(lines: Sequence[FileLine], column: int) -> bool:
    """Whether a column holds the rows' letters or numbers. Letters out of order are refused."""
    labels = [line.cell(column) for line in lines]
    # One number alone may be a color that a spreadsheet took for a number, such as 000000.
    if len(lines) > 1 and all(map(is_label_number, labels)):
        return _counts_up(list(map(int, labels)))
    if not any(map(is_letter, labels)) or any(map(is_hex, labels)):
        return False
    for row, (line, label) in enumerate(zip(lines, labels, strict=True)):
        if label.upper() != ascii_uppercase[row : row + 1]:
            shown = label if is_letter(label) else quote(label)
            raise SetupError(f"{line.place} is labelled {shown}, but is row {row + 1}.")
    return True


def _require_as_many(lines: Sequence[FileLine], columns: list[int]) -> None:
    """Refuse a line that is shorter than its neighbor."""
    counts = []
    for line in lines:
        filled = [column for column in columns if line.cell(column)]
        counts.append((line.place, filled[-1] - filled[0] + 1 if filled else 0))
    for (above, expected), (place, count) in pairwise(counts):
        if count != expected:
            raise SetupError(f"{place} has {count} colors, but {above.lower()} has {expected}.")


def _require_fitting(header: FileLine, width: int) -> None:
    """Refuse a header that shows the grid to be turned, or to lack columns."""
    letters = "".join(cell for cell in header.cells if is_letter(cell)).upper()
    if len(letters) > 1 and ascii_uppercase.startswith(letters[:3]):
        raise SetupError(f"{header.place} has letters for columns; rows have the letters.")
    if (count := len(column_numbers(header))) > 1 and count != width:
        raise SetupError(f"{header.place} numbers {count} columns, but {width} have colors.")
    require_rgb(header)
