"""House rules for when a game ends."""

from __future__ import annotations

from collections.abc import Generator

import attrs
from attrs.validators import ge

from ..._model.settings import SettingsChanges
from ..._model.state import State
from ..._plugins.hookspecs import hookimpl
from .numbers import Bounded


@attrs.frozen
class Race(Bounded):
    """End after the round in which someone reaches the points, or with equal_turns, the lap."""

    name = "race"
    points: int = attrs.field(default=50, validator=ge(1))
    equal_turns: bool = False

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Lift the printed number of laps."""
        return {"laps": None}

    @hookimpl
    def huescues_game_over(self, state: State) -> bool:
        """End once a player who is still there has the points."""
        reached = max(state.scores[player] for player in state.present) >= self.points
        return reached and not (self.equal_turns and state.lap_left)


@attrs.frozen
class Length(Bounded):
    """Everyone gives this many times."""

    name = "length"
    largest = 10**12  # The rounds, and the goal of coop, are multiples of it.
    laps: int = attrs.field(default=1, validator=ge(1))

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Set the laps."""
        return {"laps": self.laps}


@attrs.frozen
class TieBreaks(Bounded):
    """Play at most this many tie-breaks, then share the win."""

    name = "tie-breaks"
    limit: int = attrs.field(default=0, validator=ge(0))

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Cap the tie-breaks."""
        return {"max_tie_breaks": self.limit}


@attrs.frozen
class Abandon(Bounded):
    """The game ends with no winner after this many rounds in a row without a marker."""

    name = "abandon"
    rounds: int = attrs.field(default=3, validator=ge(1))

    def _is_abandoned(self, state: State) -> bool:
        latest = state.history[-self.rounds :]
        return len(latest) == self.rounds and not any(round.markers for round in latest)

    @hookimpl
    def huescues_game_over(self, state: State) -> bool:
        """End the regular game."""
        return self._is_abandoned(state)

    @hookimpl(wrapper=True, tryfirst=True)
    def huescues_winners(self, state: State) -> Generator[None, list[str], list[str]]:
        """Name no winner, which ends a run of tie-breaks too."""
        winners = yield
        return [] if self._is_abandoned(state) else winners
