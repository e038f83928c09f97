"""What each visitor is sent: the library's screen for their seat, in the shape of our messages."""

import asyncio
import json
from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import groupby
from typing import Any

import attrs

import huescues as hc
import wording
from huescues.hosting import Screen, Seat
from huescues.narration import Narrator
from huescues.render import initials
from saved import Saved

_COMINGS_AND_GOINGS = (hc.TimedOut, hc.PlayerLeft, hc.PlayerJoined)
_NOTABLE = (*_COMINGS_AND_GOINGS, hc.ClueStruck)
_ENCODER = json.JSONEncoder(check_circular=False)


@attrs.define(eq=False)
class Visitor:
    """One open socket. Unless its token opens a seat, it is a spectator."""

    narrator: Narrator
    token: str | None = None
    compact: bool = False  # Whether it asked for compact views.
    rounds_sent: int | None = None  # How many finished rounds its last view of this game had.
    outdated: asyncio.Event = attrs.Factory(asyncio.Event)


@attrs.define
class Log:
    """The last two rounds as a spectator is told them: each event, with its text."""

    cursor: str | None = None
    earlier: list[tuple[hc.Event, str]] = attrs.Factory(list)
    latest: list[tuple[hc.Event, str]] = attrs.Factory(list)

    def add(self, screen: Screen, state: hc.State) -> None:
        """Take the lines of a screen that was made since `cursor`."""
        self.cursor = screen.cursor
        for index, lines in groupby(screen.lines, key=lambda line: line.index):
            if isinstance(event := state.events[index], hc.RoundStarted):
                self.earlier, self.latest = self.latest, []
            self.latest.append((event, "\n".join(line.text for line in lines)))


@attrs.define
class Snapshots:
    """A table between two changes. Each large part is written once, however many ask for it.

    Attributes:
        saved: The room, and what the table keeps beside it.
        online: The tokens that a socket holds.
        fault: How a house rule failed in a person's move, if the game has not moved on since.
        logs: The game's log in each language that was asked for. It is passed on at each change.
    """

    saved: Saved
    online: set[str] = attrs.Factory(set)
    fault: hc.PluginError | None = None
    logs: dict[Narrator, Log] = attrs.Factory(dict)
    _parts: dict[Hashable, Any] = attrs.Factory(dict)

    def fields(self, visitor: Visitor, now: float) -> str:
        """Give all that one visitor may know, as the inside of a JSON object."""
        seat, narrator = self.saved.seat_of(visitor.token), visitor.narrator
        you = seat and {"name": seat.name, "token": seat.user}
        own = _fields(you=you, removed=visitor.token in self.saved.removed)
        public: Screen = self._once(self._public_screen, narrator)
        if public.view is None:
            return f'{own}, {self._once(self._table_part, narrator)}, "game": null'
        # A compact view holds one finished round, so a socket that skipped more needs a full one.
        rounds = len(public.view.history)
        follows = visitor.rounds_sent is not None and rounds <= visitor.rounds_sent + 1
        visitor.rounds_sent = rounds
        parts = [
            self._once(self._seat_part, seat and seat.user, narrator, visitor.compact and follows),
            self._once(self._public_part, narrator),
            _fields(seconds_left=public.deadline and max(0, public.deadline - now)),
        ]
        if not follows:
            parts.append(_colors_part(public.view.settings.board, narrator))
        return f'{own}, {self._once(self._table_part, narrator)}, "game": {{{", ".join(parts)}}}'

    def _once(self, make: Callable[..., Any], *arguments: Hashable) -> Any:
        key = make.__name__, arguments
        if key not in self._parts:
            self._parts[key] = make(*arguments)
        return self._parts[key]

    def _public_screen(self, narrator: Narrator) -> Screen:
        room, log = self.saved.room, self.logs.setdefault(narrator, Log())
        screen = room.screen(None, narrator, since=log.cursor)
        if room.state:
            log.add(screen, room.state)
        return screen

    def _table_part(self, narrator: Narrator) -> str:
        saved = self.saved
        return _fields(
            host=(host := saved.host) and host.name,
            seats=_seat_rows(saved.room.seats, frozenset(self.online)),
            can_join=self._once(self._public_screen, narrator).can_join,
            kept_out=list(saved.removed.values()),
            options=attrs.asdict(saved.options, recurse=False),
            last_game=saved.last_game and wording.summary(narrator, hc.view(saved.last_game)),
            returned=saved.returned,
            **wording.outlook(narrator, saved),
        )

    def _public_part(self, narrator: Narrator) -> str:
        screen, log = self._once(self._public_screen, narrator), self.logs[narrator]
        view, seats = screen.view, self.saved.room.seats
        fault = self.saved.room.problem or self.fault
        in_pause = view.phase is hc.Phase.PAUSE
        people = {seat.name for seat in seats if not seat.bot}.intersection(view.present)
        return _fields(
            log=[{"text": text, "news": False} for _, text in log.earlier]
            + [{"text": text, "news": isinstance(event, _NOTABLE)} for event, text in log.latest],
            news=[hc.to_json(e) for e, _ in log.latest if isinstance(e, _COMINGS_AND_GOINGS)],
            result=screen.reveal and wording.past_round(narrator, view, view.round),
            reveal=view.round if in_pause else None,
            ready=sorted(people.difference(view.awaiting)) if in_pause else [],
            handed_over=sorted(seat.name for seat in seats if seat.bot and seat.user),
            leaving=[seat.name for seat in seats if seat.leaving],
            held=screen.held,
            fault=fault and narrator.error(fault),
        )

    def _seat_part(self, user: str | None, narrator: Narrator, compact: bool) -> str:
        screen = self.saved.room.screen(user, narrator, since=self.logs[narrator].cursor)
        return _fields(
            **{"compact_view" if compact else "view": hc.to_json(screen.view, compact=compact)},
            prompt=screen.prompt,
            standing=screen.standings,
            buttons=[
                {"text": each.label, "question": each.action.question, "value": each.action.value}
                for each in screen.buttons
                if isinstance(each.action, hc.Answer) and not screen.reveal
            ],
        )


@lru_cache(maxsize=1024)
def _seat_rows(seats: tuple[Seat, ...], online: frozenset[str]) -> list[dict[str, object]]:
    return [
        {"name": s.name, "mark": mark, "bot": s.bot and not s.user, "online": s.user in online}
        for s, mark in zip(seats, initials([seat.name for seat in seats]), strict=True)
    ]


@lru_cache(maxsize=32)
def _colors_part(board: hc.Board, narrator: Narrator) -> str:
    return _fields(colors={str(square): narrator.color(board[square]) for square in board})


def _fields(**values: object) -> str:
    """Write the inside of a JSON object, to be joined to others."""
    return _ENCODER.encode(values)[1:-1]
