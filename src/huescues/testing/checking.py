"""Plays many games under a variant, and reports the smallest one in which it misbehaves."""

from __future__ import annotations

import contextlib
import pickle
import warnings
from collections.abc import Iterable, Iterator
from typing import Any

import attrs
import hypothesis
from hypothesis import strategies as st

import huescues as hc

from .moves import Pick, move
from .script import Script
from .strategies import MAX_ROUNDS, Players, is_endless, is_list, openings, picker

# Players type such things, and a clue filter is asked about them all.
_ODD_CLUES = ("", "?!", "x", "7", "桜", "One two-three, four")
_UNSTEADY = "It is not deterministic, or it keeps state between calls"
# Someone would leave sooner or later, and so end a game that has no end of its own.
_DISRUPTED_ROUNDS = 20
_MOVES_FOR_SHRINKING = 10_000

_Failure = tuple[hc.State | None, list[hc.Action], Exception]


class _FaultError(Exception):
    """The variant misbehaved."""


class _EnoughShrinking(BaseException):
    """Stops Hypothesis, which would catch an ordinary exception and go on."""


def check_variant(
    variant: object,
    *,
    alongside: Iterable[object] = (),
    players: Players = None,
    max_examples: int = 50,
) -> None:
    """Play many games under a variant, with time-outs and leavers, and fail if it is faulty.

    A faulty variant raises, returns nonsense, is not deterministic, keeps state between calls,
    never lets the game end, or does not survive pickling or saving. Every run plays the same games.

    Args:
        variant: In any form that `new_game` takes.
        alongside: Other variants to play it with, named before it.
        players: How many play, as `states` takes it.
        max_examples: How many games to play.

    Raises:
        AssertionError: With the fault, and the code of the smallest game found that shows it.
    """
    if not is_list(alongside):
        raise TypeError(f'Give alongside in a list, like ["blind"], not as {alongside!r}.')
    variants = (*alongside, variant)
    try:
        opening = openings(variants, players)
    except hc.HuesCuesError as error:
        raise AssertionError(f"No game can be set up with {variant!r}. {error}") from error
    failures: list[_Failure] = []

    @hypothesis.settings(
        max_examples=max_examples,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
        report_multiple_bugs=False,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(st.data())
    def play(data: st.DataObject) -> None:
        start: hc.State | None = None
        played: list[hc.Action] = []
        try:
            start = data.draw(opening)
            _check_game(start, picker(data.draw), played)  # type: ignore[arg-type]
        except (_FaultError, hc.HuesCuesError) as error:
            failures.append((start, played, error))
            spent = sum(len(moves) for _, moves, _ in failures)
            raise _EnoughShrinking if spent > _MOVES_FOR_SHRINKING else _FaultError from None

    # An unsteady variant makes Hypothesis give up as flaky, so go by the failures that were seen.
    with contextlib.suppress(_FaultError, _EnoughShrinking, hypothesis.errors.Flaky):
        play()
    _warn_of_a_taken_name(variant)
    if failures:
        start, played, cause = min(failures, key=_size)
        script = Script(start, played) if start else "It shows as the game is set up."
        raise AssertionError(f"{variant!r} is faulty. {cause}\n\n{script}") from cause


def _warn_of_a_taken_name(variant: object) -> None:
    cls: Any = variant if isinstance(variant, type) else type(variant)
    taken = {info.name for info in hc.installed_variants() if info.package == "huescues"}
    if getattr(cls, "name", None) in taken and not cls.__module__.startswith("huescues."):
        message = f"{cls.name!r} names a built-in variant, which a saved game would open with."
        warnings.warn(message, stacklevel=3)


def _size(failure: _Failure) -> tuple[int, int]:
    start, played, _ = failure
    return len(played), len(start.players) if start else 0


def _check_game(start: hc.State, pick: Pick, played: list[hc.Action]) -> None:
    variant = start.variants[-1]
    memory, trail = _memory(variant), [start]
    _check_pickling(start)
    while (state := trail[-1]).awaiting:
        if is_endless(state):
            raise _FaultError(f"The game does not end, {MAX_ROUNDS} rounds after its set length.")
        if state.round <= 2 and state.phase in (hc.Phase.FIRST_CLUE, hc.Phase.SECOND_CLUE):
            _check_odd_clues(state, played)
        played.append(move(state, pick, disruptions=state.round <= _DISRUPTED_ROUNDS))
        with _steady():
            trail.append(hc.apply(state, played[-1]))
        _check_move(state, played[-1], trail[-1])
        if _memory(variant) != memory:
            raise _FaultError("It keeps state between calls: a hook changed it or its class.")
    # Hosts undo and explore, so the moves must give the same in another order.
    for place in reversed(range(len(played))):
        _check_move(trail[place], played[place], trail[place + 1])
    _check_pickling(state)
    with _steady():
        hc.loads(hc.dumps(state), verify=True, variants=map(type, state.variants))


@contextlib.contextmanager
def _steady() -> Iterator[None]:
    try:
        yield
    except hc.IllegalActionError as error:
        raise _FaultError(f"{_UNSTEADY}: it refused a clue that it had allowed.") from error
    except hc.RecordError as error:
        raise _FaultError(f"{_UNSTEADY}, or it does not survive saving: {error}") from error


def _check_move(before: hc.State, action: hc.Action, after: hc.State) -> None:
    since = len(before.events)
    with _steady():
        if hc.apply(before, action).events[since:] != after.events[since:]:
            raise _FaultError(f"{_UNSTEADY}: one move, played twice, had two outcomes.")


def _check_odd_clues(state: hc.State, played: list[hc.Action]) -> None:
    for text in _ODD_CLUES:
        played.append(hc.GiveClue(state.giver, text))
        if hc.check_clue(state, text) != hc.check_clue(state, text):
            raise _FaultError(f"{_UNSTEADY}: one clue, judged twice, had two verdicts.")
        played.pop()


def _check_pickling(state: hc.State) -> None:
    try:
        copy = pickle.loads(pickle.dumps(state))
    except Exception as error:
        raise _FaultError(f"It does not survive pickling: {error}") from error
    if copy != state or copy.variants != state.variants:
        raise _FaultError("It does not survive pickling: its copy is not equal to it.")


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
