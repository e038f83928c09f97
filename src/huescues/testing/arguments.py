"""Reads the arguments that the strategies, the machine and `check_variant` share."""

from __future__ import annotations

import functools
import operator
from collections.abc import Iterable, Mapping, Set
from concurrent.futures import ThreadPoolExecutor
from typing import Any, SupportsIndex, TypeAlias

import hypothesis
from hypothesis import strategies as st

import huescues as hc

from .clues import Texts

Variants: TypeAlias = Iterable[object] | st.SearchStrategy[Any]
Players: TypeAlias = SupportsIndex | Iterable[SupportsIndex] | None
Clues: TypeAlias = Iterable[str] | st.SearchStrategy[str] | None

_NAMES = ("Ana", "Ben", "Cy", "Di", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo")
_SAMPLED_CLUES = 200


def is_list(items: object) -> bool:
    """Whether this holds several things, and is not one name, spec or variant by itself."""
    return isinstance(items, Iterable) and not isinstance(items, str | Mapping)


def is_count(value: Any) -> bool:
    """Whether this is an integer of any type, such as `numpy.int64`, and not a bool."""
    try:
        operator.index(value)
    except TypeError:
        return False
    return not isinstance(value, bool)


def player_counts(players: Any) -> list[int]:
    """List the sizes of table that were asked for, smallest first."""
    counts = [] if players is None else list(players) if is_list(players) else [players]
    if not all(map(is_count, counts)):
        raise TypeError("players says how many play, such as 4 or range(3, 7), and not who.")
    return sorted(map(operator.index, counts))


def tables(variants: Any, counts: list[int]) -> list[tuple[str, ...]]:
    """List the tables that the variants allow, smallest first, or raise why there is none."""
    allowed, refusals = [], {}
    for count in counts or range(2, len(_NAMES) + 1):
        names = (*_NAMES, *(f"Player {seat + 1}" for seat in range(len(_NAMES), count)))[:count]
        try:
            hc.new_game(names, seed=0, variants=variants)
        except hc.SetupError as error:
            refusals[count] = error
        else:
            allowed.append(names)
    if not allowed:
        raise refusals.get(4) or refusals.popitem()[1]
    return allowed


def clue_texts(clues: Clues) -> Texts:
    """List a test's own clues. Of a strategy, take a sample."""
    if clues is None:
        return None
    if isinstance(clues, st.SearchStrategy):
        clues = _sample(clues)
    texts = tuple(clues) if is_list(clues) else None
    if texts is None or not all(isinstance(text, str) for text in texts):
        raise TypeError('clues is a list of texts, like ["Jaws", "Up"], or a strategy of them.')
    if not texts:
        raise ValueError("clues is empty; give some, or leave it out for the kit's own.")
    return tuple(map(str, sorted(texts) if isinstance(clues, Set) else texts))


@functools.lru_cache(maxsize=32)
def _sample(strategy: st.SearchStrategy[str]) -> list[str]:
    """Draw many clues at once, since the simplest draws all repeat one clue, which R14 refuses."""
    # The caller may be inside a Hypothesis test, whose thread cannot run another.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(_examples, strategy).result()


def _examples(strategy: st.SearchStrategy[str]) -> list[str]:
    found: list[str] = []

    @hypothesis.settings(
        max_examples=_SAMPLED_CLUES,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(strategy)
    def collect(text: str) -> None:
        if text not in found:
            found.append(text)

    collect()
    return found
