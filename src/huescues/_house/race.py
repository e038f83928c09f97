"""The house rule under which points end the game."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

import huescues as hc
from huescues import Message

from .advice import may_stop, without_stopping
from .explaining import Adds, in_points
from .options import number
from .refusals import Bounded


@attrs.frozen
class Race(Adds, Bounded):
    """End after the round in which someone reaches the points, or if you wish, after that lap."""

    name = "race"
    title = Message("Race")
    points: int = number(50, Message("Points to win"), least=1)
    equal_turns: bool = attrs.field(default=False, metadata={"title": Message("Finish the lap")})

    def _rules(self) -> dict[str, list[str]]:
        points = in_points(self.points)
        line = Message(
            "The game ends after the round in which a player reaches {points}.", points=points
        )
        if self.equal_turns:
            line = Message(
                "The game ends if a player has reached {points} when all have been the giver "
                "equally often.",
                points=points,
            )
        return {"end": [line]}

    def _is_reached(self, game: hc.State | hc.View) -> bool:
        return max(game.scores[player] for player in game.present) >= self.points

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Lift the printed number of laps."""
        return {"laps": None}

    @hc.hookimpl
    def huescues_game_over(self, state: hc.State) -> bool:
        """End once a player who is still there has the points."""
        return self._is_reached(state) and not (self.equal_turns and state.lap_left)

    @hc.hookimpl
    def huescues_standings(self) -> list[str]:
        """Show the points to reach."""
        return [Message("Race to {count} point", "Race to {count} points", count=self.points)]

    @hc.hookimpl
    def huescues_why_over(self, view: hc.View) -> str | None:
        """Say so if they were reached."""
        if not self._is_reached(view):
            return None
        return Message(
            "The race to {count} point is over.",
            "The race to {count} points is over.",
            count=self.points,
        )

    @hc.hookimpl
    def huescues_advise(self, view: hc.View, choices: Iterable[hc.Action]) -> Iterable[hc.Action]:
        """If the markers so far end the race, keep a win in hand, or else take the last chance."""
        if self.equal_turns or view.tied or view.target is None or not may_stop(view):
            return choices
        totals, points = dict(view.scores), hc.Points.of(view)
        for marker in view.markers:
            if marker.square is not None:
                own, share = points.worth(
                    marker.square.distance(view.target), len(view.guessers) + 1
                )
                totals[marker.player] += own
                totals[view.giver] += share
        if max(totals[player] for player in (view.giver, *view.guessers)) < self.points:
            return choices
        averages = {side: sum(totals[p] for p in side) / len(side) for side in hc.sides(view)}
        ours = averages.pop(next(side for side in averages if view.giver in side))
        rivals = [averages[side] for side in averages if not set(side).isdisjoint(view.guessers)]
        return (
            [hc.SkipClue(view.giver)]
            if rivals and ours > max(rivals)
            else without_stopping(choices)
        )
