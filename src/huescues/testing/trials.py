"""Describes a game by a few numbers, and shrinks one that shows something."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

import attrs

import huescues as hc

from .arguments import Rules, Seats
from .chance import seeded
from .moves import PLAIN, STYLES, Style, move

Found = TypeVar("Found")

# Someone would leave sooner or later, and so end a game that has no end of its own.
_DISRUPTED_ROUNDS = 20
_MOVES_FOR_SHRINKING = 12_000
# Setting a game up, and checking it afterwards, costs about as much as this many moves.
_MOVES_FOR_SETUP = 20
_TIME_OUT = -1


@attrs.frozen(kw_only=True)
class Trial:
    """A game to play.

    Each move comes from a seed of its own, so that dropping one leaves the others much the same.
    """

    rules: Rules
    players: Seats
    seed: int
    style: Style
    disruptions: bool
    lucks: Sequence[int]

    def move(self, state: hc.State, luck: int) -> hc.Action:
        """Make the move that one of the `lucks` stands for."""
        if luck == _TIME_OUT:
            return hc.TimeOut(state.awaiting[0])
        in_first_tie = bool(state.tied) and not state.history[-1].tie_break
        upsets = self.disruptions and (state.round <= _DISRUPTED_ROUNDS or in_first_tie)
        return move(state, seeded(luck), self.rules.texts, self.style, disruptions=upsets)


def nth_trial(number: int, rules: Rules) -> Trial:
    """Plan a game. Successive ones differ in style and table, and the first runs its course."""
    # Adding the lap keeps the two cycles from staying in step.
    table = (number + number // len(STYLES) // len(rules.tables)) % len(rules.tables)
    return Trial(
        rules=rules,
        players=rules.tables[table],
        seed=number,
        style=STYLES[number % len(STYLES)],
        disruptions=number > 0,
        lucks=range(number * 10**9 + 1, (number + 1) * 10**9),
    )


def shrink(
    trial: Trial, found: Found, moves: int, attempt: Callable[[Trial], tuple[Found | None, int]]
) -> Found:
    """Look for what a game showed in so many moves in a shorter and plainer one, within a budget.

    `attempt` plays a game, and gives its finding, if any, and the moves that it took.
    """
    best, budget = attrs.evolve(trial, lucks=tuple(trial.lucks[:moves])), _MOVES_FOR_SHRINKING
    candidates = _simpler(best)
    while budget > 0 and best.lucks and (simpler := next(candidates, None)):
        finding, moves = attempt(simpler)
        budget -= moves + _MOVES_FOR_SETUP
        simpler = attrs.evolve(simpler, lucks=simpler.lucks[:moves])
        if finding is not None and _size(simpler) < _size(best):
            best, found, candidates = simpler, finding, _simpler(simpler)
    return found


def _size(trial: Trial) -> tuple[int, ...]:
    chance = sum(luck not in (0, _TIME_OUT) for luck in trial.lucks)
    return len(trial.lucks), len(trial.players), chance, trial.seed, trial.style != PLAIN


def _simpler(trial: Trial) -> Iterator[Trial]:
    """Suggest games that may be smaller, the boldest first."""
    lucks, tables = tuple(trial.lucks), trial.rules.tables
    for players in tables[: tables.index(trial.players) + 1]:
        for others in ((_TIME_OUT,) * len(lucks), (0,) * len(lucks), lucks):
            yield attrs.evolve(trial, players=players, lucks=others)
    yield attrs.evolve(trial, seed=0)
    yield attrs.evolve(trial, style=PLAIN)
    length = len(lucks)
    while length := (length + 1) // 2 if length > 1 else 0:
        for start in range(0, len(lucks), length):
            before, after = lucks[:start], lucks[start + length :]
            for middle in ((), (_TIME_OUT,), (0,) * length):
                if (others := before + middle + after) != lucks:
                    yield attrs.evolve(trial, lucks=others)
