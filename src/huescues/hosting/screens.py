"""Makes a person's screen, and reads the cursors that screens give out."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator
from typing import NamedTuple

from .._engine.catalog import without_the_pause
from .._engine.speaking import hooks_of
from .._engine.views import redacted
from .._engine.views import view as view_of
from .._model.events import Event, PlayerLeft, RoundStarted, TimedOut
from .._model.quick import builder
from .._model.screen import Line, Reveal, Screen, ShownSeat
from .._model.state import State
from .._model.view import View
from .._plugins.hookspecs import huescues_recap, huescues_tell
from .._words.message import Message
from ..narration import Narrator
from ..narration.values import CROWD
from . import buttons, lobby
from .data import RoomData
from .seating import why_no_newcomer
from .seats import Seat

_CURSOR = re.compile("[0-9]{1,18}(-[0-9]{1,18}){2,4}")
_FOR_A_SEAT = (huescues_tell, huescues_recap)
_new_screen = builder(Screen)


class _Cursor(NamedTuple):
    """Where a screen stood. One that release 0.3 gave out has no version and no tag."""

    era: int
    events: int
    turn: int
    version: int | None = None
    tag: int = 0


class Shared:
    """The parts of a room's screens that are the same for every seat, each worded once."""

    def __init__(self, room: RoomData, narrator: Narrator) -> None:
        self.room, self.narrator = room, narrator
        self._names = narrator._shown_names(room.seats)
        self.seats = tuple(
            ShownSeat(name=one.name, bot=one.bot or one.agent, away=one.away, leaving=one.leaving)
            for one in room.seats
        )
        self.rules = tuple(map(narrator.variant, without_the_pause(room.variants)))
        self.can_join = why_no_newcomer(room) is None
        self.view = view_of(room.state) if room.state else None
        # A variant may word anything for one seat, and a crowd's reveal has each seat's own line.
        speaks = self.view and not hooks_of(self.view).guards.keys().isdisjoint(_FOR_A_SEAT)
        self.is_worded_alike = not speaks and len(room.seats) <= CROWD
        self._lines: dict[int, tuple[Line, ...]] = {}

    def suits(self, narrator: Narrator) -> bool:
        """Whether a narrator would word them so. An application may have changed its names."""
        return narrator is self.narrator and narrator._shown_names(self.room.seats) == self._names

    @functools.cached_property
    def reveal(self) -> Reveal:
        """The last finished round, as a spectator is told it."""
        assert self.view is not None
        return self.narrator.reveal(self.view.history[-1], self.view)

    def lines(self, index: int, event: Event) -> tuple[Line, ...]:
        """Tell an event as to a spectator."""
        if index not in self._lines:
            assert self.view is not None
            by_host = index in self.room.by_host and _by_host(event, self.narrator)
            told = by_host or self.narrator.event(event, self.view)
            texts = told.split("\n") if told else ()
            self._lines[index] = tuple(Line(text=t, private=False, index=index) for t in texts)
        return self._lines[index]


