"""The built-in languages, one to a module, and the shorthand that their lists are written in.

The lists are model-labelled: a language model wrote them, and no native speaker has checked them.
"""

from __future__ import annotations

from itertools import product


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


def counted(text: str, start: int = 1, step: int = 1) -> dict[str, int]:
    """Give each entry the next number. An entry's choices all share it."""
    entries = enumerate(text.split())
    return {word: start + step * place for place, entry in entries for word in words(entry)}
