"""Puts together a rulebook that does not lie, from what the printed rules and the variants say.

A variant's hooks show which topics it changes. So where it says nothing of a change, the book does
not pass the printed text off as the whole truth, and gives the variant's summary.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from .._model.settings import Settings
from .._plugins import hookspecs
from .._plugins.guards import Guard
from .._plugins.hooks import Hooks
from .._plugins.inspection import Hook
from .._plugins.titles import summary_of, title_or_name
from .._rules.rulebook import TITLES, printed_text
from .._words.message import Message, joined

# The hook of which one answer settles a topic.
_SETTLED_BY: dict[str, Hook] = {
    "round": hookspecs.huescues_plan_round,
    "markers": hookspecs.huescues_score_round,
    "giver": hookspecs.huescues_score_round,
    "winners": hookspecs.huescues_winners,
}
# The hooks that add to a topic.
_ADDED_TO_BY = {
    "round": (hookspecs.huescues_after_step, hookspecs.huescues_sit_out),
    "clues": (hookspecs.huescues_check_clue,),
    "end": (hookspecs.huescues_game_over, hookspecs.huescues_next_giver),
}
# A change to the scoring may be explained on either of its topics.
_SCORING = ("markers", "giver")


def explained(hooks: Hooks, settings: Settings, players: tuple[str, ...]) -> dict[str, list[str]]:
    """Give the lines on each topic, yet to be translated."""
    topics = {name: _Topic(name, hooks, settings, players) for name in TITLES}
    summaries, book = _Summaries(hooks), {}
    for name, topic in topics.items():
        if topic.owner is not None and topic.owner not in topic.speakers:
            topic.start_from([summaries.set_by(topic.owner)])
        related = _SCORING if name in _SCORING else (name,)
        heard = {topic.owner}.union(*(topics[one].speakers for one in related))
        silent = [variant for variant in topic.changers() if variant not in heard]
        book[name] = [line for line in (*topic.lines, *map(summaries.changed_by, silent)) if line]
    return book


class _Topic:
    """What a game's variants say on one topic.

    Attributes:
        owner: The variant that settles the topic, since it is asked first; `None` if none does.
        speakers: The variants whose words were used.
        lines: The printed text, as they replaced it and added to it.
    """

    def __init__(self, name: str, hooks: Hooks, settings: Settings, players: tuple[str, ...]):
        self._name, self._hooks = name, hooks
        self._arguments = name, settings, players, tuple(hooks.variants)
        rivals = [guard for guard in self._asked(_SETTLED_BY.get(name)) if not guard.mark.wrapper]
        is_printed = not rivals or rivals[0] not in hooks.guards[rivals[0].spec]
        self.owner = None if is_printed else rivals[0].variant
        overruled = {guard.variant for guard in rivals} - {self.owner}
        explainers = self._asked(hookspecs.huescues_explain)
        self._explainers = [guard for guard in explainers if guard.variant not in overruled]
        plain = [guard for guard in self._explainers if not guard.mark.wrapper]
        answers = [(guard.variant, guard.call(self._arguments)) for guard in plain]
        answers = [(variant, lines) for variant, lines in answers if lines is not None]
        self.start_from(answers[0][1] if answers else printed_text(name, settings, len(players)))
        # An owner that has spoken is not silent, even if a later variant replaced its words.
        self.speakers.update(
            variant for at, (variant, _) in enumerate(answers) if at == 0 or variant == self.owner
        )

    def start_from(self, lines: list[str]) -> None:
        """Take these lines, and have each wrapper add to them, from the innermost out."""
        self.lines, self.speakers = lines, set[str]()
        for guard in reversed(self._explainers):
            if guard.mark.wrapper:
                changed = guard.around(self._arguments, list(self.lines))
                if changed not in (None, self.lines):
                    self.speakers.add(guard.variant)
                    self.lines = changed

    def changers(self) -> list[str]:
        """Name the variants that wrap the hook which settles the topic, or that add to it."""
        guards = [guard for guard in self._asked(_SETTLED_BY.get(self._name)) if guard.mark.wrapper]
        for hook in _ADDED_TO_BY.get(self._name, ()):
            guards += self._hooks.guards.get(hook, ())
        names = {guard.variant for guard in guards}
        return [variant.name for variant in self._hooks.variants if variant.name in names]

    def _asked(self, hook: Hook | None) -> list[Guard]:
        return self._hooks.as_asked(hook) if hook else []


class _Summaries:
    """Words what stands for a silent variant. Each summary is given once."""

    def __init__(self, hooks: Hooks) -> None:
        self._classes: dict[str, Any] = {one.name: type(one) for one in hooks.variants}
        self._given: set[str] = set()

    def set_by(self, name: str) -> str:
        lead = Message('Set by the house rule "{variant}".', variant=self._title(name))
        return joined([lead, *self._summary(name)])

    def changed_by(self, name: str) -> str:
        lead = Message('Changed by the house rule "{variant}".', variant=self._title(name))
        return joined([lead, *self._summary(name)])

    def _title(self, name: str) -> str:
        return title_or_name(self._classes[name])

    def _summary(self, name: str) -> Iterator[str]:
        if name not in self._given and (summary := summary_of(self._classes[name])):
            self._given.add(name)
            yield summary
