"""House rules for scoring."""

from __future__ import annotations

from collections.abc import Generator
from typing import Any

import attrs
from attrs.validators import ge, optional

from ..._model.settings import Settings, SettingsChanges
from ..._model.values import Award, Round
from ..._plugins.hookspecs import hookimpl

_MARKER_REASONS = ("exact", "frame", "edge")


@attrs.frozen
class Scoring:
    """Other point values for markers, and for the giver per marker in the frame or on its edge."""

    name = "scoring"
    exact: int = attrs.field(default=3, validator=ge(0))
    frame: int = attrs.field(default=2, validator=ge(0))
    edge: int = attrs.field(default=1, validator=ge(0))
    giver: int | None = attrs.field(default=None, validator=optional(ge(0)))
    giver_edge: int = attrs.field(default=0, validator=ge(0))

    def _worth(self, distance: int, players: int) -> tuple[int, int]:
        """Give what a marker at this distance earns its owner, and what it earns the giver."""
        giver = (2 if players <= 3 else 1) if self.giver is None else self.giver
        table = (self.exact, giver), (self.frame, giver), (self.edge, self.giver_edge), (0, 0)
        return table[min(distance, 3)]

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
        if scorers - {self.name, BestMarker.name}:
            return []
        distances = range(max(settings.board.rows, settings.board.columns))
        worths = [self._worth(distance, len(players)) for distance in distances]
        racing = settings.laps is None or any(variant.name == "race" for variant in variants)
        if racing and not any(map(any, worths)):
            return ["Nothing scores, so no one could win the race; give some points in scoring."]
        if settings.max_tie_breaks is None and len({owner for owner, _ in worths}) == 1:
            return ["Every square of this board scores alike, so no tie would end; add tie-breaks."]
        return []

    @hookimpl
    def huescues_score_round(self, round: Round) -> list[Award]:
        """Score as printed, with these values."""
        assert round.target is not None
        awards, for_giver = [], 0
        for marker in round.markers:
            distance = marker.square.distance(round.target)
            points, share = self._worth(distance, len(round.present))
            for_giver += share
            if points:
                awards.append(Award(marker.player, points, _MARKER_REASONS[distance]))
        return [*awards, Award(round.giver, for_giver, "giver")] if for_giver else awards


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
