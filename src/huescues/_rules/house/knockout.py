"""The house rule under which players go out one by one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, cast

import attrs

from ..._model.events import Noted, RoundStarted
from ..._model.settings import SettingsChanges
from ..._model.state import State
from ..._model.values import Note, Round
from ..._plugins.hookspecs import hookimpl
from .seating import leaders_of, rivals


@attrs.frozen
class Knockout:
    """After each lap the lowest score is out, until one player is left."""

    name = "knockout"

    @hookimpl(trylast=True)
    def huescues_settings(self) -> SettingsChanges:
        """Lift the printed number of laps, and let the last two finish when the others leave."""
        return {"laps": None, "min_players": 2}

    @hookimpl
    def huescues_check_setup(self, variants: tuple[Any, ...]) -> list[str]:
        """Refuse a game of sides."""
        return rivals(self.name, variants, "coop", "teams")

    @hookimpl
    def huescues_sit_out(self, state: State) -> list[str]:
        """Keep out all who are out."""
        still_in = self._still_in(state)
        return [player for player in state.present if player not in still_in]

    @hookimpl
    def huescues_start_round(self, state: State) -> list[Note]:
        """Show who is out. These notes are also how the variant remembers it."""
        idle = [p for p in state.present if p != state.giver and p not in state.guessers]
        if state.tied or not idle:
            return []
        out = self._out(state)
        if state.lap_left == len(state.guessers):  # A lap begins.
            out |= _lowest(state, out)
        listed = tuple(player for player in idle if player in out)
        return [Note(self.name, listed)] if listed else []

    @hookimpl
    def huescues_game_over(self, state: State) -> bool:
        """End when one player is left."""
        return len(self._still_in(state)) < 2

    @hookimpl
    def huescues_winners(self, candidates: tuple[str, ...], state: State) -> list[str]:
        """Pick the best of those who have played and are still in, if any are."""
        if state.tied:
            return leaders_of(candidates, state)
        return leaders_of([p for p in self._still_in(state) if _last_round(state, p)], state)

    def _still_in(self, state: State) -> list[str]:
        """List those who may play on, now that a round has ended."""
        out = self._out(state)
        if self._lap_is_over(state, out):
            out |= _lowest(state, out)
        return [player for player in state.present if player not in out]

    def _out(self, state: State) -> set[str]:
        """Name those who went out in earlier laps, or would have if they had not been away."""
        noted = {player for listed in self._listed_by_round(state) for player in listed}
        went = [(_last_round(state, player), state.scores[player]) for player in noted]
        return noted | {
            player
            for player in set(state.present) - noted
            for number, score in went
            if state.scores[player] <= score
            and _last_round(state, player) <= number
            and player in _seasoned(state, state.history[:number])
        }

    def _listed_by_round(self, state: State) -> list[tuple[str, ...]]:
        listed: list[tuple[str, ...]] = []
        for event in state.events:
            if isinstance(event, RoundStarted):
                listed.append(())
            elif isinstance(event, Noted) and event.note and event.note.key == self.name:
                listed[-1] = cast("tuple[str, ...]", event.note.value)
        return listed

    def _lap_is_over(self, state: State, out: set[str]) -> bool:
        """Whether the only turns left are those of players who are out, and have just come back."""
        came_back = out.difference(self._listed_by_round(state)[-1])
        empty_turns = 0
        for player in reversed(_lap_order(state)):
            if player in state.present:
                if player not in out:
                    break
                empty_turns += player in came_back
        return state.lap_left <= empty_turns


def _lowest(state: State, out: set[str]) -> set[str]:
    """Name those who go out as a lap ends: all on the lowest score, unless none are higher."""
    at_risk = _seasoned(state, state.history).intersection(state.present) - out
    lowest = min((state.scores[player] for player in at_risk), default=0)
    going = {player for player in at_risk if state.scores[player] == lowest}
    return set() if going == at_risk else going


def _seasoned(state: State, rounds: Sequence[Round]) -> set[str]:
    """Name those who were already playing when the lap of the last of these rounds began."""
    place = _lap_order(state).index
    start = len(rounds) - 1
    while start > 0 and place(rounds[start - 1].giver) < place(rounds[start].giver):
        start -= 1
    return {player for round in rounds[: start + 1] for player in round.present}


def _lap_order(state: State) -> tuple[str, ...]:
    first = state.players.index(state.history[0].giver)
    return state.players[first:] + state.players[:first]


def _last_round(state: State, player: str) -> int:
    """Give the number of the last round that someone played, or 0."""
    return next((r.number for r in reversed(state.history) if player in r.present), 0)
