"""Replaces a file in one step, so that it is never seen half written."""

from __future__ import annotations

import contextlib
import errno
import functools
import os
import secrets
import shutil
from pathlib import Path

_PREFIX, _SUFFIX = ".huescues-", ".tmp"
_ATTEMPTS = 100


def is_read_only(path: Path) -> bool:
    """Whether a file is marked as not to be changed, which a rename, and root, would ignore."""
    return path.is_file() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK))


def write_atomically(path: str | os.PathLike[str], data: bytes, *, secret: bool = True) -> None:
    """Write a draft beside a file, and then put it in the file's place.

    An old file keeps its mode, and symbolic links to it. A new one with a `secret` is readable by
    its owner alone. Only what is no secret may go to a device or a pipe, such as /dev/stdout.

    Raises:
        OSError: If the file is read-only or cannot be written. It is then as it was.
    """
    if os.path.exists(path) and not os.path.isfile(path):
        if secret:
            raise OSError(f"Cannot save to {os.fspath(path)}, which is not a regular file.")
        Path(path).write_bytes(data)
        return
    target = Path(os.path.realpath(path))
    try:
        if is_read_only(target):
            raise PermissionError(errno.EACCES, "The file is read-only")
        _remove_drafts(target.parent)
        if not any(_replace(target, data, 0o600 if secret else 0o666) for _ in range(_ATTEMPTS)):
            raise FileNotFoundError(errno.ENOENT, "Its temporary file keeps being removed")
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


def _replace(target: Path, data: bytes, mode: int) -> bool:
    """Replace the file, or return `False` if another process removed the draft."""
    draft = target.with_name(f"{_PREFIX}{secrets.token_hex(4)}{_SUFFIX}")
    file = open(draft, "xb", opener=functools.partial(os.open, mode=mode))  # noqa: SIM115
    try:
        with file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with contextlib.suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        os.replace(draft, target)
    except FileNotFoundError:
        if draft.exists() or not target.parent.is_dir():
            raise
        return False
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
    return True
