"""Plays a stated round, for example-based tests."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import huescues as hc

from .chance import first
from .clues import CLUE_PHASES, legal_clue
from .moves import GUESS_PHASES


def play_round(
    state: hc.State,
    *,
    target: hc.Square | str | None = None,
    clues: str | Sequence[str] | Mapping[str, str | Sequence[str | None]] = (),
    guesses: Mapping[str, hc.Square | str | Sequence[hc.Square | str | None]] | None = None,
    answers: Mapping[str, Mapping[str, hc.Option | Sequence[hc.Option | None]]] | None = None,
) -> hc.State:
    """Play one whole round and return the state after it. The round is then `history[-1]`.

    Args:
        state: A game at the start of a round, or in the pause before it.
        target: A square of the card, by default its first. To state any square, start the game
            with `deck=[["H15"]]` or the variant `free-pick`.
        clues: One, or several in the order said, or where several seats give clues, each one's by
            name, with `None` for a time-out. A further clue is made up if it cannot be skipped, or
            if there are guesses or answers left. Under `spoken` it is said aloud.
        guesses: Each guesser's square, or one for each of their turns. Whoever has none times out.
        answers: `{question: {player: value}}`, with a list of values for a question that the
            player gets several times. Whoever has none times out, and so gives the first option.
            `True` takes an offer as soon as it opens. A square may be given by its name.

    Raises:
        IllegalActionError: If the rules refuse a move.
        ValueError: If the arguments describe no round of this game, as when the round has no place
            for one of the clues, guesses or answers.
    """
    while state.phase is hc.Phase.PAUSE:
        state = hc.apply(state, hc.TimeOut(state.awaiting[0]))
    heard = len(state.events) - 1
    while not isinstance(state.events[heard], hc.RoundStarted):
        heard -= 1
    moves = hc.TargetChosen | hc.ClueGiven | hc.Guessed
    if not state.awaiting or any(isinstance(event, moves) for event in state.events[heard:]):
        raise ValueError(f"play_round starts before the choice, not in the phase {state.phase}.")
    if not isinstance(guesses, Mapping | None):
        raise TypeError('Give the guesses by player, like {"Ben": "H15", "Cy": ["A1", "B2"]}.')
    if not isinstance(answers, Mapping | None) or not all(
        isinstance(by_player, Mapping) for by_player in (answers or {}).values()
    ):
        raise TypeError('Give the answers by question and player, like {"wager": {"Ben": 2}}.')
    placers = (*state.guessers, state.giver) if state.variants else state.guessers
    if strangers := [player for player in guesses or () if player not in placers]:
        raise ValueError(f"{strangers[0]} does not guess now; {', '.join(state.guessers)} do.")

    stated, number = _Stated(target, clues, guesses or {}, answers or {}), state.round
    while len(state.history) < number:
        stated.hear(state.events[heard:])
        heard = len(state.events)
        state = hc.apply(state, stated.answer(state) or stated.move(state))
    if unused := stated.unused():
        raise ValueError(f"The round ended with no place for {unused[0]}.")
    return state


def _listed(given: Any) -> list[Any]:
    is_one = isinstance(given, str | hc.Square) or not hasattr(given, "__iter__")
    return [given] if is_one else list(given)


def _as_an_option(value: Any, options: Sequence[hc.Option]) -> Any:
    """Take a square's name for the square, where that is what the question has."""
    squares = {str(option): option for option in options if isinstance(option, hc.Square)}
    return squares.get(value, value) if isinstance(value, str) and value not in options else value


class _Stated:
    """The moves that a test stated, and that are still to be played."""

    def __init__(
        self, target: Any, clues: Any, guesses: Mapping[str, Any], answers: Mapping[str, Any]
    ) -> None:
        by_player: Mapping[Any, Any] = clues if isinstance(clues, Mapping) else {None: clues}
        self._target, self._clues = target, {p: _listed(texts) for p, texts in by_player.items()}
        self._guesses = {player: _listed(squares) for player, squares in guesses.items()}
        self._answers = {
            (question, player): _listed(values)
            for question, by_player in answers.items()
            for player, values in by_player.items()
        }
        self._due: list[hc.Answer] = []

    def hear(self, events: Sequence[hc.Event]) -> None:
        """Make a player's next answer due each time that they get its question."""
        for event in events:
            if isinstance(event, hc.Asked | hc.Offered):
                for player in event.players:
                    values = self._answers.get((event.name, player))
                    value = values.pop(0) if values else None
                    value = _as_an_option(value, getattr(event, "options", ()))
                    declines = isinstance(event, hc.Offered) and value is False
                    if value is not None and not declines:
                        self._due.append(hc.Answer(player, event.name, value))

    def answer(self, state: hc.State) -> hc.Action | None:
        """Give the first answer that is due, and whose question is open."""
        for place, answer in enumerate(self._due):
            if any(q.name == answer.question for q in hc.view(state, answer.player).questions):
                return self._due.pop(place)
        return None

    def move(self, state: hc.State) -> hc.Action:
        """Give the move of an awaited player who has no answer due."""
        player = state.awaiting[0]
        if state.phase is hc.Phase.CHOOSE:
            target, self._target = self._target, None
            return hc.Choose(player, state.card[0] if target is None else target)
        if state.phase in CLUE_PHASES:
            return self._clue(state, player)
        squares = self._guesses.get(player) if state.phase in GUESS_PHASES else None
        square = squares.pop(0) if squares else None
        return hc.TimeOut(player) if square is None else hc.Guess(player, square)

    def unused(self) -> list[str]:
        """Describe what has not been played."""
        answers = [(a.question, a.player, a.value) for a in self._due]
        answers += [(*key, value) for key, values in self._answers.items() for value in values]
        guesses = [(p, square) for p, squares in self._guesses.items() for square in squares]
        return [
            *([f"the target {self._target}"] if self._target else ()),
            *(f"the clue {text!r}" for texts in self._clues.values() for text in texts),
            *(f"{p}'s guess {square}" for p, square in guesses if square is not None),
            *(f"{p}'s answer {value!r} to {q!r}" for q, p, value in answers if value is not None),
        ]

    def _clue(self, state: hc.State, player: str) -> hc.Action:
        if texts := self._clues.get(player) or self._clues.get(None):
            text = texts.pop(0)
            return hc.GiveClue(player, text) if text is not None else hc.TimeOut(player)
        skip = hc.SkipClue(player)
        more_to_play = any(self._guesses.values()) or any(self._answers.values())
        if not more_to_play and skip in hc.legal_actions(state, player):
            return skip
        if not hc.check_clue(state, "", player):  # The rules have clues said aloud.
            return hc.GiveClue(player, "")
        if (text := legal_clue(state, first, None)) is None:
            raise ValueError("No clue could be made up that the variants allow; give the clues.")
        return hc.GiveClue(player, text)
