"""Finds what installed plugins offer. Nothing is imported until a name is asked for."""

from __future__ import annotations

import functools
import sys
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from .._words.message import Message, joined
from ..errors import PluginError, SetupError, quote
from .hookspecs import MODULE_HOOKS
from .inspection import implementations
from .options import variant_name
from .titles import suggestion
from .validation import InvalidHookResult, list_of


class Contribution(NamedTuple):
    """A variant class, a language or a frontend class, and the package that offers it."""

    kind: str
    name: str
    package: str
    thing: Any
    replaceable: bool = False
    """Whether it is a built-in that gives way to an installed plugin's of the same name."""


class Installed(NamedTuple):
    """All that the entry points of the group `huescues` offer, and those that failed."""

    offers: tuple[Contribution, ...]
    faults: tuple[PluginError, ...]


def offers_of(module: object, package: str) -> list[Contribution]:
    """Ask one plugin module what it offers."""
    if isinstance(module, type) and hasattr(module, "name"):
        raise InvalidHookResult(
            "the entry point must name a module with a hook that offers this class."
        )
    found, hooks = [], implementations(module, package, MODULE_HOOKS)
    if not hooks:
        raise InvalidHookResult("it offers nothing; it needs a hook such as huescues_variants().")
    for impl in hooks:
        kind = impl.spec.__name__.removeprefix("huescues_").removesuffix("s")
        for thing in list_of(object, impl.call() or ()):
            found.append(Contribution(kind, _name_of(kind, thing), package, thing))
    return found


def _name_of(kind: str, thing: Any) -> str:
    if kind == "variant":
        return variant_name(thing)
    if kind == "language":
        from .._model.language import Language

        return list_of(Language, [thing])[0].code
    if not (isinstance(thing, type) and isinstance(getattr(thing, "name", None), str)):
        raise InvalidHookResult(f"{quote(thing)} is not a class with a name.")
    return str(thing.name)  # type: ignore[attr-defined]


def installed(*, fresh: bool = False) -> Installed:
    """Load the entry points, or recall them while the import path stays the same."""
    if fresh:
        _load.cache_clear()
    return _load(tuple(sys.path))


@functools.lru_cache(maxsize=1)
def _load(_import_path: tuple[str, ...]) -> Installed:
    from importlib.metadata import entry_points

    offers, faults = [], []
    for entry in entry_points(group="huescues"):
        package = entry.dist.name if entry.dist else entry.name
        try:
            offers += offers_of(entry.load(), package)
        except (Exception, SystemExit) as error:
            ours = isinstance(error, InvalidHookResult | PluginError)
            cause = str(error) if ours else f"{type(error).__name__}: {error}"
            fault = PluginError(
                f"{package} ({entry.value}) failed to load: {cause}", plugin=package
            )
            fault.__cause__ = error
            faults.append(fault)
    return Installed(tuple(offers), tuple(faults))


def by_name(kind: str, offers: Iterable[Contribution]) -> dict[str, list[Contribution]]:
    """Group the offers of one kind, without repeats or the built-ins that a plugin replaces."""
    groups: dict[str, list[Contribution]] = {}
    for offer in offers:
        if offer.kind == kind:
            group = groups.setdefault(offer.name, [])
            if all(offer.thing != other.thing for other in group):
                group.append(offer)
    return {
        name: [offer for offer in group if not offer.replaceable] or group
        for name, group in groups.items()
    }


def clash(rivals: list[Contribution]) -> PluginError:
    """Report that several plugins use one name."""
    packages = " and ".join(sorted(offer.package for offer in rivals))
    kind, name = rivals[0].kind, rivals[0].name
    return PluginError(
        f"{packages} each offer a {kind} named {name!r}; rename or uninstall one.", plugin=name
    )


def find(kind: str, name: str, built_in: Iterable[Contribution] = ()) -> Any:
    """Return the `variant`, `language` or `frontend` of this name."""
    # A miss looks again, in case the plugin was installed while this program ran.
    for fresh in (False, True):
        plugins = installed(fresh=fresh)
        offers = (*built_in, *plugins.offers)
        if rivals := by_name(kind, [offer for offer in offers if offer.name == name]).get(name):
            if len(rivals) > 1:
                raise clash(rivals)
            return rivals[0].thing
    missing = _no_such(kind, name, by_name(kind, offers))
    broken = [
        text if text.endswith((".", "?")) else f"{text}." for text in map(str, plugins.faults)
    ]
    raise SetupError(joined([*broken, missing]) if broken else missing)


def _no_such(kind: str, name: str, known: Collection[str]) -> str:
    values = {"name": quote(name), "advice": suggestion(name, known)}
    if kind == "variant":
        return Message("There is no variant {name}; {advice}", **values)
    if kind == "language":
        return Message("There is no language {name}; {advice}", **values)
    return f"There is no {kind} {quote(name)}; {values['advice']}"
