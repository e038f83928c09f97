"""Plays one game between bots, and measures it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import TypeAlias, cast

import huescues as hc
from huescues.bots import LexiconBot

from .agents import Agent, move
from .estimates import Exact

# A measure's name, and its seat if it has one.
Key: TypeAlias = tuple[str, int | None]


def seats(players: int) -> list[str]:
    """Name the players."""
    return [f"Seat {seat + 1}" for seat in range(players)]


def play(
    state: hc.State,
    seed: str,
    imprecision: float,
    max_rounds: int,
    agents: Mapping[str, Agent] | None = None,
) -> hc.State:
    """Play until the game is over, or would go past `max_rounds`.

    `LexiconBot` takes every seat that has no agent.
    """
    bot, dice, agents = LexiconBot(seed, imprecision=imprecision), Random(seed), agents or {}
    while (awaiting := state.awaiting) and state.round <= max_rounds:
        # When several may act, no seat should always be the quickest.
        player = awaiting[int(dice.random() * len(awaiting))]
        state = move(state, player, agents.get(player, bot))
    return state


def measure(state: hc.State) -> dict[Key, Exact]:
    """Measure a game. A measure that means nothing for it is left out."""
    if state.phase is not hc.Phase.OVER:
        return {("capped", None): 1}
    sides = _sides(state)
    winning = [side for side in sides if side[0] in state.winners]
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
    if winning:
        found["winning_score", None] = best = _average(state.scores, state.winners)
        gaps = [best - _average(state.scores, side) for side in sides if side is not winning[0]]
        if gaps:
            found["margin", None] = min(max(gap, -gap) for gap in gaps)
    return found


def _sides(state: hc.State) -> Sequence[tuple[str, ...]]:
    """Group the players who win together."""
    names = {variant.name for variant in state.variants}
    if "coop" in names:
        return [state.players]
    if "teams" in names:
        notes = (event.note for event in state.events if isinstance(event, hc.Noted))
        teams = next(note.value for note in notes if note and note.key == "teams")
        return cast("tuple[tuple[str, ...], ...]", teams)
    return [(player,) for player in state.players]


def _average(scores: Mapping[str, int], side: Sequence[str]) -> Exact:
    if len(side) == 1:
        return scores[side[0]]
    return Fraction(sum(scores[player] for player in side), len(side))


def _lead_changes(state: hc.State, sides: Sequence[tuple[str, ...]]) -> int:
    """Count the rounds that leave a new side alone in the lead. Taking the first lead is none."""
    scores = dict.fromkeys(state.players, 0)
    changes, leader = 0, None
    for round in state.history:
        for award in round.awards:
            scores[award.player] += award.points
        standing = [_average(scores, side) for side in sides]
        if standing.count(best := max(standing)) == 1:
            if leader not in (None, standing.index(best)):
                changes += 1
            leader = standing.index(best)
    return changes
