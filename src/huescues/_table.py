"""The mutable shell around a game: it holds the current state and calls frontends."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import attrs

from ._engine.play import apply
from ._engine.undoing import undo
from ._engine.views import view, visible_events
from ._model.actions import Action
from ._model.state import State, require_state
from ._model.view import View
from ._plugins.frontends import Frontend
from ._plugins.hookspecs import huescues_event, huescues_reset
from ._plugins.inspection import Hook


@attrs.frozen(eq=False)
class _Seat:
    """A frontend, as attached for one player."""

    frontend: Frontend
    player: str | None

    def player_in(self, state: State) -> str | None:
        """Give the seat to show: none while an undo has taken back its player's joining."""
        return self.player if self.player in state.players else None


class Table:
    """Holds the current state of one game, and tells frontends what happens in it.

    Every method is thread-safe and may be called from a frontend's hook, though not from a
    variant's. Frontends are called one at a time, in log order, and never under the table's lock.
    So if a delivery is under way, a move commits at once and its events queue behind the others.

    Args:
        state: The game to go on from.
    """

    def __init__(self, state: State) -> None:
        require_state(state)
        self._state = state
        self._seats: list[_Seat] = []
        self._lock = threading.RLock()
        self._is_changing = False
        self._calls: deque[tuple[Frontend, Hook, tuple[Any, ...]]] = deque()
        self._delivering = threading.Lock()

    @property
    def state(self) -> State:
        """The current state, secrets included."""
        return self._state

    def submit(self, action: Action) -> State:
        """Play an action, tell the frontends, and return the state that it led to.

        Raises:
            IllegalActionError: If the action is not allowed now. Nothing changes.
        """
        with self._changing():
            since = len(self._state.events)
            state = self._state = apply(self._state, action)
            players = [(seat, seat.player_in(state)) for seat in self._seats]
            seen = [(s, visible_events(state, p, since), view(state, p)) for s, p in players]
            for place in range(len(state.events) - since):
                for seat, events, after in seen:
                    self._queue(seat, huescues_event, events[place], after)
        self._deliver()
        return state

    def undo(self) -> State:
        """Take back the last action, tell the frontends, and return the state before it."""
        with self._changing():
            state = self._state = undo(self._state)
            for seat in self._seats:
                self._queue(seat, huescues_reset, view(state, seat.player_in(state)))
        self._deliver()
        return state

    def attach(self, frontend: object, player: str | None = None) -> View:
        """Have a frontend hear of every move from now on, and return its seat's current view.

        Args:
            frontend: An object with hooks, or the name of an installed frontend class, which is
                built without arguments. One object may be attached for several seats.
            player: The seat whose secrets it may know; `None` is a spectator.

        Raises:
            IllegalActionError: If the player has no seat.
            SetupError: If no installed frontend has this name.
            PluginError: If the frontend is faulty.
        """
        seat = _Seat(Frontend(frontend, huescues_event, huescues_reset), player)
        with self._changing():
            current = view(self._state, player)
            if not any(other.player == player for other in self._seats_of(frontend)):
                self._seats.append(seat)
        return current

    def detach(self, frontend: object) -> None:
        """Stop calling a frontend, given as it was to `attach`. It need not be attached."""
        with self._changing():
            for seat in self._seats_of(frontend):
                seat.frontend.attached = False
                self._seats.remove(seat)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._lock:
            # Only the thread that holds the lock can find this set, and only a variant runs then.
            if self._is_changing:
                raise RuntimeError("A variant's hook cannot use the table that it is played at.")
            self._is_changing = True
            try:
                yield
            finally:
                self._is_changing = False

    def _seats_of(self, frontend: object) -> list[_Seat]:
        return [seat for seat in self._seats if seat.frontend.was_given_as(frontend)]

    def _queue(self, seat: _Seat, hook: Hook, *arguments: Any) -> None:
        self._calls.append((seat.frontend, hook, arguments))

    def _deliver(self) -> None:
        # Whoever is delivering looks at the queue again after letting go, so no call is stranded.
        while self._calls and self._delivering.acquire(blocking=False):
            try:
                while self._calls:
                    frontend, hook, arguments = self._calls.popleft()
                    frontend.call(hook, *arguments)
            finally:
                self._delivering.release()
