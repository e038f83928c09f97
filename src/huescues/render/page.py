"""Tells a game as one web page."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

import attrs

import huescues as hc
from huescues.narration import Narrator

from .characters import plain
from .scene import Scene, as_narrator, as_view, captions_for, revealed, under_way
from .scores import scores_after
from .vector import draw

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1b1b1f; background: #fff;
  max-width: 50rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
section { border-top: 1px solid #ddd; margin-top: 1.5rem; }
svg { max-width: 100%; height: auto; }
ul { list-style: none; margin: 0; padding: 0; }
"""


def html(subject: hc.View | hc.State, *, narrator: Narrator | None = None) -> str:
    """Write one self-contained page, without scripts, that has a picture of each round.

    Args:
        subject: The game.
        narrator: Gives the language and the players' names; English by default.
    """
    view, narrator = as_view(subject), as_narrator(narrator)
    words = captions_for(view, narrator)
    everyone = attrs.evolve(words, complete=True)
    sections = []
    for round in view.history:
        scores = scores_after(view.history, round.number)
        details = everyone.reveal(round, scores) if words.brief else []
        sections.append(_section(revealed(words, round, scores), details, narrator))
    if view.phase is hc.Phase.OVER:
        standings = (hc.Message("{line}.", line=line) for line in narrator.standings(view))
        summary = [*map(narrator.text, standings), narrator.prompt(view)]
    else:
        summary = [narrator.text(hc.Message("This game is not finished."))]
    if len(view.history) < view.round:
        details = everyone.under_way() if words.brief else []
        sections.append(_section(under_way(words), details, narrator))
    if names := tuple(narrator.variant(spec.name, view=view) for spec in view.variants):
        summary.append(narrator.text(hc.Message("House rules: {names}.", names=names)))
    if words.brief:
        heading = hc.Message(
            "Hues and Cues: {count} player",
            "Hues and Cues: {count} players",
            count=len(view.players),
        )
    else:
        heading = hc.Message("Hues and Cues: {players}", players=view.players)
    title = _escaped(narrator.text(heading))
    head = (
        f'<!doctype html>\n<html lang="{narrator.language}">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{title}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n"
        f"<h1>{title}</h1>\n<p>{_escaped(' '.join(summary))}</p>\n"
    )
    return "".join([head, *sections, "</body>\n</html>\n"])


def _section(shown: Scene, details: Sequence[str], narrator: Narrator) -> str:
    # The words stand outside the picture, so that they stay readable on a phone.
    picture = draw(attrs.evolve(shown, title="", captions=()), narrator)
    words = _list(shown.captions)
    if details:
        label = _escaped(narrator.text(hc.Message("All players")))
        words += f"<details><summary>{label}</summary>{_list(details)}</details>"
    return f"<section>\n<h2>{escape(shown.title)}</h2>\n{picture}\n{words}\n</section>\n"


def _list(lines: Sequence[str]) -> str:
    return f"<ul>{''.join(f'<li>{_escaped(line)}</li>' for line in lines)}</ul>"


def _escaped(text: str) -> str:
    return escape(plain(text))
