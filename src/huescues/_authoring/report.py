"""Checks a variant as `check_variant` does, and reads its games for what else to report."""

from __future__ import annotations

from collections.abc import Callable

import attrs

import huescues as hc

from ..narration import catalogs
from ..testing.arguments import clue_texts, rules_for, seatings
from ..testing.checking import checked_games
from .played import Played
from .wording import Wording, unexplained


@attrs.define
class Report:
    """What a check has found.

    Attributes:
        games: How many were played.
        fault: Why it failed, as the rest of a sentence about the variant.
        script: The code of a game that shows the fault.
        warnings: Those of `check_variant`.
        played: For each step that was planned, how often it was played.
        never_planned: The kinds of step that the variant's code names, and no plan held.
        internal_names: What players would read, though it looks meant for programs.
        unexplained: The topics on which the rulebook has only the variant's summary.
        untranslated: A catalog's entry for each text that the language lacks.
        untranslatable: The texts that no catalog could have.
    """

    games: int = 0
    fault: str = ""
    script: str = ""
    warnings: list[str] = attrs.Factory(list)
    played: dict[str, int] = attrs.Factory(dict)
    never_planned: list[str] = attrs.Factory(list)
    internal_names: list[str] = attrs.Factory(list)
    unexplained: list[str] = attrs.Factory(list)
    untranslated: list[str] = attrs.Factory(list)
    untranslatable: list[str] = attrs.Factory(list)


def report(
    variants: list[object],
    *,
    players: int | None,
    clues: list[str] | None,
    games: int,
    language: str | None,
    progress: Callable[[int], object] | None,
) -> Report:
    """Check the last of some variants.

    Raises:
        SetupError: If these variants make no game, or the language is no language's code.
        PluginError: If one of them is no variant.
    """
    if language is not None:
        catalogs.load(language, None, may_lack=True)  # A wrong code fails now, not after the games.
    try:
        rules = rules_for(variants, seatings(players), clue_texts(clues))
    except hc.PluginError as error:
        if error.hook is None:
            raise
        return Report(fault=f"is faulty. {error}")
    opening = hc.new_game(rules.tables[0], seed=0, variants=variants)
    variant, warnings = type(opening.variants[-1]), dict[object, str]()
    found, played, wording = Report(), Played(), Wording(variant)
    try:
        for game in checked_games(rules, games, warnings):
            found.games += 1
            played.add(game)
            wording.add(game)
            if progress:
                progress(1)
    except AssertionError as error:
        found.fault = str(error)
        if error.__cause__:  # A game showed it, and the message ends with that game.
            found.fault, _, found.script = found.fault.rpartition("\n\n")
    found.warnings = list(warnings.values())
    if found.script:  # The games that were left would have changed the rest.
        return found
    found.played, found.never_planned = dict(played.counts), played.never_planned(variant)
    found.internal_names = list(wording.internal_names())
    found.unexplained = list(unexplained(hc.view(opening)))
    if language is not None and language.lower().partition("-")[0] != "en":
        found.untranslated = wording.untranslated(language)
        found.untranslatable = wording.untranslatable()
    return found
