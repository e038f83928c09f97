"""House rules for where the target can be."""

from __future__ import annotations

import attrs
from attrs.validators import ge, le

from ..._model.board import Board, Square
from ..._model.settings import Settings, SettingsChanges
from ..._plugins.hookspecs import hookimpl
from ..._words.message import Message


@attrs.frozen
class FreePick:
    """The giver may choose any square; the card is only a suggestion."""

    name = "free-pick"

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Free the choice."""
        return {"free_pick": True}


@attrs.frozen
class Dealt:
    """A card shows one square, so the giver has no choice."""

    name = "dealt"

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Shrink the card."""
        return {"card_size": 1}

    @hookimpl
    def huescues_check_setup(self, settings: Settings) -> list[str] | None:
        """Refuse a free pick, which would undo this rule."""
        if settings.free_pick:
            return [Message("dealt gives no choice, and free-pick any; name one.")]
        return None


@attrs.frozen
class SmallBoard:
    """A smaller board, sampled evenly from the standard one."""

    name = "board"
    rows: int = attrs.field(default=8, validator=[ge(1), le(16)])
    columns: int = attrs.field(default=15, validator=[ge(1), le(30)])

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Cut the standard board into equal blocks, and take the middle of each."""
        full = Board.standard()
        rows, columns = _middles(full.rows, self.rows), _middles(full.columns, self.columns)
        return {"board": Board([full[Square(row, column)] for column in columns] for row in rows)}


def _middles(length: int, blocks: int) -> list[int]:
    return [(2 * block + 1) * length // (2 * blocks) for block in range(blocks)]
