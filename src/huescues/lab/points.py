"""Counts a seat's guesses and clues, and the points that they won."""

from __future__ import annotations

from collections import Counter
from typing import TypeAlias

import huescues as hc

# The points and the moves of an agent in one game, and then those of LexiconBot in its twin.
Counts: TypeAlias = tuple[int, int, int, int]


def compare(played: hc.State, twin: hc.State, player: str) -> dict[str, Counts]:
    """Count a seat's points and moves in two games of one seed, by the name of the measure.

    Only the regular rounds that both games had are counted. Those have the same cards, and in a
    tie-break the giver may be barred from scoring.
    """
    rounds = min(sum(not round.tie_break for round in game.history) for game in (played, twin))
    ours, theirs = _count(played, player, rounds), _count(twin, player, rounds)
    return {name: (*ours[name], *theirs[name]) for name in ours}


def _count(state: hc.State, player: str, rounds: int) -> dict[str, tuple[int, int]]:
    """Credit a round's points, whatever their reason, to the markers and clues that stood in it.

    A time-out counts as a move, or an agent could raise its average by passing when in doubt.
    """
    missed = _missed(state, player)
    guess_points = guesses = clue_points = clues = 0
    for round in state.history[:rounds]:
        points = sum(award.points for award in round.awards if award.player == player)
        placed = sum(m.player == player for m in round.markers) + missed[round.number, "guess"]
        said = sum(clue.player == player for clue in round.given)
        if said or player == round.giver or missed[round.number, "clue"]:
            clue_points += points
            clues += max(said, 1)
        if placed:
            guess_points += points
            guesses += placed
    return {"points_a_guess": (guess_points, guesses), "points_a_clue": (clue_points, clues)}


def _missed(state: hc.State, player: str) -> Counter[tuple[int, str]]:
    """Count a seat's time-outs, by the round's number and the kind of move, such as `guess`."""
    missed: Counter[tuple[int, str]] = Counter()
    number, kind = 0, ""
    for event in state.events:
        if isinstance(event, hc.RoundStarted):
            number = event.number
        elif isinstance(event, hc.TurnStarted):
            kind = event.phase.rpartition("_")[2]
        elif isinstance(event, hc.TimedOut) and event.player == player:
            missed[number, kind] += 1
    return missed
