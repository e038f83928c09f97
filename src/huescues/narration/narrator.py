"""The narrator, which translates the messages that the other files of this package choose."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from .._engine.catalog import installed_class
from .._engine.speaking import ask, lines_from, rules_of
from .._engine.typed import action_from_text
from .._engine.views import may_read, redacted
from .._model import steps
from .._model.actions import Action, Answer, Phase
from .._model.events import Answered, Asked, Awarded, Event, GameEnded, Noted, RoundEnded
from .._model.frozen import FrozenMap
from .._model.screen import Mark, Reveal
from .._model.steps import Ask, Offer
from .._model.values import Award, Note, Option, Round, Value, VariantSpec, squares_in
from .._model.view import View, require_view
from .._plugins.hookspecs import huescues_brief, huescues_recap, huescues_tell
from .._plugins.options import spec_of
from .._plugins.titles import title_of
from .._rules.rulebook import Rulebook
from .._words.message import Message, joined
from .._words.printable import plain
from ..errors import HuesCuesError, IllegalActionError, PluginError, SetupError, Violation, quote
from . import awards, catalogs, colors, events, prompts, reading, rulebooks, standings, values

# Before the sound of an i, the Spanish "y" becomes "e": "Ana e Inés", but "Ana y Hierro".
_SPANISH_I = re.compile(r"h?[ií](?![aeoáéó])", re.IGNORECASE)
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U0001e800-\U0001efff]")
_LEFT_TO_RIGHT = "\u200e"
_RTL_CODES = ("ar", "fa", "he", "ur")


class Narrator:
    """Words a game for its players, in one language.

    What it returns is plain text, which a frontend escapes for its own medium.

    Args:
        language: `en`, `es`, `fr`, `de`, `pt`, or another that has a catalog. A tag such as
            `pt-BR` falls back to its language.
        names: Maps a seat's name, which may be a user id, to the name shown. Its keys may be of
            another type, such as int. It is not copied, so later changes show.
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
        names: Mapping[Any, str] | None = None,
        translations: str | PathLike[str] | None = None,
    ) -> None:
        if not isinstance(names, Mapping | None):
            raise SetupError("names is a mapping from each seat's name to the name shown.")
        folder = None if translations is None else Path(translations)
        self.language, self._catalog, self._brought = catalogs.load(language, folder)
        self._names = {} if names is None else names

    def __repr__(self) -> str:
        return f"<Narrator in {self.language}>"

    def text(self, text: str) -> str:
        """Translate a `Message`, or a plain str that a catalog has. Anything else is unchanged.

        Of a message's values, only those that are messages are translated, so a name or a clue
        never is. Control characters, but for line breaks, are replaced.
        """
        translated = self._translated(text)
        if not isinstance(translated, str) or translated.isprintable():
            return translated
        return "\n".join(map(plain, translated.split("\n")))

    def _translated(self, text: str) -> str:
        if not isinstance(text, Message):
            found = isinstance(text, str) and self._catalog.get(text)
            return found.forms[0] if found else text
        filled = {key: self._value(key, value) for key, value in text.values.items()}
        if text.template == "{player}":
            return str(filled["player"]).strip(_LEFT_TO_RIGHT)
        count = None if text.plural is None else text.values["count"]
        translation = self._catalog.get(text.template)
        if translation and (translated := translation.filled(filled, count)) is not None:
            return translated
        english = text.template if text.plural is None or count == 1 else text.plural
        return english.format_map(filled)

    def event(self, event: Event, view: View) -> str | None:
        """Tell an event to the seat whose view this is. Bookkeeping and secrets give `None`.

        A reveal has a line for the target, the recap, and a line for each player who scored. Of
        over ten, it names the best few and the seat's own.
        """
        match event:
            case Answered(in_pause=True):
                return None
            case Asked(name=steps.READY, text=steps.READY_TEXT):
                return None
        event = redacted(event, view.player, view.settings.blind)
        if (told := self._told_by_a_variant(event, view)) is not None:
            return told or None
        sentence: str | None
        match event:
            case RoundEnded():
                scorers = awards.best_few(self._award_lines(event, view), event, view.player)
                finished = view.history[event.number - 1 : event.number]
                recap = [line for round in finished for line in self._recap(round, view)]
                ending = map(self.text, filter(None, [*scorers, awards.outcome(event)]))
                return "\n".join([self.text(events.target(event, view)), *recap, *ending])
            case Noted(note=note):
                return None if note is None else self.tell(note, view)
            case Awarded(award=award):
                phrase = self.tell(award, view)
                sentence = phrase and awards.line(award.player, phrase)
            case Answered(question=question):
                value = "" if event.value is None else self._label(question, event.value, view)
                sentence = events.answer(event, value)
            case _:
                sentence = events.tell(event, view, self.text)
        return sentence and self.text(sentence)

    def tell(self, subject: Award | Ask | Offer | Note, view: View) -> str | None:
        """Word an award, what is at stake in a question or an offer, or a note for a scoreboard.

        It gives `None` if there is nothing to say, or the note is not for this seat.
        """
        require_view(view)
        if isinstance(subject, Note) and not may_read(subject, view.player):
            return None
        if (told := self._told_by_a_variant(subject, view)) is not None:
            return told or None
        if isinstance(subject, Award):
            return self.text(awards.phrase(subject, self.text))
        if isinstance(subject, Note):
            key, value = self.text(subject.key), self._shown(subject.key, subject.value, view)
            label = key[:1].upper() + key[1:]
            return self.text(Message("{label}: {value}", label=label, value=value))
        return None

    def awards(self, round: Round | RoundEnded, view: View | None = None) -> list[str]:
        """Give a line to each player who scored, in the order of `awards`: what earned what.

        A last line says so if no one scored, or if the round was cut short. With a view of the
        game, its variants word their own awards.
        """
        lines = [*self._award_lines(round, view).values(), awards.outcome(round)]
        return [self.text(line) for line in lines if line]

    def reveal(self, round: Round, view: View) -> Reveal:
        """Word a finished round in parts, as the `reveal` of a room's screen has them."""
        lines, outcome = self._award_lines(round, view), awards.outcome(round)
        return Reveal(
            round=round,
            target=self.text(events.target(round, view)),
            awards=FrozenMap((player, self.text(line)) for player, line in lines.items()),
            outcome=outcome and self.text(outcome),
            recap=tuple(self._recap(round, view)),
        )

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

    def task(self, view: View) -> str:
        """Say in one sentence what this seat should do, or whom it waits for.

        At the end, say why the game ended and who won.
        """
        require_view(view)
        return next(self._prompt(view), None) or ""

    def prompt(self, view: View) -> str:
        """Give the task, and then a question's options, the open offers and what is at stake."""
        require_view(view)
        return " ".join(filter(None, self._prompt(view)))

    def briefing(self, view: View) -> list[str]:
        """Give the variants' lines on what this seat should know now, and then what is at stake."""
        require_view(view)
        stakes = (self.tell(question, view) for question in _open_questions(view))
        lines = self._all_told(lines_from(view, huescues_brief, view), view)
        return [*lines, *filter(None, stakes)]

    def rulebook(self, view: View) -> Rulebook:
        """Explain the game's rules, house rules included, to someone who has never played."""
        require_view(view)
        return rulebooks.rulebook(rules_of(view), view.settings, view.players, self)

    def read(self, view: View, text: str) -> Action:
        """Read typed text as `action_from_text` does, but also in this narrator's own words.

        An option may be typed by its label, in any case and without accents, and a name with an `@`
        before it. Unless the seat has a clue to give, an offer may be typed by its text.

        Raises:
            IllegalActionError: As from `action_from_text`.
        """
        require_view(view)
        answer = reading.picked(text, self._labelled(view)) if isinstance(text, str) else None
        return answer or action_from_text(view, text)

    def _labelled(self, view: View) -> list[tuple[str, Answer]]:
        """List the answers that a seat may type, each with a label that it was shown."""
        if view.player is None:
            return []
        is_due = view.player in view.awaiting
        if is_due and view.phase in (Phase.FIRST_CLUE, Phase.SECOND_CLUE):
            return []
        found = []
        for question in view.questions:
            if isinstance(question, Offer):
                labels = [(self.text(question.text), question.options[0])]
                is_alone = len(view.questions) == 1
                labels += [(self.text(Message("yes")), True)] if is_alone else []
            else:
                labels = list(zip(self.options(question, view), question.options, strict=True))
            if view.phase is Phase.PAUSE:
                labels.append((self.text(Message("Ready")), True))
            found += [
                (label, Answer(view.player, question.name, value, turn=view.turn))
                for label, value in labels
            ]
        return found

    def options(self, question: Ask | Offer, view: View) -> list[str]:
        """Label each of a question's `options`, in order: a bool as yes or no, a seat by name.

        A square is given with its color.
        """
        return [self._label(question.name, option, view) for option in question.options]

    def marks(self, view: View, round: Round | None = None) -> list[Mark]:
        """List the squares of the notes that a seat sees, or of those of a finished round.

        Each is labelled with its note's line, or with its key if a variant keeps that line off the
        scoreboard.
        """
        require_view(view)
        notes = [note for note in (round or view).notes if any(squares_in(note.value))]
        labelled = [(note, self.tell(note, view) or self.text(note.key)) for note in notes]
        marks = (
            Mark(square=square, label=label)
            for note, label in labelled
            for square in squares_in(note.value)
        )
        return list(dict.fromkeys(marks))

    def standings(self, view: View) -> list[str]:
        """Give the lines that a scoreboard needs beside the scores, which may be none.

        The variants' own come first, and then who is in a tie-break, sits out or has left.
        """
        require_view(view)
        return [self.text(line) for line in standings.standings(view)]

    def variant(self, name: object, option: str | None = None, *, view: View | None = None) -> str:
        """Give the title of a variant or of one of its options, or if it has none, its name.

        One of the `variants` of a view, a state or a room is told with its options. A name, or one
        of `view.variants`, must be installed, or else come with a view of its game.
        """
        if isinstance(name, str):
            return self._title(_class_named(name, view), option, name)
        spec = name if isinstance(name, VariantSpec) else spec_of(name)
        cls = _class_named(spec.name, view) if spec is name else type(name)
        if option is not None:
            return self._title(cls, option, spec.name)
        options = tuple(
            Message(
                "{label}: {value}", label=self._title(cls, key, key), value=values.yes_or_no(value)
            )
            for key, value in spec.options.items()
            if value not in (None, ())
        )
        title = self._title(cls, None, spec.name)
        told = Message("{subject} ({detail})", subject=title, detail=options)
        return self.text(told) if options else title

    def _title(self, cls: type | None, option: str | None, name: str) -> str:
        return self.text((cls and title_of(cls, option)) or option or name)

    def color(self, color: str) -> str:
        """Describe `"#rrggbb"` in a few everyday words, such as `dark grayish green`.

        Raises:
            ValueError: If the color is not written that way.
        """
        return self.text(colors.describe(color))

    def _value(self, key: str, value: object) -> object:
        """Word a message's value. Marks keep a right-to-left one from moving its neighbors."""
        words = self._unmarked(key, value)
        is_turned = isinstance(words, str) and _RIGHT_TO_LEFT.search(words)
        if is_turned and _LEFT_TO_RIGHT not in str(words) and self.language[:2] not in _RTL_CODES:
            return f"{_LEFT_TO_RIGHT}{words}{_LEFT_TO_RIGHT}"
        return words

    def _unmarked(self, key: str, value: object) -> object:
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
            return self._name(value)
        # A refusal quotes a name that may have no seat, such as that of someone who asks to join.
        if key == "name" and isinstance(value, str) and value[:1] in ("'", '"'):
            seat = value[1:-1]
            return value if (shown := self._name(seat)) == seat else quote(shown)
        return value

    def _name(self, seat: str) -> str:
        key: object = seat
        if seat not in self._names and not isinstance(some := next(iter(self._names), ""), str):
            with contextlib.suppress(ValueError, TypeError):
                key = type(some)(seat)  # A seat's name is a str, but a user id may be an int.
        return self._names.get(key, seat) if str(key) == seat else seat

    def _shown_names(self, seats: Iterable[Any]) -> list[str]:
        return [self._name(seat.name) for seat in seats] if self._names else []

    def _all_of(self, names: list[str]) -> str:
        others, last = ", ".join(names[:-1]), names[-1]
        listed = self.text(Message("{others} and {last}", others=others, last=last))
        spanish = self.language.partition("-")[0] == "es"
        if spanish and _SPANISH_I.match(last) and listed == f"{others} y {last}":
            return f"{others} e {last}"
        return listed

    def _told_by_a_variant(self, subject: object, view: View) -> str | None:
        told = ask(view, huescues_tell, subject, view)
        return told and self.text(values.prepared(told, view.settings.board))

    def _award_lines(self, round: Round | RoundEnded, view: View | None) -> dict[str, Message]:
        if view is None:
            return awards.of_round(round, lambda award: awards.phrase(award, self.text))
        return awards.of_round(round, lambda award: self.tell(award, view) or "")

    def _recap(self, round: Round, view: View) -> list[str]:
        return self._all_told(lines_from(view, huescues_recap, round, view), view)

    def _all_told(self, lines: list[str], view: View) -> list[str]:
        return [self.text(values.prepared(line, view.settings.board)) for line in lines]

    def _prompt(self, view: View) -> Iterator[str | None]:
        """Give the parts of a prompt. The first is the task."""
        if view.phase is Phase.OVER:
            why, result = (
                standings.why_over(view),
                self.event(GameEnded(winners=view.winners), view),
            )
            yield " ".join(filter(None, [self.text(why), result]))
            return
        yield from map(self.text, prompts.before_a_move(view))
        for question in _open_questions(view):
            text = self.text(question.text)
            if isinstance(question, Ask):
                yield self.text(prompts.asking(question, view.player, text))
                labels = [self._label(question.name, one, view) for one in prompts.listed(question)]
                yield self.text(prompts.choices(question, labels))
            else:
                yield self.text(Message("Open to you: {offers}.", offers=text))
            yield self.tell(question, view)

    def _label(self, question: str, option: Option, view: View) -> str:
        told = self._told_by_a_variant(Answer(view.player or "", question, option), view)
        return told or self._shown(question, option, view)

    def _shown(self, subject: str, value: Value, view: View) -> str:
        """Word the value of a note or an answer, whose key or question is `subject`."""

        # A saved game turns a Message into a str, so values are looked up. But a plugin's word may
        # be in the library's catalog by chance, as `red` is.
        def look_up(text: str) -> str:
            return self.text(text) if subject in self._catalog or text in self._brought else text

        words = values.shown(value, view, look_up)
        return self.text(words) if isinstance(words, Message) else plain(words)


def _open_questions(view: View) -> tuple[Ask | Offer, ...]:
    """List the question and the offers that variants put to a seat."""
    return () if view.phase is Phase.PAUSE else view.questions


def _class_named(name: str, view: View | None) -> Any:
    own = [type(one) for one in rules_of(view).hooks.variants if one.name == name] if view else []
    return own[0] if own else installed_class(name)
