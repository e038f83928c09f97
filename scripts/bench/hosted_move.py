"""Measures a move in a room and every seat's message, beside boardgame.io and release 0.3.

Both sides play the same regular rounds of four players. Ours also play the pauses between them.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from records import GAMES, PLAYERS, states
from timing import HEADING, Timer, compare, last_release, per_call, serve

import huescues as hc
from huescues._model.echoes import action_of
from huescues.hosting import Room

RIVAL = Path(__file__).with_name("boardgame_io") / "server.cjs"

Game = tuple[Room, list[hc.Action], hc.State]


def game(seed: int) -> Game:
    """Give a room as its game starts, the moves of its regular rounds, and the state after them."""
    room, trail = Room(), list(states(seed, "pause"))
    for name in PLAYERS:
        room = room.join(name, name)
    trail = trail[: 1 + next(at for at, state in enumerate(trail) if len(state.history) == 8)]
    moves = [action_of(trail[-1].events[len(state.events)]) for state in trail[:-1]]
    return room.start(seed=seed), moves, trail[-1]


def hosting(games: list[Game], message: Callable[[Room, str, dict[str, str]], object]) -> Timer:
    """Time each move, and a message to every seat as JSON text."""

    def run() -> None:
        for room, moves, _ in games:
            cursors: dict[str, str] = {}
            for action in moves:
                room = room.play(action.player, action)
                for player in PLAYERS:
                    json.dumps(hc.to_json(message(room, player, cursors), compact=True))

    return per_call(run, sum(len(moves) for _, moves, _ in games))


def screen(room: Room, player: str, cursors: dict[str, str]) -> object:
    """Give a seat's screen since its last."""
    shown = room.screen(player, since=cursors.get(player))
    cursors[player] = shown.cursor
    return shown


def timers(games: list[Game]) -> dict[str, Timer]:
    """Give the timers that both releases run."""
    views = hosting(games, lambda room, player, _: hc.view(room.state, player))
    return {"views": views, "screens": hosting(games, screen)}


def for_the_rival(game: Game) -> dict[str, object]:
    """Write a game's cards, moves and scores, with seats by number and squares as pairs."""
    _, moves, end = game
    cards = [event.card for event in end.events if isinstance(event, hc.CardDrawn)]
    return {
        "deck": [[[square.row, square.column] for square in card] for card in cards],
        "scores": list(end.scores.values()),
        "moves": [
            [
                hc.to_json(move)["type"],
                str(PLAYERS.index(move.player)),
                getattr(move, "text", None) or [move.square.row, move.square.column],
            ]
            for move in moves
            if not isinstance(move, hc.Answer)
        ],
    }


def main() -> None:
    """Print the table."""
    games = list(map(game, range(GAMES)))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen(
            ["node", RIVAL], env=os.environ | {"NODE_ENV": "production"}, **pipes
        ) as node,
        last_release(__file__) as old,
    ):

        def rival() -> float:
            print("run", file=node.stdin, flush=True)
            return float(node.stdout.readline())

        print(json.dumps(list(map(for_the_rival, games))), file=node.stdin)
        print(HEADING)
        for name, timer in timers(games).items():
            compare(f"`room.play` and four compact {name}, to boardgame.io", timer, rival)
            compare("The same in release 0.3", old(name), rival)


if __name__ == "__main__":
    serve(timers(list(map(game, range(GAMES))))) if sys.argv[1:] == ["--serve"] else main()
