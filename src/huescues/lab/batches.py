"""The unit of work that a worker gets, and the sums that it sends back."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from random import Random

import attrs

import huescues as hc
from huescues.bots import LexiconBot

from .agents import AgentError, Factory, seated
from .estimates import Exact, Rates, Sums
from .games import play, seats
from .measures import Key, measure
from .points import compare


@attrs.frozen(kw_only=True)
class Run:
    """All that a worker needs to play any game of a run."""

    players: int
    seed: str
    imprecision: float
    max_rounds: int
    # The variants to play under, by the name of the report's column.
    columns: Mapping[str, tuple[object, ...]]
    # The agents' factories, by seat from 0.
    bots: Mapping[int, Factory]


@attrs.define
class Tally:
    """Sums by column and measure. Its size does not depend on the number of games."""

    columns: dict[str, dict[Key, Sums]] = attrs.field(factory=dict)
    # By column, measure and seat.
    rates: dict[tuple[str, str, int], Rates] = attrs.field(factory=dict)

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
        for place, rates in other.rates.items():
            self.rates.setdefault(place, Rates()).merge(rates)


def play_batch(run: Run, start: int, stop: int) -> Tally:
    """Play the games with these numbers, in every column."""
    tally = Tally()
    # The measure of an agent is LexiconBot, made from the same seed.
    stand_ins = dict.fromkeys(run.bots, partial(LexiconBot, imprecision=run.imprecision))
    for number in range(start, stop):
        found = {}
        for column in run.columns:
            played = _play(run, number, column, run.bots)
            found[column] = measure(played)
            twin = _play(run, number, column, stand_ins) if run.bots else played
            for seat in run.bots:
                for name, counts in compare(played, twin, played.players[seat]).items():
                    tally.rates.setdefault((column, name, seat), Rates()).add(counts)
        if len(found) == 2:
            old, new = found["printed"], found["variant"]
            found["change"] = {key: new[key] - old[key] for key in new if key in old}
        for column, measures in found.items():
            tally.add(column, measures)
    return tally


def _play(run: Run, number: int, column: str, bots: Mapping[int, Factory]) -> hc.State:
    seed, agents = f"{run.seed}/{number}", {}
    state = hc.new_game(seats(run.players), seed=seed, variants=run.columns[column])
    try:
        for seat, factory in bots.items():
            # Not the game's seed, which tells the cards; and small, so that any library takes it.
            own_seed, player = Random(f"{seed}/{seat}").getrandbits(31), state.players[seat]
            agents[player] = seated(factory, own_seed, state, player)
        return play(state, seed, run.imprecision, run.max_rounds, agents)
    except AgentError as error:
        rules = "the variant" if run.columns[column] else "the printed rules"
        error.args = (f"Game {number + 1} under {rules}, seed {seed!r}. {error}",)
        raise
