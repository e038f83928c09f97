"""Strategies and checks, for testing frontends and variants.

All but `play_round` need Hypothesis, which the extra `testing` brings.
"""

from typing import TYPE_CHECKING

from .rounds import play_round

__all__ = ["GameMachine", "actions", "check_variant", "games", "play_round", "states"]

_LAZY = {
    "GameMachine": "machine",
    "actions": "strategies",
    "check_variant": "checking",
    "games": "strategies",
    "states": "strategies",
}

if TYPE_CHECKING:
    from .checking import check_variant
    from .machine import GameMachine
    from .strategies import actions, games, states
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module, util

        if name not in _LAZY:
            raise AttributeError(f"module 'huescues.testing' has no attribute {name!r}")
        if util.find_spec("hypothesis") is None:
            raise ImportError(
                f"huescues.testing.{name} needs Hypothesis; install huescues with its extra, "
                'as in pip install "path/to/huescues[testing]".'
            )
        return getattr(import_module(f".{_LAZY[name]}", __name__), name)

    def __dir__() -> list[str]:
        return list(__all__)
