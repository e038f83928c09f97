"""Which characters a name or a clue may hold."""

from __future__ import annotations

import re

# Spelt out, not asked of unicodedata, so that every Python agrees.
_NEVER = r"\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff"
_BREAKS = r"\t-\r\x85\u2028\u2029"


def unprintable(text: str, *, allow_breaks: bool = False) -> str | None:
    """Name the first control character, direction override or lone surrogate, if any."""
    if text.isprintable():
        return None
    found = re.search(f"[{_NEVER}]" if allow_breaks else f"[{_NEVER}{_BREAKS}]", text)
    return f"U+{ord(found[0]):04X}" if found else None


def is_text(value: object) -> bool:
    """Whether this is a str that survives being saved, as lone surrogates do not."""
    return isinstance(value, str) and (value.isascii() or not re.search(r"[\ud800-\udfff]", value))


def tidy(text: str) -> str:
    """Trim the text and turn each run of white space into one space."""
    return " ".join(text.split())


def plain(text: str) -> str:
    """Replace the characters that would command a terminal, or that XML cannot hold."""
    if text.isprintable():
        return text
    return re.sub(rf"[{_NEVER}{_BREAKS}\ufffe\uffff]", "\ufffd", text)
