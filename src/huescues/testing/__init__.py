"""Hypothesis strategies and checks, for testing frontends and variants.

It needs the extra `testing`.
"""

from importlib.util import find_spec

if find_spec("hypothesis") is None:
    raise ImportError(
        "huescues.testing needs Hypothesis; install huescues with its extra, as in "
        'pip install "path/to/huescues[testing]".'
    )

from .checking import check_variant
from .machine import GameMachine
from .rounds import play_round
from .strategies import actions, games, states

__all__ = ["GameMachine", "actions", "check_variant", "games", "play_round", "states"]
