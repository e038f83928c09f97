"""Refuses a mix in which a variant could not decide alone what its `claims` list."""

from __future__ import annotations

from collections.abc import Iterator, Set
from itertools import takewhile
from typing import Any

from .._plugins.hooks import Hooks
from .._plugins.hookspecs import huescues_plan_round, huescues_winners
from .._plugins.inspection import Hook
from .._plugins.titles import title_or_name
from .._words.message import Message
from ..errors import PluginError, nearest, quote

_HOOKS: dict[str, Hook] = {"plan": huescues_plan_round, "winners": huescues_winners}


def rivalries(hooks: Hooks) -> list[str]:
    """Give a reason for each pair that cannot be combined."""
    claims = {variant.name: set(_claims_of(variant)) for variant in hooks.variants}
    pairs: dict[frozenset[str], tuple[str, str]] = {}
    for name, own in claims.items():
        for claim in sorted(own):
            asked = [one.variant for one in hooks.as_asked(_HOOKS[claim]) if not one.mark.wrapper]
            earlier = set(takewhile(name.__ne__, asked))
            for other in claims:
                if other != name and (other in earlier or claim in claims[other]):
                    pairs.setdefault(frozenset((name, other)), (name, other))
    titles = {variant.name: title_or_name(type(variant)) for variant in hooks.variants}
    return [
        Message(
            '"{one}" and "{other}" cannot be combined; turn one off.',
            one=titles[one],
            other=titles[other],
        )
        for one, other in pairs.values()
    ]


def _claims_of(variant: Any) -> Iterator[str]:
    """Read a variant's claims. A class may have an attribute of that name for its own ends."""
    listed = getattr(type(variant), "claims", ())
    for claim in listed if isinstance(listed, tuple | list | Set) else [listed]:
        if isinstance(claim, str) and claim in _HOOKS:
            yield claim
        elif isinstance(claim, str) and (close := nearest(claim, _HOOKS)):
            message = f"{variant.name} claims {quote(claim)}; did you mean {quote(close)}?"
            raise PluginError(message, plugin=variant.name)
