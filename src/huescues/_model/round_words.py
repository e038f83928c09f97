"""What the settings say of any round, whoever plans it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from .._words.message import Message


def before_the_clues(settings: Any) -> Iterator[str]:
    """Say how the target is picked."""
    yield Message("The board is a grid of colors. In each round, one player is the giver.")
    if settings.free_pick:
        yield Message("The giver secretly picks any square. That square is the target.")
    elif settings.card_size:
        yield Message(
            "The giver is dealt a secret square. That square is the target.",
            "The giver secretly picks one of the {count} squares on a card. "
            "That square is the target.",
            count=settings.card_size,
        )


def after_the_guesses(settings: Any) -> Iterator[str]:
    """Say how a round ends, how markers are placed, and whether people may join."""
    yield Message("At the end of the round, everyone sees the target, and the points are given.")
    if settings.shared_squares:
        yield Message("Several markers may share a square.")
    else:
        yield Message("A square holds only one marker.")
    if settings.simultaneous:
        yield Message("Those who guess need not wait for each other.")
    if settings.blind:
        yield Message("Markers stay hidden at least until all who are guessing have placed theirs.")
    if settings.drop_in:
        yield Message("People may join during the game, and play from the next round.")
