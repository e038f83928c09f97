"""Plays a game again from its log, with the rulings that the log shows in place of the hooks."""

from __future__ import annotations

import copyreg
from collections.abc import Iterator, Sequence
from typing import TypeVar

from .._model import events as ev
from .._model.draft import Draft
from .._model.echoes import ACTIONS, action_of
from .._model.names import recorded_name_fault
from .._model.state import Setup, State
from .._model.steps import Step
from .._model.values import Award, Note
from .._plugins import step_validation, validation
from ..errors import Violation
from .flow import advance, begin

E = TypeVar("E")
Move = tuple[ev.Event, ...]

_KEPT_EVERY = 64


class RecordedRulings:
    """Answers the engine from the events of one recorded move.

    Each ruling is read from the event that the engine is about to log. Where that is of another
    kind, any ruling will do: the engine's events will differ from the record's.
    """

    name_fault = staticmethod(recorded_name_fault)

    def __init__(self, move: Move) -> None:
        self._move = move

    def _next(self, kind: type[E], game: Draft) -> E | None:
        place = len(game._move)
        event = self._move[place] if place < len(self._move) else None
        return event if isinstance(event, kind) else None

    def _next_from_a_variant(self, kind: type[E], game: Draft) -> E | None:
        """Read a ruling that the printed rules never make."""
        return self._next(kind, game) if game._setup.specs else None

    def notes(self, game: Draft) -> Sequence[Note]:
        """Give the notes of the round that has just begun."""
        notes = []
        for event in self._move[len(game._move) :]:
            if not isinstance(event, ev.Noted):
                break
            notes.append(event.note)
        return validation.all_notes(notes, game) if notes else ()

    def plan(self, game: Draft) -> ev.Planned | None:
        """Give that round's steps, if they were logged."""
        if planned := self._next_from_a_variant(ev.Planned, game):
            step_validation.plan(planned.steps, game)
        return planned

    def after_step(self, step: Step, game: Draft) -> ev.Planned | None:
        """Give the steps to do next, if they were logged."""
        if planned := self._next_from_a_variant(ev.Planned, game):
            step_validation.next_steps(planned.steps, step, game)
        return planned

    def violations(self, text: str, player: str, state: State) -> Sequence[Violation]:
        """Allow a clue that was allowed when it was given."""
        return ()

    def awards(self, game: Draft) -> Sequence[Award]:
        """Score the round."""
        ended = self._next(ev.RoundEnded, game)
        return validation.awards(ended.awards[len(game._awarded) :], None, game) if ended else ()

    def game_over(self, game: Draft) -> bool:
        """Say whether the regular game ended with the last round."""
        started = self._next(ev.RoundStarted, game)
        return bool(started.tied if started else self._next(ev.GameEnded, game))

    def sitting_out(self, game: Draft) -> Sequence[str]:
        """Name those who sat out the next round."""
        if started := self._next_from_a_variant(ev.RoundStarted, game):
            return [p for p in game.present if p != started.giver and p not in started.guessers]
        return ()

    def next_giver(self, candidates: tuple[str, ...], game: Draft) -> str:
        """Name the next round's giver."""
        started = self._next_from_a_variant(ev.RoundStarted, game)
        return validation.candidate(started.giver, candidates) if started else candidates[0]

    def winners(self, candidates: tuple[str, ...], game: Draft) -> Sequence[str]:
        """Name the winners, or those who played a tie-break."""
        if ended := self._next(ev.GameEnded, game):
            return validation.winners(ended.winners, candidates)
        if self._next(ev.Asked, game):  # A pause follows, so the tie is yet to be recorded.
            return candidates
        started = self._next(ev.RoundStarted, game)
        return validation.winners(started.tied if started else (), candidates)


def moves(events: tuple[ev.Event, ...]) -> Iterator[tuple[int, Move]]:
    """Cut a log before each echo, and give each piece with its index. The first is the opening."""
    cuts = [place for place, event in enumerate(events) if type(event) in ACTIONS]
    for start, stop in zip([0, *cuts], [*cuts, len(events)], strict=True):
        yield start, events[start:stop]


def forget_some_past(state: State, moves_played: int) -> None:
    """Have a state that has just been played again keep only one in 64 of the states before it.

    Each state copies its round's markers, answers and notes, so all of them together could take
    hundreds of times the size of the record. `before_last_move` makes up for those that are gone.
    """
    if moves_played % _KEPT_EVERY != 1 and state._previous is not None:
        object.__setattr__(state, "_previous", state._previous._previous)


def before_last_move(state: State) -> State | None:
    """Give the state before the latest move, if there was one."""
    if (earlier := state._previous) is None:
        return None
    return _played_on(earlier, tuple(state.events[len(earlier.events) : -len(state._move)]))


def restore(setup: Setup, events: tuple[ev.Event, ...]) -> State:
    """Rebuild a state from a trusted log, as unpickling does."""
    _, opening = next(moves(events))
    return _played_on(begin(setup, RecordedRulings(opening)), events[len(opening) :])


def _played_on(state: State, events: tuple[ev.Event, ...]) -> State:
    for _, move in moves(events):
        if move:
            state = advance(state, action_of(move[0]), RecordedRulings(move))
    return state


# Registered from here, so that the model need not import the engine.
copyreg.pickle(State, lambda state: (restore, (state._setup, tuple(state.events))))
