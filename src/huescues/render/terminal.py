"""Draws a scene as text for a terminal of 80 columns."""

from __future__ import annotations

import functools
from typing import Literal

import huescues as hc
from huescues.narration import Narrator

from .characters import plain, width, wrap
from .scene import Scene, as_narrator, ink, rgb, row_letter, scene

Color = Literal["truecolor", "256", "none"]

COLUMNS = 80
_PANEL = 37  # The most squares that fit between two row letters.
_FRAME = {
    (-1, -1): "┌─", (-1, 0): "──", (-1, 1): "─┐",
    (0, -1): "│ ", (0, 0): "><", (0, 1): " │",
    (1, -1): "└─", (1, 0): "──", (1, 1): "─┘",
}  # fmt: skip
_LEVELS = (0, 95, 135, 175, 215, 255)


def text(
    subject: hc.View | hc.State | hc.Board,
    *,
    reveal: hc.Round | None = None,
    color: Color = "truecolor",
    narrator: Narrator | None = None,
) -> str:
    """Draw the board and the round as lines of at most 80 columns.

    Args:
        subject: What to draw. A finished game, or one in a pause, shows its last reveal.
        reveal: A round of the game's `history` to show, with its frame and awards, in place of
            the round under way.
        color: `truecolor` or `256` for ANSI colors; `none` for no escape codes at all.
        narrator: Gives the language and the players' names; English by default.
    """
    if color not in ("truecolor", "256", "none"):
        raise ValueError(f"color is 'truecolor', '256' or 'none', not {color!r}.")
    narrator = as_narrator(narrator)
    shown = scene(subject, reveal, narrator)
    lines = wrap(shown.title, COLUMNS) if shown.title else []
    for start in range(0, shown.board.columns, _PANEL):
        lines += _panel(shown, range(start, min(start + _PANEL, shown.board.columns)), color)
    lines += _card(shown, color, narrator)
    lines += [line for caption in shown.captions for line in wrap(caption, COLUMNS)]
    return "\n".join(line.rstrip(" ") for line in lines)


def _card(shown: Scene, color: Color, narrator: Narrator) -> list[str]:
    """Give each square of the card its color, or without colors a description of it."""
    entries = [
        f"{_paint(f'{number:^5}', fill, color)} {square!s:<4}"
        if color != "none"
        else f"{number} {square} ({fill}) {plain(narrator.color(fill))}"
        for number, square in enumerate(shown.card, 1)
        for fill in [shown.board[square]]
    ]
    per_line = 1 if color == "none" else 4
    rows = ["  ".join(entries[at : at + per_line]) for at in range(0, len(entries), per_line)]
    # The rows are added afterwards, since a narrator lets no escape code through.
    label = narrator.text(hc.Message("Card: {squares}", squares=""))
    return [(" " * width(label) if place else label) + row for place, row in enumerate(rows)]


def _panel(shown: Scene, columns: range, color: Color) -> list[str]:
    # Numbers of two digits would run together, so odd and even ones take a line each.
    lines = [
        "  " + "".join(f"{column + 1:>2}" if column % 2 == odd else "  " for column in columns)
        for odd in (0, 1)
    ]
    for row in range(shown.board.rows):
        squares = [hc.Square(row, column) for column in columns]
        cells = "".join(_paint(_mark(shown, s), shown.board[s], color) for s in squares)
        lines.append(f"{row_letter(row)} {cells} {row_letter(row)}")
    return lines


def _mark(shown: Scene, square: hc.Square) -> str:
    """Give the two columns that stand on a square."""
    under = "<>" if square in shown.marks else "//" if square in shown.barred else "  "
    if shown.target is not None:
        offset = square.row - shown.target.row, square.column - shown.target.column
        if shown.framed or square == shown.target:
            under = _FRAME.get(offset, under)
    if square in shown.card and (number := shown.card.index(square) + 1) < 100:
        return f"{number:>2}"
    first, *more = shown.markers.get(square) or [""]
    if width(first) == 1 and not more:
        return first + under[1] if under[1] in "┐│┘" else under[0] + first
    if more:
        return first + "+" if width(first) == 1 else "++"
    return first or under


def _paint(mark: str, background: str, color: Color) -> str:
    if color == "none":
        return " ." if mark == "  " else mark
    letters = "" if mark.isspace() else f"1;38;{_code(ink(background), color)};"
    return f"\x1b[{letters}48;{_code(background, color)}m{mark}\x1b[0m"


@functools.lru_cache(maxsize=4096)
def _code(hex_color: str, color: Color) -> str:
    channels = rgb(hex_color)
    if color == "truecolor":
        return "2;{};{};{}".format(*channels)
    # Of the 256, use the color cube alone: the gray ramp would drain the board's pale middle.
    red, green, blue = (min(range(6), key=lambda i: abs(_LEVELS[i] - c)) for c in channels)
    return f"5;{16 + 36 * red + 6 * green + blue}"
