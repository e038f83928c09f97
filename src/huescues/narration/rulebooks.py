"""Makes a rulebook for some variants and seats, in a narrator's language."""

from __future__ import annotations

from typing import Protocol

from .._engine.catalog import without_the_pause
from .._engine.explaining import explained
from .._engine.rule_sets import RuleSet
from .._model.settings import Settings
from .._model.values import VariantSpec
from .._rules.points import Points
from .._rules.rulebook import TITLES, Rulebook, Section
from .._words.message import Message
from .values import prepared


class _Narrator(Protocol):
    def text(self, text: str) -> str: ...

    def variant(self, name: object) -> str: ...


def rulebook(
    rules: RuleSet, settings: Settings, players: tuple[str, ...], narrator: _Narrator
) -> Rulebook:
    """Explain a game. If one of its variants cannot be asked, say only that."""
    if missing := next((one.name for one in rules.variants if isinstance(one, VariantSpec)), None):
        return unknown(missing, narrator)
    if fault := rules.hooks.fault:
        return unknown(fault.plugin or "?", narrator)
    topics = explained(rules.hooks, settings, players)
    sections = [
        Section(
            title=narrator.text(TITLES[topic]),
            lines=tuple(narrator.text(prepared(line, settings.board)) for line in lines),
            topic=topic,
        )
        for topic, lines in topics.items()
        if lines
    ]
    if titles := tuple(map(narrator.variant, without_the_pause(rules.variants))):
        sections.append(Section(title=narrator.text(Message("House rules")), lines=titles))
    points = Points.of(rules.variants)
    holds = set(points.explain("markers", len(players)) or ()) <= set(topics["markers"])
    return Rulebook(sections=tuple(sections), points=points if holds else None)


def unknown(variant: str, narrator: _Narrator) -> Rulebook:
    """Give the book of a game whose rules cannot be known without some variant."""
    line = Message(
        'The house rule "{variant}" is not available, so these rules cannot be explained.',
        variant=variant,
    )
    section = Section(title=narrator.text(Message("House rules")), lines=(narrator.text(line),))
    return Rulebook(sections=(section,), points=None)
