"""Draws a scene as PNG, by way of SVG."""

from __future__ import annotations

import functools
import re

import huescues as hc
from huescues.narration import Narrator

from .vector import svg

# resvg takes one name for "sans-serif", and draws no text if it finds no such font.
_FONTS = ("Arial", "Liberation Sans", "Helvetica", "DejaVu Sans", "Noto Sans", "Roboto", "FreeSans")
# It draws boxes for an emoji of several characters, so those are taken apart: skin tones and
# joiners go, and a flag becomes its country's letters.
_EMOJI_PARTS = re.compile(
    "[\U0001f3fb-\U0001f3ff\ufe0f]|\u200d(?=[\u2190-\u2bff\U0001f000-\U0001faff])"
)
_FLAG_LETTERS = {0x1F1E6 + place: ord("A") + place for place in range(26)}
_PROBE = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20">{}</svg>'


def png(
    subject: hc.View | hc.State | hc.Board,
    *,
    reveal: hc.Round | None = None,
    narrator: Narrator | None = None,
) -> bytes:
    """Draw what `svg` draws as a PNG of twice the size, for chat apps.

    It needs the extra `png`, and one of the fonts Arial, Liberation Sans, Helvetica, DejaVu Sans,
    Noto Sans, Roboto or FreeSans.

    Raises:
        ImportError: If the extra is not installed.
        OSError: If none of the fonts is.
    """
    picture = svg(subject, reveal=reveal, narrator=narrator)
    return _rasterize(_EMOJI_PARTS.sub("", picture).translate(_FLAG_LETTERS), _font())


def _rasterize(picture: str, font: str) -> bytes:
    try:
        from resvg_py import svg_to_bytes
    except ImportError as error:
        message = 'render.png needs an extra: pip install "path/to/huescues[png]"'
        raise ImportError(message) from error
    # It falls back on the serif font, which would hide from the probe that this one is missing.
    return bytes(svg_to_bytes(picture, zoom=2, sans_serif_family=font, serif_family=font))


@functools.cache
def _font() -> str:
    """Find the first font in which a letter leaves a mark."""
    letter = _PROBE.format('<text y="16" font-family="sans-serif">A</text>')
    blank = _rasterize(_PROBE.format(""), _FONTS[0])
    for font in _FONTS:
        if _rasterize(letter, font) != blank:
            return font
    raise OSError(
        f"render.png found no font; install one of {', '.join(_FONTS)}. "
        "On Debian, that is: apt-get install fonts-liberation"
    )
