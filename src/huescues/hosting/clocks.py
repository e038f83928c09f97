"""How long things take in a room, and when each is due."""

from __future__ import annotations

import math
import time

import attrs

from .._model.actions import Phase
from .._model.numbers import whole_number
from ..errors import SetupError, quote

_A_YEAR = 366 * 24 * 3600
# In the year 33658. A later time was probably given in milliseconds.
_LATEST = 10**12


def _number(value: object) -> float:
    """Take a number of any type. Anything else is NaN, which lies in no range."""
    number = whole_number(value)
    return number if type(number) is int or isinstance(number, float) else math.nan


def _seconds(value: float) -> float:
    if not 0 <= _number(value) <= _A_YEAR:
        raise SetupError(f"A pace is in seconds, from 0 up to a year, and not {quote(value)}.")
    return float(value)


def _seconds_or_none(value: float | None) -> float | None:
    if value is not None and _seconds(value) == 0:
        raise SetupError("A turn needs more than 0 seconds; for no timer, give turn=None.")
    return None if value is None else _seconds(value)


@attrs.frozen(kw_only=True)
class Pace:
    """How long a room gives for each thing, in seconds.

    Attributes:
        turn: For a person's turn; `None` is no timer.
        clue: For a clue, where that differs from `turn`.
        pause: For the pause at a reveal.
        bot: Before a bot moves.
        offer: How long bots leave a person to take an offer.

    Raises:
        SetupError: If one is not a number from 0 up to a year.
    """

    turn: float | None = attrs.field(default=None, converter=_seconds_or_none)
    clue: float | None = attrs.field(default=None, converter=_seconds_or_none)
    pause: float = attrs.field(default=15.0, converter=_seconds)
    bot: float = attrs.field(default=0.8, converter=_seconds)
    offer: float = attrs.field(default=5.0, converter=_seconds)


def seconds_for(phase: Phase, pace: Pace) -> float | None:
    """Give the time that a turn of this phase has."""
    if phase is Phase.PAUSE:
        return pace.pause
    is_a_clue = phase in (Phase.FIRST_CLUE, Phase.SECOND_CLUE)
    return pace.clue if is_a_clue and pace.clue is not None else pace.turn


@attrs.frozen(kw_only=True)
class Clocks:
    """Times in seconds since the epoch. Each is `None` if it does not apply.

    Attributes:
        deadline: When the turn or the pause ends.
        bots: When the bots are next asked for a move.
        offered: When the latest offer that is still open was made to a person.
        length: The seconds that the deadline was set for, since the pace may have changed.
    """

    deadline: float | None = None
    bots: float | None = None
    offered: float | None = None
    length: float | None = None

    def later_by(self, seconds: float) -> Clocks:
        """Put every time off."""
        times = {"deadline": self.deadline, "bots": self.bots, "offered": self.offered}
        later = {key: at + seconds for key, at in times.items() if at is not None}
        return attrs.evolve(self, **later)


def time_or_now(now: float | None) -> float:
    """Take a caller's time, or read the system's clock."""
    if now is None:
        return time.time()
    if not abs(_number(now)) < _LATEST:
        raise SetupError(f"now is in seconds since the epoch, and not {quote(now)}.")
    return float(now)
