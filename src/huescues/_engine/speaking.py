"""Asks a view's variants how they word and side a game. These hooks decide nothing.

So a failure in one stops no game: it is logged, and counts as no answer.
"""

from __future__ import annotations

import logging
from collections.abc import Generator
from typing import Any

from .._model.values import VariantSpec
from .._model.view import View, require_view
from .._plugins import hookspecs
from .._plugins.calling import caller
from .._plugins.guards import Guard
from .._plugins.inspection import Hook, implementations
from .._plugins.options import build
from ..errors import HuesCuesError, PluginError
from .catalog import installed_class


def sides(view: View) -> tuple[tuple[str, ...], ...]:
    """Group the seats that win together. Unless a variant says otherwise, each plays alone."""
    require_view(view)
    return ask(view, hookspecs.huescues_sides, view) or tuple((seat,) for seat in view.players)


def ask(view: View, hook: Hook, *arguments: Any) -> Any:
    """Call one of these hooks on a view's variants, as pluggy does, or give `None`."""
    guards = guards_of(view).get(hook)
    return caller(guards)(*arguments) if guards else None


def variants_of(view: View) -> list[Any]:
    """List the variants that are available: the game's own, or else installed ones by name."""
    found = getattr(view.variants, "instances", None) or map(_installed, view.variants)
    return [variant for variant in found if not isinstance(variant, VariantSpec)]


def guards_of(view: View) -> dict[Hook, list[Guard]]:
    """Gather the implementations of each hook, in the order named."""
    if not view.variants:
        return {}
    memory = getattr(view.variants, "__dict__", {})  # All views of one game share it.
    if "guards" not in memory:
        guards: dict[Hook, list[Guard]] = {}
        for variant in variants_of(view):
            try:
                found = implementations(variant, variant.name, hookspecs.VARIANT_HOOKS)
            except PluginError as error:  # A game opens without its hooks being looked at.
                log_failure(error)
                continue
            for impl in found:
                if impl.spec in hookspecs.VIEW_HOOKS:
                    guards.setdefault(impl.spec, []).append(_Forgiving(variant.name, impl))
        memory["guards"] = guards
    return memory["guards"]  # type: ignore[no-any-return]


def log_failure(error: PluginError) -> None:
    """Report a failure that the game can do without."""
    logging.getLogger("huescues").error("%s", error, exc_info=error)


def _installed(spec: VariantSpec) -> Any:
    try:
        cls = installed_class(spec.name)
        return spec if cls is None else build(cls, spec.options)
    except HuesCuesError:
        return spec


class _Forgiving(Guard):
    """Logs a failure, and goes on as if this variant had no such hook."""

    def call(self, arguments: tuple[Any, ...]) -> Any:
        try:
            return super().call(arguments)
        except PluginError as error:
            log_failure(error)
            return None

    def wrap(self, arguments: tuple[Any, ...]) -> Generator[None, Any, Any]:
        wrapper = super().wrap(arguments)
        try:
            next(wrapper)
        except PluginError as error:
            log_failure(error)
            return (yield)
        inner = yield
        try:
            wrapper.send(inner)
        except StopIteration as done:
            return done.value
        except PluginError as error:
            log_failure(error)
        return inner
