"""The printed rules for clues (R6, R9, R12 to R15). The referee is loaded on first need."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING

from .._model.settings import Settings
from .._model.state import State
from .._model.values import Clue
from .._words.message import Message
from ..errors import PluginError, SetupError, Violation

if TYPE_CHECKING:
    from .._model.language import Language
    from .referee import Referee

# No installed plugin replaces these, so a game in them never has to look for plugins.
RESERVED = ("de", "en", "es", "fr", "pt")
BUILT_IN = (*RESERVED, "it", "ja", "ko", "nl", "pl", "ru", "zh")

# Each code is looked up when a game is set up, so a new game may not name thousands.
MAX_LANGUAGES = 50


def judge(clue: Clue, state: State, offered: tuple[Language, ...] = ()) -> list[Violation]:
    """List the printed rules that a clue breaks. The game's variants bring `offered`."""
    settings = state.settings
    return _referee(settings.languages, offered).judge(clue, state, settings)


def language_objections(settings: Settings, offered: tuple[Language, ...] = ()) -> list[str]:
    """Give the reason, if any, why a new game cannot have its languages, and else prepare them.

    The reserved ones are quick to prepare, and are left to the first clue.
    """
    codes = settings.languages
    if len(codes) > MAX_LANGUAGES:
        return [Message("A game takes at most {limit} languages.", limit=MAX_LANGUAGES)]
    if offered or not set(codes).issubset(RESERVED):
        try:
            languages = [_language(code, offered) for code in codes]
        except SetupError as error:
            return [error.args[0]]
        # They differ if a plugin has come or gone since these codes were last used.
        if _referee(codes, offered).languages != list(dict.fromkeys(languages)):
            _referee.cache_clear()
            _referee(codes, offered)
    return []


@functools.lru_cache(maxsize=64)
def _referee(codes: tuple[str, ...], offered: tuple[Language, ...]) -> Referee:
    from .referee import Referee

    languages = []
    for code in codes:
        try:
            languages.append(_language(code, offered))
        except SetupError as error:  # The game was saved where the language was installed.
            raise PluginError(f"This game needs a language plugin. {error}", plugin=code) from None
    return Referee(list(dict.fromkeys(languages)))


def _language(code: str, offered: tuple[Language, ...]) -> Language:
    from .choosing import find_language

    return find_language(code, offered, RESERVED, BUILT_IN)
