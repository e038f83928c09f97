"""The store: its methods, and what each refuses. `storing/` has the theory of operation."""

from __future__ import annotations

import math
import secrets
import threading
import time
from collections.abc import AsyncIterator, Callable, Iterable
from typing import Any

from .._model.numbers import whole_number
from .._model.state import State
from .._plugins.frontends import Frontend
from .._plugins.hookspecs import huescues_room_changed
from ..errors import SetupError, quote
from .room import Room
from .seats import User, user_id
from .summaries import ListedRoom, Result

_LONGEST_KEY = 255
_LARGEST_LIMIT = 2**30


class Store:
    """Rooms by key, and the results of their games. It needs the extra `sql`.

    Threads may share a store, and any number of processes may use one database. The database's own
    errors are SQLAlchemy's, and hold no values.

    Args:
        url: Of SQLite or PostgreSQL, such as `sqlite:///rooms.db` or
            `postgresql+psycopg://localhost/games`; or a SQLAlchemy `Engine`, which stays yours to
            dispose of. Missing tables are made, and a database of release 0.3 is converted. A new
            SQLite file is readable by its owner alone.
        variants: Variant classes that are not installed.

    Raises:
        SetupError: For another database, an async driver, an `Engine` in memory, or a missing
            folder.
    """

    def __init__(self, url: Any, *, variants: Iterable[type] = ()) -> None:
        try:
            from .storing import finding, results, rooms, ticking, watching
        except ImportError as error:
            raise ImportError(
                "A Store needs SQLAlchemy; install huescues with its extra, "
                'as in pip install "path/to/huescues[sql]".'
            ) from error
        self._rooms, self._finding, self._results = rooms.Rooms(url, (*variants,)), finding, results
        self._ticker, self._watchers = ticking.Ticker(self._rooms), watching.Watchers(self._rooms)
        self._frontends: tuple[Frontend, ...] = ()
        self._attaching = threading.Lock()

    def create(self, room: Room, key: str | int | None = None) -> str:
        """Store a new room and return its key, which cannot be guessed unless it is given.

        Raises:
            ValueError: If the key is taken.
        """
        if not (name := secrets.token_urlsafe(16) if key is None else _as_key(key)):
            raise SetupError(
                f"A key is 1 to {_LONGEST_KEY} printable characters, not {quote(key)}."
            )
        self._rooms.create(name, _required(room))
        return name

    def get(self, key: str | int) -> Room:
        """Open a room.

        Raises:
            KeyError: If there is none.
            RecordError: If it is damaged.
        """
        if kept := self._rooms.get(_as_key(key)):
            return kept.room
        raise KeyError(key)

    def update(self, key: str | int, change: Callable[[Room], Room]) -> Room:
        """Apply a function to a room, store what it gives, and return that.

        The function is called once. It holds its room, and on SQLite every room, so it must be
        quick. It may read the store. What it raises is passed on, and nothing is stored.

        Raises:
            KeyError: If there is no such room.
            ValueError: If the function gives a room that was made from an older copy, or another
                whose version is no higher.
            RuntimeError: If the function changes the store.
        """
        name = _as_key(key)
        if not (rooms := self._rooms.change(name, lambda room: _required(change(room)))):
            raise KeyError(key)
        before, after = rooms
        if after is not before:
            self._announce(name, before, after)
        return after

    def delete(self, key: str | int) -> None:
        """Delete a room but not its results, or raise `KeyError`."""
        if not self._rooms.delete(_as_key(key)):
            raise KeyError(key)

    def tick(self, *, now: float | None = None, limit: int = 500) -> list[tuple[str, Room, Room]]:
        """Tick at most so many due rooms, the most overdue first. List `(key, before, after)`.

        Only the call that changed a room lists it, so of many workers one announces it. A room
        whose variant this worker lacks is left for the others, and on PostgreSQL so is a busy one.
        A damaged room is logged, and is no longer due. A database error is logged, or raised if
        nothing had changed.
        """
        changed = []
        for change in self._ticker.changes(now, _limit(limit)):
            changed.append(change)
            self._announce(*change)
        return changed

    def rooms(self, user: User | None = None, *, limit: int | None = 100) -> list[ListedRoom]:
        """List all rooms, or those in which a user has a seat, the latest changed first."""
        whose = None if user is None else user_id(user)
        return self._finding.latest(self._rooms.db, whose, _limit(limit))

    def watch(self, key: str | int) -> AsyncIterator[Room]:
        """Give a room now, and again within half a second of a change by any worker.

        A slow reader skips to the latest. It ends when the room is deleted or the store is closed.

        Raises:
            KeyError: At the first step, if there is no such room.
        """
        return self._watchers.watch(_as_key(key))

    def results(
        self, *, user: User | None = None, key: str | int | None = None, limit: int | None = 100
    ) -> list[Result]:
        """List the games that reached their end, the latest first. `limit=None` gives all."""
        whose = None if user is None else user_id(user)
        where = None if key is None else _as_key(key)
        return self._results.latest(self._rooms.db, whose, where, _limit(limit))

    def game(self, id: str) -> State:
        """Open the finished game of a result, or raise `KeyError`."""
        if state := self._results.game(self._rooms.db, _as_key(id), self._rooms.variants):
            return state
        raise KeyError(id)

    def attach(self, frontend: object) -> None:
        """Have a frontend's `huescues_room_changed` hear of each change that this store makes.

        It is called once the change is committed and its room is free again. Its failure is logged,
        and stops nothing. The name of an installed frontend will do, as at a `Table`.
        """
        new = Frontend(frontend, huescues_room_changed)
        with self._attaching:
            if not any(one.was_given_as(frontend) for one in self._frontends):
                self._frontends += (new,)

    def detach(self, frontend: object) -> None:
        """Stop calling a frontend, given as it was to `attach`. It need not be attached."""
        with self._attaching:
            for one in self._frontends:
                one.attached = not one.was_given_as(frontend)
            self._frontends = tuple(one for one in self._frontends if one.attached)

    def clear(self, idle: float, *, results: float | None = None) -> int:
        """Delete the rooms that have been idle for so many seconds, and count them.

        Args:
            idle: It counts from the later of a room's last change and its `wake_at`.
            results: Also delete the results that are older than so many seconds.

        Raises:
            SetupError: If a number is negative, or not finite.
        """
        return self._rooms.clear(_ago(idle), None if results is None else _ago(results))

    def close(self) -> None:
        """End every watch, and close the connections, but for those of your own `Engine`."""
        self._watchers.close()
        self._rooms.db.close()

    def _announce(self, key: str, before: Room, after: Room) -> None:
        for frontend in self._frontends:
            frontend.call(huescues_room_changed, key, before, after)


def _as_key(key: object) -> str:
    """Put a key in its one form. What no room can have as its key is the empty one."""
    text = str(key) if type(key) is int and key.bit_length() < 512 else key
    is_fit = isinstance(text, str) and text.isprintable() and len(text) <= _LONGEST_KEY
    return str(text) if is_fit else ""


def _required(room: object) -> Room:
    if not isinstance(room, Room):
        raise TypeError(f"Expected a Room, not {type(room).__name__}.")
    return room


def _limit(limit: int | None) -> int:
    number = _LARGEST_LIMIT if limit is None else whole_number(limit)
    if type(number) is not int or number < 0:
        raise SetupError(f"limit is a whole number from 0, or None, and not {quote(limit)}.")
    return min(number, _LARGEST_LIMIT)


def _ago(seconds: float) -> float:
    number = whole_number(seconds)
    if not ((type(number) is int or isinstance(number, float)) and 0 <= number < math.inf):
        raise SetupError(f"Expected a finite number of seconds from 0, not {quote(seconds)}.")
    return time.time() - min(number, 10**12)
