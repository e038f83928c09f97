"""Variants with the faults that `preview` and `check` are to show."""

from pathlib import Path

import attrs

import huescues as hc
from huescues import steps

MARKUP = "</script><img src=x onerror=alert(1)><!-- DATA"


@attrs.frozen
class Marked:
    name, title = "marked", MARKUP

    @hc.hookimpl
    def huescues_brief(self, view):
        return [MARKUP]

    @hc.hookimpl
    def huescues_after_step(self, step, state):
        if isinstance(step, steps.ChooseTarget):
            options = [MARKUP, *state.settings.board]
            return [steps.Ask("where", state.guessers, text=MARKUP, options=options)]


@attrs.frozen
class Failing:
    name = "failing"
    hook: str = "score"

    @hc.hookimpl
    def huescues_start_round(self):
        return [] if self.hook != "start" else [1 // 0]

    @hc.hookimpl
    def huescues_score_round(self, round):
        return None if self.hook != "score" or round.number < 2 else [1 // 0]

    @hc.hookimpl
    def huescues_brief(self, view):
        return [] if self.hook != "brief" or view.round < 2 else [1 // 0]


@attrs.frozen
class Sloppy:
    """It does things."""

    name = "sloppy"
    max_tries: int = 1

    @hc.hookimpl
    def huescues_after_step(self, step, state):
        if isinstance(step, steps.ChooseTarget):
            mood = steps.Ask("mood", state.giver, text="How are you?", options=("fine", "so_so"))
            return [mood, hc.Note("last_seen", state.round), steps.Offer("late", (), text="Late")]
        if isinstance(step, steps.PlaceMarkers) and len(state.clues) == 2:
            return [steps.Offer("again", state.giver, text="Once more")]  # The round is over.
        if isinstance(step, steps.PlaceMarkers) and len(state.markers) > 100:
            return [steps.Lift(state.giver)]

    @hc.hookimpl
    def huescues_standings(self, view):
        left = hc.Message("One life", "{count} lives", count=view.round)
        return [f"{view.giver} is up", left]


@attrs.frozen
class Translated:
    """A rule."""

    name, title = "translated", "Plain"
    translations = Path("locale")

    @hc.hookimpl
    def huescues_standings(self):
        return ['Say "hi"\\']


@attrs.frozen
class Leaky:
    name, title = "leaky", "Leaky"

    @hc.hookimpl
    def huescues_after_step(self, step, state):
        return [hc.Note("row", state.target.row)] if isinstance(step, steps.ChooseTarget) else None


@attrs.frozen
class Counted:
    """A rule."""

    name, title = "counted", "Counted"
    translations = "locale"

    @hc.hookimpl
    def huescues_standings(self, view):
        return [hc.Message("{player} has one.", "{player} has {count}.", player="Ana", count=1)]


@attrs.frozen
class Pointing:
    name = "pointing"

    @hc.hookimpl
    def huescues_after_step(self, step, state):
        if isinstance(step, hc.steps.ChooseTarget):
            options = ["none", *state.settings.board]
            return [hc.steps.Ask(self.name, state.giver, text="Where?", options=options)]
