"""What each visitor is sent: the library's `Screen`, and beside it what only the table knows."""

import asyncio
import json
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any

import attrs

import huescues as hc
import huescues.daily
import lobby
from huescues.hosting import Screen, Seat
from huescues.narration import Narrator
from huescues.render import initials
from saved import Saved

_ENCODER = json.JSONEncoder(check_circular=False)


@attrs.define(eq=False)
class Visitor:
    """One open socket. Unless its token opens a seat, it is a spectator."""

    narrator: Narrator
    token: str | None = None
    cursor: str | None = None  # That of its last screen.
    view: hc.View | None = None  # That of its last screen, if this socket was sent it.
    outdated: asyncio.Event = attrs.Factory(asyncio.Event)


@attrs.define
class Snapshots:
    """A table between two changes. Each large part is written once, however many ask for it.

    Attributes:
        saved: The room, and what the table keeps beside it.
        online: The tokens that a socket holds.
        fault: How a house rule failed in a person's move, if the game has not moved on since.
    """

    saved: Saved
    online: frozenset[str] = frozenset()
    fault: hc.PluginError | None = None
    _parts: dict[Hashable, Any] = attrs.Factory(dict)

    def fields(self, visitor: Visitor, now: float) -> str:
        """Give all that one visitor may know, as the inside of a JSON object."""
        narrator, is_removed = visitor.narrator, visitor.token in self.saved.removed
        token = visitor.token if self.saved.seat_of(visitor.token) else None
        reader = token, narrator, visitor.cursor
        screen: Screen = self._once(self._screen, *reader)
        compact = _follows(visitor.view, screen)
        visitor.cursor, visitor.view = screen.cursor, screen.view
        parts = [
            _fields(token=token, removed=is_removed, now=now),
            self._once(self._screen_part, compact, *reader),
            self._once(self._table_part, narrator),
        ]
        if not compact:
            parts.append(self._once(self._rules_part, narrator))
        return ", ".join(parts)

    def _once(self, make: Callable[..., Any], *arguments: Hashable) -> Any:
        key = make.__name__, arguments
        if key not in self._parts:
            self._parts[key] = make(*arguments)
        return self._parts[key]

    def _screen(self, token: str | None, narrator: Narrator, cursor: str | None) -> Screen:
        return self.saved.room.screen(token, narrator, since=cursor)

    def _screen_part(self, compact: bool, *reader: Hashable) -> str:
        return _fields(screen=hc.to_json(self._once(self._screen, *reader), compact=compact))

    def _table_part(self, narrator: Narrator) -> str:
        saved, state = self.saved, self.saved.room.state
        fault = state and (saved.room.problem or self.fault)
        is_solved = saved.is_puzzle and state and not state.awaiting
        return _fields(
            host=(host := saved.host) and host.name,
            **_seat_fields(saved.room.seats, self.online),
            kept_out=list(saved.removed.values()),
            fault=fault and narrator.error(fault),
            share=huescues.daily.result(state) if state and is_solved else None,
            lobby=None if state else lobby.described(saved, narrator),
        )

    def _rules_part(self, narrator: Narrator) -> str:
        room = self.saved.room
        colors = room.state and _colors(room.state.settings.board, narrator)
        return _fields(rulebook=hc.to_json(room.rulebook(narrator)), colors=colors)


def _follows(known: hc.View | None, screen: Screen) -> bool:
    """Whether a compact screen will do. It holds one finished round, and no new rulebook."""
    if known is None or screen.view is None or screen.reset:
        return False
    missed_a_round = len(screen.view.history) > len(known.history) + 1
    return not missed_a_round and screen.view.players == known.players


@lru_cache(maxsize=1024)
def _seat_fields(seats: tuple[Seat, ...], online: frozenset[str]) -> dict[str, list[str]]:
    return {
        "people": [seat.name for seat in seats if seat.user],
        "online": [seat.name for seat in seats if seat.user in online],
        "initials": initials([seat.name for seat in seats]),
    }


@lru_cache(maxsize=32)
def _colors(board: hc.Board, narrator: Narrator) -> dict[str, str]:
    return {str(square): narrator.color(board[square]) for square in board}


def _fields(**values: object) -> str:
    """Write the inside of a JSON object, to be joined to others."""
    return _ENCODER.encode(values)[1:-1]
