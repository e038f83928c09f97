"""Tells coroutines of changes to rooms. One thread asks the database for all of them."""

from __future__ import annotations

import asyncio
import logging
import threading
from collections.abc import AsyncIterator
from contextlib import suppress

from ..room import Room
from . import database, finding
from .rooms import Rooms

_SECONDS_BETWEEN_LOOKS = 0.1


class _Watcher:
    """One reader. It holds only the latest news: a room, an error, or `None` for the end."""

    def __init__(self, key: str) -> None:
        self.key = key
        self.born: str | None = None
        self.stamp: str | None = None
        self._loop, self._has_news = asyncio.get_running_loop(), asyncio.Event()
        self._news: Room | Exception | None = None

    def tell(self, news: Room | Exception | None) -> None:
        """Pass news on, from any thread."""
        with suppress(RuntimeError):  # Its loop has been closed.
            self._loop.call_soon_threadsafe(self._take, news)

    def _take(self, news: Room | Exception | None) -> None:
        self._news = news
        self._has_news.set()

    async def news(self) -> Room | None:
        """Wait for the next."""
        await self._has_news.wait()
        self._has_news.clear()
        if isinstance(self._news, Exception):
            raise self._news
        return self._news


class Watchers:
    """Those who watch a store's rooms. Its thread runs only while there are some."""

    def __init__(self, rooms: Rooms) -> None:
        self._rooms, self._all = rooms, set[_Watcher]()
        self._lock, self._hurry = threading.Lock(), threading.Event()
        self._thread: threading.Thread | None = None
        self._is_closed = self._is_failing = False

    async def watch(self, key: str) -> AsyncIterator[Room]:
        """Give a room now, and after each change."""
        watcher = _Watcher(key)
        with self._lock:
            if self._is_closed:
                return
            self._all.add(watcher)
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="huescues", daemon=True)
                self._thread.start()
        self._hurry.set()
        try:
            while room := await watcher.news():
                yield room
        finally:
            with self._lock:
                self._all.discard(watcher)

    def close(self) -> None:
        """End every watch."""
        with self._lock:
            self._is_closed, watchers, thread = True, [*self._all], self._thread
        for watcher in watchers:
            self._end(watcher, None)
        self._hurry.set()
        if thread:
            thread.join()

    def _run(self) -> None:
        while True:
            self._hurry.clear()
            with self._lock:
                if not (watchers := [*self._all]):
                    self._thread = None
                    return
            try:
                self._look(watchers)
                self._is_failing = False
            except Exception as error:  # The database may be back soon.
                if not self._is_failing:
                    logging.getLogger("huescues").exception("The rooms cannot be watched.")
                self._is_failing = True
                for watcher in watchers:
                    if watcher.stamp is None:
                        self._end(watcher, error)
            self._hurry.wait(_SECONDS_BETWEEN_LOOKS)

    def _look(self, watchers: list[_Watcher]) -> None:
        rows = finding.stamps(self._rooms.db, {watcher.key for watcher in watchers})
        behind: dict[str, list[_Watcher]] = {}
        for watcher in watchers:
            row = rows.get(watcher.key)
            if row is None or watcher.born not in (None, row.born):
                self._end(watcher, None if watcher.born else KeyError(watcher.key))
            elif row.stamp != watcher.stamp:
                behind.setdefault(watcher.key, []).append(watcher)
        for key, waiting in behind.items():
            try:
                kept = self._rooms.get(key)
            except database.Error:
                raise
            except Exception as error:
                for watcher in waiting:
                    self._end(watcher, error)
                continue
            with self._lock:
                for watcher in waiting:
                    if kept and watcher in self._all and kept.stamp != watcher.stamp:
                        watcher.born, watcher.stamp = rows[key].born, kept.stamp
                        watcher.tell(kept.room)

    def _end(self, watcher: _Watcher, error: Exception | None) -> None:
        with self._lock:
            if watcher in self._all:
                self._all.remove(watcher)
                watcher.tell(error)
