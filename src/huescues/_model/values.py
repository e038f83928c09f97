"""The small values that states, events and hooks pass around."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Generic, Literal, SupportsIndex, TypeAlias, TypeVar

import attrs

from .._words.printable import is_text
from .board import Square
from .frozen import EMPTY_MAP
from .numbers import whole_number

Value: TypeAlias = bool | int | str | Square | tuple["Value", ...] | None
PlainValue: TypeAlias = bool | int | str | tuple["PlainValue", ...] | None

Option: TypeAlias = bool | int | str | Square
"""What a player can answer to a question."""

Ending: TypeAlias = Literal["too-few", "tie-break", "laps", "house-rule"]

if TYPE_CHECKING:  # Only type checkers need the default, and this import is slow.
    import typing_extensions

    Placed = typing_extensions.TypeVar(
        "Placed", bound=Square | None, default=Square, covariant=True
    )
else:
    Placed = TypeVar("Placed", covariant=True)

MAX_NESTING = 8


def is_number(value: object) -> bool:
    """Whether this is an int, and not a bool, nor so vast that Python would refuse to print it."""
    return type(value) is int and value.bit_length() <= 1024


def is_value(value: object, depth: int = MAX_NESTING, *, squares: bool = False) -> bool:
    """Whether this may be a variant's option or, with `squares`, a note's value."""
    if type(value) is tuple:
        return depth > 0 and all(is_value(item, depth - 1, squares=squares) for item in value)
    if type(value) is Square:
        return squares
    return value is None or isinstance(value, bool) or is_number(value) or is_text(value)


def squares_in(value: object) -> Iterator[Square]:
    """Find the squares in a note's value, or among a question's options."""
    if type(value) is Square:
        yield value
    elif type(value) is tuple:
        for item in value:
            yield from squares_in(item)


def tupled(value: Any, depth: int = MAX_NESTING) -> Any:
    """Turn lists into tuples and integers of any type into ints, as deep as a value may nest."""
    if depth and type(value) in (list, tuple):
        return tuple(tupled(item, depth - 1) for item in value)
    return whole_number(value)


def option_key(value: object) -> tuple[object, object]:
    """Compare an option so that `1` is neither `True` nor `1.0`."""
    return (str if isinstance(value, str) else type(value)), value


def as_names(players: str | Iterable[str]) -> tuple[str, ...]:
    """Take one name or several. A set is sorted, as its order differs between processes."""
    if type(players) is tuple:
        return players
    if isinstance(players, str):
        return (players,)
    return tuple(sorted(players) if isinstance(players, set | frozenset) else players)


@attrs.frozen
class Marker(Generic[Placed]):
    """A guess that lies on the board.

    Attributes:
        player: Its owner.
        square: Where it lies. In a view it is `None` while the setting `blind` hides it.
    """

    player: str
    square: Placed


def _plain_int(number: SupportsIndex) -> int:
    return whole_number(number)  # type: ignore[no-any-return]


@attrs.frozen
class Award:
    """Points given to a player: at the end of a round, or as a step, at once.

    Attributes:
        player: Who gets them.
        points: A whole number, which may be negative.
        reason: `exact`, `frame` or `edge` for a marker, `giver`, or a variant's own word.
    """

    player: str
    points: int = attrs.field(converter=_plain_int)
    reason: str


def _with_plain_ints(value: Value) -> Value:
    return value if isinstance(value, list) else tupled(value)  # type: ignore[no-any-return]


def as_audience(players: str | Iterable[str] | None) -> tuple[str, ...] | None:
    """Take one name or several, or `None`."""
    return None if players is None else as_names(players)


@attrs.frozen
class Note:
    """A fact that a variant attaches to a round, such as its theme, or keeps for the game.

    Attributes:
        key: What the fact is about.
        value: `None`, a bool, an int, a str, a `Square`, or a tuple of these. Its squares are
            marked on the board.
        visible_to: The players who may see it, given as one name or several; `None` is everyone.
        keep: Whether it lasts for the game. It then replaces a kept note of the same key.
    """

    key: str
    value: Value = attrs.field(converter=_with_plain_ints)
    visible_to: tuple[str, ...] | None = attrs.field(default=None, converter=as_audience)
    keep: bool = attrs.field(default=False, kw_only=True)


def latest_value(notes: tuple[Note, ...], key: str, default: Any) -> Any:
    """Give the value of the last of some notes that has this key."""
    return next((note.value for note in reversed(notes) if note.key == key), default)


@attrs.frozen(kw_only=True)
class Clue:
    """A clue that is being judged.

    Attributes:
        player: Who gives it.
        text: As typed, with its spaces tidied.
        words: The folded words, as `clue_words` gives them.
        number: 1 for a first clue, and 2 for any later one.
    """

    player: str
    text: str
    words: tuple[str, ...]
    number: int


@attrs.frozen(kw_only=True)
class GivenClue:
    """A clue that has been given.

    Attributes:
        player: Its author.
        text: In a view it is `None` if the seat has not heard it.
        number: 1 for a first clue, and 2 for any later one.
    """

    player: str
    text: str | None
    number: int


def as_printed(game: Any) -> tuple[GivenClue, ...]:
    """Give the `given` of a round or a view in which all clues are the giver's, and heard."""
    clues = enumerate(game.clues, 1)
    return tuple(GivenClue(player=game.giver, text=text, number=min(n, 2)) for n, text in clues)


