"""Gives each set of variants one object, which all of its games and their views share."""

from __future__ import annotations

import functools
from typing import Any

import attrs

from .._model.values import VariantSpec
from .._plugins.hooks import Hooks
from .._plugins.rulings import HookRulings
from .._rules.printed import Printed
from .claims import rivalries


class RuleSet:
    """Some variants, and their hooks. Those are gathered on first use, so opening a game runs none.

    Attributes:
        variants: In the order named. One that is not available is a `VariantSpec`.
    """

    def __init__(self, variants: tuple[Any, ...]) -> None:
        self.variants = variants

    @functools.cached_property
    def hooks(self) -> Hooks:
        """Those of the variants that are available."""
        return Hooks(Printed, [one for one in self.variants if not isinstance(one, VariantSpec)])

    @functools.cached_property
    def rulings(self) -> HookRulings:
        """What the engine asks. If a variant is faulty, this raises its `PluginError`."""
        if fault := self.hooks.fault:
            raise fault.with_traceback(None)
        return HookRulings(self.hooks)

    @functools.cached_property
    def rivalries(self) -> list[str]:
        """The reasons, from their `claims`, why these variants cannot begin a game together."""
        return rivalries(self.hooks)

    def __reduce__(self) -> tuple[Any, ...]:
        return rule_set, (self.variants,)


@attrs.frozen
class _Keyed:
    """Variants, which compare by a key."""

    key: tuple[object, ...]
    variants: tuple[Any, ...] = attrs.field(eq=False)


_PRINTED_ALONE = RuleSet(())


def rule_set(variants: tuple[Any, ...]) -> RuleSet:
    """Give the shared object for these variants, or for ones that are just like them."""
    return _shared(_Keyed(tuple(map(_key, variants)), variants)) if variants else _PRINTED_ALONE


@functools.lru_cache(maxsize=256)
def _shared(keyed: _Keyed) -> RuleSet:
    return RuleSet(keyed.variants)


def _key(variant: Any) -> object:
    """Tell variants apart by their class and the `repr` of their options, since `1 == True`."""
    cls = type(variant)
    if not all(field.init for field in attrs.fields(cls)):  # It holds more than its options.
        return id(variant)  # The cache keeps the variant alive, so no other gets this number.
    return cls, repr([getattr(variant, field.name) for field in attrs.fields(cls)])
