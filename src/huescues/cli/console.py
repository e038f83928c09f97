"""Writing to the screen and reading lines, from a keyboard or from a pipe."""

from __future__ import annotations

import io
import os
import re
import shutil
import sys
from contextlib import suppress
from typing import Literal, TextIO

import huescues as hc
from huescues.narration import Narrator
from huescues.render import plain, text, wrap

from . import describe

_COLUMNS = 80
_WIPE = "\x1b[H\x1b[2J\x1b[3J"  # Go home, clear the screen, clear the scrollback.
_ASCII_FRAME = str.maketrans("┌┐└┘─│", "++++-|")
_UNDECODED = re.compile(r"[\ud800-\udfff]")


def complain(problem: object) -> None:
    """Report an error or a warning."""
    if isinstance(problem, OSError) and problem.filename and problem.strerror:
        problem = f"{problem.filename}: {problem.strerror}."
    with suppress(OSError):  # There is nowhere left to report that.
        print("huescues:", plain(str(problem)), file=sys.stderr)


def obeys_escapes() -> bool:
    """Whether the terminal acts on escape sequences. A Windows console is first asked to."""
    if os.environ.get("TERM") in ("dumb", "unknown"):
        return False
    return sys.platform != "win32" or not sys.stdout.isatty() or _enable_windows_escapes()


def _enable_windows_escapes() -> bool:
    import ctypes

    standard_output, processed_output, virtual_terminal = -11, 1, 4
    kernel = vars(ctypes)["WinDLL"]("kernel32")
    kernel.GetStdHandle.restype = ctypes.c_void_p
    handle, mode = ctypes.c_void_p(kernel.GetStdHandle(standard_output)), ctypes.c_ulong()
    return bool(
        kernel.GetConsoleMode(handle, ctypes.byref(mode))
        and kernel.SetConsoleMode(handle, mode.value | processed_output | virtual_terminal)
    )


def color_support() -> Literal["truecolor", "256", "none"]:
    """Find out from the environment how many colors standard output can show."""
    env = os.environ
    if env.get("NO_COLOR") or not obeys_escapes():
        return "none"
    if not (sys.stdout.isatty() or env.get("FORCE_COLOR")):
        return "none"
    true = env.get("COLORTERM") in ("truecolor", "24bit") or "WT_SESSION" in env
    return "truecolor" if true else "256"


