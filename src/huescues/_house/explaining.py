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


def is_under_way(view: hc.View) -> bool:
    """Whether the view's round has yet to end."""
    return len(view.history) < view.round


def in_points(count: int) -> Message:
    """Word a number of points."""
    return Message("{count} point", "{count} points", count=count)
