"""The house rule under which teams win together, and how any game of teams is decided."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any

import attrs
from attrs.validators import ge, le

import huescues as hc
from huescues import Message

Side = tuple[str, ...]

_COUNT = Message("Number of teams")
LEAVING_LOSES = Message("A team loses if one of its players ends the game by leaving.")


@attrs.frozen
class Teams:
    """Seats alternate between teams, and the team with the best average score wins."""

    name = "teams"
    title = Message("Teams")
    claims = ("winners",)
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

    def _averages(self, game: hc.State | hc.View) -> dict[Side, Fraction]:
        return {team: Fraction(points, n or 1) for team, points, n in self._totals(game)}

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
        return best_sides(self._averages(state), candidates, who_ended_it(state))

    @hc.hookimpl
    def huescues_explain(self, topic: str) -> list[str] | None:
        """Explain who wins."""
        if topic != "winners":
            return None
        return [
            Message("The seats are dealt out in turn to {teams} teams.", teams=self.count),
            Message(
                "The team with the most points for each player and round wins. "
                "Teams that are level all win."
            ),
            LEAVING_LOSES,
        ]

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
        yield from forfeits(self._averages(view), view)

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
    asked = any(one.name == "tie-breaks" and getattr(one, "limit", 0) for one in variants)
    if not asked and settings.max_tie_breaks == 0:
        return []
    message = Message(
        'Under "{variant}" players win together, so there can be no tie-break; turn "{other}" off.',
        variant=title,
        other=Message("Tie-breaks"),
    )
    return [message]


def has_rounds_left(state: hc.State) -> bool:
    """Whether the laps allow for another round."""
    return state.rounds_left != 0


def who_ended_it(
    state: hc.State, goes_on: Callable[[hc.State], bool] = has_rounds_left
) -> set[str]:
    """Name those whose leaving ended a game, as its winners are being picked.

    Leaving does so if it is the game's last move. It also does in the last round or the pause after
    it, if until then another round was due.

    Args:
        state: As `huescues_winners` gets it.
        goes_on: Whether another round is due in a state.
    """
    return {
        leaver
        for leaver, before, after in _leavers_of_the_last_round(state)
        if after is state or (goes_on(before) and not goes_on(after) and not goes_on(state))
    }


def _leavers_of_the_last_round(state: hc.State) -> Iterator[tuple[str, hc.State, hc.State]]:
    """Give each, with the states before and after they left."""
    after = state
    while after.left and (before := hc.undo(after)).round == state.round:
        if len(after.left) > len(before.left):
            yield after.left[-1], before, after
        after = before


def best_sides(
    scores: Mapping[Side, Fraction | int], candidates: tuple[str, ...], quitters: set[str]
) -> list[str]:
    """Pick the candidates on the best side. Leaving never pays, so one with a quitter loses."""
    running = {
        side: score
        for side, score in scores.items()
        if quitters.isdisjoint(side) and not set(candidates).isdisjoint(side)
    }
    best = max(running.values(), default=0)
    return [p for side in running if running[side] == best for p in side if p in candidates]


def forfeits(scores: Mapping[Side, Fraction | int], view: hc.View) -> Iterable[str]:
    """Give a line for each side that has lost a finished game though no winner did better."""
    to_beat = [score for side, score in scores.items() if not set(side).isdisjoint(view.winners)]
    return [
        Message("Team of {players}: loses, since a player left before the end", players=side)
        for side, score in scores.items()
        if view.phase is hc.Phase.OVER
        and set(side).isdisjoint(view.winners)
        and not set(side).isdisjoint(view.left)
        and all(score >= other for other in to_beat)
    ]
