"""The unit of work that a worker gets, and the sums that it sends back."""

from __future__ import annotations

from collections.abc import Mapping

import attrs

import huescues as hc

from .estimates import Exact, Sums
from .games import Key, measure, play, seats


@attrs.frozen(kw_only=True)
class Plan:
    """All that a worker needs to play any game of a run."""

    players: int
    seed: str
    imprecision: float
    max_rounds: int
    # The variants to play under, by the name of the report's column.
    columns: Mapping[str, tuple[object, ...]]


@attrs.define
class Tally:
    """Sums by column and measure. Its size does not depend on the number of games."""

    columns: dict[str, dict[Key, Sums]] = attrs.field(factory=dict)

    def add(self, column: str, measures: Mapping[Key, Exact]) -> None:
        """Take in one game."""
        sums = self.columns.setdefault(column, {})
        for key, value in measures.items():
            sums.setdefault(key, Sums()).add(value)

    def merge(self, other: Tally) -> None:
        """Take in another batch."""
        for column, theirs in other.columns.items():
            ours = self.columns.setdefault(column, {})
            for key, sums in theirs.items():
                ours.setdefault(key, Sums()).merge(sums)


def play_batch(plan: Plan, start: int, stop: int) -> Tally:
    """Play the games with these numbers, in every column."""
    tally, players = Tally(), seats(plan.players)
    for number in range(start, stop):
        seed, found = f"{plan.seed}/{number}", {}
        for column, variants in plan.columns.items():
            state = hc.new_game(players, seed=seed, variants=variants)
            found[column] = measure(play(state, seed, plan.imprecision, plan.max_rounds))
        if len(found) == 2:
            old, new = found["printed"], found["variant"]
            found["change"] = {key: new[key] - old[key] for key in new if key in old}
        for column, measures in found.items():
            tally.add(column, measures)
    return tally
