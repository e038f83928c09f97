"""A variant's options: listing them, and building the variant from values for them."""

from __future__ import annotations

import functools
import re
from collections.abc import Mapping
from typing import Any

import attrs

from .._model.frozen import FrozenMap
from .._model.values import VariantSpec, is_value, tupled
from .._words.message import Message
from ..errors import PluginError, SetupError, quote
from . import option_messages
from .option_types import declared_type, fits, parse
from .titles import title_of


@attrs.frozen
class OptionField:
    """One field of a variant class."""

    name: str
    attribute: str
    type: Any
    default: Any
    title: str | None
    validator: Any


@functools.lru_cache(maxsize=256)
def options_of(cls: type) -> Mapping[str, OptionField]:
    """List a variant class's options by name."""
    found = {}
    for field in attrs.fields(cls):
        if field.init:
            default: Any = field.default
            if isinstance(default, attrs.Factory):  # type: ignore[arg-type]
                default = None if default.takes_self else default.factory()
            guess = type(default) if type(default) in (bool, int, str, tuple) else Any
            kind = declared_type(cls, field.name, guess)
            found[field.alias] = OptionField(
                field.alias, field.name, kind, default, title_of(cls, field.alias), field.validator
            )
    return found


def variant_name(cls: Any) -> str:
    """Return the name of a variant class, having checked that it is one."""
    label = getattr(cls, "__name__", quote(cls))
    if attrs.has(type(cls)):
        raise PluginError(f"{label} is an instance; give its class.", plugin=label)
    if not (isinstance(cls, type) and attrs.has(cls)):
        raise PluginError(f"The variant {label} must be an @attrs.frozen class.", plugin=label)
    name = getattr(cls, "name", None)
    if not (isinstance(name, str) and re.fullmatch(r"\w[\w.-]*", name)):
        raise PluginError(
            f'The variant {label} needs a class attribute like name = "my-rule", of letters, '
            "digits and hyphens, and without a type annotation.",
            plugin=label,
        )
    return name


def spec_of(variant: Any) -> VariantSpec:
    """Describe a variant as plain data, having checked that the data would rebuild it."""
    cls: Any = type(variant)
    name = variant_name(cls)
    if not _is_frozen(variant):
        raise PluginError(f"The variant {name} must be an @attrs.frozen class.", plugin=name)
    values = {}
    for option in options_of(cls).values():
        values[option.name] = value = getattr(variant, option.attribute)
        _check(cls, option, value)
    return VariantSpec(name=name, options=FrozenMap(values))


def _is_frozen(variant: Any) -> bool:
    try:
        variant.name = variant.name
    except AttributeError as error:
        return isinstance(error, attrs.exceptions.FrozenInstanceError)
    return False


def build(cls: Any, given: Mapping[str, Any], *, from_text: bool = False) -> Any:
    """Make a variant from its options, given as values or as the texts of the string form."""
    known, values = options_of(cls), {}
    for key, value in given.items():
        option = known.get(str(key).replace("-", "_"))
        if option is None:
            raise SetupError(option_messages.unknown(cls.name, key, known))
        if option.name in values:
            raise SetupError(_given_twice(cls.name, option.name))
        read = parse(value, option.type) if from_text else tupled(value)
        _check(cls, option, read)
        values[option.name] = read
    for option in known.values():
        if option.default is attrs.NOTHING and option.name not in values:
            raise SetupError(option_messages.missing(cls, option.name, option.type))
    try:
        return cls(**values)
    except (ValueError, TypeError) as error:
        raise SetupError(option_messages.refused(cls, values, error)) from error
    except Exception as error:
        raise PluginError(f"{cls.name} could not be built: {error!r}", plugin=cls.name) from error


def with_plain_numbers(variant: Any) -> Any:
    """Return a variant as it is, or rebuilt if an option holds an integer such as `numpy.int64`."""
    cls: Any = type(variant)
    values = {one.name: getattr(variant, one.attribute) for one in options_of(cls).values()}
    given = [value for value in values.values() if not isinstance(value, list)]
    if any(not is_value(value) and is_value(tupled(value)) for value in given):
        variant_name(cls)
        return build(cls, values)
    return variant


def split_spec(text: str) -> tuple[str, dict[str, str]]:
    """Split the string form, `name:option=value,option=value`."""
    name, _, rest = text.partition(":")
    if "," in name or "=" in name:
        raise SetupError(
            Message(
                "{text} is not one variant; name each by itself, and put its options after "
                "a colon, as in race:points=30.",
                text=quote(text),
            )
        )
    given: dict[str, str] = {}
    for pair in rest.split(",") if rest.strip() else ():
        key, equals, value = pair.partition("=")
        if not equals:
            raise SetupError(
                Message(
                    "{option} in {text} has no value; write name:option=value, "
                    "with commas between options and + between the items of a list.",
                    option=quote(pair),
                    text=quote(text),
                )
            )
        if key.strip() in given:
            raise SetupError(_given_twice(quote(name.strip()), quote(key.strip())))
        given[key.strip()] = value.strip()
    return name.strip(), given


def _given_twice(variant: str, option: str) -> Message:
    return Message(
        "The option {option} of {variant} is given twice.", variant=variant, option=option
    )


def _check(variant: type, option: OptionField, value: object) -> None:
    if not fits(value, option.type):
        raise SetupError(option_messages.wrong_type(variant, option.name, value, option.type))
    if not is_value(value):
        raise SetupError(option_messages.unsavable(variant, option.name, value))
