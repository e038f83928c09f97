"""Measures a game that has been played."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypeAlias

import huescues as hc

from .estimates import Exact

# A measure's name, and its seat if it has one.
Key: TypeAlias = tuple[str, int | None]
# The players who win together.
Side: TypeAlias = tuple[str, ...]


def measure(state: hc.State) -> dict[Key, Exact]:
    """Measure a game. A measure that means nothing for it is left out."""
    if state.phase is not hc.Phase.OVER:
        return {("capped", None): 1}
    sides = _contending_sides(state)
    found: dict[Key, Exact] = {
        ("capped", None): 0,
        ("rounds", None): len(state.history),
        ("tie_breaks", None): int(any(round.tie_break for round in state.history)),
        ("lead_changes", None): _lead_changes(state, sides),
        ("shared_wins", None): int(len(state.winners) > 1),
        ("no_winner", None): int(not state.winners),
    }
    for seat, player in enumerate(state.players):
        found["wins", seat] = int(player in state.winners)
        found["scores", seat] = state.scores[player]
    if winning := [side for side in sides if any(player in state.winners for player in side)]:
        # Teammates who left cannot win, but their points count for their side.
        winners = [player for side in winning for player in side]
        best = found["winning_score", None] = _average(state.scores, winners)
        last = len(state.history)
        rivals = [side for side, rounds in sides.items() if last in rounds and side != winning[0]]
        if gaps := [best - _average(state.scores, side) for side in rivals]:
            found["margin", None] = min(map(abs, gaps))
    return found


def _contending_sides(state: hc.State) -> dict[Side, range]:
    """Give the sides that competed, each with the numbers of the rounds in which it did."""
    sides = {}
    for side in hc.sides(hc.view(state)):
        if spans := [span for player in side if (span := _rounds_in_contention(state, player))]:
            sides[side] = range(min(s.start for s in spans), max(s.stop for s in spans))
    return sides


def _rounds_in_contention(state: hc.State, player: str) -> range:
    """Give the numbers of the rounds in which a player competed.

    One who only ever gave never did. One who left, or missed the last two regular rounds, did so
    until their last round.
    """
    history, won = state.history, player in state.winners
    regular = [round for round in history if not round.tie_break]
    played = [round.number for round in regular if player in round.present]
    could_rotate = len(history) > 1 or state.settings.laps is None
    only_gave = could_rotate and all(round.giver == player for round in history)
    if not won and (only_gave or not played):
        return range(0)
    is_out = not won and (player in state.left or played[-1] <= len(regular) - 2)
    return range(min(played, default=1), (played[-1] if is_out else len(history)) + 1)


def _average(scores: Mapping[str, int], side: Sequence[str]) -> Fraction:
    return Fraction(sum(scores[player] for player in side), len(side))


def _lead_changes(state: hc.State, sides: Mapping[Side, range]) -> int:
    """Count the rounds that leave a new side alone in the lead. Taking the first lead is none."""
    scores = dict.fromkeys(state.players, 0)
    changes, leader = 0, None
    for round in state.history:
        for award in round.awards:
            scores[award.player] += award.points
        standing = {side: _average(scores, side) for side in sides if round.number in sides[side]}
        best = max(standing.values(), default=0)
        leaders = [side for side in standing if standing[side] == best]
        if len(leaders) == 1:
            if leader not in (None, leaders[0]):
                changes += 1
            leader = leaders[0]
    return changes
