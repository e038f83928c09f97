"""Whose turn it is to give, and how many turns are left (R11, R19).

Turns go round the seats in laps, each from the first giver's seat, whoever really gives.
"""

from __future__ import annotations

from .._model.draft import Draft


def clockwise(game: Draft, seat: str, among: tuple[str, ...]) -> tuple[str, ...]:
    """Put some players in order, from the one after a seat round to that seat itself."""
    after = game.players.index(seat) + 1
    seats = game.players[after:] + game.players[:after]
    return seats if len(among) == len(seats) else tuple(p for p in seats if p in among)


def laps_done_before(game: Draft, seat: str) -> int:
    """Count the laps that will be complete when the turn has passed to this seat."""
    return game._laps_done + (seat not in _rest_of_lap(game))


def pass_turn(game: Draft, seat: str) -> None:
    """Make it a seat's turn."""
    game._laps_done = laps_done_before(game, seat)
    game._rota_seat = seat


def count_turns_left(game: Draft) -> None:
    """Work out `lap_left` and `rounds_left`, without those who have left or sit out."""
    laps = game._setup.settings.laps
    to_come, each_lap = _rest_of_lap(game), len(game.players)
    if skipped := {*game.left, *game._sitting_out}:
        to_come = tuple(player for player in to_come if player not in skipped)
        each_lap -= len(skipped)
    game.lap_left = 0 if game._tie_breaks else len(to_come)
    if laps is not None:
        whole_laps = laps - game._laps_done - 1
        in_overtime = game._tie_breaks or whole_laps < 0
        game.rounds_left = 0 if in_overtime else game.lap_left + whole_laps * each_lap


def _rest_of_lap(game: Draft) -> tuple[str, ...]:
    seats = game.players
    first, now = seats.index(game._setup.first), seats.index(game._rota_seat)
    return seats[now + 1 : first] if now < first else seats[now + 1 :] + seats[:first]
