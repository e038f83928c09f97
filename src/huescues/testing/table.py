"""A table for tests: it remembers its moves, and raises what its frontends raise."""

from __future__ import annotations

import contextlib
import logging
import threading
from collections.abc import Iterator

import huescues as hc

from .script import Script

_log = logging.getLogger("huescues")


class StrictTable(hc.Table):
    """A `Table` at which a frontend's exception fails the test, instead of being logged."""

    def __init__(self, state: hc.State) -> None:
        super().__init__(state)
        self._played: list[hc.Action | None] = []
        self.script = Script(state, self._played, at_table=True)

    def submit(self, action: hc.Action) -> hc.State:
        """Play an action, as `Table` does."""
        with self._recording(action), raising_what_is_logged():
            return super().submit(action)

    def undo(self) -> hc.State:
        """Take back the last action, as `Table` does."""
        with self._recording(None), raising_what_is_logged():
            return super().undo()

    @contextlib.contextmanager
    def _recording(self, action: hc.Action | None) -> Iterator[None]:
        before, place = self.state, len(self._played)
        self._played.append(action)
        try:
            yield
        except hc.IllegalActionError:
            if self.state is before:
                del self._played[place]
            raise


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
