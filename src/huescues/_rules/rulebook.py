"""A game's rules in words, and the printed rules' own part of them."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from .._model.deck import USUAL_CARD
from .._model.settings import Settings
from .._words.message import Message
from .points import Points


@attrs.frozen(kw_only=True)
class Section:
    """One part of a rulebook.

    Attributes:
        title: Its heading.
        lines: Its rules, each of a sentence or two.
        topic: The topic of `huescues_explain` that it is on. The list of house rules has `None`.
    """

    title: str
    lines: tuple[str, ...]
    topic: str | None = None


@attrs.frozen(kw_only=True)
class Rulebook:
    """The rules of one game, for someone who has never played.

    Attributes:
        sections: One for each topic that the game has rules on, and then its house rules by title.
        points: What markers earn by their distance, for drawing a key. It is `None` if this game
            scores in another way. What the giver earns is in the section on the giver.
    """

    sections: tuple[Section, ...]
    points: Points | None


TITLES = {
    "round": Message("A round"),
    "clues": Message("Clues"),
    "markers": Message("Points"),
    "giver": Message("The giver's points"),
    "end": Message("The end"),
    "winners": Message("Who wins"),
}


def printed_text(topic: str, settings: Settings, players: int) -> list[str]:
    """Explain the printed rules on one topic, under a game's settings."""
    if topic == "round":
        return _round(settings)
    explain = {"clues": _clues, "end": _end, "winners": _winners}
    return Points().explain(topic, players) or list(explain[topic](settings))


def _round(settings: Settings) -> list[str]:
    return attrs.evolve(settings, card_size=settings.card_size or USUAL_CARD).explain_round(
        Message(
            "The giver hints at the target's color with a clue. Each of the others, the guessers, "
            "then puts a marker on the square that they think is meant."
        ),
        Message(
            "The giver may then stop, or give a second clue. After that clue, each guesser places "
            "a marker again."
        ),
    )


def _clues(settings: Settings) -> Iterator[str]:
    waived = settings.waived
    yield Message('A good clue names a thing of that color, such as "lemon" or "ocean".')
    if "empty" in waived:
        yield Message("Clues are said aloud.")
    if "word-count" not in waived:
        first, later = (
            Message("one word", "up to {count} words", count=n) for n in settings.max_words
        )
        yield Message(
            "A first clue is {first}, and any later one {later}.", first=first, later=later
        )
    if "color-name" in waived:
        yield Message("A clue may name a color.")
    else:
        yield Message("A clue may not name a basic color, such as red or blue.")
    if "location" not in waived:
        yield Message("A clue may not point to a place on the board.")
    if "repeat" not in waived:
        yield Message("A clue may not repeat one that was heard earlier in the game.")
    if "steering" not in waived:
        yield Message('A later clue may not steer from the markers, as "darker" or "left" would.')


def _end(settings: Settings) -> Iterator[str]:
    yield Message("The players take turns to be the giver.")
    if settings.laps is not None:
        yield Message(
            "The game ends when everyone has had one turn.",
            "The game ends when everyone has had {count} turns.",
            count=settings.laps,
        )
    yield Message(
        "The game ends early if fewer than {count} players are left.", count=settings.min_players
    )


def _winners(settings: Settings) -> Iterator[str]:
    yield Message("The highest score wins. Someone who has left cannot win.")
    if (limit := settings.max_tie_breaks) is None:
        yield Message("Players who share the lead play extra rounds, until one is ahead.")
    elif limit:
        yield Message(
            "Players who share the lead play one extra round. If still level, they all win.",
            "Players who share the lead play up to {count} extra rounds. "
            "If still level, they all win.",
            count=limit,
        )
    else:
        yield Message("Players who share the lead all win.")
