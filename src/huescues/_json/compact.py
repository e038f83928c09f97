"""The short form of a view, for sending after each move."""

from __future__ import annotations

from typing import Any

import attrs

from .._engine.legal_actions import LegalActions
from .._model.board import grid
from .._model.view import View
from .forms import TAGS

_LEFT_OUT = ("settings", "variants", "history", "legal_actions")
KEPT_FIELDS = tuple(field.name for field in attrs.fields(View) if field.name not in _LEFT_OUT)
"""The fields that a compact view has as a full one does."""


def own_fields(view: View) -> dict[str, Any]:
    """Give the fields that only a compact view has, with values that are yet to be made JSON."""
    actions, board, rounds = view.legal_actions, view.settings.board, len(view.history)
    fields: dict[str, Any] = {
        "history_length": rounds,
        "last_round": view.history[rounds - 1] if rounds else None,
        "legal_squares": None,
        "other_actions": actions,
    }
    if isinstance(actions, LegalActions) and (squares := actions._squares):
        fields["legal_squares"] = {
            "action": TAGS[actions._kind],
            "among": None if squares == grid(board.rows, board.columns) else squares,
            "taken": [squares[index] for index in actions._taken],
        }
        fields["other_actions"] = actions._others
    return fields
