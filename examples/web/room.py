"""One room: what each message does to its lobby or its game."""

import asyncio
from collections.abc import Callable

import huescues as hc
import snapshots
from alarm import Alarm
from game import Game
from messages import Message, RefusedError, field
from seating import Seating, Visitor
from store import Options, SavedRoom, Seat, log
from wording import refusal


class Room:
    """A lobby, and then a game. No method awaits, so each runs whole and none needs a lock."""

    def __init__(
        self, saved: SavedRoom, save: Callable[[SavedRoom], None], loop: asyncio.AbstractEventLoop
    ) -> None:
        self.seating = Seating(saved.seats, self._left, Alarm(loop))
        self.options = saved.options
        self.game: Game | None = None
        self._snapshots: snapshots.Snapshots | None = None
        self._save = save
        self._loop = loop
        if saved.game is not None:
            state = hc.loads(saved.game.record)
            if list(state.players) != self.seating.names:
                raise ValueError("The seats are not those of the saved game.")
            self._lay_table(state).start(saved.game)

    def handle(self, visitor: Visitor, message: Message) -> Message | None:
        """Do what a message asks and return any reply, or raise and change nothing."""
        kind = field(message, "type", str)
        if kind == "hello":
            if visitor.greeted:
                raise RefusedError("stale", "You have already said 'hello'.")
            token = None if message.get("token") is None else field(message, "token", str)
            self.seating.greet(visitor, token)
            visitor.compact = message.get("compact") is True
        elif not visitor.greeted:
            raise RefusedError("forbidden", "Send 'hello' first.")
        elif kind == "recall":
            number = field(message, "round", int)
            return snapshots.past_round(self._require_game(), number, visitor.narrator)
        elif kind == "send_view":
            visitor.rounds_sent.clear()
            visitor.outdated.set()
        else:
            self._change(visitor, kind, message)
            self._changed()
        return None

    def snapshot(self, visitor: Visitor) -> str:
        """Return all that one visitor may know, as JSON text."""
        if self._snapshots is None:
            game = self.game or self._trial_deal()
            self._snapshots = snapshots.Snapshots(self.seating, self.options, game)
        return self._snapshots.text(visitor)

    def disconnect(self, visitor: Visitor) -> None:
        """Forget a socket. With no one left, the room is saved and stops."""
        self.seating.disconnect(visitor)
        if not self.seating.visitors:
            self._changed()
            if self.game:
                self.game.stop()

    def _change(self, visitor: Visitor, kind: str, message: Message) -> None:
        if kind in ("add_bot", "configure", "start", "skip", "hand_over"):
            self._require_host(visitor)
        if kind in ("add_bot", "configure", "start") and self.game:
            raise refusal("stale/begun")
        match kind:
            case "join":
                self._join(visitor, message)
            case "add_bot":
                self._add_seat(field(message, "name", str), bot=True)
            case "remove":
                self._remove(visitor, field(message, "name", str))
            case "configure":
                self.options = _read_options(message)
            case "start":
                self._lay_table(self._deal()).start()
            case "ready":
                self._require_game().set_ready(visitor.player, field(message, "round", int))
            case "skip":
                skip = hc.TimeOut(field(message, "name", str), turn=field(message, "turn", int))
                self._require_game().play(skip, by_host=True)
            case "hand_over":
                self._require_game().hand_over(self.seating.find(field(message, "name", str)).name)
            case "take_back":
                self._require_game().take_back(visitor.player)
            case "again":
                self._return_to_lobby(visitor)
            case _:
                action = hc.action_from_json(message, player=visitor.player)
                self._require_game().play(action)

    def _changed(self) -> None:
        game = self.game.saved() if self.game else None
        self._save(SavedRoom(list(self.seating.seats), self.options, game))
        self._snapshots = None
        self.seating.notify()

    def _join(self, visitor: Visitor, message: Message) -> None:
        if self.game and not self.game.table.state.settings.drop_in:
            raise refusal("stale/begun")
        if visitor.seat is None:
            seat = self._add_seat(field(message, "name", str), bot=False)
        elif visitor.player in self._left():
            seat = visitor.seat
            self._require_game().play(hc.Join(seat.name))
        else:
            raise refusal("stale/seated")
        self.seating.give(visitor, seat)

    def _add_seat(self, name: str, *, bot: bool) -> Seat:
        seat = self.seating.new_seat(name, bot=bot)
        if self.game:
            self.game.play(hc.Join(seat.name))
        elif len(self.seating.seats) >= self._capacity():
            raise refusal("setup-error/table-full")
        self.seating.seats.append(seat)
        return seat

    def _capacity(self) -> int:
        trial = self._trial_deal()  # Only a game that can start says how many it seats.
        return (trial.settings if isinstance(trial, hc.State) else hc.Settings()).max_players

    def _remove(self, visitor: Visitor, name: str) -> None:
        by_host = name != visitor.player
        if by_host:
            self._require_host(visitor)
        seat = self.seating.find(name)
        if self.game:
            self.game.play(hc.Leave(name), by_host=by_host)
        if by_host:
            self.seating.tell_removed(seat)
        if not self.game:
            self.seating.remove(seat)

    def _return_to_lobby(self, visitor: Visitor) -> None:
        """Keep the rules, and the seats of those who stayed. Several may ask at once."""
        if visitor.seat is None:
            raise refusal("forbidden/not-seated")
        if self.game is None:
            return
        if self.game.table.state.phase is not hc.Phase.OVER:
            if self.game.fault is None:
                raise refusal("stale/not-over")
            self._require_host(visitor)
        for name in self._left():
            self.seating.remove(self.seating.find(name))
        self.game.stop()
        self.game = None

    def _deal(self) -> hc.State:
        try:
            # Given no seed, the library draws one that cannot be guessed.
            return hc.new_game(self.seating.names, variants=self.options.variants)
        except hc.PluginError:
            log.exception("A house rule failed in a lobby.")
            raise

    def _trial_deal(self) -> hc.State | hc.HuesCuesError:
        try:
            return self._deal()
        except hc.HuesCuesError as error:
            return error

    def _lay_table(self, state: hc.State) -> Game:
        bots = {seat.name for seat in self.seating.seats if seat.token is None}
        self.game = Game(state, self.options, bots, self._loop, self._changed)
        return self.game

    def _left(self) -> tuple[str, ...]:
        return self.game.table.state.left if self.game else ()

    def _require_host(self, visitor: Visitor) -> None:
        if visitor.seat is None or visitor.seat is not self.seating.host:
            raise refusal("forbidden/not-host")

    def _require_game(self) -> Game:
        if self.game is None:
            raise refusal("not-started")
        return self.game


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
