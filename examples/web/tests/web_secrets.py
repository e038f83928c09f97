"""Searches a frame for what its receiver may not know."""

import json
import re
from typing import Any

import huescues as hc
from huescues.narration import Narrator

ENGLISH = Narrator()


def leaks(frame: str, player: str | None, game: hc.State) -> set[str]:
    """Find the seed, and others' cards by name or by color, anywhere in a frame.

    `game` is the whole game, from the server's file. A frame may name a secret square by chance,
    as a free square or a marker, so those parts are set aside, but only once they are shown to be
    exactly what is public. Every target is on a card, unless under free-pick.
    """
    message = json.loads(frame)
    if view := message.get("screen", {}).get("view"):
        _drop_public_squares(message["screen"], view, game)
        _drop_public_parts(view, player, game)
        board = game.settings.board
        if message.get("colors") == {str(at): ENGLISH.color(board[at]) for at in board}:
            del message["colors"]
    draws = [event for event in game.events if isinstance(event, hc.CardDrawn)]
    squares = {square for draw in draws if draw.player != player for square in draw.card or ()}
    secrets = {*map(str, squares), *(game.settings.board[square] for square in squares)}
    secrets.add(json.loads(hc.dumps(game))["seed"])
    message.pop("token", None)  # Random text, in which a square's name could stand.
    return secrets.intersection(re.findall(r"#?\w+", json.dumps(message)))


def _finished(view: Any) -> int:
    return view["round"] - (view["phase"] not in ("pause", "over"))


def _drop_public_squares(shown: Any, view: Any, game: hc.State) -> None:
    """The log and the reveal may name the markers so far, and the targets of finished rounds."""
    finished = game.history[: _finished(view)]
    markers = [marker for each in finished for marker in each.markers]
    markers += game.history[view["round"] - 1].markers[: len(view["markers"])]
    public = {str(marker.square) for marker in markers} | {str(each.target) for each in finished}
    for key in "lines", "reveal":
        shown[key] = sorted(set(re.findall(r"#?\w+", json.dumps(shown[key]))) - public)


def _drop_public_parts(view: Any, player: str | None, game: hc.State) -> None:
    board = game.settings.board
    finished = _finished(view)
    placed = hc.to_json(game.history[view["round"] - 1].markers[: len(view["markers"])])
    taken = {marker["square"] for marker in placed}
    free = [hc.Guess(player or "", square) for square in board if str(square) not in taken]
    in_order = [str(square) for square in board if str(square) in taken]
    public = {
        "history": hc.to_json(game.history[:finished]),
        "last_round": hc.to_json(game.history[finished - 1]) if finished else None,
        "legal_squares": {"action": "guess", "among": None, "taken": in_order},
        "markers": placed,
        "legal_actions": hc.to_json(free),
        "settings": hc.to_json(game.settings),
    }
    for key, value in public.items():
        if key in view and view[key] == value:
            del view[key]
