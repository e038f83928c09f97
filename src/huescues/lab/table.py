"""Results as text."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product

import huescues as hc
from huescues.render import plain

from .estimates import Estimate
from .results import Results

_AGENTS_ROWS = {
    "points a guess": "points_a_guess",
    "points a clue": "points_a_clue",
    "refused moves %": "refused_moves",
}


def variant_text(spec: hc.VariantSpec) -> str:
    """Write a variant as `--variant` takes it."""
    options = ",".join(f"{name}={_option(value)}" for name, value in spec.options.items())
    return plain(f"{spec.name}:{options}") if options else spec.name


def _option(value: object) -> str:
    if isinstance(value, tuple):
        return "+".join(map(_option, value))
    return value if isinstance(value, str) else str(value).lower()


def table(shown: Mapping[str, Results]) -> list[str]:
    """Lay results out with a row for each measure, and a column for each title."""
    columns = [["", *(label for label, _, _ in _rows(next(iter(shown.values()))))]]
    for title, results in shown.items():
        sign = "+" * (title == "Change")
        columns.append([title, *(_cell(e, percent, sign) for _, e, percent in _rows(results))])
    return _aligned(columns)


def agents_table(shown: Mapping[str, Results], seats: Sequence[int]) -> list[str]:
    """Lay out the agents' figures beside LexiconBot's, with a block for each set of rules."""
    rows = []
    for title, results in shown.items():
        rows.append([title, "Your agent", "LexiconBot", "Difference"])
        for seat, (label, name) in product(seats, _AGENTS_ROWS.items()):
            found, percent = getattr(results, name)[seat - 1], label.endswith("%")
            cells = _cell(found.agent, percent), _cell(found.lexicon, percent)
            rows.append([f"Seat {seat} {label}", *cells, _cell(found.difference, percent, "+")])
        rows.append([""] * 4)
    return _aligned(zip(*rows[:-1], strict=True))


def _aligned(columns: Iterable[Sequence[str]]) -> list[str]:
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    return ["  ".join(cells).rstrip() for cells in zip(*padded, strict=True)]


def _rows(results: Results) -> Iterator[tuple[str, Estimate | None, bool]]:
    """Yield each row's label, its estimate, and whether that is a share."""
    yield "Rounds", results.rounds, False
    yield "Winning score", results.winning_score, False
    yield "Margin", results.margin, False
    yield "Lead changes", results.lead_changes, False
    yield "Tie-breaks %", results.tie_breaks, True
    yield "Shared wins %", results.shared_wins, True
    yield "No winner %", results.no_winner, True
    yield "Capped %", results.capped, True
    for seat, wins in enumerate(results.wins, 1):
        yield f"Seat {seat} wins %", wins, True
    for seat, score in enumerate(results.scores, 1):
        yield f"Seat {seat} score", score, False


def _cell(estimate: Estimate | None, percent: bool, sign: str = "") -> str:
    if estimate is None:
        return "-"
    scale, digits = (100, "z.1f") if percent else (1, "z.2f")
    value = format(estimate.value * scale, sign + digits)
    if estimate.low is None or estimate.high is None:
        return value
    return f"{value} [{estimate.low * scale:{digits}}, {estimate.high * scale:{digits}}]"
