"""A database's rooms, as one worker reads and changes them."""

from __future__ import annotations

import time
from collections.abc import Callable

import attrs
import sqlalchemy as sa

from ...errors import quote
from ..data import Stamp
from ..room import Room, _room
from . import converting, finding, reading, results, writing
from .database import Database
from .keeping import Keeper, Kept
from .turns import BusyError, Turns


class Rooms:
    """Reads and changes rooms by their keys. One that is missing gives `None`."""

    def __init__(self, url_or_engine: object, variants: tuple[type, ...]) -> None:
        self.db, self.variants = Database(url_or_engine), variants
        self.turns, self._keeper = Turns(self.db), Keeper()
        try:
            converting.prepare(self.db, variants)
        except BaseException:
            self.db.close()
            raise

    def create(self, key: str, room: Room) -> None:
        """Store a new room, or raise `ValueError` if its key is taken."""
        own = room._data.stamp  # A room that is stored under several keys keeps its one stamp.
        stamp = own.mark if own and own.mark and own.version == room.version else writing.new_mark()
        try:
            with self.turns.change(key):
                writing.insert(self.db, key, room, stamp, time.time())
        except sa.exc.IntegrityError:
            if not self.db.run(reading.STAMP, {"wanted": key}):
                raise
            raise ValueError(f"There is a room with the key {quote(key)} already.") from None
        self._keeper.put(key, None)
        _take_the_stamp(room, _stamped(room, stamp))

    def get(self, key: str, statement: sa.Executable = reading.STAMP) -> Kept | None:
        """Give a room as it is now. `statement` reads its stamp, and may lock it."""
        found, kept = self.db.run(statement, {"wanted": key}), self._keeper.get(key)
        if found and kept and kept.stamp == found[0].stamp:
            return kept
        kept = reading.read(self.db, key, kept, self.variants) if found else None
        self._keeper.put(key, kept)
        return kept

    def change(
        self, key: str, function: Callable[[Room], Room], *, waits: bool = True
    ) -> tuple[Room, Room] | None:
        """Apply a function, and give the room before and after, which are one if nothing changed.

        Unless it `waits`, it treats a busy room as a missing one. SQLite's are all busy at once, so
        it always waits for those.
        """
        waits = waits or self.db.is_sqlite
        try:
            with self.turns.change(key, waits=waits):
                if not (before := self.get(key, reading.LOCK if waits else reading.LOCK_IF_FREE)):
                    return None
                if not _is_a_change(before, after := function(before.room)):
                    return before.room, before.room
                stamp = writing.new_mark()
                kept = writing.replace(self.db, key, before, after, stamp, time.time())
                # The next in turn finds it. If the commit fails, no row ever has its stamp.
                stamped = _stamped(after, stamp)
                self._keeper.put(key, kept and kept._replace(room=stamped))
        except BusyError:
            return None
        _take_the_stamp(after, stamped)
        return before.room, after

    def delete(self, key: str) -> bool:
        """Delete a room, if there is one."""
        with self.turns.change(key):
            if found := self.db.run(reading.LOCK, {"wanted": key}):
                writing.delete(self.db, [key])
        self._keeper.put(key, None)
        return bool(found)

    def clear(self, idle_since: float, results_until: float | None) -> int:
        """Delete the idle rooms, a batch at a time so that other changes get their turns."""
        count, is_done = 0, False
        while not is_done:
            with self.turns.change():
                keys = finding.lock_idle(self.db, idle_since)
                writing.delete(self.db, keys)
            count, is_done = count + len(keys), len(keys) < finding.BATCH
        if results_until is not None:
            with self.turns.change():
                results.delete_older(self.db, results_until)
        return count


def _is_a_change(before: Kept, after: Room) -> bool:
    """Whether a function gave another room. Refuse one that would undo someone else's change."""
    version = before.room.version
    if after is before.room or (after.version == version and after == before.room):
        return False
    if after.version <= version:
        raise ValueError(
            f"A change must go on from the room that it is given, but the version went "
            f"from {version} to {after.version}."
        )
    origin = after._data.stamp
    if origin and (origin.mark != before.stamp if origin.mark else origin.version < version):
        raise ValueError(
            "A change must go on from the room that it is given, and not from an older copy."
        )
    return True


def _stamped(room: Room, mark: str) -> Room:
    return _room(attrs.evolve(room._data, stamp=Stamp(mark, room.version)))


def _take_the_stamp(room: Room, stamped: Room) -> None:
    """Mark the caller's own room as stored, so that what they make from it later is known."""
    object.__setattr__(room, "_data", stamped._data)
