"""Finds the catalogs of a language: ours, those of installed plugins, and the caller's."""

from __future__ import annotations

import functools
import itertools
import re
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from .._plugins import discovery
from ..errors import SetupError, quote
from .po import Translation, parse

_OURS = files(__package__) / "locale"
_parse_once = functools.lru_cache(maxsize=32)(parse)
_TAG = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,8}")
_NOT_UTF_8 = "it is not in UTF-8; save it as UTF-8, or convert it with msgconv --to-code=UTF-8"


def load(
    language: str, own: Path | None, *, may_lack: bool = False
) -> tuple[str, dict[str, Translation], set[str]]:
    """Give the closest tag that has a catalog, its translations, and the texts that others brought.

    `pt-BR` wins over `pt`. For one tag, the caller's folder wins over ours, and ours over plugins'.
    With `may_lack`, a language that has no catalog is taken for English.
    """
    tags = _fallbacks(language)
    english = tags[:1] == ["en"]
    if own is not None and not own.is_dir():
        raise SetupError(f"translations is a folder of .po files; {quote(str(own))} is no folder.")
    # English is what plugins are written in, so it is spared the search for them.
    plugins = [] if english else _plugin_folders()
    folders = [_files(folder) for folder in (*plugins, _OURS, *([own] if own else []))]
    closest = "en" if english or (may_lack and tags) else None
    merged: dict[str, Translation] = {}
    brought: set[str] = set()
    for tag, (place, offered) in itertools.product(tags, enumerate(folders)):
        for file in offered.get(tag, ()):
            try:
                entries = _parse_once(file.read_text("utf-8-sig"))
            except (OSError, ValueError) as error:
                cause = _NOT_UTF_8 if isinstance(error, UnicodeDecodeError) else error
                problem = f"Cannot read the catalog {file}: {cause}."
                if place >= len(plugins):
                    raise SetupError(problem) from error
                import logging  # Few narrators need it, and it is slow to import.

                logging.getLogger("huescues").warning("%s", problem)
            else:
                closest = tag
                merged.update(entries)
                brought.update(() if place == len(plugins) else entries)
    if closest is None:
        known = ", ".join(sorted({"en"}.union(*folders)))
        raise SetupError(f"There is no translation into {quote(language)}; choose from {known}.")
    return closest, merged, brought


def own_templates() -> set[str]:
    """Give the library's own sentences, which each of its catalogs has."""
    return set(_parse_once((_OURS / "es.po").read_text("utf-8-sig")))


def _fallbacks(language: object) -> list[str]:
    """Turn `pt_BR` into `["pt", "pt-br"]`, and what is no tag into nothing."""
    if not (isinstance(language, str) and _TAG.fullmatch(language)):
        return []
    parts = re.split("[-_]", language.lower())
    return ["-".join(parts[: end + 1]) for end in range(len(parts))]


def _plugin_folders() -> list[Path]:
    things = (offer.thing for offer in discovery.installed().offers)
    named = (getattr(thing, "translations", None) for thing in things)
    folders = dict.fromkeys(Path(folder) for folder in named if isinstance(folder, str | Path))
    return [folder for folder in folders if folder.is_dir()]


def _files(folder: Traversable) -> dict[str, list[Traversable]]:
    """List each tag's catalogs: those in `es/LC_MESSAGES/`, and then `es.po`."""
    # Ours may be in a zip file, which has no `glob`.
    nested = sorted(folder.glob("*/LC_MESSAGES/[!.]*.po")) if isinstance(folder, Path) else []
    flat = [file for file in folder.iterdir() if file.name.endswith(".po")]
    found: dict[str, list[Traversable]] = {}
    for name, file in (
        *((file.parent.parent.name, file) for file in nested),
        *((file.name.removesuffix(".po"), file) for file in flat),
    ):
        found.setdefault(name.lower().replace("_", "-"), []).append(file)
    return found
