"""Cards, and the order in which a seed deals them (R3).

Saved games are checked against this module, so what it deals must never change.
"""

from __future__ import annotations

import functools

from .board import Board, Square, grid

Card = tuple[Square, ...]
USUAL_CARD = 4


def digest(seed: str, purpose: str, size: int) -> bytes:
    """Derive bytes from the seed that tell nothing of it, nor of any other purpose's bytes."""
    import hashlib

    return hashlib.shake_256(f"huescues:{len(seed)}:{seed}:{purpose}".encode()).digest(size)


def deal(board: Board, card_size: int, seed: str, drawn: int) -> Card:
    """Return the next card, after `drawn` others. A spent deck is shuffled again."""
    cards = _cards(board.rows, board.columns, card_size)
    shuffles, position = divmod(drawn, len(cards))
    return cards[_shuffle(seed, shuffles, len(cards))[position]]


@functools.lru_cache(maxsize=16)
def _cards(rows: int, columns: int, size: int) -> tuple[Card, ...]:
    """Give each card one square from each band of rows, with the bands slid apart sideways."""
    squares = grid(rows, columns)
    slide = columns * 3 // 8
    slid = [
        squares[row * columns + (column + row * size // rows * slide) % columns]
        for row in range(rows)
        for column in range(columns)
    ]
    count = len(slid) // size
    return tuple(tuple(slid[start : count * size : count]) for start in range(count))


@functools.lru_cache(maxsize=256)
def _shuffle(seed: str, shuffles: int, count: int) -> tuple[int, ...]:
    noise = digest(seed, f"deck:{shuffles}", 8 * count)
    keys = [noise[start : start + 8] for start in range(0, len(noise), 8)]
    return tuple(sorted(range(count), key=keys.__getitem__))
