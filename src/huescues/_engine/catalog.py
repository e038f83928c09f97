"""Turns what a caller calls a variant into an instance, and lists those that can be named."""

from __future__ import annotations

import functools
import typing
from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from typing import Any

import attrs

from .._model.values import Value, VariantSpec, is_value
from .._plugins import discovery
from .._plugins.limits import limits_of
from .._plugins.option_types import choices, is_tuple, literals
from .._plugins.options import (
    OptionField,
    build,
    options_of,
    split_spec,
    variant_name,
    with_plain_numbers,
)
from .._plugins.titles import summary_of, title_of
from ..errors import PluginError, SetupError, quote


@attrs.frozen(kw_only=True)
class OptionInfo:
    """One option of a variant, for building a form.

    Attributes:
        name: As it is written in a spec.
        type: `bool`, `int`, `str`, a tuple type like `tuple[str, ...]`, or `any`. If `None` is
            allowed too, it ends in ` | None`.
        default: Its value when it is not given.
        required: Whether it must be given; `default` is then `None`.
        choices: The only values allowed, if it is declared as a `Literal`.
        title: The `title` in its field's metadata, if there is one.
        minimum: The least number that its validators `ge` and `gt` allow, if it has any.
        maximum: Likewise the greatest, by `le` and `lt`.
    """

    name: str
    type: str
    default: Value
    required: bool
    choices: tuple[Value, ...]
    title: str | None = None
    minimum: int | None = None
    maximum: int | None = None


@attrs.frozen(kw_only=True)
class VariantInfo:
    """A variant that games can name.

    Attributes:
        name: As it is written in a spec.
        package: The installed package that offers it.
        summary: The first paragraph of its docstring.
        options: In the order declared.
        title: Its attribute `title`, if it has one.
    """

    name: str
    package: str
    summary: str
    options: tuple[OptionInfo, ...]
    title: str | None = None


def installed_variants(
    *, on_error: Callable[[PluginError], object] | None = None
) -> tuple[VariantInfo, ...]:
    """List the variants that games can name, built-in ones too, in order of name.

    Args:
        on_error: Called for each plugin that fails to load, each variant that is declared
            wrongly, and each name that several plugins claim. All these are left out.
    """
    plugins = discovery.installed(fresh=True)
    faults, found = list(plugins.faults), []
    for name, rivals in sorted(
        discovery.by_name("variant", built_in_offers() + plugins.offers).items()
    ):
        if len(rivals) > 1:
            faults.append(discovery.clash(rivals))
            continue
        cls = rivals[0].thing
        if unfit := [o.name for o in options_of(cls).values() if not _is_fit(o.default)]:
            allowed = "None, a bool, an int, a str, or a tuple of these"
            message = f"{name}: the default of {unfit[0]} must be {allowed}."
            faults.append(PluginError(message, plugin=name))
            continue
        options = tuple(map(_option_info, options_of(cls).values()))
        found.append(
            VariantInfo(
                name=name,
                package=rivals[0].package,
                summary=summary_of(cls),
                options=options,
                title=title_of(cls),
            )
        )
    if on_error is not None:
        for fault in faults:
            on_error(fault)
    return tuple(found)


def resolve(variant: object) -> Any:
    """Take a variant in any form that `new_game` does, and return an instance."""
    if isinstance(variant, str):
        name, given = split_spec(variant)
        return build(variant_class(name), given, from_text=True)
    match variant:
        case tuple([type() as cls, str(options)]):
            return build(cls, split_spec(f"{variant_name(cls)}:{options}")[1], from_text=True)
    if isinstance(variant, VariantSpec):
        return build(variant_class(variant.name), variant.options)
    if isinstance(variant, Mapping):
        named, options = variant.get("name"), variant.get("options", {})
        if isinstance(named, str) and isinstance(options, Mapping):  # noqa: SIM102
            if set(variant) <= {"name", "options"}:
                return build(variant_class(named), options)
    elif isinstance(variant, type):
        variant_name(variant)
        return build(variant, {})
    elif attrs.has(type(variant)):
        return with_plain_numbers(variant)
    elif hasattr(variant, "name"):
        return variant
    raise SetupError(
        f"{quote(variant)} is not a variant; give an instance of a frozen attrs class, "
        'a string like "race:points=30", or a dict with "name" and "options".'
    )


def variant_class(name: str) -> Any:
    """Find a built-in or installed variant."""
    return discovery.find("variant", name, built_in_offers())


def installed_class(name: str) -> Any:
    """Give the one variant of a name, or `None`, without looking for plugins afresh."""
    offers = (*built_in_offers(), *discovery.installed().offers)
    rivals = discovery.by_name("variant", [one for one in offers if one.name == name]).get(name, [])
    return rivals[0].thing if len(rivals) == 1 else None


@functools.cache
def built_in_offers() -> tuple[discovery.Contribution, ...]:
    # They are written as a plugin is, on the whole public API, and so are loaded as one is.
    offers = discovery.offers_of(import_module("huescues._house"), "huescues")
    return tuple(offer._replace(replaceable=True) for offer in offers)


def is_built_in(variant: object) -> bool:
    """Whether an instance is of a built-in variant, and not of a plugin with the same name."""
    return any(type(variant) is offer.thing for offer in built_in_offers())


def built_in_pause() -> Any:
    """Give the class of the variant that every game of a room gets."""
    return next(offer.thing for offer in built_in_offers() if offer.name == "pause")


def without_the_pause(variants: Iterable[Any]) -> tuple[Any, ...]:
    """Leave out that variant. It is a room's own doing, and no rule that a player has to learn."""
    return tuple(variant for variant in variants if type(variant) is not built_in_pause())


def _is_fit(default: object) -> bool:
    return default is attrs.NOTHING or is_value(default)


def _option_info(option: OptionField) -> OptionInfo:
    limits = [limit for limit in limits_of(option.validator) if not limit.of_length]
    return OptionInfo(
        name=option.name,
        type=_type_name(option.type),
        default=None if option.default is attrs.NOTHING else option.default,
        required=option.default is attrs.NOTHING,
        choices=literals(option.type),
        title=option.title,
        minimum=max((limit.bound for limit in limits if limit.is_least), default=None),
        maximum=min((limit.bound for limit in limits if not limit.is_least), default=None),
    )


def _type_name(kind: Any) -> str:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if len(choices(kind)) > 1:
        return " | ".join(sorted(map(_type_name, arguments), key="None".__eq__))
    if origin is typing.Literal:
        return " | ".join(dict.fromkeys(_type_name(type(value)) for value in arguments))
    if is_tuple(kind):
        return f"tuple[{', '.join(map(_type_name, arguments or (str, ...)))}]"
    return {bool: "bool", int: "int", str: "str", type(None): "None", ...: "..."}.get(kind, "any")
