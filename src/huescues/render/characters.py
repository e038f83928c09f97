"""Makes untrusted text safe to show, measures it in terminal columns, and breaks it into lines."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator

from .._words.printable import plain as plain

_JOINER, _AS_EMOJI = "\u200d", "\ufe0f"


def width(text: str) -> int:
    """Count the terminal columns that a text takes."""
    return len(text) if text.isascii() else sum(size for _, size in _glyphs(text))


def wrap(text: str, columns: int) -> list[str]:
    """Break a text into lines, at plain spaces if it can, and never inside a glyph."""
    if len(text) <= columns and text.isascii():
        return [text]
    glyphs = list(_glyphs(text))
    lines, start, indent = [], 0, ""
    while start < len(glyphs):
        end, used, space = start, len(indent), None
        while end < len(glyphs):
            glyph, size = glyphs[end]
            if glyph == " " and used >= columns // 4:
                space = end
            if used + size > columns and end > start:
                end = space or end
                break
            end, used = end + 1, used + size
        lines.append(indent + "".join(glyph for glyph, _ in glyphs[start:end]))
        start, indent = end, "  "
        while start < len(glyphs) and glyphs[start][0] == " ":
            start += 1
    return lines


def _glyphs(text: str) -> Iterator[tuple[str, int]]:
    """Give each run of characters that is drawn as one, with its width."""
    start = size = 0
    for at, character in enumerate(text):
        if at and _continues(text, start, at):
            if character == _AS_EMOJI and _is_emoji_base(text[start]):
                size = 2
            continue
        if at:
            yield text[start:at], size
        wide = unicodedata.east_asian_width(character) in "WF" or _is_flag_letter(character)
        start, size = at, 0 if _takes_no_room(character) else 1 + wide
    if text:
        yield text[start:], size


def _continues(text: str, start: int, at: int) -> bool:
    """Whether a character belongs to the glyph that begins at `start`."""
    first, character = text[start], text[at]
    if character.isascii():
        return False
    if _is_flag_letter(character):
        return at == start + 1 and _is_flag_letter(first)
    skin_tone = "\U0001f3fb" <= character <= "\U0001f3ff"
    joined = text[at - 1] == _JOINER and _is_emoji_base(character)
    return _takes_no_room(character) or ((skin_tone or joined) and _is_symbol(first))


def _takes_no_room(character: str) -> bool:
    # The range holds the vowels and final consonants of Korean syllables that are spelt out.
    mark = unicodedata.category(character) in ("Mn", "Me", "Cf") and character != "\xad"
    return mark or "\u1160" <= character <= "\u11ff"


def _is_symbol(character: str) -> bool:
    # Cn is an emoji that is newer than this Python.
    return unicodedata.category(character) in ("So", "Sm", "Cn")


def _is_emoji_base(character: str) -> bool:
    return _is_symbol(character) or character in "#*0123456789\u203c\u2049\u2139"


def _is_flag_letter(character: str) -> bool:
    return "\U0001f1e6" <= character <= "\U0001f1ff"
