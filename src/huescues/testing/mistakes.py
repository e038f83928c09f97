"""Makes the moves that clients get wrong, so that every code of refusal comes up.

Each list has at most eight, the likeliest to find a fault first. `right` is a legal move.
"""

from __future__ import annotations

from collections.abc import Sequence

from attrs import evolve

import huescues as hc

from .clues import CLUE_PHASES
from .moves import GUESS_PHASES

_STRANGER = "A stranger"


def refusal_of(state: hc.State, action: hc.Action) -> str | None:
    """Give the code with which the engine refuses an action, if it does."""
    try:
        hc.apply(state, action)
    except hc.IllegalActionError as error:
        return error.code
    return None


def mistimed(state: hc.State, right: hc.Action, earlier: Sequence[hc.Action]) -> list[hc.Action]:
    """List doubled, late and early moves. `earlier` has those played, each with its `turn`."""
    return [
        *(evolve(last, turn=turn) for last in earlier[-1:] for turn in (last.turn, None)),
        evolve(right, turn=state.turn - 1),
        evolve(right, turn=state.turn + 1),
        hc.TimeOut(right.player, turn=state.turn - 1),
        hc.Leave(right.player, turn=state.turn - 1),
        *earlier[-3:-1],
    ]


def from_other_seats(state: hc.State, right: hc.Action) -> list[hc.Action]:
    """List moves of players who are not awaited, who have left, or who have no seat."""
    idle = [player for player in state.present if player not in state.awaiting]
    gone = (*state.left, _STRANGER)[0]
    return [
        *(evolve(right, player=player) for player in (*idle[:1], gone, *idle[-1:])),
        hc.Join(right.player),
        *map(hc.TimeOut, (*idle[:1], gone)),
        *map(hc.Leave, (gone, _STRANGER)),
    ]


def illegal(state: hc.State, right: hc.Action) -> list[hc.Action]:
    """List an awaited player's moves that the rules or the phase may forbid."""
    player, board = right.player, state.settings.board
    off_board, wrong = hc.Square(0, board.columns), list[hc.Action]()
    if state.phase is hc.Phase.CHOOSE:
        off_card = next((square for square in board if square not in state.card), off_board)
        wrong += hc.Choose(player, off_card), hc.Choose(player, off_board)
    elif state.phase in GUESS_PHASES:
        taken = [marker.square for marker in (*state.markers[:1], *state.markers[-1:])]
        if among := getattr(state.plan[0], "among", None):
            taken[1:] = sorted(board.keys() - among)[:1]
        wrong += [hc.Guess(player, square) for square in (*taken, off_board)]
    elif state.phase in CLUE_PHASES:
        wrong += [hc.GiveClue(player, text) for text in ("red", "\x00", *state.clues[:1])]
    elif isinstance(right, hc.Answer):
        wrong.append(evolve(right, value="None of the options"))
    return [
        *wrong,
        hc.SkipClue(player),
        hc.GiveClue(player, "plum") if state.phase in GUESS_PHASES else hc.Guess(player, "A1"),
        hc.Choose(player, (*state.card, off_board)[0]),
        hc.Answer(player, "A question that no one asked"),
        hc.GiveClue(player, 7),  # type: ignore[arg-type]
    ]
