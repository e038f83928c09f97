"""Plays games again with the hooks watched, to tell which were reached and what they reported."""

from __future__ import annotations

import difflib
import functools
import inspect
from collections.abc import Callable, Iterator
from typing import Any

import huescues as hc

from .._marks import Mark, mark_of
from .speaking import VIEW_HOOKS, unexplained
from .trials import Trial

Hook = Callable[..., Any]

_UNREPORTED = "is waived, but nothing reports it"
_ANSWERED_FIRST = "another rule always answered first"
# Scoring is left out, since a rule that replaces it may keep the points of `scoring`.
_ONE_ANSWER = ("huescues_plan_round", "huescues_next_giver", "huescues_winners")


class Spies:
    """Watches the hooks of a game's variants, of which the last is being checked."""

    def __init__(self, start: hc.State) -> None:
        *others, self._variant = start.variants
        hooks = {(v.name, name) for v in start.variants for _, name, _ in hooks_of(v)}
        self._unreached = {name for variant, name in hooks if variant == self._variant.name}
        self._unreached -= VIEW_HOOKS  # Every game asks these.
        if type(self._variant).__module__.startswith("huescues."):
            self._unreached.discard("huescues_next_giver")  # `puzzle` has one round by default.
        self._overruled = {(v.name, name) for v in others for name in _ONE_ANSWER} & hooks
        self._has_filter = any(name == "huescues_check_clue" for _, name in hooks)
        # The variant `spoken` waives all of the referee's codes that can be waived.
        spoken = hc.new_game(["Ana", "Ben", "Cy"], seed=0, variants=["spoken"])
        self._waived, self._reported = set(start.settings.waived), set(spoken.settings.waived)
        self._unexplained = unexplained(hc.view(start))
        self._rounds: list[hc.Round] = []
        self._spies = with_hooks(start, self._spy)

    def watch(self, trial: Trial, played: list[hc.Action]) -> None:
        """Play a game again, if there is anything left to look for."""
        if self._unreached or self._overruled or self._waived - self._reported:
            state = hc.new_game(trial.players, seed=trial.seed, variants=self._spies)
            for action in played:
                state = hc.apply(state, action)
            self._rounds += state.history

    def gaps(self, but: str = "") -> list[str]:
        """Say which of the last variant's hooks, but for one, no game has called, and why."""
        hooks = sorted(self._unreached - {but})
        return [f"{hook} was never reached: {self._why_unreached(hook)}." for hook in hooks]

    def warnings(self) -> Iterator[str]:
        """Warn of unexplained rules, of waived codes that look wrong, and of silenced hooks."""
        if self._unexplained:
            yield (
                f"It replaces the rules on {', '.join(map(repr, self._unexplained))}, but does not "
                "explain them, so a rulebook can give only its summary. Add huescues_explain."
            )
        for code in sorted(self._waived - self._reported):
            if code in ("too-long", "unprintable"):
                yield f"The code {code!r} is waived, but that rule always holds."
            elif close := difflib.get_close_matches(code, self._reported, cutoff=0.75):
                yield f"The code {code!r} {_UNREPORTED}. Did you mean {close[0]!r}?"
            elif not self._has_filter:  # A filter may report a code too seldom for a game to show.
                yield f"The code {code!r} {_UNREPORTED}. If a variant does, name it in alongside."
        for other, hook in sorted(self._overruled):
            if self._why_unreached(hook) == _ANSWERED_FIRST:
                yield (
                    f"The {hook} of {other} is never asked, since a variant named after it always "
                    "answers. To combine the two, make the later one a wrapper."
                )

    def _why_unreached(self, hook: str) -> str:
        if hook == "huescues_check_clue":
            return "no clue was given"
        if hook == "huescues_score_round" and not any(round.scored for round in self._rounds):
            return "no round was scored"
        if hook == "huescues_next_giver" and all(round.number == 1 for round in self._rounds):
            return "no game had a second round"
        if hook == "huescues_sit_out":
            return "no game had a second regular round"
        return _ANSWERED_FIRST

    def _spy(self, variant: Any, hook: Hook, name: str) -> Hook:
        def spy(*arguments: Any, **named: Any) -> Any:
            if variant is self._variant:
                self._unreached.discard(name)
            self._overruled.discard((variant.name, name))
            result = hook(*arguments, **named)
            is_wrapper = (mark := mark_of(hook)) is not None and mark.wrapper
            if name == "huescues_check_clue" and result and not is_wrapper:
                result = list(result)
                self._reported |= {violation.code for violation in result}
            return result

        return spy


def with_hooks(start: hc.State, replace: Callable[[Any, Hook, str], Hook]) -> list[Any]:
    """Copy a game's variants, with `replace(variant, hook, name)` in the place of each hook."""
    copies = []
    for variant, spec in zip(start.variants, hc.view(start).variants, strict=True):
        hooks = {}
        for attribute, name, mark in hooks_of(variant):
            hook = getattr(variant, attribute)
            replaced = functools.wraps(hook)(replace(variant, hook, name))
            hooks[attribute] = staticmethod(hc.hookimpl(**mark._asdict())(replaced))
        copies.append(type(type(variant).__name__, (type(variant),), hooks)(**spec.options))
    return copies


def hooks_of(variant: Any) -> Iterator[tuple[str, str, Mark]]:
    """Give each hook's attribute, its name, and its mark."""
    for attribute in dir(type(variant)):
        static = inspect.getattr_static(variant, attribute, None)
        mark = mark_of(static) or mark_of(getattr(static, "__func__", None))
        # An optional hook may be one that this release never calls.
        if mark and not mark.optionalhook:
            yield attribute, mark.specname or attribute, mark
