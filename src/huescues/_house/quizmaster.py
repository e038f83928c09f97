"""The house rule under which one player gives every round."""

from __future__ import annotations

from collections.abc import Generator, Iterable

import attrs

import huescues as hc
from huescues import Message

from .advice import may_stop, without_stopping
from .explaining import Lines, is_under_way
from .knockout import leaders_of
from .options import number
from .refusals import Bounded


class OneGiver(Bounded):
    """A variant under which the first giver gives each of its `rounds`, and does not compete."""

    __slots__ = ()
    rounds: int

    @hc.hookimpl
    def huescues_next_giver(self, candidates: tuple[str, ...], state: hc.State) -> str | None:
        """Keep the giver."""
        quizmaster = state.history[0].giver
        return quizmaster if quizmaster in candidates else None

    @hc.hookimpl(wrapper=True)
    def huescues_score_round(
        self, round: hc.Round
    ) -> Generator[None, list[hc.Award], list[hc.Award]]:
        """Drop the giver's points."""
        return [award for award in (yield) if award.player != round.giver]

    @hc.hookimpl
    def huescues_game_over(self, state: hc.State) -> bool:
        """End after the rounds, or when the quizmaster leaves."""
        return state.round >= self.rounds or state.history[0].giver in state.left

    @hc.hookimpl
    def huescues_explain(self, topic: str, settings: hc.Settings) -> list[str] | None:
        """Explain the end, which does not come of taking turns."""
        if topic != "end":
            return None
        lines: list[str] = [
            Message("The first giver is the quizmaster, and stays the giver in every round."),
            Message(
                "The game ends after one round, or when the quizmaster leaves.",
                "The game ends after {count} rounds, or when the quizmaster leaves.",
                count=self.rounds,
            ),
            Message(
                "The game ends early if fewer than {count} players are left.",
                count=settings.min_players,
            ),
        ]
        if settings.laps is not None:
            limit = Message(
                "It has at most one round for each player.",
                "It has at most {count} rounds for each player.",
                count=settings.laps,
            )
            lines.append(limit)
        return lines

    @hc.hookimpl(specname="huescues_explain", wrapper=True)
    def explain_not_competing(self, topic: str) -> Lines:
        """Take back the giver's points, whichever rule promised them."""
        lines = yield
        if topic == "giver":
            return [Message("The giver earns no points.")]
        return [*lines, Message("The quizmaster cannot win.")] if topic == "winners" else lines

    @hc.hookimpl
    def huescues_brief(self, view: hc.View) -> Iterable[str]:
        """Say who the quizmaster is."""
        if not is_under_way(view):
            return []
        if view.player == view.giver:
            return [
                Message(
                    "You are the quizmaster: you are the giver in every round, and do not compete."
                )
            ]
        return [Message("The quizmaster is {player}, who does not compete.", player=view.giver)]

    @hc.hookimpl
    def huescues_standings(self, view: hc.View) -> list[str]:
        """Say so in the last round, since `rounds_left` does not."""
        goes_without_saying = self.rounds == 1 and not view.settings.drop_in
        is_last = view.round == self.rounds > len(view.history) and not goes_without_saying
        return [Message("This is the last round")] if is_last else []

    @hc.hookimpl
    def huescues_why_over(self, view: hc.View) -> str | None:
        """Say which of the two it was."""
        if view.history[0].giver in view.left:
            return Message("The quizmaster has left.")
        return Message("All the rounds have been played.") if view.round >= self.rounds else None


@attrs.frozen
class Quizmaster(OneGiver):
    """The first giver gives every round and does not compete. From two to 100 may play."""

    name = "quizmaster"
    title = Message("Quizmaster")
    claims = ("winners",)
    rounds: int = number(10, Message("Rounds"), least=1)

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Count rounds instead of laps, and widen the table."""
        return {"laps": None, "min_players": 2, "max_players": 100}

    @hc.hookimpl
    def huescues_winners(self, candidates: tuple[str, ...], state: hc.State) -> list[str]:
        """Pick the best guesser. A tie has no winner if no quizmaster is there to break it."""
        quizmaster = state.history[0].giver
        leaders = leaders_of([player for player in candidates if player != quizmaster], state)
        return [] if len(leaders) > 1 and quizmaster in state.left else leaders

    @hc.hookimpl(trylast=True)
    def huescues_advise(self, view: hc.View, choices: Iterable[hc.Action]) -> Iterable[hc.Action]:
        """Give every clue, with nothing to lose, whatever other rules advise."""
        return without_stopping(choices) if may_stop(view) else choices
