"""The hooks of one set of variants, registered with a plugin manager of their own."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from types import ModuleType
from typing import Any

import pluggy

from .._model.draft import Draft
from ..errors import PluginError
from .guards import Guard
from .hookspecs import ONE_ANSWER, VARIANT_HOOKS, hookimpl, huescues_languages
from .inspection import Hook, implementations

_hookspec = pluggy.HookspecMarker("huescues")


class Hooks:
    """The hooks of the printed rules and some house rules.

    Args:
        make_printed: Builds the printed rules, given the languages that the variants bring.
        variants: The house rules, in the order named.

    Attributes:
        variants: As given.
        guards: The house rules' implementations of each hook, in the order named.
        ask: For each hook, the function that asks it. That takes the hook's arguments, in order.
        printed: The printed rules.
        fault: Why these variants cannot play, if they cannot. The sound ones can still speak.
    """

    def __init__(self, make_printed: Callable[[Any], Any], variants: Sequence[Any]) -> None:
        self._make_printed, self.variants = make_printed, variants
        self._manager = pluggy.PluginManager("huescues")
        self._registered: dict[str, Guard] = {}
        self.guards: dict[Hook, list[Guard]] = {}
        self.fault: PluginError | None = None
        for variant in variants:
            try:
                for guard in _guards(variant):
                    self.guards.setdefault(guard.spec, []).append(guard)
            except PluginError as error:
                self.fault = self.fault or error
        self.printed = make_printed(self._languages())
        self.ask = {hook: self._skipping_pluggy(hook) for hook in VARIANT_HOOKS}
        printed = _guards(self.printed) if self.guards else []
        for hook, house in self.guards.items():
            own = [guard for guard in printed if guard.spec is hook]
            # The printed rules are asked last. With trylast, that means registered last.
            is_last = own and own[0].mark.trylast
            self.ask[hook] = self._register([*house, *own] if is_last else [*own, *house])

    def alone(self, name: str) -> Hooks:
        """Give the hooks of one of the variants, with the printed rules."""
        return Hooks(self._make_printed, [one for one in self.variants if one.name == name])

    def as_asked(self, hook: Hook) -> list[Guard]:
        """List a hook's implementations as pluggy asks them: the outermost wrapper first.

        The printed rules are among them. The list is empty if no house rule implements the hook.
        """
        found = (
            getattr(self._manager.hook, hook.__name__).get_hookimpls()
            if hook in self.guards
            else []
        )
        return [self._registered[one.plugin_name] for one in reversed(found)]

    def _languages(self) -> tuple[Any, ...]:
        guards = self.guards.pop(huescues_languages, None)
        try:
            return tuple(in_order(self._register(guards)())) if guards else ()
        except PluginError as error:
            self.fault = self.fault or error
            return ()

    def _skipping_pluggy(self, hook: Hook) -> Hook:
        """Ask a hook that no house rule implements, with no checks and no snapshot."""
        printed: Hook | None = getattr(self.printed, hook.__name__, None)
        if printed is None:
            return (lambda *_: None) if hook in ONE_ANSWER else lambda *_: ()
        return printed if hook in ONE_ANSWER else lambda *given: (printed(*given),)

    def _register(self, guards: Sequence[Guard]) -> Hook:
        """Register the implementations of one hook, and give the function that asks them."""
        hook = guards[0].spec

        @_hookspec(firstresult=hook in ONE_ANSWER)
        def spec(arguments: tuple[Any, ...]) -> None: ...

        self._manager.add_hookspecs(_holding(hook, spec))
        for place, guard in enumerate(guards):
            name = f"{hook.__name__} {place}"
            self._manager.register(_holding(hook, _adapter(guard)), name)
            self._registered[name] = guard
        caller = getattr(self._manager.hook, hook.__name__)

        def ask(*arguments: Any) -> Any:
            # A plugin must never hold a draft, which goes on changing.
            frozen = tuple([one.snapshot() if type(one) is Draft else one for one in arguments])
            return caller(arguments=frozen)

        return ask


def in_order(answers: Sequence[Sequence[Any] | None]) -> list[Any]:
    """Flatten pluggy's answers, which come last named first."""
    items: list[Any] = []
    for answer in reversed(answers):
        items += answer or ()
    return items


def _guards(variant: Any) -> list[Guard]:
    found = implementations(variant, variant.name, VARIANT_HOOKS)
    return [Guard(variant.name, implementation) for implementation in found]


def _adapter(guard: Guard) -> Hook:
    """Give pluggy a guard, marked as the implementation inside it is."""

    def call(arguments: tuple[Any, ...]) -> Any:
        return guard.call(arguments)

    def wrap(arguments: tuple[Any, ...]) -> Generator[None, Any, Any]:
        return (yield from guard.wrap(arguments))

    mark = guard.mark
    marker = hookimpl(wrapper=mark.wrapper, tryfirst=mark.tryfirst, trylast=mark.trylast)
    return marker(wrap if mark.wrapper else call)


def _holding(hook: Hook, function: Hook) -> ModuleType:
    module = ModuleType(hook.__name__)
    setattr(module, hook.__name__, function)
    return module
