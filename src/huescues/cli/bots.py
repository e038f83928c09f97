"""Plays the bots' seats of `play`, and stops a game that they would never finish."""

from __future__ import annotations

import huescues as hc

SUFFIX = " (bot)"

# So many rounds in a row, beyond any fixed length, show that a game leads nowhere.
_MOST_WITHOUT_A_CLUE = 10
_MOST_WITHOUT_PROGRESS = 100


class Bots:
    """The bots at a table.

    Attributes:
        seats: The players whose names mark them as bots.
    """

    def __init__(self, state: hc.State, seed: str | None) -> None:
        self.seats = frozenset(player for player in state.players if player.endswith(SUFFIX))
        self._seed = seed
        self._rounds = len(state.history)
        self._without_a_clue = self._without_progress = 0
        self._refusal = ""

    def move(self, state: hc.State, player: str) -> hc.Action:
        """Choose a bot's move.

        Raises:
            HuesCuesError: If the game leads nowhere, and no person is there to stop it.
        """
        from huescues.bots import LexiconBot, first_legal

        if len(state.history) > self._rounds and self.seats.issuperset(_present(state)):
            self._require_progress(state)
        self._rounds = len(state.history)
        # Exact bots all think alike: they would never miss, and on shared squares tie for ever.
        bot = LexiconBot(self._seed and f"{self._seed}:{player}", imprecision=1)
        view = hc.view(state, player)
        action = first_legal(state, bot.choices(view))
        if isinstance(action, hc.TimeOut):
            try:
                hc.apply(state, next(bot.choices(view)))
            except hc.IllegalActionError as error:
                self._refusal = error.args[0]
        return action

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


def _present(state: hc.State) -> set[str]:
    return set(state.players) - set(state.left)
