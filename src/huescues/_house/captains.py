"""The house rule under which two teams race for one target."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import attrs

import huescues as hc
from huescues import Message, steps

from .captains_words import briefing, recap, rules
from .explaining import Lines
from .refusals import not_with
from .teams import Side, best_sides, forfeits, has_rounds_left, no_tie_breaks, who_ended_it

_RIVALS = ("passes", "challenge", "spoken")


def _teams(game: hc.State | hc.View) -> list[tuple[str, ...]]:
    return [game.players[::2], game.players[1::2]]


def _totals(game: hc.State | hc.View) -> dict[Side, int]:
    return {team: sum(game.scores[player] for player in team) for team in _teams(game)}


def _is_short(game: hc.State | hc.View) -> bool:
    """Whether a team lacks a captain and someone to guess."""
    return any(len({*team} & {*game.present}) < 2 for team in _teams(game))


@attrs.frozen
class Captains:
    """Two teams race for one target. Each has a captain, whose clues only that team hears."""

    name = "captains"
    title = Message("Captains")
    claims = ("plan", "winners")

    @hc.hookimpl(tryfirst=True)
    def huescues_settings(self) -> hc.SettingsChanges:
        """Seat two teams, whose members win together."""
        return {"min_players": 4, "max_tie_breaks": 0}

    @hc.hookimpl
    def huescues_check_setup(self, settings: hc.Settings, variants: tuple[Any, ...]) -> list[str]:
        """Refuse more clues, and the rules that need all to hear a clue."""
        return no_tie_breaks(self.title, settings, variants) + not_with(self, variants, *_RIVALS)

    @hc.hookimpl
    def huescues_plan_round(self, state: hc.State) -> list[steps.Step] | None:
        """Make the giver one captain, and the other team's next player the other."""
        team = next(team for team in _teams(state) if state.giver in team)
        ours = [player for player in state.guessers if player in team]
        rival, *theirs = [player for player in state.guessers if player not in team] or [""]
        if not (ours and theirs):  # Another rule has players sit out.
            return None
        plan: list[steps.Step] = [steps.ChooseTarget(), steps.ShowTarget(rival)]
        for number, turn in ((1, 1), (2, -1)):
            # The teams take turns, and each places as many markers as the smaller one can.
            pairs = zip(ours[::turn], theirs[::turn], strict=False)
            plan += [
                steps.SayClue(players=state.giver, visible_to=ours, number=number),
                steps.SayClue(players=rival, visible_to=theirs, number=number),
                steps.PlaceMarkers(player for pair in pairs for player in pair[::turn]),
            ]
        return plan

    @hc.hookimpl(tryfirst=True)
    def huescues_score_round(self, round: hc.Round, state: hc.State) -> list[hc.Award]:
        """Score the nearest marker, the earliest of equals, for its owner and for their captain."""
        if (target := round.target) is None or not round.markers:
            return []
        best = min(round.markers, key=lambda marker: marker.square.distance(target))
        points = 1 + hc.Points.of(state).worth(best.square.distance(target), len(round.present))[0]
        team = next(team for team in _teams(state) if best.player in team)
        captains = {clue.player for clue in round.given if clue.player in team}
        return [
            hc.Award(best.player, points, "nearest"),
            *(hc.Award(p, 1, "giver") for p in captains),
        ]

    @hc.hookimpl
    def huescues_game_over(self, state: hc.State) -> bool:
        """End when a team cannot play."""
        return _is_short(state)

    @hc.hookimpl
    def huescues_winners(self, candidates: tuple[str, ...], state: hc.State) -> list[str]:
        """Compare the teams' totals."""
        quitters = who_ended_it(state, lambda then: has_rounds_left(then) and not _is_short(then))
        return best_sides(_totals(state), candidates, quitters)

    @hc.hookimpl
    def huescues_explain(
        self, topic: str, settings: hc.Settings, variants: tuple[Any, ...]
    ) -> list[str] | None:
        """Explain the round, its points and the winners."""
        return rules(topic, settings, hc.Points.of(variants))

    @hc.hookimpl(specname="huescues_explain", wrapper=True)
    def explain_the_end(self, topic: str) -> Lines:
        """Add that a team needs two."""
        short = Message("The game also ends if a team has fewer than two players left.")
        lines = yield
        return [*lines, short] if topic == "end" else lines

    @hc.hookimpl
    def huescues_brief(self, view: hc.View) -> Iterator[str]:
        """Say who the captains are, and who hears them."""
        return briefing(view, _teams(view))

    @hc.hookimpl
    def huescues_recap(self, round: hc.Round) -> Iterator[str]:
        """Say which marker won, and why."""
        return recap(round)

    @hc.hookimpl
    def huescues_sides(self, view: hc.View) -> list[tuple[str, ...]]:
        """Name the teams."""
        return _teams(view)

    @hc.hookimpl
    def huescues_standings(self, view: hc.View) -> Iterator[str]:
        """Give each team's points."""
        totals = _totals(view)
        for team, total in totals.items():
            yield Message(
                "Team of {players}: {count} point",
                "Team of {players}: {count} points",
                players=team,
                count=total,
            )
        yield from forfeits(totals, view)

    @hc.hookimpl
    def huescues_why_over(self, view: hc.View) -> str | None:
        """Say so if a team could not play on."""
        return Message("A team has too few players to go on.") if _is_short(view) else None

    @hc.hookimpl
    def huescues_tell(self, subject: object) -> str | None:
        """Word the points."""
        if isinstance(subject, hc.Award) and subject.reason == "nearest":
            return Message("{points} for the nearest marker", points=f"{subject.points:+}")
        return None
