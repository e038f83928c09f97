"""Has a view's variants rearrange a bot's choices."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice, tee
from random import Random

import attrs

from .._model.actions import Action, Answer, Choose, GiveClue, Guess, SkipClue, TimeOut
from .._model.steps import Offer
from .._model.view import View, require_view
from .._plugins.guards import Guard
from .._plugins.hookspecs import huescues_advise
from .._plugins.validation import InvalidHookResult
from ..errors import quote
from .speaking import hooks_of

# Advice that never ends must not keep a bot from its last, legal choice.
_MOST_ADVICE = 20_000


class _AgentFailedError(BaseException):
    """Carries an agent's own exception past the variants, so that none is blamed for it."""


def advise(
    view: View, choices: Iterable[Action], confidence: float = 0.5, random: Random | None = None
) -> Iterator[Action]:
    """Pass a bot's choices through the game's variants, and yield what they advise, best first.

    If the seat is awaited and the advice does not end in a legal move, the bot's own moves follow.

    Args:
        view: The bot's.
        choices: Its own, best first. They are read only as far as needed.
        confidence: From 0 to 1, how well it knows the clue, or as the giver how well it can hint
            at its card. Above 0.5 is sure.
        random: Make it the same for one seat, round and clues, so that asking again changes
            nothing. By default it depends on these alone.
    """
    require_view(view)
    if not (guards := hooks_of(view).guards.get(huescues_advise)) or view.player is None:
        yield from choices
        return
    luck = random.random() if random else ascii((view.player, view.round, view.clues))
    advised, own = tee(_marking_errors(choices))
    in_order = sorted(guards, key=lambda one: one.mark.rank)
    for place, guard in enumerate(in_order):
        advised = _advised(guard, view, advised, confidence, f"{luck}:{place}")
    last = None
    try:
        for last in advised:
            yield last
        if view.player in view.awaiting and not _ends_the_turn(last, view):
            yield from (choice for choice in own if not _takes_an_offer(choice, view))
    except _AgentFailedError as failure:
        raise failure.args[0] from failure.args[0].__cause__


def _marking_errors(choices: Iterable[Action]) -> Iterator[Action]:
    try:
        yield from choices
    except Exception as error:
        raise _AgentFailedError(error) from None


def _advised(
    guard: Guard, view: View, choices: Iterator[Action], confidence: float, seed: str
) -> Iterator[Action]:
    """Give one variant's advice, or if it has none or fails, the choices that it was given."""
    given, spare = tee(choices)
    advice = guard.call((view, given, confidence, seed))
    if advice is None or advice is given:
        yield from spare
        return
    try:
        for action in islice(advice, _MOST_ADVICE):
            kinds = Choose | GiveClue | SkipClue | Guess | Answer | TimeOut
            if not (isinstance(action, kinds) and action.player == view.player):
                raise InvalidHookResult(f"{quote(action)} is not a move of {view.player}.")
            if view.player in view.awaiting or action in view.legal_actions:
                yield attrs.evolve(action, turn=view.turn) if action.turn is None else action
    except Exception as error:
        guard.fail(error)
        yield from spare


def _takes_an_offer(action: Action | None, view: View) -> bool:
    offers = [question.name for question in view.questions if isinstance(question, Offer)]
    return isinstance(action, Answer) and action.question in offers


def _ends_the_turn(action: Action | None, view: View) -> bool:
    is_legal = isinstance(action, TimeOut) or action in view.legal_actions
    return is_legal and not _takes_an_offer(action, view)
