"""The built-in languages, each in a TOML file here, and the shorthand that they are written in.

A file's keys are the fields of a `Language`, and each list is in the shorthand of `words`. The key
`swapped` adds misspellings, `spellings` are written like `ä=ae`, and each table of `numbers` has
the arguments of `counted`.

The lists are model-labelled: a language model wrote them, and no native speaker has checked them.
"""

from __future__ import annotations

import functools
import tomllib
from importlib.resources import files
from itertools import product
from typing import Any

from ..._model.language import Language


@functools.cache
def load(code: str) -> Language:
    """Read one language."""
    data = tomllib.loads(files(__package__).joinpath(f"{code}.toml").read_text("utf-8"))
    fields: dict[str, Any] = {
        "word_length": data.pop("word_length", None),
        "numbers": {w: n for table in data.pop("numbers") for w, n in counted(**table).items()},
        "endings": {name: words(text) for name, text in data.pop("endings", {}).items()},
        "spellings": dict(pair.split("=") for pair in data.pop("spellings", "").split()),
        "misspellings": swapped(data.pop("swapped", "")) + words(data.pop("misspellings", "")),
    }
    fields |= {name: words(text) for name, text in data.items()}
    return Language(code=code, **fields)


def words(text: str) -> list[str]:
    """Write out a list. Spaces part its entries, and `_` stands for a space within one.

    An entry may be made of parts, joined by `+`, and a part may have choices, parted by `|`.
    So `roj+o|a+|s` is `rojo`, `rojos`, `roja` and `rojas`.
    """
    return [
        "".join(parts).replace("_", " ")
        for entry in text.split()
        for parts in product(*(part.split("|") for part in entry.split("+")))
    ]


def swapped(text: str) -> list[str]:
    """Misspell each entry by swapping two neighboring letters, in each way that keeps the first."""
    return [
        word[:place] + word[place + 1] + word[place] + word[place + 2 :]
        for word in words(text)
        for place in range(1, len(word) - 1)
        if word[place] != word[place + 1]
    ]


def counted(ones: str = "", tens: str = "", forms: str = "{one} {ten}") -> dict[str, int]:
    """Number the words of each form, in which `{one}` and `{ten}` stand for each of those.

    `ones` counts from 1 and `tens` from 10, with `-` for a number that is left out. So with the
    tens `- twenty thirty`, the form `{ten}_{one}` gives `thirty two` the number 32.
    """
    numbers = {}
    for form in forms.split():
        units, decades = (
            [(w, n) for n, entry in enumerate(text.split(), 1) for w in words(entry) if w != "-"]
            if part in form
            else [("", 0)]
            for text, part in ((ones, "{one}"), (tens, "{ten}"))
        )
        for (one, few), (ten, many), pattern in product(units, decades, words(form)):
            numbers[pattern.format(one=one, ten=ten)] = 10 * many + few
    return numbers
