"""House rules in which several players win together."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import attrs
from attrs.validators import ge, le, optional

from ..._model.settings import Settings, SettingsChanges
from ..._model.state import State
from ..._model.values import Note, Round, VariantSpec
from ..._model.view import View
from ..._plugins.hookspecs import hookimpl
from ..._words.message import Message
from .numbers import Bounded

# What bots that miss as people do earn with 100 markers, in rounds of one to five clues. Later
# clues are better understood, and under `move` every marker is placed after the last.
_EARNED = {1: 65, 2: 72, 3: 80, 4: 89, 5: 96}
_EARNED_UNDER_MOVE = {1: 65, 2: 77, 3: 101, 4: 117, 5: 137}
_SQUARES_THAT_SCORE = 25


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


def fair_goal(game: State | View) -> int:
    """Give about what bots that miss as people do earn, with the markers that can score."""
    assert game.settings.laps is not None
    rules = {
        rule.name: rule.options if isinstance(rule, VariantSpec) else attrs.asdict(rule)
        for rule in game.variants
    }
    count, seats = rules.get("passes", {}).get("count"), len(game.players)
    clues = count if isinstance(count, int) and count in _EARNED else 2
    earned, each = (_EARNED_UNDER_MOVE, 1) if "move" in rules else (_EARNED, clues)
    markers = Fraction(each * (seats - 1))
    if clues > 2 and markers > _SQUARES_THAT_SCORE:  # Those beyond find half as much room.
        markers = (markers + _SQUARES_THAT_SCORE) / 2
    giver_scores_double = Fraction(5, 4) if seats <= 3 else 1
    return game.settings.laps * seats * markers * earned[clues] * giver_scores_double // 100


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
class Coop(Bounded):
    """Two to ten players win together if their scores add up to the goal."""

    name = "coop"
    goal: int | None = attrs.field(default=None, validator=optional(ge(1)))

    def _goal(self, state: State) -> int:
        return self.goal or fair_goal(state)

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
        if settings.laps is None and self.goal is None:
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
