"""The steps that a round's plan is made of. `huescues.steps` publishes them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import ClassVar, TypeAlias

import attrs

from .._words.message import Message
from .board import Square, as_square
from .frozen import WithRepr
from .numbers import whole_number
from .values import Award, Note, Option, as_audience, as_names, option_key


def _in_the_boards_order(
    squares: Square | str | Iterable[Square | str] | None,
) -> tuple[Square, ...] | None:
    """Take one square or several, so that their order tells nothing."""
    if squares is None:
        return None
    given = [squares] if isinstance(squares, Square | str) else squares
    return tuple(sorted(set(map(as_square, given))))


def _square_or_none(square: Square | str | None) -> Square | None:
    return None if square is None else as_square(square)


@attrs.frozen(repr=False)
class ChooseTarget(WithRepr):
    """The giver picks the target from the card. A round has at most one choice.

    With `among`, those squares are dealt as the card, and the deck is left alone. A time-out drops
    the rest of the plan.
    """

    among: tuple[Square, ...] | None = attrs.field(default=None, converter=_in_the_boards_order)


@attrs.frozen(repr=False)
class SetTarget(WithRepr):
    """This square becomes the target, hidden from every seat until a `ShowTarget` or the reveal.

    It may come at any point, and again. That it happened is public.
    """

    square: Square = attrs.field(converter=as_square)


@attrs.frozen(repr=False)
class SayClue(WithRepr):
    """These players each give a clue, in any order; by default the giver. It may be `optional`.

    A clue is heard by its author and by `visible_to`; by default everyone. `number`, 1 or 2, sets
    the phase and the word limit; by default it is 1 until the round has a clue. A skip or a
    time-out drops the rest of the plan, but with `players` it loses only that player's clue.
    While it waits, the square that it is `about` is its speakers' `view.target`.
    """

    optional: bool = False
    players: tuple[str, ...] | None = attrs.field(default=None, kw_only=True, converter=as_audience)
    visible_to: tuple[str, ...] | None = attrs.field(
        default=None, kw_only=True, converter=as_audience
    )
    number: int | None = attrs.field(default=None, kw_only=True, converter=whole_number)
    about: Square | None = attrs.field(default=None, kw_only=True, converter=_square_or_none)


@attrs.frozen(repr=False)
class ShowTarget(WithRepr):
    """These seats see the target, if there is one, until another is set; `None` is everyone."""

    players: tuple[str, ...] | None = attrs.field(default=None, converter=as_audience)


@attrs.frozen(repr=False)
class ShowClue(WithRepr):
    """The clue at this index of `state.given` is now heard by these seats; `None` is everyone."""

    index: int = attrs.field(converter=whole_number)
    to: tuple[str, ...] | None = attrs.field(default=None, converter=as_audience)


@attrs.frozen(repr=False)
class PlaceMarkers(WithRepr):
    """One pass: each of these players places a marker, in this order. The giver may be one.

    Under the setting `simultaneous` they act together. With `among`, only those squares may be
    guessed. Whoever has no free square is passed over. Without `show`, blind markers stay hidden
    until a later pass shows them, or the reveal.
    """

    players: tuple[str, ...] = attrs.field(converter=as_names)
    among: tuple[Square, ...] | None = attrs.field(
        default=None, kw_only=True, converter=_in_the_boards_order
    )
    show: bool = attrs.field(default=True, kw_only=True)


def _as_options(options: Iterable[Option]) -> tuple[Option, ...]:
    if isinstance(options, str | set | frozenset):
        raise TypeError("The options of an Ask come in a list or a tuple.")
    return tuple(map(whole_number, options))


def options_key(options: tuple[Option, ...] | None) -> object:
    """Compare options so that `1` is not `True`."""
    return options and tuple(map(option_key, options))


@attrs.frozen(repr=False)
class Ask(WithRepr):
    """These players all pick one of the `options`, in any order: bools, ints, strs or squares.

    A time-out picks the first. The picks are in `state.answers[name]`. If they are `secret`, other
    seats never see them.
    """

    name: str
    players: tuple[str, ...] = attrs.field(converter=as_names)
    text: str = attrs.field(kw_only=True)
    options: tuple[Option, ...] = attrs.field(kw_only=True, converter=_as_options, eq=options_key)
    secret: bool = attrs.field(default=False, kw_only=True)


@attrs.frozen(repr=False)
class Offer(WithRepr):
    """Opens an optional move to these players, until a choice, a clue or a pass is next done.

    The first to take it closes it. For each to have their own, offer it to each, under one name.
    Its one option is `True`.
    """

    options: ClassVar[tuple[Option, ...]] = (True,)

    name: str
    players: tuple[str, ...] = attrs.field(converter=as_names)
    text: str = attrs.field(kw_only=True)


@attrs.frozen(repr=False)
class Redraw(WithRepr):
    """The next card of the deck takes this one's place. Only before the choice."""


@attrs.frozen(repr=False)
class Lift(WithRepr):
    """This player's latest marker comes off, if there is one."""

    player: str


@attrs.frozen(repr=False)
class Strike(WithRepr):
    """Takes back the last `SayClue`: clues, markers and plan are again as when it began.

    Offers close. Points, notes and answers stay, and a clue that all heard still counts as said.
    """


@attrs.frozen(repr=False)
class End(WithRepr):
    """Drops the rest of the plan, so that the round is scored now."""


Step: TypeAlias = (
    ChooseTarget
    | SayClue
    | PlaceMarkers
    | Ask
    | Offer
    | Award
    | Note
    | Redraw
    | Lift
    | Strike
    | End
    | ShowTarget
    | ShowClue
    | SetTarget
)
"""Any step. Later releases may add more."""

WaitingStep: TypeAlias = ChooseTarget | SayClue | PlaceMarkers | Ask


READY = "ready"
"""The name of the question that a pause asks."""
READY_TEXT = Message("Ready for the next round?")


def moves_in(steps: Iterable[Step]) -> int:
    """Count the guesses, the answers and the named players' clues that some steps wait for."""
    return sum(len(s.players or ()) for s in steps if isinstance(s, (PlaceMarkers, Ask, SayClue)))


@attrs.frozen(repr=False)
class Interrupted(WithRepr):
    """A step that a taken offer interrupted, who has yet to act in it, and its clues so far."""

    step: WaitingStep
    to_act: tuple[str, ...]
    clues_in_step: int
