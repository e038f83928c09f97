"""What can happen in a game. The log of these is the whole truth about it.

A "hidden" field is always filled in `state.events`. It is `None` in `visible_events` for a seat
that may not know it. In an event's own `visible_to`, a seat finds only itself.
"""

from __future__ import annotations

from typing import TypeAlias

import attrs

from .actions import Phase
from .board import Square
from .frozen import WithRepr
from .steps import Step, options_key
from .values import Award, Marker, Note, Option, option_key


@attrs.frozen(kw_only=True, repr=False)
class TargetChosen(WithRepr):
    """The giver chose the target. `square` is hidden from all others."""

    player: str
    square: Square | None


@attrs.frozen(kw_only=True, repr=False)
class ClueGiven(WithRepr):
    """A player gave a clue. With `visible_to`, `text` is hidden from all others but its author."""

    player: str
    text: str | None
    visible_to: tuple[str, ...] | None = None


@attrs.frozen(kw_only=True, repr=False)
class ClueSkipped(WithRepr):
    """A player passed up an optional clue."""

    player: str


@attrs.frozen(kw_only=True, repr=False)
class Guessed(WithRepr):
    """A marker was placed. Under the setting `blind`, `square` is hidden from all others."""

    player: str
    square: Square | None


@attrs.frozen(kw_only=True, repr=False)
class Answered(WithRepr):
    """A player answered a question or took an offer. A `secret` `value` is hidden from others.

    With `offer` it took an offer. With `in_pause` it only says that the player is ready, or ran out
    of time, between rounds.
    """

    player: str
    question: str
    value: Option | None = attrs.field(eq=option_key)
    secret: bool = False
    # These follow from the earlier events.
    in_pause: bool = attrs.field(default=False, eq=False)
    offer: bool = attrs.field(default=False, eq=False)


@attrs.frozen(kw_only=True, repr=False)
class TimedOut(WithRepr):
    """An awaited player ran out of time."""

    player: str


@attrs.frozen(kw_only=True, repr=False)
class PlayerLeft(WithRepr):
    """A player left, and their markers came off the board."""

    player: str


@attrs.frozen(kw_only=True, repr=False)
class PlayerJoined(WithRepr):
    """A player joined, or came back. They play from the next round."""

    player: str


@attrs.frozen(kw_only=True, repr=False)
class RoundStarted(WithRepr):
    """A round began. `tied` is empty unless it is a tie-break."""

    number: int
    giver: str
    guessers: tuple[str, ...]
    tied: tuple[str, ...]


@attrs.frozen(kw_only=True, repr=False)
class CardDrawn(WithRepr):
    """The giver drew a card, or a step dealt one. `card` is hidden from all others, for good."""

    player: str
    card: tuple[Square, ...] | None


@attrs.frozen(kw_only=True, repr=False)
class Noted(WithRepr):
    """A variant attached a note to the round. `note` is hidden from those not meant to see it."""

    note: Note | None


@attrs.frozen(kw_only=True, repr=False)
class Planned(WithRepr):
    """Variants were asked for steps. `steps` is hidden from every seat."""

    steps: tuple[Step, ...] | None


@attrs.frozen(kw_only=True, repr=False)
class Asked(WithRepr):
    """Players were asked a question. `text` and `options` are hidden from all others."""

    name: str
    players: tuple[str, ...]
    text: str | None
    options: tuple[Option, ...] | None = attrs.field(eq=options_key)
    secret: bool


@attrs.frozen(kw_only=True, repr=False)
class Offered(WithRepr):
    """Players were offered an optional move. `text` is hidden from all others."""

    name: str
    players: tuple[str, ...]
    text: str | None


@attrs.frozen(kw_only=True, repr=False)
class Awarded(WithRepr):
    """A variant gave points at once. `RoundEnded` lists the award again."""

    award: Award


@attrs.frozen(kw_only=True, repr=False)
class MarkerLifted(WithRepr):
    """A player's latest marker came off the board."""

    player: str


@attrs.frozen(kw_only=True, repr=False)
class ClueStruck(WithRepr):
    """A clue was taken back, and so were the markers since. `text` is hidden as it had been."""

    player: str
    text: str | None
    visible_to: tuple[str, ...] | None = None


@attrs.frozen(kw_only=True, repr=False)
class TargetShown(WithRepr):
    """Some seats, or with `None` all, were shown the target. `square` is hidden from the others."""

    square: Square | None
    visible_to: tuple[str, ...] | None


@attrs.frozen(kw_only=True, repr=False)
class TargetSet(WithRepr):
    """A variant set the target. `square` is hidden from every seat."""

    square: Square | None


@attrs.frozen(kw_only=True, repr=False)
class SubjectShown(WithRepr):
    """Some seats were shown the square that their clue is to be about. It is hidden from others."""

    square: Square | None
    visible_to: tuple[str, ...]


@attrs.frozen(kw_only=True, repr=False)
class ClueShown(WithRepr):
    """Some seats, or with `None` all, heard a hidden clue. `text` is hidden from the others."""

    player: str
    index: int
    text: str | None
    visible_to: tuple[str, ...] | None


@attrs.frozen(kw_only=True, repr=False)
class TurnStarted(WithRepr):
    """Players were asked to act."""

    turn: int
    phase: Phase
    awaiting: tuple[str, ...]


@attrs.frozen(kw_only=True, repr=False)
class MarkersShown(WithRepr):
    """Blind guesses were shown. `markers` are all that lie on the board."""

    markers: tuple[Marker, ...]


@attrs.frozen(kw_only=True, repr=False)
class RoundEnded(WithRepr):
    """The target was shown and the markers were cleared. The fields are those of a `Round`."""

    number: int
    scored: bool
    target: Square | None
    markers: tuple[Marker, ...]
    awards: tuple[Award, ...]
    played_out: bool = attrs.field(default=False, eq=False)  # It follows from the earlier events.


@attrs.frozen(kw_only=True, repr=False)
class GameEnded(WithRepr):
    """The game ended. There may be several `winners`, or under a house rule none."""

    winners: tuple[str, ...]


Event: TypeAlias = (
    TargetChosen
    | ClueGiven
    | ClueSkipped
    | Guessed
    | Answered
    | TimedOut
    | PlayerLeft
    | PlayerJoined
    | RoundStarted
    | CardDrawn
    | Noted
    | Planned
    | Asked
    | Offered
    | Awarded
    | MarkerLifted
    | ClueStruck
    | TargetShown
    | TargetSet
    | SubjectShown
    | ClueShown
    | TurnStarted
    | MarkersShown
    | RoundEnded
    | GameEnded
)
"""Any event. Later releases may add more."""
