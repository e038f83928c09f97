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


def han_numbers(digits: str, ten: str) -> dict[str, int]:
    """Write 1 to 99 in the Chinese way, from the signs for 1 to 9 and for 10: two, ten, three."""
    ones = ["", *digits]
    tens = ["", ten, *(digit + ten for digit in digits[1:])]
    return {tens[number // 10] + ones[number % 10]: number for number in range(1, 100)}
