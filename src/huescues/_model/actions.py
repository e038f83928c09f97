"""What players can do, and in which phase.

Every action takes the keyword `turn`. If it is given and differs from `state.turn`, the action is
refused as `stale`, so that a late or doubled message cannot be played in a later turn.
"""

from __future__ import annotations

import enum
from typing import TypeAlias

import attrs

from .board import Square, as_square


class Phase(enum.StrEnum):
    """What the game is waiting for."""

    CHOOSE = "choose"
    FIRST_CLUE = "first_clue"
    FIRST_GUESS = "first_guess"
    SECOND_CLUE = "second_clue"
    SECOND_GUESS = "second_guess"
    OVER = "over"


@attrs.frozen
class Choose:
    """The giver secretly makes a square of the card the target."""

    player: str
    square: Square = attrs.field(converter=as_square)
    turn: int | None = attrs.field(default=None, kw_only=True)


@attrs.frozen
class GiveClue:
    """The giver gives the first or the second clue."""

    player: str
    text: str
    turn: int | None = attrs.field(default=None, kw_only=True)


@attrs.frozen
class SkipClue:
    """The giver gives no second clue, and the round is scored."""

    player: str
    turn: int | None = attrs.field(default=None, kw_only=True)


@attrs.frozen
class Guess:
    """A guesser puts a marker on a square."""

    player: str
    square: Square = attrs.field(converter=as_square)
    turn: int | None = attrs.field(default=None, kw_only=True)


@attrs.frozen
class TimeOut:
    """An awaited player has run out of time. The host keeps the clock and sends this."""

    player: str
    turn: int | None = attrs.field(default=None, kw_only=True)


@attrs.frozen
class Leave:
    """A player leaves the game for good, whether awaited or not."""

    player: str
    turn: int | None = attrs.field(default=None, kw_only=True)


Action: TypeAlias = Choose | GiveClue | SkipClue | Guess | TimeOut | Leave
"""Any action."""

TRANSITIONS: dict[Phase, dict[type[Action], Phase | None]] = {
    Phase.CHOOSE: {Choose: Phase.FIRST_CLUE, TimeOut: None},
    Phase.FIRST_CLUE: {GiveClue: Phase.FIRST_GUESS, TimeOut: None},
    Phase.FIRST_GUESS: {Guess: Phase.SECOND_CLUE, TimeOut: Phase.SECOND_CLUE},
    Phase.SECOND_CLUE: {GiveClue: Phase.SECOND_GUESS, SkipClue: None, TimeOut: None},
    Phase.SECOND_GUESS: {Guess: None, TimeOut: None},
}
"""The actions that each phase takes, and the phase that follows once all have acted.

`None` ends the round. `Leave` is taken in every phase.
"""

GUESSING = frozenset({Phase.FIRST_GUESS, Phase.SECOND_GUESS})
