"""Makes legal moves out of a source of numbers. Zeros make the simplest game."""

from __future__ import annotations

import functools
import itertools
import string
from collections.abc import Callable, Iterator
from random import Random

import huescues as hc

Pick = Callable[[int], int]
"""Gives a number from 0 to one less than its argument."""

_WORDS = """
    apple banana cherry denim emerald fern grape honey ivy jade kiwi lemon mango nutmeg ocean plum
    quartz ruby sand tomato umber violin wheat xylophone yolk zinc moss rust mint fog sky mud fox
    lilac coral peach olive amber salmon pumpkin flamingo lagoon mustard orchid brick carrot spinach
    caramel sapphire daffodil eggplant watermelon pistachio t-shirt jalapeño
""".split()  # noqa: SIM905
_MADE_UP_WORDS = 1500
_PLANNING_HOOKS = ("huescues_plan_round", "huescues_after_step")
_REACHES = (1, 2, 2, 4)


def move(
    state: hc.State, pick: Pick, *, disruptions: bool = False, always_two_clues: bool = False
) -> hc.Action:
    """Make a legal action for a game that is not over."""
    # Hypothesis favors the ends of a range, so the rare cases sit in the middle of it.
    upset = pick(60) if disruptions else 0
    if upset == 30:
        return hc.Leave(state.present[pick(len(state.present))])
    if 27 <= upset <= 29 and (arrivals := _arrivals(state)):
        return hc.Join(arrivals[pick(len(arrivals))])
    if (offers := _offers(state)) and pick(5) == 2:
        return offers[pick(len(offers))]
    player = state.awaiting[pick(len(state.awaiting))]
    if 31 <= upset <= 34:
        return hc.TimeOut(player)
    if state.phase in (hc.Phase.FIRST_GUESS, hc.Phase.SECOND_GUESS):
        return _guess(state, player, pick)
    legal = hc.legal_actions(state, player)
    if state.phase in (hc.Phase.CHOOSE, hc.Phase.ANSWER):
        return legal[pick(len(legal))]
    may_skip = hc.SkipClue(player) in legal
    if may_skip and not always_two_clues and pick(3) == 0:
        return hc.SkipClue(player)
    if (text := legal_clue(state, pick)) is not None:
        return hc.GiveClue(player, text)
    return hc.SkipClue(player) if may_skip else hc.TimeOut(player)


def _arrivals(state: hc.State) -> tuple[str, ...]:
    """List who could join: the leavers, and a newcomer if there is a seat."""
    if not state.settings.drop_in or state.tied:
        return ()
    names = (f"Late {number}" for number in itertools.count(1))
    newcomer = next(name for name in names if name not in state.players)
    return (
        (*state.left, newcomer) if len(state.players) < state.settings.max_players else state.left
    )


def _offers(state: hc.State) -> list[hc.Answer]:
    """List the ways to take an offer."""
    if not any(hasattr(variant, hook) for variant in state.variants for hook in _PLANNING_HOOKS):
        return []
    return [
        hc.Answer(player, question.name)
        for player in state.present
        for question in hc.view(state, player).questions
        if isinstance(question, hc.steps.Offer)
    ]


def _guess(state: hc.State, player: str, pick: Pick) -> hc.Action:
    """Guess near the target four times in five, since a guess at random hardly ever scores."""
    assert state.target is not None
    legal, aim = hc.legal_actions(state, player), pick(len(_REACHES) + 1)
    if aim < len(_REACHES):
        offsets = _offsets(_REACHES[aim])
        start = pick(len(offsets))
        for down, across in offsets[start:] + offsets[:start]:
            square = hc.Square(state.target.row + down, state.target.column + across)
            if (guess := hc.Guess(player, square)) in legal:
                return guess
    return legal[pick(len(legal))]


@functools.cache
def _offsets(reach: int) -> list[tuple[int, int]]:
    span = range(-reach, reach + 1)
    return sorted(((a, b) for a in span for b in span), key=lambda step: max(map(abs, step)))


def legal_clue(state: hc.State, pick: Pick) -> str | None:
    """Find a clue that the game's rules allow, if one can be found."""
    limit = min(state.settings.max_words[bool(state.clues)], 4)
    candidates = _candidates(pick(len(_WORDS)), 1 + pick(limit), limit, salt=state.turn)
    fresh = (text for text in candidates if not state.was_said(text))
    return next((text for text in fresh if not hc.check_clue(state, text)), None)


def _candidates(start: int, count: int, limit: int, salt: int) -> Iterator[str]:
    """Offer real words, then made-up ones of many shapes, which some filter may insist on."""
    words = _WORDS[start:] + _WORDS[:start]
    for length in dict.fromkeys((count, *range(1, limit + 1))):
        for place in range(len(words) - length + 1):
            yield " ".join(words[place : place + length])
    rng = Random(salt)
    for _ in range(_MADE_UP_WORDS):
        initial = rng.choice(string.ascii_lowercase)
        yield " ".join(
            initial + "".join(rng.choices(string.ascii_lowercase, k=rng.randint(2, 9)))
            for _ in range(rng.randint(1, limit))
        )