class Console:
    """Standard input and output.

    Attributes:
        interactive: Whether people sit at the keyboard, so that screens are wiped between them.
        narrator: Translates the messages that are said.
        describes: Whether to say in words what would be drawn.
        can_wipe: Whether the screen can be cleared. If not, secrets are scrolled out of sight.
        confidant: Whose secrets are on the screen.
        news: What has happened, and waits for the next screen.
    """

    def __init__(
        self,
        narrator: Narrator | None = None,
        *,
        interactive: bool = False,
        describes: bool = False,
    ) -> None:
        self.narrator = narrator or Narrator()
        self.interactive, self.describes = interactive, describes
        self.confidant: str | None = None
        self.news: list[str] = []
        self.can_wipe = obeys_escapes()
        self._failure: OSError | None = None
        self._color = color_support()
        self._input: TextIO | None = None
        self._lines_read = 0
        self._warnings: list[str] = []

    def write(self, output: str) -> None:
        """Write text as well as the terminal's encoding can show it.

        Raises:
            OSError: If this or any earlier output could not be written.
        """
        self.require_output()
        encoding = sys.stdout.encoding or "utf-8"
        try:
            output.encode(encoding)
        except UnicodeEncodeError:
            output = output.translate(_ASCII_FRAME).encode(encoding, "replace").decode(encoding)
        try:
            # Unbuffered, Python overlooks a write that is cut short, but the next one fails.
            sys.stdout.write(output[:-1])
            sys.stdout.write(output[-1:])
            sys.stdout.flush()
        except OSError as error:
            self._failure = OSError(error.errno, error.strerror or str(error), "standard output")
            raise self._failure from None

    def require_output(self) -> None:
        """Raise the error of an earlier write, which a frontend's hook could not pass on."""
        if self._failure:
            raise self._failure

    def say(self, *lines: str) -> None:
        """Write lines of untrusted text, wrapped to fit."""
        self.write("".join(f"{part}\n" for line in lines for part in self._fitted(line, _COLUMNS)))

    def report(self, line: str) -> None:
        """Say what has happened, or keep it for the next screen if this one is to be wiped."""
        if self.confidant is not None or (self.interactive and not self.describes):
            self.news.append(line)
        else:
            self.say(line)

    def draw(self, view: hc.View, reveal: hc.Round | None = None) -> None:
        """Start a new screen with the board on it, or say what this seat alone would see."""
        if self.describes:
            if self.confidant != view.player:
                self.hide()
            self._say_news()
            self.say(*describe.secrets(view, self.narrator))
            return
        self._wipe()
        picture = text(view, reveal=reveal, color=self._color, narrator=self.narrator)
        self.write(f"{picture}\n" if self.interactive else f"\n{picture}\n")
        if self.news:
            self.say(" ".join(map(self._worded, dict.fromkeys(self.news))))

    def hide(self) -> None:
        """Wipe the screen if there are secrets on it."""
        if self.confidant is not None:
            self._wipe()
            if self.describes:
                self._say_news()

    def _say_news(self) -> None:
        news, self.news = self.news, []
        self.say(*news)

    def _wipe(self) -> None:
        """Leave nothing for the next player to see, in the scrollback either if it can be wiped."""
        self.confidant = None
        if self.interactive:
            self.write(_WIPE if self.can_wipe else "\n" * 2 * shutil.get_terminal_size().lines)

    def _worded(self, line: str) -> str:
        # Any other str may be a name or a clue, which a catalog must not be asked for.
        return plain(self.narrator.text(line) if isinstance(line, hc.Message) else line)

    def _fitted(self, line: str, columns: int) -> list[str]:
        return wrap(self._worded(line), columns)

    def warn(self, warning: str) -> None:
        """Keep a warning for the next prompt, so that no new screen wipes it unread."""
        if warning not in self._warnings:
            self._warnings.append(warning)

    def flush_warnings(self) -> None:
        """Show the warnings that are being kept."""
        while self._warnings:
            complain(self._worded(self._warnings.pop(0)))

    def ask(self, prompt: str) -> str:
        """Read one line, or raise `EOFError`. A piped line is shown as if it had been typed."""
        self.flush_warnings()
        line = self._read(prompt)
        while _UNDECODED.search(line):
            if not self.interactive:  # To go on would take the next line for this move.
                self.write("\n")
                message = hc.Message(
                    "Line {number} of the input is not UTF-8; save it as UTF-8.",
                    number=self._lines_read,
                )
                raise hc.SetupError(message)
            self.say(hc.Message("That line has a character that cannot be read; type it again."))
            line = self._read(prompt)
        line = line.strip()
        if not self.interactive:
            self.write(plain(line[:60]) + "\n")
        return line

    def _read(self, prompt: str) -> str:
        self.write("\n".join(self._fitted(prompt, _COLUMNS - 2)) + " ")
        if self._input is None:
            self._input = _lenient(sys.stdin) if self.interactive else _as_utf_8(sys.stdin)
        line = ""
        try:
            line = self._input.readline()
        finally:
            if not line:  # Ctrl-C or the end of the input leaves the cursor after the prompt.
                self.write("\n")
        if not line:
            raise EOFError
        self._lines_read += 1
        return line


def _lenient(keyboard: TextIO) -> TextIO:
    """Have a byte that is not of the terminal's encoding marked in its line, instead of raising."""
    if isinstance(keyboard, io.TextIOWrapper):
        with suppress(io.UnsupportedOperation):  # A program that calls `main` has read from it.
            keyboard.reconfigure(errors="surrogateescape")
    return keyboard


def _as_utf_8(pipe: TextIO | None) -> TextIO:
    """Read piped input as UTF-8, whatever the locale. A byte that is not is marked in its line."""
    raw = getattr(pipe, "buffer", None)
    if not isinstance(raw, io.BufferedReader):
        return pipe or io.StringIO()
    return io.TextIOWrapper(raw, "utf-8-sig", "surrogateescape")
