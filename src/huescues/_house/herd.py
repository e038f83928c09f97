"""The house rule under which the markers make the target."""

from __future__ import annotations

from statistics import median_low
from typing import Any

import attrs

import huescues as hc
from huescues import Message, steps

from .explaining import OneClue, is_under_way
from .no_share import NoShare
from .refusals import cannot_be_combined, not_with

# A wager would be made with the target in plain sight, and the goal of coop is for another game.
_RIVALS = ("redraw", "dealt", "free-pick", "passes", "wager", "coop")
_HOW = Message(
    "The target is the middle of all the markers: their middle row, and their middle column."
)


@attrs.frozen
class Herd(NoShare, OneClue):
    """There is no secret. The giver names a thing, and everyone tries to agree on its color."""

    name = "herd"
    title = Message("Herd")
    claims = ("plan",)

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Deal no card, hide the markers, and share a tied win."""
        hidden: hc.SettingsChanges = {"simultaneous": True, "shared_squares": True, "blind": True}
        return hidden | {"card_size": 0, "max_tie_breaks": 0}

    @hc.hookimpl
    def huescues_check_setup(self, variants: tuple[Any, ...]) -> list[str]:
        """Refuse the rules for a card or a secret, and tie-breaks."""
        ties = (one for one in variants if one.name == "tie-breaks" and getattr(one, "limit", 0))
        reasons = [cannot_be_combined(self.title, Message("Tie-breaks")) for _ in ties]
        return reasons + not_with(self, variants, *_RIVALS)

    @hc.hookimpl
    def huescues_plan_round(self, state: hc.State) -> list[steps.Step]:
        """Have the giver name a thing, and then guess with the others."""
        return [steps.SayClue(), steps.PlaceMarkers((state.giver, *state.guessers))]

    @hc.hookimpl
    def huescues_after_step(self, step: steps.Step, state: hc.State) -> list[steps.Step] | None:
        """Put the target in the middle of the markers, if there are two."""
        if not isinstance(step, steps.PlaceMarkers) or len(state.markers) < 2:
            return None
        row = median_low(marker.square.row for marker in state.markers)
        column = median_low(marker.square.column for marker in state.markers)
        return [steps.SetTarget(hc.Square(row, column))]

    @hc.hookimpl
    def huescues_explain(self, topic: str, settings: hc.Settings) -> list[str] | None:
        """Explain the round."""
        if topic != "round":
            return None
        return settings.explain_round(
            Message("No one knows the target yet. The giver's clue names any thing at all."),
            Message("Everyone, the giver too, puts a marker on the color of that thing."),
            _HOW,
            Message("Of two middle ones, the one nearer to A1 counts. It takes two markers."),
        )

    @hc.hookimpl
    def huescues_brief(self, view: hc.View) -> list[str]:
        """Say that there is nothing to find, but something to agree on."""
        if not is_under_way(view):
            return []
        if view.player == view.giver and not view.clues:
            return [Message("You have no target. Name any thing that has a color."), _HOW]
        return [Message("There is no secret. Guess the color that most others will."), _HOW]

    @hc.hookimpl
    def huescues_recap(self, round: hc.Round) -> list[str]:
        """Say where the target came from."""
        if round.played_out:
            return [Message("It takes two markers to make a target.")]
        return [_HOW] if round.scored else []

    @hc.hookimpl
    def huescues_tell(self, subject: object) -> str | None:
        """Leave the target to the reveal, which follows at once."""
        return "" if isinstance(subject, hc.TargetSet) else None
