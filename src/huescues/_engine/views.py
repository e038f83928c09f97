"""What each seat may know."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, assert_never

from attrs import evolve

from .._model import events as ev
from .._model.actions import Phase
from .._model.board import Square
from .._model.frozen import FrozenMap
from .._model.quick import builder
from .._model.state import State, require_state
from .._model.steps import SayClue
from .._model.values import Marker, Note
from .._model.view import View
from .legal_actions import legal_actions
from .legality import require_seat

_new_view = builder(View)


def view(state: State, player: str | None = None) -> View:
    """Return what a seat may know; `None` is a spectator.

    Raises:
        IllegalActionError: With the code `unknown-player`, if the name has no seat.
    """
    require_state(state)
    if player is not None:
        require_seat(state, player)
    gives = player == state.giver and state.phase is not Phase.PAUSE
    clues, given, shown = state.clues, state.given, state._shown_target
    sees = (gives and not state._is_set) or shown is None or player in shown
    target, step = state.target if sees else None, state._step
    if type(step) is SayClue and step.about and player in state._speakers(step):
        target = step.about
    if state._unheard:
        unheard = state._unheard_by(player)
        clues = tuple(text for index, text in enumerate(clues) if index not in unheard)
        given = tuple(evolve(c, text=None) if i in unheard else c for i, c in enumerate(given))
    return _new_view(
        player=player,
        legal_actions=() if player is None else legal_actions(state, player),
        players=state.players,
        left=state.left,
        present=state.present,
        phase=state.phase,
        awaiting=state.awaiting,
        turn=state.turn,
        round=state.round,
        rounds_left=state.rounds_left,
        tied=state.tied,
        giver=state.giver,
        guessers=state.guessers,
        card=state.card if gives else None,
        target=target,
        clues=clues,
        given=given,
        markers=_visible_markers(state, player),
        notes=state.notes and tuple(note for note in state.notes if may_read(note, player)),
        questions=state._questions(player),
        answers=_visible_answers(state, player),
        scores=state.scores,
        winners=state.winners,
        history=state.history,
        settings=state.settings,
        variants=state._setup.specs,
        struck=state.struck,
        lap=state.lap,
        ending=state.ending,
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
    return tuple(redacted(event, player, blind) for event in state.events[since:])


def may_read(note: Note, player: str | None) -> bool:
    """Whether a note is meant for a seat."""
    return note.visible_to is None or player in note.visible_to


def _visible_markers(state: State, player: str | None) -> tuple[Marker[Square | None], ...]:
    if not state._hidden:
        return state.markers
    shown = len(state.markers) - len(state._hidden)
    return state.markers[:shown] + tuple(
        marker if marker.player == player else Marker(marker.player, None)
        for marker in state.markers[shown:]
    )


def _visible_answers(state: State, player: str | None) -> Mapping[str, Mapping[str, Any]]:
    if not state._secret:
        return state.answers
    hidden = {secret for secret in state._secret if secret[1] != player}
    return FrozenMap(
        (question, FrozenMap((p, None if (question, p) in hidden else answers[p]) for p in answers))
        for question, answers in state.answers.items()
    )


def redacted(event: ev.Event, seat: str | None, blind: bool) -> ev.Event:
    """Hide what a seat may not know. Every kind is listed, so that a new one cannot leak."""
    match event:
        case (
            ev.TurnStarted()
            | ev.ClueSkipped()
            | ev.TimedOut()
            | ev.PlayerLeft()
            | ev.PlayerJoined()
            | ev.RoundStarted()
            | ev.Awarded()
            | ev.MarkerLifted()
            | ev.MarkersShown()
            | ev.RoundEnded()
            | ev.GameEnded()
        ):
            return event
        case (
            ev.ClueGiven() | ev.ClueStruck() | ev.ClueShown() | ev.TargetShown() | ev.SubjectShown()
        ):
            return _for_an_audience(event, seat)
        case ev.TargetSet():
            return ev.TargetSet(square=None)
        case ev.Guessed():
            return evolve(event, square=None) if blind and event.player != seat else event
        case ev.CardDrawn():
            return event if event.player == seat else evolve(event, card=None)
        case ev.TargetChosen():
            return event if event.player == seat else evolve(event, square=None)
        case ev.Answered():
            return evolve(event, value=None) if event.secret and event.player != seat else event
        case ev.Noted():
            return event if event.note and may_read(event.note, seat) else ev.Noted(note=None)
        case ev.Planned():
            return ev.Planned(steps=None)
        case ev.Asked():
            return event if seat in event.players else evolve(event, text=None, options=None)
        case ev.Offered():
            return event if seat in event.players else evolve(event, text=None)
    assert_never(event)


def _for_an_audience(
    event: ev.ClueGiven | ev.ClueStruck | ev.ClueShown | ev.TargetShown | ev.SubjectShown,
    seat: str | None,
) -> ev.Event:
    """Hide what was said or shown from those outside the audience, and the audience from all."""
    if event.visible_to is None:
        return event
    own = tuple(player for player in event.visible_to if player == seat)
    if isinstance(event, ev.TargetShown | ev.SubjectShown):
        return evolve(event, square=event.square if own else None, visible_to=own)
    return evolve(event, text=event.text if own or event.player == seat else None, visible_to=own)
