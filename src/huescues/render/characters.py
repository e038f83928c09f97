"""Makes untrusted text safe to show, measures it, and breaks it into lines."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from .._words.printable import plain as plain


def glyphs(text: str) -> Iterable[str]:
    """Give each run of characters that is drawn as one."""
    if text.isascii():
        return text
    from wcwidth import iter_graphemes  # Its tables are slow to load, and seldom needed.

    return iter_graphemes(text)


def width(text: str) -> int:
    """Count the terminal columns that a text takes."""
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return sum(max(wcswidth(glyph), 0) for glyph in glyphs(text))


def ems(glyph: str) -> float:
    """Guess how wide a glyph is in a picture. The guess is generous: the font is the reader's."""
    if width(glyph) != 1:
        return 0.63 * width(glyph)
    if glyph in " .,:;'!|()ijltI":
        return 0.38
    if glyph.isascii() and glyph not in "MWmw@%":
        return 0.64 if glyph.islower() or glyph.isdigit() else 0.8
    return 0.8 if glyph.islower() and not glyph.isascii() else 1.0


def wrap(text: str, columns: int) -> list[str]:
    """Break a text into lines, at plain spaces if it can, and never inside a glyph."""
    if len(text) <= columns and text.isascii():
        return [text]
    return broken(text, columns, width)


def broken(text: str, room: float, size_of: Callable[[str], float]) -> list[str]:
    """Break a text into lines by any measure. Those after the first are indented."""
    parts = list(glyphs(text))
    lines, start, indent = [], 0, ""
    while start < len(parts):
        end, used, space = start, sum(map(size_of, indent)), None
        while end < len(parts):
            if parts[end] == " " and used >= room // 4:
                space = end
            used += size_of(parts[end])
            if used > room and end > start:
                end = space or end
                break
            end += 1
        lines.append(indent + "".join(parts[start:end]))
        start, indent = end, "  "
        while start < len(parts) and parts[start] == " ":
            start += 1
    return lines
