"""Colors as points in a space where distance is roughly the difference that people see."""

from __future__ import annotations

import functools
import math
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float, float]

# People hold to a thing's hue more firmly than to its lightness.
_LIGHTNESS = 0.65


def point(color: str) -> Point:
    """Place `rrggbb` or `#rrggbb` in Björn Ottosson's Oklab, with lightness scaled down."""
    r, g, b = (
        level / 12.92 / 255 if level <= 10 else ((level / 255 + 0.055) / 1.055) ** 2.4
        for level in bytes.fromhex(color[-6:])
    )
    long = math.cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b)
    medium = math.cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b)
    short = math.cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b)
    return (
        (0.2104542553 * long + 0.7936177850 * medium - 0.0040720468 * short) * _LIGHTNESS,
        1.9779984951 * long - 2.4285922050 * medium + 0.4505937099 * short,
        0.0259040371 * long + 0.7827717662 * medium - 0.8086757660 * short,
    )


class Shade(NamedTuple):
    """What a word such as `pale` does to a color: mix in another, then scale its chroma."""

    toward: Point
    share: float
    chroma: float = 1.0

    def of(self, color: Point) -> Point:
        """Return this shade of a color."""
        light, a, b = (
            own + (other - own) * self.share for own, other in zip(color, self.toward, strict=True)
        )
        return light, a * self.chroma, b * self.chroma


@functools.lru_cache(maxsize=4096)
def pictured(color: str, shades: tuple[Shade, ...] = ()) -> Point:
    """Place a color after shading it."""
    found = point(color)
    for shade in shades:
        found = shade.of(found)
    return found


_SHADES = {
    "light lite soft gentle spring": Shade(point("ffffff"), 0.35, 1.15),
    "pale pastel baby faint powder washed bleached": Shade(point("ffffff"), 0.5, 1.05),
    "milk milky cream creamy icecream milkshake shake yogurt yoghurt smoothie frosting icing "
    "mousse sherbet sorbet gelato latte macaron frosted": Shade(point("fff6ee"), 0.45, 1.1),
    "icy frosty frozen misty": Shade(point("eef8ff"), 0.35),
    "dark darkened shadowy midnight night": Shade(point("000000"), 0.28, 1.15),
    "deep rich": Shade(point("000000"), 0.18, 1.2),
    "bright vivid vibrant hot intense brilliant bold": Shade(point("ffffff"), 0.08, 1.35),
    "neon electric fluorescent glowing radioactive": Shade(point("ffffff"), 0.18, 1.7),
    "dull dusty faded muted drab smoky dusky matte stormy cloudy": Shade(point("999999"), 0.35),
    "muddy": Shade(point("6b4a24"), 0.7),
    "rusty rusted": Shade(point("b04818"), 0.8),
    "dirty murky old dried dry aged antique vintage stale": Shade(point("7d6b45"), 0.33),
    "burnt burned toasted roasted baked fried grilled": Shade(point("7a3505"), 0.4),
    "rotten rotting overripe dead dying wilted spoiled bruised": Shade(point("6b5013"), 0.6),
    "unripe underripe": Shade(point("86c42c"), 0.9),
    "ripe fresh juicy pure true real plain classic medium very big little": Shade((0, 0, 0), 0),
}
SHADES = {word: shade for words, shade in _SHADES.items() for word in words.split()}
