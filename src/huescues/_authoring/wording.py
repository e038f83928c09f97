"""Gathers the texts that a variant has players read, and finds what is amiss with them."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import attrs

import huescues as hc
from huescues.narration import Narrator

from .._plugins.titles import summary_of, title_of
from ..narration import catalogs
from ..narration.po import Translation
from ..testing.clues import CLUE_PHASES
from ..testing.faults import ODD_CLUES, Game
from ..testing.speaking import word_everything

# snake_case or camelCase anywhere, a whole text such as "last-seen" or "step2", or Python's reprs.
_INTERNAL = re.compile(r"\w_\w|\b[a-z]+[A-Z]|^[a-z]+([-.:]\w+|\d)+$|[(\[]'|\bSquare\(")
_VALUE = re.compile(r"\{[^{}]*\}")
_NUMBER_OR_SQUARE = re.compile(r"\b[A-Z]?\d+\b")
_COUNTS_TRIED = 102  # Enough to reach every plural form of a language.


class _Everything(set[str]):
    def __contains__(self, _: object) -> bool:
        return True


class _Listener(Narrator):
    """Narrates in English, and notes each text that it looks up, with its plural."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: dict[str, str | None] = {}
        self.messages: dict[str, hc.Message] = {}  # One for each template.
        self._said: set[str] = set()
        self._brought = _Everything()  # So that it looks up the values of options and notes too.

    def text(self, text: str) -> str:
        if isinstance(text, hc.Message):
            self._said.add(said := super().text(text))
            self.texts[text.template], self.messages[text.template] = text.plural, text
            return said
        if text not in self._said:  # A sentence may pass through again, as part of another.
            self.texts.setdefault(text, None)
        return super().text(text)


class Wording:
    """What the players of some games have read, beyond the library's own sentences."""

    def __init__(self, variant: type[Any]) -> None:
        self._variant, self._listener = variant, _Listener()
        self._names: set[str] = set()
        self._ours = catalogs.own_templates()

    def add(self, game: Game) -> None:
        """Read a game as its seats would."""
        self._listener.rulebook(hc.view(game.trail[0]))
        self._names.update(game.trail[-1].players)
        since = 0
        for move, state in enumerate(game.trail):
            # Every seat would take too long: the next to move reads, and the others in turn.
            news, seats = state.events[since:], (*state.players, None)
            notes = (event.note for event in news if isinstance(event, hc.Noted) and event.note)
            addressed = (seat for note in notes for seat in note.visible_to or ())
            movers = (event.player for event in news if isinstance(event, hc.Answered))
            for seat in dict.fromkeys(
                [*state.awaiting[:1], seats[move % len(seats)], *addressed, *movers]
            ):
                word_everything(self._listener, state, seat, since)
            if state.round <= 2 and state.phase in CLUE_PHASES:
                for text in ODD_CLUES:
                    for violation in hc.check_clue(state, text, state.awaiting[0]):
                        self._listener.error(violation)
            since = len(state.events)

    def internal_names(self) -> Iterator[str]:
        """Say where players read a name that was meant for programs."""
        variant, untitled = self._variant, set()
        if not title_of(variant):
            untitled.add(variant.name)
            yield f"{variant.name!r}, since the class has no title"
        for field in attrs.fields(variant):
            if field.init and not title_of(variant, field.alias):
                untitled.add(field.alias)
                yield f'{field.alias!r}, since that option has no metadata={{"title": ...}}'
        forms = (texts[0] for texts in self._by_form().values() if texts[0] not in untitled)
        yield from (repr(text) for text in forms if _INTERNAL.search(_VALUE.sub("", text)))

    def untranslatable(self) -> list[str]:
        """Give an example of each text that had names or numbers filled in without a `Message`."""
        return [texts[0] for form, texts in self._by_form().items() if texts[1:] or "\0" in form]

    def untranslated(self, language: str) -> list[str]:
        """Write a catalog's entry for each text that a language lacks, or has a faulty one for."""
        _, known, _ = catalogs.load(language, translations_of(self._variant), may_lack=True)
        texts = (one[0] for form, one in self._by_form().items() if not (one[1:] or "\0" in form))
        return [
            _entry(text, self._texts()[text], is_faulty=text in known)
            for text in texts
            if text not in known or not _fits(known[text], self._listener.messages.get(text))
        ]

    def _texts(self) -> dict[str, str | None]:
        variant = self._variant
        titles = [title_of(variant, field.alias) for field in attrs.fields(variant)]
        # A lobby shows these, whether or not a game does.
        texts = dict.fromkeys(filter(None, [title_of(variant), summary_of(variant), *titles]))
        return {
            text: plural
            for text, plural in (texts | self._listener.texts).items()
            if text not in self._ours and re.search(r"[^\W\d]", _VALUE.sub("", text))
        }

    def _by_form(self) -> dict[str, list[str]]:
        """Group the texts that differ only in numbers, squares and names. A name becomes a NUL."""
        names = re.compile(rf"\b({'|'.join(map(re.escape, self._names))})\b")
        forms = defaultdict(list)
        for text in self._texts():
            forms[_NUMBER_OR_SQUARE.sub("#", names.sub("\0", text))].append(text)
        return forms


def translations_of(variant: object) -> Path | None:
    """Find a variant's catalogs. A narrator finds only those of installed ones by itself."""
    folder = getattr(variant, "translations", None)
    return Path(folder) if isinstance(folder, str | Path) and Path(folder).is_dir() else None


def unexplained(view: hc.View) -> Iterator[str]:
    """Name the topics on which a rulebook has only the summary of a game's last variant."""
    narrator = Narrator()
    title = narrator.variant(view.variants[-1].name, view=view)
    for section in narrator.rulebook(view).sections:
        for verb in "Set", "Changed":
            if any(one.startswith(f'{verb} by the house rule "{title}".') for one in section.lines):
                yield f"{section.topic!r}, which it {'replaces' if verb == 'Set' else 'changes'}"


def _fits(translation: Translation, message: hc.Message | None) -> bool:
    """Whether a message's values fill each form. A plain str has none, and is never filled."""
    if message is None:
        return True
    counts = [None] if message.plural is None else range(_COUNTS_TRIED)
    return all(translation.filled(message.values, count) is not None for count in counts)


def _entry(text: str, plural: str | None, *, is_faulty: bool) -> str:
    remark = "# The catalog's entry has a wrong parameter, or lacks a plural form.\n" * is_faulty
    singular = f"{remark}msgid {json.dumps(text, ensure_ascii=False)}"
    if plural is None:
        return f'{singular}\nmsgstr ""'
    plural = f"msgid_plural {json.dumps(plural, ensure_ascii=False)}"
    return f'{singular}\n{plural}\nmsgstr[0] ""\nmsgstr[1] ""'
