"""Finds a plugin's hook implementations, and refuses the mistakes that pluggy lets pass."""

from __future__ import annotations

import functools
import inspect
import os
from collections.abc import Iterable, Iterator, Sequence
from types import MemberDescriptorType, SimpleNamespace
from typing import Any, NamedTuple

import pluggy

from ..errors import PluginError, did_you_mean
from . import hookspecs
from .arguments import Hook as Hook
from .arguments import InvalidSignatureError, adapted

# Where `hookimpl` and `hookspec` leave their options. pluggy does not document these attributes, so
# no other file reads them.
_MARK, _SPEC_MARK = "huescues_impl", "huescues_spec"

_THIS_FOLDER = os.path.dirname(__file__)

_HOMES = {
    **{spec.__name__: "a plugin's module" for spec in hookspecs.MODULE_HOOKS},
    **{spec.__name__: "a variant" for spec in hookspecs.VARIANT_HOOKS},
    **{spec.__name__: "a frontend" for spec in hookspecs.FRONTEND_HOOKS},
}


class Implementation(NamedTuple):
    """One plugin's side of one hook."""

    spec: Hook
    call: Hook
    """Takes all of the hook's arguments, in order, whichever of them the plugin asks for."""
    options: dict[str, bool]
    arguments: frozenset[str]
    """Those that the plugin asks for."""


def manager_for(specs: Sequence[Hook]) -> pluggy.PluginManager:
    """Build a plugin manager that knows these hooks alone."""
    manager = pluggy.PluginManager("huescues")
    manager.add_hookspecs(SimpleNamespace(**{s.__name__: s for s in specs}))  # type: ignore[arg-type]
    return manager


def takes_one_result(spec: Hook) -> bool:
    """Whether a hook stops at the first variant that answers, rather than collecting them all."""
    return bool(getattr(spec, _SPEC_MARK)["firstresult"])


def implementations(plugin: object, name: str, specs: Sequence[Hook]) -> list[Implementation]:
    """List the hooks that a plugin implements, by attribute name, or say what is wrong with it."""
    known = {spec.__name__: spec for spec in specs}
    own = getattr(plugin, "__dict__", ())
    found, marked, unmarked = [], set(), []
    for attribute, function, mark in _routines(plugin):
        if mark is None:
            unmarked.append(attribute)
            continue
        hook = mark.get("specname") or attribute
        marked.add(hook)
        if hook not in known and mark.get("optionalhook"):
            continue
        if fault := _declaration_fault(hook, function, mark, known):
            raise _faulty(name, hook, fault)
        try:
            call, arguments = adapted(function, known[hook], remember=attribute not in own)
        except InvalidSignatureError as error:
            message = f"{name} has a faulty hook: {hook} {error}"
            raise PluginError(message, plugin=name, hook=hook) from None
        options = {key: bool(mark.get(key)) for key in ("wrapper", "tryfirst", "trylast")}
        found.append(Implementation(known[hook], call, options, arguments))
    for attribute in unmarked:
        if attribute.startswith("huescues_") and attribute not in marked:
            raise _faulty(name, attribute, "lacks the decorator @huescues.hookimpl.")
    return found


def failure(name: str, hook: str, error: BaseException) -> PluginError:
    """Blame a plugin for what its hook raised."""
    import traceback

    frames = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    theirs = [code for code, _ in frames if not code.co_filename.startswith(_THIS_FOLDER)]
    # The error may come from deep within a library, but the line to mend is in the hook's file.
    own = next((code for code in theirs if code.co_name == hook), theirs[0] if theirs else None)
    lines = [line for code, line in frames if own and code.co_filename == own.co_filename]
    place = f" ({os.path.basename(own.co_filename)}, line {lines[-1]})" if own else ""
    return _faulty(name, hook, f"raised {type(error).__name__}: {error}{place}")


def _faulty(name: str, hook: str, fault: str) -> PluginError:
    return PluginError(f"{name}: {hook} {fault}", plugin=name, hook=hook)


def _declaration_fault(
    hook: str, function: Hook, mark: dict[str, Any], known: dict[str, Hook]
) -> str | None:
    if hook not in known:
        home = _HOMES.get(hook)
        return f"belongs on {home}." if home else f"is not a hook{did_you_mean(hook, known)}"
    if mark.get("hookwrapper"):
        return "uses hookwrapper=True; use wrapper=True."
    if inspect.iscoroutinefunction(function):
        return "is async; hooks are plain functions."
    if mark.get("wrapper"):
        if known[hook] is hookspecs.huescues_advise:
            return "cannot be a wrapper; it gets the advice so far as its choices."
        innermost = inspect.unwrap(function, stop=inspect.isgeneratorfunction)
        if not inspect.isgeneratorfunction(innermost):
            return "has wrapper=True, so it must yield."
    return None


def _routines(plugin: object) -> Iterator[tuple[str, Hook, dict[str, Any] | None]]:
    """Give each function or method that may be a hook, with the options of its `hookimpl`."""
    cls: Any = type(plugin)
    if cls.__dir__ is object.__dir__:
        candidates = _class_candidates(cls)
    else:  # A module, a class or a proxy, which lists its own attributes.
        candidates = _candidates(plugin, dir(plugin))
    if own := getattr(plugin, "__dict__", None):
        candidates = candidates | dict.fromkeys(own.keys() - candidates.keys())
    for attribute in sorted(candidates):
        if inspect.isroutine(function := getattr(plugin, attribute, None)):
            yield attribute, function, _mark_of(function) or _mark_of(candidates[attribute])


@functools.lru_cache(maxsize=256)
def _class_candidates(cls: type) -> dict[str, object]:
    return _candidates(cls, dir(cls))


def _candidates(owner: object, attributes: Iterable[str]) -> dict[str, object]:
    """Pick the attributes that may hold a hook, without running any property.

    Each comes with its static or class method, if it is one, since `hookimpl` may have marked that.
    """
    found: dict[str, object] = {}
    for attribute in attributes:
        static = inspect.getattr_static(owner, attribute, None)
        if isinstance(static, staticmethod | classmethod):
            if attribute.startswith("huescues_") or _mark_of(static) or _mark_of(static.__func__):
                found[attribute] = static
        elif (
            attribute.startswith("huescues_")
            or static is None
            or isinstance(static, MemberDescriptorType)
            or _mark_of(static)
        ):
            found[attribute] = None
    return found


def _mark_of(function: object) -> dict[str, Any] | None:
    mark = getattr(function, _MARK, None) if inspect.isroutine(function) else None
    return mark if isinstance(mark, dict) else None
