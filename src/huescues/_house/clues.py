"""House rules for clues."""

from __future__ import annotations

from random import Random

import attrs
from attrs.validators import min_len

import huescues as hc
from huescues import Message

from .explaining import Adds, Lines
from .options import Switch, number

THEMES = (
    "animals",
    "art",
    "birds",
    "cartoons",
    "clothes",
    "drinks",
    "films",
    "flowers",
    "food",
    "fruit",
    "gems and metals",
    "holidays",
    "landscapes",
    "moods",
    "music",
    "myths",
    "places",
    "plants",
    "space",
    "sports",
    "sweets",
    "the sea",
    "toys",
    "vehicles",
    "weather",
)
_WORDED = dict(zip(THEMES, map(Message, THEMES), strict=True))


@attrs.frozen
class Words:
    """Other lengths for the first and the second clue, up to whole stories."""

    name = "words"
    title = Message("Clue length")
    first: int = number(1, Message("Words in the first clue"), least=1, most=1000)
    second: int = number(2, Message("Words in a later clue"), least=1, most=1000)

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Allow the words, and the characters that they need."""
        length = max(60, 15 * self.first, 15 * self.second)
        return {"max_words": (self.first, self.second), "max_clue_length": length}


@attrs.frozen
class Strict:
    """No word of an earlier clue may be used again, and hyphens count as breaks."""

    name = "strict"
    title = Message("Strict clues")

    @hc.hookimpl
    def huescues_check_clue(self, clue: hc.Clue, state: hc.State) -> list[hc.Violation]:
        """Refuse what the printed rules let through, and nothing twice."""
        found, words = [], hc.clue_spellings(clue.text)
        limit = state.settings.max_words[clue.number - 1]
        if len(words) > limit >= len(clue.words):
            message = Message(
                "With hyphens as breaks, that is {words} words; use at most {limit}.",
                words=len(words),
                limit=limit,
            )
            found.append(hc.Violation("word-count", message))
        again = [one for word in words for one in word if state.was_said(one, as_word=True)]
        if again and not state.was_said(clue.text):
            message = Message(
                "{word} was in an earlier clue; use only new words.", word=repr(again[0])
            )
            found.append(hc.Violation("repeat", message))
        return found

    @hc.hookimpl(wrapper=True)
    def huescues_explain(self, topic: str, settings: hc.Settings) -> Lines:
        """Add those of the two rules that are not waived."""
        lines = yield
        if topic != "clues":
            return lines
        rules = {
            "word-count": Message("Words that are joined by a hyphen count one by one."),
            "repeat": Message("No word of an earlier clue may be used again."),
        }
        held: list[str] = [line for code, line in rules.items() if code not in settings.waived]
        return lines + (held or [Message("The players judge for themselves how strict to be.")])


@attrs.frozen
class Kids(Switch):
    """Color names are allowed in clues."""

    name = "kids"
    title = Message("Kids")
    changes = {"waived": ("color-name",)}


@attrs.frozen
class Spoken(Switch):
    """Clues are said aloud and not judged, so any text will do, an empty one too."""

    name = "spoken"
    title = Message("Spoken clues")
    changes = {"waived": ("empty", "word-count", "color-name", "location", "repeat", "steering")}


@attrs.frozen
class Themes(Adds):
    """Each round has a random theme for its clues, which the table judges."""

    name = "themes"
    title = Message("Themes")

    def _rules(self) -> dict[str, list[str]]:
        line = Message("Each round has a theme. The players judge whether a clue fits it.")
        return {"clues": [line]}

    @hc.hookimpl
    def huescues_start_round(self, random: Random) -> list[hc.Note]:
        """Draw the theme."""
        # Only random() is promised to give the same numbers on every Python.
        return [hc.Note("theme", THEMES[int(random.random() * len(THEMES))])]

    @hc.hookimpl
    def huescues_tell(self, subject: object) -> str | None:
        """Word the theme."""
        match subject:
            case hc.Note(key="theme", value=str(theme)) if theme in _WORDED:
                return Message("Theme: {theme}", theme=_WORDED[theme])
        return None


@attrs.frozen
class Languages:
    """Judge clues by the word lists of these languages: codes such as en, ja or pt-BR."""

    name = "language"
    title = Message("Language of the clues")
    codes: tuple[str, ...] = attrs.field(
        default=("en",), validator=min_len(1), metadata={"title": Message("Languages")}
    )

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Choose the languages."""
        return {"languages": tuple(dict.fromkeys(self.codes))}
