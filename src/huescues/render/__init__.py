"""Draws a game as SVG, as PNG, as terminal text or as a web page.

Each picture takes a `View`, or a `State`, which it draws as a spectator sees it. Names and clues
always stay text, whatever characters they hold.
"""

from .characters import plain, wrap
from .page import html
from .raster import png
from .scene import initials
from .terminal import text
from .vector import svg

__all__ = ["html", "initials", "plain", "png", "svg", "text", "wrap"]
