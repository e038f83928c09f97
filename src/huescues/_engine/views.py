"""What each seat may know."""

from __future__ import annotations

from .._model import events as ev
from .._model.board import Square
from .._model.state import State, require_state
from .._model.values import Marker, Note
from .._model.view import View
from .legal_actions import legal_actions
from .legality import require_seat


def view(state: State, player: str | None = None) -> View:
    """Return what a seat may know; `None` is a spectator.

    Raises:
        IllegalActionError: With the code `unknown-player`, if the name has no seat.
    """
    require_state(state)
    if player is not None:
        require_seat(state, player)
    gives = player == state.giver
    return View(
        player=player,
        legal_actions=() if player is None else legal_actions(state, player),
        players=state.players,
        left=state.left,
        phase=state.phase,
        awaiting=state.awaiting,
        turn=state.turn,
        round=state.round,
        rounds_left=state.rounds_left,
        tied=state.tied,
        giver=state.giver,
        guessers=state.guessers,
        card=state.card if gives else None,
        target=state.target if gives else None,
        clues=state.clues,
        markers=_visible_markers(state, player),
        notes=state.notes and tuple(note for note in state.notes if _may_read(note, player)),
        scores=state.scores,
        winners=state.winners,
        history=state.history,
        settings=state.settings,
        variants=state._setup.specs,
    )


def visible_events(state: State, player: str | None = None, since: int = 0) -> tuple[ev.Event, ...]:
    """Return the log from index `since`, with the fields that a seat may not know set to `None`.

    No event is dropped, so indexes agree with `state.events`, and an event reads the same
    whenever it is asked for.

    Raises:
        IllegalActionError: With the code `unknown-player`, if the name has no seat.
    """
    require_state(state)
    if player is not None:
        require_seat(state, player)
    blind = state.settings.blind
    return tuple(_redacted(event, player, blind) for event in state.events[since:])


def _may_read(note: Note, player: str | None) -> bool:
    return note.visible_to is None or player in note.visible_to


def _visible_markers(state: State, player: str | None) -> tuple[Marker[Square | None], ...]:
    if not state._hidden:
        return state.markers
    shown = len(state.markers) - len(state._hidden)
    return state.markers[:shown] + tuple(
        marker if marker.player == player else Marker(marker.player, None)
        for marker in state.markers[shown:]
    )


def _redacted(event: ev.Event, player: str | None, blind: bool) -> ev.Event:
    match event:
        case ev.CardDrawn() if event.player != player:
            return ev.CardDrawn(player=event.player, card=None)
        case ev.TargetChosen() if event.player != player:
            return ev.TargetChosen(player=event.player, square=None)
        case ev.Guessed() if blind and event.player != player:
            return ev.Guessed(player=event.player, square=None)
        case ev.Noted(note=Note() as note) if not _may_read(note, player):
            return ev.Noted(note=None)
    return event
