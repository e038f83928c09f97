"""Plays one game under a variant, and watches for what makes it faulty."""

from __future__ import annotations

import contextlib
import pickle
from collections.abc import Iterator
from typing import Any, NamedTuple

import attrs

import huescues as hc

from .clues import CLUE_PHASES, why_no_clue
from .moves import MAX_ROUNDS, is_endless, is_out_of_clues
from .script import Script
from .speaking import check_speaking
from .spies import hooks_of
from .trials import Trial

# Players type such things, and a clue filter is asked about them all.
ODD_CLUES = ("", "?!", "x", "7", "桜", "One two-three, four")
_UNSTEADY = "It is not deterministic, or it keeps state between calls"


class FaultError(Exception):
    """The variant misbehaved."""


class StuckError(FaultError):
    """The game cannot end. Showing that takes many slow moves, so it is not worth shrinking."""


class Finding(NamedTuple):
    """What deserves a warning. Of each `kind` one is reported, with the `moves` that show it."""

    kind: object
    text: str
    moves: int


@attrs.define
class Game:
    """A game as far as it got.

    Attributes:
        trail: Its states, from the opening on.
        played: Its actions, with the one that failed, if one did.
        fault: What stopped it.
    """

    trail: list[hc.State] = attrs.field(factory=list)
    played: list[hc.Action] = attrs.field(factory=list)
    fault: Exception | None = None

    def script(self, moves: int | None = None) -> str:
        """Write it as code, or its first moves."""
        if not self.trail:
            return "It shows as the game is set up."
        return repr(Script(self.trail[0], self.played[:moves]))


def play(trial: Trial) -> Game:
    """Play a game, and check the last of its variants at every move."""
    game = Game()
    try:
        game.trail.append(
            hc.new_game(trial.players, seed=trial.seed, variants=trial.rules.variants)
        )
        _check_pickling(game.trail[0])
        _play_moves(trial, game)
        _check_afterwards(game)
    except (FaultError, hc.HuesCuesError) as error:
        game.fault = error
    return game


def _play_moves(trial: Trial, game: Game) -> None:
    variant = game.trail[0].variants[-1]
    memory = _memory(variant)
    hooks = {name: getattr(variant, attribute) for attribute, name, _ in hooks_of(variant)}
    check_speaking(game.trail, hooks)
    for luck in trial.lucks:
        if not (state := game.trail[-1]).awaiting:
            break
        if is_endless(state):
            raise StuckError(_why_endless(state))
        if state.round <= 2 and state.phase in CLUE_PHASES:
            _check_odd_clues(state, game.played)
        game.played.append(_next_move(trial, state, luck))
        with _steady():
            game.trail.append(hc.apply(state, game.played[-1]))
        _check_move(state, game.played[-1], game.trail[-1])
        check_speaking(game.trail, hooks)
        if _memory(variant) != memory:
            raise FaultError("It keeps state between calls: a hook changed it or its class.")


def _why_endless(state: hc.State) -> str:
    if not state.tied:
        return f"The game does not end, {MAX_ROUNDS} rounds after its set length."
    return (
        f"The game does not end: it is stuck in tie-breaks, and {' and '.join(state.tied)} are "
        f"still level after {sum(round.tie_break for round in state.history)} of them. To share "
        'the win instead, return {"max_tie_breaks": 0}, or another limit, from huescues_settings.'
    )


def _next_move(trial: Trial, state: hc.State, luck: int) -> hc.Action:
    if not is_out_of_clues(state, trial.rules.texts):
        return trial.move(state, luck)
    # A list may be used up, which is no fault. The kit's own clues never are.
    if trial.rules.texts is None and any(round.clues for round in state.history):
        raise StuckError(f"The game cannot go on. {why_no_clue(state, None)}")
    return hc.Leave(state.giver)


def _check_afterwards(game: Game) -> None:
    # Hosts undo and explore, so the moves must give the same in another order.
    for place in reversed(range(len(game.played))):
        _check_move(game.trail[place], game.played[place], game.trail[place + 1])
    state = game.trail[-1]
    _check_pickling(state)
    with _steady():
        hc.loads(hc.dumps(state), verify=True, variants=map(type, state.variants))


@contextlib.contextmanager
def _steady() -> Iterator[None]:
    try:
        yield
    except hc.IllegalActionError as error:
        raise FaultError(f"{_UNSTEADY}: it refused a clue that it had allowed.") from error
    except hc.RecordError as error:
        raise FaultError(f"{_UNSTEADY}, or it does not survive saving: {error}") from error


def _check_move(before: hc.State, action: hc.Action, after: hc.State) -> None:
    since = len(before.events)
    with _steady():
        if hc.apply(before, action).events[since:] != after.events[since:]:
            raise FaultError(f"{_UNSTEADY}: one move, played twice, had two outcomes.")


def _check_odd_clues(state: hc.State, played: list[hc.Action]) -> None:
    for text in ODD_CLUES:
        played.append(hc.GiveClue(player := state.awaiting[0], text))
        if hc.check_clue(state, text, player) != hc.check_clue(state, text, player):
            raise FaultError(f"{_UNSTEADY}: one clue, judged twice, had two verdicts.")
        played.pop()


def _check_pickling(state: hc.State) -> None:
    try:
        # The copy of a state shares the variants of its original, so those are pickled apart.
        copy, variants = pickle.loads(pickle.dumps((state, state.variants)))
    except Exception as error:
        raise FaultError(f"It does not survive pickling: {error}") from error
    if copy != state or variants != state.variants:
        raise FaultError("It does not survive pickling: its copy is not equal to it.")


def _memory(variant: Any) -> str:
    """Describe the data that a variant and its class hold."""
    held = [getattr(variant, field.name, None) for field in attrs.fields(type(variant))]
    for owner in (variant, *type(variant).__mro__):
        attributes = getattr(owner, "__dict__", {})
        held += [
            value
            for name, value in attributes.items()
            if not name.startswith("__") and isinstance(value, int | str | list | dict | set)
        ]
    return repr(held)
