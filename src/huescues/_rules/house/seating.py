"""House rules for who plays, and who gives."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import attrs
from attrs.validators import ge

from ..._model.settings import SettingsChanges
from ..._model.state import State
from ..._model.values import Note, Round
from ..._plugins.hookspecs import hookimpl
from ..._words.message import Message
from .moves import Awards


def _leaders(players: Sequence[str], state: State) -> list[str]:
    best = max((state.scores[player] for player in players), default=0)
    return [player for player in players if state.scores[player] == best]


def _rivals(name: str, variants: tuple[Any, ...], *others: str) -> list[str]:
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
class Knockout:
    """After each lap the lowest score is out, until one player is left."""

    name = "knockout"

    def _still_in(self, state: State) -> list[str]:
        """List the last round's players, less the lowest if a lap has ended and some are higher."""
        players = [player for player in state.history[-1].present if player in state.present]
        if state.lap_left or not players:
            return players
        lowest = min(state.scores[player] for player in players)
        return [player for player in players if state.scores[player] > lowest] or players

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Lift the printed number of laps."""
        return {"laps": None}

    @hookimpl
    def huescues_check_setup(self, variants: tuple[Any, ...]) -> list[str]:
        """Refuse a game of sides."""
        return _rivals(self.name, variants, "coop", "teams")

    @hookimpl
    def huescues_sit_out(self, state: State) -> list[str]:
        """Keep out all who have played and are no longer in. A late arrival has yet to play."""
        still_in = self._still_in(state)
        others = [player for player in state.present if player not in still_in]
        return [p for p in others if any(p in round.present for round in state.history)]

    @hookimpl
    def huescues_start_round(self, state: State) -> list[Note]:
        """Show who is out."""
        out = tuple(p for p in state.present if p != state.giver and p not in state.guessers)
        return [Note(self.name, out)] if out and not state.tied else []

    @hookimpl
    def huescues_game_over(self, state: State) -> bool:
        """End when one player is left."""
        return len(self._still_in(state)) < 2

    @hookimpl
    def huescues_winners(self, candidates: tuple[str, ...], state: State) -> list[str]:
        """Pick the best of those who are still in."""
        still_in = [player for player in self._still_in(state) if player in candidates]
        return _leaders(still_in or candidates, state)


@attrs.frozen
class Quizmaster:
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
        return _rivals(self.name, variants, "coop", "teams", "knockout")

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
        leaders = _leaders([player for player in candidates if player != quizmaster], state)
        return [] if len(leaders) > 1 and quizmaster in state.left else leaders
