"""The state of a game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import attrs

from .._words import clue_key
from .actions import Phase
from .board import Board, Square
from .deck import Card
from .events import Event
from .frozen import EMPTY_MAP, Immutable
from .said import Said, holds, word_entries
from .settings import Settings
from .steps import Ask, Interrupted, Offer, PlaceMarkers, SayClue, Step, WaitingStep
from .values import Award, Ending, GivenClue, Marker, Note, Option, Round, VariantSpec, latest_value


class Specs(tuple[VariantSpec, ...]):
    """The `variants` of a game's views. Until they are pickled, they lead to the game's rules."""

    rules: Any

    def __copy__(self) -> Specs:
        return self

    def __deepcopy__(self, memo: object) -> Specs:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (tuple(self),)


def _leading_to_the_rules(specs: tuple[VariantSpec, ...], setup: Any) -> Specs:
    leading = Specs(specs)
    leading.rules = setup.rules
    return leading


@attrs.frozen(kw_only=True, repr=False)
class Setup:
    """All that is fixed when a game begins. With the events, it makes the whole game."""

    players: tuple[str, ...]
    first: str
    seed: str
    deck: tuple[Card, ...] | None
    board: Board | None  # The one that was given, which a variant may have sampled.
    settings: Settings
    rules: Any = attrs.field(eq=False)  # The engine's `RuleSet`: the variants, and their hooks.
    specs: tuple[VariantSpec, ...] = attrs.field(
        converter=attrs.Converter(_leading_to_the_rules, takes_self=True)  # type: ignore[misc]
    )
    # Why the game cannot be played on: a saved game may name a variant that is not available.
    missing: tuple[str, str] | None = attrs.field(default=None, eq=False)

    def __reduce__(self) -> tuple[Any, ...]:
        return _setup, (attrs.asdict(self, recurse=False),)


def _setup(fields: dict[str, Any]) -> Setup:
    return Setup(**fields)


AnyStep = TypeVar("AnyStep", bound=Step)


@attrs.define(kw_only=True, eq=False, repr=False, getstate_setstate=False, match_args=False)
class StateSlots:
    """What a frozen `State` and the mutable `Draft` that it is made from both hold."""

    players: tuple[str, ...]
    present: tuple[str, ...]
    left: tuple[str, ...] = ()
    phase: Phase
    awaiting: tuple[str, ...] = ()
    turn: int = 0
    round: int = 0
    rounds_left: int | None = None
    lap: int = 1
    lap_left: int = 0
    tied: tuple[str, ...] = ()
    giver: str
    guessers: tuple[str, ...] = ()
    card: tuple[Square, ...] = ()
    target: Square | None = None
    clues: tuple[str, ...] = ()
    given: tuple[GivenClue, ...] = ()
    struck: tuple[GivenClue, ...] = ()
    markers: tuple[Marker, ...] = ()
    notes: tuple[Note, ...] = ()
    answers: Mapping[str, Mapping[str, Option]] = EMPTY_MAP
    scores: Mapping[str, int]
    winners: tuple[str, ...] = ()
    ending: Ending | None = None
    history: Sequence[Round]
    events: Sequence[Event]

    # The game. `_engine/fold.py` says what these fields mean, and who may change them.
    _setup: Setup
    _previous: State | None = None
    _move: tuple[Event, ...] = ()
    _said: Said = ()
    _cards_drawn: int = 0
    _tie_breaks: int = 0
    _rota_seat: str
    _laps_done: int = 0

    # The round.
    _starters: tuple[str, ...] = ()
    _sitting_out: tuple[str, ...] = ()
    _absent: tuple[str, ...] = ()
    _hidden: tuple[str, ...] = ()
    _secret: tuple[tuple[str, str], ...] = ()
    _public_notes: tuple[Note, ...] = ()
    _awarded: tuple[Award, ...] = ()
    _before_clue: State | None = None
    _unheard: tuple[tuple[int, tuple[str, ...]], ...] = ()
    _shown_target: tuple[str, ...] | None = ()
    _is_chosen: bool = False
    _is_set: bool = False
    _needs_a_clue: bool = True
    _was_cut: bool = False
    _defers_markers: bool = False

    # The plan.
    _step: WaitingStep | None = None
    _to_act: tuple[str, ...] = ()
    _clues_in_step: int = 0
    _later_steps: tuple[Step | Interrupted, ...] = ()
    _steps_planned: int = 0
    _moves_planned: int = 0
    _offers: tuple[Offer, ...] = ()

    @property
    def plan(self) -> tuple[Step, ...]:
        """This round's steps to come, from the one under way."""
        steps = (self._step, *self._later_steps) if self._step else self._later_steps
        return tuple(self._narrowed(s.step if isinstance(s, Interrupted) else s) for s in steps)

    def _narrowed(self, step: AnyStep) -> AnyStep:
        """Leave out of a step the players who have dropped out of it."""
        if isinstance(step, (PlaceMarkers, Ask, Offer, SayClue)) and step.players:
            players = self._still_in(step, step.players)
            if players != step.players:
                return attrs.evolve(step, players=players)
        return step

    def _still_in(self, step: Step, players: tuple[str, ...]) -> tuple[str, ...]:
        """Pick out those of some players who can take part in a step."""
        if type(step) is PlaceMarkers:
            if players is self.guessers:
                return players
            return tuple(filter((*self.guessers, self.giver).__contains__, players))
        return tuple(p for p in players if p not in self._absent) if self._absent else players

    @property
    def _someone_has_acted(self) -> bool:
        """Whether the move under way was made in this round."""
        return self._previous is not None and self._previous.round == self.round

    def _speakers(self, step: SayClue) -> tuple[str, ...]:
        """Name those who are to give a step's clues."""
        return (self.giver,) if step.players is None else self._still_in(step, step.players)

    def _free_among(self, among: tuple[Square, ...]) -> tuple[Square, ...]:
        """Pick out those of some squares on which a marker can be placed."""
        taken = () if self._setup.settings.shared_squares else {m.square for m in self.markers}
        return tuple(square for square in among if square not in taken)

    def _clue_number(self) -> int:
        """Give the number of the next clue: the step's own, or else 1 until another has had one."""
        step = self._step
        if type(step) is not SayClue:
            return 2 if self.clues else 1
        return step.number or (2 if len(self.clues) > self._clues_in_step else 1)

    def _unheard_by(self, player: str | None) -> set[int]:
        """Give the indexes of this round's clues that a seat has not heard."""
        return {
            index
            for index, hearers in self._unheard
            if player not in hearers and player != self.given[index].player
        }

    def _questions(self, player: str | None) -> tuple[Ask | Offer, ...]:
        """List the question and the offers that are open to a seat, each name once."""
        ask = self._step if type(self._step) is Ask and player in self.awaiting else None
        if not (ask or self._offers):
            return ()
        by_name: dict[str, Ask | Offer] = {ask.name: self._narrowed(ask)} if ask else {}
        for offer in self._offers:
            if player in offer.players:
                by_name.setdefault(offer.name, offer)
        return tuple(by_name.values())

    @property
    def settings(self) -> Settings:
        """What the game is played under."""
        return self._setup.settings

    @property
    def variants(self) -> tuple[Any, ...]:
        """The house rules, in the order named. One that is not available is a `VariantSpec`."""
        return self._setup.rules.variants  # type: ignore[no-any-return]


