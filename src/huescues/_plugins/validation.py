"""Checks what a variant's hook returned, and puts it in one form.

Each function takes the answer and then the hook's arguments.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Mapping
from typing import Any, TypeVar

from .._model.settings import setting_fault
from .._model.state import State
from .._model.values import Award, Note, is_number, is_value, tupled
from .._words.printable import is_text
from ..errors import Violation, quote

T = TypeVar("T")

MAX_NOTES = 100
"""From one variant in one round."""


class NonsenseError(Exception):
    """An answer that the hook's contract does not allow."""


def list_of(kind: type[T], answer: Any) -> list[T]:
    """Take any iterable of one kind of thing."""
    if type(answer) is not list and (
        isinstance(answer, str | bytes | Mapping) or not isinstance(answer, Iterable)
    ):
        wanted = "a list" if kind is object else f"a list of {kind.__name__}"
        raise NonsenseError(f"{quote(answer)} is not {wanted}.")
    items = list(answer)
    for item in items:
        if item is None and kind is not object and isinstance(answer, Generator):
            raise NonsenseError("a hook with a bare yield needs @hookimpl(wrapper=True).")
        if not isinstance(item, kind):
            raise NonsenseError(f"{quote(item)} is not of the type {kind.__name__}.")
    if isinstance(answer, set | frozenset):
        items.sort(key=repr)  # A set's order differs from one process to the next.
    return items


def _settings(answer: object, *_: object) -> dict[str, Any]:
    if not isinstance(answer, Mapping):
        raise NonsenseError(f"{quote(answer)} is not a dict of settings.")
    changes = {name: tupled(value) for name, value in answer.items()}
    for name, value in changes.items():
        if fault := setting_fault(name, value):
            raise NonsenseError(fault)
    return changes


def _reasons(answer: object, *_: object) -> list[str]:
    return list_of(str, answer)


def notes(answer: object, state: State, *_: object, limit: int = MAX_NOTES) -> list[Note]:
    """Check notes."""
    found = list_of(Note, answer)
    if len(found) > limit:
        raise NonsenseError(f"{len(found)} notes are too many for one round; the limit is {limit}.")
    for note in found:
        if not (is_text(note.key) and is_value(note.value)):
            raise NonsenseError(
                f"{quote(note)} needs a str for its key, and for its value "
                "None, a bool, an int, a str or a tuple of these."
            )
        if not all(player in state.players for player in note.visible_to or ()):
            raise NonsenseError(f"{quote(note.visible_to)} are not all players.")
    return found


def _violations(answer: object, *_: object) -> list[Violation]:
    found = list_of(Violation, answer)
    for violation in found:
        if not (is_text(violation.code) and is_text(violation.message)):
            raise NonsenseError(f"{quote(violation)} needs a str for its code and its message.")
    return found


def awards(answer: object, _: object, state: State) -> list[Award]:
    """Check awards."""
    found, players = list_of(Award, answer), state.players
    for award in found:
        if award.player not in players:
            raise NonsenseError(f"{quote(award.player)} is not a player.")
        if not (is_number(award.points) and is_text(award.reason)):
            raise NonsenseError(f"{quote(award)} needs an int for points and a str for a reason.")
    return found


def _verdict(answer: object, *_: object) -> bool:
    if not isinstance(answer, bool):
        raise NonsenseError(f"{quote(answer)} is not True or False.")
    return answer


def winners(answer: object, candidates: tuple[str, ...], *_: object) -> list[str]:
    """Check winners, and put them in seat order."""
    named = list_of(str, answer)
    for name in named:
        if name not in candidates:
            raise NonsenseError(f"{quote(name)} is not among the candidates.")
    return [name for name in candidates if name in named]


CHECKS: dict[str, Callable[..., Any]] = {
    "huescues_settings": _settings,
    "huescues_check_setup": _reasons,
    "huescues_start_round": notes,
    "huescues_check_clue": _violations,
    "huescues_score_round": awards,
    "huescues_game_over": _verdict,
    "huescues_winners": winners,
}
