"""Hypothesis strategies for actions, states and whole games."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, TypeAlias

from hypothesis import note, reject
from hypothesis import strategies as st

import huescues as hc

from .moves import Pick, move
from .script import Script

Variants: TypeAlias = Iterable[object] | st.SearchStrategy[Any]
Players: TypeAlias = int | Iterable[int] | None

MAX_ROUNDS = 300
"""How many rounds beyond its set length a game may take before it counts as endless."""

_NAMES = ("Ana", "Ben", "Cy", "Di", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo")
# Hypothesis limits the size of an example, so a long game is finished from a fixed seed.
_MAX_DRAWS = 600


def actions(state: hc.State, *, disruptions: bool = False) -> st.SearchStrategy[hc.Action]:
    """Generate a legal action of an awaited player, clues included.

    Most guesses land near the target. If no clue can be found that the variants allow, the giver
    skips it or times out. A finished game has no actions.

    Args:
        state: The game to act in.
        disruptions: Now and then generate a `TimeOut`, or any player's `Leave`.
    """
    return _actions(state, disruptions) if state.awaiting else st.nothing()


def states(
    variants: Variants = (),
    *,
    players: Players = None,
    phase: hc.Phase | str | None = None,
    disruptions: bool = False,
) -> st.SearchStrategy[hc.State]:
    """Generate a state that was reached by play.

    Args:
        variants: As `new_game` takes them, or a strategy for that. A drawn mix that cannot be set
            up is discarded.
        players: How many play: a number, or several such as `range(3, 7)`. By default, any
            number up to ten that the variants allow.
        phase: Generate only states in this phase.
        disruptions: Let players time out and leave.
    """
    if phase not in (None, *hc.Phase):
        raise ValueError(f"There is no phase {phase!r}; choose from {', '.join(hc.Phase)}.")
    wanted = None if phase is None else hc.Phase(phase)
    if wanted is hc.Phase.OVER:
        return games(variants, players=players, disruptions=disruptions)
    return _states(openings(variants, players), wanted, disruptions)


def games(
    variants: Variants = (), *, players: Players = None, disruptions: bool = False
) -> st.SearchStrategy[hc.State]:
    """Generate a finished game. The arguments are those of `states`.

    If the variants do not end it within 300 rounds of its set length, the players leave.
    """
    return _games(openings(variants, players), disruptions)


def openings(variants: Variants, players: Players) -> st.SearchStrategy[hc.State]:
    """Generate a new game."""
    counts = [players] if isinstance(players, int) else sorted(players or ())
    if not all(isinstance(count, int) for count in counts):
        raise TypeError("players says how many play, such as 4 or range(3, 7), and not who.")
    if isinstance(variants, st.SearchStrategy):
        return _mixed_openings(variants, counts)
    # What is no list of variants goes on as it is, for new_game to explain.
    named: Any = tuple(variants) if is_list(variants) else variants
    return st.builds(
        hc.new_game,
        st.sampled_from(_tables(named, counts)),
        seed=st.integers(0, 2**16),
        variants=st.just(named),
    )


def is_list(items: object) -> bool:
    """Whether this holds several things, and is not one name, spec or variant by itself."""
    return isinstance(items, Iterable) and not isinstance(items, str | Mapping)


def picker(draw: st.DrawFn) -> Pick:
    """Take numbers from Hypothesis, up to a limit."""
    drawn, spare = 0, Random(0)

    def pick(count: int) -> int:
        nonlocal drawn
        if count == 1:
            return 0
        drawn += 1
        return draw(st.integers(0, count - 1)) if drawn <= _MAX_DRAWS else spare.randrange(count)

    return pick


def is_endless(state: hc.State) -> bool:
    """Whether a game has gone on for too long after its set length."""
    scheduled = (state.settings.laps or 0) * len(state.players)
    return state.round > scheduled + MAX_ROUNDS


def _tables(variants: Any, counts: list[int]) -> list[tuple[str, ...]]:
    """List the tables that the variants allow, smallest first, or raise why there is none."""
    tables, refusals = [], {}
    for count in counts or range(2, len(_NAMES) + 1):
        names = (*_NAMES, *(f"Player {seat + 1}" for seat in range(len(_NAMES), count)))[:count]
        try:
            hc.new_game(names, seed=0, variants=variants)
        except hc.SetupError as error:
            refusals[count] = error
        else:
            tables.append(names)
    if not tables:
        raise refusals.get(4) or refusals.popitem()[1]
    return tables


@st.composite
def _mixed_openings(draw: st.DrawFn, mixes: st.SearchStrategy[Any], counts: list[int]) -> hc.State:
    try:
        return draw(openings(draw(mixes), counts))
    except hc.SetupError:
        reject()


@st.composite
def _actions(draw: st.DrawFn, state: hc.State, disruptions: bool) -> hc.Action:
    return move(state, picker(draw), disruptions=disruptions)


@st.composite
def _states(
    draw: st.DrawFn,
    opening: st.SearchStrategy[hc.State],
    phase: hc.Phase | None,
    disruptions: bool,
) -> hc.State:
    trail, pick = [draw(opening)], picker(draw)
    moves, found = draw(st.integers(0, 25 * len(trail[0].players))), None
    played: list[hc.Action] = []
    two_clues = phase is hc.Phase.SECOND_GUESS
    while True:
        state = trail[-1]
        if phase in (None, state.phase):
            found = len(played)
        if found == len(played) >= moves or not state.awaiting or is_endless(state):
            break
        upsets = disruptions and found is not None
        played.append(move(state, pick, disruptions=upsets, always_two_clues=two_clues))
        trail.append(hc.apply(state, played[-1]))
    if found is None:
        reject()
    note(Script(trail[0], played[:found]))
    return trail[found]


@st.composite
def _games(draw: st.DrawFn, opening: st.SearchStrategy[hc.State], disruptions: bool) -> hc.State:
    state = start = draw(opening)
    pick = picker(draw)
    played: list[hc.Action] = []
    while state.awaiting:
        endless = is_endless(state)
        played.append(
            hc.Leave(state.giver) if endless else move(state, pick, disruptions=disruptions)
        )
        state = hc.apply(state, played[-1])
    note(Script(start, played))
    return state
