"""Finds the variants that a record names.

A name alone is not enough: a plugin may share it with a built-in that came after release 0.1. So a
record also lists, as its `plugins`, those of its variants that are not built in.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .._engine.catalog import RESERVED_NAMES, built_in_offers, variant_class
from .._model.values import VariantSpec
from .._plugins import discovery
from .._plugins.options import build, spec_of
from ..errors import PluginError, SetupError

_INSTALL = "Install the plugin that offers it; `huescues variants` shows any that are broken."


class _MissingBuiltIn(VariantSpec):
    """Stands for a built-in of a later release, or with later options, so that it stays one."""

    __slots__ = ()


def later_names(variants: Iterable[Any]) -> tuple[str, ...]:
    """List the names that were not built into release 0.1, and so meant plugins there."""
    return tuple(variant.name for variant in variants if variant.name not in RESERVED_NAMES)


def plugin_names(variants: Iterable[Any]) -> tuple[str, ...]:
    """Name those of a game's variants that are plugins, available or not."""
    built_in = {_MissingBuiltIn, *(offer.thing for offer in built_in_offers())}
    return later_names(variant for variant in variants if type(variant) not in built_in)


def instance_for(
    spec: VariantSpec, supplied: type | None, is_plugin: bool
) -> tuple[Any, str | None]:
    """Build a recorded variant. If it is not available, give its spec and the reason."""
    try:
        instance = build(supplied or _installed(spec.name, is_plugin), spec.options)
        spec_of(instance)
    except (SetupError, PluginError) as error:
        if is_plugin or spec.name in RESERVED_NAMES:
            return spec, str(error)
        return _MissingBuiltIn(name=spec.name, options=spec.options), str(error)
    return instance, None


def _installed(name: str, is_plugin: bool) -> Any:
    built_in = next((offer for offer in built_in_offers() if offer.name == name), None)
    if built_in and built_in.replaceable and not is_plugin:
        return built_in.thing
    try:
        return discovery.find("variant", name) if is_plugin else variant_class(name)
    except SetupError:
        other = "The built-in of that name is another rule. " if built_in else ""
        raise SetupError(other + _INSTALL) from None
