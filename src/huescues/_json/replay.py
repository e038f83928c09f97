"""Rebuilds a game from an untrusted log, by playing it on the one engine and comparing events."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from .._engine.flow import advance, begin
from .._engine.legality import require_legal
from .._model import events as ev
from .._model.actions import Action, Choose, GiveClue, Guess, Leave, SkipClue, TimeOut
from .._model.state import Setup, State
from .._model.values import Award, Clue, Note, Round
from .._plugins import validation
from .._plugins.rulings import Rulings
from ..errors import IllegalActionError, RecordError, Violation
from .convert import to_json

E = TypeVar("E")
Move = tuple[ev.Event, ...]


class _Recorded:
    """Answers the engine from the events of one recorded move, in place of the hooks."""

    def __init__(self, move: Move) -> None:
        self._move = move

    def _all(self, kind: type[E]) -> list[E]:
        return [event for event in self._move if isinstance(event, kind)]

    def notes(self, snapshot: Callable[[], State]) -> Sequence[Note]:
        if not (noted := self._all(ev.Noted)):
            return ()
        state = snapshot()
        limit = validation.MAX_NOTES * len(state.variants)
        return validation.notes([event.note for event in noted], state, limit=limit)

    def violations(self, clue: Clue, state: State) -> Sequence[Violation]:
        return ()

    def awards(self, round: Round, state: State) -> Sequence[Award]:
        ended = self._all(ev.RoundEnded)
        return validation.awards(ended[0].awards if ended else (), round, state)

    def game_over(self, state: State) -> bool:
        return bool(self._all(ev.GameEnded) or self._tied())

    def winners(self, candidates: tuple[str, ...], state: State) -> Sequence[str]:
        ended = self._all(ev.GameEnded)
        return validation.winners(ended[0].winners if ended else self._tied(), candidates)

    def _tied(self) -> tuple[str, ...]:
        started = self._all(ev.RoundStarted)
        return started[0].tied if started else ()


def replay(setup: Setup, events: tuple[ev.Event, ...], rules: Rulings | None) -> State:
    """Return the state that a log leads to. Without `rules`, its rulings are trusted."""
    state: State | None = None
    for start, move in _moves(events):
        rulings = rules or _Recorded(move)
        try:
            if state is None:
                state = begin(setup, rulings)
            else:
                action = _action(move[0])
                require_legal(state, action, rulings)
                state = advance(state, action, rulings)
        except (IllegalActionError, validation.NonsenseError) as error:
            raise RecordError(f"events[{start}]: this move is impossible. {error}") from None
        _compare(move, tuple(state.events[start:]), start)
    assert state is not None
    return state


def _moves(events: tuple[ev.Event, ...]) -> Iterator[tuple[int, Move]]:
    """Cut the log before each echo. The first piece, perhaps empty, is the opening deal."""
    cuts = [place for place, event in enumerate(events) if isinstance(event, ev.ECHOES)]
    for start, stop in zip([0, *cuts], [*cuts, len(events)], strict=True):
        yield start, events[start:stop]


def _action(echo: ev.Event) -> Action:
    match echo:
        case ev.TargetChosen(player=player, square=square) if square is not None:
            return Choose(player, square)
        case ev.Guessed(player=player, square=square) if square is not None:
            return Guess(player, square)
        case ev.ClueGiven(player=player, text=text):
            return GiveClue(player, text)
        case ev.ClueSkipped(player=player):
            return SkipClue(player)
        case ev.TimedOut(player=player):
            return TimeOut(player)
        case ev.PlayerLeft(player=player):
            return Leave(player)
    raise IllegalActionError("Its square is hidden, as in a seat's events; a record hides nothing.")


def _compare(recorded: Move, played: Move, start: int) -> None:
    if recorded == played:
        return
    pairs = zip(recorded, played, strict=False)
    place = next((i for i, (a, b) in enumerate(pairs) if a != b), min(len(recorded), len(played)))
    found, due = (
        str(to_json(move[place]))[:400] if place < len(move) else "no further event"
        for move in (recorded, played)
    )
    raise RecordError(f"events[{start + place}]: the record has {found}, but the rules give {due}.")
