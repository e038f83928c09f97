"""A variant's options: their declared types, and reading values for them."""

from __future__ import annotations

import functools
import re
import types
import typing
from collections.abc import Mapping
from typing import Any

import attrs

from .._model.frozen import FrozenMap
from .._model.values import Value, VariantSpec, is_value, tupled
from ..errors import PluginError, SetupError, did_you_mean, quote

_FLAGS = {"true": True, "yes": True, "on": True, "1": True}
_FLAGS |= {"false": False, "no": False, "off": False, "0": False}
_NOUNS = {bool: "true or false", int: "a whole number", str: "text", type(None): "none"}


@attrs.frozen
class Option:
    """One field of a variant class."""

    name: str
    attribute: str
    type: Any
    default: Any


@functools.lru_cache(maxsize=256)
def options_of(cls: type) -> Mapping[str, Option]:
    """List a variant class's options by name."""
    try:
        hints = typing.get_type_hints(cls)
    except (NameError, TypeError):  # An annotation names something local: go by the defaults.
        hints = {}
    found = {}
    for field in attrs.fields(cls):
        if field.init:
            default: Any = field.default
            if isinstance(default, attrs.Factory):  # type: ignore[arg-type]
                default = None if default.takes_self else default.factory()
            guess = type(default) if type(default) in (bool, int, str, tuple) else Any
            kind = hints.get(field.name, guess)
            found[field.alias] = Option(field.alias, field.name, kind, default)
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
        _check(name, option, value)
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
            raise SetupError(f"{cls.name} has no option {quote(key)}{did_you_mean(key, known)}")
        if option.name in values:
            raise SetupError(f"{cls.name}: {option.name} is given twice.")
        values[option.name] = _parse(value, option.type) if from_text else tupled(value)
        _check(cls.name, option, values[option.name])
    for option in known.values():
        if option.default is attrs.NOTHING and option.name not in values:
            raise SetupError(f"{cls.name} needs the option {option.name}: {describe(option.type)}.")
    try:
        return cls(**values)
    except (ValueError, TypeError) as error:
        raise SetupError(f"{cls.name}: {error.args[0] if error.args else repr(error)}") from error
    except Exception as error:
        raise PluginError(f"{cls.name} could not be built: {error!r}", plugin=cls.name) from error


def split_spec(text: str) -> tuple[str, dict[str, str]]:
    """Split the string form, `name:option=value,option=value`."""
    name, _, rest = text.partition(":")
    if "," in name or "=" in name:
        raise SetupError(
            f"{quote(text)} is not one variant; name each by itself, and put its options after "
            "a colon, as in race:points=30."
        )
    given: dict[str, str] = {}
    for pair in rest.split(",") if rest.strip() else ():
        key, equals, value = pair.partition("=")
        if not equals:
            raise SetupError(
                f"{quote(pair)} in {quote(text)} has no value; write name:option=value, "
                "with commas between options and + between the items of a list."
            )
        if key.strip() in given:
            raise SetupError(f"{quote(text)} gives {quote(key.strip())} twice.")
        given[key.strip()] = value.strip()
    return name.strip(), given


def choices(kind: Any) -> tuple[Any, ...]:
    """Split a union into its members."""
    union = typing.get_origin(kind) in (typing.Union, types.UnionType)
    return typing.get_args(kind) if union else (kind,)


def describe(kind: Any) -> str:
    """Say in words which values a type allows."""
    if len(choices(kind)) > 1:
        return " or ".join(map(describe, choices(kind)))
    if typing.get_origin(kind) is typing.Literal:
        return "one of " + ", ".join(map(str, typing.get_args(kind)))
    if typing.get_origin(kind) is tuple:
        return f"a list (a+b) of {describe(_items(kind, 1)[0])}"
    return _NOUNS.get(kind, "None, a bool, an int, a str, or a tuple of these")


def _check(variant: str, option: Option, value: object) -> None:
    if not _fits(value, option.type):
        allowed = describe(option.type)
    elif not is_value(value):
        allowed = f"{describe(Any)}, that JSON can hold"
    else:
        return
    raise SetupError(f"{variant}: {option.name} must be {allowed}, not {quote(value)}.")


def _items(kind: Any, count: int) -> tuple[Any, ...]:
    """Give the type of each item of a tuple type, for a tuple of this length."""
    arguments = typing.get_args(kind) or (Any, ...)
    return arguments[:1] * count if arguments[-1] is ... else arguments


def _fits(value: object, kind: Any) -> bool:
    origin = typing.get_origin(kind) or kind
    if len(choices(kind)) > 1:
        return any(_fits(value, choice) for choice in choices(kind))
    if origin is typing.Literal:
        return any(type(value) is type(one) and value == one for one in typing.get_args(kind))
    if origin is tuple:
        if not isinstance(value, tuple):
            return False
        kinds = _items(kind, len(value))
        return len(kinds) == len(value) and all(map(_fits, value, kinds))
    return type(value) is kind if kind in _NOUNS else True


def _parse(text: str, kind: Any) -> Value:
    """Read a text as the first value that the type allows, or leave it for `_check` to refuse."""
    readings: list[Value] = []
    if text.lower() in ("none", "null"):
        readings.append(None)
    if re.fullmatch(r"[-+]?[0-9]{1,18}", text):
        readings.append(int(text))
    if text.lower() in _FLAGS:
        readings.append(_FLAGS[text.lower()])
    readings.append(text)
    parts = [part.strip() for part in text.split("+")] if text else []
    for choice in choices(kind):
        if (typing.get_origin(choice) or choice) is tuple:
            kinds = (str,) * len(parts) if choice is tuple else _items(choice, len(parts))
            if len(kinds) == len(parts):
                readings.append(tuple(map(_parse, parts, kinds)))
    return next((value for value in readings if _fits(value, kind)), text)
