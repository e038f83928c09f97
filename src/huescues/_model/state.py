"""The state of a game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import attrs

from .._words import clue_key
from .actions import Phase
from .board import Square
from .deck import Card
from .events import Event
from .frozen import Immutable, Index
from .settings import Settings
from .values import Marker, Note, Round, VariantSpec


@attrs.frozen(kw_only=True, repr=False)
class Setup:
    """All that is fixed when a game begins. With the events, it makes the whole game."""

    players: tuple[str, ...]
    first: str
    seed: str
    deck: tuple[Card, ...] | None
    settings: Settings
    specs: tuple[VariantSpec, ...]
    variants: tuple[Any, ...] = attrs.field(eq=False)
    # Why the game cannot be played on: a saved game may name a variant that is not available.
    missing: tuple[str, str] | None = attrs.field(default=None, eq=False)
    # The plugin manager, which the engine builds on first use, and again after unpickling.
    rules: Any = attrs.field(default=None, init=False, eq=False)

    def __reduce__(self) -> tuple[Any, ...]:
        return _setup, ({f.name: getattr(self, f.name) for f in attrs.fields(Setup) if f.init},)


def _setup(fields: dict[str, Any]) -> Setup:
    return Setup(**fields)


@attrs.define(eq=False, repr=False, weakref_slot=True, getstate_setstate=False, match_args=False)
class Fields:
    """The slots that a `State` shares with the mutable `Draft` that it is made from."""

    phase: Phase
    awaiting: tuple[str, ...]
    turn: int
    round: int
    rounds_left: int | None
    tied: tuple[str, ...]
    left: tuple[str, ...]
    giver: str
    guessers: tuple[str, ...]
    card: tuple[Square, ...]
    target: Square | None
    clues: tuple[str, ...]
    markers: tuple[Marker, ...]
    notes: tuple[Note, ...]
    scores: Mapping[str, int]
    winners: tuple[str, ...]
    history: Sequence[Round]
    events: Sequence[Event]
    _setup: Setup
    _previous: State | None
    # How many seats the giver's role has passed, those of leavers too.
    _passed: int
    _tie_breaks: int
    # The players who were there when this round began.
    _present: tuple[str, ...]
    # The owners of the last markers, which `blind` still hides.
    _hidden: tuple[str, ...]
    _said: Index

    @property
    def players(self) -> tuple[str, ...]:
        """Every seat, clockwise, those of leavers too."""
        return self._setup.players

    @property
    def settings(self) -> Settings:
        """What the game is played under."""
        return self._setup.settings

    @property
    def variants(self) -> tuple[Any, ...]:
        """The house rules, in the order named. One that is not available is a `VariantSpec`."""
        return self._setup.variants


class State(Immutable, Fields):
    """One moment of a game, secrets included: send players a `view` of it, never the state.

    It is immutable, hashable and equal by value, and it pickles. Only `new_game`, `apply` and
    `loads` make one.

    Attributes:
        players: Every seat, clockwise.
        left: Those who have left, in the order that they went.
        phase: What the game is waiting for.
        awaiting: Who may act now; empty when the game is over.
        turn: Rises each time players are asked to act.
        round: This round's number, from 1.
        rounds_left: The regular rounds after this one; `None` if the game is open-ended.
        tied: Who is in the tie-break; empty outside one.
        giver: This round's giver, or the last round's once the game is over.
        guessers: This round's guessers, clockwise from the giver.
        card: The giver's card.
        target: The chosen square, or `None` before the choice.
        clues: This round's clues.
        markers: This round's markers, in the order placed.
        notes: What variants noted for this round.
        scores: A read-only mapping from each player to their points.
        winners: Empty until the game is over.
        history: The finished rounds.
        events: The log.
        settings: What the game is played under.
        variants: The house rules, in the order named.
    """

    __slots__ = ()

    def __init__(self) -> None:
        raise TypeError("A State is made by new_game, apply or loads.")

    def was_said(self, text: str) -> bool:
        """Whether this clue was given earlier in the game, however cased, spaced or accented."""
        key = clue_key(text)
        for block in self._said:  # noqa: SIM110 - any() would take three times as long
            if key in block:
                return True
        return False

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return self._setup == other._setup and self.events == other.events

    def __hash__(self) -> int:
        return hash((self._setup.seed, self.turn, self.target, self.clues, self.markers, self.left))

    def __repr__(self) -> str:
        return (
            f"<State round={self.round} phase={self.phase} "
            f"awaiting={self.awaiting} scores={self.scores}>"
        )

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        # Without this, Hypothesis would print every slot, and so every earlier state.
        printer.text(repr(self))

    def _repr_svg_(self) -> str:
        from ..render import svg

        return svg(self)


def require_state(value: object) -> None:
    """Refuse a view, a table or a swapped argument, where a caller should have passed a state."""
    if not isinstance(value, State):
        raise TypeError(
            f"Expected a State, as new_game and table.state give, not {type(value).__name__}."
        )
