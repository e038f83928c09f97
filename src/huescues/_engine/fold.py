"""How each event changes the state. Nothing is decided here, and no hook runs."""

from __future__ import annotations

import copyreg
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any

import attrs

from .._model import events as ev
from .._model.actions import Phase
from .._model.frozen import FrozenMap, Log, indexed
from .._model.state import Fields, Setup, State
from .._model.values import Award, Marker, Round
from .._words import clue_key

_values = attrgetter(*(field.name for field in attrs.fields(Fields)))


class Draft(Fields):
    """A private, mutable copy of a state, into which the events of one move are folded."""

    __slots__ = ()
    # While a move is under way, `events` is a plain tuple of that move's events alone.
    events: tuple[ev.Event, ...]
    history: Log[Round]
    scores: FrozenMap[int]

    @classmethod
    def before(cls, setup: Setup) -> Draft:
        """Start from a table at which nothing has happened."""
        return cls(
            phase=Phase.CHOOSE, awaiting=(), turn=0, round=0, rounds_left=None, tied=(), left=(),
            giver=setup.first, guessers=(), card=(), target=None, clues=(), markers=(), notes=(),
            scores=FrozenMap(dict.fromkeys(setup.players, 0)), winners=(), history=Log(), events=(),
            setup=setup, previous=None, passed=0, tie_breaks=0, present=(), hidden=(), said=(),
        )  # fmt: skip

    @classmethod
    def after(cls, state: State) -> Draft:
        """Start the move that follows a state."""
        draft = cls(*_values(state))
        draft._previous = state
        draft.events = ()
        return draft

    def emit(self, event: ev.Event) -> None:
        """Log an event and fold it in."""
        self.events += (event,)
        _FOLDS[type(event)](self, event)

    def freeze(self) -> State:
        """Turn this very object into a state. That is far cheaper than filling a frozen one."""
        frozen: Any = self
        log = Log() if self._previous is None else frozen._previous.events
        frozen.events = log.extended(self.events)
        frozen.__class__ = State
        return frozen  # type: ignore[no-any-return]

    def snapshot(self) -> State:
        """Return the state in the middle of a move, for a hook to read."""
        return Draft(*_values(self)).freeze()

    def present(self) -> tuple[str, ...]:
        """List the players who have not left."""
        players = self._setup.players
        return tuple(p for p in players if p not in self.left) if self.left else players

    def finished_round(self, scored: bool, awards: tuple[Award, ...] = ()) -> Round:
        """Sum up the round under way."""
        return Round(
            number=self.round,
            giver=self.giver,
            guessers=self.guessers,
            present=self._present,
            tie_break=self._tie_breaks > 0,
            scored=scored,
            target=self.target,
            clues=self.clues,
            markers=self.markers,
            awards=awards,
        )


def restore(setup: Setup, events: Iterable[ev.Event]) -> State:
    """Rebuild a state from a trusted log, as unpickling does."""
    draft = Draft.before(setup)
    for event in events:
        if isinstance(event, ev.ECHOES):
            draft = Draft.after(draft.freeze())
        draft.emit(event)
    return draft.freeze()


# Registered from here, so that the model need not import the engine.
copyreg.pickle(State, lambda state: (restore, (state._setup, tuple(state.events))))


def _without(players: tuple[str, ...], player: str) -> tuple[str, ...]:
    if player not in players:
        return players
    seat = players.index(player)
    return players[:seat] + players[seat + 1 :]


def _count_rounds_left(game: Draft) -> None:
    setup = game._setup
    players, laps = setup.players, setup.settings.laps
    if laps is None:
        return
    seats_to_come = 0 if game._tie_breaks else max(0, laps * len(players) - game._passed - 1)
    game.rounds_left = seats_to_come
    for leaver in game.left:
        wait = (players.index(leaver) - players.index(game.giver) - 1) % len(players)
        game.rounds_left -= (seats_to_come - wait + len(players) - 1) // len(players)


def _target_chosen(game: Draft, event: ev.TargetChosen) -> None:
    game.target = event.square
    game.awaiting = ()


def _clue_given(game: Draft, event: ev.ClueGiven) -> None:
    game.clues += (event.text,)
    game._said = indexed(game._said, clue_key(event.text))
    game.awaiting = ()


def _guessed(game: Draft, event: ev.Guessed) -> None:
    assert event.square is not None
    game.markers += (Marker(event.player, event.square),)
    game.awaiting = _without(game.awaiting, event.player)
    if game._setup.settings.blind:
        game._hidden += (event.player,)


def _turn_forgone(game: Draft, event: ev.ClueSkipped | ev.TimedOut) -> None:
    game.awaiting = _without(game.awaiting, event.player)


def _player_left(game: Draft, event: ev.PlayerLeft) -> None:
    player = event.player
    game.left += (player,)
    game.awaiting = _without(game.awaiting, player)
    game.guessers = _without(game.guessers, player)
    game.tied = _without(game.tied, player)
    game._hidden = _without(game._hidden, player)
    game.markers = tuple(marker for marker in game.markers if marker.player != player)
    _count_rounds_left(game)


def _round_started(game: Draft, event: ev.RoundStarted) -> None:
    players = game._setup.players
    game._passed += (players.index(event.giver) - players.index(game.giver)) % len(players)
    game._tie_breaks += bool(event.tied)
    game._present = game.present()
    game.phase = Phase.CHOOSE
    game.round = event.number
    game.giver = event.giver
    game.guessers = event.guessers
    game.tied = event.tied
    _count_rounds_left(game)


def _card_drawn(game: Draft, event: ev.CardDrawn) -> None:
    assert event.card is not None
    game.card = event.card


def _noted(game: Draft, event: ev.Noted) -> None:
    assert event.note is not None
    game.notes += (event.note,)


def _turn_started(game: Draft, event: ev.TurnStarted) -> None:
    game.turn = event.turn
    game.phase = event.phase
    game.awaiting = event.awaiting


def _markers_shown(game: Draft, event: ev.MarkersShown) -> None:
    game._hidden = ()


def _round_ended(game: Draft, event: ev.RoundEnded) -> None:
    game.history = game.history.extended((game.finished_round(event.scored, event.awards),))
    if event.awards:
        scores = game.scores.copy()
        for award in event.awards:
            scores[award.player] += award.points
        game.scores = FrozenMap(scores)
    game.awaiting = game.card = game.clues = game.markers = game.notes = game._hidden = ()
    game.target = None


def _game_ended(game: Draft, event: ev.GameEnded) -> None:
    game.phase = Phase.OVER
    game.winners = event.winners
    game.guessers = game.tied = ()
    if game.rounds_left is not None:
        game.rounds_left = 0


_FOLDS: dict[type[ev.Event], Callable[[Draft, Any], None]] = {
    ev.TargetChosen: _target_chosen,
    ev.ClueGiven: _clue_given,
    ev.ClueSkipped: _turn_forgone,
    ev.Guessed: _guessed,
    ev.TimedOut: _turn_forgone,
    ev.PlayerLeft: _player_left,
    ev.RoundStarted: _round_started,
    ev.CardDrawn: _card_drawn,
    ev.Noted: _noted,
    ev.TurnStarted: _turn_started,
    ev.MarkersShown: _markers_shown,
    ev.RoundEnded: _round_ended,
    ev.GameEnded: _game_ended,
}
