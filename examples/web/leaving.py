"""Finds out whether someone's leaving would end a game, by trying it under the game's own rules."""

import contextlib
from collections.abc import Collection

import huescues as hc
from huescues.hosting import Room


def ends_the_game(room: Room, name: str) -> bool:
    """Whether the game would be over after this round, but for tie-breaks, if a player left."""
    state = room.state
    if state is None or not state.awaiting or name not in state.present:
        return False
    gone = {*state.left, *(seat.name for seat in room.seats if seat.leaving)}
    try:
        after = _after_an_empty_round(state)
        with_them, without = _go_on_without(gone, after), _go_on_without({*gone, name}, after)
    except hc.HuesCuesError:  # A house rule failed, which tells nothing.
        return False
    goes_to_a_tie_break = without.tied and not with_them.tied
    return bool(with_them.awaiting and (goes_to_a_tie_break or not without.awaiting))


def _after_an_empty_round(state: hc.State) -> hc.State:
    """Go to the end of the round as if no one had moved in it, so that no secret is given away."""
    finished, trial = len(state.history), state
    if state.phase is hc.Phase.PAUSE:
        return state
    with contextlib.suppress(hc.IllegalActionError):  # The first round has nothing before it.
        while (earlier := hc.undo(trial)).round == state.round:
            trial = earlier
    for newcomer in (player for player in state.present if player not in trial.present):
        trial = hc.apply(trial, hc.Join(newcomer))
    while len(trial.history) == finished:
        trial = hc.apply(trial, hc.TimeOut(trial.awaiting[0]))
    return trial


def _go_on_without(leavers: Collection[str], state: hc.State) -> hc.State:
    for player in state.present:
        if player in leavers and state.awaiting:
            state = hc.apply(state, hc.Leave(player))
    while state.phase is hc.Phase.PAUSE:
        state = hc.apply(state, hc.TimeOut(state.awaiting[0]))
    return state
