"""A table for tests: it remembers its moves, checks a backend, and raises what frontends raise."""

from __future__ import annotations

import contextlib
import logging
import threading
from collections.abc import Callable, Iterator

import huescues as hc

from .mistakes import refusal_of
from .script import Script, code_of

_log = logging.getLogger("huescues")


class StrictTable(hc.Table):
    """A `Table` at which a frontend's exception fails the test, instead of being logged.

    Every move at it goes to `send` and every undo to `on_undo`, whoever makes them.
    """

    def __init__(
        self,
        state: hc.State,
        send: Callable[[hc.Action], object] | None = None,
        on_undo: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(state)
        self.send, self.on_undo = send, on_undo
        self._played: list[hc.Action | str] = []
        self.script = Script(state, self._played, at_table=True)

    def submit(self, action: hc.Action) -> hc.State:
        """Play an action, as `Table` does."""
        self._played.append(action)  # First, since a variant may fail at it.
        if code := refusal_of(self.state, action):
            self._played.pop()
            if self.send:  # A faulty backend may be changed by a move that it refuses.
                self._played.append(f"# Refused as {code}: {code_of(action)}")
        # The backend goes first, since a frontend may answer this move with another.
        if self.send:
            _compare(action, code, self.send)
        with raising_what_is_logged():
            return super().submit(action)

    def undo(self) -> hc.State:
        """Take back the last action, as `Table` does."""
        hc.undo(self.state)  # An undo that is refused stays out of the script.
        self._played.append("table.undo()")
        with raising_what_is_logged():
            state = super().undo()
        if self.on_undo:
            self.on_undo()
        return state


def _compare(action: hc.Action, code: str | None, send: Callable[[hc.Action], object]) -> None:
    try:
        theirs = send(action)
    except hc.IllegalActionError as error:
        raise TypeError(f"send must return the code {error.code!r}, not raise it.") from error
    if not isinstance(theirs, str | None):
        raise TypeError(f"send must return the code of a refusal or None, not {theirs!r:.80}.")
    if theirs != code:
        backend = "took it" if theirs is None else f"refused it as {theirs!r}"
        engine = "takes it" if code is None else f"refuses it as {code!r}"
        raise AssertionError(f"{code_of(action)}: the backend {backend}, but the engine {engine}.")


@contextlib.contextmanager
def raising_what_is_logged() -> Iterator[None]:
    """Raise the first exception that this thread logs, even if the program has silenced logging."""
    errors: list[BaseException] = []
    thread = threading.get_ident()

    def catch(record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if error is None or record.levelno < logging.ERROR or threading.get_ident() != thread:
            return True
        error.add_note(record.getMessage())
        errors.append(error)
        return False

    with contextlib.ExitStack() as undo:
        if not _log.isEnabledFor(logging.ERROR):
            undo.callback(logging.disable, _log.manager.disable)
            undo.callback(_log.setLevel, _log.level)
            undo.callback(setattr, _log, "disabled", _log.disabled)
            logging.disable(logging.NOTSET)
            _log.setLevel(logging.ERROR)
            _log.disabled = False
        _log.addFilter(catch)
        undo.callback(_log.removeFilter, catch)
        yield
    if errors:
        raise errors[0]
