"""What players can do, and the phases in which a game waits for them.

Every action takes the keyword `turn`. If it is given and differs from `state.turn`, the action is
refused as `stale`, so that a late or doubled message cannot be played in a later turn.
"""

from __future__ import annotations

import enum
from typing import TypeAlias

import attrs

from .board import Square, as_square
from .values import Option, option_key


class Phase(enum.StrEnum):
    """What the game is waiting for."""

    CHOOSE = "choose"
    FIRST_CLUE = "first_clue"
    FIRST_GUESS = "first_guess"
    SECOND_CLUE = "second_clue"
    SECOND_GUESS = "second_guess"
    ANSWER = "answer"
    OVER = "over"
    PAUSE = "pause"


@attrs.frozen
class Choose:
    """The giver secretly makes a square of the card the target."""

    player: str
    square: Square = attrs.field(converter=as_square)
    turn: int | None = attrs.field(default=None, kw_only=True)


@attrs.frozen
class GiveClue:
    """The giver, or whoever is asked for one, gives a clue."""

    player: str
    text: str
    turn: int | None = attrs.field(default=None, kw_only=True)


@attrs.frozen
class SkipClue:
    """A player passes up an optional clue. By the printed rules, the round is then scored."""

    player: str
    turn: int | None = attrs.field(default=None, kw_only=True)


@attrs.frozen
class Guess:
    """A guesser puts a marker on a square."""

    player: str
    square: Square = attrs.field(converter=as_square)
    turn: int | None = attrs.field(default=None, kw_only=True)


@attrs.frozen
class Answer:
    """A player answers a question of their `view.questions`, or takes an offer, awaited or not."""

    player: str
    question: str
    value: Option = attrs.field(default=True, eq=option_key)
    turn: int | None = attrs.field(default=None, kw_only=True)


@attrs.frozen
class TimeOut:
    """An awaited player has run out of time. The host keeps the clock and sends this."""

    player: str
    turn: int | None = attrs.field(default=None, kw_only=True)


@attrs.frozen
class Leave:
    """A player leaves the game, whether awaited or not."""

    player: str
    turn: int | None = attrs.field(default=None, kw_only=True)


@attrs.frozen
class Join:
    """A newcomer takes a new last seat, or a leaver comes back. It needs the setting `drop_in`."""

    player: str
    turn: int | None = attrs.field(default=None, kw_only=True)


Action: TypeAlias = Choose | GiveClue | SkipClue | Guess | Answer | TimeOut | Leave | Join
"""Any action."""
