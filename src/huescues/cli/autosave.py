"""Saves a game after every move, and never over another game."""

from __future__ import annotations

import itertools
import os
from pathlib import Path

import huescues as hc


class AutoSave:
    """Keeps one file up to date with a game.

    Attributes:
        path: Where the game is saved now.
        problem: Why the last save did not go as asked, if it did not.
    """

    def __init__(self, path: Path, state: hc.State, *, resumed: bool) -> None:
        self.path = path
        self.problem: str | None = None
        if not resumed:
            if not _claim(path):
                raise hc.SetupError(f"{path} exists; go on with --resume, or name a new file.")
            hc.save(state, path)
        self._ours = path.read_bytes()

    def __call__(self, state: hc.State) -> None:
        """Save. A failure does not stop the game, since the next save may work."""
        self.problem = None
        try:
            if self.path.exists() and self.path.read_bytes() != self._ours:
                names = (self.path.with_stem(f"{self.path.stem}-{n}") for n in itertools.count(2))
                taken, self.path, self._ours = self.path, next(filter(_claim, names)), b""
                self.problem = f"Something else changed {taken}; now saving to {self.path}."
            hc.save(state, self.path)
            self._ours = self.path.read_bytes()
        except (OSError, hc.RecordError) as error:
            self.problem = f"The game could not be saved: {error}"


def _claim(path: Path) -> bool:
    """Take a path that is free, or an empty file as `mktemp` leaves it."""
    try:
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
    except FileExistsError:
        return path.is_file() and path.stat().st_size == 0
    return True
