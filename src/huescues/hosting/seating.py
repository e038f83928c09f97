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


def with_newcomer(room: RoomData, name: str, user: str | None) -> RoomData:
    """Add a last seat, for a user or else for a bot."""
    if reason := why_no_newcomer(room):
        raise IllegalActionError(reason, code="cannot-join")
    seat = Seat(name=free_name(name, room.names), user=user, bot=user is None)
    room = evolve(room, seats=(*room.seats, seat)).with_notice("sat-down", seat.name)
    return room if room.state is None else played(room, Join(seat.name))


def without(room: RoomData, seat: Seat) -> RoomData:
    """Drop a seat from the lobby, or have it leave the game when its round has ended."""
    if room.state is None:
        return evolve(room, seats=tuple(one for one in room.seats if one != seat))
    if seat.name in room.state.left:
        return room
    return evolve(room.with_seat(seat, leaving=True), undoable=())
