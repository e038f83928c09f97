"""Plays a legal action: logs it, follows the plan, and ends and starts rounds."""

from __future__ import annotations

from .._model import events as ev
from .._model.actions import Action, Answer, GiveClue, Leave
from .._model.draft import Draft
from .._model.echoes import echo_of
from .._model.quick import builder
from .._model.state import Setup, State
from .._model.steps import Ask, Offer
from .._plugins.rulings import Rulings
from .._rules.printed import Printed
from .._words.printable import tidy
from . import rota
from .fold import emit
from .legality import question_for
from .plan import draw_card, follow_plan, may_score, take_offer

_PRINTED = Printed()
_new_start, _new_end = builder(ev.RoundStarted), builder(ev.RoundEnded)


def begin(setup: Setup, rulings: Rulings) -> State:
    """Start the first round."""
    game = Draft.before(setup)
    _start_round(game, rulings, setup.first, setup.players)
    return game.freeze()


def advance(state: State, action: Action, rulings: Rulings) -> State:
    """Play a legal action and all that follows from it."""
    game = Draft.after(state)
    player = action.player
    if type(player) is not str:  # A subclass could compare, print or pickle in its own way.
        player = str.__str__(player)
    if type(action) is Answer:
        _answer(game, rulings, player, action)
    elif type(action) is GiveClue:
        emit(game, echo_of(action, player, text=tidy(action.text)))
    else:
        emit(game, echo_of(action, player))
    if type(action) is Leave and (player == game.giver or _cannot_go_on(game)):
        _end_round(game, rulings, scored=False)
    else:
        follow_plan(game, rulings)
        if not game.awaiting:
            _end_round(game, rulings, scored=bool(game.clues))
    return game.freeze()


def _answer(game: Draft, rulings: Rulings, player: str, action: Answer) -> None:
    question, value = question_for(game, action)
    secret = isinstance(question, Ask) and question.secret
    emit(game, echo_of(action, player, question=question.name, value=value, secret=secret))
    if isinstance(question, Offer):
        take_offer(game, rulings, question, player)


def _start_round(
    game: Draft, rulings: Rulings, giver: str, playing: tuple[str, ...], tied: tuple[str, ...] = ()
) -> None:
    """Deal a card, attach the notes, and start on the plan."""
    around = rota.clockwise(game, giver, playing)
    guessers = around[:-1] if around[-1] == giver else around
    emit(game, _new_start(number=game.round + 1, giver=giver, guessers=guessers, tied=tied))
    draw_card(game)
    for note in rulings.notes(game):
        emit(game, ev.Noted(note=note))
    if planned := rulings.plan(game):
        emit(game, planned)
    else:  # The printed plan is no secret, and is not logged.
        game._later_steps = tuple(_PRINTED.huescues_plan_round(game, None))
        game._steps_planned = len(game._later_steps)
    follow_plan(game, rulings)


def _cannot_go_on(game: Draft) -> bool:
    """Whether too few players are left, or only one of the tied (R22)."""
    return len(game.tied) == 1 or len(game.present) < game._setup.settings.min_players


def _end_round(game: Draft, rulings: Rulings, *, scored: bool) -> None:
    """Score the round and show its target (R11), and then start another or end the game."""
    awards = rulings.awards(game) if scored else ()
    if game._absent or game.tied:
        awards = [award for award in awards if may_score(game, award.player)]
    ended = _new_end(
        number=game.round,
        scored=scored,
        target=game.target,
        markers=game.markers,
        awards=(*game._awarded, *awards),
    )
    emit(game, ended)
    if _cannot_go_on(game) or game.tied or rulings.game_over(game):
        _end_game_or_break_tie(game, rulings)
    else:
        _start_next_round(game, rulings)


def _start_next_round(game: Draft, rulings: Rulings) -> None:
    playing = game.present
    if sitting_out := rulings.sitting_out(game):
        others = tuple(player for player in playing if player not in sitting_out)
        playing = others if len(others) >= 2 else playing
    candidates = rota.clockwise(game, game._rota_seat, playing)
    if sitting_out and _skips_the_last_turns(game, candidates[0]):
        game.rounds_left = game.lap_left = 0
        if rulings.game_over(game):
            _end_game_or_break_tie(game, rulings)
            return
    _start_round(game, rulings, _next_giver(game, rulings, candidates), playing)


def _skips_the_last_turns(game: Draft, next_seat: str) -> bool:
    """Whether all who had a turn left to give now sit out."""
    laps = game._setup.settings.laps
    return bool(laps and game.rounds_left and rota.laps_done_before(game, next_seat) >= laps)


def _next_giver(game: Draft, rulings: Rulings, candidates: tuple[str, ...]) -> str:
    giver = rulings.next_giver(candidates, game)
    rota.pass_turn(game, candidates[0])
    return giver


def _end_game_or_break_tie(game: Draft, rulings: Rulings) -> None:
    """Name the winners (R19), or have them play a tie-break (R20)."""
    leaders: tuple[str, ...]
    if len(game.tied) == 1:
        leaders = game.tied
    else:
        leaders = tuple(rulings.winners(game.tied or game.present, game))
    limit = game._setup.settings.max_tie_breaks
    if _cannot_go_on(game) or len(leaders) < 2 or (limit is not None and game._tie_breaks >= limit):
        emit(game, ev.GameEnded(winners=leaders))
        return
    neutral = tuple(player for player in game.present if player not in leaders)
    candidates = rota.clockwise(game, game._rota_seat, neutral or leaders)
    _start_round(game, rulings, _next_giver(game, rulings, candidates), leaders, tied=leaders)
