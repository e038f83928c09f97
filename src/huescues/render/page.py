"""Tells a game as one web page."""

from __future__ import annotations

from html import escape

import attrs

import huescues as hc

from .scene import Scene, as_view, plain, result, scene
from .vector import draw

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; color: #1b1b1f; background: #fff;
  max-width: 50rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
section { border-top: 1px solid #ddd; margin-top: 1.5rem; }
svg { max-width: 100%; height: auto; }
ul { list-style: none; margin: 0; padding: 0; }
"""


def html(subject: hc.View | hc.State) -> str:
    """Write one self-contained page, without scripts, that has a picture of each round."""
    view = as_view(subject)
    scores, scenes = dict.fromkeys(view.players, 0), []
    for round in view.history:
        for award in round.awards:
            scores[award.player] += award.points
        scenes.append(scene(view, round, scores))
    over = view.phase is hc.Phase.OVER
    if not over:
        scenes.append(scene(view))
    title = escape(plain("Hues and Cues: " + ", ".join(view.players)))
    summary = result(view) if over else "This game is not finished."
    if view.variants:
        summary += f" House rules: {plain(', '.join(spec.name for spec in view.variants))}."
    return (
        '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{title}</title>\n<style>{_STYLE}</style>\n</head>\n<body>\n"
        f"<h1>{title}</h1>\n<p>{escape(summary)}</p>\n"
        f"{''.join(map(_section, scenes))}</body>\n</html>\n"
    )


def _section(shown: Scene) -> str:
    # The words stand outside the picture, so that they stay readable on a phone.
    picture = draw(attrs.evolve(shown, title="", captions=()))
    captions = "".join(f"<li>{escape(caption)}</li>" for caption in shown.captions)
    return (
        f"<section>\n<h2>{escape(shown.title)}</h2>\n{picture}\n<ul>{captions}</ul>\n</section>\n"
    )
