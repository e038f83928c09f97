"""How to answer a question, and whether to take an offer, where no variant advises."""

from __future__ import annotations

from collections.abc import Iterator

import huescues as hc
from huescues.steps import Ask, Offer

from .mind import Mind

_OFFER_CHANCE = 0.2


def answers(view: hc.View, mind: Mind) -> Iterator[hc.Answer]:
    """Yield the offers that the bot happens to want, and then an answer picked at random."""
    assert view.player is not None
    for offer in view.questions:
        # Taking an offer twice in a round could go on for ever.
        if isinstance(offer, Offer) and view.player not in view.answers.get(offer.name, ()):
            # One draw for each clue, so that being asked again does not wear the bot down.
            luck = mind.draws(offer.name, view.player, view.round, view.clues)[0]
            if luck < _OFFER_CHANCE:
                yield hc.Answer(view.player, offer.name, turn=view.turn)
    for ask in view.questions:
        if isinstance(ask, Ask):
            luck = mind.draws(ask.name, view.player, view.turn)[0]
            option = ask.options[int(luck * len(ask.options))]
            yield hc.Answer(view.player, ask.name, option, turn=view.turn)
