"""House rules for where the target can be."""

from __future__ import annotations

import attrs
from attrs.validators import ge, le

import huescues as hc
from huescues import Message

from .refusals import cannot_be_combined


@attrs.frozen
class FreePick:
    """The giver may choose any square; the card is only a suggestion."""

    name = "free-pick"
    title = Message("Free pick")

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Free the choice."""
        return {"free_pick": True}


@attrs.frozen
class Dealt:
    """A card shows one square, so the giver has no choice."""

    name = "dealt"
    title = Message("Dealt target")

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Shrink the card."""
        return {"card_size": 1}

    @hc.hookimpl
    def huescues_check_setup(self, settings: hc.Settings) -> list[str] | None:
        """Refuse a free pick, which would undo this rule."""
        if settings.free_pick:
            return [cannot_be_combined(self.title, FreePick.title)]
        return None


@attrs.frozen
class SmallBoard:
    """A smaller board, sampled evenly from the standard one."""

    name = "board"
    title = Message("Small board")
    rows: int = attrs.field(
        default=8, validator=[ge(1), le(16)], metadata={"title": Message("Rows")}
    )
    columns: int = attrs.field(
        default=15, validator=[ge(1), le(30)], metadata={"title": Message("Columns")}
    )

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Cut the standard board into equal blocks, and take the middle of each."""
        full = hc.Board.standard()
        rows, columns = _middles(full.rows, self.rows), _middles(full.columns, self.columns)
        return {
            "board": hc.Board([full[hc.Square(row, column)] for column in columns] for row in rows)
        }


def _middles(length: int, blocks: int) -> list[int]:
    return [(2 * block + 1) * length // (2 * blocks) for block in range(blocks)]
