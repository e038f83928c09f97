"""Writes the files that a command is asked for, without harm to what is there."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import huescues as hc


def is_read_only(path: Path) -> bool:
    """Whether a file is marked as not to be changed, which a rename, and root, would ignore."""
    return path.is_file() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK))


def require_writable(path: Path) -> None:
    """Refuse a file that is read-only."""
    if is_read_only(path):
        raise hc.SetupError(hc.Message("{file} is read-only; name another file.", file=path))


def write_whole(path: Path, write: Callable[[Path], object]) -> None:
    """Have `write` fill a draft of the same name, which replaces the file once it is complete."""
    require_writable(path)
    if path.exists() and not path.is_file():  # Such as /dev/stdout, which cannot be replaced.
        write(path)
        return
    target = Path(os.path.realpath(path))
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".huescues-") as folder:
            draft = Path(folder, path.name)
            write(draft)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None
