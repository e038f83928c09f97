"""Hypothesis strategies for actions, states and whole games."""

from __future__ import annotations

from random import Random
from typing import Any

from hypothesis import note, reject
from hypothesis import strategies as st

import huescues as hc

from .arguments import Clues, Players, Variants, clue_texts, is_list, player_counts, tables
from .clues import CLUE_PHASES, Pick, Texts
from .moves import STYLES, is_endless, is_out_of_clues, move
from .probes import Probe
from .script import Script

# Hypothesis limits the size of an example, so a long game is finished from a fixed seed.
_MAX_DRAWS = 600
_CLUE_DRAWS = 10


def actions(
    state: hc.State, *, disruptions: bool = False, clues: Clues = None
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
    variants: Variants = (),
    *,
    players: Players = None,
    phase: hc.Phase | str | None = None,
    disruptions: bool = False,
    clues: Clues = None,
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
    if wanted is hc.Phase.OVER:
        return games(variants, players=players, disruptions=disruptions, clues=clues)
    texts = clue_texts(clues)
    opening = openings(variants, players, texts, wanted, disruptions)
    return _states(opening, wanted, disruptions, texts)


def games(
    variants: Variants = (),
    *,
    players: Players = None,
    disruptions: bool = False,
    clues: Clues = None,
) -> st.SearchStrategy[hc.State]:
    """Generate a finished game. The arguments are those of `states`.

    The players leave if the variants do not end it within 300 rounds of its set length, or if it
    cannot end because the clues have run out.
    """
    texts = clue_texts(clues)
    return _games(openings(variants, players, texts), disruptions, texts)


def openings(
    variants: Variants,
    players: Players,
    texts: Texts,
    phase: hc.Phase | None = None,
    disruptions: bool = False,
) -> st.SearchStrategy[hc.State]:
    """Generate a new game, having checked that it can get a clue, and reach the phase."""
    counts = player_counts(players)
    if isinstance(variants, st.SearchStrategy):
        return _mixed_openings(variants, counts, texts, phase)
    # What is no list of variants goes on as it is, for new_game to explain.
    named: Any = tuple(variants) if is_list(variants) else variants
    probe = Probe(named, tables(named, counts), texts)
    # A giver can choose a target and be asked for a clue, whatever the filters make of it.
    if phase not in (hc.Phase.CHOOSE, hc.Phase.FIRST_CLUE) and (problem := probe.clue_problem()):
        raise ValueError(problem)
    if phase and (problem := probe.phase_problem(phase, disruptions)):
        raise ValueError(problem)
    return _openings(named, st.sampled_from(probe.tables))


def _picker(draw: st.DrawFn) -> Pick:
    """Take numbers from Hypothesis, up to a limit."""
    drawn, spare = 0, Random(0)

    def pick(count: int) -> int:
        nonlocal drawn
        if count == 1:
            return 0
        drawn += 1
        return draw(st.integers(0, count - 1)) if drawn <= _MAX_DRAWS else spare.randrange(count)

    return pick


@st.composite
def _openings(
    draw: st.DrawFn, variants: Any, players: st.SearchStrategy[tuple[str, ...]]
) -> hc.State:
    # With st.builds, Hypothesis would play hundreds more games to explain each argument.
    return hc.new_game(draw(players), seed=draw(st.integers(0, 2**16)), variants=variants)


@st.composite
def _mixed_openings(
    draw: st.DrawFn,
    mixes: st.SearchStrategy[Any],
    counts: list[int],
    texts: Texts,
    phase: hc.Phase | None,
) -> hc.State:
    # Some mixes may reach a late phase and others not, so only an early one is passed on.
    early = phase if phase in (hc.Phase.CHOOSE, hc.Phase.FIRST_CLUE) else None
    try:
        return draw(openings(draw(mixes), counts, texts, early))
    except hc.SetupError:
        reject()


@st.composite
def _actions(
    draw: st.DrawFn, state: hc.State, disruptions: bool, clues: Texts | st.SearchStrategy[str]
) -> hc.Action:
    if isinstance(clues, st.SearchStrategy):
        clues = _drawn_clues(draw, state, clues) if state.phase in CLUE_PHASES else None
    return move(state, _picker(draw), disruptions=disruptions, texts=clues)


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
    trail, style, pick = [draw(opening)], draw(st.sampled_from(STYLES)), _picker(draw)
    moves, found = draw(st.integers(0, 25 * len(trail[0].players))), None
    played: list[hc.Action] = []
    while True:
        state = trail[-1]
        if style.leaders and state.tied and not trail[-2].tied:
            # Stop within the tie-break that the game was steered to, not after it.
            moves = min(moves, len(played) + moves % (2 * len(state.players)))
        if phase in (None, state.phase):
            found = len(played)
        if found == len(played) >= moves:
            break
        if not state.awaiting or is_endless(state) or is_out_of_clues(state, texts):
            break
        action = move(
            state,
            pick,
            # Only a disruption may lead to some question, but it may end a game before a guess.
            disruptions=disruptions and (found is not None or phase is hc.Phase.ANSWER),
            every_clue=phase in (hc.Phase.SECOND_GUESS, hc.Phase.ANSWER),
            texts=texts,
            style=style,
        )
        played.append(action)
        trail.append(_apply_last(state, trail[0], played))
    if found is None:
        reject()
    note(Script(trail[0], played[:found]))
    return trail[found]


@st.composite
def _games(
    draw: st.DrawFn, opening: st.SearchStrategy[hc.State], disruptions: bool, texts: Texts
) -> hc.State:
    state = start = draw(opening)
    style, pick = draw(st.sampled_from(STYLES)), _picker(draw)
    played: list[hc.Action] = []
    while state.awaiting:
        if is_endless(state) or is_out_of_clues(state, texts):
            played.append(hc.Leave(state.giver))
        else:
            played.append(move(state, pick, disruptions=disruptions, texts=texts, style=style))
        state = _apply_last(state, start, played)
    note(Script(start, played))
    return state


def _apply_last(state: hc.State, start: hc.State, played: list[hc.Action]) -> hc.State:
    """Play a game's latest action, and show the game if a variant fails at it."""
    try:
        return hc.apply(state, played[-1])
    except hc.HuesCuesError:
        note(Script(start, played))
        raise
