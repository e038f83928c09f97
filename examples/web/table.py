"""One table: who may send each message, and what it does to the library's `Room`."""

import asyncio
import contextlib
import secrets
from collections.abc import Callable
from typing import Any

from attrs import evolve

import huescues as hc
from huescues.hosting import Room, Seat
from huescues.narration import Narrator
from leaving import ends_the_game
from messages import Message, RefusedError, field
from saved import Saved, read_options
from snapshots import Snapshots, Visitor
from store import log
from wording import refusal

MAX_SPECTATORS = 300
GRACE_SECONDS = 5  # Until someone who went counts as away: long enough to reload the page.

_IN_THE_LOBBY = ("add_bot", "configure", "shuffle", "start")
_FROM_THE_HOST = (*_IN_THE_LOBBY, "remove", "readmit", "skip", "hand_over", "resume")


class Table:
    """A room with its visitors and its timer. No method awaits, so none needs a lock.

    Only `_commit` replaces `saved`. The room is told the time by the loop's clock. While no one is
    here it gets no tick, and the first to come has it held from its last change until then.
    """

    def __init__(
        self, saved: Saved, save: Callable[[Saved], None], loop: asyncio.AbstractEventLoop
    ) -> None:
        self.saved = saved
        self.visitors: list[Visitor] = []  # Those who have said hello.
        self.snapshots = Snapshots(saved)
        self._away_at: dict[str | None, float] = {}
        self._timer: asyncio.TimerHandle | None = None
        self._save = save
        self._loop = loop

    @property
    def room(self) -> Room:
        """The lobby or the game."""
        return self.saved.room

    def handle(self, visitor: Visitor, message: Message) -> Message | None:
        """Do what a message asks and return any reply, or raise and change nothing."""
        kind = field(message, "type", str)
        if kind == "hello":
            self._greet(visitor, message)
        elif visitor not in self.visitors:
            raise RefusedError("forbidden", "Send 'hello' first.")
        elif kind == "recall":
            return self._past_round(field(message, "round", int), visitor.narrator)
        elif kind == "would_end":
            return {"type": kind, "answer": ends_the_game(self.room, self._named(message).name)}
        elif self.saved.is_puzzle and kind not in ("play", "resume"):
            raise RefusedError("forbidden", "The puzzle of the day takes only moves.")
        else:
            try:
                self._change(visitor, kind, message)
            except hc.PluginError as error:
                log.exception("A house rule failed.")
                self._commit(self.room, fault=error)  # The others should know why it is stuck.
                raise
        return None

    def disconnect(self, visitor: Visitor) -> None:
        """Forget a socket. With no one left, the room is saved and stands still."""
        if visitor in self.visitors:
            self.visitors.remove(visitor)
            if self.saved.seat_of(visitor.token) or not self.visitors:
                self._away_at[visitor.token] = self._loop.time() + GRACE_SECONDS
                self._commit(self.room)

    def _greet(self, visitor: Visitor, message: Message) -> None:
        if visitor in self.visitors:
            raise RefusedError("stale", "You have already said 'hello'.")
        token, cursor = (
            None if message.get(key) is None else field(message, key, str)
            for key in ("token", "cursor")
        )
        room, now = self.room, self._loop.time()
        users = {seat.user for seat in room.seats if seat.user}
        if token is not None and token not in {*users, *self.saved.removed}:
            raise refusal("unknown-token")
        spectators = sum(other.token not in users for other in self.visitors)
        if token not in users and spectators >= MAX_SPECTATORS:
            raise refusal("room-full")
        visitor.token, visitor.cursor = token, cursor
        visitor.outdated.set()
        self.visitors.append(visitor)
        if len(self.visitors) == 1:
            self._away_at = {s.user: now + GRACE_SECONDS for s in room.seats if not s.away}
            held = room.hold(now=self.saved.changed_at) if room.state else room
            self._commit(held.resume(now=now))
        elif token in users:
            self._commit(room)

    def _change(self, visitor: Visitor, kind: str, message: Message) -> None:
        self.visitors.sort(key=lambda other: other is not visitor)  # The sender is answered first.
        room, now = self.room, self._loop.time()
        own = self.saved.seat_of(visitor.token)
        if kind == "remove" and own and own.name == message.get("name"):
            kind = "leave"
        if kind in _FROM_THE_HOST:
            self._require_host(visitor)
        if kind in _IN_THE_LOBBY and room.state:
            raise refusal("stale/begun")
        match kind:
            case "join":
                self._join(visitor, message)
            case "add_bot":
                self._commit(room.add_bot(field(message, "name", str)))
            case "remove":
                seat = self._named(message)
                removed = self.saved.removed | ({seat.user: seat.name} if seat.user else {})
                self._commit(room.remove(seat.name, now=now), removed=removed)
            case "readmit":
                self._readmit(field(message, "name", str))
            case "configure":
                self._commit(room, options=read_options(message))
            case "shuffle":
                self._commit(room.rematch(shuffle=True))
            case "start":
                self._commit(self.saved.options.applied_to(room).start(now=now), last_game=None)
            case "again":
                self._return_to_lobby(visitor)
            case "hand_over":
                self._game()
                self._commit(room.set_seat(self._named(message).name, bot=True, now=now))
            case "take_back":
                self._commit(room.set_seat(self._seat(visitor).name, bot=False, now=now))
            case "skip":
                name, cursor = self._named(message).name, field(message, "cursor", str)
                self._commit(room.skip(name, cursor=cursor, now=now))
            case "resume":
                self._commit(room.resume(now=now))
            case "leave":
                self._commit(room.leave(self._seat(visitor).user or "", now=now))
            case "play":
                user, cursor = self._seat(visitor).user or "", field(message, "cursor", str)
                self._commit(room.play(user, message.get("move", {}), cursor=cursor, now=now))
            case _:
                raise RefusedError("malformed", "No message has that type.")

    def _past_round(self, number: int, narrator: Narrator) -> Message:
        view = hc.view(self.saved.last_game or self._game())
        if not 1 <= number <= len(view.history):
            raise RefusedError("malformed", "No finished round has that number.")
        round = view.history[number - 1]
        shown = {"reveal": narrator.reveal(round, view), "marks": narrator.marks(view, round)}
        return {"type": "round", **hc.to_json(shown)}

    def _join(self, visitor: Visitor, message: Message) -> None:
        room, seat, now = self.room, self.saved.seat_of(visitor.token), self._loop.time()
        if visitor.token in self.saved.removed:
            raise refusal("forbidden/removed")
        if seat is None:
            token, name = secrets.token_urlsafe(24), field(message, "name", str)
            room = room.join(token, name, now=now)
            visitor.token = token
            self._commit(room, tokens=self._tokens_with(token))
        elif seat.leaving or (room.state and seat.name in room.state.left):
            self._commit(room.join(seat.user or "", seat.name, now=now))
        else:
            raise refusal("stale/seated")

    def _readmit(self, name: str) -> None:
        """Give someone who was removed their seat and their points, or else a new seat."""
        room, now, removed = self.room, self._loop.time(), dict(self.saved.removed)
        token = next((token for token in reversed(removed) if removed[token] == name), None)
        if token is None:
            raise refusal("stale/no-seat")
        left = room.state.left if room.state else ()
        try:
            if any(
                s.name == name and not s.user and (s.leaving or name in left) for s in room.seats
            ):
                room = room.set_seat(name, user=token, now=now)
            else:
                room = room.join(token, name, now=now)
        except hc.IllegalActionError:
            if room.state is None:
                raise
            raise refusal("cannot-join/later") from None
        del removed[token]
        self._commit(room, removed=removed, tokens=self._tokens_with(token))

    def _tokens_with(self, newest: str) -> list[str]:
        return [*filter(self.saved.seat_of, self.saved.tokens), newest]

    def _return_to_lobby(self, visitor: Visitor) -> None:
        """Open the lobby for the first who asks, and note each who leaves the final scores."""
        room, state, seat = self.room, self.room.state, self.saved.seat_of(visitor.token)
        names = [seat.name] if seat else []
        if state is None:
            return self._commit(room, returned=sorted({*self.saved.returned, *names}))
        if state.awaiting:
            if not (self.snapshots.fault or room.problem):
                raise refusal("stale/not-over")
            self._require_host(visitor)
        room = room.rematch()
        for person in (each for each in room.seats if each.user):
            room = room.set_seat(person.name, bot=False)
        return self._commit(room, last_game=None if state.awaiting else state, returned=names)

    def _commit(self, room: Room, fault: hc.PluginError | None = None, **changes: Any) -> None:
        """Take a change: mark who is away, tick, save, have everyone shown it, set the timer."""
        now, here = self._loop.time(), {each.token for each in self.visitors if each.token}
        self._away_at = {token: at for token, at in self._away_at.items() if at > now}
        for seat in room.seats:
            if seat.user and seat.away == (seat.user in here or seat.user in self._away_at):
                room = room.set_seat(seat.name, away=not seat.away, now=now)
        room = room.tick(now=now)  # So a pause of no seconds is never saved or sent.
        if room.state is None:
            with contextlib.suppress(hc.HuesCuesError):  # The lobby shows it as its problem.
                room = changes.get("options", self.saved.options).applied_to(room)
        if room.state is self.room.state:
            fault = fault or self.snapshots.fault
        if not any(seat.user for seat in room.seats):  # No host is left to let anyone back in.
            changes["removed"] = {}
        self.saved = evolve(self.saved, room=room, changed_at=now, **changes)
        self._save(self.saved)
        self.snapshots = Snapshots(self.saved, frozenset(here), fault)
        for visitor in self.visitors:
            visitor.outdated.set()
        if self._timer:
            self._timer.cancel()
        times = [at for at in (room.wake_at, *self._away_at.values()) if at is not None]
        if times and self.visitors:
            self._timer = self._loop.call_at(min(times), lambda: self._commit(self.room))

    def _seat(self, visitor: Visitor) -> Seat:
        if seat := self.saved.seat_of(visitor.token):
            return seat
        raise refusal("forbidden/not-seated")

    def _named(self, message: Message) -> Seat:
        name = field(message, "name", str)
        if seat := next((seat for seat in self.room.seats if seat.name == name), None):
            return seat
        raise refusal("stale/no-seat")

    def _game(self) -> hc.State:
        if self.room.state is None:
            raise refusal("not-started")
        return self.room.state

    def _require_host(self, visitor: Visitor) -> None:
        host = self.saved.host
        if host is None or host.user != visitor.token:
            raise refusal("forbidden/not-host")
