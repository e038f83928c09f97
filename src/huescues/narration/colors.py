"""Colors in words: a basic word, the hue that it leans to, and how light it is.

The limits below were set against the names of the xkcd color survey;
`scripts/measure/colors.py` measures the result.
"""

from __future__ import annotations

import colorsys
import re
from collections.abc import Callable
from typing import NamedTuple

from .._words.message import Message
from ..errors import quote


class _Color(NamedTuple):
    """A hue in degrees, with saturation and value as in HSV, and lightness from 0 to 100."""

    hue: float
    saturation: float
    value: float
    lightness: float

    @property
    def chroma(self) -> float:
        return self.saturation * self.value


class _Basic(NamedTuple):
    """A basic word, its usual lightness, and the hues that it leans to, each up to an angle."""

    word: Message
    lightness: int
    leans: tuple[tuple[int, str | None], ...]


# Hues run from -75 through 0 (red) to 285. Purple lies across that seam, so its own run to 360.
_BASICS = {
    "red": _Basic(Message("red"), 46, ((-10, "purple"), (7, None), (360, "orange"))),
    "orange": _Basic(Message("orange"), 68, ((21, "red"), (34, None), (360, "yellow"))),
    "brown": _Basic(Message("brown"), 40, ((20, "red"), (36, None), (360, "yellow"))),
    "yellow": _Basic(Message("yellow"), 85, ((49, "orange"), (59, None), (360, "green"))),
    "green": _Basic(
        Message("green"), 60, ((72, "brown"), (98, "yellow"), (148, None), (360, "blue"))
    ),
    "blue": _Basic(Message("blue"), 49, ((198, "green"), (241, None), (360, "purple"))),
    "purple": _Basic(Message("purple"), 42, ((270, "blue"), (292, None), (360, "pink"))),
    "pink": _Basic(
        Message("pink"), 65, ((-38, "purple"), (-14, None), (4, "red"), (360, "orange"))
    ),
    "gray": _Basic(
        Message("gray"),
        58,
        ((15, "pink"), (65, "brown"), (170, "green"), (255, "blue"), (360, "purple")),
    ),
}

_LEANS: dict[str, Callable[[Message], Message]] = {
    "red": lambda color: Message("reddish {color}", color=color),
    "orange": lambda color: Message("orangish {color}", color=color),
    "brown": lambda color: Message("brownish {color}", color=color),
    "yellow": lambda color: Message("yellowish {color}", color=color),
    "green": lambda color: Message("greenish {color}", color=color),
    "blue": lambda color: Message("bluish {color}", color=color),
    "purple": lambda color: Message("purplish {color}", color=color),
    "pink": lambda color: Message("pinkish {color}", color=color),
    "gray": lambda color: Message("grayish {color}", color=color),
}


def describe(text: str) -> Message:
    """Describe `#rrggbb`."""
    color = _read(text)
    if color.value < 0.11 or (color.lightness < 14 and color.chroma < 0.08):
        return Message("black")
    if color.lightness > 95 and color.chroma < 0.08:
        return Message("white")
    name = _basic_name(color)
    basic = _BASICS[name]
    lean = _lean(color, name)
    words = _LEANS[lean](basic.word) if lean else basic.word
    return _toned(words, color, color.lightness - basic.lightness)


def _read(text: str) -> _Color:
    if not (isinstance(text, str) and re.fullmatch("#[0-9a-fA-F]{6}", text)):
        raise ValueError(f'A color is written "#rrggbb", not {quote(text)}.')
    red, green, blue = (level / 255 for level in bytes.fromhex(text[1:]))
    turn, saturation, value = colorsys.rgb_to_hsv(red, green, blue)
    luminance = 0.2126 * red**2.2 + 0.7152 * green**2.2 + 0.0722 * blue**2.2
    lightness = max(0, 116 * luminance ** (1 / 3) - 16)  # About CIELAB's L*.
    return _Color((turn * 360 + 75) % 360 - 75, saturation, value, lightness)


def _basic_name(color: _Color) -> str:
    hue, saturation, value, lightness = color
    if saturation < 0.06 or (saturation < 0.2 and color.chroma < 0.11 and lightness < 82):
        return "gray"
    if hue < -48:
        return "pink" if hue > -64 and lightness > 58 else "purple"
    if hue < -22:
        return "pink" if lightness > 43 else "purple"
    if hue < (15 if lightness < 52 else 12):
        if lightness > 60 or (hue < -12 and lightness > 50):
            return "pink"
        return "brown" if value < 0.66 and (hue > 11 or (hue > 0 and saturation < 0.62)) else "red"
    if hue < 43:
        if value < 0.72 or (saturation < 0.55 and value < 0.86):
            return "brown"
        return "pink" if hue < 20 and saturation < 0.45 else "orange"
    if hue < 70:
        if value > (0.72 if hue < 60 else 0.84):
            return "yellow"
        return "brown" if hue < 54 else "green"
    return "green" if hue < 175 else "blue" if hue < 255 else "purple"


def _lean(color: _Color, name: str) -> str | None:
    if name == "gray" and color.chroma < 0.04:
        return None
    if name != "gray" and color.saturation < 0.36 and color.value < 0.76:
        return "gray"
    hue = color.hue % 360 if name == "purple" else color.hue
    lean = next(lean for limit, lean in _BASICS[name].leans if hue < limit)
    # The same hue looks different as it gets lighter or darker.
    match name, lean:
        case "green", "brown" if color.lightness > 66:
            return "yellow"
        case "red", "purple" if color.lightness > 38:
            return "pink"
        case "purple", "pink" if color.lightness < 38:
            return "red"
        case "blue", None if hue > 228 and color.lightness > 42:
            return "purple"
    return lean


def _toned(words: Message, color: _Color, lighter: float) -> Message:
    """Say how a color differs from the usual one of its name."""
    if color.saturation > 0.75 and color.value > 0.86:
        return Message("bright {color}", color=words)
    if lighter < -22 and color.value < 0.45:
        return Message("very dark {color}", color=words)
    if lighter < -8 and color.value < 0.86:
        return Message("dark {color}", color=words)
    if color.lightness > 82 and 0.04 < color.saturation < 0.25:
        return Message("pale {color}", color=words)
    if lighter > 22 and color.lightness > 72:
        return Message("very light {color}", color=words)
    if lighter > 8:
        return Message("light {color}", color=words)
    return words
