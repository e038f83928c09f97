"""Plays many games under a variant, and reports the smallest one in which it misbehaves."""

from __future__ import annotations

import functools
import warnings
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import huescues as hc

from .arguments import Clues, Players, clue_texts, is_count, is_list, player_counts, tables
from .faults import Game, StuckError, play
from .leaks import leaks
from .probes import Probe
from .spies import ALWAYS_HOLD, ANSWERED_FIRST, Spies
from .trials import Trial, nth_trial, shrink

_SAFE_IN_JAVASCRIPT = 2**53 - 1
_UNTRANSLATABLE = "so it cannot be translated once the game has been saved and opened"
_UNSAFE = "which JavaScript cannot hold exactly; keep to 2**53 - 1 either side of 0, or use a str"


def check_variant(
    variant: object,
    *,
    alongside: Iterable[object] = (),
    players: Players = None,
    max_examples: int = 50,
    clues: Clues = None,
) -> None:
    """Play many games under a variant, and fail if it is faulty, or if they do not test it.

    A faulty variant raises, returns nonsense, is not deterministic, keeps state between calls,
    never lets the game end, or does not survive pickling or saving. The games have time-outs,
    leavers, joiners, offers and ties, and every run plays the same ones. Its hooks for words, sides
    and advice are asked at every move.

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
        UserWarning: If it shows a secret to another seat before the round ends, waives a code that
            nothing reports, uses an int too large for JavaScript, logs a `Message` that has values,
            overrules the plan, the giver or the winners of a variant alongside, or has a
            built-in's name.
    """
    if not is_list(alongside):
        raise TypeError(f'Give alongside in a list, like ["blind"], not as {alongside!r}.')
    if not is_count(max_examples) or max_examples < 1:
        raise ValueError(f"max_examples is a whole number from 1, not {max_examples!r}.")
    variants, texts = (*alongside, variant), clue_texts(clues)
    try:
        allowed = tables(variants, player_counts(players))
    except hc.HuesCuesError as error:
        raise AssertionError(f"No game can be set up with {variant!r}. {error}") from error

    doubts: dict[str, str] = {}
    try:
        _check(variant, Probe(variants, allowed, texts), max_examples, doubts)
    finally:
        for message in (*_taken_name(variant), *(f"{variant!r}: {d}" for d in doubts.values())):
            warnings.warn(message, stacklevel=2)


def _check(variant: object, probe: Probe, games: int, doubts: dict[str, str]) -> None:
    """Play the games. Raise for a fault, and add each kind of lesser finding to `doubts` once."""
    spies, problem = None, None
    for number in range(games):
        trial = nth_trial(number, probe.variants, probe.tables, probe.texts)
        if (game := play(trial)).fault:
            if not isinstance(game.fault, StuckError):
                game = shrink(trial, game, len(game.played) + 1, probe.tables, _faulty_game)
            message = f"{variant!r} is faulty. {game.fault}\n\n{game.script()}"
            raise AssertionError(message) from game.fault
        spies = spies or Spies(game.trail[0])
        spies.watch(trial, game.played)
        if number == 0 and (problem := probe.clue_problem()):
            break
        for kind, text, moves in _doubts(trial, game):
            if kind not in doubts:
                found, attempt = f"{text}\n\n{game.script(moves)}", functools.partial(_doubt, kind)
                doubts[kind] = shrink(trial, found, moves, probe.tables, attempt)
    assert spies is not None
    # The filter that refused the clues was reached, if by no game.
    unreached = sorted(spies.unreached - {"huescues_check_clue"} if problem else spies.unreached)
    gaps = [f"{hook} was never reached: {spies.why_unreached(hook)}." for hook in unreached]
    if gaps or problem:
        raise AssertionError(
            " ".join([f"{variant!r} was not tested.", *gaps, problem or ""]).strip()
        )
    for code, close in spies.misspelt_codes():
        doubts[f"waived {code}"] = _unreported(code, close)
    for other, hook in sorted(spies.overruled):
        if spies.why_unreached(hook) == ANSWERED_FIRST:
            doubts[f"overruled {other} {hook}"] = (
                f"The {hook} of {other} is never asked, since a variant named after it always "
                "answers. To combine the two, make the later one a wrapper."
            )


def _faulty_game(trial: Trial) -> tuple[Game | None, int]:
    game = play(trial)
    # A fault may show only when the next move is tried.
    return game if game.fault else None, len(game.played) + 1


def _doubt(kind: str, trial: Trial) -> tuple[str | None, int]:
    if not (game := play(trial)).fault:
        for other_kind, text, moves in _doubts(trial, game):
            if other_kind == kind:
                return f"{text}\n\n{game.script(moves)}", moves
    return None, len(game.played)


def _doubts(trial: Trial, game: Game) -> Iterator[tuple[str, str, int]]:
    """Give what deserves a warning: its kind, a description, and after how many moves."""
    yield from leaks(trial, game)
    for name, option in hc.view(game.trail[0]).variants[-1].options.items():
        for number in _unsafe(option):
            yield "large option", f"The option {name} holds {number}, {_UNSAFE}.", 0
    seen = 0
    for moves, state in enumerate(game.trail):
        for what, value in _values(state.events[seen:]):
            for number in _unsafe(value):
                yield f"large {what}", f"{what.capitalize()} holds {number}, {_UNSAFE}.", moves
        for text in _filled_in_messages(state.events[seen:]):
            yield "message", f"The Message {text.template!r} has values, {_UNTRANSLATABLE}.", moves
        seen = len(state.events)


def _filled_in_messages(events: Sequence[hc.Event]) -> Iterator[hc.Message]:
    for event in events:
        texts: Iterable[object] = ()
        match event:
            case hc.Noted(note=hc.Note() as note):
                texts = note.key, note.value
            case hc.Asked() | hc.Offered():
                texts = event.text, *getattr(event, "options", ())
            case hc.RoundEnded():
                texts = [award.reason for award in event.awards]
        yield from (text for text in texts if isinstance(text, hc.Message) and text.values)


def _values(events: Sequence[hc.Event]) -> Iterator[tuple[str, object]]:
    for event in events:
        match event:
            case hc.Noted(note=hc.Note() as note):
                yield "a note", note.value
            case hc.Asked():
                yield "a question's option", event.options
            case hc.RoundEnded():  # It lists what was awarded during the round too.
                yield "an award", tuple(award.points for award in event.awards)


def _unsafe(value: object) -> list[int]:
    if isinstance(value, tuple):
        return [number for item in value for number in _unsafe(item)]
    return [value] if isinstance(value, int) and abs(value) > _SAFE_IN_JAVASCRIPT else []


def _unreported(code: str, close: str | None) -> str:
    if code in ALWAYS_HOLD:
        return f"The code {code!r} is waived, but that rule always holds."
    hint = f"Did you mean {close!r}?" if close else "If a variant does, name it in alongside."
    return f"The code {code!r} is waived, but nothing reports it. {hint}"


def _taken_name(variant: object) -> Iterator[str]:
    cls: Any = variant if isinstance(variant, type) else type(variant)
    taken = {info.name for info in hc.installed_variants() if info.package == "huescues"}
    if getattr(cls, "name", None) in taken and not cls.__module__.startswith("huescues."):
        yield f"{cls.name!r} names a built-in variant, which a saved game could open with."
