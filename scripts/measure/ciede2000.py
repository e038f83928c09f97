"""The CIEDE2000 color difference: a judge that is independent of the bots' own color space."""

from __future__ import annotations

import functools
from math import atan2, cbrt, copysign, cos, degrees, exp, hypot, radians, sin, sqrt

import huescues as hc

Lab = tuple[float, float, float]


def linear(color: str) -> list[float]:
    """Convert `rrggbb` or `#rrggbb` to linear red, green and blue."""
    levels = [level / 255 for level in bytes.fromhex(color[-6:])]
    return [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels]


@functools.cache
def lab(color: str) -> Lab:
    """Convert `rrggbb` or `#rrggbb` to CIELAB under D65."""
    return lab_of_linear(*linear(color))


def lab_of_linear(r: float, g: float, b: float) -> Lab:
    """Convert linear red, green and blue to CIELAB under D65."""
    x, y, z = (
        cbrt(t) if t > 216 / 24389 else (24389 / 27 * t + 16) / 116
        for t in (
            (0.4124564 * r + 0.3575761 * g + 0.1804375 * b) / 0.95047,
            0.2126729 * r + 0.7151522 * g + 0.0721750 * b,
            (0.0193339 * r + 0.1191920 * g + 0.9503041 * b) / 1.08883,
        )
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def difference(one: Lab, other: Lab) -> float:
    """Give the difference between two colors."""
    (l1, a1, b1), (l2, a2, b2) = one, other
    stretch = 1.5 - _vividness((hypot(a1, b1) + hypot(a2, b2)) / 2) / 2
    c1, c2 = hypot(a1 * stretch, b1), hypot(a2 * stretch, b2)
    h1, h2 = degrees(atan2(b1, a1 * stretch)), degrees(atan2(b2, a2 * stretch))
    turn, hue = _turn_and_mean(h1 % 360, h2 % 360)
    chroma, middle = (c1 + c2) / 2, ((l1 + l2) / 2 - 50) ** 2
    waves = ((-0.17, 1, -30), (0.24, 2, 0), (0.32, 3, 6), (-0.2, 4, -63))
    bend = 1 + sum(size * cos(radians(times * hue + shift)) for size, times, shift in waves)
    dl = (l2 - l1) / (1 + 0.015 * middle / sqrt(20 + middle))
    dc = (c2 - c1) / (1 + 0.045 * chroma)
    dh = 2 * sqrt(c1 * c2) * sin(radians(turn / 2)) / (1 + 0.015 * chroma * bend)
    twist = -2 * _vividness(chroma) * sin(radians(60 * exp(-(((hue - 275) / 25) ** 2))))
    return sqrt(dl**2 + dc**2 + dh**2 + twist * dc * dh)


def _turn_and_mean(one: float, other: float) -> tuple[float, float]:
    """Give the shorter turn from one hue to another, and the hue halfway along it."""
    turn = other - one
    # Between opposite hues the standard takes the way that does not cross 0 degrees. Rounding
    # error must not decide whether they are opposite.
    if round(abs(turn), 9) > 180:
        turn -= copysign(360, turn)
    return turn, (one + turn / 2) % 360


def _vividness(chroma: float) -> float:
    return sqrt(chroma**7 / (chroma**7 + 25**7))


@functools.cache
def nearest(color: str) -> tuple[float, hc.Square]:
    """Find the square of the standard board that is most like a color, and how unlike it is."""
    board = hc.Board.standard()
    return min((difference(lab(color), lab(own)), square) for square, own in board.items())
