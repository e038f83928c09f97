"""The house rule that chooses the referee's languages."""

from __future__ import annotations

import attrs
from attrs.validators import min_len

from ..._model.settings import SettingsChanges
from ..._plugins.hookspecs import hookimpl


@attrs.frozen
class Languages:
    """Judge clues by the word lists of these languages: codes such as en, ja or pt-BR."""

    name = "language"
    codes: tuple[str, ...] = attrs.field(default=("en",), validator=min_len(1))

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Choose the languages."""
        return {"languages": tuple(dict.fromkeys(self.codes))}
