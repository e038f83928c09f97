"""Rebuilds a game from an untrusted log, by playing it on the one engine and comparing events."""

from __future__ import annotations

from .._engine.flow import advance, begin
from .._engine.legality import require_legal
from .._engine.recorded import Move, RecordedRulings, forget_some_past, moves
from .._model.echoes import action_of
from .._model.events import Event
from .._model.state import Setup, State
from .._plugins.rulings import Rulings
from .._plugins.validation import InvalidHookResult
from ..errors import IllegalActionError, RecordError
from .convert import to_json


def replay(
    setup: Setup, events: tuple[Event, ...], hooks: Rulings | None, state: State | None = None
) -> State:
    """Return the state that a log leads to, or that further events lead to from a `state`.

    Without `hooks`, the events' own rulings are trusted.
    """
    earlier = len(state.events) if state else 0
    for played, (place, move) in enumerate(moves(events)):
        start = earlier + place
        if earlier and not played:  # What comes before the first echo is no move.
            if move:
                raise _difference(move, (), start)
            continue
        rulings = hooks or RecordedRulings(move)
        try:
            state = begin(setup, rulings) if state is None else _play(state, move[0], rulings)
        except (IllegalActionError, InvalidHookResult) as error:
            raise RecordError(f"events[{start}]: this move is impossible. {error}") from None
        if move != state._move:
            raise _difference(move, state._move, start)
        forget_some_past(state, played)
    assert state is not None
    return state


def _play(state: State, echo: Event, rulings: Rulings) -> State:
    if getattr(echo, "square", "") is None or getattr(echo, "text", "") is None:
        message = "Its square or text is hidden, as in a seat's events; a record hides nothing."
        raise IllegalActionError(message)
    action = action_of(echo)
    require_legal(state, action, rulings)
    return advance(state, action, rulings)


def _difference(recorded: Move, played: Move, start: int) -> RecordError:
    pairs = zip(recorded, played, strict=False)
    place = next((i for i, (a, b) in enumerate(pairs) if a != b), min(len(recorded), len(played)))
    found, due = (
        str(to_json(move[place]))[:400] if place < len(move) else "no further event"
        for move in (recorded, played)
    )
    where = f"events[{start + place}]"
    return RecordError(f"{where}: the record has {found}, but the rules give {due}.")
