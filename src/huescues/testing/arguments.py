"""Reads the arguments that the strategies, the machine and `check_variant` share."""

from __future__ import annotations

import functools
import operator
from collections.abc import Iterable, Mapping, Set
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeAlias

import hypothesis
from hypothesis import strategies as st

import huescues as hc

from .clues import Texts

Seats: TypeAlias = tuple[str, ...]

_NAMES = ("Ana", "Ben", "Cy", "Di", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo")
_SAMPLED_CLUES = 200


class Rules(NamedTuple):
    """What a test's games are played under. The smallest table comes first."""

    variants: Any
    tables: list[Seats]
    texts: Texts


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


def seatings(players: Any, *, by_name: bool = False) -> list[Seats]:
    """List the tables that were asked for, smallest first. `by_name` also takes a table's names."""
    given = [] if players is None else list(players) if is_list(players) else [players]
    if by_name and is_list(players) and given and all(isinstance(name, str) for name in given):
        return [tuple(sorted(given) if isinstance(players, Set) else given)]
    if not all(map(is_count, given)):
        names = 'or lists their names, like ["u1", "u2", "u3"]' if by_name else "and not who"
        raise TypeError(f"players says how many play, such as 4 or range(3, 7), {names}.")
    counts = sorted(map(operator.index, given)) or range(2, len(_NAMES) + 1)
    return [tuple(map(_name, range(count))) for count in counts]


def _name(seat: int) -> str:
    return _NAMES[seat] if seat < len(_NAMES) else f"Player {seat + 1}"


def rules_for(variants: Any, wanted: list[Seats], texts: Texts) -> Rules:
    """Keep the tables that the variants allow, or raise why there is none."""
    allowed, refusals = [], {}
    for names in wanted:
        try:
            hc.new_game(names, seed=0, variants=variants)
        except hc.SetupError as error:
            refusals[len(names)] = error
        else:
            allowed.append(names)
    if not allowed:
        raise refusals.get(4) or refusals.popitem()[1]
    return Rules(variants, allowed, texts)


def clue_texts(clues: Iterable[str] | st.SearchStrategy[str] | None) -> Texts:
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
