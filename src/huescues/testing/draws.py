"""Plays a game again with one of its variants' random draws changed, and no other."""

from __future__ import annotations

import copy
import functools
import inspect
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

import huescues as hc

from .spies import hooks_of, with_hooks
from .trials import Trial

_DRAWING = ("huescues_start_round", "huescues_plan_round", "huescues_after_step")


class Draws:
    """Stands between some variants and their `random`. A draw is one call of any of its methods.

    Attributes:
        are_made: Whether any of the variants asks for `random` to set up or plan a round.
    """

    def __init__(self, start: hc.State) -> None:
        self.are_made = any(
            name in _DRAWING and "random" in inspect.signature(getattr(one, attribute)).parameters
            for one in start.variants
            for attribute, name, _ in hooks_of(one)
        )
        self._variants = with_hooks(start, lambda _variant, hook, _name: self._watched(hook))
        self._count, self._changed = 0, -1

    def made_by_move(self, trial: Trial, played: Sequence[hc.Action]) -> list[range]:
        """Give the numbers of the draws that the set-up makes, and then of those of each move."""
        state = self.game(trial, (), changed=-1)
        made = [range(self._count)]
        for action in played:
            state = hc.apply(state, action)
            made.append(range(made[-1].stop, self._count))
        return made

    def game(self, trial: Trial, played: Sequence[hc.Action], changed: int) -> hc.State:
        """Play some moves of a game, with another result for the draw of this number."""
        self._count, self._changed = 0, changed
        start = hc.new_game(trial.players, seed=trial.seed, variants=self._variants)
        return functools.reduce(hc.apply, played, start)

    def _watched(self, hook: Callable[..., Any]) -> Callable[..., Any]:
        def stand_in(value: object) -> object:
            return _StandIn(value, self._draw) if isinstance(value, Random) else value

        return lambda *given, **named: hook(
            *map(stand_in, given), **{key: stand_in(value) for key, value in named.items()}
        )

    def _draw(self, random: Random, method: str, *given: Any, **named: Any) -> Any:
        self._count += 1
        if self._count - 1 != self._changed:
            return getattr(random, method)(*given, **named)
        # The real generator moves on as it would have. It gets copies, since `shuffle` changes one.
        getattr(random, method)(*map(copy.copy, given), **named)
        return getattr(Random(repr(random.getstate())), method)(*given, **named)


class _StandIn:
    def __init__(self, random: Random, draw: Callable[..., Any]) -> None:
        self._random, self._draw = random, draw

    def __getattr__(self, method: str) -> Callable[..., Any]:
        return functools.partial(self._draw, self._random, method)
