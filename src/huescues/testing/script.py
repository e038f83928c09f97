"""Writes a game as the code that plays it, for failure reports."""

from __future__ import annotations

import json
from collections.abc import Sequence

import huescues as hc

_SHOWN_MOVES = 60


class Script:
    """A game's opening and its moves. The text is made only when it is shown."""

    def __init__(self, start: hc.State, played: Sequence[hc.Action]) -> None:
        self._start, self._played = start, played

    def __repr__(self) -> str:
        players, variants = list(self._start.players), list(self._start.variants)
        seed = json.loads(hc.dumps(self._start))["seed"]
        lines = [f"state = hc.new_game({players}, seed={seed}, variants={variants})"]
        for action in self._played[:_SHOWN_MOVES]:
            values = (repr(value) for key, value in hc.to_json(action).items() if key != "type")
            lines.append(
                f"state = hc.apply(state, hc.{type(action).__name__}({', '.join(values)}))"
            )
        if len(self._played) > _SHOWN_MOVES:
            lines.append(f"# and {len(self._played) - _SHOWN_MOVES} more moves")
        return "\n".join(lines)
