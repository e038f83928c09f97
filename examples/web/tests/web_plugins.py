"""House rules from outside the library, and how a test's server comes to have them."""

import os
from pathlib import Path

import pytest

SOURCE = """
import attrs
import huescues as hc
from huescues import steps

@attrs.frozen
class Careless:
    "Fails with the target in its message."
    name = "careless"

    @hc.hookimpl
    def huescues_score_round(self, round):
        raise KeyError(str(round.target))

@attrs.frozen
class Favorite:
    "Each guesser names a square of the top row, and all then guess among those and the target."
    name = "favorite"

    @hc.hookimpl
    def huescues_settings(self):
        return {"shared_squares": True}

    @hc.hookimpl
    def huescues_plan_round(self, state):
        top = [square for square in state.settings.board if square.row == 0]
        ask = steps.Ask(self.name, state.guessers, text="Your favorite?", options=["none", *top])
        return [steps.ChooseTarget(), ask]

    @hc.hookimpl
    def huescues_after_step(self, step, state):
        if isinstance(step, steps.Ask):
            named = tuple(one for one in state.answers[self.name].values() if one != "none")
            guesses = steps.PlaceMarkers(state.guessers, among={state.target, *named})
            return [hc.Note("favorites", named), steps.SayClue(), guesses]

@attrs.frozen
class NeedsBen:
    "The game ends once Ben has left."
    name = "needs-ben"

    @hc.hookimpl
    def huescues_game_over(self, state):
        return "Ben" in state.left or None

@hc.hookimpl
def huescues_variants():
    return [Careless, Favorite, NeedsBen]
"""


def install(folder: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    (folder / "outside_rules.py").write_text(SOURCE)
    (info := folder / "outside_rules-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: outside-rules\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[huescues]\noutside = outside_rules\n")
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
