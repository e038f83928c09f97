"""Finds the language that a code or a tag stands for."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from .._model.language import Language
from .._plugins import discovery
from .._words.message import Message
from ..errors import SetupError, quote
from . import languages

_TAG = re.compile("[a-z]{2,3}(?:-[a-z0-9]{1,8}){1,6}")


def find_language(
    code: str, offered: tuple[Language, ...], reserved: Collection[str], built_in: Collection[str]
) -> Language:
    """Give the language for a code, or else for the tag's fallback: `pt-BR`, then `pt`.

    For each, one that a variant offers comes first, then an installed plugin's unless the code is
    reserved, and then a built-in one.
    """
    ours = [
        discovery.Contribution("language", name, "huescues", name, replaceable=True)
        for name in built_in
    ]
    for wanted in _fallbacks(code):
        if language := _offered(wanted, offered):
            return language
        if wanted in reserved:
            return _loaded(wanted)
        known = discovery.by_name("language", (*ours, *discovery.installed().offers))
        if name := _named(wanted, known):
            return _loaded(discovery.find("language", name, ours))
    # This looks for plugins afresh, and else raises an error that suggests the known codes.
    ours += [discovery.Contribution("language", each.code, "a variant", each) for each in offered]
    return _loaded(discovery.find("language", code, ours))


def _loaded(found: Language | str) -> Language:
    """Read a built-in language, which is offered as its code so that only those in use load."""
    return found if isinstance(found, Language) else languages.load(found)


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
            Message("The variants bring different languages named {name}.", name=quote(name))
        )
    return next(iter(rivals), None)
