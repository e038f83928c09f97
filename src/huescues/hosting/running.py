"""What a room does by itself: at once after a change, and when a clock runs out."""

from __future__ import annotations

import logging
from collections.abc import Callable

from attrs import evolve

from .._engine.play import apply
from .._engine.undoing import showed_a_secret, undo
from .._model.actions import Action, Answer, Join, Leave, Phase, TimeOut
from .._model.events import ClueGiven
from .._model.steps import READY
from .._words.message import Message
from ..bots import LexiconBot, next_move
from ..errors import IllegalActionError, PluginError
from . import sizes, timing
from .data import TOO_LONG, RoomData

_IDLE_ROUNDS = 3


def played(room: RoomData, action: Action) -> RoomData:
    """Play an action. No undo goes back across a reveal, a join or a leave."""
    if room.hold and room.hold.cause == "full":
        raise IllegalActionError(TOO_LONG, code="wrong-phase")
    state = apply(room.game, action)
    is_final = isinstance(action, Join | Leave) or len(state.history) > len(room.game.history)
    return evolve(room, state=state, undoable=() if is_final else room.undoable)


def played_by_a_person(room: RoomData, action: Action, now: float) -> RoomData:
    """Play an action that can be taken back, unless it only says that someone is ready."""
    room, state = woken(room, now), room.game
    if state.phase is not Phase.PAUSE:
        room = evolve(room, undoable=(*room.undoable, len(state.events)))
    return played(room, action)


def played_by_an_agent(room: RoomData, action: Action) -> RoomData:
    """Play an action that keeps no room awake, and that an undo passes over."""
    if room.hold:
        raise IllegalActionError(Message("The game is on hold."), code="wrong-phase")
    return played(room, action)


def undone(room: RoomData) -> RoomData:
    """Take back a person's last move and the moves after it, if no one has learnt from them."""
    state = room.game
    if not room.undoable:
        raise IllegalActionError(Message("There is no move to undo."), code="nothing-to-undo")
    place = room.undoable[-1]
    # A bot's whisper is no clue of the mover's own, and not one that all have heard.
    if any(isinstance(e, ClueGiven) and e.visible_to for e in state.events[place + 1 :]):
        raise showed_a_secret()
    while len(state.events) > place:
        state = undo(state, fair=True)
    return evolve(
        room,
        state=state,
        era=room.era + 1,
        undoable=room.undoable[:-1],
        by_host=tuple(index for index in room.by_host if index < place),
        untold=tuple(index for index in room.untold if index < place),
    )


def woken(room: RoomData, now: float) -> RoomData:
    """Note that a person has acted, which ends a hold for idleness."""
    if room.state is None:
        return room
    if room.hold and room.hold.cause == "idle":
        room = resumed(room, now)
    current = room.game.round
    return room if room.active_round == current else evolve(room, active_round=current)


def resumed(room: RoomData, now: float) -> RoomData:
    """End a hold, with as much time on each clock as it had."""
    if room.hold is None or room.hold.cause == "full":
        return room
    clocks = room.clocks.later_by(now - room.hold.since)
    return evolve(room, hold=None, clocks=clocks, active_round=len(room.game.history))


def settled(before: RoomData, room: RoomData, now: float) -> RoomData:
    """Finish a change: play what follows at once, set the clocks, and raise the version."""
    clocks = room.clocks
    if room.state is not None:
        rounds = len(before.state.history) if before.state else len(room.state.history)
        if not room.fault:
            room = _until_done(room, lambda current: _immediate_move(current, rounds), now)
            room = sizes.measured(room, now, round_ended=len(room.game.history) > rounds)
        is_idle = len(room.game.history) - room.active_round >= _IDLE_ROUNDS
        if not room.game.awaiting:
            room = evolve(room, hold=None)
        elif is_idle and room.hold is None:
            room = room.with_hold("idle", now)
        clocks = timing.clocks_after(before, room, room.hold.since if room.hold else now)
    return evolve(room, version=before.version + 1, clocks=clocks)


def ticked(room: RoomData, now: float) -> RoomData:
    """End the turn or the pause if its time is up, and otherwise have the bots move."""
    is_up = room.clocks.deadline is not None and room.clocks.deadline <= now
    find, start = _time_out if is_up else _bot_move, room.game

    def next_in_this_turn(current: RoomData) -> Action | None:
        # An offer that was taken may have opened others, which people must get their time for.
        is_same = current.game.turn == start.turn and current.game._offers == start._offers
        return find(current) if is_same else None

    after = _until_done(room, next_in_this_turn, now)
    after = evolve(after, clocks=evolve(after.clocks, bots=None))
    if after.state is start and not (is_up or after.hold):  # No bot wanted its offer.
        return evolve(after, version=room.version + 1)
    return settled(room, after, now)


def _until_done(room: RoomData, find: Callable[[RoomData], Action | None], now: float) -> RoomData:
    """Play the room's own moves. If a plugin fails, keep those before, and hold."""
    try:
        while room.game.awaiting and (action := find(room)):
            place, seat = len(room.game.events), room.seat_named(action.player)
            room = played(room, action)
            if isinstance(action, TimeOut) and seat.leaving:
                room = evolve(room, untold=(*room.untold, place))
            elif isinstance(action, Leave):
                removed = (place,) if seat.user is None else ()
                room = evolve(room.with_seat(seat, leaving=False), by_host=room.by_host + removed)
    except PluginError as error:
        logging.getLogger("huescues").exception("A house rule failed, so a room is held.")
        return room.with_hold("fault", now, error.plugin)
    return room


def _immediate_move(room: RoomData, rounds_before: int) -> Action | None:
    """Have leavers time out until a round has ended and then leave, and no pause wait for bots."""
    state = room.game
    in_pause = state.phase is Phase.PAUSE
    for seat in room.seats:
        if seat.leaving and (in_pause or len(state.history) > rounds_before):
            return Leave(seat.name)
        if seat.leaving and seat.name in state.awaiting:
            return TimeOut(seat.name)
    if in_pause:
        people = {seat.name for seat in room.seats if not (seat.bot or seat.agent or seat.away)}
        # If no person is there to look, the pause runs its length.
        if not people.isdisjoint((*state.awaiting, *state.answers[READY])):
            return next(
                (Answer(name, READY) for name in state.awaiting if name not in people), None
            )
    return None


def _time_out(room: RoomData) -> Action | None:
    return next((TimeOut(name) for name in timing.timed(room)), None)


def _bot_move(room: RoomData) -> Action | None:
    state = room.game
    # Exact bots all think alike: they would never miss, and on shared squares would tie for ever.
    bot = LexiconBot(f"bots:{state._setup.seed}", imprecision=1)
    return next_move(state, dict.fromkeys(timing.bots(room), bot))
