"""A progress bar, for the commands that play many games."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack


def progress_bar(games: int, stack: ExitStack) -> Callable[[int], object] | None:
    """Give the function that counts games, if tqdm is installed. It draws only on a terminal."""
    try:
        from tqdm import tqdm
    except ImportError:
        return None
    return stack.enter_context(tqdm(total=games, unit="game", leave=False, disable=None)).update
