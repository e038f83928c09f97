"""Converts values to and from plain JSON data."""

from __future__ import annotations

from typing import Any

from .._model.actions import Action
from ..errors import IllegalActionError
from .reading import ShapeError, structure
from .writing import Writer

_FULL, _COMPACT = Writer(compact=False), Writer(compact=True)


def to_json(value: object, *, compact: bool = False) -> Any:
    """Turn a view, event, action or error into plain dicts and lists, ready for `json.dumps`.

    The library's other values, such as a `Violation` or a `VariantInfo`, and sequences and
    mappings of all these, are taken too. Squares become names like `"H15"`.

    Args:
        value: What to convert.
        compact: Write each view in its short form, for sending after each move. It leaves out the
            settings and the variants, holds of the history only its length and last round, and
            states the legal squares by rule. A client that has one full view can rebuild the rest.

    Raises:
        TypeError: For a `State`, which holds secrets, and for what is not a value of this library.
    """
    return (_COMPACT if compact else _FULL).write(value)


def action_from_json(data: object, *, player: str | None = None) -> Action:
    """Read an action like `{"type": "guess", "player": "Ben", "square": "F12", "turn": 4}`.

    Args:
        data: What `json.loads` gave. Types are strict, and unknown keys are refused.
        player: The player whom a server has authenticated. The message may then omit the name,
            and any other name is refused.

    Raises:
        IllegalActionError: With the code `malformed`.
    """
    if player is not None and isinstance(data, dict):
        if data.get("player", player) != player:
            raise IllegalActionError(f"You play as {player}, and cannot act for anyone else.")
        data = {**data, "player": player}
    try:
        return structure(data, Action)  # type: ignore[no-any-return]
    except ShapeError as error:
        raise IllegalActionError(f"That is not an action: {error}") from None
