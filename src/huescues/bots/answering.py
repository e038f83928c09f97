"""How to answer a question, and whether to take an offer, where no variant advises."""

from __future__ import annotations

from collections.abc import Iterator

import huescues as hc
from huescues.steps import Ask, Offer

from .guessing import misfits, squares
from .lexicon import Lexicon
from .mind import Mind

_OFFER_CHANCE = 0.2


def answers(view: hc.View, lexicon: Lexicon, mind: Mind) -> Iterator[hc.Answer]:
    """Yield the offers that the bot happens to want, and then its answers to a question.

    It ranks squares as it would a guess. Asked to pick among players who gave clues, it suspects
    the clue that fits worst, and then the next. Otherwise it picks at random.
    """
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
            if options := {one for one in ask.options if isinstance(one, hc.Square)}:
                for square in filter(options.__contains__, squares(view, lexicon, mind)):
                    yield hc.Answer(view.player, ask.name, square, turn=view.turn)
                continue
            authors = {clue.player for clue in view.given if clue.text is not None}
            if len(suspects := [one for one in ask.options if one in authors]) > 1:
                far = misfits(view, lexicon, mind)
                for suspect in sorted(suspects, key=lambda one: -far[str(one)]):
                    yield hc.Answer(view.player, ask.name, suspect, turn=view.turn)
                continue
            luck = mind.draws(ask.name, view.player, view.turn)[0]
            option = ask.options[int(luck * len(ask.options))]
            yield hc.Answer(view.player, ask.name, option, turn=view.turn)
