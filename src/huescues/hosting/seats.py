"""A room's seats: whose each is, and what it is called."""

from __future__ import annotations

import itertools
import re
from collections.abc import Collection
from typing import TypeAlias

import attrs

from .._model.names import MAX_NAME, check_players, name_fault
from .._model.numbers import whole_number
from .._model.values import is_number
from .._words import clue_key
from .._words.disguises import TWINS
from .._words.printable import is_text, tidy
from ..errors import SetupError, quote

User: TypeAlias = str | int

_LONGEST_USER = 400


@attrs.frozen(kw_only=True)
class Seat:
    """A place in a room.

    Attributes:
        name: The player's name in the game.
        user: Whose it is, as a str. `None` for a bot's own seat, and for one that was removed.
        bot: Whether a bot plays it.
        away: Whether its person is marked as away, so that no pause waits for them.
        leaving: Whether it leaves when this round has been scored. It is then in `state.left`.
        agent: Whether its user is the application's own program, and no person.
    """

    name: str
    user: str | None = None
    bot: bool = False
    away: bool = False
    leaving: bool = False
    agent: bool = False


def user_id(user: User) -> str:
    """Put a user in its one form, a str."""
    text = str(number) if is_number(number := whole_number(user)) else user
    if not (isinstance(text, str) and is_text(text) and 0 < len(text) <= _LONGEST_USER):
        raise SetupError(
            f"A user is an int or a str of 1 to {_LONGEST_USER} characters, not {quote(user)}."
        )
    return str.__str__(text)


def free_name(name: str, taken: Collection[str]) -> str:
    """Tidy a name, and give it a number if it could be mistaken for one that is taken."""
    [wanted] = check_players([tidy(name) if isinstance(name, str) else name])
    looks = set().union(*map(_looks, taken))
    endings = itertools.chain([""], (f" {number}" for number in itertools.count(2)))
    names = (wanted[: MAX_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(
        one for one in names if looks.isdisjoint(_looks(one)) and not name_fault(one, taken)
    )


def _looks(name: str) -> set[str]:
    """Read a name without its case, and with look-alikes, such as I for l, made the same."""
    return {clue_key(text).translate(TWINS) for text in (name, re.sub(r"(?<=\w)I", "l", name))}
