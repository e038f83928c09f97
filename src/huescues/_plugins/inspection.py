"""Finds a plugin's hook implementations, and refuses the mistakes that pluggy lets pass."""

from __future__ import annotations

import inspect
import os
from collections.abc import Callable, Sequence
from types import SimpleNamespace
from typing import Any, NamedTuple

import pluggy

from ..errors import PluginError, did_you_mean
from . import hookspecs

Hook = Callable[..., Any]

_HOMES = {
    **{spec.__name__: "a variant" for spec in hookspecs.VARIANT_HOOKS},
    **{spec.__name__: "a plugin's module" for spec in hookspecs.MODULE_HOOKS},
    **{spec.__name__: "a frontend" for spec in hookspecs.FRONTEND_HOOKS},
}


class Implementation(NamedTuple):
    """One plugin's side of one hook."""

    spec: Hook
    call: Hook
    """Takes all of the hook's arguments, in order, whichever of them the plugin asks for."""
    options: dict[str, bool]


def manager_for(specs: Sequence[Hook]) -> pluggy.PluginManager:
    """Build a plugin manager that knows these hooks alone."""
    manager = pluggy.PluginManager("huescues")
    manager.add_hookspecs(SimpleNamespace(**{s.__name__: s for s in specs}))  # type: ignore[arg-type]
    return manager


def implementations(plugin: object, name: str, specs: Sequence[Hook]) -> list[Implementation]:
    """List the hooks that a plugin implements, or say what is wrong with it."""
    known = {spec.__name__: spec for spec in specs}
    manager = manager_for(specs)
    try:
        manager.register(plugin, name)
    except Exception as error:
        message = f"{name} has a faulty hook: {' '.join(str(error).split())}"
        for hook in known.keys() & message.replace("'", " ").split():
            message += f"; it is offered {inspect.getfullargspec(known[hook]).args}."
        raise PluginError(message, plugin=name) from error
    found, marked = [], set()
    for caller in manager.get_hookcallers(plugin) or ():
        hook = caller.name
        for impl in caller.get_hookimpls():
            marked |= {hook, impl.function.__name__}
            if hook not in known and impl.optionalhook:
                continue
            if hook not in known and (home := _HOMES.get(hook)):
                raise _faulty(name, hook, f"belongs on {home}.")
            if hook not in known:
                raise _faulty(name, hook, f"is not a hook{did_you_mean(hook, known)}")
            if impl.hookwrapper:
                raise _faulty(name, hook, "uses hookwrapper=True; use wrapper=True.")
            if inspect.iscoroutinefunction(impl.function):
                raise _faulty(name, hook, "is async; hooks are plain functions.")
            if _lacks_self(impl.function, known[hook]):
                raise _faulty(name, hook, "is a method, so its first argument must be self.")
            options = {key: getattr(impl, key) for key in ("wrapper", "tryfirst", "trylast")}
            found.append(Implementation(known[hook], _adapt(impl.function, known[hook]), options))
    for hook in dir(plugin):
        if (
            hook.startswith("huescues_")
            and hook not in marked
            and inspect.isroutine(getattr(plugin, hook))
        ):
            raise _faulty(name, hook, "lacks the decorator @huescues.hookimpl.")
    return found


def failure(name: str, hook: str, error: BaseException) -> PluginError:
    """Blame a plugin for what its hook raised."""
    place, trace = "", error.__traceback__
    while trace := trace and trace.tb_next:
        place = f" ({os.path.basename(trace.tb_frame.f_code.co_filename)}, line {trace.tb_lineno})"
    return _faulty(name, hook, f"raised {type(error).__name__}: {error}{place}")


def _faulty(name: str, hook: str, fault: str) -> PluginError:
    return PluginError(f"{name}: {hook} {fault}", plugin=name, hook=hook)


def _lacks_self(function: Hook, spec: Hook) -> bool:
    """Whether a method would get its own object in the place of one of the hook's arguments."""
    if not inspect.ismethod(function):
        return False
    first = next(iter(inspect.signature(function.__func__).parameters), None)
    return first is None or first in inspect.signature(spec).parameters


def _adapt(function: Hook, spec: Hook) -> Hook:
    """Pass arguments by name ourselves: pluggy's versions differ on those with defaults."""
    offered = list(inspect.signature(spec).parameters)
    taken = inspect.signature(function).parameters
    if [name for name, p in taken.items() if p.kind is not p.KEYWORD_ONLY] == offered:
        return function
    wanted = [(name, place) for place, name in enumerate(offered) if name in taken]
    return lambda *arguments: function(**{name: arguments[place] for name, place in wanted})
