"""What a simulation found."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any

import attrs

import huescues as hc

from .batches import Plan, Tally
from .estimates import Estimate, Sums
from .findings import Findings, Results
from .games import Key
from .table import table


@attrs.frozen(kw_only=True)
class Report(Findings):
    """What `simulate` found. `str(report)` is a table.

    Attributes:
        games: How many were played under each set of rules.
        players: How many bots sat at the table.
        seed: The run's seed.
        imprecision: The bots'.
        max_rounds: The cap on rounds.
        variants: The house rules, with all their options.
        printed: The printed rules' results; `None` if they do not seat this many players.
        variant: The house rules' results; `None` if there are none.
        change: The variant's results less the printed ones, seed by seed; `None` without both.
            A rule changes a measure if this interval leaves out 0.
    """

    def __str__(self) -> str:
        return table(self)

    def to_json(self) -> dict[str, Any]:
        """Return the report as plain dicts and lists, with the same field names."""
        return {field.name: _plain(getattr(self, field.name)) for field in attrs.fields(Report)}

    def plot(self, path: str | os.PathLike[str]) -> None:
        """Draw the report into a file, in the format that its suffix names.

        Raises:
            ImportError: Without matplotlib, which the extra `lab` brings.
        """
        from .plot import figure

        figure(self).savefig(path)


def _plain(value: Any) -> Any:
    if attrs.has(type(value)):
        value = attrs.asdict(value, recurse=False)
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


def summarize(plan: Plan, games: int, variants: tuple[hc.VariantSpec, ...], tally: Tally) -> Report:
    """Turn a run's sums into its report."""
    results = {
        column: _results(sums, plan.players, differences=column == "change")
        for column, sums in tally.columns.items()
    }
    return Report(
        games=games,
        players=plan.players,
        seed=plan.seed,
        imprecision=plan.imprecision,
        max_rounds=plan.max_rounds,
        variants=variants,
        printed=results.get("printed"),
        variant=results.get("variant"),
        change=results.get("change"),
    )


def _results(sums: Mapping[Key, Sums], players: int, *, differences: bool) -> Results:
    means = {key: series.mean() for key, series in sums.items()}

    def share(name: str, seat: int | None = None) -> Estimate | None:
        if differences or (name, seat) not in sums:
            return means.get((name, seat))
        return sums[name, seat].share()

    capped = share("capped")
    assert capped is not None
    return Results(
        capped=capped,
        rounds=means.get(("rounds", None)),
        winning_score=means.get(("winning_score", None)),
        margin=means.get(("margin", None)),
        lead_changes=means.get(("lead_changes", None)),
        tie_breaks=share("tie_breaks"),
        shared_wins=share("shared_wins"),
        no_winner=share("no_winner"),
        wins=tuple(share("wins", seat) for seat in range(players)),
        scores=tuple(means.get(("scores", seat)) for seat in range(players)),
    )
