"""House rules that change the steps of a round."""

from __future__ import annotations

from collections.abc import Generator

import attrs

import huescues as hc
from huescues import Message, steps

from .explaining import Adds, OneClue
from .options import number
from .refusals import Bounded

Plan = Generator[None, list[steps.Step], list[steps.Step]]


@attrs.frozen
class Passes(OneClue):
    """One to five clues, each followed by guesses, in alternating directions."""

    name = "passes"
    title = Message("Number of clues")
    count: int = number(3, Message("Clues in a round"), least=1, most=5)

    def _has_later_clues(self) -> bool:
        return self.count > 1

    @hc.hookimpl
    def huescues_plan_round(self, state: hc.State) -> list[steps.Step]:
        """Plan the clues, of which all but the first are optional."""
        plan: list[steps.Step] = [steps.ChooseTarget()]
        order = state.guessers
        for earlier_clues in range(self.count):
            plan += [steps.SayClue(optional=earlier_clues > 0), steps.PlaceMarkers(order)]
            order = order[::-1]
        return plan

    @hc.hookimpl
    def huescues_explain(self, topic: str, settings: hc.Settings) -> list[str] | None:
        """Explain the round."""
        if topic != "round":
            return None
        first = Message(
            "The giver hints at the target's color with a clue. Each of the others, the guessers, "
            "then puts a marker on the square that they think is meant."
        )
        later = Message(
            "The giver may then stop, or give one more clue. After it, every guesser places a "
            "marker again.",
            "The giver may then stop, or give up to {count} more clues. After each, every guesser "
            "places a marker again.",
            count=self.count - 1,
        )
        return settings.explain_round(*(first, later)[: self.count])


@attrs.frozen
class Move(Adds):
    """After a further clue, a guesser's one marker is placed again."""

    name = "move"
    title = Message("Move your marker")

    def _rules(self) -> dict[str, list[str]]:
        line = Message("A guesser has only one marker, and takes it back to place it again.")
        return {"round": [line]}

    @hc.hookimpl
    def huescues_after_step(self, step: steps.Step, state: hc.State) -> list[steps.Step] | None:
        """Hand the markers back to those who heard the clue."""
        if isinstance(step, steps.SayClue) and state.given[-1].number > 1:
            hearers = state.guessers if step.visible_to is None else step.visible_to
            return [steps.Lift(player) for player in state.guessers if player in hearers]
        return None


@attrs.frozen
class Underdog(Adds):
    """The lowest score guesses first."""

    name = "underdog"
    title = Message("Underdog first")

    def _rules(self) -> dict[str, list[str]]:
        return {"round": [Message("The lower a player's score, the earlier they guess.")]}

    @hc.hookimpl(wrapper=True)
    def huescues_plan_round(self, state: hc.State) -> Plan:
        """Sort every pass by score. Level players keep their order."""
        plan = yield
        return [
            attrs.evolve(step, players=sorted(step.players, key=state.scores.__getitem__))
            if isinstance(step, steps.PlaceMarkers)
            else step
            for step in plan
        ]


@attrs.frozen
class Handicap(Adds, Bounded):
    """These players start with points."""

    name = "handicap"
    title = Message("Handicap")
    largest = 10**15  # Later points are added to it.
    players: tuple[str, ...] = attrs.field(default=(), metadata={"title": Message("Players")})
    points: int = attrs.field(default=5, metadata={"title": Message("Starting points")})

    def _rules(self) -> dict[str, list[str]]:
        line = Message("No one has a handicap.")
        if self.players:
            line = Message(
                "The score of {players} starts at {points}.",
                players=tuple(dict.fromkeys(self.players)),
                points=self.points,
            )
        return {"round": [line]}

    @hc.hookimpl
    def huescues_check_setup(self, players: tuple[str, ...]) -> list[str]:
        """Refuse a name that has no seat."""
        return [
            Message("The handicap names {name}, who is not one of the players.", name=repr(name))
            for name in self.players
            if name not in players
        ]

    @hc.hookimpl(wrapper=True)
    def huescues_plan_round(self, state: hc.State) -> Plan:
        """Begin the first round with the awards."""
        plan = yield
        favored = dict.fromkeys(self.players) if state.round == 1 else ()
        return [*(hc.Award(player, self.points, self.name) for player in favored), *plan]

    @hc.hookimpl
    def huescues_tell(self, subject: object) -> str | None:
        """Word the award."""
        if isinstance(subject, hc.Award) and subject.reason == self.name:
            return Message("{points} as a handicap", points=f"{subject.points:+}")
        return None
