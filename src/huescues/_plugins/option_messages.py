"""What a host is told about an option that a variant cannot take."""

from __future__ import annotations

import typing
from collections.abc import Collection, Iterator
from itertools import product
from typing import Any

import attrs

from .._words.message import Message, joined, translatable
from ..errors import quote
from .limits import Limit, limits_of
from .option_types import choices, is_tuple, literals
from .titles import called, suggestion, title_of

_MOST_ITEMS_SHOWN = 5


def unknown(variant: str, option: object, known: Collection[str]) -> Message:
    """Say that a variant has no such option."""
    names = {"variant": variant, "option": quote(option), "advice": suggestion(option, known)}
    return Message("{variant} has no option {option}; {advice}", **names)


def missing(variant: type, option: str, kind: Any) -> Message:
    """Ask for an option that has no default."""
    needed = Message("{variant} needs the option {option}.", **called(variant, option))
    return joined([needed, *_what_it_takes(kind)])


def wrong_type(variant: type, option: str, value: object, kind: Any) -> Message:
    """Refuse a value that the option's type does not allow."""
    return joined([_cannot_be(variant, option, value), *_what_it_takes(kind)])


def unsavable(variant: type, option: str, value: object) -> Message:
    """Refuse a value that the option's type allows, but a record could not hold."""
    reason = Message("A saved game could not hold that value.")
    return joined([_cannot_be(variant, option, value), reason])


def refused(cls: Any, values: dict[str, Any], error: Exception) -> Message:
    """Word what a variant's validator raised. A validator's own sentence passes through."""
    reason = error.args[0] if error.args else repr(error)
    match error.args:
        case [_, attrs.Attribute(alias=str(option)), allowed, value]:  # As `in_` raises it.
            refusal = _cannot_be(cls, option, value)
            if isinstance(allowed, set | frozenset):
                allowed = sorted(allowed, key=str)
            listable = isinstance(allowed, list | tuple | dict)
            return joined([refusal, _one_of(tuple(allowed))]) if listable else refusal
    for field in attrs.fields(cls):
        given = values.get(field.alias)
        on_value = list(limits_of(field.validator))
        on_items = [n for n in limits_of(field.validator, items_too=True) if n not in on_value]
        items = given if isinstance(given, tuple) else ()
        for limit, value in (*product(on_value, [given]), *product(on_items, items)):
            if limit.is_broken_by(value):
                return _beyond(limit, value, **called(cls, field.alias))
    text = reason if isinstance(reason, str) else str(reason)
    return Message(
        "{variant}: {reason}", variant=translatable(title_of(cls) or cls.name), reason=text
    )


def _cannot_be(variant: type, option: str, value: object) -> Message:
    return Message(
        "The option {option} of {variant} cannot be {value}.",
        value=_worded(value, quote(value)),
        **called(variant, option),
    )


def _one_of(allowed: tuple[Any, ...]) -> Message:
    return Message(
        "It takes one of these: {choices}.", choices=tuple(_worded(a, a) for a in allowed)
    )


def _worded(value: object, otherwise: object) -> object:
    """Put Python's own words in the player's language."""
    if isinstance(value, bool):
        return Message("true") if value else Message("false")
    if isinstance(value, tuple):
        items = [
            _worded(item, quote(item)) if type(item) is not tuple else "[…]"
            for item in value[:_MOST_ITEMS_SHOWN]
        ]
        return Message(
            "[{items}]", items=(*items, "…") if value[_MOST_ITEMS_SHOWN:] else tuple(items)
        )
    return Message("none") if value is None else otherwise


def _what_it_takes(kind: Any) -> Iterator[Message]:
    if named := literals(kind):
        yield _one_of(named)
    for member in choices(kind):
        if member is bool:
            yield Message("It takes true or false.")
        elif member is int:
            yield Message("It takes a whole number.")
        elif member is str:
            yield Message("It takes text.")
        elif is_tuple(member):
            yield _what_a_list_takes(typing.get_args(member) or (Any, ...))
    if type(None) in choices(kind):
        yield Message("It can also be none.")


def _what_a_list_takes(items: tuple[Any, ...]) -> Message:
    if items[-1] is not ...:
        return Message(
            "It takes a list of {count} item.",
            "It takes a list of {count} items, with + between them.",
            count=len(items),
        )
    if named := literals(items[0]):
        return Message("It takes any of these, with + between them: {choices}.", choices=named)
    if items[0] is int:
        return Message("It takes a list of whole numbers, such as 1+2.")
    if items[0] is str:
        return Message("It takes a list of texts, such as a+b.")
    return Message("It takes a list, with + between its items.")


def _beyond(limit: Limit, value: object, **names: Any) -> Message:
    if not limit.of_length:
        names |= {"bound": limit.bound, "value": quote(value)}
        if limit.is_least:
            return Message(
                "The option {option} of {variant} must be at least {bound}, not {value}.", **names
            )
        return Message(
            "The option {option} of {variant} must be at most {bound}, not {value}.", **names
        )
    if isinstance(value, tuple):
        names["size"] = Message("{count} item", "{count} items", count=limit.bound)
    else:
        names["size"] = Message("{count} character", "{count} characters", count=limit.bound)
    if limit.is_least:
        return Message("The option {option} of {variant} needs at least {size}.", **names)
    return Message("The option {option} of {variant} takes at most {size}.", **names)
