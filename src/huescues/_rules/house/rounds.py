"""House rules that change the steps of a round."""

from __future__ import annotations

from collections.abc import Generator

import attrs
from attrs.validators import ge, le

from ..._model import steps
from ..._model.state import State
from ..._model.steps import Step
from ..._model.values import Award
from ..._plugins.hookspecs import hookimpl
from ..._words.message import Message
from .numbers import Bounded

Plan = Generator[None, list[Step], list[Step]]


@attrs.frozen
class Passes:
    """One to five clues, each followed by guesses, in alternating directions."""

    name = "passes"
    count: int = attrs.field(default=3, validator=[ge(1), le(5)])

    @hookimpl
    def huescues_plan_round(self, state: State) -> list[Step]:
        """Plan the clues, of which all but the first are optional."""
        plan: list[Step] = [steps.ChooseTarget()]
        order = state.guessers
        for earlier_clues in range(self.count):
            plan += [steps.SayClue(optional=earlier_clues > 0), steps.PlaceMarkers(order)]
            order = order[::-1]
        return plan


@attrs.frozen
class Move:
    """After a further clue, a guesser's one marker is placed again."""

    name = "move"

    @hookimpl
    def huescues_after_step(self, step: Step, state: State) -> list[Step] | None:
        """Hand the markers back."""
        if isinstance(step, steps.SayClue) and len(state.clues) > 1:
            return [steps.Lift(player) for player in state.guessers]
        return None


@attrs.frozen
class Underdog:
    """The lowest score guesses first."""

    name = "underdog"

    @hookimpl(wrapper=True)
    def huescues_plan_round(self, state: State) -> Plan:
        """Sort every pass by score. Level players keep their order."""
        plan = yield
        return [
            steps.PlaceMarkers(sorted(step.players, key=state.scores.__getitem__))
            if isinstance(step, steps.PlaceMarkers)
            else step
            for step in plan
        ]


@attrs.frozen
class Handicap(Bounded):
    """These players start with points."""

    name = "handicap"
    largest = 10**15  # Later points are added to it.
    players: tuple[str, ...] = ()
    points: int = 5

    @hookimpl
    def huescues_check_setup(self, players: tuple[str, ...]) -> list[str]:
        """Refuse a name that has no seat."""
        return [
            Message("The handicap names {name}, who is not one of the players.", name=repr(name))
            for name in self.players
            if name not in players
        ]

    @hookimpl(wrapper=True)
    def huescues_plan_round(self, state: State) -> Plan:
        """Begin the first round with the awards."""
        plan = yield
        favored = dict.fromkeys(self.players) if state.round == 1 else ()
        return [*(Award(player, self.points, self.name) for player in favored), *plan]
