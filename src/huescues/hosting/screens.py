"""Makes a person's screen, and reads the cursors that screens give out."""

from __future__ import annotations

import re
from collections.abc import Iterator

import attrs

from .._engine.views import view as view_of
from .._engine.views import visible_events
from .._model.actions import Answer, Phase, SkipClue
from .._model.events import Event, PlayerLeft, RoundStarted, TimedOut
from .._model.screen import Button, Line, Screen, ShownSeat
from .._model.state import State
from .._model.steps import Ask
from .._model.view import View
from .._words.message import Message
from ..errors import IllegalActionError
from ..narration import Narrator
from . import lobby
from .data import RoomData
from .seating import why_no_newcomer
from .seats import Seat

# The room's era, the length of the log, and the turn.
_CURSOR = re.compile(r"([0-9]{1,18})-([0-9]{1,18})-([0-9]{1,18})")


def screen(room: RoomData, seat: Seat | None, narrator: Narrator, since: object) -> Screen:
    """Gather all that a seat, or a spectator, should see."""
    state, name = room.state, seat.name if seat else None
    view = None if state is None else view_of(state, name)
    length, turn = (0, 0) if state is None else (len(state.events), state.turn)
    era, start, _ = _read(since)
    reset = era != room.era or start > length
    start = _start_of_round(state) if state and reset else start
    is_revealed = view is not None and len(view.history) == view.round
    return Screen(
        version=room.version,
        you=name,
        seats=tuple(
            ShownSeat(name=one.name, bot=one.bot, away=one.away, leaving=one.leaving)
            for one in room.seats
        ),
        held=room.hold is not None,
        view=view,
        prompt=" ".join(_prompt(room, seat, view, narrator)),
        standings=tuple(_standings(view, narrator)) if view else (),
        buttons=tuple(_buttons(view, narrator)) if view and seat and not seat.leaving else (),
        reveal=narrator.reveal(view.history[-1], view) if view and is_revealed else None,
        lines=tuple(_lines(room, view, narrator, start)) if view and start < length else (),
        cursor=f"{room.era}-{length}-{turn}",
        reset=reset,
        deadline=None if room.hold else room.clocks.deadline,
        can_join=why_no_newcomer(room) is None,
    )


def require_current(room: RoomData, cursor: object) -> None:
    """Refuse a move that was meant for another turn, or for what an undo has taken back."""
    era, _, turn = _read(cursor)
    if cursor is not None and (era, turn) != (room.era, room.game.turn):
        raise IllegalActionError(Message("The game moved on before that arrived."), code="stale")


def _read(cursor: object) -> tuple[int, ...]:
    found = _CURSOR.fullmatch(cursor) if isinstance(cursor, str) else None
    return tuple(map(int, found.groups())) if found else (-1, 0, 0)


def _prompt(
    room: RoomData, seat: Seat | None, view: View | None, narrator: Narrator
) -> Iterator[str]:
    if view is None:
        problem = lobby.problem(room)
        yield narrator.error(problem) if problem else narrator.text(Message("The game can start."))
        return
    if room.fault:
        yield narrator.error(room.fault)
    if room.hold and room.hold.cause == "idle":
        yield narrator.text(Message("The game waits until someone plays again."))
    elif room.hold:
        yield narrator.text(Message("The game is on hold."))
    if seat and seat.leaving and view.awaiting:
        yield narrator.text(Message("{player}, you leave after this round.", player=seat.name))
        view = attrs.evolve(view, player=None, questions=())
    yield narrator.prompt(view)


def _standings(view: View, narrator: Narrator) -> Iterator[str]:
    yield from narrator.standings(view)
    yield from filter(None, (narrator.tell(note, view) for note in view.notes))


def _buttons(view: View, narrator: Narrator) -> Iterator[Button]:
    assert view.player is not None
    for question in view.questions:
        if view.phase is Phase.PAUSE:
            labels = [narrator.text(Message("Ready"))]
        elif isinstance(question, Ask):
            labels = narrator.options(question, view)
        else:
            labels = [narrator.text(question.text)]
        for label, value in zip(labels, question.options, strict=True):
            yield Button(
                label=label, action=Answer(view.player, question.name, value, turn=view.turn)
            )
    if (skip := SkipClue(view.player, turn=view.turn)) in view.legal_actions:
        yield Button(label=narrator.text(Message("Skip the clue")), action=skip)


def _lines(room: RoomData, view: View, narrator: Narrator, start: int) -> Iterator[Line]:
    state = room.game
    events = visible_events(state, view.player, start)
    public = view_of(state) if view.player is not None else view
    for index, event in enumerate(events, start):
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
