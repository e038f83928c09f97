"""The house rule under which a giver swaps a card."""

from __future__ import annotations

from collections.abc import Generator, Iterable

import attrs

import huescues as hc
from huescues import Message, steps

from .advice import SOME_IDEA, answering, is_open
from .explaining import Adds
from .once import remember, used_by

_SWAP = Message("Swap the card")


@attrs.frozen
class SwapCard(Adds):
    """Once a game, each giver may swap the card."""

    name = "redraw"
    title = Message("Card swap")

    def _rules(self) -> dict[str, list[str]]:
        line = Message("Once a game, each giver may swap the card for a new one before picking.")
        return {"round": [line]}

    @hc.hookimpl(wrapper=True)
    def huescues_plan_round(
        self, state: hc.State
    ) -> Generator[None, list[steps.Step], list[steps.Step]]:
        """Make the offer before a choice from the deck, which closes it."""
        plan = yield
        kinds = steps.ChooseTarget | steps.SetTarget | steps.SayClue | steps.PlaceMarkers
        first = next((step for step in plan if isinstance(step, kinds)), None)
        if first != steps.ChooseTarget() or state.giver in used_by(state, self.name):
            return plan
        return [steps.Offer(self.name, state.giver, text=_SWAP), *plan]

    @hc.hookimpl
    def huescues_after_step(self, step: steps.Step, state: hc.State) -> list[steps.Step] | None:
        """Swap the card, and remember who did."""
        if isinstance(step, steps.Offer) and step.name == self.name:
            return [remember(state, self.name, step.players), steps.Redraw()]
        return None

    @hc.hookimpl
    def huescues_tell(self, subject: object) -> str | None:
        """Word the offer and its taking."""
        match subject:
            case steps.Offer(name=self.name):
                return Message("You can do this once a game, and cannot get this card back.")
            case hc.Answered(player=player, question=self.name):
                return Message("{player} swapped the card.", player=player)
            case hc.Note(key=self.name, value=players):
                return Message("Card swap used by: {players}", players=players)
        return None

    @hc.hookimpl
    def huescues_advise(
        self, view: hc.View, choices: Iterable[hc.Action], confidence: float
    ) -> Iterable[hc.Action]:
        """Swap a card that is hard to hint at."""
        if not is_open(self.name, view):
            return choices
        return answering(self.name, confidence <= SOME_IDEA or None, view, choices)
