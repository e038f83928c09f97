"""Tells whether a header says that the colors are not red, green and blue, in that order."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import permutations

from ..._words.characters import fold
from ...errors import SetupError, quote
from .cells import FileLine

# In English, Spanish, French, German and Portuguese, without accents.
_NAMES = {
    "r": "red rojo rouge rot vermelho",
    "g": "green grn verde vert grun gruen",
    "b": "blue blu azul bleu blau",
}
_CHANNELS = {name: channel for channel, names in _NAMES.items() for name in names.split()}
_OTHER_NAME = re.compile(
    "hue|tono|matiz|teinte|farbton|tonalidade?|tom"
    "|sat|saturation|saturacion|sae?ttigung|saturacao"
    "|lightness|brightness|lum|luma|lumin[a-z]+|brillo|brilho|claridade?|clarte|helligkeit"
    "|ch?roma|buntheit|whiteness|blackness"
    "|[cz]yan|ciano?|magenta|yellow|amarillo|jaune|gelb|amarelo"
)

_IN_ORDER = ("rgb", "rvb", "rva", "vva")  # The initials of red, green and blue.
_OUT_OF_ORDER = {"".join(one) for rgb in _IN_ORDER for one in permutations(rgb)} - {*_IN_ORDER}
# With what may stand around them, as in CIELAB, BGRA and CMYK.
_OTHER_INITIALS = re.compile(
    f"(cie|ok|a)?({'|'.join(sorted(_OUT_OF_ORDER))}"
    "|hs[lvbi]|[tm]s[lvbi]|fsh|hls|hwb|hcl|lab|lch|luv|xy[zy]|yuv|yiq|ycbcr|cm[yjag])[akn]?"
)


def require_rgb(header: FileLine, columns: Sequence[int] = ()) -> None:
    """Refuse a line above the colors that names other channels, or another order.

    Args:
        header: A title or a header.
        columns: Those that hold the colors, in a list. The headings after them are of remarks.
    """
    if heads_rgb(header, columns):
        return
    cells = header.cells[: columns[0] + 1] if len(columns) == 1 else header.cells
    if _names_others(_words(" ".join(cells))) or _heads_a_level_wrongly(header, columns):
        raise SetupError(
            f"{header.place} heads the colors {quote(', '.join(filter(None, header.cells)))}; "
            "give R, G and B, in that order."
        )


def heads_rgb(header: FileLine, columns: Sequence[int]) -> bool:
    """Whether the headings of three columns are just red, green and blue, or their initials."""
    headings = [fold(header.cell(column)) for column in columns]
    return "".join(_CHANNELS.get(heading, heading) for heading in headings) in _IN_ORDER


def _words(text: str) -> list[str]:
    parted = re.sub("(?<=[a-z]{3})(?=[A-Z])", " ", text)  # As in blueLevel.
    return re.findall(r"[^\W\d_]+", fold(parted))


def _names_others(words: list[str]) -> bool:
    """Whether a whole line does so, wherever its words stand."""
    order = "".join(dict.fromkeys(_CHANNELS[word] for word in words if word in _CHANNELS))
    letters = "".join(_CHANNELS.get(w, w) for w in words if len(w) == 1 or w in _CHANNELS)
    return (
        order in _OUT_OF_ORDER
        or any(map(_OTHER_INITIALS.fullmatch, words))
        or len(set(filter(_OTHER_NAME.fullmatch, words))) > 1
        or (bool(_OTHER_INITIALS.search(letters)) and not letters.endswith(_IN_ORDER))
    )


def _heads_a_level_wrongly(header: FileLine, columns: Sequence[int]) -> bool:
    for channel, column in zip("rgb", columns if len(columns) == 3 else (), strict=False):
        words = _words(header.cell(column))
        named = {_CHANNELS[word] for word in words if word in _CHANNELS}
        if channel not in named and (named or any(map(_OTHER_NAME.fullmatch, words))):
            return True
    return False
