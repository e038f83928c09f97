"""Has a process's changes to one room take turns, before any of them takes a connection."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

import sqlalchemy as sa

from .database import Database


class BusyError(Exception):
    """Another change has the room, and this one was not to wait."""


class Turns:
    """A lock for each room that is in use. On SQLite all share one, as they share the file."""

    def __init__(self, db: Database) -> None:
        self._db, self._guard = db, threading.Lock()
        self._locks: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    def require_none(self) -> None:
        """Refuse a change from within another, which would wait for itself."""
        if self._db.connection:
            raise RuntimeError("The function of an update may read its store, but not change it.")

    @contextmanager
    def change(self, key: str = "", *, waits: bool = True) -> Iterator[None]:
        """Make a transaction, once it is this thread's turn at a room."""
        self.require_none()
        with self._guard:
            lock = self._locks.setdefault("" if self._db.is_sqlite else key, threading.Lock())
        if not lock.acquire(timeout=self._db.patience if waits else 0):
            if not waits:
                raise BusyError
            raise sa.exc.TimeoutError(f"The room has been busy for {self._db.patience:g} s.")
        try:
            with self._db.changing():
                yield
        finally:
            lock.release()
