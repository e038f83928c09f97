"""Reads gettext's `.po` files as they are, so that no compiled copy can go stale."""

from __future__ import annotations

import gettext
import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

_QUOTED = re.compile(r'"((?:[^"\\\n]|\\.|\\\n)*)"')
# A comment, a keyword with its quoted texts, or else a stray character.
_TOKEN = re.compile(
    r"#.*|(?P<keyword>msgctxt|msgid|msgid_plural|msgstr(?:\s*\[\s*\d+\s*\])?)"
    rf"(?P<texts>(?:\s*{_QUOTED.pattern})+)|\S"
)
_ESCAPE = re.compile(rb"\\(?:([0-7]{1,3})|x([0-9a-fA-F]+)|(.))", re.DOTALL)
_ESCAPES = {
    b"a": b"\a",
    b"b": b"\b",
    b"f": b"\f",
    b"n": b"\n",
    b"r": b"\r",
    b"t": b"\t",
    b"v": b"\v",
    b'"': b'"',
    b"\\": b"\\",
    b"\n": b"",
}


class Translation(NamedTuple):
    """A translated template.

    Attributes:
        forms: The one form, or each plural form of its language.
        rule: Gives the index of the form for a count.
    """

    forms: tuple[str, ...]
    rule: Callable[[int], int]

    def filled(self, values: Mapping[str, object], count: int | None) -> str | None:
        """Fill in the form for a count. A fault, such as a misspelt parameter, gives `None`."""
        try:
            return self.forms[0 if count is None else self.rule(abs(count))].format_map(values)
        except (LookupError, ValueError, AttributeError, TypeError):
            return None


def parse(source: str) -> dict[str, Translation]:
    """Map each English template to its translation, leaving out fuzzy and unfinished ones.

    Raises:
        UnicodeDecodeError: If the bytes that its escapes stand for are not UTF-8.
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
    for token in _TOKEN.finditer(source):
        if keyword.startswith("msgstr") and token[0].startswith(("#", "msgctxt", "msgid")):
            yield entry
            entry, keyword = {}, ""
        if token[0].startswith("#,") and "fuzzy" in token[0]:
            entry["fuzzy"] = ""
        elif token[0].startswith("#~"):  # An obsolete entry, whose flags are not the next one's.
            entry = {}
        elif not token[0].startswith("#"):
            if not (keyword := token["keyword"]):
                raise _fault(token, "is not a keyword with a quoted text")
            if keyword in entry:
                raise _fault(token, f"gives an entry a second {keyword}")
            entry[keyword] = _text(token)
    yield entry


def _text(token: re.Match[str]) -> str:
    """Join a keyword's texts. An escape is a byte, so one letter may take several."""

    def unescape(escape: re.Match[bytes]) -> bytes:
        octal, hexadecimal, letter = escape.groups()
        if not letter:
            return bytes([(int(octal, 8) if octal else int(hexadecimal, 16)) % 256])
        if letter not in _ESCAPES:
            raise _fault(token, r"starts a text with an unknown escape; write a backslash as \\")
        return _ESCAPES[letter]

    texts = _QUOTED.findall(token["texts"])
    return b"".join(_ESCAPE.sub(unescape, text.encode()) for text in texts).decode()


def _fault(token: re.Match[str], problem: str) -> ValueError:
    line = token.string.count("\n", 0, token.start()) + 1
    return ValueError(f"line {line} {problem}")
