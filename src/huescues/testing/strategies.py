"""Hypothesis strategies for actions, states and whole games."""

from __future__ import annotations

import functools
from collections.abc import Iterable
from typing import Any, SupportsIndex

from hypothesis import note, reject
from hypothesis import strategies as st

import huescues as hc

from .arguments import Seats, clue_texts, is_list, rules_for, seatings
from .chance import picks_from
from .clues import CLUE_PHASES, Texts
from .moves import STYLES, is_endless, is_out_of_clues, move
from .probes import clue_problem, phase_problem
from .script import Script

# A draw takes longer than a move, so one draw decides the first 256 moves.
_BYTES = st.binary(min_size=258, max_size=258)
_STYLES = st.sampled_from(STYLES)
_CLUE_DRAWS = 10


def actions(
    state: hc.State,
    *,
    disruptions: bool = False,
    clues: Iterable[str] | st.SearchStrategy[str] | None = None,
) -> st.SearchStrategy[hc.Action]:
    """Generate a legal action: an awaited player's, clues included, or the taking of an offer.

    Most guesses land near the target. If no clue can be found that the variants allow, the giver
    skips it or times out. A finished game has no actions.

    Args:
        state: The game to act in.
        disruptions: Now and then generate a `TimeOut`, any player's `Leave`, or a `Join`.
        clues: The texts to take clues from, or a strategy for them. By default, the kit's own.
    """
    given = clues if isinstance(clues, st.SearchStrategy) else clue_texts(clues)
    return _actions(state, disruptions, given) if state.awaiting else st.nothing()


def states(
    variants: Iterable[object] | st.SearchStrategy[Any] = (),
    *,
    players: SupportsIndex | Iterable[SupportsIndex] | None = None,
    phase: hc.Phase | str | None = None,
    disruptions: bool = False,
    clues: Iterable[str] | st.SearchStrategy[str] | None = None,
) -> st.SearchStrategy[hc.State]:
    """Generate a state that was reached by play.

    Args:
        variants: As `new_game` takes them, or a strategy for that. A drawn mix that cannot be set
            up is discarded.
        players: How many play: a number, or several such as `range(3, 7)`. By default, any
            number up to ten that the variants allow.
        phase: Generate only states in this phase.
        disruptions: Let players time out, leave and, under `drop-in`, join.
        clues: The texts to take clues from, or a strategy for them. By default, the kit's own.

    Raises:
        ValueError: If the variants allow none of the clues, or no game reaches the phase.
    """
    if phase not in (None, *hc.Phase):
        raise ValueError(f"There is no phase {phase!r}; choose from {', '.join(hc.Phase)}.")
    wanted = None if phase is None else hc.Phase(phase)
    texts = clue_texts(clues)
    opening = openings(variants, seatings(players), texts, wanted, disruptions)
    return _states(opening, wanted, disruptions, texts)


def games(
    variants: Iterable[object] | st.SearchStrategy[Any] = (),
    *,
    players: SupportsIndex | Iterable[SupportsIndex] | None = None,
    disruptions: bool = False,
    clues: Iterable[str] | st.SearchStrategy[str] | None = None,
) -> st.SearchStrategy[hc.State]:
    """Generate a finished game. The arguments are those of `states`.

    The players leave if the variants do not end it within 300 rounds of its set length, or if it
    cannot end because the clues have run out.
    """
    return states(variants, players=players, phase="over", disruptions=disruptions, clues=clues)


