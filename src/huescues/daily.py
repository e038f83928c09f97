"""The day's puzzle, which is the same for everyone, and its result to share."""

from __future__ import annotations

import datetime

from ._engine.play import new_game
from ._house.puzzle import Puzzle
from ._house.puzzle_words import FOUND, hints_of
from ._model.events import Noted
from ._model.state import State, require_state
from .errors import SetupError, quote

__all__ = ["game", "result"]

_GIVER, _SEED = "Dot (bot)", "daily:"
_SYMBOLS = {"cold": "🟦", "warm": "🟨", "hot": "🟥", FOUND: "🎯"}
_MISSED_TURN = "⬜"


def game(player: str, date: datetime.date | None = None, *, language: str = "en") -> State:
    """Start the day's `puzzle`. Have a `LexiconBot`, or a room's bot, play its first seat.

    Everyone gets the same target, and within a language the same clues, whatever they guess. Anyone
    can work a day's target out, so do not give prizes for it.

    Args:
        player: The name of whoever hunts.
        date: By default today's, in UTC.
        language: That of the clues.

    Raises:
        SetupError: If the name, the date or the language cannot be used.
    """
    if date is None:
        date = datetime.datetime.now(datetime.UTC).date()
    if type(date) is not datetime.date:
        raise SetupError(f"date is a datetime.date, and not {quote(date)}.")
    spoken = [] if language == "en" else [{"name": "language", "options": {"codes": [language]}}]
    return new_game([_GIVER, player], seed=f"{_SEED}{date}", variants=[Puzzle(), *spoken])


def result(state: State) -> str:
    """Give two lines to share, in no language: the date, the tries, and the warmth of each.

    They tell no square, no direction and no clue.

    Raises:
        SetupError: If this is not a finished game of the day.
    """
    require_state(state)
    seed, rule = state._setup.seed, next(iter(state.variants), None)
    if state.awaiting or not (seed.startswith(_SEED) and isinstance(rule, Puzzle)):
        raise SetupError("Only a finished game of the day has a result to share.")
    notes = (event.note for event in state.events if isinstance(event, Noted) and event.note)
    warmths = {hint.number: hint.warmth for hint in hints_of(notes, state.players[1])}
    found = next((number for number in warmths if warmths[number] == FOUND), None)
    tries = (warmths.get(number, "") for number in range(1, (found or rule.tries) + 1))
    symbols = "".join(_SYMBOLS.get(warmth, _MISSED_TURN) for warmth in tries)
    return f"Hues and Cues {seed.removeprefix(_SEED)}: {found or 'X'}/{rule.tries}\n{symbols}"