def screen(shared: Shared, seat: Seat | None, since: object) -> Screen:
    """Gather all that a seat, or a spectator, should see."""
    room, narrator, state = shared.room, shared.narrator, shared.room.state
    view = view_of(state, seat.name) if state and seat else shared.view
    length, turn = (0, 0) if state is None else (len(state.events), state.turn)
    seen = _read(since)
    is_of_this_game = seen.tag == room.tag or (seen.tag, seen.events) == (0, 0)  # Or of its lobby.
    reset = seen.era != room.era or seen.events > length or not is_of_this_game
    start = _start_of_round(state) if state and reset else seen.events
    reveal = _reveal(shared, view) if view and len(view.history) == view.round else None
    # Someone who is leaving has no more moves, and is told what a spectator is.
    playing = view if seat and not seat.leaving else None
    told = playing or shared.view
    sentences = [*_remarks(room, seat, narrator), *(narrator._prompt(told) if told else ())]
    if room.hold and not room.fault and playing and playing.player in playing.awaiting:
        sentences[:2] = [f"{sentences[0]} {sentences[1]}"]  # People may move during a hold.
    return _new_screen(
        version=room.version,
        you=seat.name if seat else None,
        seats=shared.seats,
        held=room.hold is not None,
        view=view,
        task=sentences[0] or "",
        prompt=" ".join(filter(None, sentences)),
        briefing=tuple(narrator.briefing(told)) if told else (),
        rules=shared.rules,
        standings=tuple(_standings(view, narrator)) if view else (),
        buttons=tuple(buttons.buttons(room, playing, narrator)) if playing else (),
        card=tuple(buttons.card(room, playing, narrator)) if playing else (),
        reveal=reveal,
        marks=tuple(narrator.marks(view, reveal.round if reveal else None)) if view else (),
        lines=tuple(_lines(shared, view, start)) if view and start < length else (),
        notices=tuple(
            narrator.text(notice.message)
            for notice in room.notices
            if seen.version is not None and notice.version > seen.version
        ),
        cursor=f"{room.era}-{length}-{turn}-{room.version}-{room.tag}",
        reset=reset,
        deadline=None if room.hold else room.clocks.deadline,
        can_join=shared.can_join,
    )


def require_current(room: RoomData, cursor: object) -> None:
    """Refuse a move that was meant for another turn or game, or for what an undo has taken back."""
    seen = _read(cursor)
    meant = seen.tag, seen.era, seen.turn
    if cursor is not None and meant != (room.tag, room.era, room.game.turn):
        raise buttons.moved_on()


def _read(cursor: object) -> _Cursor:
    found = _CURSOR.fullmatch(cursor) if isinstance(cursor, str) else None
    return _Cursor(*map(int, found[0].split("-"))) if found else _Cursor(-1, 0, 0)


def _remarks(room: RoomData, seat: Seat | None, narrator: Narrator) -> Iterator[str]:
    """Say what comes before the game's own prompt. In the lobby it is all that there is to say."""
    if room.state is None:
        problem = lobby.problem(room)
        yield narrator.error(problem) if problem else narrator.text(Message("The game can start."))
        return
    if room.fault:
        yield narrator.error(room.fault)
    if room.hold and room.hold.cause == "idle":
        yield narrator.text(Message("The game waits until someone plays again."))
    elif room.hold:
        yield narrator.text(Message("The game is on hold."))
    if seat and seat.leaving and room.state.awaiting:
        yield narrator.text(Message("{player}, you leave after this round.", player=seat.name))


def _standings(view: View, narrator: Narrator) -> Iterator[str]:
    yield from narrator.standings(view)
    yield from filter(None, (narrator.tell(note, view) for note in view.notes))


def _reveal(shared: Shared, view: View) -> Reveal:
    if shared.is_worded_alike:
        return shared.reveal
    return shared.narrator.reveal(view.history[-1], view)


def _lines(shared: Shared, view: View, start: int) -> Iterator[Line]:
    room, blind = shared.room, view.settings.blind
    untold = set(room.untold)
    for index, event in enumerate(room.game.events[start:], start):
        if index in untold:
            continue
        public = shared.lines(index, event)
        if (index in room.by_host and isinstance(event, TimedOut | PlayerLeft)) or (
            shared.is_worded_alike and redacted(event, None, blind) is event
        ):
            yield from public
        elif told := shared.narrator.event(event, view):
            to_all = [line.text for line in public]
            for text in told.split("\n"):
                yield Line(text=text, private=text not in to_all, index=index)


def _start_of_round(state: State) -> int:
    places = reversed(range(len(state.events)))
    return next(place for place in places if isinstance(state.events[place], RoundStarted))


def _by_host(event: Event, narrator: Narrator) -> str | None:
    match event:
        case TimedOut(player=player):
            return narrator.text(Message("The host skipped {player}.", player=player))
        case PlayerLeft(player=player):
            return narrator.text(Message("The host removed {player} from the game.", player=player))
    return None
