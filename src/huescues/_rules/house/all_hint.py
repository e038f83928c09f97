"""The house rule under which all but one hint in secret."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from itertools import chain, islice
from random import Random
from typing import Any

import attrs

import huescues as hc
from huescues import Message, steps

from .options import number
from .refusals import Bounded, not_with
from .teams import no_tie_breaks
from .together import Together

_RIVALS = (
    *("coop", "teams", "knockout", "quizmaster"),
    *("passes", "challenge", "double-down", "spoken"),
)
# About what bots that miss as people do earn in 100 rounds: so much, and more for each player.
_EARNED, _FOR_EACH_PLAYER = 35, 10
_HINTS_TO_PICK_FROM = 12


@attrs.frozen
class AllHint(Together, Bounded):
    """All but one hint in secret, and equal hints cancel. Everyone wins or loses together."""

    name = "all-hint"
    title = Message("Everyone hints")
    goal: int | None = number(None, Message("Points to win"), least=1)

    def _goal(self, game: hc.State | hc.View) -> int:
        rounds = game.round + (game.rounds_left or 0)
        earned = _EARNED + _FOR_EACH_PLAYER * len(game.players)
        return self.goal or max(rounds * earned // 100, 1)

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Let them all win."""
        return {"max_tie_breaks": 0}

    @hc.hookimpl
    def huescues_check_setup(self, settings: hc.Settings, variants: tuple[Any, ...]) -> list[str]:
        """Refuse other sides and plans, and the rules that need all to hear a clue or to guess."""
        return no_tie_breaks(self.title, settings, variants) + not_with(self, variants, *_RIVALS)

    @hc.hookimpl
    def huescues_plan_round(self, state: hc.State) -> list[steps.Step]:
        """Have the next player guess, from what the others hint."""
        seeker, *helpers = state.guessers
        hints = steps.SayClue(players=[state.giver, *helpers], visible_to=())
        return [steps.ChooseTarget(), steps.ShowTarget(helpers), hints, steps.PlaceMarkers(seeker)]

    @hc.hookimpl
    def huescues_after_step(self, step: steps.Step, state: hc.State) -> list[steps.Step]:
        """Show each hint that no one else gave, however it is cased, spaced or hyphenated."""
        hints = ["".join(hc.clue_words(text)).replace("-", "") for text in state.clues]
        alone = [index for index, hint in enumerate(hints) if hints.count(hint) == 1]
        return [steps.ShowClue(index) for index in alone] if type(step) is steps.SayClue else []

    @hc.hookimpl(wrapper=True)
    def huescues_score_round(self) -> Generator[None, list[hc.Award], list[hc.Award]]:
        """Score the marker alone, since the giver did no more than the others."""
        return [award for award in (yield) if award.reason != "giver"]

    @hc.hookimpl(specname="huescues_standings")
    def warn_of_equal_hints(self, view: hc.View) -> list[str]:
        """Say what becomes of them, while that matters."""
        matters = view.phase is hc.Phase.FIRST_CLUE or any(c.text is None for c in view.given)
        return [Message("Equal hints cancel, and stay hidden")] if matters else []

    @hc.hookimpl
    def huescues_advise(
        self, view: hc.View, choices: Iterator[hc.Action], random: Random
    ) -> Iterator[hc.Action]:
        """Pick any of the better hints, since the very best is likely to be another's too."""
        if view.phase is not hc.Phase.FIRST_CLUE:
            return choices
        best = list(islice(choices, _HINTS_TO_PICK_FROM))
        best.sort(key=lambda one: random.random() if isinstance(one, hc.GiveClue) else 1)
        return chain(best, choices)
