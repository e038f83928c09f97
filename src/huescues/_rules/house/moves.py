"""House rules that give players a new move."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from typing import cast

import attrs
from attrs.validators import ge, le

from ..._model import steps
from ..._model.state import State
from ..._model.steps import Step
from ..._model.values import Award, Note, Round
from ..._plugins.hookspecs import hookimpl
from ..._words.message import Message

_CHALLENGE = Message("Challenge the clue")
_STRIKE = Message("Strike the clue?")
_DOUBLE = Message("Double your points this round")
_STAKE = Message("How many points do you stake on a marker in the frame?")
_SWAP = Message("Swap the card")

Awards = Generator[None, list[Award], list[Award]]


def _used_by(state: State, move: str) -> tuple[str, ...]:
    """List those who have made a once-a-game move. A kept note of its name remembers them."""
    return next((cast("tuple[str, ...]", n.value) for n in state.notes if n.key == move), ())


def _remember(state: State, move: str, players: Iterable[str]) -> Note:
    return Note(move, (*_used_by(state, move), *players), keep=True)


@attrs.frozen
class Challenge:
    """Once a round, a guesser may put a clue to the vote, and a struck clue costs a point."""

    name = "challenge"

    @hookimpl
    def huescues_after_step(self, step: Step, state: State) -> list[Step] | None:
        """Offer the challenge, hold the vote, and strike the clue if most guessers say so."""
        match step:
            case steps.SayClue() if "challenge" not in state.answers:
                return [steps.Offer("challenge", state.guessers, text=_CHALLENGE)]
            case steps.Offer(name="challenge"):
                return [steps.Ask("strike", state.guessers, text=_STRIKE, options=(False, True))]
            case steps.Ask(name="strike") if state.clues:
                if 2 * list(state.answers["strike"].values()).count(True) > len(state.guessers):
                    return [Award(state.giver, -1, "struck clue"), steps.Strike()]
        return None


@attrs.frozen
class DoubleDown:
    """Once a game, each guesser may double their points for a round, until its first pass ends."""

    name = "double-down"

    @hookimpl
    def huescues_after_step(self, step: Step, state: State) -> list[Step] | None:
        """Make the offer with the first clue, and remember who takes it."""
        match step:
            case steps.SayClue() if len(state.clues) == 1:
                fresh = [p for p in state.guessers if p not in _used_by(state, self.name)]
                return [steps.Offer(self.name, player, text=_DOUBLE) for player in fresh]
            case steps.Offer(name=self.name):
                return [_remember(state, self.name, step.players)]
        return None

    @hookimpl(wrapper=True, tryfirst=True)
    def huescues_score_round(self, state: State) -> Awards:
        """Give each taker as much again as all the other rules gave them."""
        awards = yield
        extra = {
            player: sum(award.points for award in awards if award.player == player)
            for player in state.answers.get(self.name, ())
        }
        return awards + [
            Award(player, extra[player], self.name) for player in extra if extra[player]
        ]


@attrs.frozen
class Wager:
    """After the first guesses, each guesser secretly stakes points on a marker in the frame."""

    name = "wager"
    most: int = attrs.field(default=2, validator=[ge(1), le(100)])

    @hookimpl
    def huescues_after_step(self, step: Step, state: State) -> list[Step] | None:
        """Ask for the stakes, from nothing up."""
        if not isinstance(step, steps.PlaceMarkers) or self.name in state.answers:
            return None
        stakes = range(self.most + 1)
        return [steps.Ask(self.name, state.guessers, text=_STAKE, options=stakes, secret=True)]

    @hookimpl(wrapper=True)
    def huescues_score_round(self, round: Round, state: State) -> Awards:
        """Pay the stake to whoever has a marker in the frame, and take it from the others."""
        awards = yield
        assert round.target is not None
        framed = {m.player for m in round.markers if m.square.distance(round.target) <= 1}
        stakes = cast("dict[str, int]", state.answers.get(self.name, {}))
        return awards + [
            Award(player, stake if player in framed else -stake, self.name)
            for player, stake in stakes.items()
            if stake
        ]


@attrs.frozen
class SwapCard:
    """Once a game, each giver may swap the card."""

    name = "redraw"

    @hookimpl(wrapper=True)
    def huescues_plan_round(self, state: State) -> Generator[None, list[Step], list[Step]]:
        """Make the offer before the choice, which closes it."""
        plan = yield
        if state.giver in _used_by(state, self.name):
            return plan
        return [steps.Offer(self.name, state.giver, text=_SWAP), *plan]

    @hookimpl
    def huescues_after_step(self, step: Step, state: State) -> list[Step] | None:
        """Swap the card, and remember who did."""
        if isinstance(step, steps.Offer) and step.name == self.name:
            return [_remember(state, self.name, step.players), steps.Redraw()]
        return None
