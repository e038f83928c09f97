"""What a room is made of.

Theory of operation. A `Room` wraps one `RoomData`. Each of its methods checks its arguments,
changes the fields that it is about, and hands the result to `running.settled`. That plays the moves
that follow at once, sets the clocks, and raises the version. Only `running.py` sets `version`,
`clocks` and `active_round`, and only its `played` moves the game on.
"""

from __future__ import annotations

from typing import Any, Literal, NamedTuple, TypeAlias

import attrs

from .._engine import refusals
from .._model.board import Board
from .._model.state import State
from .._model.values import VariantSpec
from .._plugins.options import spec_of
from .._words.message import Message
from ..errors import HuesCuesError, IllegalActionError, PluginError, SetupError
from .clocks import Clocks, Pace
from .notices import MOST_NOTICES, Kind, Notice
from .seats import Seat

TOO_LONG = Message("This game is too long to go on. Start a new one.")

Cause: TypeAlias = Literal["host", "idle", "fault", "full"]


@attrs.frozen(kw_only=True)
class Hold:
    """Why a room's clocks and bots are stopped.

    Attributes:
        since: When they stopped. For the clocks it stays that time, whatever is played meanwhile.
        cause: The host, three rounds without a person's move, a plugin's failure, or a game that is
            about to grow too large to be saved.
        variant: The plugin that failed, if it is known.
    """

    since: float
    cause: Cause
    variant: str | None = None


class Stamp(NamedTuple):
    """Names a room as it was stored, so that a store knows the rooms that were made from it.

    Attributes:
        mark: Random, and never used for a room of another value. It is empty for a room that was
            opened from text.
        version: That room's.
    """

    mark: str
    version: int


def specs_of(variants: tuple[Any, ...]) -> tuple[VariantSpec, ...]:
    """Describe variants as plain data. One that is not available is so already."""
    return tuple(one if isinstance(one, VariantSpec) else spec_of(one) for one in variants)


@attrs.frozen(kw_only=True)
class RoomData:
    """All that a room knows.

    Attributes:
        version: Rises with every change.
        era: Rises with each undo and rematch, which make earlier cursors void.
        tag: Tells this game's cursors from another's. It is 0 in a lobby, and in format 1.
        seats: In a game, they are `state.players`, in order.
        variants: Those that were chosen, without the pause that every game gets.
        pace: As it was chosen.
        board: The one that was given, if any.
        first: Who gives first in the next game, if they still have a seat.
        state: The game, or `None` in the lobby.
        clocks: When things are due, as they stood at `hold.since` if the room is held.
        hold: Why it is held, if it is.
        active_round: The round in which a person last acted.
        undoable: The length of the log before each person's move that can be taken back.
        by_host: The indexes of the events in which the host skipped or removed someone.
        untold: The indexes of the time-outs that the room played for someone who is leaving.
        notices: The latest things that the room did.
        measured: How many events have been measured, and the bytes that they take when saved.
        stamp: That of the stored room from which this one was made. It is no part of its value.
    """

    version: int = 0
    era: int = 0
    tag: int = 0
    seats: tuple[Seat, ...] = ()
    variants: tuple[Any, ...] = attrs.field(default=(), eq=specs_of)
    pace: Pace
    board: Board | None = None
    first: str | None = None
    state: State | None = None
    clocks: Clocks = Clocks()  # noqa: RUF009 - it is frozen
    hold: Hold | None = None
    active_round: int = 0
    undoable: tuple[int, ...] = ()
    by_host: tuple[int, ...] = ()
    untold: tuple[int, ...] = ()
    notices: tuple[Notice, ...] = ()
    measured: tuple[int, ...] = (0, 0)
    stamp: Stamp | None = attrs.field(default=None, eq=False)

    @property
    def names(self) -> tuple[str, ...]:
        """The seats' names."""
        return tuple(seat.name for seat in self.seats)

    @property
    def game(self) -> State:
        """The state, for what cannot be done in the lobby."""
        if self.state is None:
            raise IllegalActionError(Message("The game has not begun."), code="wrong-phase")
        return self.state

    @property
    def fault(self) -> HuesCuesError | None:
        """Why the game cannot go on. Of a plugin's failure it names the variant, and no more."""
        if self.hold and self.hold.cause == "full":
            return SetupError(TOO_LONG)
        if self.hold is None or self.hold.cause != "fault":
            return None
        return PluginError("A house rule failed, so the room is held.", plugin=self.hold.variant)

    def seat_of(self, user: str) -> Seat | None:
        """Find a user's seat."""
        return next((seat for seat in self.seats if seat.user == user), None)

    def seat_named(self, name: str) -> Seat:
        """Find a seat that must be there."""
        for seat in self.seats:
            if seat.name == name:
                return seat
        raise refusals.no_seat(name)

    def with_notice(self, kind: Kind, name: str | None = None) -> RoomData:
        """Add a notice of the change under way."""
        notice = Notice(version=self.version + 1, kind=kind, name=name)
        return attrs.evolve(self, notices=(*self.notices, notice)[-MOST_NOTICES:])

    def with_hold(self, cause: Cause, now: float, variant: str | None = None) -> RoomData:
        """Have the room hold itself, with a notice. Clocks that have stopped keep their time."""
        hold = Hold(since=self.hold.since if self.hold else now, cause=cause, variant=variant)
        return attrs.evolve(self, hold=hold).with_notice("hold")

    def with_seat(self, seat: Seat, **changes: Any) -> RoomData:
        """Change one seat."""
        changed = attrs.evolve(seat, **changes)
        seats = tuple(changed if one.name == seat.name else one for one in self.seats)
        return attrs.evolve(self, seats=seats)
