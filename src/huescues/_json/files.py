"""Replaces a file in one step, so that it is never seen half written."""

from __future__ import annotations

import contextlib
import errno
import functools
import os
import shutil
import tempfile
from pathlib import Path

_PREFIX, _SUFFIX = ".huescues-", ".tmp"


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    """Write a draft beside a file, and then put it in the file's place.

    A new file is readable by its owner alone; an old one keeps its mode, and symbolic links to it.

    Raises:
        OSError: If the file is read-only or cannot be written. It is then as it was.
    """
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise OSError(f"Cannot save to {os.fspath(path)}, which is not a regular file.")
    try:
        # A rename ignores the file's own mode, and for root so does os.access.
        if target.exists() and not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
            raise PermissionError(errno.EACCES, "The file is read-only")
        _remove_drafts(target.parent)
        while not _replace(target, data):
            pass
    except OSError as error:
        if error.errno is None:
            raise
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


@functools.lru_cache(maxsize=1024)
def _remove_drafts(folder: Path) -> None:
    """Remove what killed processes left in a folder, the first time that this one saves there.

    A draft that is still in use may go too. Its writer then starts again, so no lock is needed.
    """
    for draft in folder.glob(f"{_PREFIX}{'?' * 8}{_SUFFIX}"):
        with contextlib.suppress(OSError):
            draft.unlink()


def _replace(target: Path, data: bytes) -> bool:
    """Replace the file, or return `False` if another process removed the draft."""
    handle, draft = tempfile.mkstemp(dir=target.parent, prefix=_PREFIX, suffix=_SUFFIX)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        os.replace(draft, target)
    except FileNotFoundError:
        if os.path.exists(draft):
            raise
        return False
    finally:
        Path(draft).unlink(missing_ok=True)
    return True
