"""The house rule under which teams win together."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import attrs
from attrs.validators import ge, le

import huescues as hc
from huescues import Message

_COUNT = Message("Number of teams")


@attrs.frozen
class Teams:
    """Seats alternate between teams, and the team with the best average score wins."""

    name = "teams"
    title = Message("Teams")
    count: int = attrs.field(default=2, validator=[ge(2), le(10)], metadata={"title": _COUNT})

    def _teams(self, game: hc.State | hc.View) -> tuple[tuple[str, ...], ...]:
        return tuple(game.players[seat :: self.count] for seat in range(self.count))

    def _totals(self, game: hc.State | hc.View) -> Iterator[tuple[tuple[str, ...], int, int]]:
        """Give each team, its points, and the rounds that they are shared among.

        A seat counts the rounds since it first played. So a late arrival lowers no team's average,
        and leaving cannot raise one.
        """
        rounds: dict[str, int] = {}
        for earlier, round in enumerate(game.history):
            for player in round.present:
                rounds.setdefault(player, len(game.history) - earlier)
        for team in self._teams(game):
            yield team, sum(game.scores[p] for p in team), sum(rounds.get(p, 0) for p in team)

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Let teammates win together."""
        return {"max_tie_breaks": 0}

    @hc.hookimpl
    def huescues_check_setup(
        self, players: tuple[str, ...], settings: hc.Settings, variants: tuple[Any, ...]
    ) -> list[str]:
        """Refuse tie-breaks, and an empty team."""
        reasons = no_tie_breaks(self.title, settings, variants)
        if self.count > len(players):
            reasons.append(
                Message(
                    '{seats} players cannot form {teams} teams; lower "{option}", or add players.',
                    seats=len(players),
                    teams=self.count,
                    option=_COUNT,
                )
            )
        return reasons

    @hc.hookimpl
    def huescues_start_round(self, state: hc.State) -> list[hc.Note]:
        """Show who plays with whom."""
        return [hc.Note(self.name, self._teams(state))]

    @hc.hookimpl
    def huescues_winners(self, candidates: tuple[str, ...], state: hc.State) -> list[str]:
        """Compare points for each seat and round."""
        average = {p: Fraction(points, n) for team, points, n in self._totals(state) for p in team}
        best = max(average[player] for player in candidates)
        return [player for player in candidates if average[player] == best]

    @hc.hookimpl
    def huescues_sides(self, view: hc.View) -> tuple[tuple[str, ...], ...]:
        """Name the teams."""
        return self._teams(view)

    @hc.hookimpl
    def huescues_standings(self, view: hc.View) -> Iterator[str]:
        """Give each team's points, and the averages too where the totals would mislead."""
        totals = list(self._totals(view))
        for team, points, rounds in totals:
            line = Message(
                "Team of {players}: {count} point",
                "Team of {players}: {count} points",
                players=team,
                count=points,
            )
            if rounds and any(other != rounds for _, _, other in totals):
                whole, hundredths = divmod((200 * abs(points) + rounds) // (2 * rounds), 100)
                average = Message(
                    "{whole}.{hundredths} for each player and round",
                    whole=f"-{whole}" if points < 0 else whole,
                    hundredths=f"{hundredths:02}",
                )
                line = Message("{subject} ({detail})", subject=line, detail=average)
            yield line

    @hc.hookimpl
    def huescues_tell(self, subject: object) -> str | None:
        """Announce the teams, and keep their note off the scoreboard, which has the standings."""
        match subject:
            case hc.Noted(note=hc.Note(key=self.name, value=tuple(teams))):
                groups = tuple(Message("{players}", players=team) for team in teams)
                return Message("Teams: {groups}", groups=groups)
            case hc.Note(key=self.name):
                return ""
        return None


def no_tie_breaks(title: str, settings: hc.Settings, variants: tuple[Any, ...]) -> list[str]:
    """Refuse tie-breaks, under the rule of this title."""
    asked = any(variant.name == "tie-breaks" and variant.limit for variant in variants)
    if not asked and settings.max_tie_breaks == 0:
        return []
    message = Message(
        'Under "{variant}" players win together, so there can be no tie-break; turn "{other}" off.',
        variant=title,
        other=Message("Tie-breaks"),
    )
    return [message]
