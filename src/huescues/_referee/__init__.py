"""The printed rules for clues (R6, R9, R12 to R15). The referee is loaded on first need."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING

from .._model.settings import Settings
from .._model.state import State
from .._model.values import Clue
from ..errors import PluginError, SetupError, Violation

if TYPE_CHECKING:
    from .._model.language import Language

BUILT_IN = ("de", "en", "es", "fr", "pt")

# The plugin languages that games were set up with, so that no clue has to look for one.
_found: dict[str, Language] = {}


def judge(clue: Clue, state: State) -> list[Violation]:
    """List the printed rules that a clue breaks."""
    settings = state.settings
    return _referee(settings.languages)(clue, state, settings)


def language_objections(settings: Settings) -> list[str]:
    """Give a reason for each language that is not known."""
    reasons = []
    for code in settings.languages:
        if code not in BUILT_IN:
            try:
                _find(code)
            except SetupError as error:
                reasons.append(str(error))
    return reasons


def _find(code: str) -> Language:
    from .._plugins import discovery

    # The built-in codes are offered only so that a misspelt one can be suggested.
    ours = [discovery.Offer("language", name, "huescues", None) for name in BUILT_IN]
    language: Language = discovery.find("language", code, ours)
    if _found.get(code) != language:
        _found[code] = language
        _referee.cache_clear()
    return language


def _language(code: str) -> Language:
    from importlib import import_module

    if code not in BUILT_IN:
        try:
            return _found.get(code) or _find(code)
        except SetupError as error:  # The game was saved where the language was installed.
            raise PluginError(f"This game needs a language plugin. {error}", plugin=code) from None
    language: Language = import_module(f"{__name__}.languages.{code}").LANGUAGE
    return language


@functools.lru_cache(maxsize=64)
def _referee(codes: tuple[str, ...]) -> Callable[[Clue, State, Settings], list[Violation]]:
    from .referee import Referee

    return Referee([_language(code) for code in codes]).judge
