"""Has pluggy call the implementations of one hook, in its usual order."""

from __future__ import annotations

import functools
from collections.abc import Generator, Sequence
from types import SimpleNamespace
from typing import Any

import pluggy

from .._model.draft import Draft
from .guards import Guard
from .hookspecs import hookimpl, hookspec
from .inspection import Hook, manager_for, takes_one_result

_Options = tuple[tuple[str, bool], ...]


def caller(guards: Sequence[Guard]) -> Hook:
    """Make the function that asks these implementations, which are in the order named."""
    options = tuple(tuple(guard.options.items()) for guard in guards)
    dispatch = _dispatcher(takes_one_result(guards[0].spec), options)

    def ask(*arguments: Any) -> Any:
        # A plugin must never hold a draft, which goes on changing.
        frozen = tuple([one.snapshot() if type(one) is Draft else one for one in arguments])
        return dispatch(guards=guards, arguments=frozen)

    return ask


@functools.lru_cache(maxsize=256)
def _dispatcher(one_result: bool, options: tuple[_Options, ...]) -> pluggy.HookCaller:
    """Build a pluggy hook for implementations with these options, such as `wrapper`.

    That is slow, so the implementations themselves come with each call, and games share the hook.
    """

    @hookspec(firstresult=one_result)
    def dispatch(guards: Sequence[Guard], arguments: tuple[Any, ...]) -> None: ...

    manager = manager_for([dispatch])
    for place, own in enumerate(options):
        manager.register(SimpleNamespace(dispatch=_relay(place, dict(own))), str(place))
    return manager.hook.dispatch


def _relay(place: int, options: dict[str, Any]) -> Hook:
    def call(guards: Sequence[Guard], arguments: tuple[Any, ...]) -> Any:
        return guards[place].call(arguments)

    def wrap(guards: Sequence[Guard], arguments: tuple[Any, ...]) -> Generator[None, Any, Any]:
        return (yield from guards[place].wrap(arguments))

    relay: Hook = hookimpl(**options)(wrap if options["wrapper"] else call)
    return relay
