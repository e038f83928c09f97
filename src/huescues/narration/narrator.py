"""The narrator, which translates the messages that the other files of this package choose."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from .._model.events import Answered, Event, Noted, RoundEnded
from .._model.steps import Ask, Offer
from .._model.values import Note, Round, Value
from .._model.view import View
from .._words.message import Message, joined
from ..errors import HuesCuesError, IllegalActionError, PluginError, SetupError, Violation, quote
from . import awards, catalogs, colors, events, prompts, standings, values, variants

# Before the sound of an i, the Spanish "y" becomes "e": "Ana e Inés", but "Ana y Hierro".
_SPANISH_I = re.compile(r"h?[ií](?![aeoáéó])", re.IGNORECASE)


class Narrator:
    """Words a game for its players, in one language.

    What it returns is plain text, which a frontend escapes for its own medium.

    Args:
        language: `en`, `es`, `fr`, `de`, `pt`, or another that has a catalog. A tag such as
            `pt-BR` falls back to its language.
        names: Maps a seat's name, which may be a user id, to the name shown. It is not copied,
            so later changes show.
        translations: A folder of your own catalogs, such as `es.po`, which win over all others.

    Attributes:
        language: The tag of the closest catalog, in lower case.

    Raises:
        SetupError: If the language has no catalog, or one in `translations` cannot be read.
    """

    language: str

    def __init__(
        self,
        language: str = "en",
        *,
        names: Mapping[str, str] | None = None,
        translations: str | PathLike[str] | None = None,
    ) -> None:
        if not isinstance(names, Mapping | None):
            raise SetupError("names is a mapping from each seat's name to the name shown.")
        folder = None if translations is None else Path(translations)
        self.language, self._catalog = catalogs.load(language, folder)
        self._names = {} if names is None else names

    def __repr__(self) -> str:
        return f"<Narrator in {self.language}>"

    def text(self, text: str) -> str:
        """Translate a `Message`, or a plain str that a catalog has. Anything else is unchanged.

        Of a message's values, only those that are messages are translated, so a name or a clue
        never is.
        """
        if not isinstance(text, Message):
            found = isinstance(text, str) and self._catalog.get(text)
            return found.forms[0] if found else text
        filled = {key: self._value(key, value) for key, value in text.values.items()}
        count = 1 if text.plural is None else text.values["count"]
        if translation := self._catalog.get(text.template):
            # A faulty translation, such as one with a misspelt parameter, gives way to English.
            with contextlib.suppress(LookupError, ValueError, AttributeError, TypeError):
                form = 0 if text.plural is None else translation.rule(abs(count))
                return translation.forms[form].format_map(filled)
        english = text.template if text.plural is None or count == 1 else text.plural
        return english.format_map(filled)

    def event(self, event: Event, view: View) -> str | None:
        """Tell an event to the seat whose view this is. Bookkeeping and secrets give `None`.

        A reveal has a line for the target, and one for each player who scored.
        """
        if isinstance(event, RoundEnded):
            return "\n".join([self.text(events.target(event, view)), *self.awards(event)])
        if isinstance(event, Noted):
            return None if event.note is None else self._note(event.note, view)
        if isinstance(event, Answered):
            value = self._shown(event.question, event.value, view)
            return self.text(events.answer(event, view, self.text(event.question), value))
        told = events.tell(event, view, self.text)
        return told and self.text(told)

    def awards(self, round: Round | RoundEnded) -> list[str]:
        """Give a line to each player who scored, in the order of `awards`: what earned what.

        A last line says so if no one scored, or if the round was cut short.
        """
        return [self.text(line) for line in awards.of_round(round, self.text)]

    def error(self, error: HuesCuesError | Violation) -> str:
        """Give the reason for an error. A `PluginError` may hold secrets, so is only named."""
        if isinstance(error, Violation):
            return self.text(error.message)
        if not isinstance(error, HuesCuesError):
            raise TypeError(f"Expected a HuesCuesError or a Violation, not {type(error).__name__}.")
        if isinstance(error, PluginError):
            if error.plugin is None:
                return self.text(Message("A house rule failed."))
            return self.text(Message("The house rule {name} failed.", name=error.plugin))
        if isinstance(error, IllegalActionError) and error.violations:
            return self.text(joined(violation.message for violation in error.violations))
        reason = error.args[0] if len(error.args) == 1 else None
        return self.text(reason if isinstance(reason, str) else str(error))

    def prompt(self, view: View) -> str:
        """Say what this seat should do, or whom it waits for, and which offers are open to it.

        At the end, say why the game ended and who won.
        """
        _require_view(view)
        return self.text(prompts.prompt(view, self.text, self.options))

    def options(self, question: Ask | Offer, view: View) -> list[str]:
        """Label each of a question's `options`, in order: a bool as yes or no, a seat by name."""
        return [self._shown(question.name, option, view) for option in question.options]

    def standings(self, view: View) -> list[str]:
        """Give the lines that a scoreboard needs beside the scores, which may be none.

        They tell the teams' points, the goal, who is in a tie-break, and who is out or away.
        """
        _require_view(view)
        return [self.text(line) for line in standings.standings(view)]

    def variant(self, name: str, option: str | None = None) -> str:
        """Give a variant's title, or the label of one of its options.

        Those of a plugin are its names, as `text` gives them.
        """
        if option is None:
            return self.text(variants.TITLES.get(name, name))
        return self.text(variants.LABELS.get((name, option), option))

    def color(self, color: str) -> str:
        """Describe `"#rrggbb"` in a few everyday words, such as `dark grayish green`.

        Raises:
            ValueError: If the color is not written that way.
        """
        return self.text(colors.describe(color))

    def _value(self, key: str, value: object) -> object:
        if key == "sentences" and isinstance(value, tuple):
            return " ".join(map(self.text, value))
        if isinstance(value, tuple | list):
            items = [str(self._value(key, item)) for item in value]
            if key == "players" and len(items) > 1:
                return self._all_of(items)
            return (" / " if key == "groups" else ", ").join(items)
        if isinstance(value, Message):
            return self.text(value)
        if key in ("player", "players") and isinstance(value, str):
            return self._names.get(value, value)
        # A refusal quotes a name that may have no seat, such as that of someone who asks to join.
        if key == "name" and isinstance(value, str) and value[:1] in ("'", '"'):
            seat = value[1:-1]
            return quote(self._names[seat]) if seat in self._names else value
        return value

    def _all_of(self, names: list[str]) -> str:
        others, last = ", ".join(names[:-1]), names[-1]
        listed = self.text(Message("{others} and {last}", others=others, last=last))
        spanish = self.language.partition("-")[0] == "es"
        if spanish and _SPANISH_I.match(last) and listed == f"{others} y {last}":
            return f"{others} e {last}"
        return listed

    def _note(self, note: Note, view: View) -> str | None:
        if note.visible_to is not None and view.player not in note.visible_to:
            return None
        if told := values.built_in_note(note, view):
            return self.text(told)
        if note.key == "theme" and isinstance(note.value, str):
            value = self.text(note.value)
        else:
            value = self._shown(note.key, note.value, view)
        key = self.text(note.key)
        return self.text(Message("{label}: {value}", label=key[:1].upper() + key[1:], value=value))

    def _shown(self, subject: str, value: Value, view: View) -> str:
        """Word the value of a note or an answer, whose key or question is `subject`."""
        # A saved game turns a Message into a str, so a translated subject's values are looked up.
        look_up = self.text if subject in self._catalog else str
        words = values.shown(value, view, look_up)
        return self.text(words) if isinstance(words, Message) else words


def _require_view(view: object) -> None:
    if not isinstance(view, View):
        raise TypeError(f"Expected a View, as hc.view gives, not {type(view).__name__}.")
