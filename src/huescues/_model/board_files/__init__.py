"""Reads a board from CSV or JSON, as programs and spreadsheets write them.

A file is read right or not at all. Its form is recognized from the whole of it, and then every
line must fit that form. Nothing that may be a damaged color is skipped as a title.
"""

from __future__ import annotations

import re

from ...errors import SetupError
from .cells import Rows
from .from_csv import from_csv
from .from_json import from_json

MAX_BYTES = 2**20

# A title in brackets, such as [Draft], is no JSON.
_STARTS_AS_JSON = re.compile(r'\s*(\{|\[\s*([][{"]|\Z|[-\d.]+\s*,))')


def rows_of(data: bytes) -> Rows:
    """Find the colors in a file's content, or raise `SetupError`."""
    if len(data) > MAX_BYTES:
        raise SetupError("A board's file takes at most 1 MiB.")
    # Squares and colors are ASCII, so only a title, a header or a remark can be garbled.
    text = data.decode("utf-8-sig", errors="replace")
    return from_json(text) if _STARTS_AS_JSON.match(text) else from_csv(text)
