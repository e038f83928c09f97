"""Looks through a game for what deserves a warning."""

from __future__ import annotations

from collections.abc import Iterator

import huescues as hc

from .draws import Draws
from .faults import Finding, Game
from .leaks import IF_MEANT, leaks, meant_keys
from .trials import Trial

_SAFE_IN_JAVASCRIPT = 2**53 - 1
_UNTRANSLATABLE = "so it cannot be translated once the game has been saved and opened"
_UNSAFE = "which JavaScript cannot hold exactly; keep to 2**53 - 1 either side of 0, or use a str"


def doubts(trial: Trial, game: Game, draws: Draws) -> Iterator[Finding]:
    """Find leaks, and values that would not reach a client or a saved game as they are."""
    yield from leaks(trial, game, draws)
    for name, option in hc.view(game.trail[0]).variants[-1].options.items():
        yield from _unfit(f"The option {name}", option, 0)
    seen = 0
    for moves, state in enumerate(game.trail):
        for event in state.events[seen:]:
            match event:
                case hc.Noted(note=hc.Note() as note):
                    yield from _unfit("A note", (note.key, note.value), moves)
                    yield from _telling_audience(note, state, moves)
                case hc.Asked():
                    yield from _unfit("A question's option", (event.text, event.options), moves)
                case hc.Offered():
                    yield from _unfit("An offer", event.text, moves)
                case hc.RoundEnded():  # It lists what was awarded during the round too.
                    for award in event.awards:
                        yield from _unfit("An award", (award.points, award.reason), moves)
        seen = len(state.events)


def _unfit(what: str, value: object, moves: int) -> Iterator[Finding]:
    if isinstance(value, tuple):
        for item in value:
            yield from _unfit(what, item, moves)
    elif isinstance(value, int) and abs(value) > _SAFE_IN_JAVASCRIPT:
        yield Finding(what, f"{what} holds {value}, {_UNSAFE}.", moves)
    elif isinstance(value, hc.Message) and value.values:
        text = f"The Message {value.template!r} has values, {_UNTRANSLATABLE}."
        yield Finding("message", text, moves)


def _telling_audience(note: hc.Note, state: hc.State, moves: int) -> Iterator[Finding]:
    """Find a note whose readers learn who else was told. That all guessers were is no secret."""
    readers = note.visible_to or ()
    is_select = len(set(readers)) > 1 and not set(readers) >= set(state.guessers)
    if is_select and note.key not in meant_keys(state):
        text = (
            f"The note {note.key!r} is for {' and '.join(readers)}, and each of them finds that "
            "list in its visible_to, and so learns who was left out. Give each player a note of "
            f"their own. {IF_MEANT.format(note.key)}"
        )
        yield Finding(("audience", note.key), text, moves)
