"""Ticks the rooms that are due. One that cannot be ticked stops no other."""

from __future__ import annotations

import logging
from collections.abc import Iterator

from ...errors import quote
from ..clocks import time_or_now
from ..room import Room
from . import database, finding
from .reading import lacks_a_variant
from .rooms import Rooms


class Ticker:
    """One worker's ticks."""

    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        # The stamps of due rooms whose variants this worker lacks. It leaves them for the others.
        self._left: dict[str, str] = {}

    def changes(self, now: float | None, limit: int) -> Iterator[tuple[str, Room, Room]]:
        """Give each change as it is stored. A database error is raised only before the first."""
        self._rooms.turns.require_none()
        due = finding.due(self._rooms.db, time_or_now(now), limit + len(self._left))
        self._left = left = {key: due[key] for key in due if self._left.get(key) == due[key]}
        has_changed = False
        for key in [key for key in due if key not in left][:limit]:
            try:
                before, after = self._tick(key, due[key], now) or (None, None)
            except database.Error:
                if not has_changed:
                    raise
                logging.getLogger("huescues").exception("The other rooms cannot be ticked now.")
                return
            if before and lacks_a_variant(before):
                left[key] = due[key]
            elif before and after and after is not before:
                has_changed = True
                yield key, before, after

    def _tick(self, key: str, stamp: str, now: float | None) -> tuple[Room, Room] | None:
        def tick(room: Room) -> Room:
            return room if lacks_a_variant(room) else room.tick(now=now)

        try:
            return self._rooms.change(key, tick, waits=False)
        except database.Error:
            raise
        except Exception:
            logging.getLogger("huescues").exception("The room %s cannot be ticked.", quote(key))
            with self._rooms.turns.change(key):
                finding.never_wake(self._rooms.db, key, stamp)
            return None
