"""Writes the page that `--html` names, and never over a saved game."""

from __future__ import annotations

from pathlib import Path

import huescues as hc

from .._files import write_atomically
from .autosave import require_writable


def write_page(path: Path, text: str, *, secret: bool = False) -> None:
    """Write a page. One that is `secret` is for its owner alone to read."""
    require_no_record(path)
    require_writable(path)
    write_atomically(path, text.encode(), secret=secret)


def require_no_record(path: Path) -> None:
    """Refuse a file that looks like a saved game, even a damaged one or one of a later release."""
    if not path.is_file():
        return
    with path.open("rb") as file:
        data = file.read(4096)
    start = data.decode("ascii", "ignore").replace("\0", "").lstrip()  # Only its ASCII matters.
    if not start or start.startswith("<"):
        return
    if start.startswith("{") or '"huescues"' in start or path.suffix.lower() == ".json":
        raise hc.SetupError(
            hc.Message("{file} is a saved game; name another file for --html.", file=path)
        )
