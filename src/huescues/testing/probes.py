"""Plays a few games ahead of a test, to refuse rules under which it would test nothing.

A variant's own error is left for the test to find.
"""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from itertools import chain

import huescues as hc

from .arguments import Rules
from .chance import seeded
from .clues import why_no_clue
from .moves import STYLES, move

_GAMES = 42
_ROUNDS = 40
# A filter may depend on the card, the round or the table, so one search that fails is no proof.
_FAILED_SEARCHES = 6


def clue_problem(rules: Rules) -> str | None:
    """Say why no clue can be given, if that is so."""
    refused = []
    with contextlib.suppress(hc.HuesCuesError):
        for number in range(_FAILED_SEARCHES // 2):
            for state, action in _game(rules, number, disruptions=False):
                if isinstance(action, hc.GiveClue):
                    return None
                if isinstance(action, hc.TimeOut | hc.SkipClue):
                    refused.append(state)
                    if len(refused) % 2 == 0:
                        break
    return why_no_clue(refused[0], rules.texts) if refused else None


def phase_problem(rules: Rules, phase: hc.Phase, disruptions: bool) -> str | None:
    """Say why no game reaches a phase, if that is so."""
    games = (_game(rules, number, disruptions and number % 2 == 1) for number in range(_GAMES))
    refused = []
    try:
        for state, action in chain.from_iterable(games):
            if state.phase is phase:
                return None
            if phase is hc.Phase.SECOND_GUESS and isinstance(action, hc.SkipClue):
                refused.append(state)
                if len(refused) == _FAILED_SEARCHES:
                    reason = why_no_clue(refused[0], rules.texts)
                    return f"No game reached the phase {phase}. {reason}"
    except hc.HuesCuesError:
        return None
    reasons = {"answer": "these rules ask no question", "pause": "it needs the variant pause"}
    reason = reasons.get(phase, "no plan has it")
    return f"None of {_GAMES} games reached the phase {phase}: {reason}."


def _game(rules: Rules, number: int, disruptions: bool) -> Iterator[tuple[hc.State, hc.Action]]:
    """Give each state of a game, with the move that is made in it."""
    names, style = rules.tables[number % len(rules.tables)], STYLES[number % len(STYLES)]
    state, pick = hc.new_game(names, seed=number, variants=rules.variants), seeded(number + 1)
    while state.awaiting and state.round <= _ROUNDS:
        action = move(state, pick, rules.texts, style, disruptions=disruptions, every_clue=True)
        yield state, action
        state = hc.apply(state, action)
