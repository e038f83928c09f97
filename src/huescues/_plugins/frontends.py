"""A frontend that is attached to a table or a store, whose failures stop nothing."""

from __future__ import annotations

from typing import Any

from ..errors import PluginError
from . import discovery
from .hookspecs import FRONTEND_HOOKS
from .inspection import Hook, failure, implementations


class Frontend:
    """Calls a frontend's hooks for as long as it is `attached`.

    Args:
        given: An object with hooks, or the name of an installed frontend class.
        heard: The hooks that will be called. It needs one of them.
    """

    def __init__(self, given: object, *heard: Hook) -> None:
        frontend = given
        if isinstance(given, str):
            cls = discovery.find("frontend", given)
            try:
                frontend = cls()
            except Exception as error:
                raise failure(given, "__init__", error) from error
        elif isinstance(given, type):
            raise PluginError(f"Attach an instance of {given.__name__}.", plugin=given.__name__)
        self.attached, self._given = True, given
        self._name = name = str(getattr(frontend, "name", type(frontend).__name__))
        found = implementations(frontend, name, FRONTEND_HOOKS)
        found.sort(key=lambda impl: impl.mark.rank)
        self._hooks = [impl for impl in found if impl.spec in heard]
        if not self._hooks or any(impl.mark.wrapper for impl in found):
            needed = " or ".join(hook.__name__ for hook in heard)
            raise PluginError(f"The frontend {name} needs {needed}, and no wrapper.", plugin=name)

    def was_given_as(self, given: object) -> bool:
        """Whether it is this object, or was attached by this name."""
        return self._given == given if isinstance(given, str) else self._given is given

    def call(self, hook: Hook, *arguments: Any) -> None:
        """Call a hook, and log its failure."""
        for impl in self._hooks:
            try:
                if self.attached and impl.spec is hook:
                    impl.call(*arguments)
            except BaseException as error:
                if _is_interrupt(error):
                    raise
                import logging  # Few tables need it, and it is slow to import.

                logger = logging.getLogger("huescues")
                logger.exception("The frontend %s failed in %s.", self._name, hook.__name__)


def _is_interrupt(error: BaseException) -> bool:
    """Whether an error, like `KeyboardInterrupt`, is meant for whoever made the change."""
    if isinstance(error, Exception):
        return False
    if isinstance(error, BaseExceptionGroup):
        return any(map(_is_interrupt, error.exceptions))
    from asyncio import CancelledError

    # A hook cannot await, so what was cancelled is a future of its own, not the caller's task.
    return not isinstance(error, CancelledError)
