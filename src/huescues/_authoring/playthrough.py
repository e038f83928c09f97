"""Takes a room through a game move by move, and gathers what every seat is shown."""

from __future__ import annotations

import contextlib
import itertools
import traceback
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import attrs

import huescues as hc
from huescues.bots import LexiconBot, next_move
from huescues.hosting import Room, Screen
from huescues.narration import Narrator, Rulebook

from .._model.echoes import ACTIONS, action_of
from ..testing.table import raising_what_is_logged

MOST_MOVES = 1000


class Moment(NamedTuple):
    """A game after one move.

    Attributes:
        state: The game.
        actions: What led here: one action, or at the end of a pause everyone's.
        screens: Each seat's, and last a spectator's, with the lines that the move brought.
    """

    state: hc.State
    actions: list[hc.Action]
    screens: list[Screen]


@attrs.define
class Playthrough:
    """A game as far as it got.

    Attributes:
        moments: From its opening on.
        rulebook: That of its opening, if it got so far.
        failure: The traceback of the hook that stopped it.
        is_cut: Whether it was stopped after `MOST_MOVES`.
    """

    moments: list[Moment] = attrs.Factory(list)
    rulebook: Rulebook | None = None
    failure: str | None = None
    is_cut: bool = False


def played_by_bots(players: Sequence[str], variants: list[object], seed: str) -> Iterator[Room]:
    """Give a room after each move. The seats are people's, so that each has its screen."""
    room = Room(variants=variants)
    for player in players:
        room = room.join(player, player)
    yield (room := room.start(seed=seed, now=0))
    # Exact bots all think alike: they would never miss, and on shared squares would tie for ever.
    bots = {player: LexiconBot(f"{seed}:{player}", imprecision=1) for player in players}
    while (state := room.state) and state.awaiting:
        if state.phase is hc.Phase.PAUSE:
            for player in state.awaiting:
                room = room.play(player, hc.Answer(player, "ready"), now=0)
        elif isinstance(action := next_move(state, bots), hc.TimeOut | None):
            room = room.skip(action.player if action else state.awaiting[0], now=0)
        else:
            room = room.play(action.player, action, now=0)
        yield room


def replayed(game: hc.State) -> Iterator[Room]:
    """Give a room for each move of a saved game, which needs none of its variants."""
    states = [game]
    with contextlib.suppress(hc.IllegalActionError):
        while True:
            states.append(hc.undo(states[-1]))
    for state in reversed(states):
        yield Room.from_state(state, {player: player for player in state.players}, now=0)


def playthrough(rooms: Iterator[Room], narrator: Narrator) -> Playthrough:
    """Follow a game until it ends, or a hook fails, even one whose failure a game only logs."""
    shown = Playthrough()
    try:
        for number in itertools.count():
            with raising_what_is_logged():
                if (room := next(rooms, None)) is None or number > MOST_MOVES:
                    shown.is_cut = room is not None
                    break
            with raising_what_is_logged():
                shown.rulebook = shown.rulebook or room.rulebook(narrator)
                shown.moments.append(_moment(room, shown.moments, narrator))
    except hc.PluginError as error:
        if error.hook is None:  # A variant is missing, or is no variant at all.
            raise
        shown.failure = "".join(traceback.format_exception(error.__cause__ or error))
        shown.failure += f"\n{error}" if error.__cause__ else ""
    return shown


def _moment(room: Room, earlier: list[Moment], narrator: Narrator) -> Moment:
    state = room.state
    assert state is not None
    since = len(earlier[-1].state.events) if earlier else 0
    cursor = earlier[-1].screens[0].cursor if earlier else None
    screens = [room.screen(player, narrator, since=cursor) for player in (*state.players, None)]
    return Moment(
        state=state,
        actions=[action_of(event) for event in state.events[since:] if type(event) in ACTIONS],
        # A saved game's cursors are void once someone has joined.
        screens=[
            attrs.evolve(screen, lines=tuple(one for one in screen.lines if one.index >= since))
            for screen in screens
        ],
    )
