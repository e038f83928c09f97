"""Decides which events a legal action causes: turn order, the end of a round, the end of a game."""

from __future__ import annotations

from .._model import events as ev
from .._model.actions import (
    GUESSING,
    TRANSITIONS,
    Action,
    Choose,
    GiveClue,
    Guess,
    Leave,
    Phase,
    SkipClue,
    TimeOut,
)
from .._model.deck import deal
from .._model.state import Setup, State
from .._model.values import Award
from .._plugins.rulings import Rulings
from .._words.printable import tidy
from .fold import Draft


def begin(setup: Setup, rulings: Rulings) -> State:
    """Start the first round."""
    game = Draft.before(setup)
    _start_round(game, rulings, setup.first, tied=())
    return game.freeze()


def advance(state: State, action: Action, rulings: Rulings) -> State:
    """Play a legal action and all that follows from it."""
    game = Draft.after(state)
    # The seat's own string, not the caller's, which may be a subclass of str.
    players = state._setup.players
    player = players[players.index(action.player)]
    game.emit(_echo(action, player))
    if type(action) is not Leave:
        _move_on(game, rulings, state, player, TRANSITIONS[state.phase][type(action)])
    elif player == state.giver or _cannot_go_on(game):
        _end_round(game, rulings, scored=False)
    elif player in state.awaiting:
        _move_on(game, rulings, state, player, TRANSITIONS[state.phase][TimeOut])
    return game.freeze()


def _echo(action: Action, player: str) -> ev.Event:
    if type(action) is Guess:
        return ev.Guessed(player=player, square=action.square)
    if type(action) is GiveClue:
        return ev.ClueGiven(player=player, text=tidy(action.text))
    if type(action) is Choose:
        return ev.TargetChosen(player=player, square=action.square)
    if type(action) is SkipClue:
        return ev.ClueSkipped(player=player)
    return (ev.TimedOut if type(action) is TimeOut else ev.PlayerLeft)(player=player)


def _move_on(game: Draft, rulings: Rulings, before: State, player: str, then: Phase | None) -> None:
    """Ask the next guesser of this pass, or else go on to the next phase."""
    settings, phase = game._setup.settings, before.phase
    if phase in GUESSING:
        if game.awaiting:
            return
        if not settings.simultaneous:
            order = _guessing_order(before.guessers, phase)
            if player != order[-1]:
                _ask(game, phase, (order[order.index(player) + 1],))
                return
        if settings.blind:
            game.emit(ev.MarkersShown(markers=game.markers))
    if then is None:
        # R21: a round in which no clue was given scores nothing.
        _end_round(game, rulings, scored=bool(game.clues))
    elif then in GUESSING:
        order = _guessing_order(game.guessers, then)
        _ask(game, then, order if settings.simultaneous else order[:1])
    else:
        _ask(game, then, (game.giver,))


def _guessing_order(guessers: tuple[str, ...], phase: Phase) -> tuple[str, ...]:
    """R7 and R10: clockwise from the giver, then counter-clockwise."""
    return guessers if phase is Phase.FIRST_GUESS else guessers[::-1]


def _ask(game: Draft, phase: Phase, players: tuple[str, ...]) -> None:
    game.emit(ev.TurnStarted(turn=game.turn + 1, phase=phase, awaiting=players))


def _clockwise(game: Draft, player: str) -> tuple[str, ...]:
    """List the others who are present, clockwise from a seat."""
    players = game._setup.players
    seat = players.index(player)
    others = players[seat + 1 :] + players[:seat]
    return tuple(other for other in others if other not in game.left) if game.left else others


def _start_round(game: Draft, rulings: Rulings, giver: str, tied: tuple[str, ...]) -> None:
    setup, drawn = game._setup, game.round
    guessers = _clockwise(game, giver)
    if tied:
        guessers = tuple(player for player in guessers if player in tied)
    game.emit(ev.RoundStarted(number=drawn + 1, giver=giver, guessers=guessers, tied=tied))
    if setup.deck is None:
        card = deal(setup.settings.board, setup.settings.card_size, setup.seed, drawn)
    else:
        card = setup.deck[drawn % len(setup.deck)]
    game.emit(ev.CardDrawn(player=giver, card=card))
    for note in rulings.notes(game.snapshot):
        game.emit(ev.Noted(note=note))
    _ask(game, Phase.CHOOSE, (giver,))


def _cannot_go_on(game: Draft) -> bool:
    """R22: too few players are left, or only one of the tied."""
    setup = game._setup
    return len(game.tied) == 1 or len(setup.players) - len(game.left) < setup.settings.min_players


def _end_round(game: Draft, rulings: Rulings, *, scored: bool) -> None:
    awards = _awards(game, rulings) if scored else ()
    game.emit(
        ev.RoundEnded(
            number=game.round,
            scored=scored,
            target=game.target,
            markers=game.markers,
            awards=awards,
        )
    )
    forced = _cannot_go_on(game)
    if forced or game.tied or rulings.game_over(game.snapshot()):
        _settle(game, rulings, forced=forced)
    else:
        _start_round(game, rulings, _clockwise(game, game.giver)[0], tied=())


def _awards(game: Draft, rulings: Rulings) -> tuple[Award, ...]:
    awards = rulings.awards(game.finished_round(scored=True), game.snapshot())
    neutral = game.tied and game.giver not in game.tied
    barred = (*game.left, game.giver) if neutral else game.left
    return tuple((award for award in awards if award.player not in barred) if barred else awards)


def _settle(game: Draft, rulings: Rulings, *, forced: bool) -> None:
    """R19 and R20: name the winners, or have them play a tie-break."""
    leaders: tuple[str, ...]
    if len(game.tied) == 1:
        leaders = game.tied
    else:
        leaders = tuple(rulings.winners(game.tied or game.present(), game.snapshot()))
    limit = game._setup.settings.max_tie_breaks
    if forced or len(leaders) < 2 or (limit is not None and game._tie_breaks >= limit):
        game.emit(ev.GameEnded(winners=leaders))
        return
    # The last giver comes last, and may be the only one who is not tied.
    seats = [p for p in (*_clockwise(game, game.giver), game.giver) if p not in game.left]
    giver = next((player for player in seats if player not in leaders), seats[0])
    _start_round(game, rulings, giver, tied=leaders)
