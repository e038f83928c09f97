"""House rules for placing markers."""

from __future__ import annotations

import attrs

from ..._model.settings import SettingsChanges
from ..._plugins.hookspecs import hookimpl


@attrs.frozen
class Simultaneous:
    """Guessers place their markers in any order."""

    name = "simultaneous"

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Await all guessers at once."""
        return {"simultaneous": True}


@attrs.frozen
class SharedSquares:
    """A square may hold any number of markers."""

    name = "shared-squares"

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Leave every square free."""
        return {"shared_squares": True}


@attrs.frozen
class Blind:
    """Guess in any order, on any square, with the markers hidden until all are placed."""

    name = "blind"

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Hide markers, which needs the other two settings to be fair and secret."""
        return {"simultaneous": True, "shared_squares": True, "blind": True}
