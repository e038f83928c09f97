"""Writing to the screen and reading lines, from a keyboard or from a pipe."""

from __future__ import annotations

import io
import json
import os
import sys
import textwrap
import unicodedata
from typing import Literal, TextIO

import huescues as hc
from huescues.render import text

_COLUMNS = 80
_WIPE = "\x1b[H\x1b[2J\x1b[3J"  # Go home, clear the screen, clear the scrollback.
_ASCII_FRAME = str.maketrans("┌┐└┘─│", "++++-|")


def plain(untrusted: str) -> str:
    """Replace what would command the terminal. Joiners stay, since scripts and emoji need them."""
    return "".join(c if c.isprintable() or c in "\u200c\u200d" else "\ufffd" for c in untrusted)


def _wrapped(line: str, columns: int) -> list[str]:
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in line)
    room = max(columns - wide, columns // 2)
    return textwrap.wrap(plain(line), room, subsequent_indent="  ") or [""]


def complain(problem: object) -> None:
    """Report an error or a warning."""
    if isinstance(problem, OSError) and problem.filename and problem.strerror:
        problem = f"{problem.filename}: {problem.strerror}."
    print("huescues:", plain(str(problem)), file=sys.stderr)


def color_support() -> Literal["truecolor", "256", "none"]:
    """Find out from the environment how many colors standard output can show."""
    env = os.environ
    if env.get("NO_COLOR") or env.get("TERM") == "dumb":
        return "none"
    if not (sys.stdout.isatty() or env.get("FORCE_COLOR")):
        return "none"
    true = env.get("COLORTERM") in ("truecolor", "24bit") or "WT_SESSION" in env
    return "truecolor" if true else "256"


class Console:
    """Standard input and output.

    Attributes:
        interactive: Whether people sit at the keyboard, so that screens are wiped between them.
        reader_gone: Whether the output is a pipe that has been closed.
    """

    def __init__(self, *, interactive: bool = False) -> None:
        self.interactive = interactive
        self.reader_gone = False
        self._color = color_support()
        self._input: TextIO | None = None
        self._warning: str | None = None

    def write(self, output: str) -> None:
        """Write text as well as the terminal's encoding can show it."""
        encoding = sys.stdout.encoding or "utf-8"
        try:
            output.encode(encoding)
        except UnicodeEncodeError:
            output = output.translate(_ASCII_FRAME).encode(encoding, "replace").decode(encoding)
        try:
            sys.stdout.write(output)
            sys.stdout.flush()
        except BrokenPipeError:
            # A table only logs what a frontend raises, so the game's loop has to ask.
            self.reader_gone = True

    def say(self, *lines: str) -> None:
        """Write lines of untrusted text, wrapped to fit."""
        self.write("".join(f"{part}\n" for line in lines for part in _wrapped(line, _COLUMNS)))

    def draw(self, view: hc.View, reveal: hc.Round | None = None) -> None:
        """Start a new screen with the board on it."""
        self.wipe()
        picture = text(view, reveal=reveal, color=self._color)
        self.write(f"{picture}\n" if self.interactive else f"\n{picture}\n")

    def wipe(self) -> None:
        """Leave nothing for the next player to see, in the scrollback either."""
        if self.interactive:
            self.write(_WIPE)

    def warn(self, warning: str) -> None:
        """Keep a warning for the next prompt, so that no new screen wipes it unread."""
        self._warning = warning

    def flush_warning(self) -> None:
        """Show the warning that is being kept."""
        if self._warning:
            complain(self._warning)
            self._warning = None

    def ask(self, prompt: str) -> str:
        """Read one line, or raise `EOFError`. A piped line is shown as if it had been typed."""
        self.flush_warning()
        self.write("\n".join(_wrapped(prompt, _COLUMNS - 2)) + " ")
        if self._input is None:
            self._input = sys.stdin if self.interactive else _decoded(sys.stdin)
        line = ""
        try:
            line = self._input.readline()
        finally:
            if not line:  # Ctrl-C or the end of the input leaves the cursor after the prompt.
                self.write("\n")
        if not line:
            raise EOFError
        line = _repaired(line).removeprefix("\ufeff").strip()
        if not self.interactive:
            self.write(plain(line[:60]) + "\n")
        return line


def _decoded(stream: TextIO | None) -> TextIO:
    """Read a transcript however an editor saved it: any Unicode encoding, any line ending."""
    raw = getattr(stream, "buffer", None)
    if not isinstance(raw, io.BufferedReader):
        return stream or io.StringIO()
    start = raw.peek(4)[:4]
    encoding = json.detect_encoding(start)
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    return io.TextIOWrapper(raw, encoding, errors)


def _repaired(line: str) -> str:
    """Take a line that is not UTF-8 for Windows' Western encoding."""
    try:
        line.encode()
    except UnicodeEncodeError:
        return line.encode(errors="surrogateescape").decode("cp1252", "replace")
    return line
