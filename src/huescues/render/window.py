"""Draws some of a board's squares as SVG, with what lies on them."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from html import escape

import attrs

import huescues as hc

from .scene import Scene, ink, row_letter

DASHES = "3 5"
_FAINT = "#55555c"
_LARGE = 40  # A square of this size has room for a marker beside its name.


@attrs.frozen(kw_only=True)
class Window:
    """The part of a board that a picture shows.

    Attributes:
        board: The colors.
        rows: Which rows are shown.
        columns: Which columns are shown.
        cell: The side of a square.
        named: Whether each square holds its name. Otherwise labels stand around the board.
        turned: Whether the rows run down the picture.
    """

    board: hc.Board
    rows: range
    columns: range
    cell: int
    named: bool = True
    turned: bool = False

    @property
    def size(self) -> tuple[int, int]:
        """The width and the height."""
        across, down = len(self.columns) * self.cell, len(self.rows) * self.cell
        return (down, across) if self.turned else (across, down)

    def shows(self, square: hc.Square) -> bool:
        """Whether a square is in view."""
        return square.row in self.rows and square.column in self.columns

    def corner(self, square: hc.Square) -> tuple[int, int]:
        """Find the top left corner of a square."""
        across = (square.column - self.columns.start) * self.cell
        down = (square.row - self.rows.start) * self.cell
        return (down, across) if self.turned else (across, down)


def text(x: float, y: float, words: str, style: str = "") -> str:
    """Write one line."""
    return f'<text x="{x:g}" y="{y:g}"{style and " "}{style}>{escape(words)}</text>'


def draw(window: Window, shown: Scene) -> Iterator[str]:
    """Draw the squares, the outlines and the markers. Only squares and markers take clicks."""
    yield _squares(window)
    yield '<g font-weight="bold" font-size="11">'
    for square in filter(window.shows, sorted(shown.barred)):
        yield _box(window, square, square, 'fill="#fff" opacity="0.75" pointer-events="none"')
    for square in filter(window.shows, sorted(shown.marks)):
        yield _diamond(window, square, ink(shown.board[square]))
    for number, square in enumerate(shown.card, 1):
        color = shown.board[square]
        yield _disc(window, square, str(number), color)
        yield from _outline(window, square, 0)
    if shown.target is not None:
        yield from _outline(window, shown.target, 0)
        if shown.framed:
            yield from _outline(window, shown.target, 1)
            yield from _outline(window, shown.target, 2, DASHES)
    for square, marks in shown.markers.items():
        if window.shows(square):
            yield _disc(window, square, marks[0] + "+" * (len(marks) > 1), None)
    yield "</g>"


@functools.lru_cache(maxsize=4)
def _squares(window: Window) -> str:
    cell, parts = window.cell, []
    squares = [hc.Square(row, column) for row in window.rows for column in window.columns]
    for square in squares:
        style = f'fill="{window.board[square]}" data-square="{square}"'
        parts.append(_box(window, square, square, style, inset=0.5))
    size = 11 if not window.named else min(cell * 0.46, 13)
    parts.append(f'<g font-size="{size:g}" fill="{_FAINT}" pointer-events="none">')
    if window.named:
        for square in squares:
            (x, y), style = window.corner(square), f'fill="{ink(window.board[square])}"'
            y += 16 if cell >= _LARGE else cell // 2 + 4
            parts.append(text(x + cell / 2, y, str(square), style))
    else:
        parts += [text((column + 0.5) * cell, -7, str(column + 1)) for column in window.columns]
        for x in (-13, window.size[0] + 13):
            parts += [text(x, (row + 0.5) * cell + 4, row_letter(row)) for row in window.rows]
    return "".join([*parts, "</g>"])


def _box(window: Window, first: hc.Square, last: hc.Square, style: str, inset: float = 0) -> str:
    (left, top), (right, bottom) = window.corner(first), window.corner(last)
    width, height = (side + window.cell - 2 * inset for side in (right - left, bottom - top))
    x, y = left + inset, top + inset
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" {style}/>'


def _outline(window: Window, middle: hc.Square, reach: int, dashes: str = "none") -> Iterator[str]:
    """Outline the squares within reach, in black on white so that it shows on any color."""
    rows, columns = window.rows, window.columns
    first = hc.Square(max(middle.row - reach, rows[0]), max(middle.column - reach, columns[0]))
    last = hc.Square(min(middle.row + reach, rows[-1]), min(middle.column + reach, columns[-1]))
    for color, thickness in (("#fff", 4), ("#000", 2)):
        stroke = f'stroke="{color}" stroke-width="{thickness}" stroke-dasharray="{dashes}"'
        yield _box(window, first, last, f'fill="none" {stroke} pointer-events="none"')


def _diamond(window: Window, square: hc.Square, color: str) -> str:
    """Mark a square, and leave its color to be seen."""
    (left, top), half = window.corner(square), window.cell / 2
    path = f"M{left + half:g} {top}l{half:g} {half:g}l-{half:g} {half:g}l-{half:g} -{half:g}z"
    return f'<path d="{path}" fill="none" stroke="{color}" stroke-width="2" pointer-events="none"/>'


def _disc(window: Window, square: hc.Square, label: str, color: str | None) -> str:
    """Draw a marker, or in a square's own color its number on the card."""
    (left, top), half = window.corner(square), window.cell / 2
    x, y = left + half, top + (window.cell - 15 if window.cell >= _LARGE else half)
    radius = 10.5 if color or window.cell >= _LARGE else 8.5
    paint = f'fill="{color}"' if color else 'fill="#fff" stroke="#000"'
    style = f'fill="{ink(color or "#ffffff")}"' + ' font-size="8"' * (len(label) > 1)
    return (
        f'<g data-square="{square}"><circle cx="{x:g}" cy="{y:g}" r="{radius}" {paint}/>'
        f"{text(x, y + (4 if len(label) == 1 else 3), label, style)}</g>"
    )
