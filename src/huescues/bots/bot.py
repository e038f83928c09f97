"""The bot, and the step from its choices to a move."""

from __future__ import annotations

import math
import operator
import re
import secrets
from collections.abc import Iterable, Iterator
from random import Random
from typing import ClassVar, SupportsIndex

import huescues as hc

from . import answering, giving, guessing
from .grammar import GRAMMARS
from .lexicon import shipped
from .mind import Mind

# A giver who had no card speaks for the program: as well as it can, and alike for everyone.
_THE_PROGRAM = Mind("", imprecision=0)


class LexiconBot:
    """A player who knows the colors of several thousand things, in five languages.

    It reads clues in all of the game's `settings.languages` that it speaks, and gives them in the
    first of those. If it speaks none of them, it plays in English.

    It keeps no memory: its choices depend on the seed and the view alone, so one bot can serve
    any number of seats, games and threads. Which moves it picks may change between releases.

    Args:
        seed: Makes its choices repeatable; `7` is the same as `"7"`. `None` takes a random one.
        imprecision: How far its idea of a word's color strays, from 0 to 10. At 0 it plays as
            well as it can, and at 1 it misses about as people do.

    Attributes:
        languages: The codes of the languages that it speaks. A tag such as `es-MX` counts as its
            language.

    Raises:
        SetupError: If the seed or the imprecision is not of this kind.
    """

    languages: ClassVar[tuple[str, ...]] = tuple(GRAMMARS)

    def __init__(self, seed: int | str | None = None, *, imprecision: float = 0.0) -> None:
        if isinstance(seed, SupportsIndex) and not isinstance(seed, bool):
            seed = operator.index(seed)
        if isinstance(seed, bool) or not isinstance(seed, int | str | None):
            raise hc.SetupError(f"A seed is an int, a str or None, not {type(seed).__name__}.")
        if isinstance(imprecision, bool) or not isinstance(imprecision, int | float):
            imprecision = math.nan
        if not 0 <= imprecision <= 10:
            raise hc.SetupError("imprecision is a number from 0 to 10; people are at about 1.")
        self._mind = Mind(secrets.token_hex(16) if seed is None else str(seed), imprecision)

    def choices(self, view: hc.View) -> Iterator[hc.Action]:
        """Yield actions for the view's seat, best first; play the first that is legal.

        A house rule may refuse any clue, so there are many, and the last choice is always
        legal. For a seat that is not awaited there are only the open offers that it wants to take,
        if any. Each action carries the view's `turn`. The game's variants have their say, through
        `huescues.advise`.
        """
        if not isinstance(view, hc.View):
            raise TypeError(f"A bot takes view(state, player), not {type(view).__name__}.")
        if not (view.variants and (view.questions or view.player in view.awaiting)):
            yield from self._own_choices(view)
            return
        luck = self._mind.draws("advice", view.player, view.round, view.clues)[0]
        yield from hc.advise(view, self._own_choices(view), self._confidence(view), Random(luck))

    def _confidence(self, view: hc.View) -> float:
        """Give 1 for a known clue or an easy card, less with imprecision, and else at most 0.2."""
        knowledge = giving.ease if view.card else guessing.understanding
        # From an imprecision of 0.5 it misses the frame more often than not, whatever it knows.
        return knowledge(view, shipped(), self._mind) / (1 + 2 * self._mind.imprecision)

    def _own_choices(self, view: hc.View) -> Iterator[hc.Action]:
        player = view.player
        if view.questions:
            yield from answering.answers(view, shipped(), self._mind)
        if player is None or player not in view.awaiting:
            return
        match view.phase:
            case hc.Phase.FIRST_GUESS | hc.Phase.SECOND_GUESS:
                yield from guessing.guesses(view, player, shipped(), self._mind)
            case hc.Phase.CHOOSE:
                for _, square in giving.ranked_targets(view, shipped(), self._mind):
                    yield hc.Choose(player, square, turn=view.turn)
            case hc.Phase.FIRST_CLUE | hc.Phase.SECOND_CLUE:
                give_up = hc.SkipClue if giving.may_skip(view) else hc.TimeOut
                is_the_program = player == view.giver and view.target and not view.card
                mind = _THE_PROGRAM if is_the_program else self._mind
                for text in giving.clues(view, shipped(), mind):
                    if text is None:
                        yield give_up(player, turn=view.turn)
                    else:
                        yield hc.GiveClue(player, text, turn=view.turn)
                yield give_up(player, turn=view.turn)


def language_warning(settings: hc.Settings) -> hc.Message | None:
    """Give a sentence for the players if `LexiconBot` speaks none of a game's languages."""
    if any(re.split("[-_]", code.lower())[0] in GRAMMARS for code in settings.languages):
        return None
    return hc.Message("The bots do not speak this language, so they play in English.")


def first_legal(state: hc.State, choices: Iterable[hc.Action]) -> hc.Action:
    """Return the first of some actions that the rules accept, without playing it.

    Raises:
        IllegalActionError: The last refusal if none is legal, or `not-your-turn` if there were
            no choices, as for a seat that is not awaited.
    """
    refusal = None
    for action in choices:
        try:
            hc.apply(state, action)
        except hc.IllegalActionError as error:
            refusal = error
        else:
            return action
    raise refusal or hc.IllegalActionError(
        "There is no action to choose from; is that seat awaited?", code="not-your-turn"
    )
