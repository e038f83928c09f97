"""Finds the language that a code or a tag stands for."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from importlib import import_module

from .._model.language import Language
from .._plugins import discovery
from .._words.message import Message, joined
from ..errors import SetupError, quote

_TAG = re.compile("[a-z]{2,3}(?:-[a-z0-9]{1,8}){1,6}")


def find_language(
    code: str, offered: tuple[Language, ...], reserved: Collection[str], built_in: Collection[str]
) -> Language:
    """Give the language for a code, or else for the tag's fallback: `pt-BR`, then `pt`.

    For each, one that a variant offers comes first, then an installed plugin's unless the code is
    reserved, and then a built-in one.
    """
    # A miss looks again, in case the plugin was installed while this program ran.
    for fresh in (False, True):
        for wanted in _fallbacks(code):
            if language := _offered(wanted, offered):
                return language
            if wanted not in reserved and (language := _installed(wanted, fresh)):
                return language
            if wanted in built_in:
                language = import_module(f"{__package__}.languages.{wanted}").LANGUAGE
                assert isinstance(language, Language)
                return language
    raise SetupError(_unknown(code, {*built_in, *(language.code for language in offered)}))


def _fallbacks(code: str) -> Iterator[str]:
    yield code
    tag = _as_tag(code)
    while _TAG.fullmatch(tag):
        tag = tag.rpartition("-")[0]
        yield tag


def _as_tag(code: str) -> str:
    """Write a tag in one way, since `pt-BR`, `pt-br` and `pt_BR` mean the same."""
    tag = code.replace("_", "-").lower()
    return tag if _TAG.fullmatch(tag) else code


def _named(code: str, names: Collection[str]) -> str | None:
    if code in names:
        return code
    return next((name for name in names if _as_tag(name) == _as_tag(code)), None)


def _offered(code: str, offered: tuple[Language, ...]) -> Language | None:
    name = _named(code, [language.code for language in offered])
    rivals = {language for language in offered if language.code == name}
    if len(rivals) > 1:
        raise SetupError(
            Message("The variants bring different languages named {code}.", code=quote(name))
        )
    return next(iter(rivals), None)


def _installed(code: str, fresh: bool) -> Language | None:
    known = discovery.by_name("language", discovery.installed(fresh=fresh).offers)
    if (name := _named(code, known)) is None:
        return None
    if len(known[name]) > 1:
        raise discovery.clash(known[name])
    language: Language = known[name][0].thing
    return language


def _unknown(code: str, ours: set[str]) -> Message:
    from difflib import get_close_matches

    plugins = discovery.installed()
    codes = tuple(sorted({*ours, *discovery.by_name("language", plugins.offers)}))
    if close := get_close_matches(code[:80].lower(), codes, n=1):
        reason = Message(
            "There is no language {code}; did you mean {nearest}?",
            code=quote(code),
            nearest=quote(close[0]),
        )
    else:
        reason = Message(
            "There is no language {code}; choose from {codes}.", code=quote(code), codes=codes
        )
    # The language may be in a plugin that failed to load.
    faults = [
        text if text.endswith((".", "?")) else f"{text}." for text in map(str, plugins.faults)
    ]
    return joined([*faults, reason]) if faults else reason
