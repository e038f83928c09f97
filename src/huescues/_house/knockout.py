"""The house rule under which players go out one by one."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from itertools import takewhile

import attrs

import huescues as hc
from huescues import Message


@attrs.frozen
class Knockout:
    """After each lap the lowest score is out, until one player is left."""

    name = "knockout"
    title = Message("Knockout")
    claims = ("winners",)

    @hc.hookimpl(trylast=True)
    def huescues_settings(self) -> hc.SettingsChanges:
        """Lift the printed number of laps, and let the last two finish when the others leave."""
        return {"laps": None, "min_players": 2}

    @hc.hookimpl
    def huescues_sit_out(self, state: hc.State) -> list[str]:
        """Keep out all who are out."""
        still_in = self._still_in(state)
        return [player for player in state.present if player not in still_in]

    @hc.hookimpl
    def huescues_start_round(self, state: hc.State) -> list[hc.Note]:
        """Show who is out. These notes are also how the variant remembers it."""
        if state.tied or not state.history:
            return []
        out = self._out(state)
        if state.lap > state.history[-1].lap:
            out |= _lowest(state, out)
        playing = (state.giver, *state.guessers)
        listed = tuple(p for p in state.players if p in out and p not in playing)
        return [hc.Note(self.name, listed)] if listed else []

    @hc.hookimpl
    def huescues_game_over(self, state: hc.State) -> bool:
        """End when one player is left."""
        return len(self._still_in(state)) < 2

    @hc.hookimpl
    def huescues_winners(self, candidates: tuple[str, ...], state: hc.State) -> list[str]:
        """Pick the best of those who have played and are still in, if any are."""
        if state.tied:
            return leaders_of(candidates, state)
        return leaders_of([p for p in self._still_in(state) if _last_round(state, p)], state)

    @hc.hookimpl(wrapper=True)
    def huescues_explain(self, topic: str) -> Generator[None, list[str], list[str]]:
        """Add who goes out, and what that means."""
        added = {
            "round": Message(
                "Each time that everyone has been the giver, all on the lowest score are knocked "
                "out and play no more, unless no one would be left."
            ),
            "end": Message("The game ends when only one player is still in."),
            "winners": Message("Someone who is knocked out cannot win."),
        }
        lines = yield
        return [*lines, added[topic]] if topic in added else lines

    @hc.hookimpl
    def huescues_standings(self, view: hc.View) -> list[str]:
        """List those who are out. A finished round has no note, but shows who sat it out."""
        out = [player for player in view.note(self.name, ()) if player in view.present]
        if len(view.history) == view.round:
            out = [player for player in view.present if 0 < _last_round(view, player) < view.round]
        return [Message("Knocked out: {players}", players=tuple(out))] if out else []

    @hc.hookimpl
    def huescues_tell(self, subject: object) -> str | None:
        """Announce who is out, and keep the note off the scoreboard, which has the standings."""
        match subject:
            case hc.Noted(note=hc.Note(key=self.name, value=out)):
                return Message("Knocked out: {players}", players=out)
            case hc.Note(key=self.name):
                return ""
        return None

    @hc.hookimpl
    def huescues_why_over(self, view: hc.View) -> str | None:
        """Say so if the last lap left one player, or the leavers none."""
        last = view.history[-1]
        stayed = [p for p in _lap_order(view) if p in last.present and p in view.present]
        if not stayed:
            return Message("All who were still in have left.")
        losing_scores = {view.scores[player] for player in stayed if player not in view.winners}
        went_together = len(losing_scores) == 1 and last.giver == stayed[-1]
        if len(view.winners) == 1 and (went_together or not losing_scores):
            return Message("All the others are out.")
        return None

    def _still_in(self, state: hc.State) -> list[str]:
        """List those who may play on, now that a round has ended."""
        out = self._out(state)
        if self._lap_is_over(state, out):
            out |= _lowest(state, out)
        return [player for player in state.present if player not in out]

    def _out(self, state: hc.State) -> set[str]:
        """Name those who went out in earlier laps."""
        return {player for round in state.history for player in round.note(self.name, ())}

    def _lap_is_over(self, state: hc.State, out: set[str]) -> bool:
        """Whether the only turns left are those of players who are out, and have just come back."""
        came_back = out.intersection(_joined_since_the_round_began(state))
        empty_turns = 0
        for player in reversed(_lap_order(state)):
            if player in state.present:
                if player not in out:
                    break
                empty_turns += player in came_back
        return state.lap_left <= empty_turns


def leaders_of(players: Sequence[str], state: hc.State) -> list[str]:
    """Pick out those with the highest score."""
    best = max((state.scores[player] for player in players), default=0)
    return [player for player in players if state.scores[player] == best]


def _lowest(state: hc.State, out: set[str]) -> set[str]:
    """Name those who go out as a lap ends: all on the lowest score, unless none here are higher.

    A leaver can be the one, if they played in this lap or may come back.
    """
    start = next(at for at, round in enumerate(state.history) if round.lap == state.history[-1].lap)
    seasoned = {player for round in state.history[: start + 1] for player in round.present}
    played = {player for round in state.history[start:] for player in round.present}
    at_risk = (seasoned if state.settings.drop_in else seasoned & {*played, *state.present}) - out
    lowest = min((state.scores[player] for player in at_risk), default=0)
    going = {player for player in at_risk if state.scores[player] == lowest}
    return set() if going >= at_risk.intersection(state.present) else going


def _joined_since_the_round_began(state: hc.State) -> set[str]:
    """Name those who were away as the latest round began, and are here now."""
    here = set(state.present)
    for event in takewhile(lambda e: not isinstance(e, hc.RoundStarted), reversed(state.events)):
        if isinstance(event, hc.PlayerJoined):
            here.discard(event.player)
        elif isinstance(event, hc.PlayerLeft):
            here.add(event.player)
    return set(state.present) - here


def _lap_order(game: hc.State | hc.View) -> tuple[str, ...]:
    first = game.players.index(game.history[0].giver)
    return game.players[first:] + game.players[:first]


def _last_round(game: hc.State | hc.View, player: str) -> int:
    """Give the number of the last round that someone played, or 0."""
    return next((r.number for r in reversed(game.history) if player in r.present), 0)
