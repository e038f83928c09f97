"""Plays games again with the hooks watched, to tell which were reached and what they reported."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

import huescues as hc

from .faults import Game
from .trials import Trial


class Spies:
    """Watches the hooks of a game's variants, of which the last is being checked.

    Attributes:
        unreached: The last variant's hooks that no game has called so far.
        unreported: The waived codes that no rule has reported so far.
    """

    def __init__(self, start: hc.State) -> None:
        self.unreached = {name for _, name, _ in _hooks(start.variants[-1])}
        self.unreported = set(start.settings.waived) - _evident_codes(start.variants)
        self._variant = start.variants[-1]
        self._rounds: list[hc.Round] = []
        specs = zip(start.variants, hc.view(start).variants, strict=True)
        self._spies = [self._spy_class(variant)(**spec.options) for variant, spec in specs]

    def watch(self, trial: Trial, game: Game) -> None:
        """Play a game again, if there is anything left to look for."""
        if self.unreached or self.unreported:
            state = hc.new_game(trial.players, seed=trial.seed, variants=self._spies)
            for action in game.played:
                state = hc.apply(state, action)
            self._rounds += state.history

    def why_unreached(self, hook: str) -> str:
        """Say why no game called a hook."""
        rounds = self._rounds
        if hook == "huescues_check_clue":
            return "no clue was given"
        if hook == "huescues_score_round" and not any(round.scored for round in rounds):
            return "no round was scored"
        no_later_round = all(round.number == 1 for round in rounds)
        if hook == "huescues_next_giver" and no_later_round:
            return "no game had a second round"
        if hook == "huescues_sit_out":
            return "no game had a second regular round"
        return "another rule always answered first"

    def _spy_class(self, variant: Any) -> type:
        hooks = {
            attribute: staticmethod(self._spy(variant, getattr(variant, attribute), name, mark))
            for attribute, name, mark in _hooks(variant)
        }
        return type(type(variant).__name__, (type(variant),), hooks)

    def _spy(self, variant: Any, hook: Any, name: str, mark: dict[str, Any]) -> Callable[..., Any]:
        @functools.wraps(hook)
        def spy(*arguments: Any, **named: Any) -> Any:
            if variant is self._variant:
                self.unreached.discard(name)
            result = hook(*arguments, **named)
            if name == "huescues_check_clue" and result and not mark.get("wrapper"):
                result = list(result)
                self.unreported -= {violation.code for violation in result}
            return result

        return hc.hookimpl(**mark)(spy)  # type: ignore[no-any-return]


def _hooks(variant: Any) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """Give each hook's attribute, its name, and the options of its `hookimpl`."""
    for attribute in dir(type(variant)):
        static = inspect.getattr_static(variant, attribute, None)
        for owner in (static, getattr(static, "__func__", None)):
            if isinstance(mark := getattr(owner, "huescues_impl", None), dict):
                # An optional hook may be one that this release never calls.
                if not mark.get("optionalhook"):
                    yield attribute, mark.get("specname") or attribute, mark
                break


def printed_codes() -> tuple[str, ...]:
    """List the referee's codes that can be waived. The variant `spoken` waives them all."""
    return hc.new_game(["Ana", "Ben", "Cy"], seed=0, variants=["spoken"]).settings.waived


def _evident_codes(variants: tuple[Any, ...]) -> set[object]:
    """List the referee's codes, and those that a filter spells out but may seldom report."""
    codes: set[object] = set(printed_codes())
    for variant in variants:
        for attribute, name, _ in _hooks(variant):
            if name == "huescues_check_clue":
                code = getattr(inspect.unwrap(getattr(variant, attribute)), "__code__", None)
                codes |= {variant.name, *_constants(code)}
    return codes


def _constants(value: object) -> Iterator[object]:
    if isinstance(value, CodeType):
        for constant in value.co_consts:
            yield from _constants(constant)
    else:
        yield value
