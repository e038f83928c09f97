"""Keeps each room in one file, which holds every secret: the tokens, the seed and the cards."""

import asyncio
import logging
import os
import re
import secrets
import time
from collections.abc import Collection
from functools import partial
from pathlib import Path

import huescues as hc
from saved import Saved, dumps, loads
from wording import refusal

log = logging.getLogger("huescues.web")

MAX_ROOMS = 1000
IDLE_HOURS = 24

_ID = re.compile("[0-9a-f]{16}")


class Store:
    """A folder of saved rooms. Threads write them, so no room waits for another's save."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._folder = folder
        self._unwritten: dict[str, Saved] = {}
        self._writes: dict[str, asyncio.Task[bool]] = {}
        self._opened = time.time()

    async def create(self, room: Saved, room_id: str | None = None) -> str:
        """Save a new room, and return its id, which by default is random."""
        if len(self._ids()) >= MAX_ROOMS:
            raise refusal("server-full")
        room_id = room_id or secrets.token_hex(8)
        self.save(room_id, room)
        await self.written(room_id)
        return room_id

    def has(self, room_id: str) -> bool:
        """Whether there is a room with this id, which may be any text."""
        is_an_id = bool(_ID.fullmatch(room_id))
        return room_id in self._unwritten or (is_an_id and self._path(room_id).exists())

    def load(self, room_id: str) -> Saved:
        """Read a room. What a damaged file raises is left to the caller."""
        if not self.has(room_id):
            raise refusal("no-room")
        return self._unwritten.get(room_id) or loads(self._path(room_id).read_bytes())

    def save(self, room_id: str, room: Saved) -> None:
        """Begin to replace a room's file. If the disk fails, the room lives on in memory."""
        self._unwritten[room_id] = room
        earlier = self._writes.get(room_id)
        self._writes[room_id] = asyncio.create_task(self._write_after(earlier, room_id))

    async def written(self, room_id: str) -> bool:
        """Wait until the saves that a room has begun are done, and say whether they succeeded."""
        return room_id not in self._unwritten or await asyncio.shield(self._writes[room_id])

    def clear_idle(self, in_use: Collection[str]) -> None:
        """Delete the rooms that have stood empty for `IDLE_HOURS` while the server ran."""
        limit = time.time() - IDLE_HOURS * 3600
        if self._opened > limit:
            return
        for room_id in self._ids().difference(in_use, self._unwritten):
            try:
                if self._path(room_id).stat().st_mtime < limit:
                    self._path(room_id).unlink()
                    self._path(room_id).with_suffix(".tmp").unlink(missing_ok=True)
            except OSError:
                log.exception("Room %s could not be cleared.", room_id)

    async def _write_after(self, earlier: asyncio.Task[bool] | None, room_id: str) -> bool:
        """Write the room as it is by then, so that one write serves a burst of changes."""
        if earlier:
            await earlier
        if room := self._unwritten.get(room_id):
            try:
                await asyncio.to_thread(_write, self._path(room_id), room)
            except (OSError, hc.HuesCuesError):
                log.exception("Room %s could not be saved.", room_id)
                return False
            if self._unwritten[room_id] is room:
                del self._unwritten[room_id]
        if self._writes[room_id] is asyncio.current_task():
            del self._writes[room_id]
        return True

    def _ids(self) -> set[str]:
        saved = (path.stem for path in self._folder.glob("*.json"))
        return {*filter(_ID.fullmatch, saved), *self._unwritten}

    def _path(self, room_id: str) -> Path:
        return self._folder / f"{room_id}.json"


def _write(path: Path, room: Saved) -> None:
    """Sync the draft before it replaces the file, so that a power cut leaves a whole room."""
    text, draft = dumps(room), path.with_suffix(".tmp")
    with open(draft, "wb", opener=partial(os.open, mode=0o600)) as file:
        file.write(text.encode())
        file.flush()
        os.fsync(file)
    draft.replace(path)
