"""Turns Ctrl-C and the signals that end a process into one exception, so that cleanups run."""

from __future__ import annotations

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

# How long cleanups may take before a further signal interrupts them.
_GRACE_SECONDS = 2


class StopSignal(KeyboardInterrupt):
    """A signal asked the command to stop. Its one argument is the signal's number."""


@contextmanager
def interruptible() -> Iterator[None]:
    """Raise `StopSignal` at a signal, and overlook those that follow it closely."""
    quiet_until = 0.0

    def stop(number: int, frame: object) -> None:
        nonlocal quiet_until
        if time.monotonic() >= quiet_until:
            quiet_until = time.monotonic() + _GRACE_SECONDS
            raise StopSignal(number)

    replaced = {}
    if threading.current_thread() is threading.main_thread():
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)
            # A signal that is ignored, as under nohup, stays ignored.
            if number and signal.getsignal(number) in (signal.SIG_DFL, signal.default_int_handler):
                replaced[number] = signal.signal(number, stop)
    try:
        yield
    finally:
        # After a signal the process is on its way out, and a second must not print a traceback.
        if not quiet_until:
            for number, handler in replaced.items():
                signal.signal(number, handler)
