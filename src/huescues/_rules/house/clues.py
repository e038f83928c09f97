"""House rules for clues."""

from __future__ import annotations

import functools
from itertools import accumulate
from random import Random

import attrs
from attrs.validators import ge, le

from ..._model.settings import SettingsChanges
from ..._model.state import State
from ..._model.values import Clue, Note
from ..._plugins.hookspecs import hookimpl
from ..._words import clue_words
from ..._words.message import Message
from ...errors import Violation

THEMES = (
    *("animals", "art", "birds", "cartoons", "clothes", "drinks", "films", "flowers", "food"),
    *("fruit", "gems and metals", "holidays", "landscapes", "moods", "music", "myths", "places"),
    *("plants", "space", "sports", "sweets", "the sea", "toys", "vehicles", "weather"),
)
_LONGEST_TABOO = 100


@functools.lru_cache(maxsize=4096)
def _parts(text: str) -> tuple[str, ...]:
    """Give a text's folded words, with hyphens counted as breaks."""
    return tuple(part for word in clue_words(text) for part in word.split("-") if part)


def _stems(text: str) -> tuple[str, ...]:
    return tuple(part.removesuffix("'s") for part in _parts(text))


@attrs.frozen
class Words:
    """Other lengths for the first and the second clue, up to whole stories."""

    name = "words"
    first: int = attrs.field(default=1, validator=[ge(1), le(1000)])
    second: int = attrs.field(default=2, validator=[ge(1), le(1000)])

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Allow the words, and the characters that they need."""
        length = max(60, 15 * self.first, 15 * self.second)
        return {"max_words": (self.first, self.second), "max_clue_length": length}


@attrs.frozen
class Strict:
    """No word of an earlier clue may be used again, and hyphens count as breaks."""

    name = "strict"

    @hookimpl
    def huescues_check_clue(self, clue: Clue, state: State) -> list[Violation]:
        """Refuse what the printed rules let through, and nothing twice."""
        found, words = [], _stems(clue.text)
        limit = state.settings.max_words[clue.number - 1]
        if len(words) > limit >= len(clue.words):
            message = Message(
                "With hyphens as breaks, that is {words} words; use at most {limit}.",
                words=len(words),
                limit=limit,
            )
            found.append(Violation("word-count", message))
        again = [word for word in words if state.was_said(word, as_word=True)]
        if again and not state.was_said(clue.text):
            message = Message(
                "{word} was in an earlier clue; use only new words.", word=repr(again[0])
            )
            found.append(Violation("repeat", message))
        return found


@attrs.frozen
class Taboo:
    """Clues may not hold any of these words or phrases."""

    name = "taboo"
    words: tuple[str, ...] = attrs.field(default=())

    @words.validator
    def _each_has_a_word(self, _: object, words: tuple[str, ...]) -> None:
        for entry in words:
            if not _stems(entry):
                raise ValueError(
                    Message(
                        "Each taboo word needs a letter or a digit, not {word}.", word=repr(entry)
                    )
                )

    @hookimpl
    def huescues_check_setup(self) -> list[str]:
        """Refuse a phrase so long that looking for it would be slow."""
        if all(len(entry) <= _LONGEST_TABOO for entry in self.words):
            return []
        return [Message("A taboo word has at most {limit} characters.", limit=_LONGEST_TABOO)]

    @hookimpl
    def huescues_check_clue(self, clue: Clue) -> list[Violation]:
        """Refuse a banned entry, however it is cased, spaced or hyphenated."""
        banned, lengths = _by_letters(self.words)
        words = _stems(clue.text)
        letters, breaks = "".join(words), {0, *accumulate(map(len, words))}
        runs = (letters[at : at + n] for at in breaks for n in lengths if at + n in breaks)
        found = sorted(entry for run in banned.keys() & runs for entry in banned[run])
        return [
            Violation("taboo", Message("{word} is taboo; find another word.", word=repr(entry)))
            for _, entry in found
        ]


@functools.lru_cache(maxsize=256)
def _by_letters(entries: tuple[str, ...]) -> tuple[dict[str, list[tuple[int, str]]], set[int]]:
    """Group some entries, each with its place, by their letters. Give the letters' counts too."""
    groups: dict[str, list[tuple[int, str]]] = {}
    for place, entry in enumerate(dict.fromkeys(entries)):
        groups.setdefault("".join(_stems(entry)), []).append((place, entry))
    return groups, set(map(len, groups))


@attrs.frozen
class Kids:
    """Color names are allowed in clues."""

    name = "kids"

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Waive the rule against color names (R12)."""
        return {"waived": ("color-name",)}


@attrs.frozen
class Spoken:
    """Clues are said aloud and not judged, so any text will do, an empty one too."""

    name = "spoken"

    @hookimpl
    def huescues_settings(self) -> SettingsChanges:
        """Waive every printed rule for clues."""
        return {"waived": ("empty", "word-count", "color-name", "location", "repeat", "steering")}


@attrs.frozen
class Themes:
    """Each round has a random theme for its clues, which the table judges."""

    name = "themes"

    @hookimpl
    def huescues_start_round(self, random: Random) -> list[Note]:
        """Draw the theme."""
        # Only random() is promised to give the same numbers on every Python.
        return [Note("theme", THEMES[int(random.random() * len(THEMES))])]
