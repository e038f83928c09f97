"""Checks what a variant's hook returned, and puts it in one form.

Each function takes the result and then the hook's arguments. A saved game's rulings pass the same
checks.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable, Mapping
from typing import Any, TypeVar

from .._model.settings import setting_fault
from .._model.state import StateSlots
from .._model.values import Award, Note, is_number, is_value, squares_in, tupled
from .._model.view import View
from .._words.printable import is_text
from ..errors import Violation, quote

T = TypeVar("T")

# These bound the work that one event of a saved game can cause.
MAX_NOTES = 100
"""From one variant at the start of one round."""
MAX_KEPT_NOTES = 1000


class InvalidHookResult(Exception):
    """A hook returned what its contract does not allow."""


def list_of(kind: type[T], result: Any) -> list[T]:
    """Take any iterable of one kind of thing."""
    if type(result) is not list and (
        isinstance(result, str | bytes | Mapping) or not isinstance(result, Iterable)
    ):
        wanted = "a list" if kind is object else f"a list of {kind.__name__}"
        raise InvalidHookResult(f"{quote(result)} is not {wanted}.")
    items = list(result)
    for item in items:
        if item is None and isinstance(result, Generator):
            raise InvalidHookResult("a hook with a bare yield needs @hookimpl(wrapper=True).")
        if not isinstance(item, kind):
            raise InvalidHookResult(f"{quote(item)} is not of the type {kind.__name__}.")
    if isinstance(result, set | frozenset):
        items.sort(key=repr)  # A set's order differs from one process to the next.
    return items


def require_seats(players: Iterable[object], state: StateSlots) -> None:
    """Refuse a name that has no seat."""
    for player in players:
        if player not in state.players:
            raise InvalidHookResult(f"{quote(player)} is not a player.")


def require_on_the_board(value: object, state: StateSlots) -> None:
    """Refuse a square, alone or in a tuple, that the game's board does not have."""
    for square in squares_in(value):
        if square not in state.settings.board:
            raise InvalidHookResult(f"{square} is off the board.")


def settings(result: object, *_: object) -> dict[str, Any]:
    """Check changes to the settings."""
    if not isinstance(result, Mapping):
        raise InvalidHookResult(f"{quote(result)} is not a dict of settings.")
    changes = {name: tupled(value) for name, value in result.items()}
    for name, value in changes.items():
        if fault := setting_fault(name, value):
            raise InvalidHookResult(fault)
    return changes


def texts(result: object, *_: object) -> list[str]:
    """Check a list of texts, such as the reasons why a game cannot be played."""
    return list_of(str, result)


def languages(result: object) -> list[Any]:
    """Check a variant's own languages."""
    from .._model.language import Language

    return list_of(Language, result)


def notes(result: object, state: StateSlots, *_: object, limit: int = MAX_NOTES) -> list[Note]:
    """Check notes."""
    found = list_of(Note, result)
    if len(found) > limit:
        message = f"{len(found)} notes are too many for one round; the limit is {limit}."
        raise InvalidHookResult(message)
    for note in found:
        if not (
            is_text(note.key) and is_value(note.value, squares=True) and type(note.keep) is bool
        ):
            raise InvalidHookResult(
                f"{quote(note)} needs a str for its key, a bool for keep, and for its value "
                "None, a bool, an int, a str, a Square or a tuple of these."
            )
        require_on_the_board(note.value, state)
        if not all(player in state.players for player in note.visible_to or ()):
            raise InvalidHookResult(f"{quote(note.visible_to)} are not all players.")
    if any(note.keep for note in found):
        keys = {note.key for note in (*state.notes, *found) if note.keep}
        if len(keys) > MAX_KEPT_NOTES:
            raise InvalidHookResult(f"a game keeps at most {MAX_KEPT_NOTES} notes; reuse a key.")
    return found


def all_notes(result: object, state: StateSlots) -> list[Note]:
    """Check the notes that all of a game's variants gave at the start of a round."""
    return notes(result, state, limit=MAX_NOTES * len(state.variants))


def violations(result: object, *_: object) -> list[Violation]:
    """Check the reasons to refuse a clue."""
    found = list_of(Violation, result)
    for violation in found:
        if not (is_text(violation.code) and is_text(violation.message)):
            message = f"{quote(violation)} needs a str for its code and its message."
            raise InvalidHookResult(message)
    return found


def awards(result: object, _: object, state: StateSlots) -> list[Award]:
    """Check awards."""
    found = list_of(Award, result)
    require_seats([award.player for award in found], state)
    for award in found:
        if not (is_number(award.points) and is_text(award.reason)):
            message = f"{quote(award)} needs an int for points and a str for a reason."
            raise InvalidHookResult(message)
    return found


def verdict(result: object, *_: object) -> bool:
    """Check a yes or no."""
    if not isinstance(result, bool):
        raise InvalidHookResult(f"{quote(result)} is not True or False.")
    return result


def players(result: object, state: StateSlots) -> list[str]:
    """Check a list of players."""
    named = list_of(str, result)
    require_seats(named, state)
    return named


def candidate(result: object, candidates: tuple[str, ...], *_: object) -> str:
    """Check that a hook picked one of the candidates."""
    if result not in candidates:
        raise InvalidHookResult(f"{quote(result)} is not among the candidates.")
    return candidates[candidates.index(result)]


def winners(result: object, candidates: tuple[str, ...], *_: object) -> list[str]:
    """Check winners, and put them in seat order."""
    named = [candidate(name, candidates) for name in list_of(str, result)]
    return [name for name in candidates if name in named]


def text(result: object, *_: object) -> str:
    """Check a sentence."""
    if not isinstance(result, str):
        raise InvalidHookResult(f"{quote(result)} is not a str.")
    return result


def sides(result: object, view: View) -> tuple[tuple[str, ...], ...]:
    """Check the groups who win together, and leave out the empty ones."""
    groups = [tuple(list_of(str, group)) for group in list_of(object, result)]
    if sorted(player for group in groups for player in group) != sorted(view.players):
        raise InvalidHookResult(f"{quote(groups)} does not have every seat exactly once.")
    return tuple(filter(None, groups))


def lazy_list(result: object, *_: object) -> Iterable[Any]:
    """Check that something can be gone through, without doing so."""
    if isinstance(result, str | Mapping) or not isinstance(result, Iterable):
        raise InvalidHookResult(f"{quote(result)} is not a list.")
    return result
