"""What a scoreboard needs beside the scores, and why a game ended."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .._engine.speaking import ask
from .._model.view import View
from .._plugins.hookspecs import huescues_standings, huescues_why_over
from .._words.message import Message
from .values import few, shortened


def standings(view: View) -> Iterator[str]:
    """Give the variants' lines, the tie, and who is not playing."""
    answers = ask(view, huescues_standings, view) or ()
    lines = [line for answer in reversed(answers) for line in answer if line]
    yield from map(shortened, lines)
    if view.tied:
        yield Message("Tie-break between {players}", players=few(view.tied))
    if idle := tuple(player for player in sitting_out(view) if not _is_named(player, lines)):
        yield Message("Sitting out this round: {players}", players=few(idle))
    if view.left:
        yield Message("Left the game: {players}", players=few(view.left))


def sitting_out(view: View) -> tuple[str, ...]:
    """List those who are present, but neither give nor guess in the round under way."""
    is_under_way = len(view.history) < view.round
    playing = {view.giver, *view.guessers} if is_under_way else set(view.present)
    return tuple(player for player in view.present if player not in playing)


def why_over(view: View) -> str:
    """Say why a finished game ended: for the engine's reason, or else for a variant's."""
    if len(view.present) < view.settings.min_players:
        return Message("Too few players are left to go on.")
    in_overtime = view.history[-1].tie_break
    if in_overtime and len(view.winners) > 1:
        return Message("The last tie-break left the leaders level.")
    if in_overtime and view.winners:
        return Message("A tie-break decided the game.")
    if not in_overtime and _laps_are_done(view):
        return Message("All the rounds have been played.")
    told = ask(view, huescues_why_over, view)
    return Message("A house rule ended the game.") if told is None else shortened(told)


def _is_named(player: str, lines: list[str]) -> bool:
    return any(re.search(rf"(?<!\w){re.escape(player)}(?!\w)", line) for line in lines)


def _laps_are_done(view: View) -> bool:
    """Follow the turn to give round the seats, since `rounds_left` is 0 however a game ended."""
    first = view.players.index(view.history[0].giver)
    seats, laps = view.players[first:] + view.players[:first], 0
    to_come: list[str] = []
    for round in view.history:
        if set(round.present).isdisjoint(to_come):
            to_come, laps = list(seats), laps + 1
        while to_come.pop(0) not in round.present:
            pass
    still_playing = set(view.history[-1].present) - set(view.left)
    limit = view.settings.laps
    return limit is not None and laps + still_playing.isdisjoint(to_come) > limit