class State(Immutable, StateSlots):
    """One moment of a game, secrets included: send players a `view` of it, never the state.

    It is immutable, hashable and equal by value, and it pickles. Only `new_game`, `apply` and
    `loads` make one.

    Attributes:
        players: Every seat, clockwise, those of leavers too.
        present: The players who have not left, clockwise.
        left: Those who have left, in the order that they went.
        phase: What the game is waiting for.
        awaiting: Who has to act now; empty when the game is over.
        turn: Rises each time players are asked to act.
        round: This round's number, from 1.
        rounds_left: The regular rounds after this one; `None` if the game is open-ended.
        lap: This round's lap, from 1. A tie-break has that of the last regular round.
        lap_left: This lap's rounds after this one. It and `rounds_left` leave out the turns of
            leavers, and of those who sit out this round.
        tied: Who is in the tie-break; empty outside one.
        giver: This round's giver, or the last round's in a pause and once the game is over.
        guessers: This round's guessers, clockwise from the giver.
        card: The giver's card.
        target: The square that was chosen or set, or `None` until one is.
        clues: This round's clues, heard or not.
        given: The same, each with its author and its number.
        struck: This round's struck clues that everyone had heard.
        markers: This round's markers, in the order placed.
        notes: What variants noted for this round, or kept from an earlier one.
        answers: This round's, as a read-only `{question: {player: value}}`.
        plan: This round's steps to come, from the one under way.
        scores: A read-only mapping from each player to their points.
        winners: Empty until the game is over.
        ending: `None` until the game is over, and then the first that fits: `"too-few"` players
            were left; a `"tie-break"` was played, and someone won; no tie-break was, and the
            `"laps"` were done; or a `"house-rule"` ended it.
        history: The finished rounds.
        events: The log.
        settings: What the game is played under.
        variants: The house rules, in the order named.
    """

    __slots__ = ()

    def __init__(self) -> None:
        raise TypeError("A State is made by new_game, apply or loads.")

    def note(self, key: str, default: Any = None) -> Any:
        """Give the value of the latest note with this key, or else the default."""
        return latest_value(self.notes, key, default)

    def was_said(self, text: str, *, as_word: bool = False) -> bool:
        """Whether this clue was given earlier in the game, however cased, spaced or accented.

        Args:
            text: A clue. One that was struck counts as given. A hidden one counts only once all
                have heard it, or in `huescues_check_clue` if that clue's player has.
            as_word: Ask instead whether any word of it was in an earlier clue. Hyphens count as
                breaks, and `Ben's` as `Ben`.
        """
        if as_word:
            return any(holds(self._said, entry) for entry in word_entries(text))
        return holds(self._said, clue_key(text))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return self._setup == other._setup and self.events == other.events

    def __hash__(self) -> int:
        return hash((self._setup.seed, len(self.events), self.target, self.clues, self.markers))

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
