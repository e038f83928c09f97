"""The house rule under which guessers vote on a clue."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

import attrs

import huescues as hc
from huescues import Message, steps

from .advice import answering, is_open
from .explaining import Adds

_CHALLENGE = Message("Challenge the clue")
_STRIKE = Message("Strike the clue?")
_STAKES = Message(
    "If more than half of the guessers say yes, the clue and its markers are taken "
    "back, and the giver loses a point."
)


@attrs.frozen
class Challenge(Adds):
    """Once a round, a guesser may put a clue to the vote, and a struck clue costs a point."""

    name = "challenge"
    title = Message("Challenge")

    def _rules(self) -> dict[str, list[str]]:
        offer = Message(
            "Once a round, a guesser may challenge a clue, and the guessers vote on striking it."
        )
        return {"round": [offer, _STAKES]}

    @hc.hookimpl
    def huescues_after_step(self, step: steps.Step, state: hc.State) -> list[steps.Step] | None:
        """Offer the challenge on a clue that the giver gave to all, hold the vote, and strike."""
        match step:
            case steps.SayClue(players=None, visible_to=None) if self.name not in state.answers:
                return [steps.Offer(self.name, state.guessers, text=_CHALLENGE)]
            case steps.Offer(name=self.name):
                return [steps.Ask("strike", state.guessers, text=_STRIKE, options=(False, True))]
            case steps.Ask(name="strike") if state.clues and _most_say_strike(state):
                return [hc.Award(state.giver, -1, "struck clue"), steps.Strike()]
        return None

    @hc.hookimpl
    def huescues_tell(self, subject: object) -> str | None:
        """Word the challenge and the vote."""
        match subject:
            case steps.Offer(name=self.name):
                return Message(
                    "Once a round, the guessers can vote on whether a clue is fair. "
                    "A failed challenge costs nothing."
                )
            case steps.Ask(name="strike"):
                return _STAKES
            case hc.Answered(player=player, question=self.name):
                return Message("{player} challenged the clue.", player=player)
            case hc.Answered(player=player, question="strike", value=True):
                return Message("{player} voted to strike the clue.", player=player)
            case hc.Answered(player=player, question="strike", value=False):
                return Message("{player} voted to keep the clue.", player=player)
            case hc.Award(points=points, reason="struck clue"):
                return Message("{points} for a struck clue", points=f"{points:+}")
        return None

    @hc.hookimpl
    def huescues_standings(self, view: hc.View) -> list[str]:
        """Give the result of a failed vote, which has no event."""
        failed = "strike" in view.answers and _all_have_voted(view) and not view.struck
        return [Message("The challenge failed, so the clue stands")] if failed else []

    @hc.hookimpl
    def huescues_brief(self, view: hc.View) -> list[str]:
        """Tell the giver of the vote."""
        is_challenged = self.name in view.answers and view.phase is hc.Phase.ANSWER
        if view.player != view.giver or not is_challenged or _all_have_voted(view):
            return []
        vote = Message("Your clue was challenged, and the guessers are voting on striking it.")
        return [vote, _STAKES]

    @hc.hookimpl
    def huescues_recap(self, round: hc.Round) -> Iterator[str]:
        """Say so if a clue was struck, since the round's clues no longer hold it."""
        for clue in round.struck if "strike" in round.answers else ():
            if clue.text:
                yield Message('The clue "{clue}" was struck.', clue=clue.text)
            else:
                yield Message("The clue was struck.")

    @hc.hookimpl
    def huescues_advise(self, view: hc.View, choices: Iterable[hc.Action]) -> Iterable[hc.Action]:
        """Challenge, and vote against, only a clue that names a square."""
        if is_open(self.name, view):
            return answering(self.name, _names_a_square(view) or None, view, choices)
        if is_open("strike", view):
            return answering("strike", _names_a_square(view), view, choices)
        return choices


def _most_say_strike(state: hc.State) -> bool:
    return 2 * list(state.answers["strike"].values()).count(True) > len(state.guessers)


def _all_have_voted(view: hc.View) -> bool:
    return all(player in view.answers.get("strike", ()) for player in view.guessers)


def _names_a_square(view: hc.View) -> bool:
    """Whether the last clue slips a square past the referee, as `H12-peach` does."""
    words = hc.clue_words(view.clues[-1]) if view.clues else ()
    return any(part in view.settings.board for word in words for part in re.split("[-']", word))
