"""Paces a game: the turn timer, the pause at a reveal, and the bots' moves."""

import asyncio
import contextlib
from collections.abc import Callable
from functools import partial

import huescues as hc
from huescues.bots import LexiconBot, first_legal
from messages import RefusedError
from store import Options, SavedGame

BOT_SECONDS = 0.8


class Alarm:
    """At most one pending call."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._handle: asyncio.TimerHandle | None = None

    @property
    def seconds_left(self) -> float | None:
        """The time until the call, or `None` if there is none."""
        return None if self._handle is None else max(0.0, self._handle.when() - self._loop.time())

    def set(self, seconds: float, call: Callable[[], None]) -> None:
        """Replace the pending call."""
        self.cancel()
        self._handle = self._loop.call_later(seconds, call)

    def cancel(self) -> None:
        """Drop the pending call."""
        if self._handle is not None:
            self._handle.cancel()
        self._handle = None


class Game:
    """A `Table` with a clock.

    The library starts the next round as soon as one ends. So while `reveal` holds the number of
    a finished round, this class holds back moves, and the next turn's timer has not begun.
    """

    def __init__(
        self,
        state: hc.State,
        options: Options,
        bots: set[str],
        loop: asyncio.AbstractEventLoop,
        changed: Callable[[], None],
    ) -> None:
        self.table = hc.Table(state)
        self.table.attach(self)
        self.reveal: int | None = None
        self.ready: set[str] = set()
        self.clock = Alarm(loop)
        self._bot_clock = Alarm(loop)
        self._options = options
        self._bots = bots
        self._changed = changed

    def start(self, saved: SavedGame | None = None) -> None:
        """Start the clock, from where it stood if the game was saved."""
        seconds = saved.seconds_left if saved else None
        if saved and saved.reveal is not None:
            self._begin_reveal(saved.reveal, seconds)
            self.ready.update(saved.ready)
        else:
            self._begin_turn(seconds)

    def stop(self) -> None:
        """Stop the timer and the bots."""
        self.clock.cancel()
        self._bot_clock.cancel()

    def saved(self) -> SavedGame:
        """Return what `start` needs to go on from here."""
        record = hc.dumps(self.table.state)
        return SavedGame(record, self.reveal, sorted(self.ready), self.clock.seconds_left)

    def play(self, action: hc.Action) -> None:
        """Play a person's action."""
        if action.turn is None:
            raise RefusedError("malformed", "An action needs the 'turn' that it is meant for.")
        if isinstance(action, hc.TimeOut):
            raise RefusedError("forbidden", "Only the room's timer can time a player out.")
        if self.reveal is not None and not isinstance(action, hc.Leave):
            raise RefusedError("paused", "The round is over; wait for the next one.")
        self.table.submit(action)

    def set_ready(self, player: str, round_number: int) -> None:
        """End the pause early once every person has seen enough."""
        if round_number != self.reveal or player in self.ready:
            raise RefusedError("stale", "You are already past that reveal.")
        self.ready.add(player)
        state = self.table.state
        if set(state.players) <= {*self.ready, *self._bots, *state.left}:
            self._begin_turn()

    @hc.hookimpl
    def huescues_event(self, event: hc.Event) -> None:
        """Set the clock by what happens at the table."""
        match event:
            case hc.RoundEnded() if self.reveal is None:
                self._begin_reveal(event.number)
            case hc.TurnStarted() if self.reveal is None:
                self._begin_turn()
            case hc.GameEnded():
                self.reveal = None
                self.stop()

    def _begin_reveal(self, number: int, seconds: float | None = None) -> None:
        if not 1 <= number <= len(self.table.state.history):
            raise ValueError(f"Round {number} is not over, so it cannot be revealed.")
        self.stop()
        self.reveal = number
        seconds = self._options.reveal_seconds if seconds is None else seconds
        self.clock.set(seconds, partial(self._end_reveal, number))

    def _end_reveal(self, number: int) -> None:
        if number == self.reveal:
            self._begin_turn()
            self._changed()

    def _begin_turn(self, seconds: float | None = None) -> None:
        self.stop()
        self.reveal = None
        self.ready.clear()
        state = self.table.state
        if state.awaiting and self._options.turn_seconds:
            seconds = self._options.turn_seconds if seconds is None else seconds
            self.clock.set(seconds, partial(self._time_out, state.turn))
        if self._bots.intersection(state.awaiting):
            self._bot_clock.set(BOT_SECONDS, partial(self._move_bots, state.turn))

    def _time_out(self, turn: int) -> None:
        for player in self.table.state.awaiting:
            # If the timer fires late, the turn has passed and the library refuses this as stale.
            with contextlib.suppress(hc.IllegalActionError):
                self.table.submit(hc.TimeOut(player, turn=turn))
        self._changed()

    def _move_bots(self, turn: int) -> None:
        for player in self.table.state.awaiting:
            state = self.table.state
            if player in self._bots and state.turn == turn:
                self.table.submit(_bot_move(state, player))
        self._changed()


def _bot_move(state: hc.State, player: str) -> hc.Action:
    try:
        return first_legal(state, LexiconBot(imprecision=1).choices(hc.view(state, player)))
    except hc.IllegalActionError:  # A house rule may refuse every clue that the bot knows.
        return hc.TimeOut(player, turn=state.turn)
