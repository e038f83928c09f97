"""Plays a few games ahead of a test, to refuse rules under which it would test nothing."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Iterator, Sequence
from typing import Any

import attrs

import huescues as hc

from .clues import Texts, why_no_clue
from .moves import STYLES, move, seeded

_GAMES = 42
_ROUNDS = 40
# A filter may depend on the card, the round or the table, so one search that fails is no proof.
_FAILED_SEARCHES = 6


@attrs.frozen
class Probe:
    """Trial games under some rules. A variant's own error is left for the test to find."""

    variants: Any
    tables: Sequence[tuple[str, ...]]
    texts: Texts

    def clue_problem(self) -> str | None:
        """Say why no clue can be given, if that is so."""
        refused = []
        with contextlib.suppress(hc.HuesCuesError):
            for number in range(_FAILED_SEARCHES // 2):
                for state, action in self._game(number, disruptions=False):
                    if isinstance(action, hc.GiveClue):
                        return None
                    if isinstance(action, hc.TimeOut | hc.SkipClue):
                        refused.append(state)
                        if len(refused) % 2 == 0:
                            break
        return why_no_clue(refused[0], self.texts) if refused else None

    def phase_problem(self, phase: hc.Phase, disruptions: bool) -> str | None:
        """Say why no game reaches a phase, if that is so."""
        games = (self._game(number, disruptions and number % 2 == 1) for number in range(_GAMES))
        refused = []
        try:
            for state, action in itertools.chain.from_iterable(games):
                if state.phase is phase:
                    return None
                if phase is hc.Phase.SECOND_GUESS and isinstance(action, hc.SkipClue):
                    refused.append(state)
                    if len(refused) == _FAILED_SEARCHES:
                        reason = why_no_clue(refused[0], self.texts)
                        return f"No game reached the phase {phase}. {reason}"
        except hc.HuesCuesError:
            return None
        reasons = {"answer": "these rules ask no question", "pause": "it needs the variant pause"}
        reason = reasons.get(phase, "no plan has it")
        return f"None of {_GAMES} games reached the phase {phase}: {reason}."

    def _game(self, number: int, disruptions: bool) -> Iterator[tuple[hc.State, hc.Action]]:
        """Give each state of a game, with the move that is made in it."""
        names, style = self.tables[number % len(self.tables)], STYLES[number % len(STYLES)]
        state, pick = hc.new_game(names, seed=number, variants=self.variants), seeded(number + 1)
        while state.awaiting and state.round <= _ROUNDS:
            action = move(
                state, pick, disruptions=disruptions, every_clue=True, texts=self.texts, style=style
            )
            yield state, action
            state = hc.apply(state, action)
