"""Reads gettext's `.po` files as they are, so that no compiled copy can go stale."""

from __future__ import annotations

import gettext
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(?:\[\d+\])?)?\s*"((?:[^"\\]|\\.)*)"')
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}


class Translation(NamedTuple):
    """A translated template.

    Attributes:
        forms: The one form, or each plural form of its language.
        rule: Gives the index of the form for a count.
    """

    forms: tuple[str, ...]
    rule: Callable[[int], int]


def parse(source: str) -> dict[str, Translation]:
    """Map each English template to its translation, leaving out fuzzy and unfinished ones.

    Raises:
        ValueError: If this is not a `.po` file.
    """
    entries = list(_entries(source))
    header = next((entry.get("msgstr", "") for entry in entries if entry.get("msgid") == ""), "")
    declared = re.search(r"\bplural\s*=([^;\n]+)", header)
    rule = gettext.c2py(declared[1].strip() if declared else "n != 1")
    found = {}
    for entry in entries:
        forms = tuple(text for key, text in entry.items() if key.startswith("msgstr"))
        if entry.get("msgid") and forms and all(forms) and not {"fuzzy", "msgctxt"} & entry.keys():
            found[entry["msgid"]] = Translation(forms, rule)
    return found


def _entries(source: str) -> Iterator[dict[str, str]]:
    """Give each entry as a mapping from its keywords to their texts."""
    entry: dict[str, str] = {}
    keyword = ""
    for number, line in enumerate(map(str.strip, source.split("\n")), 1):
        if keyword.startswith("msgstr") and line.startswith(("#", "msgctxt", "msgid")):
            yield entry
            entry, keyword = {}, ""
        if line.startswith("#,") and "fuzzy" in line:
            entry["fuzzy"] = ""
        elif line.startswith("#~"):  # An obsolete entry, whose flags are not the next one's.
            entry = {}
        elif line and not line.startswith("#"):
            found = _LINE.fullmatch(line)
            if not found or not (keyword := found[1] or keyword):
                raise ValueError(f"line {number} is not a keyword with a quoted text")
            text = re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), found[2])
            entry[keyword] = entry.get(keyword, "") + text
    yield entry