@attrs.frozen(kw_only=True)
class Round:
    """A finished round. It holds no secret.

    Attributes:
        number: From 1.
        giver: Who by the printed rules chose the target, and gave the clues.
        guessers: Who guessed, clockwise from the giver, without those who left.
        present: The players who were there when it began, without those who sat it out.
        tie_break: Whether it came after the game's regular end.
        scored: `False` if it was cut short, or had no target.
        target: `None` if it ended before one was chosen or set.
        clues: The texts, in order, without those that were struck.
        given: The same clues, each with its author and its number.
        markers: In the order placed.
        awards: What steps awarded during it, and then what was scored. It is empty while
            `huescues_score_round` is asked.
        notes: Those that were made in it for everyone.
        answers: Those that were not secret, as a read-only `{question: {player: value}}`.
        struck: Its struck clues that everyone had heard.
        lap: From 1. A tie-break has that of the last regular round.
        target_was_set: Whether a `SetTarget` gave the target, and not the giver's choice.
        played_out: Whether it ran its course though it had no target, and so was not cut short.
    """

    number: int
    giver: str
    guessers: tuple[str, ...]
    present: tuple[str, ...]
    tie_break: bool
    scored: bool
    target: Square | None
    clues: tuple[str, ...]
    given: tuple[GivenClue, ...] = attrs.Factory(as_printed, takes_self=True)
    markers: tuple[Marker, ...]
    awards: tuple[Award, ...]
    notes: tuple[Note, ...] = attrs.field(default=(), eq=False)
    answers: Mapping[str, Mapping[str, Option]] = attrs.field(default=EMPTY_MAP, eq=False)
    struck: tuple[GivenClue, ...] = attrs.field(default=(), eq=False)
    lap: int = attrs.field(default=1, eq=False)
    target_was_set: bool = attrs.field(default=False, eq=False)
    played_out: bool = attrs.field(default=False, eq=False)

    def note(self, key: str, default: Any = None) -> Any:
        """Give the value of the latest note with this key, or else the default."""
        return latest_value(self.notes, key, default)


@attrs.frozen(kw_only=True)
class VariantSpec:
    """A variant as plain data, which `new_game` takes too.

    Attributes:
        name: The variant's name.
        options: A read-only mapping of all its options, defaults included.
    """

    name: str
    options: Mapping[str, PlainValue]
