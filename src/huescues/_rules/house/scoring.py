"""House rules for scoring."""

from __future__ import annotations

from collections.abc import Generator
from typing import Any

import attrs
from attrs.validators import ge, optional

from ..._model.settings import Settings, SettingsChanges
from ..._model.values import Award, Round
from ..._plugins.hookspecs import hookimpl
from ..._words.message import Message
from ..points import Points
from .numbers import Bounded

_MARKER_REASONS = ("exact", "frame", "edge")
_PRINTED = Points()
# These only rescale or drop what `scoring` gives, so they cannot make a scoreless game score.
_ADJUSTERS = {"best-marker", "double-down", "quizmaster"}


def _points(default: int | None) -> Any:
    return attrs.field(default=default, validator=optional(ge(0)))


@attrs.frozen
class Scoring(Bounded):
    """Other point values for markers, and for the giver per marker in the frame or on its edge."""

    name = "scoring"
    largest = 10**9  # These points add up over many markers and rounds.
    exact: int = _points(_PRINTED.exact)
    frame: int = _points(_PRINTED.frame)
    edge: int = _points(_PRINTED.edge)
    giver: int | None = _points(_PRINTED.giver)
    giver_edge: int = _points(_PRINTED.giver_edge)

    @hookimpl(trylast=True)
    def huescues_settings(self) -> SettingsChanges | None:
        """Share a tied win if guessers cannot score, since no tie-break would ever end."""
        return None if self.exact or self.frame or self.edge else {"max_tie_breaks": 0}

    @hookimpl
    def huescues_check_setup(
        self, players: tuple[str, ...], settings: Settings, variants: tuple[Any, ...]
    ) -> list[str]:
        """Refuse a game that these values could never end."""
        scorers = {v.name for v in variants if hasattr(v, "huescues_score_round")}
        if scorers - {self.name, *_ADJUSTERS}:
            return []
        distances = range(max(settings.board.rows, settings.board.columns))
        points = Points(**attrs.asdict(self))
        worths = [points.worth(distance, len(players)) for distance in distances]
        racing = settings.laps is None or any(variant.name == "race" for variant in variants)
        if racing and not any(map(any, worths)):
            return [Message("Nothing scores, so no one could win; give some points in scoring.")]
        if settings.max_tie_breaks is None and len({owner for owner, _ in worths}) == 1:
            return [Message("Every square scores alike, so no tie would end; add tie-breaks.")]
        return []

    @hookimpl
    def huescues_score_round(self, round: Round) -> list[Award]:
        """Score as printed, with these values."""
        return Points(**attrs.asdict(self)).awards(round)


@attrs.frozen
class BestMarker:
    """Only a guesser's better marker counts for that guesser."""

    name = "best-marker"

    @hookimpl(wrapper=True)
    def huescues_score_round(self) -> Generator[None, list[Award], list[Award]]:
        """Drop each guesser's lesser award, whichever variant set the values."""
        awards = yield
        best: dict[str, int] = {}
        for place, award in enumerate(awards):
            if award.reason in _MARKER_REASONS:
                rival = awards[best.setdefault(award.player, place)]
                if award.points > rival.points:
                    best[award.player] = place
        return [
            award
            for place, award in enumerate(awards)
            if award.reason not in _MARKER_REASONS or best[award.player] == place
        ]