def openings(
    variants: Any,
    wanted: list[Seats],
    texts: Texts,
    phase: hc.Phase | None = None,
    disruptions: bool = False,
) -> st.SearchStrategy[hc.State]:
    """Generate a new game, having checked that it can get a clue, and reach the phase."""
    # A giver can choose a target and be asked for a clue, whatever the filters make of it.
    is_early = phase in (hc.Phase.CHOOSE, hc.Phase.FIRST_CLUE)
    if isinstance(variants, st.SearchStrategy):
        # Some mixes may reach a late phase and others not, so only an early one is passed on.
        return _mixed_openings(variants, wanted, texts, phase if is_early else None)
    # What is no list of variants goes on as it is, for new_game to explain.
    rules = rules_for(tuple(variants) if is_list(variants) else variants, wanted, texts)
    problem = None if is_early else clue_problem(rules)
    if not problem and phase not in (None, hc.Phase.OVER):
        problem = phase_problem(rules, phase, disruptions)
    if problem:
        raise ValueError(problem)
    return _openings(rules.variants, st.sampled_from(rules.tables))


@st.composite
def _openings(draw: st.DrawFn, variants: Any, players: st.SearchStrategy[Seats]) -> hc.State:
    # With st.builds, Hypothesis would play hundreds more games to explain each argument.
    return hc.new_game(draw(players), seed=draw(_below(2**16)), variants=variants)


@st.composite
def _mixed_openings(
    draw: st.DrawFn, mixes: Any, wanted: list[Seats], texts: Texts, phase: hc.Phase | None
) -> hc.State:
    try:
        return draw(openings(draw(mixes), wanted, texts, phase))
    except hc.SetupError:
        reject()


@st.composite
def _actions(
    draw: st.DrawFn, state: hc.State, disruptions: bool, clues: Texts | st.SearchStrategy[str]
) -> hc.Action:
    if isinstance(clues, st.SearchStrategy):
        clues = _drawn_clues(draw, state, clues) if state.phase in CLUE_PHASES else None
    return move(state, lambda count: draw(_below(count)), clues, disruptions=disruptions)


@functools.cache
def _below(count: int) -> st.SearchStrategy[int]:
    return st.integers(0, count - 1)


def _drawn_clues(draw: st.DrawFn, state: hc.State, clues: st.SearchStrategy[str]) -> Texts:
    """Draw one clue that is legal now, or else fall back on a large sample."""
    for _ in range(_CLUE_DRAWS):
        if not hc.check_clue(state, text := draw(clues), state.awaiting[0]):
            return (text,)
    return clue_texts(clues)


@st.composite
def _states(
    draw: st.DrawFn,
    opening: st.SearchStrategy[hc.State],
    phase: hc.Phase | None,
    disruptions: bool,
    texts: Texts,
) -> hc.State:
    state = start = draw(opening)
    style, to_the_end = draw(_STYLES), phase is hc.Phase.OVER
    salt, length, *lucks = draw(_BYTES)
    if not to_the_end:  # Up to 25 moves for each player.
        del lucks[length * len(start.players) // 10 :]
    moves, picks = len(lucks) - lucks.count(0), picks_from(lucks, salt)
    played: list[hc.Action] = []
    found, found_after, was_tied = None, 0, False
    while True:
        if style.leaders and state.tied and not was_tied:
            # Stop within the tie-break that the game was steered to, not after it.
            moves = min(moves, len(played) + moves % (2 * len(state.players)))
        if phase is None or phase is state.phase:
            found, found_after = state, len(played)
            if found_after >= moves:
                break
        is_stuck = is_endless(state) or is_out_of_clues(state, texts)
        if not state.awaiting or (is_stuck and not to_the_end):
            break
        # Only a disruption may lead to some question, but it may end a game before a guess.
        upsets = disruptions and (found is not None or phase in (hc.Phase.ANSWER, hc.Phase.OVER))
        every_clue = phase in (hc.Phase.SECOND_GUESS, hc.Phase.ANSWER)
        played.append(
            hc.Leave(state.awaiting[0])
            if is_stuck
            else move(state, next(picks), texts, style, disruptions=upsets, every_clue=every_clue)
        )
        try:
            was_tied, state = bool(state.tied), hc.apply(state, played[-1])
        except hc.HuesCuesError:
            note(Script(start, played))
            raise
    if found is None:
        reject()
    note(Script(start, played[:found_after]))
    return found
