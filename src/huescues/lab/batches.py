"""The unit of work that a worker gets, and the sums that it sends back."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from random import Random
from typing import TypeAlias
from uuid import UUID, uuid4

import attrs

import huescues as hc
from huescues.bots import LexiconBot

from .agents import AgentError, Factory, Tries, seated
from .estimates import Sums
from .games import play, seats
from .measures import measure
from .points import compare

Tally: TypeAlias = defaultdict[tuple[str, str, int | None], Sums]
"""Sums by column, measure and seat. Its size does not depend on the number of games."""
Batch: TypeAlias = tuple[Tally, list[hc.State]]


@attrs.frozen(kw_only=True)
class Run:
    """All that a worker needs to play any game of a run."""

    players: int
    seed: str
    imprecision: float
    max_rounds: int
    board: hc.Board | None
    # The variants to play under, by the name of the report's column.
    columns: Mapping[str, tuple[object, ...]]
    # The agents' factories, by seat from 0.
    bots: Mapping[int, Factory]
    keeps_states: bool
    # Dask answers a call with the outcome of an equal one, even if an agent's files have changed.
    unique: UUID = attrs.field(factory=uuid4)


def play_batch(run: Run, start: int, stop: int) -> Batch:
    """Play the games with these numbers, in every column. Give their states too, if wanted."""
    tally: Tally = defaultdict(Sums)
    states = []
    # The measure of an agent is LexiconBot, made from the same seed.
    stand_ins = dict.fromkeys(run.bots, partial(LexiconBot, imprecision=run.imprecision))
    for number in range(start, stop):
        found = {}
        for column in run.columns:
            played, tries = _play(run, number, column, run.bots)
            found[column] = measure(played)
            states.append(played)
            twin, twins_tries = _play(run, number, column, stand_ins) if run.bots else (played, {})
            for seat in run.bots:
                player = played.players[seat]
                tally[column, "refused_moves", seat].add(*tries[player], *twins_tries[player])
                for name, counts in compare(played, twin, player).items():
                    tally[column, name, seat].add(*counts)
        if len(found) == 2:
            old, new = found["printed"], found["variant"]
            found["change"] = {key: new[key] - old[key] for key in new if key in old}
        for column, measures in found.items():
            for key, value in measures.items():
                tally[column, *key].add(value)
    return tally, states if run.keeps_states else []


def _play(
    run: Run, number: int, column: str, bots: Mapping[int, Factory]
) -> tuple[hc.State, Tries]:
    tries: Tries = defaultdict(lambda: [0, 0])
    seed, agents = f"{run.seed}/{number}", {}
    state = hc.new_game(
        seats(run.players), seed=seed, variants=run.columns[column], board=run.board
    )
    try:
        for seat, factory in bots.items():
            # Not the game's seed, which tells the cards; and small, so that any library takes it.
            own_seed, player = Random(f"{seed}/{seat}").getrandbits(31), state.players[seat]
            agents[player] = seated(factory, own_seed, state, player)
        return play(state, seed, run.imprecision, run.max_rounds, agents, tries), tries
    except AgentError as error:
        rules = "the variant" if run.columns[column] else "the printed rules"
        error.args = (f"Game {number + 1} under {rules}, seed {seed!r}. {error}",)
        raise
