"""Runs one variant's hook, so that an error names the variant that caused it."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Any

from .._model.deck import digest
from .._model.state import State
from ..errors import PluginError
from . import hookspecs, step_validation, validation
from .inspection import Hook, Implementation, failure
from .validation import InvalidHookResult, list_of

if TYPE_CHECKING:
    from random import Random

_CHECKS: dict[Hook, Callable[..., Any]] = {
    hookspecs.huescues_settings: validation.settings,
    hookspecs.huescues_check_setup: validation.texts,
    hookspecs.huescues_start_round: validation.notes,
    hookspecs.huescues_plan_round: step_validation.plan,
    hookspecs.huescues_after_step: step_validation.next_steps,
    hookspecs.huescues_check_clue: validation.violations,
    hookspecs.huescues_score_round: validation.awards,
    hookspecs.huescues_game_over: validation.verdict,
    hookspecs.huescues_sit_out: validation.players,
    hookspecs.huescues_next_giver: validation.candidate,
    hookspecs.huescues_winners: validation.winners,
    hookspecs.huescues_sides: validation.sides,
    hookspecs.huescues_standings: validation.texts,
    hookspecs.huescues_brief: validation.texts,
    hookspecs.huescues_recap: validation.texts,
    hookspecs.huescues_explain: validation.texts,
    hookspecs.huescues_why_over: validation.text,
    hookspecs.huescues_tell: validation.text,
    hookspecs.huescues_advise: validation.lazy_list,
    hookspecs.huescues_languages: validation.languages,
}


def blame(variant: str, hook: str, error: Exception) -> PluginError:
    """Report what a variant's hook raised, or wrongly returned."""
    if isinstance(error, InvalidHookResult):
        message = f"{variant}: {hook} gave a faulty answer: {error}"
        return PluginError(message, plugin=variant, hook=hook)
    return failure(variant, hook, error)


def log_failure(error: PluginError) -> None:
    """Report a failure that the game can do without."""
    import logging  # Few games need it, and it is slow to import.

    logging.getLogger("huescues").error("%s", error, exc_info=error)


class Guard:
    """One variant's implementation of one hook, with what it returns checked.

    A failure is a `PluginError`. But the hooks for words, sides and advice decide nothing, so a
    failure in one of those is logged, and the game goes on as if the variant had no such hook.
    """

    def __init__(self, variant: str, impl: Implementation) -> None:
        self.variant, self.spec, self.mark = variant, impl.spec, impl.mark
        self.arguments, self._check = impl.arguments, _CHECKS[impl.spec]
        self._call = _with_random(variant, impl) if "random" in impl.arguments else impl.call

    def call(self, arguments: tuple[Any, ...]) -> Any:
        """Run a plain implementation."""
        try:
            result = self._call(*arguments)
            return None if result is None else self._check(result, *arguments)
        except Exception as error:
            self.fail(error)
            return None

    def wrap(self, arguments: tuple[Any, ...]) -> Generator[None, Any, Any]:
        """Run a wrapper around the other implementations.

        Their errors are raised at this `yield`, and are not passed on to the wrapper, which could
        otherwise hide them or be blamed for them.
        """
        try:
            wrapper = self._call(*arguments)
            if next(wrapper, _FINISHED) is _FINISHED:
                raise InvalidHookResult("a wrapper must yield once, and this one did not.")
        except Exception as error:
            self.fail(error)
            return (yield)
        inner = yield
        try:
            return self._check_wrapped(_finish(wrapper, inner), arguments)
        except Exception as error:
            self.fail(error)
            return inner

    def around(self, arguments: tuple[Any, ...], inner: Any) -> Any:
        """Run a wrapper around an answer that is known already."""
        wrapper = self.wrap(arguments)
        next(wrapper)
        return _finish(wrapper, inner)

    def fail(self, error: Exception) -> None:
        """Blame the variant for an error: raise that, or if its hook only speaks, log it."""
        blamed = blame(self.variant, self.spec.__name__, error)
        blamed.__cause__ = error
        if self.spec not in hookspecs.SPEAKING_HOOKS:
            raise blamed
        log_failure(blamed)

    def _check_wrapped(self, result: object, arguments: tuple[Any, ...]) -> Any:
        if result is None:
            if self.spec in hookspecs.SPEAKING_HOOKS and self.spec in hookspecs.ONE_ANSWER:
                return None  # The printed rules give these no answer, so there may be none.
            raise InvalidHookResult("a wrapper must return the answer that it got, or another.")
        if self.spec in hookspecs.ONE_ANSWER:
            return self._check(result, *arguments)
        try:
            results = list_of(object, list(result) if isinstance(result, Generator) else result)
            return [self._check(one, *arguments) for one in results if one is not None]
        except InvalidHookResult as error:
            hint = "This hook's wrapper returns a list that holds each variant's answer."
            raise InvalidHookResult(f"{error} {hint}") from None


_FINISHED = object()


def _finish(wrapper: Generator[None, Any, Any], inner: object) -> Any:
    try:
        wrapper.send(inner)
    except StopIteration as done:
        return done.value
    raise InvalidHookResult("a wrapper must yield once, and this one did so twice.")


def _with_random(variant: str, impl: Implementation) -> Hook:
    """Give a hook its own generator, as its last argument."""
    return lambda *given: impl.call(*given[:-1], _random(variant, impl.spec, *given[-2:]))


def _random(variant: str, spec: Hook, state: State, seed: str | None) -> Random:
    """Make a generator from the seed that stands in its place, or else from the game's."""
    from random import Random

    if seed is not None:
        return Random(seed)
    # Saved games are verified against these numbers, so neither text may change.
    if spec is hookspecs.huescues_start_round:
        purpose = f"variant:{state.round}:{variant}"
    else:
        purpose = f"steps:{len(state.events)}:{variant}"
    return Random(digest(state._setup.seed, purpose, 32))
