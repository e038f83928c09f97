"""Ways to name a color without a word of any language: codes and swatches (R12)."""

from __future__ import annotations

import re

from .._words.splitting import Reading

# Squares, circles and hearts that are nothing but a color.
_SWATCH = re.compile(
    "[\u26aa\u26ab\u2b1b\u2b1c\U0001f534\U0001f535\U0001f7e0-\U0001f7eb"
    "\U0001f499-\U0001f49c\U0001f5a4\U0001f90d\U0001f90e\U0001f9e1\U0001fa75-\U0001fa77]"
)
_CODE = re.compile(
    r"""
    (?<![a-z0-9])
    (?: (?:\#\ ?|0x) (?: [0-9a-f]{8} | [0-9a-f]{6} | (?![0-9]{4}) [0-9a-f]{3,4} )
        # Without a sign, six characters must look like neither a word nor a number.
      | (?=[0-9]{0,5}[a-f]) (?=[a-f]{0,5}[0-9]) [0-9a-f]{6}
      | 00[0-9]{4}
      | ([0-9a-f]{2}) \1 \1
      | ([0-9a-f]) \2 ([0-9a-f]) \3 ([0-9a-f]) \4
      | (?: rgba? | hs[lvb]a? | hwb | cmyk | oklch | oklab | pantone | pms | ral )
        [^a-z0-9]{0,3} [0-9] [0-9.%]*
      | (?: lab | lch ) \( [0-9] [0-9.%]*
    )
    (?![a-z0-9])
    """,
    re.VERBOSE,
)
_BYTE = "(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])"
_TRIPLE = re.compile(rf"[(\[]?{_BYTE}[-,;/. ]{{1,2}}{_BYTE}[-,;/. ]{{1,2}}{_BYTE}[)\]]?[.!?]*")


def color_code(text: str, reading: Reading) -> str | None:
    """Give the part of a clue that is a color code or a swatch, if any."""
    if swatch := _SWATCH.search(text):
        return swatch[0]
    folded = " ".join(chunk.folded for chunk in reading.chunks)
    if code := _CODE.search(folded):
        first, last = (folded.count(" ", 0, place) for place in code.span())
        return " ".join(chunk.typed for chunk in reading.chunks[first : last + 1])
    # Small numbers in a row are more likely a count or a date: 1-2-3.
    if (triple := _TRIPLE.fullmatch(folded)) and any(len(byte) == 3 for byte in triple.groups()):
        return text
    return None
