"""Keeps rooms in a database, for any number of workers."""

from __future__ import annotations

import logging
import secrets
import time
from collections.abc import Callable, Iterable

from ..errors import SetupError, quote
from .clocks import time_or_now
from .room import Room

_LONGEST_KEY = 255


class Store:
    """Rooms by key, in any database of SQLAlchemy's. It needs the extra `sql`.

    Threads may share a store, and any number of processes may use one database. It keeps nothing
    in memory. The database's own errors are SQLAlchemy's.

    Args:
        url: Such as `sqlite:///rooms.db` or `postgresql+psycopg://localhost/games`. The table
            `huescues_rooms` is made if it is missing, and a new SQLite file is readable by its
            owner alone.
        variants: Variant classes that are not installed.
    """

    def __init__(self, url: str, *, variants: Iterable[type] = ()) -> None:
        try:
            from .rows import Rows
        except ImportError as error:
            raise ImportError(
                "A Store needs SQLAlchemy; install huescues with its extra, "
                'as in pip install "path/to/huescues[sql]".'
            ) from error
        self._rows, self._variants = Rows(url), tuple(variants)

    def create(self, room: Room, key: str | int | None = None) -> str:
        """Store a new room and return its key, which cannot be guessed unless it is given.

        Raises:
            ValueError: If the key is taken.
        """
        name = secrets.token_urlsafe(16) if key is None else _as_key(key)
        if name is None:
            raise SetupError(
                f"A key is 1 to {_LONGEST_KEY} printable characters, not {quote(key)}."
            )
        if not self._rows.insert(name, _required(room)):
            raise ValueError(f"There is a room with the key {quote(name)} already.")
        return name

    def get(self, key: str | int) -> Room:
        """Open a room.

        Raises:
            KeyError: If there is none.
            RecordError: If it is damaged.
        """
        return Room.loads(self._rows.read(_as_key(key), key).text, variants=self._variants)

    def update(self, key: str | int, change: Callable[[Room], Room]) -> Room:
        """Apply a function to a room, store what it gives, and return that.

        If another worker changes the room meanwhile, the function is called again with the newer
        one, so it should do nothing else. What it raises is passed on, and nothing is stored.

        Raises:
            KeyError: If there is no such room.
            ValueError: If the function gives another room whose version is no higher.
        """
        return self._update(key, change)[1]

    def delete(self, key: str | int) -> None:
        """Delete a room, or raise `KeyError`."""
        if not self._rows.delete(_as_key(key)):
            raise KeyError(key)

    def tick(self, *, now: float | None = None) -> list[tuple[str, Room, Room]]:
        """Tick every room that is due, and list `(key, before, after)` for each that changed.

        Only the call that changed a room lists it, so of many workers one announces it. A damaged
        room is logged, and leaves the index.
        """
        changed = []
        for key, version in self._rows.due(time_or_now(now)):
            try:
                before, after = self._update(key, lambda room: room.tick(now=now))
            except KeyError:  # It was deleted meanwhile.
                continue
            except self._rows.Error:
                raise
            except Exception:
                logging.getLogger("huescues").exception("The room %s cannot be ticked.", quote(key))
                self._rows.never_wake(key, version)
                continue
            if after is not before:
                changed.append((key, before, after))
        return changed

    def clear(self, idle: float) -> int:
        """Delete the rooms that have not changed for so many seconds, and count them."""
        return self._rows.delete_older(time.time() - idle)

    def close(self) -> None:
        """Close the connections to the database."""
        self._rows.close()

    def _update(self, key: str | int, change: Callable[[Room], Room]) -> tuple[Room, Room]:
        while True:
            row = self._rows.read(_as_key(key), key)
            before = Room.loads(row.text, variants=self._variants)
            after = _required(change(before))
            if after.version <= before.version:
                if after != before:
                    raise ValueError(
                        f"A change must go on from the room that it is given, but the version went "
                        f"from {before.version} to {after.version}."
                    )
                return before, before
            if self._rows.replace(row, after):
                return before, after


def _as_key(key: object) -> str | None:
    """Put a key in its one form, or give `None` for what no room can have as its key."""
    text = str(key) if type(key) is int and key.bit_length() < 512 else key
    is_fit = isinstance(text, str) and text.isprintable() and 0 < len(text) <= _LONGEST_KEY
    return str(text) if is_fit else None


def _required(room: object) -> Room:
    if not isinstance(room, Room):
        raise TypeError(f"Expected a Room, not {type(room).__name__}.")
    return room
