"""A report as text."""

from __future__ import annotations

from collections.abc import Iterator

from .estimates import Estimate
from .findings import Findings, Results


def heading(report: Findings) -> list[str]:
    """Say what was played."""
    games = f"{report.games:,} game" + "s" * (report.games != 1)
    bots = f"{report.players} bots of imprecision {report.imprecision:g}"
    lines = [f"{games} between {bots}, seed {report.seed}"]
    if report.variants:
        rules = [
            f"{spec.name}:{','.join(f'{k}={_option(v)}' for k, v in spec.options.items())}"
            for spec in report.variants
        ]
        lines.append(f"Variant: {' '.join(rule.removesuffix(':') for rule in rules)}")
    return lines


def _option(value: object) -> str:
    if isinstance(value, tuple):
        return "+".join(map(_option, value))
    return value if isinstance(value, str) else str(value).lower()


def table(report: Findings) -> str:
    """Lay a report out with a row for each measure, and a column for each set of rules."""
    titles = {"Printed rules": report.printed, "Variant": report.variant, "Change": report.change}
    shown = {title: results for title, results in titles.items() if results}
    columns = [["", *(label for label, _, _ in _rows(next(iter(shown.values()))))]]
    for title, results in shown.items():
        sign = "+" * (title == "Change")
        columns.append([title, *(_cell(e, percent, sign) for _, e, percent in _rows(results))])
    padded = [[cell.ljust(max(map(len, column))) for cell in column] for column in columns]
    rows = ["  ".join(cells).rstrip() for cells in zip(*padded, strict=True)]

    notes = ["95% intervals are in brackets. Seat 1 gives first."]
    if report.printed is None:
        notes.append(f"The printed rules do not seat {report.players} players.")
    for title, results in shown.items():
        if title != "Change" and (capped := round(results.capped.value * report.games)):
            notes.append(
                f"{title}: {capped:,} of {report.games:,} games hit the cap of "
                f"{report.max_rounds:,} rounds, and count in no other row."
            )
    return "\n".join([*heading(report), "", *rows, "", *notes])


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


def _cell(estimate: Estimate | None, percent: bool, sign: str) -> str:
    if estimate is None:
        return "-"
    scale, digits = (100, "z.1f") if percent else (1, "z.2f")
    value = format(estimate.value * scale, sign + digits)
    if estimate.low is None or estimate.high is None:
        return value
    return f"{value} [{estimate.low * scale:{digits}}, {estimate.high * scale:{digits}}]"
