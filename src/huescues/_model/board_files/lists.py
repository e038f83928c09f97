"""Reads a list with a line for each square. Every line has its square and its color alike."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...errors import SetupError
from .cells import FileLine, Rows, by_square, color, is_hex, is_letter, is_number, is_square
from .headers import heads_rgb, require_rgb

Columns = tuple[int, ...]


class Layout(NamedTuple):
    """The columns that hold a list's squares, and those that may hold its colors, from the left."""

    square: Columns
    colors: list[Columns]


def layout_of(lines: Sequence[FileLine]) -> Layout | None:
    """Find what most lines hold in each column, or give `None` if this is no list of squares."""
    hexes, numbers = _columns(lines, is_hex), _columns(lines, is_number)
    levels = numbers - hexes
    letters = _columns(lines, is_letter)
    squares: list[Columns] = [(column,) for column in _columns(lines, is_square)]
    squares += [(at, at + side) for side in (1, -1) for at in letters if at + side in levels]
    colors: list[Columns] = [(column,) for column in hexes]
    colors += [(at, at + 1, at + 2) for at in levels if {at + 1, at + 2} <= levels]
    for square in sorted(squares, key=lambda columns: columns[0]):
        if beside := [columns for columns in sorted(colors) if set(columns).isdisjoint(square)]:
            return Layout(square, beside)
    return None


def from_list(lines: Sequence[FileLine], layout: Layout, headers: Sequence[FileLine]) -> Rows:
    """Read the first color of each line. What follows is a remark, unless it may be the color."""
    columns, *others = layout.colors
    for header in headers:
        require_rgb(header, columns)
    rows = by_square(
        (line.place, " ".join(_cells(line, layout.square)), _cells(line, columns)) for line in lines
    )
    is_marked = _has_hashes(lines, columns) or any(heads_rgb(one, columns) for one in headers)
    for other in others:
        if _has_hashes(lines, other) or not is_marked:
            _require_alike(lines, columns, other)
    return rows


def _columns(lines: Sequence[FileLine], fits: Callable[[str], object]) -> set[int]:
    """Find the columns in which at least half of the lines have a cell of some kind."""
    counts = Counter(at for line in lines for at, cell in enumerate(line.cells) if fits(cell))
    return {column for column, count in counts.items() if 2 * count >= len(lines)}


def _cells(line: FileLine, columns: Columns) -> list[str]:
    return [line.cell(column) for column in columns]


def _has_hashes(lines: Sequence[FileLine], columns: Columns) -> bool:
    return all(line.cell(columns[0]).startswith("#") for line in lines)


def _require_alike(lines: Sequence[FileLine], one: Columns, other: Columns) -> None:
    """Refuse a list with two places for the colors, unless they hold the same ones."""
    for line in lines:
        first, second = _cells(line, one), _cells(line, other)
        try:
            is_alike = color(first, line.place) == color(second, line.place)
        except SetupError:
            is_alike = False
        if not is_alike:
            raise SetupError(
                f"{line.place}: the color may be {', '.join(first)} or {', '.join(second)[:40]}. "
                "Delete the columns that do not hold it, or head its levels R, G and B."
            )
