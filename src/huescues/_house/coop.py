"""The house rule under which all win or lose together."""

from __future__ import annotations

from fractions import Fraction
from typing import Any

import attrs

import huescues as hc
from huescues import Message

from .ending import Length
from .options import number
from .refusals import Bounded
from .switches import DropIn
from .teams import no_tie_breaks
from .together import Together

_GOAL = Message("Points to win")
# What bots that miss as people do earn with 100 markers, in rounds of one to five clues. Later
# clues are better understood, and under `move` every marker is placed after the last.
_EARNED = {1: 65, 2: 72, 3: 80, 4: 89, 5: 96}
_EARNED_UNDER_MOVE = {1: 65, 2: 77, 3: 101, 4: 117, 5: 137}
_EARNED_UNDER_BEST_MARKER = {1: 65, 2: 57, 3: 57, 4: 56, 5: 55}
_SQUARES_THAT_SCORE = 25


@attrs.frozen
class Coop(Together, Bounded):
    """Two to ten players win together if their scores add up to the goal."""

    name = "coop"
    title = Message("Cooperative")
    claims = ("winners",)
    goal: int | None = number(None, _GOAL, least=1)

    def _goal(self, game: hc.State | hc.View) -> int:
        return self.goal or _fair_goal(game)

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Let two play, and let them all win."""
        return {"min_players": 2, "max_tie_breaks": 0}

    @hc.hookimpl
    def huescues_check_setup(self, settings: hc.Settings, variants: tuple[Any, ...]) -> list[str]:
        """Refuse what would set the players against each other, or leave no fair goal."""
        reasons = no_tie_breaks(self.title, settings, variants)
        names = {"variant": self.title, "option": _GOAL}
        if settings.laps is None and self.goal is None:
            reasons.append(
                Message(
                    '"{variant}" has no fair goal in an open-ended game; '
                    'set its "{option}", or add "{other}".',
                    other=Length.title,
                    **names,
                )
            )
        if settings.drop_in and self.goal is None:
            reasons.append(
                Message(
                    '"{variant}" has no fair goal if players can join; '
                    'set its "{option}", or turn "{other}" off.',
                    other=DropIn.title,
                    **names,
                )
            )
        return reasons

    @hc.hookimpl
    def huescues_start_round(self, state: hc.State) -> list[hc.Note]:
        """Show the goal."""
        return [hc.Note("goal", self._goal(state))]

    @hc.hookimpl
    def huescues_tell(self, subject: object) -> str | None:
        """Announce the goal, and keep its note off the scoreboard, which has the standings."""
        match subject:
            case hc.Noted(note=hc.Note(key="goal", value=goal)):
                return Message("Goal: {goal}", goal=goal)
            case hc.Note(key="goal"):
                return ""
        return None


def _fair_goal(game: hc.State | hc.View) -> int:
    """Give about what bots that miss as people do earn, with the markers that can score."""
    assert game.settings.laps is not None
    rules = {
        rule.name: rule.options if isinstance(rule, hc.VariantSpec) else attrs.asdict(rule)
        for rule in game.variants
    }
    count, seats = rules.get("passes", {}).get("count"), len(game.players)
    clues = count if isinstance(count, int) and count in _EARNED else 2
    earned, each = _EARNED, clues
    beyond_the_room, small_table = Fraction(1, 2), Fraction(5, 4)
    if "move" in rules:
        earned, each = _EARNED_UNDER_MOVE, 1
    elif "best-marker" in rules and clues > 1:  # More of the points are then the giver's.
        earned = _EARNED_UNDER_BEST_MARKER
        beyond_the_room, small_table = Fraction(2, 3), Fraction(7, 5)
    markers = Fraction(each * (seats - 1))
    if clues > 2 and markers > _SQUARES_THAT_SCORE:  # Those beyond find less room.
        markers = _SQUARES_THAT_SCORE + (markers - _SQUARES_THAT_SCORE) * beyond_the_room
    giver_scores_double = small_table if seats <= 3 else 1
    return game.settings.laps * seats * markers * earned[clues] * giver_scores_double // 100
