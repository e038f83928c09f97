"""The rooms that a worker keeps in memory."""

from __future__ import annotations

import threading
from collections import OrderedDict
from typing import NamedTuple

from ..room import Room

MOST_EVENTS = 50_000
# A room's own fields weigh as much as so many events, and one more for so many characters.
_FOR_A_ROOM, _CHARACTERS_FOR_AN_EVENT = 20, 100


class Kept(NamedTuple):
    """A room as it is stored.

    Attributes:
        room: The room.
        stamp: That of its row.
        last_move: The position and the stamp of its last move's row, if it has one.
        characters: The length of its own fields' text.
    """

    room: Room
    stamp: str
    last_move: tuple[int, str] | None
    characters: int

    @property
    def weight(self) -> int:
        """About how much memory it takes, in events."""
        events = len(self.room.state.events) if self.room.state else 0
        return events + _FOR_A_ROOM + self.characters // _CHARACTERS_FOR_AN_EVENT


class Keeper:
    """Keeps the rooms that were last used, up to a number of events. They may be out of date."""

    def __init__(self) -> None:
        self._rooms: OrderedDict[str, Kept] = OrderedDict()
        self._weight, self._lock = 0, threading.Lock()

    def get(self, key: str) -> Kept | None:
        """Give what is kept of a room."""
        with self._lock:
            if kept := self._rooms.get(key):
                self._rooms.move_to_end(key)
            return kept

    def put(self, key: str, kept: Kept | None) -> None:
        """Keep a room in the place of what was kept, or with `None` forget it."""
        with self._lock:
            if earlier := self._rooms.pop(key, None):
                self._weight -= earlier.weight
            if kept:
                self._rooms[key] = kept
                self._weight += kept.weight
            while self._weight > MOST_EVENTS and len(self._rooms) > 1:
                self._weight -= self._rooms.popitem(last=False)[1].weight
