"""All that one person should see of a room. `huescues.hosting` makes and publishes it."""

from __future__ import annotations

from collections.abc import Mapping

import attrs

from .actions import Answer, SkipClue
from .values import Round
from .view import View


@attrs.frozen(kw_only=True)
class ShownSeat:
    """A seat as everyone may see it, without its user."""

    name: str
    bot: bool
    away: bool
    leaving: bool


@attrs.frozen(kw_only=True)
class Button:
    """A move that takes one press: its label, and the action to play."""

    label: str
    action: Answer | SkipClue


@attrs.frozen(kw_only=True)
class Reveal:
    """A finished round in words: its target, a line for each who scored, and any outcome."""

    round: Round
    target: str
    awards: Mapping[str, str]
    outcome: str | None


@attrs.frozen(kw_only=True)
class Line:
    """A line of the log.

    It is `private` if a spectator is not told the same. `index` is its event's place in the log.
    """

    text: str
    private: bool
    index: int


@attrs.frozen(kw_only=True)
class Screen:
    """All that one person should see now, as data and in words.

    Attributes:
        version: The room's.
        you: The name of this person's seat, or `None` for a spectator.
        seats: Each with `name`, `bot`, `away` and `leaving`.
        held: Whether the clocks and the bots are stopped.
        view: The seat's view, or `None` in the lobby.
        prompt: What to do now, or why the game cannot start.
        standings: The scoreboard's extra lines, and then the notes.
        buttons: Each with a `label` and the `action` to play: a question's options, offers,
            skipping a clue, and being ready.
        reveal: In a pause and at the end, the finished `round`, a line for its `target`, the
            `awards` as a line for each player, and an `outcome` if no one scored or it was cut
            short. Otherwise `None`.
        lines: The log since the cursor that was given, each with its `text`, whether it is
            `private` to this seat, and the `index` of the event that it tells.
        cursor: Give it back for the next screen's lines, and with a move.
        reset: Whether no cursor was given, or it was unreadable or void. The lines then start at
            this round, and replace those that were shown.
        deadline: When this turn or pause ends, in seconds since the epoch, or `None`.
        can_join: Whether a newcomer could take a seat now.
    """

    version: int
    you: str | None
    seats: tuple[ShownSeat, ...]
    held: bool
    view: View | None
    prompt: str
    standings: tuple[str, ...]
    buttons: tuple[Button, ...]
    reveal: Reveal | None
    lines: tuple[Line, ...]
    cursor: str
    reset: bool
    deadline: float | None
    can_join: bool
