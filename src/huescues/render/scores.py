"""Adds up the scores as they stood after a round."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import huescues as hc

# The round last asked for, and the scores after it. Reveals are mostly drawn in order, and so each
# adds one round. A game makes each `Round` once, so the same object has the same past.
_latest: tuple[hc.Round, Mapping[str, int]] | None = None


def scores_after(history: Sequence[hc.Round], number: int) -> Mapping[str, int]:
    """Give the scores of those who had played by the end of a round."""
    global _latest
    latest, number = _latest, min(number, len(history))
    done, scores = 0, {}
    if latest and latest[0].number <= number and history[latest[0].number - 1] is latest[0]:
        done, scores = latest[0].number, dict(latest[1])
    for place in range(done, number):
        round = history[place]
        for player in round.present:
            scores.setdefault(player, 0)
        for award in round.awards:
            scores[award.player] = scores.get(award.player, 0) + award.points
    if number > 0:
        _latest = history[number - 1], scores
    return scores
