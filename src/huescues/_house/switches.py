"""House rules that only turn settings on."""

from __future__ import annotations

import attrs

from huescues import Message

from .options import Switch


@attrs.frozen
class Simultaneous(Switch):
    """Guessers place their markers in any order."""

    name = "simultaneous"
    title = Message("Guess together")
    changes = {"simultaneous": True}


@attrs.frozen
class SharedSquares(Switch):
    """A square may hold any number of markers."""

    name = "shared-squares"
    title = Message("Shared squares")
    changes = {"shared_squares": True}


@attrs.frozen
class Blind(Switch):
    """Guess in any order, on any square, with the markers hidden until all are placed."""

    name = "blind"
    title = Message("Blind guesses")
    # Hidden markers need the other two settings to be fair and secret.
    changes = {"simultaneous": True, "shared_squares": True, "blind": True}


@attrs.frozen
class DropIn(Switch):
    """Players may join, or come back, while the game is under way."""

    name = "drop-in"
    title = Message("Drop in")
    changes = {"drop_in": True}


@attrs.frozen
class Pause(Switch):
    """After each round's reveal, the game waits until everyone is ready."""

    name = "pause"
    title = Message("Pause between rounds")
    changes = {"pause": True}
