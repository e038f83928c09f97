"""The options that choose a command's words, and its errors in those words."""

from __future__ import annotations

import argparse
import errno
from collections.abc import Iterator
from contextlib import contextmanager

import huescues as hc
from huescues.narration import Narrator


def add_options(parser: argparse.ArgumentParser) -> None:
    """Declare `--language` and `--describe`."""
    add = parser.add_argument
    add("--language", metavar="CODE", help="en (the default), es, fr, de or pt")
    add("--describe", action="store_true", help="tell everything in words, and draw no board")


@contextmanager
def speaking(code: str | None) -> Iterator[Narrator]:
    """Give the narrator for `--language`, and have it word the error that ends the command."""
    narrator = Narrator("en" if code is None else code)
    try:
        yield narrator
    except (hc.HuesCuesError, OSError) as error:
        if is_english(narrator) or isinstance(error, BrokenPipeError):
            raise
        raise hc.HuesCuesError(reason(error, narrator)) from error


def is_english(narrator: Narrator) -> bool:
    """Whether English may be shown."""
    return narrator.language.partition("-")[0] == "en"


def reason(error: hc.HuesCuesError | OSError, narrator: Narrator) -> str:
    """Word an error. The details of some exist in English alone."""
    if is_english(narrator):
        return str(error)
    if isinstance(error, OSError) and error.errno in (errno.ENOENT, errno.ENOTDIR):
        summary: str = hc.Message("There is no such file or folder: {file}", file=error.filename)
        return narrator.text(summary)
    if isinstance(error, OSError):
        code = errno.errorcode.get(error.errno or 0, "?")
        summary = hc.Message("A file could not be read or written ({code}).", code=code)
    elif isinstance(error, hc.RecordError):
        summary = hc.Message("The saved game is damaged, or does not follow the rules.")
    elif isinstance(error, hc.PluginError):
        summary = narrator.error(error)
    else:
        return narrator.error(error)
    return narrator.text(
        hc.Message("{reason} Without --language, the details show in English.", reason=summary)
    )
