"""How to answer a question, and whether to take an offer."""

from __future__ import annotations

import re
from collections.abc import Iterator

import huescues as hc
from huescues.steps import Ask, Offer

from . import giving, guessing
from .lexicon import Lexicon
from .mind import Mind

# About one card in five is harder to hint than this.
_HARD_CARD = 1.45
# Above this imprecision a bot misses the frame more often than not, however well it knows the clue.
_STEADY = 0.5
_DOUBLING_CHANCE = 0.3
_UNKNOWN_OFFER_CHANCE = 0.2


def answers(view: hc.View, lexicon: Lexicon, mind: Mind) -> Iterator[hc.Answer]:
    """Yield the offers that the bot wants, and then its answer to the question that is asked."""
    assert view.player is not None
    for offer in view.questions:
        if isinstance(offer, Offer) and _wants(offer, view, lexicon, mind):
            yield hc.Answer(view.player, offer.name, turn=view.turn)
    for ask in view.questions:
        if isinstance(ask, Ask):
            yield hc.Answer(view.player, ask.name, _pick(ask, view, lexicon, mind), turn=view.turn)


def _wants(offer: Offer, view: hc.View, lexicon: Lexicon, mind: Mind) -> bool:
    # One draw for each clue, so that being asked again and again does not wear the bot down.
    luck = mind.draws(offer.name, view.player, view.round, view.clues)[0]
    match offer.name:
        case "challenge":
            return _names_a_square(view)
        case "redraw" if view.card:
            return giving.ranked_targets(view, lexicon, mind)[0][0] > _HARD_CARD
        case "double-down":
            last_chance = view.rounds_left in (0, 1)
            return last_chance or (luck < _DOUBLING_CHANCE and guessing.understands(view, lexicon))
    # Taking an offer twice in a round could go on for ever.
    return luck < _UNKNOWN_OFFER_CHANCE and view.player not in view.answers.get(offer.name, ())


def _pick(ask: Ask, view: hc.View, lexicon: Lexicon, mind: Mind) -> bool | int | str:
    # Both built-in questions list their options from the mildest to the boldest.
    match ask.name:
        case "strike":
            return ask.options[-1 if _names_a_square(view) else 0]
        case "wager":
            return ask.options[-1 if _stakes_all(view, lexicon, mind) else 0]
    luck = mind.draws(ask.name, view.player, view.turn)[0]
    return ask.options[int(luck * len(ask.options))]


def _names_a_square(view: hc.View) -> bool:
    """Whether the last clue slips a square past the referee, as `H12-peach` does."""
    words = hc.clue_words(view.clues[-1]) if view.clues else ()
    return any(part in view.settings.board for word in words for part in re.split("[-']", word))


def _stakes_all(view: hc.View, lexicon: Lexicon, mind: Mind) -> bool:
    """Bet when the odds are good, or when behind and there is some hope or nothing to lose."""
    own = [m.square for m in view.markers if m.player == view.player and m.square]
    if not own or view.player is None:
        return False
    if mind.imprecision < _STEADY and guessing.understands(view, lexicon):
        return True
    behind = view.scores[view.player] < max(view.scores[player] for player in view.present)
    others = [m.square for m in view.markers if m.player != view.player and m.square]
    agreed = any(own[-1].distance(square) <= 1 for square in others)
    return behind and (agreed or view.rounds_left == 0)
