"""Describes a game by a few numbers, and shrinks one that shows something."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import attrs

import huescues as hc

from .clues import Texts
from .moves import PLAIN, STYLES, Style, move, seeded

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

    variants: tuple[Any, ...]
    texts: Texts
    players: tuple[str, ...]
    seed: int
    style: Style
    disruptions: bool
    lucks: Sequence[int]

    def move(self, state: hc.State, luck: int) -> hc.Action:
        """Make the move that one of the `lucks` stands for."""
        if luck == _TIME_OUT:
            return hc.TimeOut(state.awaiting[0])
        upsets = self.disruptions and (state.round <= _DISRUPTED_ROUNDS or _in_first_tie(state))
        return move(state, seeded(luck), disruptions=upsets, texts=self.texts, style=self.style)


def _in_first_tie(state: hc.State) -> bool:
    return bool(state.tied) and not state.history[-1].tie_break


def nth_trial(
    number: int, variants: tuple[Any, ...], tables: Sequence[tuple[str, ...]], texts: Texts
) -> Trial:
    """Plan a game. Successive ones differ in style and table, and the first runs its course."""
    # Adding the lap keeps the two cycles from staying in step.
    table = (number + number // len(STYLES) // len(tables)) % len(tables)
    return Trial(
        variants=variants,
        texts=texts,
        players=tables[table],
        seed=number,
        style=STYLES[number % len(STYLES)],
        disruptions=number > 0,
        lucks=range(number * 10**9 + 1, (number + 1) * 10**9),
    )


def shrink(
    trial: Trial,
    found: Found,
    moves: int,
    tables: Sequence[tuple[str, ...]],
    attempt: Callable[[Trial], tuple[Found | None, int]],
) -> Found:
    """Look for the same finding in a shorter and plainer game, for a limited number of moves.

    Args:
        trial: A game that shows it.
        found: The finding.
        moves: How many moves that took.
        tables: Those that the game may be played at, smallest first.
        attempt: Plays a game, and gives its finding, if any, and the moves that it took.
    """
    best, budget = attrs.evolve(trial, lucks=tuple(trial.lucks[:moves])), _MOVES_FOR_SHRINKING
    improved = True
    while improved and best.lucks:
        improved = False
        for simpler in _simpler(best, tables):
            finding, moves = attempt(simpler)
            simpler = attrs.evolve(simpler, lucks=simpler.lucks[:moves])
            if finding is not None and _size(simpler) < _size(best):
                best, found, improved = simpler, finding, True
            budget -= moves + _MOVES_FOR_SETUP
            if budget < 0:
                return found
            if improved:
                break
    return found


def _size(trial: Trial) -> tuple[int, ...]:
    chance = sum(luck not in (0, _TIME_OUT) for luck in trial.lucks)
    return len(trial.lucks), len(trial.players), chance, trial.seed, trial.style != PLAIN


def _simpler(trial: Trial, tables: Sequence[tuple[str, ...]]) -> Iterator[Trial]:
    """Suggest games that may be smaller, the boldest first."""
    lucks = tuple(trial.lucks)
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
