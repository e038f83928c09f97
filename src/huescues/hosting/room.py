"""The room: its methods, and what each refuses. `data.py` has the theory of operation."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from attrs import evolve

from .._engine import refusals
from .._engine.catalog import without_the_pause
from .._engine.views import view
from .._json.convert import action_from_json
from .._json.parse import Source
from .._model.actions import Action, Answer, Choose, GiveClue, Guess, SkipClue, TimeOut
from .._model.board import Board
from .._model.frozen import Immutable
from .._model.screen import Screen
from .._model.state import State, require_state
from .._words.message import Message
from ..errors import HuesCuesError, IllegalActionError, SetupError, quote
from ..narration import Narrator, Rulebook
from . import buttons, lobby, running, saving, screens, seating, summaries, timing
from .clocks import Pace, time_or_now
from .data import Hold, RoomData
from .notices import Kind
from .seats import Seat, User, user_id
from .summaries import PlayerResult

_ENGLISH = Narrator()


class Room(Immutable):
    """A table and its game, with the lobby, the clocks and the bots. It holds every secret.

    It is immutable and equal by value. Each change returns a new room, or raises one of the
    library's errors and changes nothing. Each takes `now`, in seconds since the epoch, and reads
    the system's clock only without it. A room does not know who is the host: the application
    decides who may call what.

    Args:
        variants: House rules, as `new_game` takes them.
        pace: How long things take; by default `Pace()`.
        board: Your own colors, as `new_game` takes them.
    """

    __slots__ = ("_data", "_shared")
    _data: RoomData
    _shared: dict[str, screens.Shared]  # By language. It is a cache, and no part of the value.
    _holds_secrets = True

    def __init__(
        self,
        *,
        variants: Iterable[object] = (),
        pace: Pace | None = None,
        board: Board | None = None,
    ) -> None:
        pace, board = _checked(pace, Pace()), lobby.own_board(board)
        data = RoomData(variants=lobby.chosen(variants), pace=pace, board=board)
        object.__setattr__(self, "_data", data)
        object.__setattr__(self, "_shared", {})

    @staticmethod
    def from_state(
        state: State,
        seats: Mapping[str, User | None] | Iterable[Seat],
        *,
        pace: Pace | None = None,
        now: float | None = None,
    ) -> Room:
        """Go on with a game that was begun elsewhere.

        Without the setting `pause` it plays on without pauses, until its rematch.

        Args:
            state: The game.
            seats: Maps each player's name to their user, or to `None` for a bot. `Seat`s will do
                too. Those who have left may be left out.
            pace: How long things take.
            now: The time.
        """
        require_state(state)
        if isinstance(seats, Mapping):
            seats = [Seat(name=n, user=user, bot=user is None) for n, user in seats.items()]  # type: ignore[arg-type]
        given = {seat.name: seat for seat in seats if isinstance(seat, Seat)}
        if not {*state.present} <= given.keys() <= {*state.players}:
            raise SetupError(f"seats maps each of {quote(state.present)} to a user, or to None.")
        seated = (given.get(name, Seat(name=name)) for name in state.players)
        now = time_or_now(now)
        data = RoomData(
            tag=lobby.new_tag(state.players, now),
            seats=tuple(s if s.user is None else evolve(s, user=user_id(s.user)) for s in seated),
            variants=without_the_pause(state.variants),
            pace=_checked(pace, Pace()),
            board=state._setup.board,
            state=state,
            active_round=len(state.history),
        )
        if fault := saving.fault_of(data):
            raise SetupError(fault)
        return _room(running.settled(evolve(data, state=None), data, now))

    @staticmethod
    def loads(text: Source, *, variants: Iterable[type] = ()) -> Room:
        """Open a room that `dumps` wrote. `variants` are classes that are not installed.

        Raises:
            RecordError: If it is damaged, impossible or from a later release.
        """
        return _room(saving.loads(text, variants))

    def dumps(self) -> str:
        """Write the room as JSON text, which holds every secret and every user."""
        return saving.dumps(self._data)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The seats, clockwise. One who has left a game keeps theirs until the rematch."""
        return self._data.seats

    @property
    def variants(self) -> tuple[Any, ...]:
        """The house rules that were chosen. One that is not available is a `VariantSpec`."""
        return self._data.variants

    @property
    def pace(self) -> Pace:
        """How long things take."""
        return self._data.pace

    @property
    def board(self) -> Board | None:
        """The board that was given, or `None` for the standard one."""
        return self._data.board

    @property
    def state(self) -> State | None:
        """The game, or `None` in the lobby."""
        return self._data.state

    @property
    def problem(self) -> HuesCuesError | None:
        """The error for which the game cannot start, or is held and cannot go on."""
        return self._data.fault or lobby.problem(self._data)

    @property
    def result(self) -> tuple[PlayerResult, ...] | None:
        """How the game ended for each seat, or `None` until it is over."""
        return summaries.players_of(self._data)

    @property
    def version(self) -> int:
        """Rises with every change. It serves for optimistic locking, and as an ETag."""
        return self._data.version

    @property
    def wake_at(self) -> float | None:
        """When `tick` next has something to do, or `None`."""
        return timing.wake_at(self._data)

    def screen(
        self,
        user: User | None = None,
        narrator: Narrator | None = None,
        *,
        since: str | None = None,
    ) -> Screen:
        """Give all that one person should see. `None`, or a user with no seat, is a spectator.

        Args:
            user: Who is looking.
            narrator: Gives the language; English by default.
            since: The cursor of the last screen that they saw.
        """
        seat = None if user is None else self._data.seat_of(user_id(user))
        narrator = _or_english(narrator)
        shared = self._shared.get(narrator.language)
        if shared is None or not shared.suits(narrator):
            shared = self._shared[narrator.language] = screens.Shared(self._data, narrator)
        return screens.screen(shared, seat, since)

    def rulebook(self, narrator: Narrator | None = None) -> Rulebook:
        """Explain the game's rules, or in the lobby those for the seats that are taken so far."""
        narrator, state = _or_english(narrator), self.state
        return narrator.rulebook(view(state)) if state else lobby.rulebook(self._data, narrator)

    def join(self, user: User, name: str, *, agent: bool = False, now: float | None = None) -> Room:
        """Take a seat in the lobby, or under `drop-in` in the game. A taken name gets a number.

        A user who has a seat gets it back, under its name, from a bot too.

        Args:
            user: Who sits down.
            name: What they are to be called.
            agent: Whether your own program plays the seat. It is shown as a bot and timed as a
                person. It is ready at once in a pause, keeps no room awake, and cannot move while
                the room is held. An undo passes over its moves.
            now: The time.
        """
        now, user, agent = time_or_now(now), user_id(user), bool(agent)
        room = self._data if agent else running.woken(self._data, now)
        if (seat := room.seat_of(user)) is None:
            return self._becomes(seating.with_newcomer(room, name, user, agent=agent), now)
        back = seating.taken_by(room, seat, user, agent=agent)
        if back.seats != self.seats or back.state is not self.state:
            back = back.with_notice("came-back", seat.name)
        return self._becomes(back, now)

    def add_bot(self, name: str | None = None, *, now: float | None = None) -> Room:
        """Seat a bot, wherever a newcomer could join."""
        return self._becomes(
            seating.with_newcomer(self._data, "Bot" if name is None else name, None), now
        )

    def leave(self, user: User, *, now: float | None = None) -> Room:
        """Give up a seat. In a round it times out at each turn, and leaves once that is scored."""
        seat = self._seat_of(user)
        room = seating.without(self._data, seat)
        return self._becomes(room, now, "leaving" if room.state else "stood-up", seat.name)

    def remove(self, name: str, *, now: float | None = None) -> Room:
        """Have a seat leave, and take it away from its user."""
        room = self._data.with_seat(self._data.seat_named(name), user=None)
        return self._becomes(seating.without(room, room.seat_named(name)), now, "removed", name)

    def set_seat(
        self,
        name: str,
        *,
        bot: bool | None = None,
        away: bool | None = None,
        user: User | None = None,
        now: float | None = None,
    ) -> Room:
        """Change who plays a seat.

        Args:
            name: The seat's.
            bot: Have a bot play for its person, or stop.
            away: Mark them as away, so that no pause waits, or as back.
            user: Give the seat, with its name and its points, to a user who has none. It displaces
                any other, and ends `bot`, `away` and `leaving`. One that has left needs `drop-in`.
            now: The time.
        """
        now, room = time_or_now(now), self._data
        if user is not None:
            seat = room.seat_named(name)
            had_gone = seat.leaving or (room.state is not None and name in room.state.left)
            room = seating.taken_by(running.woken(room, now), seat, user_id(user))
            if room.seats != self.seats or room.state is not self.state:
                room = room.with_notice("came-back" if had_gone else "given", name)
        seat = room.seat_named(name)
        if bot is not None and not bot and seat.user is None:
            message = Message("{player} has no person to take the seat back.", player=seat.name)
            raise IllegalActionError(message, code="unknown-player")
        changes = {
            key: bool(to) for key, to in {"bot": bot, "away": away}.items() if to is not None
        }
        return self._becomes(room.with_seat(seat, **changes), now)

    def configure(
        self,
        *,
        variants: Iterable[object] | None = None,
        pace: Pace | None = None,
        board: Board | None = None,
        now: float | None = None,
    ) -> Room:
        """Change what is given, in the lobby. A mix that cannot start is a `problem`.

        The pace may change during a game too. A deadline that is running then stays, but a timer
        is added or removed at once.
        """
        room = self._data if variants is None and board is None else self._lobby()
        changed = evolve(
            room,
            variants=room.variants if variants is None else lobby.chosen(variants),
            pace=_checked(pace, room.pace),
            board=room.board if board is None else lobby.own_board(board),
        )
        return self._becomes(changed, now, "rules")

    def start(self, *, seed: int | str | None = None, now: float | None = None) -> Room:
        """Deal a game, with the built-in variant `pause`, or raise the `problem`."""
        now, room = time_or_now(now), self._lobby()
        tag = lobby.new_tag(room.names, None if seed is None else now)
        return self._becomes(evolve(room, state=lobby.deal(room, seed), tag=tag), now)

    def play(
        self,
        user: User,
        move: Action | str | Mapping[str, Any],
        *,
        cursor: str | None = None,
        narrator: Narrator | None = None,
        now: float | None = None,
    ) -> Room:
        """Play a move for a user's own seat. It is taken while held, and until `tick` times it out.

        Args:
            user: Who moves.
            move: Typed text, a button's key, an action's JSON data, or an action. `TimeOut`,
                `Leave` and `Join` are refused.
            cursor: That of the screen which the user saw. The move is then refused as `stale` if
                the turn has changed since, or there has been an undo or a rematch.
            narrator: The one that worded their screen, so that they may type its words.
            now: The time.
        """
        now, seat = time_or_now(now), self._seat_of(user)
        screens.require_current(self._data, cursor)
        if seat.leaving and self._data.game.awaiting:
            raise refusals.has_left(seat.name)
        action = _action(move, self._data, seat.name, _or_english(narrator))
        if seat.agent:
            return self._becomes(running.played_by_an_agent(self._data, action), now)
        return self._becomes(running.played_by_a_person(self._data, action, now), now)

    def skip(self, name: str, *, cursor: str | None = None, now: float | None = None) -> Room:
        """Time a player out now. `cursor` is as for `play`."""
        now, room = time_or_now(now), self._data
        screens.require_current(room, cursor)
        room = evolve(room, by_host=(*room.by_host, len(room.game.events)))
        return self._becomes(running.played_by_a_person(room, TimeOut(name), now), now)

    def undo(self, *, now: float | None = None) -> Room:
        """Take back a person's last move or skip, and what followed it by itself.

        Raises:
            IllegalActionError: With the code `nothing-to-undo`, if there is no such move, or since
                then a seat was shown something hidden, or someone joined or left.
        """
        now = time_or_now(now)
        return self._becomes(running.undone(running.woken(self._data, now)), now, "undo")

    def hold(self, *, now: float | None = None) -> Room:
        """Stop the clocks and the bots, until `resume`."""
        now, room = time_or_now(now), self._data
        if not room.game.awaiting or (room.hold and room.hold.cause != "idle"):
            return self
        held = evolve(running.resumed(room, now), hold=Hold(since=now, cause="host"))
        return self._becomes(held, now, "hold")

    def resume(self, *, now: float | None = None) -> Room:
        """Go on with the time that was left. After a plugin's failure, try again."""
        now = time_or_now(now)
        if timing.is_ahead(self._data, now):
            return _room(running.settled(self._data, self._data, now))
        return self._becomes(running.resumed(self._data, now), now, "resume")

    def tick(self, *, now: float | None = None) -> Room:
        """Do one thing that is due: end a turn or a pause, or have the bots play their turn.

        With nothing due it returns the same room, unless a wrong `now` has left a clock over a
        minute more than its whole length. If a plugin fails it logs that, and holds.
        """
        now, due = time_or_now(now), self.wake_at
        if due is not None and due <= now:
            return _room(running.ticked(self._data, now))
        return self.resume(now=now) if timing.is_ahead(self._data, now + timing.DRIFT) else self

    def rematch(self, *, shuffle: bool = False, now: float | None = None) -> Room:
        """Go back to the lobby with those who stayed, where the next seat is to give first."""
        room = self._data if self.state is None else lobby.rematch(self._data)
        return self._becomes(lobby.shuffled(room) if shuffle else room, now)

    def _becomes(
        self,
        changed: RoomData,
        now: float | None,
        notice: Kind | None = None,
        name: str | None = None,
    ) -> Room:
        """Give the room after a change, with a notice of it, or this one if nothing has changed."""
        now = time_or_now(now)
        if changed.state is self.state and changed == self._data:
            return self
        if notice:
            changed = changed.with_notice(notice, name)
        return _room(running.settled(self._data, changed, now))

    def _lobby(self) -> RoomData:
        if self.state is not None:
            raise IllegalActionError(Message("The game has already begun."), code="wrong-phase")
        return self._data

    def _seat_of(self, user: User) -> Seat:
        if (seat := self._data.seat_of(user_id(user))) is None:
            message = Message("You have no seat, so you can only watch.")
            raise IllegalActionError(message, code="unknown-player")
        return seat

    def __eq__(self, other: object) -> bool:
        return self._data == other._data if isinstance(other, Room) else NotImplemented

    def __hash__(self) -> int:
        return hash((self.version, self.seats))

    def __repr__(self) -> str:
        return f"<Room version={self.version} seats={self._data.names} state={self.state}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _room, (self._data,)


