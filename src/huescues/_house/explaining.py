"""What the house rules share in explaining themselves."""

from __future__ import annotations

from collections.abc import Generator

import huescues as hc
from huescues import Message

Lines = Generator[None, list[str], list[str]]
"""What a wrapper of `huescues_explain` gives."""


class Adds:
    """A variant that leaves the rules' text standing, and adds its own lines to it."""

    __slots__ = ()

    def _rules(self) -> dict[str, list[str]]:
        """Give the lines by their topic."""
        raise NotImplementedError

    @hc.hookimpl(wrapper=True)
    def huescues_explain(self, topic: str) -> Lines:
        """Add them."""
        return [*(yield), *self._rules().get(topic, ())]


class OneClue:
    """A variant under which no one gives a later clue."""

    __slots__ = ()

    def _has_later_clues(self) -> bool:
        return False

    @hc.hookimpl(specname="huescues_explain", wrapper=True)
    def explain_the_one_clue(self, topic: str, settings: hc.Settings) -> Lines:
        """Leave out what the printed rules say of later clues."""
        lines = yield
        if topic != "clues" or self._has_later_clues():
            return lines
        length = Message("one word", "up to {count} words", count=settings.max_words[0])
        only = Message("A clue is {length}.", length=length)
        kept = (line for line in lines if not line.startswith("A later clue"))
        return [only if line.startswith("A first clue is") else line for line in kept]


def is_under_way(view: hc.View) -> bool:
    """Whether the view's round has yet to end."""
    return len(view.history) < view.round


def in_points(count: int) -> Message:
    """Word a number of points."""
    return Message("{count} point", "{count} points", count=count)
