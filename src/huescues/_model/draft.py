"""The state while a move is being played."""

from __future__ import annotations

from typing import Any

from .actions import Phase
from .frozen import EMPTY_MAP, FrozenMap, Log
from .quick import builder, copier
from .said import with_clue
from .state import Setup, State, StateSlots
from .values import Award, Option, Round

_new_round = builder(Round)


class Draft(StateSlots):
    """A private, mutable copy of a state, on which one move is played.

    Until it is frozen, `events` lacks the events of this move, which gather in `_move`.
    """

    __slots__ = ()
    events: Log[Any]
    history: Log[Round]
    scores: FrozenMap[int]

    @staticmethod
    def before(setup: Setup) -> Draft:
        """Start from a table at which nothing has happened."""
        return Draft(
            setup=setup,
            players=setup.players,
            present=setup.players,
            giver=setup.first,
            rota_seat=setup.first,
            phase=Phase.CHOOSE,
            scores=FrozenMap(dict.fromkeys(setup.players, 0)),
            history=Log(),
            events=Log(),
        )

    @staticmethod
    def after(state: State) -> Draft:
        """Start the move that follows a state."""
        draft = _copy_state(state)
        draft._previous = state
        draft._move = ()
        return draft

    def freeze(self) -> State:
        """Turn this very object into a state. That is far cheaper than filling a frozen one."""
        self.events = self.events.extended(self._move)
        self.__class__ = State  # type: ignore[assignment]
        return self  # type: ignore[return-value]

    def snapshot(self) -> State:
        """Return the state in the middle of a move, for a hook to read."""
        return _copy_draft(self).freeze()

    def as_round(
        self, scored: bool, awards: tuple[Award, ...] = (), played_out: bool = False
    ) -> Round:
        """Sum up the round under way."""
        return _new_round(
            number=self.round,
            giver=self.giver,
            guessers=self.guessers,
            present=self._starters,
            tie_break=self._tie_breaks > 0,
            scored=scored,
            target=self.target,
            clues=self.clues,
            given=self.given,
            markers=self.markers,
            awards=awards,
            notes=self._public_notes,
            answers=self._open_answers() if self.answers else EMPTY_MAP,
            struck=self.struck,
            lap=self.lap,
            target_was_set=self._is_set,
            played_out=played_out,
        )

    def _open_answers(self) -> FrozenMap[FrozenMap[Option]]:
        """Give the answers that are not secret, without the questions that have none."""
        secret, found = set(self._secret), {}
        for question, answers in self.answers.items():
            if known := {p: answers[p] for p in answers if (question, p) not in secret}:
                found[question] = FrozenMap(known)
        return FrozenMap(found)


# Python speeds up a function that always meets the same class, so each class has its own.
_copy_state, _copy_draft = copier(Draft), copier(Draft)


def as_heard_by(state: State, player: str) -> State:
    """Give a state in which the hidden clues that a player has heard count as said (R14)."""
    heard, unheard = _copy_state(state), state._unheard_by(player)
    for index, _ in state._unheard:
        if index not in unheard:
            heard._said = with_clue(heard._said, state.clues[index])
    heard.__class__ = State  # type: ignore[assignment]
    return heard  # type: ignore[return-value]
