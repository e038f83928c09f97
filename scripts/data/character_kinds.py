"""Write `src/huescues/_words/kinds.txt`, which pins what kind of thing each code point is.

Run it with Python 3.11, whose Unicode data is the oldest that the package supports.
"""

import sys
import unicodedata
from itertools import groupby
from pathlib import Path

VERSION = "14.0.0"
TABLE = Path(__file__).parents[2] / "src/huescues/_words/kinds.txt"
HEADER = f"""\
# Made by scripts/data/character_kinds.py from the Unicode Character Database {VERSION},
# copyright Unicode, Inc., used under the Unicode License (https://www.unicode.org/license.txt).
# Each entry is a kind and the first code point of its run. L: letter or number; M: mark;
# I: invisible; S: symbol or punctuation; N: unassigned, read as a letter; U: the same, as a symbol.
"""

# Besides the format characters, these draw nothing: Unicode's other default ignorables.
INVISIBLE = (
    (0x034F, 0x034F),
    (0x115F, 0x1160),
    (0x17B4, 0x17B5),
    (0x180B, 0x180F),
    (0x2065, 0x2065),
    (0x3164, 0x3164),
    (0xFE00, 0xFE0F),
    (0xFFA0, 0xFFA0),
    (0xFFF0, 0xFFF8),
    (0xE0000, 0xE0FFF),
)
# What is unassigned in these blocks will be a symbol or an emoji, or is never to be assigned.
SYMBOLS = ((0x2000, 0x2BFF), (0x2E00, 0x2FFF), (0xFDD0, 0xFDEF), (0x1F000, 0x1FFFF))


def kind(point: int) -> str:
    """Sort one code point."""
    category = unicodedata.category(chr(point))
    if category == "Cf" or any(first <= point <= last for first, last in INVISIBLE):
        return "I"
    if category == "Cn":
        reserved = any(first <= point <= last for first, last in SYMBOLS)
        return "U" if reserved or point & 0xFFFE == 0xFFFE else "N"
    return {"L": "L", "N": "L", "M": "M"}.get(category[0], "S")


def main() -> None:
    """Write the table."""
    if unicodedata.unidata_version != VERSION:
        sys.exit(f"This needs Unicode {VERSION}, which Python 3.11 has.")
    runs = [f"{key}{next(run):X}" for key, run in groupby(range(sys.maxunicode + 1), kind)]
    lines = [" ".join(runs[start : start + 14]) for start in range(0, len(runs), 14)]
    TABLE.write_text(HEADER + "\n".join(lines) + "\n", "ascii")


if __name__ == "__main__":
    main()
