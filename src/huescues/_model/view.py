"""The game as one seat sees it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import attrs

from .actions import Answer, Choose, Guess, Phase, SkipClue
from .board import Square
from .frozen import EMPTY_MAP
from .settings import Settings
from .steps import Ask, Offer
from .values import (
    Ending,
    GivenClue,
    Marker,
    Note,
    Option,
    Round,
    VariantSpec,
    as_printed,
    latest_value,
)


@attrs.frozen(kw_only=True)
class View:
    """The game as one seat sees it: all that a client needs, and no secret.

    The fields mean what they do on `State`, but for these.

    Attributes:
        player: Whose view this is; `None` is a spectator.
        legal_actions: As `legal_actions` gives them for this seat.
        card: `None` unless `player` is the giver, and in a pause.
        target: `None` unless `player` chose it, or has been shown it. For the speakers of a clue
            that is `about` a square, it is that square.
        clues: Only those that the seat has heard.
        given: All of them, but one that the seat has not heard has no `text`.
        markers: A marker's square is `None` while the setting `blind` hides it.
        notes: Those meant for this seat.
        questions: The `Ask` and the `Offer`s that are open to this seat.
        answers: The value of another seat's secret answer is `None`.
        variants: Their names and options.
    """

    # Listed one by one, so that a new field of State cannot leak.
    player: str | None
    legal_actions: Sequence[Choose | Guess | SkipClue | Answer]
    players: tuple[str, ...]
    left: tuple[str, ...]
    present: tuple[str, ...] = attrs.field()
    phase: Phase
    awaiting: tuple[str, ...]
    turn: int
    round: int
    rounds_left: int | None
    tied: tuple[str, ...]
    giver: str
    guessers: tuple[str, ...]
    card: tuple[Square, ...] | None
    target: Square | None
    clues: tuple[str, ...]
    given: tuple[GivenClue, ...] = attrs.Factory(as_printed, takes_self=True)
    markers: tuple[Marker[Square | None], ...]
    notes: tuple[Note, ...]
    questions: tuple[Ask | Offer, ...] = ()
    answers: Mapping[str, Mapping[str, Option | None]] = EMPTY_MAP
    scores: Mapping[str, int]
    winners: tuple[str, ...]
    history: Sequence[Round]
    settings: Settings
    variants: tuple[VariantSpec, ...]
    struck: tuple[GivenClue, ...] = ()
    lap: int = 1
    ending: Ending | None = None

    @present.default
    def _those_who_have_not_left(self) -> tuple[str, ...]:
        return tuple(player for player in self.players if player not in self.left)

    def note(self, key: str, default: Any = None) -> Any:
        """Give the value of the latest note with this key, or else the default."""
        return latest_value(self.notes, key, default)

    def _repr_svg_(self) -> str:
        from ..render import svg

        return svg(self)


def require_view(value: object) -> None:
    """Refuse a state, or anything else, where a caller should have passed a view."""
    if not isinstance(value, View):
        raise TypeError(f"Expected a View, as hc.view gives, not {type(value).__name__}.")
