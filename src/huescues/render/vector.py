"""Lays a scene out as SVG."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from html import escape
from typing import Literal, get_args

import attrs

import huescues as hc
from huescues.narration import Narrator

from . import window
from .characters import broken, ems
from .scene import Scene, as_narrator, ink, scene
from .window import Window, text

Layout = Literal["wide", "tall", "card", "close"]
Write = Callable[[float, float, str, str], str]
"""Writes a line that may hold names, as `window.text` does."""

_PHONE, _LEAST_WIDE = 360, 420
_FONT, _LINE = 14, 20
_AROUND = 3  # A close-up shows so many squares on each side of the target.
_PAPER, _INK = "#ffffff", "#1b1b1f"


def svg(
    subject: hc.View | hc.State | hc.Board,
    *,
    reveal: hc.Round | None = None,
    narrator: Narrator | None = None,
    layout: Layout = "wide",
) -> str:
    """Draw the board and the round as one `<svg>` element, fit for a file or a web page.

    Args:
        subject: What to draw. A finished game, or one in a pause, shows its last reveal.
        reveal: A round of the game's `history` to show, with its frame and awards, in place of
            the round under way.
        narrator: Gives the language and the players' names; English by default.
        layout: `wide`; or for a phone `tall` (the board upright), `card` (the card or the target
            alone) or `close` (a reveal's squares around the target).

    Raises:
        ValueError: For `card` if there is no card or target to see, and for `close` if there is no
            reveal.
    """
    narrator = as_narrator(narrator)
    return draw(scene(subject, reveal, narrator), narrator, layout)


def draw(shown: Scene, narrator: Narrator, layout: Layout, write: Write = text) -> str:
    """Draw a scene."""
    if layout not in get_args(Layout):
        raise ValueError(f"layout is 'wide', 'tall', 'card' or 'close', not {layout!r}.")
    sheet = _LAYOUTS[layout](shown, narrator, write)
    title = shown.title or narrator.text(hc.Message("The board"))
    width, height = sheet.width, sheet.y + 14
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" role="img" font-family="sans-serif" font-size="{_FONT}" fill="{_INK}">'
        f"<title>{escape(title)}</title><desc>{escape(chr(10).join(sheet.words))}</desc>"
        f'<rect width="{width}" height="{height}" fill="{_PAPER}"/>{"".join(sheet.parts)}</svg>'
    )


@attrs.define
class _Sheet:
    """A picture that is filled from the top. `y` is how far it has got."""

    shown: Scene
    narrator: Narrator
    write: Write
    width: int = _PHONE
    margin: int = 12
    y: int = 4
    parts: list[str] = attrs.Factory(list)
    words: list[str] = attrs.Factory(list)

    def __attrs_post_init__(self) -> None:
        # Bold letters are wider than their size would have it.
        for line in broken(self.shown.title, (self.width - 2 * self.margin) / 18, ems):
            self.y += _LINE + 2
            self.parts.append(
                self.write(self.margin, self.y, line, 'font-size="16" font-weight="bold"')
            )

    def lines(self, captions: Sequence[str], indent: int = 0) -> None:
        """Add captions."""
        self.words += captions
        room = (self.width - 2 * self.margin - indent) / _FONT
        for line in (line for caption in captions for line in broken(caption, room, ems)):
            self.y += _LINE
            self.parts.append(self.write(self.margin + indent, self.y, line, ""))

    def squares(self, view: Window) -> None:
        """Add the board, or a part of it."""
        width, height = view.size
        x, y = ((self.width - width) // 2, self.y + 10) if view.named else (28, self.y + 24)
        self.parts.append(f'<g transform="translate({x} {y})" text-anchor="middle">')
        self.parts += [*window.draw(view, self.shown), "</g>"]
        self.y = y + height + 8

    def swatches(self, width: int, height: int, *, worded: bool = True) -> None:
        """Add the card's colors, or else the target's, each with its name."""
        card, target = self.shown.card, self.shown.target
        labels = {square: f"{number}: {square}" for number, square in enumerate(card, 1)}
        per_line = max((self.width - 2 * self.margin + 8) // (width + 8), 1)
        for place, (square, label) in enumerate((labels or {target: str(target)}).items()):  # type: ignore[dict-item]
            self.y += (height + 8) * (place % per_line == 0)
            x, color = self.margin + place % per_line * (width + 8), self.shown.board[square]
            words = self.narrator.color(color) if worded else ""
            self.words.append(f"{label} {words}".strip())
            lines = [line.strip() for line in broken(words, (width - 8) / _FONT, ems)]
            middle, y = x + width / 2, self.y - height / 2 + 3 - 9 * len(lines)
            self.parts += [
                f'<g data-square="{square}" text-anchor="middle" fill="{ink(color)}">',
                f'<rect x="{x}" y="{self.y - height - 2}" width="{width}" height="{height}" '
                f'rx="5" fill="{color}"/>',
                text(middle, y, label, 'font-weight="bold"'),
                *(text(middle, y + 18 * row, line) for row, line in enumerate(lines, 1)),
                "</g>",
            ]

    def key(self, dashes: str, meaning: str) -> None:
        """Say what an outline means."""
        self.parts.append(
            f'<rect x="{self.margin + 1}" y="{self.y + 8}" width="22" height="14" fill="none" '
            f'stroke="#000" stroke-width="2" stroke-dasharray="{dashes}"/>'
        )
        self.lines([self.narrator.text(meaning)], indent=32)


def _whole(board: hc.Board, cell: int, **options: bool) -> Window:
    return Window(
        board=board, rows=range(board.rows), columns=range(board.columns), cell=cell, **options
    )


def _wide(shown: Scene, narrator: Narrator, write: Write) -> _Sheet:
    whole = _whole(shown.board, 24, named=False)
    width = max(whole.size[0] + 56, _LEAST_WIDE if shown.title or shown.card else 0)
    sheet = _Sheet(shown, narrator, write, width=width, margin=28)
    sheet.squares(whole)
    if shown.card:
        sheet.swatches(100, 32, worded=False)
    sheet.lines(shown.captions)
    return sheet


def _tall(shown: Scene, narrator: Narrator, write: Write) -> _Sheet:
    board = shown.board
    cell = min(max((_PHONE - 8) // min(board.rows, board.columns), 22), 48)
    whole = _whole(board, cell, turned=board.columns > board.rows)
    sheet = _Sheet(shown, narrator, write, width=max(whole.size[0] + 8, _PHONE))
    sheet.squares(whole)
    if shown.card:
        sheet.swatches(78, 40, worded=False)
    sheet.lines(shown.captions)
    return sheet


def _card(shown: Scene, narrator: Narrator, write: Write) -> _Sheet:
    if not (shown.card or shown.target or shown.framed):
        raise ValueError("The layout 'card' needs the view of a seat that sees a card or a target.")
    sheet = _Sheet(shown, narrator, write)
    sheet.y += 8
    if shown.card or shown.target:
        sheet.swatches(*((164, 150) if len(shown.card) > 1 else (336, 260)))
    return sheet


def _close(shown: Scene, narrator: Narrator, write: Write) -> _Sheet:
    if not shown.framed:
        raise ValueError("The layout 'close' draws a reveal; give reveal=view.history[-1].")
    sheet, board = _Sheet(shown, narrator, write), shown.board
    if (target := shown.target) is not None:
        rows, columns = _around(target.row, board.rows), _around(target.column, board.columns)
        sheet.squares(Window(board=board, rows=rows, columns=columns, cell=48))
        sheet.swatches(336, 64)
        sheet.key("none", hc.Message("The frame around the target"))
        sheet.key(window.DASHES, hc.Message("The squares that touch the frame"))
        sheet.y += 8
    sheet.lines(shown.captions)
    return sheet


def _around(middle: int, length: int) -> range:
    """Choose the rows or columns of a close-up. Near the board's edge it shifts, to stay full."""
    first = max(min(middle - _AROUND, length - 2 * _AROUND - 1), 0)
    return range(first, min(first + 2 * _AROUND + 1, length))


_LAYOUTS = {"wide": _wide, "tall": _tall, "card": _card, "close": _close}
