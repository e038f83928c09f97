"""Taking a seat, and giving one up."""

from __future__ import annotations

from attrs import evolve

from .._engine.legality import why_no_seat
from .._model.actions import Join
from .._words.message import Message
from ..errors import IllegalActionError
from . import lobby
from .data import RoomData
from .running import played
from .seats import Seat, free_name


def why_no_newcomer(room: RoomData) -> str | None:
    """Say why someone new cannot take a seat now, if they cannot."""
    if room.state is not None:
        return why_no_seat(room.state) if room.state.awaiting else Message("The game is over.")
    most = lobby.most_seats(room)
    return Message("All {seats} seats are taken.", seats=most) if len(room.seats) >= most else None


def with_newcomer(room: RoomData, name: str, user: str | None, *, agent: bool = False) -> RoomData:
    """Add a last seat, for a user or else for a bot."""
    if reason := why_no_newcomer(room):
        raise IllegalActionError(reason, code="cannot-join")
    seat = Seat(name=free_name(name, room.names), user=user, bot=user is None, agent=agent)
    room = evolve(room, seats=(*room.seats, seat)).with_notice("sat-down", seat.name)
    return room if room.state is None else played(room, Join(seat.name))


def taken_by(room: RoomData, seat: Seat, user: str, *, agent: bool = False) -> RoomData:
    """Have a user play a seat from now on. One that has left joins the game again."""
    if (own := room.seat_of(user)) and own.name != seat.name:
        message = Message("That user has the seat of {player} already.", player=own.name)
        raise IllegalActionError(message, code="cannot-join")
    if room.state is not None and seat.name in room.state.left:
        room = played(room, Join(seat.name))
    return room.with_seat(seat, user=user, agent=agent, bot=False, away=False, leaving=False)


def without(room: RoomData, seat: Seat) -> RoomData:
    """Drop a seat from the lobby, or have it leave the game when its round has ended."""
    if room.state is None:
        return evolve(room, seats=tuple(one for one in room.seats if one != seat))
    if seat.name in room.state.left:
        return room
    return evolve(room.with_seat(seat, leaving=True), undoable=())
