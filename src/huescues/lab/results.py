"""The figures that a simulation finds for one set of rules."""

from __future__ import annotations

import attrs

from .estimates import Comparison, Estimate


@attrs.frozen(kw_only=True)
class Results:
    """The measures of one set of rules. Each is `None` if no game had it.

    Capped games count only in `capped` and in an agent's points. Where players win together, the
    winning score, margin and lead are those of a side's average. A player who only gives is no
    rival for the margin or the lead, and neither is one who no longer plays.

    Attributes:
        capped: The share of games that were stopped at `max_rounds`.
        rounds: Rounds in a game, tie-breaks included.
        winning_score: The winner's score.
        margin: How far that is from the closest rival's; 0 if they share the win.
        lead_changes: How often the highest score passed from one sole holder to another.
        tie_breaks: The share of games that had a tie-break.
        shared_wins: The share of games that several players won.
        no_winner: The share of games that no one won.
        wins: For each seat, the share of games that it won, alone or not.
        scores: For each seat, its final score.
        points_a_guess: For each seat, its agent's points for each marker, against `LexiconBot`'s;
            `None` if the seat has no agent. Empty without `bots`, and in a report's `change`.
        points_a_clue: Likewise, its points for each clue that it gave, as the giver or not.
        refused_moves: Likewise, the share of the moves that it tried which the rules refused.
    """

    capped: Estimate
    rounds: Estimate | None
    winning_score: Estimate | None
    margin: Estimate | None
    lead_changes: Estimate | None
    tie_breaks: Estimate | None
    shared_wins: Estimate | None
    no_winner: Estimate | None
    wins: tuple[Estimate | None, ...]
    scores: tuple[Estimate | None, ...]
    points_a_guess: tuple[Comparison | None, ...] = ()
    points_a_clue: tuple[Comparison | None, ...] = ()
    refused_moves: tuple[Comparison | None, ...] = ()
