"""Results as a figure."""

from __future__ import annotations

import textwrap
from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from .estimates import Estimate
from .results import Results

# Okabe and Ito's blue and vermilion, with shapes too, so that color is not the only cue.
_STYLES = {"Printed rules": ("#0072b2", "o"), "Variant": ("#d55e00", "s")}
_MEASURES = {
    "Rounds": ("rounds", 1),
    "Winning score": ("winning_score", 1),
    "Margin": ("margin", 1),
    "Lead changes": ("lead_changes", 1),
    "Tie-breaks (%)": ("tie_breaks", 100),
    "Capped (%)": ("capped", 100),
}


def figure(heading: Sequence[str], shown: Mapping[str, Results]) -> Figure:
    """Draw wins and scores by seat and, if there is a variant, the other measures below."""
    players, has_variant = len(next(iter(shown.values())).wins), "Variant" in shown
    drawing = Figure(figsize=(9, 6.2 if has_variant else 3.8), dpi=110, layout="constrained")
    lines = [textwrap.shorten(line, 100, placeholder=" ...") for line in heading]
    lines[0] += " (95% intervals)"
    drawing.suptitle("\n".join(lines), parse_math=False)
    grid = drawing.add_gridspec(2 if has_variant else 1, len(_MEASURES))

    wins, scores = drawing.add_subplot(grid[0, :3]), drawing.add_subplot(grid[0, 3:])
    seats = range(1, players + 1)
    for index, (title, results) in enumerate(shown.items()):
        places = [seat + 0.2 * (index - (len(shown) - 1) / 2) for seat in seats]
        _points(wins, places, results.wins, 100, title)
        _points(scores, places, results.scores, 1, title)
    wins.axhline(100 / players, color="0.4", linestyle="--", linewidth=1)
    for axes, label in ((wins, "Games won (%); dashed: an even share"), (scores, "Final score")):
        axes.set(title=label, xlabel="Seat (1 gives first)", xticks=seats)
        axes.set_xlim(0.5, players + 0.5)

    if has_variant:
        for column, (label, (name, scale)) in enumerate(_MEASURES.items()):
            axes = drawing.add_subplot(grid[1, column])
            for index, (title, results) in enumerate(shown.items()):
                _points(axes, [index], [getattr(results, name)], scale, title)
            axes.set(title=label, xticks=[], xlim=(-0.7, len(shown) - 0.3))
            # With nothing drawn these are +inf and -inf, which leaves the range from 0 to 1.
            low, high = axes.dataLim.y0, axes.dataLim.y1
            axes.set_ylim(min(low * 1.1, 0), max(high * 1.1, 1))
        keys = [Line2D([], [], color=_STYLES[t][0], marker=_STYLES[t][1], label=t) for t in shown]
        drawing.legend(handles=keys, loc="outside lower center", ncols=2, frameon=False)
    for axes in drawing.axes:
        axes.title.set_fontsize(10)
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", color="0.9")
    return drawing


def _points(
    axes: Axes, places: Sequence[float], found: Sequence[Estimate | None], scale: int, title: str
) -> None:
    color, marker = _STYLES[title]
    for place, estimate in zip(places, found, strict=True):
        if estimate is None:
            continue
        axes.plot(place, estimate.value * scale, marker, color=color, clip_on=False)
        if estimate.low is not None and estimate.high is not None:
            axes.vlines(place, estimate.low * scale, estimate.high * scale, color=color)
