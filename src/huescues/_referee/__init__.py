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

# No installed plugin replaces these, so a game in them never has to look for plugins.
RESERVED = ("de", "en", "es", "fr", "pt")
BUILT_IN = (*RESERVED, "it", "ja", "ko", "nl", "pl", "ru", "zh")

# The language that each code meant at the latest set-up, so that no clue has to look for one.
_found: dict[str, Language] = {}


def judge(clue: Clue, state: State, offered: tuple[Language, ...] = ()) -> list[Violation]:
    """List the printed rules that a clue breaks. The game's variants bring `offered`."""
    settings = state.settings
    return _referee(settings.languages, offered)(clue, state, settings)


def language_objections(settings: Settings, offered: tuple[Language, ...] = ()) -> list[str]:
    """Give a reason for each language that is not known. The game's variants bring `offered`."""
    reasons = []
    for code in settings.languages:
        if offered or code not in RESERVED:
            try:
                _find(code, offered)
            except SetupError as error:
                reasons.append(error.args[0])
    return reasons


def _find(code: str, offered: tuple[Language, ...]) -> Language:
    from .choosing import find_language

    language = find_language(code, offered, RESERVED, BUILT_IN)
    if language not in offered and _found.get(code) != language:
        _found[code] = language
        _referee.cache_clear()
    return language


def _language(code: str, offered: tuple[Language, ...]) -> Language:
    try:
        return _found[code] if code in _found and not offered else _find(code, offered)
    except SetupError as error:  # The game was saved where the language was installed.
        raise PluginError(f"This game needs a language plugin. {error}", plugin=code) from None


@functools.lru_cache(maxsize=64)
def _referee(
    codes: tuple[str, ...], offered: tuple[Language, ...]
) -> Callable[[Clue, State, Settings], list[Violation]]:
    from .referee import Referee

    return Referee([_language(code, offered) for code in codes]).judge
