"""Checks that the steps which a hook returned are well made, and can be done in their order."""

from __future__ import annotations

import typing
from typing import Any

from .._model import steps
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


def plan(result: object, state: StateSlots, *_: object) -> list[Step]:
    """Check a whole round's steps."""
    found = _well_made(result, state)
    if [type(step) for step in found].count(steps.ChooseTarget) != 1:
        raise InvalidHookResult("a plan needs exactly one ChooseTarget.")
    _require_possible(found, state)
    return found


def next_steps(result: object, _step: object, state: StateSlots, *_: object) -> list[Step]:
    """Check steps that go in front of the plan."""
    found = _well_made(result, state)
    if steps.ChooseTarget in map(type, found):
        raise InvalidHookResult("the round has had its one ChooseTarget planned already.")
    _require_possible(found, state)
    return found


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
    match step:
        case steps.PlaceMarkers() if state.giver in step.players:
            return f"names the giver, {quote(state.giver)}, who cannot guess."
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
    if not all(type(one) is bool or is_number(one) or is_text(one) for one in ask.options):
        return "needs options that are bools, ints or strs."
    if len(set(map(option_key, ask.options))) < len(ask.options):
        return "has an option twice."
    return None


def _require_possible(found: list[Step], state: StateSlots) -> None:
    """Go through the steps in order, knowing at each what will have been done before it."""
    chosen, new_clue = state.target is not None, False
    someone_acted = state._previous is not None and state._previous.round == state.round
    for step in found:
        kind = type(step)
        if kind is steps.ChooseTarget:
            chosen = someone_acted = True
        elif kind is steps.SayClue:
            if not chosen:
                raise InvalidHookResult("SayClue cannot come before ChooseTarget.")
            new_clue = True
        elif kind is steps.PlaceMarkers and not (state.clues or new_clue):
            raise InvalidHookResult("PlaceMarkers needs a clue before it.")
        elif kind is steps.ShowTarget and not chosen:
            raise InvalidHookResult("ShowTarget cannot come before ChooseTarget.")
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
