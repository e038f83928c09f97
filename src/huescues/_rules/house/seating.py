"""House rules for who plays, and who gives."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import attrs
from attrs.validators import ge

from ..._model.settings import SettingsChanges
from ..._model.state import State
from ..._model.values import Round
from ..._plugins.hookspecs import hookimpl
from ..._words.message import Message
from .moves import Awards
from .numbers import Bounded


def leaders_of(players: Sequence[str], state: State) -> list[str]:
    """Pick out those with the highest score."""
    best = max((state.scores[player] for player in players), default=0)
    return [player for player in players if state.scores[player] == best]


def rivals(name: str, variants: tuple[Any, ...], *others: str) -> list[str]:
    """Refuse the variants that pick the winners in another way."""
    return [
        Message("{one} and {other} each pick the winners; choose one.", one=name, other=v.name)
        for v in variants
        if v.name in others
    ]


@attrs.frozen
class DropIn:
    """Players may join, or come back, while the game is under way."""

    name = "drop-in"

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Allow `Join` (R24)."""
        return {"drop_in": True}


@attrs.frozen
class Quizmaster(Bounded):
    """The first giver gives every round and does not compete. From two to 100 may play."""

    name = "quizmaster"
    rounds: int = attrs.field(default=10, validator=ge(1))

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Count rounds instead of laps, and widen the table."""
        return {"laps": None, "min_players": 2, "max_players": 100}

    @hookimpl
    def huescues_check_setup(self, variants: tuple[Any, ...]) -> list[str]:
        """Refuse the rules under which the quizmaster would compete."""
        return rivals(self.name, variants, "coop", "teams", "knockout")

    @hookimpl
    def huescues_next_giver(self, candidates: tuple[str, ...], state: State) -> str | None:
        """Keep the giver."""
        quizmaster = state.history[0].giver
        return quizmaster if quizmaster in candidates else None

    @hookimpl(wrapper=True)
    def huescues_score_round(self, round: Round) -> Awards:
        """Drop the giver's points."""
        return [award for award in (yield) if award.player != round.giver]

    @hookimpl
    def huescues_game_over(self, state: State) -> bool:
        """End after the rounds, or when the quizmaster leaves."""
        return state.round >= self.rounds or state.history[0].giver in state.left

    @hookimpl
    def huescues_winners(self, candidates: tuple[str, ...], state: State) -> list[str]:
        """Pick the best guesser. A tie has no winner if no quizmaster is there to break it."""
        quizmaster = state.history[0].giver
        leaders = leaders_of([player for player in candidates if player != quizmaster], state)
        return [] if len(leaders) > 1 and quizmaster in state.left else leaders
