"""Remembers who has made a move that each player has once a game."""

from __future__ import annotations

from collections.abc import Iterable

import huescues as hc


def used_by(state: hc.State, move: str) -> tuple[str, ...]:
    """List those who have made the move. A kept note of its name remembers them."""
    return tuple(state.note(move, ()))


def remember(state: hc.State, move: str, players: Iterable[str]) -> hc.Note:
    """Add some players to that note."""
    return hc.Note(move, (*used_by(state, move), *players), keep=True)
