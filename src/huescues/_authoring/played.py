"""Counts which steps of some games were planned, and which of those were really played."""

from __future__ import annotations

import inspect
import typing
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from types import CodeType
from typing import Any

import attrs

import huescues as hc
from huescues import steps

from ..testing.faults import Game

# The event by which each step that waits for no one shows.
_SIGNS: dict[type, type] = {
    hc.Award: hc.Awarded,
    hc.Note: hc.Noted,
    steps.Redraw: hc.CardDrawn,
    steps.Lift: hc.MarkerLifted,
    steps.Strike: hc.ClueStruck,
    steps.End: hc.RoundEnded,
    steps.ShowTarget: hc.TargetShown,
    steps.ShowClue: hc.ClueShown,
    steps.SetTarget: hc.TargetSet,
}
# Other hooks return the first two as well.
_ONLY_STEPS = {kind.__name__ for kind in typing.get_args(steps.Step)} - {"Award", "Note"}


class Played:
    """The steps of the games so far.

    Attributes:
        counts: For each step that was planned, in how many moves it was played. Questions and
            offers go by their names, and other steps by their kind and the options that they use.
    """

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self._kinds: set[str] = set()

    def add(self, game: Game) -> None:
        """Count a game's steps."""
        self._add_steps(game.trail[0].plan, game.trail[0].events)
        for action, (before, after) in zip(game.played, pairwise(game.trail), strict=False):
            events = after.events[len(before.events) :]
            is_a_move = not isinstance(action, hc.TimeOut | hc.Leave | hc.Join)
            if isinstance(events[0], hc.Answered) and events[0].offer:
                self.counts[f"Offer {events[0].question!r}"] += 1
            elif is_a_move and before.plan:
                self.counts[_label(before.plan[0])] += 1
            # A round that a time-out or a leaver cuts short has not reached its `End`.
            signs = events if is_a_move else [e for e in events if type(e) is not hc.RoundEnded]
            self._add_steps(before.plan, signs)

    def never_planned(self, variant: type) -> list[str]:
        """List the kinds of step that a variant's own code names, and that no plan held."""
        functions = (value for cls in variant.__mro__ for value in vars(cls).values())
        codes = (one.__code__ for one in functions if inspect.isfunction(one))
        return sorted({name for code in codes for name in _names(code)} & _ONLY_STEPS - self._kinds)

    def _add_steps(self, plan: Any, events: Any) -> None:
        new = (event.steps or () for event in events if isinstance(event, hc.Planned))
        due = {_label(step): type(step) for some in (plan, *new) for step in some}
        shown = set(map(type, events))
        for label, kind in due.items():
            self._kinds.add(kind.__name__)
            self.counts[label] += _SIGNS.get(kind) in shown


def _label(step: Any) -> str:
    kind = type(step).__name__
    if isinstance(step, steps.Ask | steps.Offer):
        return f"{kind} {step.name!r}"
    if type(step) in _SIGNS:
        return kind
    optional = (field for field in attrs.fields(type(step)) if field.default is not attrs.NOTHING)
    used = [
        f"{field.name}={value}" if isinstance(value, bool) else field.name
        for field in optional
        if (value := getattr(step, field.name)) != field.default
    ]
    return f"{kind} with {', '.join(used)}" if used else kind


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        yield from _names(inner) if isinstance(inner, CodeType) else ()
