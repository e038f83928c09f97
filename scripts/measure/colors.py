"""Measure `Narrator.color`: whether one can play by it, and whether people would say the same.

    python scripts/measure/colors.py

It needs matplotlib, which holds the names of the xkcd color survey.
"""

from __future__ import annotations

from collections import defaultdict
from statistics import fmean

import huescues as hc
from huescues.narration import Narrator

BASIC = {"black", "white", "gray", "red", "orange", "brown", "yellow", "green", "blue"}
BASIC |= {"purple", "pink"}


def groups(narrator: Narrator) -> list[list[hc.Square]]:
    """Group the standard board's squares by their description."""
    found = defaultdict(list)
    for square, color in hc.Board.standard().items():
        found[narrator.color(color)].append(square)
    return list(found.values())


def points(narrator: Narrator) -> float:
    """Average a marker's points, placed at random among the squares described as the target is."""
    return fmean(
        fmean(max(0, 3 - guess.distance(target)) for guess in group)
        for group in groups(narrator)
        for target in group
    )


def survey() -> list[tuple[str, str, str]]:
    """List each xkcd name that ends in a basic word, with that word and our description."""
    from matplotlib.colors import XKCD_COLORS

    narrator, found = Narrator(), {}
    for label, color in XKCD_COLORS.items():
        name = label.removeprefix("xkcd:").replace("grey", "gray")
        if (word := name.split()[-1]) in BASIC:
            found[name] = (name, word, narrator.color(str(color)))
    return list(found.values())


def agreement() -> float:
    """Give the share of those names whose basic word is ours."""
    return fmean(ours.endswith(word) for _, word, ours in survey())


if __name__ == "__main__":
    for language in ("en", "es", "fr", "de", "pt"):
        narrator = Narrator(language)
        print(f"{language}: {points(narrator):.2f} points, {len(groups(narrator))} descriptions")
    print(f"The basic word is that of {agreement():.1%} of {len(survey())} xkcd names.")
