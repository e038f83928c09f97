"""Draws a scene as PNG, by way of SVG."""

from __future__ import annotations

import functools
import itertools
import struct
import unicodedata

import huescues as hc
from huescues.narration import Narrator

from .characters import glyphs, width
from .scene import as_narrator, scene
from .vector import Layout, draw
from .window import text

# resvg takes one name for "sans-serif", and draws no text if it finds no such font.
_FONTS = ("Arial", "Liberation Sans", "Helvetica", "DejaVu Sans", "Noto Sans", "Roboto", "FreeSans")
_EMOJI = ' font-family="Noto Color Emoji, Apple Color Emoji, Segoe UI Emoji, sans-serif"'
_LAST_LATIN = "\u024f"
_SPACE = 4


def png(
    subject: hc.View | hc.State | hc.Board,
    *,
    reveal: hc.Round | None = None,
    narrator: Narrator | None = None,
    layout: Layout = "wide",
) -> bytes:
    """Draw what `svg` draws as a PNG of twice the size, for chat apps.

    It needs the extra `png`, and one of the fonts Arial, Liberation Sans, Helvetica, DejaVu Sans,
    Noto Sans, Roboto or FreeSans.

    Raises:
        ImportError: If the extra is not installed.
        OSError: If none of the fonts is.
    """
    narrator = as_narrator(narrator)
    return _rasterize(draw(scene(subject, reveal, narrator), narrator, layout, _in_runs), _font())


def _in_runs(x: float, y: float, words: str, style: str) -> str:
    """Write each script of a line on its own, since resvg finds fonts for only one at a time."""
    words, runs = unicodedata.normalize("NFC", words).strip(), list[tuple[str, str]]()
    for script, group in itertools.groupby(glyphs(words), _script):
        runs.append((script, "".join(group)))
        # The words of a right-to-left name stay together, to keep their order.
        if len(runs) > 2 and runs[-2][1] == " " and runs[-3][0] == script:
            runs[-3:] = [(script, "".join(run for _, run in runs[-3:]))]
    if len(runs) == 1 and runs[0][0] == "LATIN":
        return text(x, y, words, style)
    parts = []
    for script, run in runs:
        own = style + _EMOJI * (script == "EMOJI")
        inked = run.strip() if script else ""
        if inked:
            parts.append(text(x + _SPACE * run.index(inked), y, inked, own))
            x += _ink_width(inked, own)
        x += _SPACE * (len(run) - len(run.strip()))
    return "".join(parts)


def _script(glyph: str) -> str:
    """Name what decides a glyph's font. One that leaves no mark has no name."""
    if not width(glyph):
        return ""
    if max(glyph) <= _LAST_LATIN or (len(glyph) == 1 and "\u2010" <= glyph <= "\u2027"):
        return "LATIN"
    if not glyph[0].isalpha() and width(glyph) == 2 and unicodedata.category(glyph[0]) != "Po":
        return "EMOJI"
    return unicodedata.name(glyph[0], "?").split()[0]


@functools.lru_cache(maxsize=1024)
def _ink_width(words: str, style: str) -> float:
    """Measure a text by drawing it, since resvg fits a picture that has no size to its content."""
    image = _rasterize(_picture(text(0, 20, words, style)), _font())
    return float(struct.unpack(">I", image[16:20])[0] / 2 + 1)


def _picture(content: str, size: str = "") -> str:
    font = 'font-family="sans-serif" font-size="14"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} {font}>{content}</svg>'


def _rasterize(picture: str, font: str) -> bytes:
    try:
        from resvg_py import svg_to_bytes
    except ImportError as error:
        message = 'render.png needs an extra: pip install "path/to/huescues[png]"'
        raise ImportError(message) from error
    # It falls back on the serif font, which would hide from `_font` that this one is missing.
    return bytes(svg_to_bytes(picture, zoom=2, sans_serif_family=font, serif_family=font))


@functools.cache
def _font() -> str:
    """Find the first font in which a letter leaves a mark."""
    blank, letter = (_picture(text(0, 16, one), 'width="20" height="20"') for one in ("", "A"))
    for font in _FONTS:
        if _rasterize(letter, font) != _rasterize(blank, font):
            return font
    raise OSError(
        f"render.png found no font; install one of {', '.join(_FONTS)}. "
        "On Debian, that is: apt-get install fonts-liberation"
    )
