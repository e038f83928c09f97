"""Who is in a room: the seats, the open sockets, and which of them is the host."""

import asyncio
import secrets
from collections.abc import Callable, Collection

import attrs

import huescues as hc
from alarm import Alarm
from huescues.narration import Narrator
from store import Seat
from wording import NARRATORS, refusal

HOST_GRACE_SECONDS = 5  # Long enough to reload the page.


@attrs.define(eq=False)
class Visitor:
    """One open socket. Without a seat it is a spectator.

    Attributes:
        compact: Whether it asked for compact views.
        rounds_sent: For the game that it was last shown, how many finished rounds that had.
    """

    narrator: Narrator = NARRATORS["en"]
    compact: bool = False
    rounds_sent: dict[object, int] = attrs.Factory(dict)
    seat: Seat | None = None
    greeted: bool = False
    removed: bool = False
    outdated: asyncio.Event = attrs.Factory(asyncio.Event)

    @property
    def player(self) -> str:
        """The name of the seat, for what only a player may do."""
        if self.seat is None:
            raise refusal("forbidden/not-seated")
        return self.seat.name


class Seating:
    """The seats and the visitors. `left` gives the names of those who are out of the game."""

    def __init__(
        self, seats: list[Seat], left: Callable[[], Collection[str]], clock: Alarm
    ) -> None:
        self.seats = list(seats)
        self.visitors: set[Visitor] = set()
        self._online: set[Seat] = set()
        self._left = left
        self._clock = clock
        self._reloading: Seat | None = None
        self._wait_for(next((seat for seat in seats if seat.token), None))

    @property
    def names(self) -> list[str]:
        """The seats' names, in order."""
        return [seat.name for seat in self.seats]

    @property
    def host(self) -> Seat | None:
        """The first person who is here and still plays, or else the nearest to that."""
        here, left = {*self._online, self._reloading}, self._left()
        people = (seat for seat in self.seats if seat.token)
        return min(people, key=lambda seat: (seat not in here, seat.name in left), default=None)

    def is_online(self, seat: Seat) -> bool:
        """Whether any socket holds this seat."""
        return seat in self._online

    def notify(self) -> None:
        """Have every visitor sent a new snapshot."""
        for visitor in self.visitors:
            if visitor.greeted:
                visitor.outdated.set()

    def greet(self, visitor: Visitor, token: str | None) -> None:
        """Let a visitor in, and give them back the seat that their token opens."""
        seat = next((seat for seat in self.seats if _opens(token, seat)), None)
        if token is not None and seat is None:
            raise refusal("unknown-token")
        visitor.greeted = True
        visitor.outdated.set()
        if seat:
            self.give(visitor, seat)

    def give(self, visitor: Visitor, seat: Seat) -> None:
        """Have a visitor play a seat."""
        visitor.seat, visitor.removed = seat, False
        if seat not in self._online:
            self._online.add(seat)
            self.notify()

    def disconnect(self, visitor: Visitor) -> None:
        """Forget a socket; its seat is kept."""
        self.visitors.discard(visitor)
        if visitor.seat and not self._holders(visitor.seat):
            if visitor.seat is self.host:
                self._wait_for(visitor.seat)
            self._online.discard(visitor.seat)
            self.notify()

    def new_seat(self, name: str, *, bot: bool) -> Seat:
        """Make a seat that may be added to `seats`, if the library takes its name."""
        *_, name = hc.check_players([*self.names, name.strip()])
        return Seat(name, None if bot else secrets.token_urlsafe(24))

    def find(self, name: str) -> Seat:
        """Return the seat of this name."""
        if name not in self.names:
            raise refusal("stale/no-seat")
        return self.seats[self.names.index(name)]

    def remove(self, seat: Seat) -> None:
        """Take a seat away. Whoever held it goes on as a spectator."""
        self.seats.remove(seat)
        self._online.discard(seat)
        for visitor in self._holders(seat):
            visitor.seat = None

    def tell_removed(self, seat: Seat) -> None:
        """Let whoever holds a seat know that the host has put them out."""
        for visitor in self._holders(seat):
            visitor.removed = True

    def _holders(self, seat: Seat) -> list[Visitor]:
        return [visitor for visitor in self.visitors if visitor.seat is seat]

    def _wait_for(self, host: Seat | None) -> None:
        self._reloading = host
        self._clock.set(HOST_GRACE_SECONDS, self._stop_waiting)

    def _stop_waiting(self) -> None:
        before, self._reloading = self.host, None
        if self.host is not before:
            self.notify()


def _opens(token: str | None, seat: Seat) -> bool:
    # `compare_digest` takes ASCII alone.
    return seat.token is not None and secrets.compare_digest(ascii(token), ascii(seat.token))
