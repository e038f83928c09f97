"""The house rule under which a guesser doubles one round."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from random import Random

import attrs

import huescues as hc
from huescues import Message, steps

from .advice import SOME_IDEA, answering, is_open
from .explaining import Lines
from .once import remember, used_by

_DOUBLE = Message("Double your points this round")
_DOUBLING_CHANCE = 0.3


@attrs.frozen
class DoubleDown:
    """Once a game, each guesser may double their points for a round, until its first pass ends."""

    name = "double-down"
    title = Message("Double down")

    @hc.hookimpl
    def huescues_after_step(self, step: steps.Step, state: hc.State) -> list[steps.Step] | None:
        """Make the offer with the first clue, and remember who takes it."""
        match step:
            case steps.SayClue() if state.given[-1].number == 1:
                fresh = [p for p in state.guessers if p not in used_by(state, self.name)]
                return [steps.Offer(self.name, player, text=_DOUBLE) for player in fresh]
            case steps.Offer(name=self.name):
                return [remember(state, self.name, step.players)]
        return None

    @hc.hookimpl(wrapper=True, tryfirst=True)
    def huescues_score_round(
        self, state: hc.State
    ) -> Generator[None, list[hc.Award], list[hc.Award]]:
        """Give each taker as much again as all the other rules gave them."""
        awards = yield
        extra = {
            player: sum(award.points for award in awards if award.player == player)
            for player in state.answers.get(self.name, ())
        }
        return awards + [hc.Award(p, extra[p], self.name) for p in extra if extra[p]]

    @hc.hookimpl(wrapper=True, tryfirst=True)
    def huescues_explain(self, topic: str) -> Lines:
        """Add the offer, and last of all what it pays."""
        added = {
            "round": Message(
                "Once a game, each guesser may double down: after a round's first clue, and before "
                "its first guesses are over."
            ),
            "markers": Message("Doubling down doubles what a player wins or loses in that round."),
        }
        lines = yield
        return [*lines, added[topic]] if topic in added else lines

    @hc.hookimpl
    def huescues_tell(self, subject: object) -> str | None:
        """Word the offer, its taking and its points."""
        match subject:
            case steps.Offer(name=self.name):
                return Message("You can do this once a game. Points that you lose are doubled too.")
            case hc.Answered(player=player, question=self.name):
                return Message("{player} doubled for this round.", player=player)
            case hc.Note(key=self.name, value=players):
                return Message("Doubling used by: {players}", players=players)
            case hc.Award(points=points, reason=self.name):
                return Message("{points} for doubling", points=f"{points:+}")
        return None

    @hc.hookimpl
    def huescues_standings(self, view: hc.View) -> list[str]:
        """Show for whom this round counts double."""
        takers = tuple(view.answers.get(self.name, ()))
        return [Message("Doubled this round: {players}", players=takers)] if takers else []

    @hc.hookimpl
    def huescues_advise(
        self, view: hc.View, choices: Iterable[hc.Action], confidence: float, random: Random
    ) -> Iterable[hc.Action]:
        """Double now and then on a known clue, and always at the last chance."""
        if not is_open(self.name, view):
            return choices
        feels_lucky = confidence > SOME_IDEA and random.random() < _DOUBLING_CHANCE
        return answering(
            self.name, view.rounds_left in (0, 1) or feels_lucky or None, view, choices
        )
