"""Finds a clue that a game's rules allow, or says why there is none."""

from __future__ import annotations

import string
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import TypeAlias

import huescues as hc

from .chance import Pick, first

Texts: TypeAlias = tuple[str, ...] | None
"""A test's own clues, or `None` for the kit's."""

CLUE_PHASES = (hc.Phase.FIRST_CLUE, hc.Phase.SECOND_CLUE)

_WORDS = """
    apple banana cherry denim emerald fern grape honey ivy jade kiwi lemon mango nutmeg ocean plum
    quartz ruby sand tomato umber violin wheat xylophone yolk zinc moss rust mint fog sky mud fox
    lilac coral peach olive amber salmon pumpkin flamingo lagoon mustard orchid brick carrot spinach
    caramel sapphire daffodil eggplant watermelon pistachio t-shirt jalapeño
""".split()  # noqa: SIM905
_MADE_UP_CLUES = 1500
_QUICK_SEARCH = 300


def speaker(state: hc.State) -> str:
    """Name someone who is to give the next clue."""
    return state.awaiting[0] if state.phase in CLUE_PHASES else state.giver


def legal_clue(
    state: hc.State, pick: Pick, texts: Texts, *, player: str | None = None, quick: bool = False
) -> str | None:
    """Find a clue that the game's rules allow. A quick search tries fewer of the kit's own."""
    player = player or speaker(state)
    candidates = _candidates(state, pick, texts)
    if quick and texts is None:
        candidates = islice(candidates, _QUICK_SEARCH)
    for text in candidates:
        try:
            if not hc.check_clue(state, text, player):
                return text
        except hc.PluginError:  # Playing it raises the same, and puts it in the failure's script.
            return text
    return None


def why_no_clue(state: hc.State, texts: Texts) -> str:
    """Explain a search that found no clue: name the filters, and the commonest refusal."""
    tried = islice(_candidates(state, first, texts), _QUICK_SEARCH)
    refusals = [
        (text, violation)
        for text in tried
        for violation in hc.check_clue(state, text, speaker(state))
    ]
    filters = [v.name for v in state.variants if hasattr(v, "huescues_check_clue")]
    who = f"The clue filter of {' or '.join(filters)}" if filters else "The referee"
    whose = "the kit's clues" if texts is None else "the given clues"
    example = ""
    for code, _ in Counter(violation.code for _, violation in refusals).most_common(1):
        text, violation = next(pair for pair in refusals if pair[1].code == code)
        example = f", such as {text!r} ({code}: {violation.message})"
    return f"{who} refused all of {whose}{example}. Give some that it allows, as clues=[...]."


def _candidates(state: hc.State, pick: Pick, texts: Texts) -> Iterator[str]:
    if texts is not None:
        start = pick(len(texts))
        return iter(texts[start:] + texts[:start])
    limit = min(state.settings.max_words[state.phase is hc.Phase.SECOND_CLUE], 4)
    own = _own_clues(pick(len(_WORDS)), 1 + pick(limit), limit, salt=state.turn)
    return (text for text in own if not state.was_said(text) and text not in state.clues)


def _own_clues(start: int, count: int, limit: int, salt: int) -> Iterator[str]:
    """Offer real words, then made-up ones of many shapes, which some filter may insist on."""
    words = _WORDS[start:] + _WORDS[:start]
    for length in dict.fromkeys((count, *range(1, limit + 1))):
        for place in range(len(words) - length + 1):
            yield " ".join(words[place : place + length])
    rng = Random(salt)
    for _ in range(_MADE_UP_CLUES):
        initial = rng.choice(string.ascii_lowercase)
        yield " ".join(
            initial + "".join(rng.choices(string.ascii_lowercase, k=rng.randint(2, 9)))
            for _ in range(rng.randint(1, limit))
        )
