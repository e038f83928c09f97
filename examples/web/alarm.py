"""A timer that can be set again."""

import asyncio
from collections.abc import Callable


class Alarm:
    """At most one pending call."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._handle: asyncio.TimerHandle | None = None

    @property
    def seconds_left(self) -> float | None:
        """The time until the call, or `None` if there is none."""
        return None if self._handle is None else max(0.0, self._handle.when() - self._loop.time())

    def set(self, seconds: float, call: Callable[[], None]) -> None:
        """Replace the pending call."""
        self.cancel()
        self._handle = self._loop.call_later(seconds, call)

    def cancel(self) -> None:
        """Drop the pending call."""
        if self._handle is not None:
            self._handle.cancel()
        self._handle = None
