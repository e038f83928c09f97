"""What a room itself did, beside its game: who came and went, and what the host changed."""

from __future__ import annotations

from typing import Literal, TypeAlias

import attrs

from .._words.message import Message

MOST_NOTICES = 20

Kind: TypeAlias = Literal[
    "sat-down",
    "stood-up",
    "leaving",
    "came-back",
    "removed",
    "given",
    "shuffle",
    "rules",
    "undo",
    "hold",
    "resume",
    "rematch",
]


@attrs.frozen(kw_only=True)
class Notice:
    """One thing that a room did.

    Attributes:
        version: The room's, once it was done.
        kind: What it was.
        name: The seat that it was about, if any.
    """

    version: int
    kind: Kind
    name: str | None = None

    @property
    def message(self) -> Message:
        """Its sentence."""
        player = self.name
        return {
            "sat-down": Message("{player} sat down.", player=player),
            "stood-up": Message("{player} left the table.", player=player),
            "leaving": Message("{player} is leaving.", player=player),
            "came-back": Message("{player} came back.", player=player),
            "removed": Message("The host removed {player}.", player=player),
            "given": Message("The seat of {player} was handed over.", player=player),
            "shuffle": Message("The seats were shuffled."),
            "rules": Message("The rules were changed."),
            "undo": Message("A move was taken back."),
            "hold": Message("The game was put on hold."),
            "resume": Message("The game goes on."),
            "rematch": Message("The table is back in the lobby, for another game."),
        }[self.kind]
