"""One room: who sits in it, what each message does, and what each visitor is shown."""

import asyncio
import secrets
from collections.abc import Callable

import attrs

import huescues as hc
from game import Game
from messages import Message, RefusedError, field
from store import Options, SavedRoom, Seat

RECENT_EVENTS = 8
MAX_SEATS = 100


@attrs.define(eq=False)
class Visitor:
    """One open socket. Without a seat it is a spectator."""

    seat: Seat | None = None
    greeted: bool = False
    outdated: asyncio.Event = attrs.Factory(asyncio.Event)


class Room:
    """A lobby, and then a game. No method awaits, so each runs whole and none needs a lock."""

    def __init__(
        self, saved: SavedRoom, save: Callable[[SavedRoom], None], loop: asyncio.AbstractEventLoop
    ) -> None:
        self.seats = list(saved.seats)
        self.options = saved.options
        self.game: Game | None = None
        self.visitors: set[Visitor] = set()
        self._save = save
        self._loop = loop
        if saved.game is not None:
            state = hc.loads(saved.game.record)
            if list(state.players) != self._names():
                raise ValueError("The seats are not those of the saved game.")
            self._lay_table(state).start(saved.game)

    def handle(self, visitor: Visitor, message: Message) -> None:
        """Do what a message asks, or raise and change nothing."""
        kind = field(message, "type", str)
        if kind == "hello":
            self._greet(visitor, message)
            return
        if not visitor.greeted:
            raise RefusedError("forbidden", "Send 'hello' first.")
        match kind:
            case "join":
                if visitor.seat is not None:
                    raise RefusedError("stale", "You already have a seat.")
                visitor.seat = self._seat(field(message, "name", str), secrets.token_urlsafe(24))
            case "add_bot":
                self._require_host(visitor)
                self._seat(field(message, "name", str), None)
            case "remove":
                self._remove(visitor, field(message, "name", str))
            case "configure":
                self._require_host(visitor)
                self._require_lobby()
                self.options = _read_options(message)
            case "start":
                self._require_host(visitor)
                self._require_lobby()
                self._lay_table(self._deal()).start()
            case "ready":
                self._require_game().set_ready(_player(visitor), field(message, "round", int))
            case _:
                action = hc.action_from_json(message, player=_player(visitor))
                self._require_game().play(action)
        self._changed()

    def snapshot(self, visitor: Visitor) -> Message:
        """Return all that one visitor may know. Of a game, that comes from the seat's view."""
        seat, host = visitor.seat, self._host()
        online = {other.seat for other in self.visitors}
        return {
            "type": "room",
            "you": seat and {"name": seat.name, "token": seat.token},
            "host": host and host.name,
            "seats": [
                {"name": each.name, "bot": each.token is None, "online": each in online}
                for each in self.seats
            ],
            "options": attrs.asdict(self.options),
            "problem": None if self.game else self._problem(),
            "game": self.game and _game_snapshot(self.game, seat.name if seat else None),
        }

    def disconnect(self, visitor: Visitor) -> None:
        """Forget a socket; its seat is kept. With no one left, the room is saved and stops."""
        self.visitors.discard(visitor)
        self._notify()
        if self.game and not self.visitors:
            self._changed()
            self.game.stop()

    def _changed(self) -> None:
        # Saved first, so that no one is shown a move that a crash could take back.
        game = self.game.saved() if self.game else None
        self._save(SavedRoom(list(self.seats), self.options, game))
        self._notify()

    def _notify(self) -> None:
        for visitor in self.visitors:
            if visitor.greeted:
                visitor.outdated.set()

    def _greet(self, visitor: Visitor, message: Message) -> None:
        if visitor.greeted:
            raise RefusedError("stale", "You have already said 'hello'.")
        if message.get("token") is not None:
            token = field(message, "token", str)
            visitor.seat = next((seat for seat in self.seats if _opens(token, seat)), None)
            if visitor.seat is None:
                raise RefusedError("unknown-token", "That token opens no seat in this room.")
        visitor.greeted = True
        self._notify()

    def _seat(self, name: str, token: str | None) -> Seat:
        self._require_lobby()
        seat = Seat(name.strip(), token)
        hc.check_players([*self._names(), seat.name])
        if len(self.seats) == MAX_SEATS:
            raise hc.SetupError(f"A room has at most {MAX_SEATS} seats.")
        self.seats.append(seat)
        return seat

    def _remove(self, visitor: Visitor, name: str) -> None:
        self._require_lobby()
        if name != _player(visitor):
            self._require_host(visitor)
        if name not in self._names():
            raise RefusedError("stale", "No seat has that name.")
        seat = self.seats.pop(self._names().index(name))
        for other in self.visitors:
            if other.seat is seat:
                other.seat = None

    def _deal(self) -> hc.State:
        # Given no seed, the library draws one that cannot be guessed.
        return hc.new_game(self._names(), variants=self.options.variants)

    def _problem(self) -> str | None:
        try:
            self._deal()
        except hc.HuesCuesError as error:
            return str(error)
        return None

    def _lay_table(self, state: hc.State) -> Game:
        bots = {seat.name for seat in self.seats if seat.token is None}
        self.game = Game(state, self.options, bots, self._loop, self._changed)
        return self.game

    def _names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def _host(self) -> Seat | None:
        return next((seat for seat in self.seats if seat.token is not None), None)

    def _require_host(self, visitor: Visitor) -> None:
        if visitor.seat is None or visitor.seat is not self._host():
            raise RefusedError("forbidden", "Only the host can do that.")

    def _require_lobby(self) -> None:
        if self.game is not None:
            raise RefusedError("stale", "The game has already begun.")

    def _require_game(self) -> Game:
        if self.game is None:
            raise RefusedError("not-started", "The game has not begun.")
        return self.game


def _player(visitor: Visitor) -> str:
    if visitor.seat is None:
        raise RefusedError("forbidden", "You have no seat, so you can only watch.")
    return visitor.seat.name


def _opens(token: str, seat: Seat) -> bool:
    # `compare_digest` takes ASCII alone.
    return seat.token is not None and secrets.compare_digest(ascii(token), ascii(seat.token))


def _read_options(message: Message) -> Options:
    """Check the shape alone. Whether the variants make a game is for `new_game` to say."""
    variants = field(message, "variants", list)
    if not all(isinstance(variant, dict) for variant in variants):
        raise RefusedError("malformed", "Each variant is an object with 'name' and 'options'.")
    specs = [
        {"name": field(v, "name", str), "options": field(v, "options", dict)} for v in variants
    ]
    try:
        return Options(
            specs, field(message, "turn_seconds", int), field(message, "reveal_seconds", int)
        )
    except ValueError as error:
        raise RefusedError("malformed", f"{error.args[0]}.") from None


def _game_snapshot(game: Game, player: str | None) -> Message:
    state = game.table.state
    recent = hc.visible_events(state, player, max(0, len(state.events) - RECENT_EVENTS))
    return {
        "view": hc.to_json(hc.view(state, player)),
        "news": hc.to_json([e for e in recent if isinstance(e, hc.TimedOut | hc.PlayerLeft)]),
        "reveal": game.reveal,
        "ready": sorted(game.ready),
        "seconds_left": game.clock.seconds_left,
    }
