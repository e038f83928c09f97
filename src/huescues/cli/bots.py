"""Plays the bots' seats of `play`, and stops a game that they would never finish."""

from __future__ import annotations

import huescues as hc
from huescues.bots import LexiconBot, next_move

SUFFIX = " (bot)"

# So many rounds in a row, beyond any fixed length, show that a game leads nowhere.
_MOST_WITHOUT_A_CLUE = 10
_MOST_WITHOUT_PROGRESS = 100


def is_bot(player: str) -> bool:
    """Whether a name marks its seat as a bot's."""
    return player.endswith(SUFFIX)


class Bots:
    """The bots at a table."""

    def __init__(self, state: hc.State, seed: str | None) -> None:
        self._bots: dict[str, LexiconBot] = {}
        self._seed = seed
        self._rounds = len(state.history)
        self._without_a_clue = self._without_progress = 0
        self._refusal = ""

    def next_move(self, state: hc.State) -> hc.Action | None:
        """Give the move that a bot would make now, if any.

        Raises:
            HuesCuesError: If the game leads nowhere, and no person is there to stop it.
        """
        seats = list(filter(is_bot, state.present))
        if not seats:
            return None
        if len(state.history) > self._rounds and len(seats) == len(state.present):
            self._require_progress(state)
        self._rounds = len(state.history)
        action = next_move(state, {seat: self._bot(seat) for seat in seats})
        if isinstance(action, hc.TimeOut):
            try:
                hc.apply(
                    state, next(self._bot(action.player).choices(hc.view(state, action.player)))
                )
            except hc.IllegalActionError as error:
                self._refusal = error.args[0]
        return action

    def _bot(self, player: str) -> LexiconBot:
        if player not in self._bots:
            # Exact bots all think alike: they would never miss, and on shared squares tie for ever.
            self._bots[player] = LexiconBot(self._seed and f"{self._seed}:{player}", imprecision=1)
        return self._bots[player]

    def _require_progress(self, state: hc.State) -> None:
        """Take in the round that has just ended."""
        if state.rounds_left is not None and not state.tied:
            return
        last = state.history[-1]
        stuck = last.tie_break or not any(award.points for award in last.awards)
        self._without_progress = self._without_progress + 1 if stuck else 0
        self._without_a_clue = 0 if last.clues else self._without_a_clue + 1
        if self._without_a_clue >= _MOST_WITHOUT_A_CLUE:
            why = hc.Message(
                "Stopped, since the rules refused every clue of the bots for {count} rounds. "
                "{reason}",
                count=self._without_a_clue,
                reason=self._refusal,
            )
        elif self._without_progress < _MOST_WITHOUT_PROGRESS:
            return
        elif state.tied:
            why = hc.Message(
                "Stopped, since {count} tie-breaks did not part {players}. "
                "With --variant tie-breaks, tied players share the win.",
                count=self._without_progress,
                players=state.tied,
            )
        else:
            why = hc.Message(
                "Stopped, since no one has scored for {count} rounds.", count=self._without_progress
            )
        raise hc.HuesCuesError(why)