def _room(data: RoomData) -> Room:
    room = object.__new__(Room)
    object.__setattr__(room, "_data", data)
    object.__setattr__(room, "_shared", {})
    return room


def _or_english(narrator: Narrator | None) -> Narrator:
    if not isinstance(narrator, Narrator | None):
        raise TypeError('narrator is a Narrator, such as Narrator("es").')
    return narrator or _ENGLISH


def _checked(pace: Pace | None, default: Pace) -> Pace:
    if not isinstance(pace, Pace | None):
        raise SetupError(f"pace is a Pace, such as Pace(turn=45), not {quote(pace)}.")
    return pace or default


def _action(move: object, room: RoomData, name: str, narrator: Narrator) -> Action:
    if isinstance(move, str) and buttons.is_key(move):
        return buttons.pressed(room, name, move.strip(), narrator)
    state = room.game
    if isinstance(move, str):
        return narrator.read(view(state, name), move)
    action = action_from_json(dict(move), player=name) if isinstance(move, Mapping) else move
    if not isinstance(action, Choose | GiveClue | SkipClue | Guess | Answer):
        raise IllegalActionError(f"{quote(action)} is not a move that a player can send.")
    if action.player != name:
        raise IllegalActionError(f"You play as {name}, and cannot act for anyone else.")
    return action
