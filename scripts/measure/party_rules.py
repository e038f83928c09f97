"""Has bots play `all-hint`, `impostor` and `captains`, and prints the tables of the manual.

Usage: python scripts/measure/party_rules.py [GAMES]
"""

from __future__ import annotations

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import mean

import huescues as hc
from huescues.lab.games import play, seats


def games(variant: str, players: int, count: int, imprecision: float = 1) -> list[hc.State]:
    """Play seeded games, as the simulator does."""
    starts = (hc.new_game(seats(players), seed=n, variants=[variant]) for n in range(count))
    return [play(start, str(n), imprecision, 200) for n, start in enumerate(starts)]


def rounds(played: list[hc.State]) -> Iterator[tuple[hc.State, hc.Round]]:
    """List the regular rounds."""
    return ((end, round) for end in played for round in end.history if not round.tie_break)


def points(round: hc.Round, player: str) -> int:
    """Add up what a player got in a round."""
    return sum(award.points for award in round.awards if award.player == player)


def all_hint(played: list[hc.State]) -> dict[str, float]:
    """Measure the hints that cancel, and the goal."""
    hints = [(Counter(r.clues)[text] > 1) for _, r in rounds(played) for text in r.clues]
    return {
        "Hints that cancel": mean(hints),
        "Points a round": mean(sum(a.points for a in r.awards) for _, r in rounds(played)),
        "Games won": mean(bool(end.winners) for end in played),
    }


def impostor(played: list[hc.State]) -> dict[str, float]:
    """Measure the votes, and each role's points a round."""
    found = defaultdict(list)
    for end in played:
        notes = (event.note for event in end.events if isinstance(event, hc.Noted))
        results = [note.value for note in notes if note.key == "unmasked"]
        for round, (player, caught) in zip(end.history, results, strict=True):
            if not round.tie_break:
                found["Caught"].append(caught)
                found["Chance"].append(1 / len(round.guessers))
                found["Impostor's points"].append(points(round, player))
                found["Giver's points"].append(points(round, round.giver))
                found["Others' points"] += [points(round, p) for p in round.guessers if p != player]
    return {name: mean(values) for name, values in found.items()}


def captains(played: list[hc.State]) -> dict[str, float]:
    """Measure how often the giver's team takes a round, and how often each team wins alone."""
    taken = [
        end.players.index(round.awards[0].player) % 2 == end.players.index(round.giver) % 2
        for end, round in rounds(played)
    ]
    return {
        "Rounds to the giver's team": mean(taken),
        "Games to the first team": mean(end.winners == end.players[::2] for end in played),
        "Games to the second": mean(end.winners == end.players[1::2] for end in played),
    }


def main(count: int = 200) -> None:
    """Print a table for each variant."""
    for variant, measure in {
        "all-hint": all_hint,
        "impostor": impostor,
        "captains": captains,
    }.items():
        rows = {players: measure(games(variant, players, count)) for players in (4, 5, 6, 8)}
        print(f"\n| `{variant}`, players | {' | '.join(rows[4])} |\n|{'---|' * (len(rows[4]) + 1)}")
        for players, row in rows.items():
            print(f"| {players} | {' | '.join(f'{value:.2f}' for value in row.values())} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
