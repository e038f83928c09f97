"""House rules in which several players win together."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import attrs
from attrs.validators import ge, le, optional

from ..._model.settings import Settings, SettingsChanges
from ..._model.state import State
from ..._model.values import Note, Round
from ..._plugins.hookspecs import hookimpl
from ..._words.message import Message


def _no_tie_breaks(name: str, settings: Settings, variants: tuple[Any, ...]) -> list[str]:
    asked = any(variant.name == "tie-breaks" and variant.limit for variant in variants)
    if asked or settings.max_tie_breaks != 0:
        return [
            Message(
                "In {variant} players win together, so there can be no tie-break between them.",
                variant=name,
            )
        ]
    return []


def fair_goal(settings: Settings, seats: int) -> int:
    """Give about what bots that miss as people do earn. At a small table, givers score double."""
    assert settings.laps is not None
    markers = settings.laps * seats * 2 * (seats - 1)
    return markers * (90 if seats <= 3 else 72) // 100


def rounds_counted(history: Sequence[Round]) -> dict[str, int]:
    """Count for each seat the rounds since it first played.

    So a late arrival lowers no team's average, and leaving cannot raise one.
    """
    rounds: dict[str, int] = {}
    for earlier, round in enumerate(history):
        for player in round.present:
            rounds.setdefault(player, len(history) - earlier)
    return rounds


@attrs.frozen
class Coop:
    """Two to ten players win together if their scores add up to the goal."""

    name = "coop"
    goal: int | None = attrs.field(default=None, validator=optional(ge(1)))

    def _goal(self, state: State) -> int:
        return self.goal or fair_goal(state.settings, len(state.players))

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Let two play, and let them all win."""
        return {"min_players": 2, "max_tie_breaks": 0}

    @hookimpl
    def huescues_check_setup(self, settings: Settings, variants: tuple[Any, ...]) -> list[str]:
        """Refuse what would set the players against each other."""
        reasons = _no_tie_breaks(self.name, settings, variants)
        if any(variant.name == Teams.name for variant in variants):
            reasons.append(
                Message("coop puts everyone on one side, so it cannot be played with teams.")
            )
        # The goal for so many laps would not fit in a saved game.
        endless = settings.laps is None or settings.laps.bit_length() > 1000
        if endless and self.goal is None:
            reasons.append(
                Message("An open-ended game has no fair goal; give coop a goal, or add length.")
            )
        if settings.drop_in and self.goal is None:
            reasons.append(Message("A game that players can join has no fair goal; give coop one."))
        return reasons

    @hookimpl
    def huescues_start_round(self, state: State) -> list[Note]:
        """Show the goal."""
        return [Note("goal", self._goal(state))]

    @hookimpl
    def huescues_winners(self, candidates: tuple[str, ...], state: State) -> tuple[str, ...]:
        """All win, or none."""
        return candidates if sum(state.scores.values()) >= self._goal(state) else ()


@attrs.frozen
class Teams:
    """Seats alternate between teams, and the team with the best average score wins."""

    name = "teams"
    count: int = attrs.field(default=2, validator=[ge(2), le(10)])

    def _teams(self, state: State) -> tuple[tuple[str, ...], ...]:
        return tuple(state.players[seat :: self.count] for seat in range(self.count))

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Let teammates win together."""
        return {"max_tie_breaks": 0}

    @hookimpl
    def huescues_check_setup(
        self, players: tuple[str, ...], settings: Settings, variants: tuple[Any, ...]
    ) -> list[str]:
        """Refuse an empty team."""
        reasons = _no_tie_breaks(self.name, settings, variants)
        if self.count > len(players):
            reasons.append(
                Message(
                    "{seats} players cannot form {teams} teams.",
                    seats=len(players),
                    teams=self.count,
                )
            )
        return reasons

    @hookimpl
    def huescues_start_round(self, state: State) -> list[Note]:
        """Show who plays with whom."""
        return [Note("teams", self._teams(state))]

    @hookimpl
    def huescues_winners(self, candidates: tuple[str, ...], state: State) -> list[str]:
        """Compare points for each seat and round."""
        rounds = rounds_counted(state.history)
        average: dict[str, Fraction] = {}
        for team in self._teams(state):
            points = sum(state.scores[member] for member in team)
            weight = sum(rounds.get(member, 0) for member in team)
            average |= dict.fromkeys(team, Fraction(points, weight))
        best = max(average[player] for player in candidates)
        return [player for player in candidates if average[player] == best]
