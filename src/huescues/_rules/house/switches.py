"""House rules that only turn settings on."""

from __future__ import annotations

import attrs

import huescues as hc
from huescues import Message


@attrs.frozen
class Simultaneous:
    """Guessers place their markers in any order."""

    name = "simultaneous"
    title = Message("Guess together")

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Await all guessers at once."""
        return {"simultaneous": True}


@attrs.frozen
class SharedSquares:
    """A square may hold any number of markers."""

    name = "shared-squares"
    title = Message("Shared squares")

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Leave every square free."""
        return {"shared_squares": True}


@attrs.frozen
class Blind:
    """Guess in any order, on any square, with the markers hidden until all are placed."""

    name = "blind"
    title = Message("Blind guesses")

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Hide markers, which needs the other two settings to be fair and secret."""
        return {"simultaneous": True, "shared_squares": True, "blind": True}


@attrs.frozen
class DropIn:
    """Players may join, or come back, while the game is under way."""

    name = "drop-in"
    title = Message("Drop in")

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Allow `Join` (R24)."""
        return {"drop_in": True}


@attrs.frozen
class Pause:
    """After each round's reveal, the game waits until everyone is ready."""

    name = "pause"
    title = Message("Pause between rounds")

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Wait after each round but the last."""
        return {"pause": True}
