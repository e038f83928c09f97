"""Finds a plugin's hook implementations, and refuses the mistakes that pluggy lets pass."""

from __future__ import annotations

import functools
import inspect
import os
from collections.abc import Iterable, Iterator, Sequence
from types import MemberDescriptorType
from typing import Any, NamedTuple

from .._marks import Mark, mark_of
from ..errors import PluginError, did_you_mean
from . import hookspecs
from .arguments import Hook as Hook
from .arguments import InvalidSignatureError, adapted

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
    mark: Mark
    arguments: frozenset[str]
    """Those that the plugin asks for."""


def implementations(plugin: object, name: str, specs: Sequence[Hook]) -> list[Implementation]:
    """List the hooks that a plugin implements, by attribute name, or say what is wrong with it."""
    known = {spec.__name__: spec for spec in specs}
    own = getattr(plugin, "__dict__", ())
    found, marked, unmarked = [], set(), []
    for attribute, function, mark in _routines(plugin):
        if mark is None:
            unmarked.append(attribute)
            continue
        hook = mark.specname or attribute
        marked.add(hook)
        if hook not in known and mark.optionalhook:
            continue
        if fault := _declaration_fault(hook, function, mark, known):
            raise _faulty(name, hook, fault)
        try:
            call, arguments = adapted(function, known[hook], remember=attribute not in own)
        except InvalidSignatureError as error:
            message = f"{name} has a faulty hook: {hook} {error}"
            raise PluginError(message, plugin=name, hook=hook) from None
        found.append(Implementation(known[hook], call, mark, arguments))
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


def _declaration_fault(hook: str, function: Hook, mark: Mark, known: dict[str, Hook]) -> str | None:
    if hook not in known:
        home = _HOMES.get(hook)
        return f"belongs on {home}." if home else f"is not a hook{did_you_mean(hook, known)}"
    if mark.hookwrapper:
        return "uses hookwrapper=True; use wrapper=True."
    if inspect.iscoroutinefunction(function):
        return "is async; hooks are plain functions."
    if mark.wrapper:
        if known[hook] is hookspecs.huescues_advise:
            return "cannot be a wrapper; it gets the advice so far as its choices."
        innermost = inspect.unwrap(function, stop=inspect.isgeneratorfunction)
        if not inspect.isgeneratorfunction(innermost):
            return "has wrapper=True, so it must yield."
    return None


def _routines(plugin: object) -> Iterator[tuple[str, Hook, Mark | None]]:
    """Give each function or method that may be a hook, with its mark."""
    cls: Any = type(plugin)
    if cls.__dir__ is object.__dir__:
        candidates = _class_candidates(cls)
    else:  # A module, a class or a proxy, which lists its own attributes.
        candidates = _candidates(plugin, dir(plugin))
    for attribute in sorted({*candidates, *getattr(plugin, "__dict__", ())}):
        if inspect.isroutine(function := getattr(plugin, attribute, None)):
            yield attribute, function, candidates.get(attribute) or mark_of(function)


@functools.lru_cache(maxsize=256)
def _class_candidates(cls: type) -> dict[str, Mark | None]:
    return _candidates(cls, dir(cls))


def _candidates(owner: object, attributes: Iterable[str]) -> dict[str, Mark | None]:
    """Pick the attributes that may hold a hook, with their marks, without running any property."""
    found = {}
    for attribute in attributes:
        static = inspect.getattr_static(owner, attribute, None)
        # `hookimpl` may have marked a static or class method, or the function inside it.
        inner = static.__func__ if isinstance(static, staticmethod | classmethod) else None
        mark = mark_of(static) or mark_of(inner)
        is_set_later = static is None or isinstance(static, MemberDescriptorType)
        if mark or is_set_later or attribute.startswith("huescues_"):
            found[attribute] = mark
    return found
