"""The built-in languages. Each has a file of word lists here, and its numbers in `numbers.py`.

A file's keys are the fields of a `Language`, and each list is in the shorthand of `words`. The key
`swapped` adds misspellings, and `spellings` are written like `ä=ae`.

The lists are model-labelled: a language model wrote them, and no native speaker has checked them.
"""

from __future__ import annotations

import functools
import tomllib
from importlib.resources import files
from typing import Any

from ..._model.language import Language
from .numbers import NUMBERS
from .shorthand import swapped, words


@functools.cache
def load(code: str) -> Language:
    """Read one language."""
    data = tomllib.loads(files(__package__).joinpath(f"{code}.toml").read_text("utf-8"))
    fields: dict[str, Any] = {
        "word_length": data.pop("word_length", None),
        "endings": {name: words(text) for name, text in data.pop("endings", {}).items()},
        "spellings": dict(pair.split("=") for pair in data.pop("spellings", "").split()),
        "misspellings": swapped(data.pop("swapped", "")) + words(data.pop("misspellings", "")),
    }
    fields |= {name: words(text) for name, text in data.items()}
    return Language(code=code, numbers=NUMBERS[code](), **fields)
