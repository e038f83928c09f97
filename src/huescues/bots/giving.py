"""Which square to choose, and what to say about it."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterator
from itertools import chain, dropwhile, islice, permutations, takewhile

import huescues as hc

from . import guessing
from .atlas import atlas_of
from .grammar import spoken
from .hints import Hint, Hints, hints_of
from .lexicon import Lexicon, key_of, parts
from .mind import Mind
from .stakes import second_clue_pays

# The most that whim adds to a cost, so that one square does not always get one clue.
_WHIM = 1.0
# Steps of about this size spread whim evenly over the hints.
_GOLDEN = 0.6180339887498949
_FREE_PICKS = 12
_THEME_SEARCH = 400
_THEME_DETOUR = 2.0
_FAR = 3.2
_PAIRED_WORDS = 40
_BLUFF_DISTANCE = 2
# About one card in five is harder to hint than this.
_HARD_CARD = 1.45


def ranked_targets(view: hc.View, lexicon: Lexicon, mind: Mind) -> list[tuple[float, hc.Square]]:
    """List the squares that may be chosen, each with how hard it is to hint, the easiest first."""
    assert view.card is not None
    atlas = atlas_of(view.settings.board)
    hints = _hints(view, lexicon, _word_limit(view))
    places = list(map(atlas.place, view.card))
    if view.settings.free_pick:
        # A sample keeps the bot from playing the same few squares in every game.
        draws = (mind.draws(view.round, places, pick)[0] for pick in range(_FREE_PICKS))
        places += [int(draw * len(atlas.squares)) for draw in draws]

    def difficulty(place: int) -> float:
        # At an edge part of the frame is missing, and fewer markers can score.
        cramped = 1 - len(atlas.around(place)) / 25
        return hints.shortlist(place)[:3][-1].cost + cramped

    rated = [(difficulty(place), atlas.squares[place]) for place in dict.fromkeys(places)]
    return sorted(rated, key=lambda pair: pair[0])


def ease(view: hc.View, lexicon: Lexicon, mind: Mind) -> float:
    """Give 1 if the giver has good words for its card, and else at most 0.2."""
    difficulty = ranked_targets(view, lexicon, mind)[0][0]
    return 1.0 if difficulty <= _HARD_CARD else 0.2 * _HARD_CARD / difficulty


def clues(view: hc.View, lexicon: Lexicon, mind: Mind) -> Iterator[str | None]:
    """Yield clues for the target, best first, and `None` at the point where stopping is better."""
    aim = _aim(view, lexicon, mind)
    texts: Iterator[str | None]
    is_alone = view.player == view.giver and all(c.player == view.giver for c in view.given)
    if view.clues and may_skip(view) and is_alone and view.target:
        texts = _with_a_stop(view, lexicon, aim, mind)
    else:
        texts = _whole_vocabulary(view, lexicon, aim, mind)
    earlier = {word for clue in view.clues for word in parts(clue)}
    return (text for text in texts if text is None or earlier.isdisjoint(parts(text)))


def may_skip(view: hc.View) -> bool:
    """Whether the giver may end the round instead of giving this clue."""
    return any(isinstance(action, hc.SkipClue) for action in view.legal_actions)


def _whole_vocabulary(view: hc.View, lexicon: Lexicon, aim: int, mind: Mind) -> Iterator[str]:
    """Yield the clues that fit, then pairs of them, and then all the others."""
    hints = _hints(view, lexicon, _word_limit(view))
    limit = max(_FAR, hints.shortlist(aim)[-1].cost)

    def near(hint: Hint) -> bool:
        return hint.cost <= limit

    yield from (hint.text for hint in takewhile(near, _fresh(view, hints, aim, mind)))
    # A long game uses up the words that fit, but a hyphen makes one word of two.
    phrases = takewhile(near, _fresh(view, _hints(view, lexicon, 2), aim, mind))
    yield from (hint.text.replace(" ", "-") for hint in phrases if " " in hint.text)
    for pair in permutations(islice(_hints(view, lexicon, 1).outward(aim), _PAIRED_WORDS), 2):
        yield "-".join(hint.text for hint in pair)
    yield from (hint.text for hint in dropwhile(near, _fresh(view, hints, aim, mind)))


def _with_a_stop(view: hc.View, lexicon: Lexicon, aim: int, mind: Mind) -> Iterator[str | None]:
    """Yield the clues that pay, then `None`, and then the others, which a variant may prefer."""
    squares = atlas_of(view.settings.board).squares
    pays: dict[int, bool] = {}
    hints = _fresh(view, _hints(view, lexicon, _word_limit(view)), aim, mind)
    for hint in hints:
        if hint.place not in pays:
            # The giver does not know that its picture is off, only how well the clue fits it.
            miss = (
                squares[hint.place].row - squares[aim].row,
                squares[hint.place].column - squares[aim].column,
            )
            pays[hint.place] = second_clue_pays(view, miss, mind.imprecision)
        if not pays[hint.place]:
            yield None
            yield from (other.text for other in chain([hint], hints))
            return
        yield hint.text


def _word_limit(view: hc.View) -> int:
    """Give the most words in the next clue. Every clue after the first has the second's limit."""
    first, later = view.settings.max_words
    return later if view.phase is hc.Phase.SECOND_CLUE else first


