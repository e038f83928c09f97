"""What a scoreboard needs beside the scores, and why a game ended."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .._engine.speaking import ask, lines_from
from .._model.values import as_names
from .._model.view import View
from .._plugins.hookspecs import huescues_standings, huescues_why_over
from .._words.message import Message
from .values import few, prepared


def standings(view: View) -> Iterator[str]:
    """Give the variants' lines, the tie, and who is not playing."""
    lines = lines_from(view, huescues_standings, view)
    yield from (prepared(line, view.settings.board) for line in lines)
    if view.tied:
        yield Message("Tie-break between {players}", players=few(view.tied))
    if idle := tuple(p for p in sitting_out(view) if not any(_names(line, p) for line in lines)):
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
    match view.ending:
        case "too-few":
            return Message("Too few players are left to go on.")
        case "tie-break" if len(view.winners) > 1:
            return Message("The last tie-break left the leaders level.")
        case "tie-break":
            return Message("A tie-break decided the game.")
        case "laps":
            return Message("All the rounds have been played.")
        case None:  # The view was read from the JSON of a release that did not say.
            return Message("The game is over.")
    told = ask(view, huescues_why_over, view)
    return (
        Message("A house rule ended the game.")
        if told is None
        else prepared(told, view.settings.board)
    )


def _names(line: str, player: str) -> bool:
    """Whether a line names a player. A message's own words, such as "Race", name no one."""
    if not isinstance(line, Message):
        return bool(re.search(rf"(?<!\w){re.escape(player)}(?!\w)", line))
    values = line.values
    if player == values.get("player") or player in as_names(values.get("players") or ()):
        return True
    return any(_names(value, player) for value in values.values() if isinstance(value, Message))
