"""What a simulation found."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any

import attrs

import huescues as hc

from .batches import Run, Tally
from .estimates import Comparison, Estimate
from .results import Results
from .table import agents_table, table, variant_text


@attrs.frozen(kw_only=True)
class Report:
    """What `simulate` found. `str(report)` is a table.

    Attributes:
        games: How many were played under each set of rules.
        players: How many bots sat at the table.
        seed: The run's seed.
        imprecision: That of every `LexiconBot`.
        max_rounds: The cap on rounds.
        variants: The house rules, with all their options.
        bots: The seats, from 1, that your own agents took.
        printed: The printed rules' results; `None` if they do not seat this many players.
        variant: The house rules' results; `None` if there are none.
        change: The variant's results less the printed ones, seed by seed; `None` without both.
            A rule changes a measure if this interval leaves out 0.
    """

    games: int
    players: int
    seed: str
    imprecision: float
    max_rounds: int
    variants: tuple[hc.VariantSpec, ...]
    bots: tuple[int, ...] = ()
    printed: Results | None
    variant: Results | None
    change: Results | None

    def __str__(self) -> str:
        shown = self._by_rules()
        tables = table({**shown, "Change": self.change} if self.change else shown)
        if self.bots:
            tables += ["", *agents_table(shown, self.bots)]
        notes = ["95% intervals are in brackets. Seat 1 gives first."]
        if self.printed is None:
            notes.append(f"The printed rules do not seat {self.players} players.")
        for title, results in shown.items():
            if capped := round(results.capped.value * self.games):
                notes.append(
                    f"{title}: {capped:,} of {self.games:,} games hit the cap of "
                    f"{self.max_rounds:,} rounds, and count in no other row"
                    + (" of the first table." if self.bots else ".")
                )
        return "\n".join([*self._heading(), "", *tables, "", *notes])

    def to_json(self) -> dict[str, Any]:
        """Return the report as plain dicts and lists, with the same field names."""
        return {field.name: _plain(getattr(self, field.name)) for field in attrs.fields(Report)}

    def plot(self, path: str | os.PathLike[str]) -> None:
        """Draw the report into a file, in the format that its suffix names.

        Raises:
            ImportError: Without matplotlib, which the extra `lab` brings.
        """
        from .plot import figure

        figure(self._heading(), self._by_rules()).savefig(path)

    def _heading(self) -> list[str]:
        """Say what was played."""
        games = f"{self.games:,} game" + "s" * (self.games != 1)
        bots = f"{self.players} bots of imprecision {self.imprecision:g}"
        lines = [f"{games} between {bots}, seed {self.seed}"]
        if self.bots:
            lines.append(f"Your agent: {', '.join(f'seat {seat}' for seat in self.bots)}")
        if self.variants:
            lines.append(f"Variant: {' '.join(map(variant_text, self.variants))}")
        return lines

    def _by_rules(self) -> dict[str, Results]:
        """Give the results of each set of rules that was played, by its title."""
        both = {"Printed rules": self.printed, "Variant": self.variant}
        return {title: results for title, results in both.items() if results}


def _plain(value: Any) -> Any:
    if attrs.has(type(value)):
        value = attrs.asdict(value, recurse=False)
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value


def summarize(run: Run, games: int, variants: tuple[hc.VariantSpec, ...], tally: Tally) -> Report:
    """Turn a run's sums into its report."""
    return Report(
        games=games,
        players=run.players,
        seed=run.seed,
        imprecision=run.imprecision,
        max_rounds=run.max_rounds,
        variants=variants,
        bots=tuple(seat + 1 for seat in run.bots),
        printed=_results(run, tally, "printed"),
        variant=_results(run, tally, "variant"),
        change=_results(run, tally, "change"),
    )


def _results(run: Run, tally: Tally, column: str) -> Results | None:
    def mean(name: str, seat: int | None = None) -> Estimate | None:
        return tally[column, name, seat].mean()

    def share(name: str, seat: int | None = None) -> Estimate | None:
        return mean(name, seat) if column == "change" else tally[column, name, seat].share()

    def comparisons(name: str) -> tuple[Comparison | None, ...]:
        found = {seat: tally[column, name, seat].comparison() for seat in run.bots}
        return tuple(map(found.get, seats)) if found and column != "change" else ()

    seats = range(run.players)
    if (capped := share("capped")) is None:
        return None
    return Results(
        capped=capped,
        rounds=mean("rounds"),
        winning_score=mean("winning_score"),
        margin=mean("margin"),
        lead_changes=mean("lead_changes"),
        tie_breaks=share("tie_breaks"),
        shared_wins=share("shared_wins"),
        no_winner=share("no_winner"),
        wins=tuple(share("wins", seat) for seat in seats),
        scores=tuple(mean("scores", seat) for seat in seats),
        points_a_guess=comparisons("points_a_guess"),
        points_a_clue=comparisons("points_a_clue"),
        refused_moves=comparisons("refused_moves"),
    )
