"""What the house rules share under which the whole table wins or loses."""

from __future__ import annotations

import huescues as hc
from huescues import Message

from .explaining import in_points


class Together:
    """A variant under which all win if their scores add up to a goal, and otherwise no one does."""

    __slots__ = ()
    goal: int | None

    def _goal(self, game: hc.State | hc.View) -> int:
        raise NotImplementedError

    def _is_cut_short(self, game: hc.State | hc.View) -> bool:
        """Whether leavers ended the game before its goal was settled."""
        return False

    @hc.hookimpl
    def huescues_winners(self, candidates: tuple[str, ...], state: hc.State) -> tuple[str, ...]:
        """All win, or none."""
        is_met = sum(state.scores.values()) >= self._goal(state)
        return candidates if is_met and not self._is_cut_short(state) else ()

    @hc.hookimpl
    def huescues_explain(self, topic: str) -> list[str] | None:
        """Explain the goal."""
        if topic != "winners":
            return None
        goal = Message("The goal depends on the size of the game, and is shown with the scores.")
        if self.goal:
            goal = Message("The goal is {points}.", points=in_points(self.goal))
        together = Message(
            "You all play together. If your points add up to the goal at the end, you all win. "
            "Otherwise no one does."
        )
        return [together, goal]

    @hc.hookimpl
    def huescues_sides(self, view: hc.View) -> list[tuple[str, ...]]:
        """Put everyone on one side."""
        return [view.players]

    @hc.hookimpl
    def huescues_standings(self, view: hc.View) -> list[str]:
        """Set the total against the goal."""
        line = Message(
            "Together: {total} of {count} point",
            "Together: {total} of {count} points",
            total=sum(view.scores.values()),
            count=self._goal(view),
        )
        return [line]

    @hc.hookimpl(specname="huescues_tell")
    def tell_of_a_missed_goal(self, subject: object, view: hc.View) -> str | None:
        """Say so if the goal was missed."""
        if subject != hc.GameEnded(winners=()):
            return None
        if sum(view.scores.values()) < self._goal(view):
            return Message("The goal of {goal} was missed. No one wins.", goal=self._goal(view))
        if self._is_cut_short(view):
            return Message("The goal counts only in a game that is played out. No one wins.")
        return None
