"""House rules for when a game ends."""

from __future__ import annotations

import attrs
from attrs.validators import ge

from ..._model.settings import SettingsChanges
from ..._model.state import State
from ..._plugins.hookspecs import hookimpl


@attrs.frozen
class Race:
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
        present = [player for player in state.players if player not in state.left]
        if max(state.scores[player] for player in present) < self.points:
            return False
        if not self.equal_turns:
            return True
        start = state.players.index(state.history[0].giver)
        lap = state.players[start:] + state.players[:start]
        return not any(player in present for player in lap[lap.index(state.giver) + 1 :])


@attrs.frozen
class Length:
    """Everyone gives this many times."""

    name = "length"
    laps: int = attrs.field(default=1, validator=ge(1))

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Set the laps."""
        return {"laps": self.laps}


@attrs.frozen
class TieBreaks:
    """Play at most this many tie-breaks, then share the win."""

    name = "tie-breaks"
    limit: int = attrs.field(default=0, validator=ge(0))

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Cap the tie-breaks."""
        return {"max_tie_breaks": self.limit}
