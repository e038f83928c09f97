"""Asks a game's variants for their rulings, and combines the answers."""

from __future__ import annotations

import functools
from collections.abc import Callable, Generator, Sequence
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, Protocol

from .._model.deck import digest
from .._model.settings import Settings
from .._model.state import State
from .._model.values import Award, Clue, Note, Round
from ..errors import PluginError, Violation
from .hookspecs import VARIANT_HOOKS, hookimpl
from .inspection import Hook, Implementation, failure, implementations, manager_for
from .validation import CHECKS, NonsenseError, list_of

if TYPE_CHECKING:
    from random import Random

_ONE_ANSWER = ("huescues_score_round", "huescues_winners")


class Rulings(Protocol):
    """What the engine asks in the course of a move. Hooks answer it, or a saved game does."""

    def notes(self, snapshot: Callable[[], State]) -> Sequence[Note]:
        """Give the notes of the round that has just begun."""

    def violations(self, clue: Clue, state: State) -> Sequence[Violation]:
        """Give the reasons to refuse a clue."""

    def awards(self, round: Round, state: State) -> Sequence[Award]:
        """Score a round."""

    def game_over(self, state: State) -> bool:
        """Say whether the regular game ends with the last round."""

    def winners(self, candidates: tuple[str, ...], state: State) -> Sequence[str]:
        """Pick the leaders."""


class Rules:
    """The printed rules and a game's house rules, behind a plugin manager of their own."""

    def __init__(self, printed: Any, variants: tuple[Any, ...]) -> None:
        manager = manager_for(VARIANT_HOOKS)
        for seat, variant in enumerate((printed, *variants)):
            for impl in implementations(variant, variant.name, VARIANT_HOOKS):
                guard = _guarded(variant.name, impl, printed=seat == 0)
                manager.register(SimpleNamespace(**{impl.spec.__name__: guard}), str(id(guard)))
        self._hook = hook = manager.hook
        self._takes_notes = bool(hook.huescues_start_round.get_hookimpls())
        # Where no house rule has a say, the printed rules are asked directly, which is faster.
        self._printed = printed
        self._house_clues, self._house_scoring, self._house_ending = (
            len(caller.get_hookimpls()) > 1
            for caller in (
                hook.huescues_check_clue,
                hook.huescues_score_round,
                hook.huescues_game_over,
            )
        )

    def settings(self, players: tuple[str, ...]) -> Settings:
        """Merge the changes that the variants ask for."""
        merged: dict[str, Any] = {}
        house_laps = None
        for changes in reversed(self._hook.huescues_settings(players=players)):
            waived = dict.fromkeys((*merged.get("waived", ()), *changes.get("waived", ())))
            merged.update(changes, waived=tuple(waived))
            if not isinstance(changes, _PrintedChanges):
                house_laps = changes.get("laps") or house_laps
        if house_laps:
            merged["laps"] = house_laps
        return Settings(**merged)

    def objections(
        self, players: tuple[str, ...], settings: Settings, variants: tuple[Any, ...]
    ) -> list[str]:
        """Collect the reasons why a game cannot be played."""
        ask = self._hook.huescues_check_setup
        return _in_order(ask(players=players, settings=settings, variants=variants))

    def notes(self, snapshot: Callable[[], State]) -> Sequence[Note]:
        """Collect the notes of the round that has just begun."""
        if not self._takes_notes:
            return ()
        # Each guard puts its variant's own generator in the place of `random`.
        return _in_order(self._hook.huescues_start_round(state=snapshot(), random=None))

    def violations(self, clue: Clue, state: State) -> Sequence[Violation]:
        """Collect the reasons to refuse a clue."""
        if not self._house_clues:
            return self._printed.huescues_check_clue(clue, state) or ()
        return _in_order(self._hook.huescues_check_clue(clue=clue, state=state))

    def awards(self, round: Round, state: State) -> Sequence[Award]:
        """Score a round."""
        ask = (self._hook if self._house_scoring else self._printed).huescues_score_round
        return ask(round=round, state=state) or ()

    def game_over(self, state: State) -> bool:
        """Say whether any variant ends the game."""
        if not self._house_ending:
            return bool(self._printed.huescues_game_over(state))
        return any(self._hook.huescues_game_over(state=state))

    def winners(self, candidates: tuple[str, ...], state: State) -> Sequence[str]:
        """Pick the leaders."""
        return self._hook.huescues_winners(candidates=candidates, state=state) or ()


class _PrintedChanges(dict[str, Any]):
    """The printed rules' settings, whose number of laps an open-ended house rule may lift."""


def _in_order(answers: list[list[Any]]) -> list[Any]:
    """Flatten pluggy's answers, which come last named first."""
    return [item for answer in reversed(answers) for item in answer]


def _random(state: State, variant: str) -> Random:
    from random import Random

    return Random(digest(state._setup.seed, f"variant:{state.round}:{variant}", 32))


def _guarded(variant: str, impl: Implementation, *, printed: bool) -> Hook:
    """Stand between pluggy and a hook, so that a fault is laid at the right variant's door."""
    hook, call = impl.spec.__name__, impl.call
    check = CHECKS[hook]
    if hook == "huescues_start_round":
        call = lambda state, _: impl.call(state, _random(state, variant))  # noqa: E731
    if hook == "huescues_settings" and printed:
        check = lambda answer, _: _PrintedChanges(answer)  # noqa: E731

    def blame(error: Exception) -> PluginError:
        if isinstance(error, NonsenseError):
            message = f"{variant}: {hook} gave a faulty answer: {error}"
            return PluginError(message, plugin=variant, hook=hook)
        return failure(variant, hook, error)

    def plain(*arguments: Any) -> Any:
        try:
            answer = call(*arguments)
            return None if answer is None else check(answer, *arguments)
        except Exception as error:
            raise blame(error) from error

    def wrapper(*arguments: Any) -> Generator[None, Any, Any]:
        try:
            answer = yield from _yielding_once(call(*arguments))
            if answer is None:
                raise NonsenseError(
                    "a wrapper must return the answer that it was sent, or another."
                )
            if hook in _ONE_ANSWER:
                return check(answer, *arguments)
            try:
                return [
                    check(one, *arguments) for one in list_of(object, answer) if one is not None
                ]
            except NonsenseError as error:
                hint = "This hook's wrapper returns a list that holds each variant's answer."
                raise NonsenseError(f"{error} {hint}") from None
        except _InnerError as inner:
            raise inner.args[0] from inner.args[0].__cause__
        except Exception as error:
            raise blame(error) from error

    guard = wrapper if impl.options["wrapper"] else plain
    functools.update_wrapper(guard, impl.spec, assigned=("__name__",), updated=())
    return hookimpl(**impl.options)(guard)  # type: ignore[call-overload,no-any-return]


class _InnerError(Exception):
    """Carries another variant's fault past a wrapper that is not to blame."""


def _yielding_once(wrapper: Generator[None, Any, Any]) -> Generator[None, Any, Any]:
    """Run a wrapper around the other hooks. Pluggy would not say whose wrapper broke the form."""
    try:
        next(wrapper)
        try:
            answer = yield
        except PluginError as error:
            wrapper.close()
            raise _InnerError(error) from None
    except StopIteration:
        raise NonsenseError("a wrapper must yield once, and this one did not.") from None
    try:
        wrapper.send(answer)
    except StopIteration as done:
        return done.value
    raise NonsenseError("a wrapper must yield once, and this one did so twice.")
