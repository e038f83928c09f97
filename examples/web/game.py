"""Paces a game: the turn timer, the pause at a reveal, and the bots' moves."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import huescues as hc
from alarm import Alarm
from huescues.bots import LexiconBot, first_legal
from huescues.steps import Offer
from messages import RefusedError
from store import Options, SavedGame, log
from wording import refusal

BOT_SECONDS = 0.8
OFFER_SECONDS = 5  # How long bots wait once a person is made an offer.


class Game:
    """A `Table` with a clock.

    The library starts the next round as soon as one ends. So while `reveal` holds the number of
    a finished round, this class holds back moves, and the next turn's timer has not begun.

    Attributes:
        handed_over: The people for whom a bot plays.
        by_host: The indexes of the events in which the host skipped or removed a player.
        told: By language and index, the events that have been put into words for the log.
        fault: How a house rule failed, until a move succeeds again.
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
        self.handed_over: set[str] = set()
        self.by_host: set[int] = set()
        self.told: dict[tuple[str, int], str | None] = {}
        self.fault: hc.PluginError | None = None
        self.clock = Alarm(loop)
        self._bot_clock = Alarm(loop)
        self._options = options
        self._bots = bots
        self._bot = LexiconBot(imprecision=1)
        self._new_offer = True  # Since the bots last moved. A saved game may hold one.
        self._changed = changed

    def start(self, saved: SavedGame | None = None) -> None:
        """Start the clock, from where it stood if the game was saved."""
        seconds = saved.seconds_left if saved else None
        if saved:
            self.handed_over.update(saved.handed_over)
            self.by_host.update(saved.by_host)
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
        return SavedGame(
            record=hc.dumps(self.table.state),
            reveal=self.reveal,
            ready=sorted(self.ready),
            seconds_left=self.clock.seconds_left,
            handed_over=sorted(self.handed_over),
            by_host=sorted(self.by_host),
        )

    def play(self, action: hc.Action, *, by_host: bool = False) -> None:
        """Play a person's action, or one that the host takes for them."""
        if isinstance(action, hc.Leave | hc.Join):
            action = type(action)(action.player)  # These hold whatever has happened since.
        elif action.turn is None:
            raise RefusedError("malformed", "An action needs the 'turn' that it is meant for.")
        elif isinstance(action, hc.TimeOut) and not by_host:
            raise refusal("forbidden/time-out")
        elif self.reveal is not None:
            raise refusal("paused")
        index = len(self.table.state.events)
        with self._reporting_faults():
            self.table.submit(action)
        if by_host:
            self.by_host.add(index)
        self._end_reveal_if_ready()

    def set_ready(self, player: str, round_number: int) -> None:
        """Note that a person has seen enough of a reveal."""
        if round_number != self.reveal or player in self.ready:
            raise refusal("stale/past-reveal")
        self.ready.add(player)
        self._end_reveal_if_ready()

    def hand_over(self, player: str) -> None:
        """Have a bot play for a person, until they take their seat back."""
        self.handed_over.add(player)
        self._wake_bots()
        self._end_reveal_if_ready()

    def take_back(self, player: str) -> None:
        """Let a person play their own seat again."""
        self.handed_over.discard(player)

    @hc.hookimpl
    def huescues_event(self, event: hc.Event) -> None:
        """Set the clock by what happens at the table."""
        self.fault = None
        match event:
            case hc.RoundEnded() if self.reveal is None:
                self._begin_reveal(event.number)
            case hc.TurnStarted() if self.reveal is None:
                self._begin_turn()
            case hc.Offered():
                self._new_offer = True
                self._wake_bots()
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

    def _end_reveal_if_ready(self) -> None:
        if self.reveal is not None and self._people() <= self.ready:
            self._begin_turn()

    def _begin_turn(self, seconds: float | None = None) -> None:
        self.stop()
        self.reveal = None
        self.ready.clear()
        state = self.table.state
        if state.awaiting and self._options.turn_seconds:
            seconds = self._options.turn_seconds if seconds is None else seconds
            self.clock.set(seconds, partial(self._time_out, state.turn))
        self._wake_bots()

    def _people(self) -> set[str]:
        return {*self.table.state.present} - self._bots - self.handed_over

    def _has_offer(self, player: str) -> bool:
        return any(isinstance(q, Offer) for q in hc.view(self.table.state, player).questions)

    def _bots_to_ask(self) -> list[str]:
        """List those with an offer first, since the move of an awaited one may close it."""
        state, bots = self.table.state, self._bots | self.handed_over
        idle = [player for player in state.present if player not in state.awaiting]
        offered = [player for player in idle if player in bots and self._has_offer(player)]
        return offered + [player for player in state.awaiting if player in bots]

    def _wake_bots(self) -> None:
        if self.reveal is None and self._bots_to_ask():
            wait = self._new_offer and any(map(self._has_offer, self._people()))
            seconds = OFFER_SECONDS if wait else BOT_SECONDS
            self._bot_clock.set(seconds, partial(self._move_bots, self.table.state.turn))

    def _time_out(self, turn: int) -> None:
        self._move_for(self.table.state.awaiting, turn, hc.TimeOut)

    def _move_bots(self, turn: int) -> None:
        before, self._new_offer = self.table.state, False
        self._move_for(self._bots_to_ask(), turn, self._bot_move)
        if self.table.state is not before and self.fault is None:
            self._wake_bots()  # One that took an offer may still have its move to make.

    def _bot_move(self, player: str) -> hc.Action | None:
        state = self.table.state
        try:
            return first_legal(state, self._bot.choices(hc.view(state, player)))
        except hc.IllegalActionError:  # It wants no offer, or a house rule refuses all its moves.
            return hc.TimeOut(player) if player in state.awaiting else None

    def _move_for(
        self, players: Sequence[str], turn: int, move: Callable[[str], hc.Action | None]
    ) -> None:
        before = self.table.state
        with contextlib.suppress(hc.PluginError), self._reporting_faults():
            for player in players:
                # A timer may fire after its turn has passed.
                if self.table.state.turn == turn and (action := move(player)):
                    self.table.submit(action)
        if self.table.state is not before:
            self._changed()

    @contextlib.contextmanager
    def _reporting_faults(self) -> Iterator[None]:
        """Log a house rule's failure, and let the table know why the game is stuck."""
        try:
            yield
        except hc.PluginError as error:
            log.exception("A house rule failed in a game.")
            self.fault = error
            self._changed()
            raise
