"""Writes a game as the code that plays it, for failure reports."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

import attrs

import huescues as hc


@attrs.frozen(repr=False)
class Script:
    """A game's opening and its moves. The text is made only when it is shown.

    Attributes:
        start: The new game.
        played: Its actions, and any other lines as they are to be shown.
        at_table: Whether to play them at a `Table`.
    """

    start: hc.State
    played: Sequence[hc.Action | str]
    at_table: bool = False

    def __repr__(self) -> str:
        players, seed = list(self.start.players), json.loads(hc.dumps(self.start))["seed"]
        variants = list(map(_as_named, self.start.variants, hc.view(self.start).variants))
        game = f"hc.new_game({players}, seed={seed}, variants={variants})"
        lines = [f"table = hc.Table({game})" if self.at_table else f"state = {game}"]
        form = "table.submit({})" if self.at_table else "state = hc.apply(state, {})"
        for action in self.played:
            lines.append(action if isinstance(action, str) else form.format(code_of(action)))
        return "\n".join(lines)

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        # Without this, Hypothesis would print the fields.
        printer.text(repr(self))


def _as_named(variant: object, spec: hc.VariantSpec) -> object:
    """Give a built-in variant by its name, since its class is private."""
    if not type(variant).__module__.startswith("huescues."):
        return variant
    return {"name": spec.name, "options": dict(spec.options)} if spec.options else spec.name


def code_of(action: hc.Action) -> str:
    """Write an action as the call that makes it."""
    fields = attrs.asdict(action, recurse=False)
    turn = fields.pop("turn")
    values = [repr(str(v) if isinstance(v, hc.Square) else v) for v in fields.values()]
    if isinstance(square := fields.get("value"), hc.Square):
        values[-1] = f"hc.Square.parse({str(square)!r})"
    if turn is not None:
        values.append(f"turn={turn!r}")
    return f"hc.{type(action).__name__}({', '.join(values)})"
