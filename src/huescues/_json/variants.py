"""Finds the variants that a record names.

A name alone is not enough, since a plugin may have a built-in's. So a record also lists, as its
`plugins`, those of its variants that are not built in.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .._engine.catalog import built_in_offers, is_built_in
from .._model.values import VariantSpec
from .._plugins import discovery
from .._plugins.options import build, spec_of
from ..errors import PluginError, SetupError

_INSTALL = "Install the plugin that offers it; `huescues variants` shows any that are broken."


class _MissingBuiltIn(VariantSpec):
    """Stands for a built-in of a later release, or with later options, so that it stays one."""

    __slots__ = ()


def plugin_names(variants: Iterable[Any]) -> tuple[str, ...]:
    """Name those of a game's variants that are plugins, available or not."""
    return tuple(
        variant.name
        for variant in variants
        if not (is_built_in(variant) or isinstance(variant, _MissingBuiltIn))
    )


def instance_for(
    spec: VariantSpec, supplied: type | None, is_plugin: bool
) -> tuple[Any, str | None]:
    """Build a recorded variant. If it is not available, give its spec and the reason."""
    try:
        instance = build(supplied or _installed(spec.name, is_plugin), spec.options)
        spec_of(instance)
    except (SetupError, PluginError) as error:
        if is_plugin:
            return spec, str(error)
        return _MissingBuiltIn(name=spec.name, options=spec.options), str(error)
    return instance, None


def _installed(name: str, is_plugin: bool) -> Any:
    built_in = next((offer for offer in built_in_offers() if offer.name == name), None)
    if built_in and not is_plugin:
        return built_in.thing
    try:
        return discovery.find("variant", name)
    except SetupError:
        other = "The built-in of that name is another rule. " if built_in else ""
        raise SetupError(other + _INSTALL) from None
