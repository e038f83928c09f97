"""House rules for where the target can be."""

from __future__ import annotations

import functools
from importlib.resources import files
from typing import Any

import attrs

import huescues as hc
from huescues import Message

from .options import Switch, number
from .refusals import cannot_be_combined, not_with


@attrs.frozen
class FreePick(Switch):
    """The giver may choose any square; the card is only a suggestion."""

    name = "free-pick"
    title = Message("Free pick")
    changes = {"free_pick": True}


@attrs.frozen
class Dealt(Switch):
    """A card shows one square, so the giver has no choice."""

    name = "dealt"
    title = Message("Dealt target")
    changes = {"card_size": 1}

    @hc.hookimpl
    def huescues_check_setup(self, settings: hc.Settings) -> list[str] | None:
        """Refuse a free pick, which would undo this rule."""
        if settings.free_pick:
            return [cannot_be_combined(self.title, FreePick.title)]
        return None


@attrs.frozen
class SmallBoard:
    """A smaller board, sampled evenly from the standard one or from your own."""

    name = "board"
    title = Message("Small board")
    rows: int = number(8, Message("Rows"), least=1, most=16)
    columns: int = number(15, Message("Columns"), least=1, most=30)

    @hc.hookimpl
    def huescues_settings(self, board: hc.Board) -> hc.SettingsChanges:
        """Cut the board into equal blocks, and take the middle of each."""
        rows, columns = _middles(board.rows, self.rows), _middles(board.columns, self.columns)
        return {"board": hc.Board([board[hc.Square(r, c)] for c in columns] for r in rows)}


def _middles(length: int, most: int) -> list[int]:
    blocks = min(length, most)
    return [(2 * block + 1) * length // (2 * blocks) for block in range(blocks)]


@attrs.frozen
class ColorBlind:
    """A board on which distant squares also differ for people with red-green color blindness."""

    name = "color-blind"
    title = Message("Color-blind board")

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Bring the board that `scripts/data/color_blind_board.py` made."""
        return {"board": _color_blind_board()}

    @hc.hookimpl
    def huescues_check_setup(self, variants: tuple[Any, ...]) -> list[str]:
        """Refuse the small board, which is not sampled from this one."""
        return not_with(self, variants, SmallBoard.name)


@functools.cache
def _color_blind_board() -> hc.Board:
    text = files(__package__).joinpath("color_blind.txt").read_text("ascii")
    return hc.Board(line.split() for line in text.splitlines())
