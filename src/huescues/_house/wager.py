"""The house rule under which guessers stake points."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from typing import cast

import attrs
from attrs.validators import ge, le

import huescues as hc
from huescues import Message, steps

_STAKE = Message("How many points do you stake on a marker in the frame?")


@attrs.frozen
class Wager:
    """After the first guesses, each guesser secretly stakes points on a marker in the frame."""

    name = "wager"
    title = Message("Wager")
    most: int = attrs.field(
        default=2, validator=[ge(1), le(100)], metadata={"title": Message("Highest stake")}
    )

    @hc.hookimpl
    def huescues_after_step(self, step: steps.Step, state: hc.State) -> list[steps.Step] | None:
        """Ask for the stakes, from nothing up."""
        if not isinstance(step, steps.PlaceMarkers) or self.name in state.answers:
            return None
        # Where guessers give clues too, only some of them have a marker to stake on.
        all_guess = all(clue.player == state.giver for clue in state.given)
        asked, stakes = state.guessers if all_guess else step.players, range(self.most + 1)
        return [steps.Ask(self.name, asked, text=_STAKE, options=stakes, secret=True)]

    @hc.hookimpl(wrapper=True)
    def huescues_score_round(
        self, round: hc.Round, state: hc.State
    ) -> Generator[None, list[hc.Award], list[hc.Award]]:
        """Pay the stake to whoever has a marker in the frame, and take it from the others."""
        awards = yield
        assert round.target is not None
        framed = {m.player for m in round.markers if m.square.distance(round.target) <= 1}
        stakes = cast("dict[str, int]", state.answers.get(self.name, {}))
        return awards + [
            hc.Award(player, stake if player in framed else -stake, self.name)
            for player, stake in stakes.items()
            if stake
        ]

    @hc.hookimpl(wrapper=True)
    def huescues_explain(self, topic: str) -> Generator[None, list[str], list[str]]:
        """Add the stake, and what comes of it."""
        added = {
            "round": Message(
                "After the first guesses, those who guess may each stake 1 point in secret.",
                "After the first guesses, those who guess may each stake up to {count} points in "
                "secret.",
                count=self.most,
            ),
            "markers": Message(
                "A player wins their stake with a marker on the target or next to it, and "
                "otherwise loses it."
            ),
        }
        lines = yield
        return [*lines, added[topic]] if topic in added else lines

    @hc.hookimpl
    def huescues_tell(self, subject: object) -> str | None:
        """Word the risk, a seat's own stake, and how a wager came out."""
        match subject:
            case steps.Ask(name=self.name):
                return Message(
                    "The frame is the target and the eight squares around it. If one of your "
                    "markers lies there at the end of the round, you win your stake; if not, you "
                    "lose it."
                )
            case hc.Answered(player=player, question=self.name, value=int(stake)):
                return Message(
                    "{player} staked {count} point.",
                    "{player} staked {count} points.",
                    player=player,
                    count=stake,
                )
            case hc.Award(points=points, reason=self.name) if points < 0:
                return Message("{points} for a lost wager", points=f"{points:+}")
            case hc.Award(points=points, reason=self.name):
                return Message("{points} for the wager", points=f"{points:+}")
        return None

    @hc.hookimpl
    def huescues_standings(self, view: hc.View) -> list[str]:
        """Remind a seat of its stake."""
        stake = view.answers.get(self.name, {}).get(view.player or "")
        if stake is None:
            return []
        return [Message("You staked {count} point", "You staked {count} points", count=stake)]

    @hc.hookimpl
    def huescues_advise(
        self, view: hc.View, choices: Iterable[hc.Action], confidence: float
    ) -> Iterable[hc.Action]:
        """Stake all or nothing."""
        if view.player is None or all(question.name != self.name for question in view.questions):
            return choices
        offers = [
            one for one in choices if isinstance(one, hc.Answer) and one.question != self.name
        ]
        stake = self.most if _is_worth_it(view, view.player, confidence) else 0
        return [*offers, hc.Answer(view.player, self.name, stake)]


def _is_worth_it(view: hc.View, player: str, confidence: float) -> bool:
    """Bet when the odds are good, or when behind and there is some hope or nothing to lose."""
    own = [m.square for m in view.markers if m.player == player and m.square]
    if not own:
        return False
    behind = view.scores[player] < max(view.scores[other] for other in view.present)
    others = [m.square for m in view.markers if m.player != player and m.square]
    agreed = any(own[-1].distance(square) <= 1 for square in others)
    return confidence > 0.5 or (behind and (agreed or view.rounds_left == 0))
