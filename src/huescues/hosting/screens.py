"""Makes a person's screen, and reads the cursors that screens give out."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from .._engine.catalog import without_the_pause
from .._engine.views import view as view_of
from .._engine.views import visible_events
from .._model.events import Event, PlayerLeft, RoundStarted, TimedOut
from .._model.screen import Line, Screen, ShownSeat
from .._model.state import State
from .._model.view import View
from .._words.message import Message
from ..narration import Narrator
from . import buttons, lobby
from .data import RoomData
from .seating import why_no_newcomer
from .seats import Seat

_CURSOR = re.compile("[0-9]{1,18}(-[0-9]{1,18}){2,4}")


class _Cursor(NamedTuple):
    """Where a screen stood. One that release 0.3 gave out has no version and no tag."""

    era: int
    events: int
    turn: int
    version: int | None = None
    tag: int = 0


def screen(room: RoomData, seat: Seat | None, narrator: Narrator, since: object) -> Screen:
    """Gather all that a seat, or a spectator, should see."""
    state, name = room.state, seat.name if seat else None
    view = None if state is None else view_of(state, name)
    length, turn = (0, 0) if state is None else (len(state.events), state.turn)
    seen = _read(since)
    is_of_this_game = seen.tag == room.tag or (seen.tag, seen.events) == (0, 0)  # Or of its lobby.
    reset = seen.era != room.era or seen.events > length or not is_of_this_game
    start = _start_of_round(state) if state and reset else seen.events
    finished = view.history[-1] if view and len(view.history) == view.round else None
    # Someone who is leaving has no more moves, and is told what a spectator is.
    playing = view if seat and not seat.leaving else None
    told = view_of(state) if state and seat and seat.leaving else view
    remarks = list(_remarks(room, seat, narrator))
    return Screen(
        version=room.version,
        you=name,
        seats=tuple(
            ShownSeat(name=one.name, bot=one.bot or one.agent, away=one.away, leaving=one.leaving)
            for one in room.seats
        ),
        held=room.hold is not None,
        view=view,
        task=narrator.task(told) if told and not remarks else remarks[0],
        prompt=" ".join([*remarks, narrator.prompt(told)] if told else remarks),
        briefing=tuple(narrator.briefing(told)) if told else (),
        rules=tuple(map(narrator.variant, without_the_pause(room.variants))),
        standings=tuple(_standings(view, narrator)) if view else (),
        buttons=tuple(buttons.buttons(room, playing, narrator)) if playing else (),
        card=tuple(buttons.card(room, playing, narrator)) if playing else (),
        reveal=narrator.reveal(finished, view) if view and finished else None,
        marks=tuple(narrator.marks(view, finished)) if view else (),
        lines=tuple(_lines(room, view, narrator, start)) if view and start < length else (),
        notices=tuple(
            narrator.text(notice.message)
            for notice in room.notices
            if seen.version is not None and notice.version > seen.version
        ),
        cursor=f"{room.era}-{length}-{turn}-{room.version}-{room.tag}",
        reset=reset,
        deadline=None if room.hold else room.clocks.deadline,
        can_join=why_no_newcomer(room) is None,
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


def _lines(room: RoomData, view: View, narrator: Narrator, start: int) -> Iterator[Line]:
    state = room.game
    events = visible_events(state, view.player, start)
    public = view_of(state) if view.player is not None else view
    untold = set(room.untold)
    for index, event in enumerate(events, start):
        if index in untold:
            continue
        if told := _by_host(event, narrator) if index in room.by_host else None:
            yield Line(text=told, private=False, index=index)
        elif told := narrator.event(event, view):
            # A narrator hides from a spectator what the event holds for this seat.
            to_all = told if public is view else narrator.event(event, public) or ""
            for text in told.split("\n"):
                yield Line(text=text, private=text not in to_all.split("\n"), index=index)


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
