"""Plays many games under a variant, and reports the smallest one in which it misbehaves."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, SupportsIndex

from hypothesis import strategies as st

import huescues as hc

from .arguments import Rules, clue_texts, is_count, is_list, rules_for, seatings
from .doubts import doubts
from .draws import Draws
from .faults import Game, StuckError, play
from .probes import clue_problem
from .spies import Spies
from .trials import Trial, nth_trial, shrink

# A variant may make up a new key for each square.
_MOST_WARNINGS = 20


def check_variant(
    variant: object,
    *,
    alongside: Iterable[object] = (),
    players: SupportsIndex | Iterable[SupportsIndex] | None = None,
    max_examples: int = 50,
    clues: Iterable[str] | st.SearchStrategy[str] | None = None,
) -> None:
    """Play many games under a variant, and fail if it is faulty, or if they do not test it.

    A faulty variant raises, returns nonsense, is not deterministic, keeps state between calls,
    never lets the game end, or does not survive pickling or saving. The games have time-outs,
    leavers, joiners, offers and ties. Every run plays the same ones, unless `clues` is a strategy.
    Its hooks for words, sides and advice are asked at every move.

    Args:
        variant: In any form that `new_game` takes.
        alongside: Other variants to play it with, named before it.
        players: How many play, as `states` takes it.
        max_examples: How many games to play.
        clues: The clues to give, as `states` takes them.

    Raises:
        AssertionError: With the fault, and the code of the smallest game found that shows it. Or
            with the reason, if no clue is allowed or one of its hooks is never reached.

    Warns:
        UserWarning: For each key that shows a secret to another seat before the round ends, and
            that its class attribute `reveals` does not list. Also if it waives a code that nothing
            reports, uses an int too large for JavaScript, logs a `Message` that has values,
            overrules the plan, the giver or the winners of a variant alongside, or has a
            built-in's name.
    """
    if not is_list(alongside):
        raise TypeError(f'Give alongside in a list, like ["blind"], not as {alongside!r}.')
    if not is_count(max_examples) or max_examples < 1:
        raise ValueError(f"max_examples is a whole number from 1, not {max_examples!r}.")
    try:
        rules = rules_for((*alongside, variant), seatings(players), clue_texts(clues))
    except hc.HuesCuesError as error:
        raise AssertionError(f"No game can be set up with {variant!r}. {error}") from error
    found: dict[object, str] = {}
    try:
        for _ in checked_games(rules, max_examples, found):
            pass
    except AssertionError as error:
        raise AssertionError(f"{variant!r} {error}") from error.__cause__
    finally:
        for text in found.values():
            warnings.warn(f"{variant!r}: {text}", stacklevel=2)


def checked_games(rules: Rules, count: int, found: dict[object, str]) -> Iterator[Game]:
    """Play games to check the last of some variants, and add each kind of warning to `found` once.

    Raises:
        AssertionError: With the rest of a sentence about the variant, such as "is faulty."
    """
    if warning := _takes_a_built_ins_name(rules.variants[-1]):
        found["name"] = warning
    spies, draws, problem = None, None, None
    for number in range(count):
        trial = nth_trial(number, rules)
        if (game := play(trial)).fault:
            if not isinstance(game.fault, StuckError):
                game = shrink(trial, game, len(game.played) + 1, _faulty_game)
            raise AssertionError(f"is faulty. {game.fault}\n\n{game.script()}") from game.fault
        spies, draws = spies or Spies(game.trail[0]), draws or Draws(game.trail[0])
        spies.watch(trial, game.played)
        if number == 0 and (problem := clue_problem(rules)):
            break
        for kind, text, moves in list(doubts(trial, game, draws)):
            if kind not in found and len(found) < _MOST_WARNINGS:
                whole = f"{text}\n\n{game.script(moves)}"
                found[kind] = shrink(trial, whole, moves, partial(_warning, kind, draws))
        yield game
    assert spies is not None
    # The filter that refused the clues was reached, if by no game.
    gaps = [*spies.gaps(but="huescues_check_clue"), problem] if problem else spies.gaps()
    if gaps:
        raise AssertionError(f"was not tested. {' '.join(gaps)}")
    found.update((text, text) for text in spies.warnings())


def _takes_a_built_ins_name(variant: Any) -> str | None:
    named = variant[0] if isinstance(variant, tuple) else variant
    cls = named if isinstance(named, type) else type(named)
    taken = {info.name for info in hc.installed_variants() if info.package == "huescues"}
    if (name := getattr(cls, "name", None)) in taken and not cls.__module__.startswith("huescues."):
        return f"{name!r} names a built-in variant, whose place it would take once installed."
    return None


def _faulty_game(trial: Trial) -> tuple[Game | None, int]:
    game = play(trial)
    # A fault may show only when the next move is tried.
    return game if game.fault else None, len(game.played) + 1


def _warning(kind: object, draws: Draws, trial: Trial) -> tuple[str | None, int]:
    game = play(trial)
    for found in () if game.fault else doubts(trial, game, draws):
        if found.kind == kind:
            return f"{found.text}\n\n{game.script(found.moves)}", found.moves
    return None, len(game.played)
