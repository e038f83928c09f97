"""Asks a view's variants how they word and side a game. These hooks decide nothing.

So a failure in one stops no game: it is logged, and counts as no answer.
"""

from __future__ import annotations

from typing import Any

from .._model.state import Specs
from .._model.values import VariantSpec
from .._model.view import View, require_view
from .._plugins import hookspecs
from .._plugins.guards import log_failure
from .._plugins.hooks import Hooks, in_order
from .._plugins.inspection import Hook
from .._plugins.options import build
from ..errors import HuesCuesError
from .catalog import installed_class
from .rule_sets import RuleSet, rule_set


def sides(view: View) -> tuple[tuple[str, ...], ...]:
    """Group the seats that win together. Unless a variant says otherwise, each plays alone."""
    require_view(view)
    return ask(view, hookspecs.huescues_sides, view) or tuple((seat,) for seat in view.players)


def ask(view: View, hook: Hook, *arguments: Any) -> Any:
    """Call one of these hooks on a view's variants, as pluggy does."""
    return hooks_of(view).ask[hook](*arguments)


def lines_from(view: View, hook: Hook, *arguments: Any) -> list[str]:
    """Collect the lines that a view's variants give, in the order named, but for empty ones."""
    return [line for line in in_order(ask(view, hook, *arguments)) if line]


def hooks_of(view: View) -> Hooks:
    """Give the hooks of those of a view's variants that are available and sound."""
    hooks = rules_of(view).hooks
    if hooks.fault:  # A game opens without its hooks being looked at.
        log_failure(hooks.fault)
    return hooks


def rules_of(view: View) -> RuleSet:
    """Give the game's own variants, or for a view that has lost them, installed ones by name."""
    if isinstance(view.variants, Specs):
        return view.variants.rules  # type: ignore[no-any-return]
    return rule_set(tuple(map(_installed, view.variants)))


def _installed(spec: VariantSpec) -> Any:
    try:
        cls = installed_class(spec.name)
        return spec if cls is None else build(cls, spec.options)
    except HuesCuesError:
        return spec
