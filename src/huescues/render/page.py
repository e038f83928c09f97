"""Tells a game as one web page."""

from __future__ import annotations

import contextlib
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
  max-width: 50rem; margin: 1rem auto; padding: 0 0.75rem; overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; line-height: 1.25; }
h2 { font-size: 1.2rem; line-height: 1.25; }
section { border-top: 1px solid #ddd; margin-top: 1.5rem; }
svg { display: block; max-width: 100%; height: auto; }
ul { list-style: none; margin: 0; padding: 0; }
summary { padding: 0.5rem 0; cursor: pointer; }
.phone { display: none; }
@media (max-width: 600px) {
  .wide { display: none; }
  .phone { display: block; margin: 0 -0.75rem; }
}
"""


def html(subject: hc.View | hc.State, *, narrator: Narrator | None = None) -> str:
    """Write one self-contained page, without scripts, that has a picture of each round.

    Args:
        subject: The game. A state is shown as a spectator sees it, and also told move by move. A
            view is shown as that seat sees it, secrets included.
        narrator: Gives the language and the players' names; English by default.
    """
    view, narrator = as_view(subject), as_narrator(narrator)
    words = captions_for(view, narrator)
    everyone = attrs.evolve(words, complete=True)
    moves = _moves(subject, narrator) if isinstance(subject, hc.State) else {}
    sections = []
    for round in view.history:
        scores = scores_after(view.history, round.number)
        details = everyone.reveal(round, scores) if words.brief else []
        shown = revealed(words, round, scores)
        sections.append(_section(shown, details, moves.get(round.number, ()), narrator))
    if view.phase is hc.Phase.OVER:
        standings = (hc.Message("{line}.", line=line) for line in narrator.standings(view))
        summary = [*map(narrator.text, standings), narrator.prompt(view)]
    else:
        summary = [narrator.text(hc.Message("This game is not finished."))]
    if len(view.history) < view.round:
        details = everyone.under_way() if words.brief else []
        sections.append(_section(under_way(words), details, moves.get(view.round, ()), narrator))
    if names := tuple(narrator.variant(spec, view=view) for spec in view.variants):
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


def _moves(state: hc.State, narrator: Narrator) -> dict[int, list[str]]:
    """Tell each round's briefing and events, and what came of each answer, by its number."""
    states = [state]
    with contextlib.suppress(hc.IllegalActionError):
        while True:
            states.append(hc.undo(states[-1]))
    rounds: dict[int, list[str]] = {}
    told, before = 0, list[str]()
    for moment in reversed(states):
        view = hc.view(moment)
        standings = narrator.standings(view)
        for event in hc.visible_events(moment, since=told):
            if isinstance(event, hc.RoundStarted):
                lines = rounds[event.number] = []
            if not isinstance(event, hc.RoundEnded | hc.GameEnded):
                lines += filter(None, [narrator.event(event, view)])
            if isinstance(event, hc.RoundStarted) and event.number == view.round:
                lines += narrator.briefing(view)
            if isinstance(event, hc.Answered):
                lines += [line for line in standings if line not in before]
        told, before = len(moment.events), standings
    return rounds


def _section(shown: Scene, details: Sequence[str], moves: Sequence[str], narrator: Narrator) -> str:
    # The words stand outside the pictures, so that they can be read at any size.
    bare = attrs.evolve(shown, title="", captions=())
    parts = [
        f"<h2>{escape(shown.title)}</h2>",
        f'<div class="wide">{draw(bare, narrator, "wide")}</div>',
        f'<div class="phone">{draw(bare, narrator, "close" if shown.framed else "tall")}</div>',
        _list(shown.captions),
    ]
    for label, lines in (hc.Message("All players"), details), (hc.Message("Every move"), moves):
        if lines:
            summary = f"<summary>{_escaped(narrator.text(label))}</summary>"
            parts.append(f"<details>{summary}{_list(lines)}</details>")
    return "\n".join(["<section>", *parts, "</section>\n"])


def _list(lines: Sequence[str]) -> str:
    return f"<ul>{''.join(f'<li>{_escaped(line)}</li>' for line in lines)}</ul>"


def _escaped(text: str) -> str:
    return escape(plain(text))
