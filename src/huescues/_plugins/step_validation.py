"""Checks that the steps which a hook returned are well made, and can be done in their order."""

from __future__ import annotations

import typing
from typing import Any

from .._model import steps
from .._model.board import Square
from .._model.state import StateSlots
from .._model.steps import Step
from .._model.values import Award, Note, is_number, option_key
from .._words.printable import is_text
from ..errors import quote
from . import validation
from .validation import InvalidHookResult, list_of, require_seats

# These bound the work that one move of a saved game can cause.
MAX_STEPS = 1000
MAX_MOVES = 5000
MAX_OPTIONS = 1000

_CLUE_NUMBERS = tuple(map(option_key, (None, 1, 2)))
_KINDS = frozenset(typing.get_args(Step))
_WAITING = frozenset(typing.get_args(steps.WaitingStep))


def plan(result: object, state: StateSlots, *_: object) -> list[Step]:
    """Check a whole round's steps."""
    found = next_steps(result, None, state)
    if not any(_surely_waits(step, state) for step in found):
        raise InvalidHookResult("a plan needs a step that waits for someone.")
    return found


def next_steps(result: object, _step: object, state: StateSlots, *_: object) -> list[Step]:
    """Check steps that go in front of the plan."""
    found = _well_made(result, state)
    if choices := [type(step) for step in found].count(steps.ChooseTarget):
        choices += state._is_chosen or steps.ChooseTarget in map(type, state.plan)
    if choices > 1:
        raise InvalidHookResult("a round has at most one ChooseTarget.")
    _require_possible(found, state)
    return found


def _surely_waits(step: Step, state: StateSlots) -> bool:
    match step:
        case steps.SayClue():
            return bool(state._speakers(step))
        case steps.PlaceMarkers(among=()):
            return False
        case steps.PlaceMarkers() | steps.Ask():
            return bool(state._still_in(step, step.players))
    return type(step) is steps.ChooseTarget


def _well_made(result: object, state: StateSlots) -> list[Step]:
    found: list[Any] = list_of(object, result)
    if not found:
        return found
    if state._steps_planned + len(found) > MAX_STEPS:
        raise InvalidHookResult(f"a round has at most {MAX_STEPS:,} steps.")
    notes = []
    for step in found:
        if type(step) not in _KINDS:
            hint = " Call the class." if step in tuple(_KINDS) else ""
            raise InvalidHookResult(f"{quote(step)} is not a step of huescues.steps.{hint}")
        if type(step) is Note:
            notes.append(step)
        elif fault := _fault(step, state):
            raise InvalidHookResult(f"{quote(step)} {fault}")
    if state._moves_planned + steps.moves_in(found) > MAX_MOVES:
        raise InvalidHookResult(
            f"a round's steps wait for at most {MAX_MOVES:,} guesses, answers and clues."
        )
    if notes:
        validation.notes(notes, state, limit=MAX_STEPS)
    return found


def _fault(step: Step, state: StateSlots) -> str | None:
    for field in ("players", "visible_to", "to"):
        if named := getattr(step, field, None):
            require_seats(named, state)
            if len(set(named)) < len(named):
                return "names a player twice."
    for field in ("among", "about", "square", "options"):
        if squares := getattr(step, field, None):
            validation.require_on_the_board(squares, state)
    match step:
        case steps.ChooseTarget(among=()):
            return "needs at least one square."
        case steps.PlaceMarkers() if type(step.show) is not bool:
            return "needs True or False for show."
        case steps.SayClue() if type(step.optional) is not bool:
            return "needs True or False for optional."
        case steps.SayClue() if option_key(step.number) not in _CLUE_NUMBERS:
            return "needs 1, 2 or None for its number."
        case steps.ShowClue() if not (is_number(step.index) and step.index >= 0):
            return "needs an index of state.given, from 0."
        case steps.Offer() | steps.Ask() if not (is_text(step.name) and is_text(step.text)):
            return "needs a str for its name and its text."
        case steps.Ask():
            return _ask_fault(step)
        case steps.Lift():
            require_seats([step.player], state)
        case Award():
            validation.awards([step], None, state)
    return None


def _ask_fault(ask: steps.Ask) -> str | None:
    if type(ask.secret) is not bool:
        return "needs True or False for secret."
    if not 1 <= len(ask.options) <= MAX_OPTIONS:
        return f"needs 1 to {MAX_OPTIONS:,} options."
    if not all(
        type(one) in (bool, Square) or is_number(one) or is_text(one) for one in ask.options
    ):
        return "needs options that are bools, ints, strs or squares."
    if len(set(map(option_key, ask.options))) < len(ask.options):
        return "has an option twice."
    return None


def _require_possible(found: list[Step], state: StateSlots) -> None:
    """Go through the steps in order, knowing at each what will have been done before it."""
    chosen, new_clue, someone_acted = state._is_chosen, False, state._someone_has_acted
    # After a step that waits, `huescues_after_step` may have set one.
    may_have_a_target = state.target is not None
    for step in found:
        kind = type(step)
        if kind in _WAITING:
            someone_acted = someone_acted or _surely_waits(step, state)
            chosen |= kind is steps.ChooseTarget
            new_clue |= kind is steps.SayClue
            may_have_a_target = True
        elif kind is steps.SetTarget:
            may_have_a_target = True
        elif kind is steps.ShowTarget and not may_have_a_target:
            raise InvalidHookResult("ShowTarget cannot come before ChooseTarget or SetTarget.")
        elif type(step) is steps.ShowClue and not new_clue and step.index >= len(state.clues):
            raise InvalidHookResult(f"there is no clue at the index {quote(step.index)} to show.")
        elif kind is steps.Redraw and chosen:
            raise InvalidHookResult("Redraw cannot come after ChooseTarget.")
        elif kind is steps.Strike and (new_clue or not state.clues):
            # Going back to a clue that is planned with its Strike would strike it again for ever.
            raise InvalidHookResult("Strike needs a clue that has been given already.")
        elif kind is steps.End and not someone_acted:
            # Otherwise one move could end round after round.
            raise InvalidHookResult("End cannot come before anyone has acted in the round.")
