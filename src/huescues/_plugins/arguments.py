"""Passes a hook implementation the arguments that it asks for.

Pluggy's versions differ on arguments with defaults, and some evaluate annotations on Python 3.14.
"""

from __future__ import annotations

import functools
import inspect
import sys
from collections.abc import Callable
from typing import Any, NamedTuple

Hook = Callable[..., Any]


class InvalidSignatureError(Exception):
    """An implementation cannot be called with its hook's arguments."""


class _Call(NamedTuple):
    """How to call one function. Each index is into the hook's arguments, followed by `defaults`."""

    by_position: tuple[int, ...]
    by_name: tuple[tuple[str, int], ...]
    defaults: tuple[Any, ...]
    takes_all: bool
    used: frozenset[str]


def adapted(function: Hook, spec: Hook, *, remember: bool) -> tuple[Hook, frozenset[str]]:
    """Make a function take all of a hook's arguments, in order, and name those that it uses.

    Args:
        function: The implementation.
        spec: The hook's declaration.
        remember: Whether to cache what was learnt, which keeps the unbound function alive.
    """
    how_to_call = _remembered_call if remember else _how_to_call
    is_method = inspect.ismethod(function)
    how = how_to_call(getattr(function, "__func__", function), is_method, spec)
    if how.takes_all:
        return function, how.used
    by_position, by_name, defaults, *_ = how
    if by_position == tuple(range(count := len(by_position))) and not (by_name or defaults):
        return lambda *arguments: function(*arguments[:count]), how.used

    def call(*arguments: Any) -> Any:
        arguments += defaults
        return function(
            *[arguments[index] for index in by_position],
            **{name: arguments[index] for name, index in by_name},
        )

    return call, how.used


def _how_to_call(function: Hook, is_method: bool, spec: Hook) -> _Call:
    offered = list(_signature(spec).parameters)
    parameters = list(_signature(function).parameters.values())
    if is_method and (not parameters or parameters.pop(0).name in offered):
        raise InvalidSignatureError("is a method, so its first argument must be self.")
    by_position: list[int] = []
    by_name: list[tuple[str, int]] = []
    defaults: list[Any] = []
    # Like pluggy, pass by position where possible: a decorator may take nothing but *args.
    room = _positional_room(function) - is_method
    for place, parameter in enumerate(parameters):
        name, kind = parameter.name, parameter.kind
        if kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            continue
        positional = kind is not parameter.KEYWORD_ONLY
        if name in offered and positional and place == len(by_position) < room:
            by_position.append(offered.index(name))
        elif name in offered:
            by_name.append((name, offered.index(name)))
        elif positional and parameter.default is parameter.empty:
            raise InvalidSignatureError(f"takes {name!r}, but it is offered {offered}.")
        elif kind is parameter.POSITIONAL_ONLY:
            by_position.append(len(offered) + len(defaults))
            defaults.append(parameter.default)
    takes_all = by_position == list(range(len(offered))) and not defaults
    used = frozenset(offered) & {parameter.name for parameter in parameters}
    return _Call(tuple(by_position), tuple(by_name), tuple(defaults), takes_all, used)


_remembered_call = functools.lru_cache(maxsize=1024)(_how_to_call)


def _positional_room(function: Hook) -> int:
    """Count the arguments that a function, or the decorator around it, takes by position."""
    code = getattr(function, "__code__", None)
    if code is None or code.co_flags & inspect.CO_VARARGS:
        return sys.maxsize
    return int(code.co_argcount)


def _signature(function: Hook) -> inspect.Signature:
    """Read a signature without evaluating annotations, which may name what only a checker sees."""
    if sys.version_info >= (3, 14):
        from annotationlib import Format

        return inspect.signature(function, annotation_format=Format.STRING)
    return inspect.signature(function)
