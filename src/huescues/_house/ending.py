"""House rules for when a game ends."""

from __future__ import annotations

from collections.abc import Generator

import attrs

import huescues as hc
from huescues import Message

from .explaining import Adds
from .options import number
from .refusals import Bounded


@attrs.frozen
class Length(Bounded):
    """Everyone gives this many times."""

    name = "length"
    title = Message("Game length")
    largest = 10**12  # The rounds, and the goal of coop, are multiples of it.
    laps: int = number(1, Message("Turns for each giver"), least=1)

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Set the laps."""
        return {"laps": self.laps}


@attrs.frozen
class TieBreaks(Bounded):
    """Play at most this many tie-breaks, then share the win."""

    name = "tie-breaks"
    title = Message("Tie-breaks")
    limit: int = number(0, Message("Most tie-breaks"), least=0)

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Cap the tie-breaks."""
        return {"max_tie_breaks": self.limit}


@attrs.frozen
class Abandon(Adds, Bounded):
    """The game ends with no winner after this many rounds in a row without a marker."""

    name = "abandon"
    title = Message("End an idle game")
    rounds: int = number(3, Message("Rounds without a marker"), least=1)

    def _rules(self) -> dict[str, list[str]]:
        end = Message(
            "The game also ends after a round without a marker.",
            "The game also ends after {count} rounds in a row without a marker.",
            count=self.rounds,
        )
        winners = Message("No one wins a game that ends for lack of markers.")
        return {"end": [end], "winners": [winners]}

    def _is_abandoned(self, game: hc.State | hc.View) -> bool:
        latest = game.history[-self.rounds :]
        return len(latest) == self.rounds and not any(round.markers for round in latest)

    @hc.hookimpl
    def huescues_game_over(self, state: hc.State) -> bool:
        """End the regular game."""
        return self._is_abandoned(state)

    @hc.hookimpl(wrapper=True, tryfirst=True)
    def huescues_winners(self, state: hc.State) -> Generator[None, list[str], list[str]]:
        """Name no winner, which ends a run of tie-breaks too."""
        winners = yield
        return [] if self._is_abandoned(state) else winners

    @hc.hookimpl(tryfirst=True)
    def huescues_why_over(self, view: hc.View) -> str | None:
        """Say so if the game was abandoned, since that is why no one wins."""
        if not self._is_abandoned(view):
            return None
        return Message(
            "No marker was placed for a round.",
            "No marker was placed for {count} rounds.",
            count=self.rounds,
        )
