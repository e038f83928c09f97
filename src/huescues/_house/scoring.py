"""House rules for scoring."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from typing import Any

import attrs
from attrs.validators import ge, optional

import huescues as hc
from huescues import Message

from .advice import may_stop, without_stopping
from .ending import TieBreaks
from .explaining import Adds
from .refusals import Bounded

_MARKER_REASONS = ("exact", "frame", "edge")
_PRINTED = hc.Points()
# These only rescale or drop what `scoring` gives, so they cannot make a scoreless game score.
_ADJUSTERS = {"best-marker", "double-down", "quizmaster", "herd"}


def _points(default: int | None, title: str) -> Any:
    return attrs.field(default=default, validator=optional(ge(0)), metadata={"title": title})


@attrs.frozen
class Scoring(Bounded):
    """Other point values for markers, and for the giver per marker in the frame or on its edge."""

    name = "scoring"
    title = Message("Scoring")
    largest = 10**9  # These points add up over many markers and rounds.
    exact: int = _points(_PRINTED.exact, Message("On the target"))
    frame: int = _points(_PRINTED.frame, Message("In the frame"))
    edge: int = _points(_PRINTED.edge, Message("Touching the frame"))
    giver: int | None = _points(_PRINTED.giver, Message("Giver, for each marker in the frame"))
    giver_edge: int = _points(
        _PRINTED.giver_edge, Message("Giver, for each marker touching the frame")
    )

    @hc.hookimpl(trylast=True)
    def huescues_settings(self) -> hc.SettingsChanges | None:
        """Share a tied win if guessers cannot score, since no tie-break would ever end."""
        return None if self.exact or self.frame or self.edge else {"max_tie_breaks": 0}

    @hc.hookimpl
    def huescues_check_setup(
        self, players: tuple[str, ...], settings: hc.Settings, variants: tuple[Any, ...]
    ) -> list[str]:
        """Refuse a game that these values could never end."""
        scorers = {v.name for v in variants if hasattr(v, "huescues_score_round")}
        if scorers - {self.name, *_ADJUSTERS}:
            return []
        distances = range(max(settings.board.rows, settings.board.columns))
        points = hc.Points(**attrs.asdict(self))
        worths = [points.worth(distance, len(players)) for distance in distances]
        racing = settings.laps is None or any(variant.name == "race" for variant in variants)
        if racing and not any(map(any, worths)):
            return [
                Message(
                    'Nothing scores, so no one could win; give some points in "{variant}".',
                    variant=self.title,
                )
            ]
        if settings.max_tie_breaks is None and len({owner for owner, _ in worths}) == 1:
            return [
                Message(
                    'Every square scores alike, so no tie would end; add "{other}".',
                    other=TieBreaks.title,
                )
            ]
        return []

    @hc.hookimpl
    def huescues_score_round(self, round: hc.Round) -> list[hc.Award]:
        """Score as printed, with these values."""
        return hc.Points(**attrs.asdict(self)).awards(round)

    @hc.hookimpl
    def huescues_explain(self, topic: str, players: tuple[str, ...]) -> list[str] | None:
        """Give these values."""
        return hc.Points(**attrs.asdict(self)).explain(topic, len(players))


@attrs.frozen
class BestMarker(Adds):
    """Only a guesser's better marker counts for that guesser."""

    name = "best-marker"
    title = Message("Best marker")

    def _rules(self) -> dict[str, list[str]]:
        return {"markers": [Message("A guesser earns points only for their best marker.")]}

    @hc.hookimpl(wrapper=True)
    def huescues_score_round(self) -> Generator[None, list[hc.Award], list[hc.Award]]:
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

    @hc.hookimpl
    def huescues_advise(self, view: hc.View, choices: Iterable[hc.Action]) -> Iterable[hc.Action]:
        """Waste no marker on one's own square. Give more clues, which pay the giver in full."""
        if may_stop(view):
            return choices if view.tied or view.rounds_left == 0 else without_stopping(choices)
        own = {marker.square for marker in view.markers if marker.player == view.player}
        return (one for one in choices if not (isinstance(one, hc.Guess) and one.square in own))
