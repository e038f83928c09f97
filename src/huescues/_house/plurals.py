"""Guesses at the singular of a folded word."""

from __future__ import annotations

import re
from collections.abc import Iterable

# Each pattern for the end of a plural, with the end of its singular.
_IN_ANY_LANGUAGE = {"(?<=..[^s])s": ""}
_BY_LANGUAGE = {
    "en": {
        "(?<=..[sxzo])es|(?<=[cs]h)es": "",
        "(?<=..)ies": "y",
        "(?<=[laor])ves": "f",
        "(?<=i)ves": "fe",
        "(?<=cact)i|(?<=fung)i|(?<=octop)i": "us",
        "(?<=^[ml])ice": "ouse",
        "geese": "goose",
        "teeth": "tooth",
        "feet": "foot",
        "men": "man",
        "children": "child",
        "oxen": "ox",
    },
    "es": {"(?<=.[aeiou][dljnry])es": "", "ces": "z"},
    "pt": {"(?<=.[aeiou][rz])es": "", "[ao]es": "ao", "(?<=[aeou])is": "l", "ns": "m"},
    "fr": {"(?<=[aeo]u)x": "", "aux": "al"},
    "de": {"(?<=..e)n|(?<=..e[lr])n": ""},
}


def singulars(word: str, languages: Iterable[str]) -> set[str]:
    """Give a word, and those that it may be the plural of in any of some languages."""
    endings = list(_IN_ANY_LANGUAGE.items())
    for code in languages:
        endings += _BY_LANGUAGE.get(re.split("[-_]", code.lower())[0], {}).items()
    return {word, *(re.sub(f"(?:{plural})$", singular, word) for plural, singular in endings)}
