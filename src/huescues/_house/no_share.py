"""What the house rules share under which the giver does no more than the others."""

from __future__ import annotations

from collections.abc import Generator

import huescues as hc
from huescues import Message

from .explaining import Lines


class NoShare:
    """A variant under which the giver earns nothing for the others' markers."""

    __slots__ = ()

    @hc.hookimpl(wrapper=True)
    def huescues_score_round(self) -> Generator[None, list[hc.Award], list[hc.Award]]:
        """Score the markers alone."""
        return [award for award in (yield) if award.reason != "giver"]

    @hc.hookimpl(specname="huescues_explain", wrapper=True, trylast=True)
    def explain_the_giver(self, topic: str) -> Lines:
        """Take back what the printed rules, or `scoring`, promise the giver."""
        lines = yield
        return [Message("No one earns points for being the giver.")] if topic == "giver" else lines
