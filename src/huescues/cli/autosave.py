"""Saves a game after every move, and never over another game."""

from __future__ import annotations

import itertools
import os
from pathlib import Path

import huescues as hc
from huescues.narration import Narrator

from .._files import is_read_only
from .language import reason


class AutoSave:
    """Keeps one file up to date with a game.

    Attributes:
        path: Where the game is saved now.
        problem: Why the last save did not go as asked, if it did not.
    """

    def __init__(self, path: Path, state: hc.State, narrator: Narrator, *, resumed: bool) -> None:
        self.path, self._narrator = path, narrator
        self.problem: str | None = None
        if not resumed:
            _begin(path, state)
        elif state.awaiting and not _can_replace(path):
            raise hc.SetupError(
                hc.Message(
                    "{file} cannot be changed; add --save with a new file to go on there.",
                    file=path,
                )
            )
        self._ours = path.read_bytes()

    def __call__(self, state: hc.State) -> None:
        """Save. A failure does not stop the game, since the next save may work."""
        self.problem = None
        try:
            if self.path.exists() and (
                is_read_only(self.path) or self.path.read_bytes() != self._ours
            ):
                names = (self.path.with_stem(f"{self.path.stem}-{n}") for n in itertools.count(2))
                taken, self.path, self._ours = self.path, next(filter(_claim, names)), b""
                self.problem = hc.Message(
                    "Something else changed {taken}; now saving to {file}.",
                    taken=taken,
                    file=self.path,
                )
            hc.save(state, self.path)
            self._ours = self.path.read_bytes()
        except (OSError, hc.RecordError) as error:
            why = reason(error, self._narrator)
            self.problem = hc.Message("The game could not be saved: {reason}", reason=why)


def require_writable(path: Path) -> None:
    """Refuse a file that is read-only."""
    if is_read_only(path):
        raise hc.SetupError(hc.Message("{file} is read-only; name another file.", file=path))


def _begin(path: Path, state: hc.State) -> None:
    """Save a game for the first time, and leave no empty file if that fails."""
    require_writable(path)
    existed = path.exists()
    hc.dumps(state)  # The first call is slow, and a kill during it would leave the file empty.
    if not _claim(path):
        raise hc.SetupError(
            hc.Message("{file} exists; go on with --resume, or name a new file.", file=path)
        )
    try:
        hc.save(state, path)
    except BaseException:
        if not existed:
            path.unlink(missing_ok=True)
        raise


def _can_replace(path: Path) -> bool:
    return path.is_file() and not is_read_only(path) and os.access(path.resolve().parent, os.W_OK)


def _claim(path: Path) -> bool:
    """Take a path that is free, or an empty file as `mktemp` leaves it."""
    try:
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600))
    except FileExistsError:
        return path.is_file() and path.stat().st_size == 0 and not is_read_only(path)
    return True
