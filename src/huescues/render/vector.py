"""Draws a scene as SVG."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from html import escape

import huescues as hc
from huescues.narration import Narrator

from .characters import wrap
from .scene import Scene, as_narrator, ink, row_letter, scene

_CELL = 24
_MARGIN = 28
_LINE = 20
_LEAST_WIDTH = 420
_CHARACTER = 8.4  # A generous average, since the font is the reader's.
_PAPER, _TEXT, _FAINT = "#ffffff", "#1b1b1f", "#55555c"


def svg(
    subject: hc.View | hc.State | hc.Board,
    *,
    reveal: hc.Round | None = None,
    narrator: Narrator | None = None,
) -> str:
    """Draw the board and the round as one `<svg>` element, fit for a file or a web page.

    Args:
        subject: What to draw. A finished game shows its last reveal.
        reveal: A round of the game's `history` to show, with its frame and awards, in place of
            the round under way.
        narrator: Gives the language and the players' names; English by default.
    """
    narrator = as_narrator(narrator)
    return draw(scene(subject, reveal, narrator), narrator)


def draw(shown: Scene, narrator: Narrator) -> str:
    """Draw a scene."""
    width = max(shown.board.columns * _CELL + 2 * _MARGIN, _LEAST_WIDTH if shown.title else 0)
    columns = int((width - 2 * _MARGIN) / _CHARACTER)
    parts, y = [], 4
    for line in wrap(shown.title, columns * 4 // 5) if shown.title else ():
        y += _LINE + 2
        parts.append(_text(_MARGIN, y, line, 'font-size="16" font-weight="bold"'))
    y += _MARGIN - 4
    parts.append(f'<g transform="translate({_MARGIN} {y})" text-anchor="middle">')
    parts += [_board(shown.board), *_pieces(shown), "</g>"]
    y += shown.board.rows * _CELL + 8
    per_line = (width - 2 * _MARGIN) // 110
    for place, square in enumerate(shown.card):
        y += 40 * (place % per_line == 0)
        x, color = _MARGIN + place % per_line * 110, shown.board[square]
        parts.append(f'<rect x="{x}" y="{y - 34}" width="100" height="32" rx="5" fill="{color}"/>')
        style = f'text-anchor="middle" font-weight="bold" fill="{ink(color)}"'
        parts.append(_text(x + 50, y - 13, f"{place + 1}: {square}", style))
    for line in (line for caption in shown.captions for line in wrap(caption, columns)):
        y += _LINE
        parts.append(_text(_MARGIN, y, line))
    height = y + 14
    title = shown.title or narrator.text(hc.Message("The board"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" role="img" font-family="sans-serif" font-size="14" fill="{_TEXT}">'
        f"<title>{escape(title)}</title>"
        f"<desc>{escape(chr(10).join(shown.captions))}</desc>"
        f'<rect width="{width}" height="{height}" fill="{_PAPER}"/>{"".join(parts)}</svg>'
    )


def _text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}"{style and " "}{style}>{escape(words)}</text>'


@functools.lru_cache(maxsize=4)
def _board(board: hc.Board) -> str:
    return "".join(_squares_and_labels(board))


def _squares_and_labels(board: hc.Board) -> Iterator[str]:
    yield f'<g font-size="11" fill="{_FAINT}">'
    for column in range(board.columns):
        yield _text((column + 0.5) * _CELL, -7, str(column + 1))
    for row in range(board.rows):
        for x in (-13, board.columns * _CELL + 13):
            yield _text(x, row * _CELL + 16, row_letter(row))
    yield "</g>"
    for square, color in board.items():
        yield _box(square, square, f'fill="{color}"', inset=0.5)


def _box(first: hc.Square, last: hc.Square, style: str, inset: float = 0) -> str:
    width = (last.column - first.column + 1) * _CELL - 2 * inset
    height = (last.row - first.row + 1) * _CELL - 2 * inset
    x, y = first.column * _CELL + inset, first.row * _CELL + inset
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" {style}/>'


def _outline(board: hc.Board, middle: hc.Square, reach: int, dashes: str = "none") -> Iterator[str]:
    """Outline the squares within reach, in black on white so that it shows on any color."""
    first = hc.Square(max(middle.row - reach, 0), max(middle.column - reach, 0))
    last = hc.Square(
        min(middle.row + reach, board.rows - 1), min(middle.column + reach, board.columns - 1)
    )
    for color, thickness in (("#fff", 4), ("#000", 2)):
        stroke = f'stroke="{color}" stroke-width="{thickness}" stroke-dasharray="{dashes}"'
        yield _box(first, last, f'fill="none" {stroke}')


def _pieces(shown: Scene) -> Iterator[str]:
    yield '<g font-weight="bold" font-size="11">'
    for number, square in enumerate(shown.card, 1):
        yield from _outline(shown.board, square, 0)
        x, y = _middle(square)
        yield _text(x, y + 4, str(number), f'fill="{ink(shown.board[square])}"')
    if shown.target is not None:
        yield from _outline(shown.board, shown.target, 0)
        if shown.framed:
            yield from _outline(shown.board, shown.target, 1)
            yield from _outline(shown.board, shown.target, 2, dashes="3 5")
    for square, marks in shown.markers.items():
        x, y = _middle(square)
        label = marks[0] + "+" * (len(marks) > 1)
        yield f'<circle cx="{x:g}" cy="{y:g}" r="8.5" fill="#fff" stroke="#000"/>'
        yield _text(x, y + (4 if len(label) == 1 else 3), label, 'font-size="8"' * (len(label) > 1))
    yield "</g>"


def _middle(square: hc.Square) -> tuple[float, float]:
    return (square.column + 0.5) * _CELL, (square.row + 0.5) * _CELL