def _hints(view: hc.View, lexicon: Lexicon, words: int) -> Hints:
    language = spoken(view.settings.languages)[0]
    return hints_of(lexicon, atlas_of(view.settings.board), language, min(words, 2))


def _aim(view: hc.View, lexicon: Lexicon, mind: Mind) -> int:
    """Find the place whose words this seat takes to fit the target, or must bluff with."""
    atlas = atlas_of(view.settings.board)
    if view.target is not None:
        target = atlas.place(view.target)
    elif not view.clues:  # Any thing will do.
        target = int(mind.draws("anything", view.player, view.round)[0] * len(atlas.squares))
    else:  # It echoes the last clue that it heard, as it pictures that, and not too closely.
        heard = view.clues[-1:]
        error = mind.error(view.player, view.round, *heard)
        direction = math.tau * mind.draws("bluff", view.player, view.round)[0]
        aside = cmath.rect(_BLUFF_DISTANCE, direction)
        target = atlas.moved(guessing.likeliest(view, lexicon, heard), error + aside)
    return atlas.moved(target, mind.error(view.player, view.round, len(view.clues), target))


def _fresh(view: hc.View, hints: Hints, aim: int, mind: Mind) -> Iterator[Hint]:
    """Yield each hint that has not been said in this game, best first."""
    said = {key_of(clue) for round in view.history for clue in round.clues}
    said.update(map(key_of, view.clues))
    start, step, *_ = mind.draws(view.round, len(view.clues), aim)
    step = _GOLDEN + step / 10
    shortlist = hints.shortlist(aim)
    costs = [hint.cost + _WHIM * ((start + n * step) % 1) for n, hint in enumerate(shortlist)]
    favorites = map(shortlist.__getitem__, sorted(range(len(costs)), key=costs.__getitem__))
    for hint in chain(_on_theme(view, hints, aim), favorites, hints.outward(aim)):
        if (key := key_of(hint.text)) not in said:
            said.add(key)
            yield hint


def _on_theme(view: hc.View, hints: Hints, aim: int) -> list[Hint]:
    """List the hints that fit a note with the key `theme`, and still point well enough."""
    theme = next((note.value for note in view.notes if note.key == "theme"), None)
    if theme is None:
        return []
    worst = hints.shortlist(aim)[0].cost + _THEME_DETOUR
    near = islice(hints.outward(aim), _THEME_SEARCH)
    return sorted(hint for hint in near if theme in hint.themes and hint.cost <= worst)
