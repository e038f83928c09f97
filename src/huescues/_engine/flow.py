"""Plays a legal action: logs it, follows the plan, and ends and starts rounds."""

from __future__ import annotations

from .._model import events as ev
from .._model.actions import Action, Answer, GiveClue, Leave, Phase, TimeOut
from .._model.draft import Draft
from .._model.echoes import ECHO_OF
from .._model.quick import builder
from .._model.state import Setup, State
from .._model.steps import READY, Ask, Offer, ShowClue
from .._plugins.rulings import Rulings
from .._rules.printed import Printed
from .._words.printable import tidy
from . import rota
from .fold import emit, end_pause, set_turns_left, use_unlogged_plan
from .legality import question_for
from .plan import draw_card, follow_plan, may_score, show_clue, start_pause, take_offer

_PRINTED = Printed()
_new_clue, _new_answer = builder(ev.ClueGiven), builder(ev.Answered)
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
    if game.phase is Phase.PAUSE:
        _play_in_pause(game, rulings, player, action)
        return game.freeze()
    if type(action) is Answer:
        _answer(game, rulings, player, action)
    elif type(action) is GiveClue:
        hearers = game._step.visible_to  # type: ignore[union-attr]
        emit(game, _new_clue(player=player, text=tidy(action.text), visible_to=hearers))
    else:
        emit(game, ECHO_OF[type(action)](action, player))
    if type(action) is Leave and (player == game.giver or _cannot_go_on(game)):
        _end_round(game, rulings, is_whole=False)
    else:
        follow_plan(game, rulings)
        if not game.awaiting:
            _end_round(game, rulings, is_whole=bool(game.clues) or _is_whole_without_a_clue(game))
    return game.freeze()


def _is_whole_without_a_clue(game: Draft) -> bool:
    return not game._was_cut and (game.target is None or not game._needs_a_clue)


def _answer(game: Draft, rulings: Rulings, player: str, action: Answer) -> None:
    question, value = question_for(game, action)
    secret = isinstance(question, Ask) and question.secret
    answered = _new_answer(
        player=player,
        question=question.name,
        value=value,
        secret=secret,
        in_pause=False,
        offer=isinstance(question, Offer),
    )
    emit(game, answered)
    if isinstance(question, Offer):
        take_offer(game, rulings, question, player)


def _play_in_pause(game: Draft, rulings: Rulings, player: str, action: Action) -> None:
    """Note who is ready, as a time-out says too, or who comes or goes. The last ends the pause."""
    if isinstance(action, Answer | TimeOut):
        ready = _new_answer(
            player=player, question=READY, value=True, secret=False, in_pause=True, offer=False
        )
        emit(game, ready)
    else:
        emit(game, ECHO_OF[type(action)](action, player))
    if not game.awaiting or _cannot_go_on(game):
        end_pause(game)
        _go_on(game, rulings, pause=False)


def _start_round(
    game: Draft, rulings: Rulings, giver: str, playing: tuple[str, ...], tied: tuple[str, ...] = ()
) -> None:
    """Deal a card, attach the notes, and start on the plan."""
    around = rota.clockwise(game, giver, playing)
    guessers = around[:-1] if around[-1] == giver else around
    emit(game, _new_start(number=game.round + 1, giver=giver, guessers=guessers, tied=tied))
    if game._setup.settings.card_size:
        draw_card(game)
    for note in rulings.notes(game):
        emit(game, ev.Noted(note=note))
    if planned := rulings.plan(game):
        emit(game, planned)
    else:  # The printed plan is no secret, and is not logged.
        use_unlogged_plan(game, tuple(_PRINTED.huescues_plan_round(game, None)))
    follow_plan(game, rulings)


def _cannot_go_on(game: Draft) -> bool:
    """Whether too few players are left, or only one of the tied (R22)."""
    return len(game.tied) == 1 or len(game.present) < game._setup.settings.min_players


def _end_round(game: Draft, rulings: Rulings, *, is_whole: bool) -> None:
    """Score the round and show its target (R11), and then start another or end the game."""
    scored = is_whole and game.target is not None
    for index, _ in game._unheard:  # A finished round holds no secret.
        show_clue(game, ShowClue(index))
    if game._hidden and game._defers_markers:
        emit(game, ev.MarkersShown(markers=game.markers))
    awards = rulings.awards(game) if scored else ()
    if game._absent or game.tied:
        awards = [award for award in awards if may_score(game, award.player)]
    ended = _new_end(
        number=game.round,
        scored=scored,
        target=game.target,
        markers=game.markers,
        awards=(*game._awarded, *awards),
        played_out=is_whole and not scored,
    )
    emit(game, ended)
    _go_on(game, rulings, pause=game._setup.settings.pause)


def _go_on(game: Draft, rulings: Rulings, *, pause: bool) -> None:
    """End the game (R19), or else pause, or start a round or a tie-break (R20).

    After a pause all is decided afresh, since players may have come and gone.
    """
    turns_left = game.rounds_left, game.lap_left
    tied: tuple[str, ...] = ()
    playing = _next_players(game, rulings)
    is_over = False
    if playing is None:
        playing = tied = _leaders(game, rulings)
        limit = game._setup.settings.max_tie_breaks
        is_out_of_tie_breaks = limit is not None and game._tie_breaks >= limit
        is_over = _cannot_go_on(game) or len(tied) < 2 or is_out_of_tie_breaks
    if is_over or pause:
        set_turns_left(game, *turns_left)  # A record does not show who would have sat out.
    if is_over:
        emit(game, ev.GameEnded(winners=tied))
        return
    if pause:
        start_pause(game)
        return
    neutral = tied and tuple(player for player in game.present if player not in tied)
    candidates = rota.clockwise(game, game._rota_seat, neutral or playing)
    giver = rulings.next_giver(candidates, game)
    rota.pass_turn(game, candidates[0])
    _start_round(game, rulings, giver, playing, tied)


def _next_players(game: Draft, rulings: Rulings) -> tuple[str, ...] | None:
    """List who plays the next regular round, or give `None` if there is none."""
    if _cannot_go_on(game) or game.tied or rulings.game_over(game):
        return None
    playing = game.present
    if sitting_out := rulings.sitting_out(game):
        others = tuple(player for player in playing if player not in sitting_out)
        playing = others if len(others) >= 2 else playing
        if _skips_the_last_turns(game, rota.clockwise(game, game._rota_seat, playing)[0]):
            set_turns_left(game, rounds_left=0, lap_left=0)
            if rulings.game_over(game):
                return None
    return playing


def _leaders(game: Draft, rulings: Rulings) -> tuple[str, ...]:
    if len(game.tied) == 1:
        return game.tied
    return tuple(rulings.winners(game.tied or game.present, game))


def _skips_the_last_turns(game: Draft, next_seat: str) -> bool:
    """Whether all who had a turn left to give now sit out."""
    laps = game._setup.settings.laps
    return bool(laps and game.rounds_left and rota.laps_done_before(game, next_seat) >= laps)
