"""The short form of a view, for sending after each move."""

from __future__ import annotations

from typing import Any

import attrs

from .._engine.legal_actions import LegalActions
from .._model.board import grid
from .._model.view import View
from .forms import OMITTED_AT_DEFAULT, TAGS, is_at_default

_LEFT_OUT = ("settings", "variants", "history", "legal_actions")
KEPT_FIELDS = tuple(field.name for field in attrs.fields(View) if field.name not in _LEFT_OUT)
"""The fields that a compact view has as a full one does."""

_OPTIONAL = [field for field in attrs.fields(View) if (View, field.name) in OMITTED_AT_DEFAULT]


def compact_fields(view: View) -> dict[str, Any]:
    """Give the fields of a compact view, with values that are yet to be written as JSON."""
    fields = {name: getattr(view, name) for name in KEPT_FIELDS}
    for field in _OPTIONAL:
        if is_at_default(view, field):
            del fields[field.name]
    fields["history_length"] = len(view.history)
    fields["last_round"] = view.history[-1] if view.history else None
    fields["legal_squares"], fields["other_actions"] = None, view.legal_actions
    actions, board = view.legal_actions, view.settings.board
    if isinstance(actions, LegalActions) and (squares := actions._squares):
        fields["legal_squares"] = {
            "action": TAGS[actions._kind],
            "among": None if squares == grid(board.rows, board.columns) else squares,
            "taken": [squares[index] for index in actions._taken],
        }
        fields["other_actions"] = actions._others
    return fields
