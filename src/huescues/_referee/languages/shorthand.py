"""The shorthand that the built-in languages are written in."""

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


def swapped(text: str) -> list[str]:
    """Misspell each entry by swapping two neighboring letters, in each way that keeps the first."""
    return [
        word[:place] + word[place + 1] + word[place] + word[place + 2 :]
        for word in words(text)
        for place in range(1, len(word) - 1)
        if word[place] != word[place + 1]
    ]


def counted(text: str, start: int = 1, step: int = 1) -> dict[str, int]:
    """Give each entry the next number. An entry's choices all share it."""
    entries = enumerate(text.split())
    return {word: start + step * place for place, entry in entries for word in words(entry)}
