"""All that one person should see of a room. `huescues.hosting` makes and publishes it."""

from __future__ import annotations

from collections.abc import Mapping

import attrs

from .actions import Answer, Choose, SkipClue
from .board import Square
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
    """A move that takes one press.

    Attributes:
        label: What to write on it.
        action: What to play.
        key: Text that `Room.play` takes for this action in this turn, and later refuses as `stale`.
            It begins with `/`, and has at most 40 ASCII characters.
    """

    label: str
    action: Answer | SkipClue | Choose
    key: str = ""


@attrs.frozen(kw_only=True)
class Mark:
    """A square that a note points to.

    Attributes:
        square: Where to draw it.
        label: The note in words.
    """

    square: Square
    label: str


@attrs.frozen(kw_only=True)
class Reveal:
    """A finished round in words.

    Attributes:
        round: The round.
        target: The line that reveals its target.
        awards: A line for each player who scored.
        outcome: A line if no one scored or it was cut short, and otherwise `None`.
        recap: The variants' lines on how it came out.
    """

    round: Round
    target: str
    awards: Mapping[str, str]
    outcome: str | None
    recap: tuple[str, ...] = ()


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
        task: One short sentence: what to do now, who is awaited, or why the game cannot start.
        prompt: The task, and then a question's options, the open offers and what is at stake.
        briefing: What this seat should know now, such as its role, and what is at stake.
        rules: The titles of the house rules, with their options.
        standings: The scoreboard's extra lines, and then the notes.
        buttons: For a question's options, offers, skipping a clue, and being ready.
        card: A button for each square that this seat may now choose from its card.
        reveal: In a pause and at the end, the finished round in words. Otherwise `None`.
        lines: The log since the cursor that was given, each with its `text`, whether it is
            `private` to this seat, and the `index` of the event that it tells.
        marks: The squares of the notes that this seat sees, or at a reveal of that round's.
        notices: What the room did since that cursor, such as seating someone, or an undo.
        cursor: Give it back for the next screen's lines and notices, and with a move.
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
    task: str = ""
    briefing: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    card: tuple[Button, ...] = ()
    notices: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()
