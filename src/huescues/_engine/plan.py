"""Works through a round's plan: does the first step until it is done, and then the next."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import attrs

from .._model import events as ev
from .._model import steps
from .._model.actions import Phase
from .._model.deck import USUAL_CARD, deal
from .._model.draft import Draft
from .._model.quick import builder
from .._model.values import Award, Note
from .._plugins.rulings import Rulings
from .fold import drop_plan, emit

_new_turn, _new_card = builder(ev.TurnStarted), builder(ev.CardDrawn)
# The phase of each waiting step, for a first clue and for a later one.
_PHASES = {
    steps.ChooseTarget: (Phase.CHOOSE, Phase.CHOOSE),
    steps.SayClue: (Phase.FIRST_CLUE, Phase.SECOND_CLUE),
    steps.PlaceMarkers: (Phase.FIRST_GUESS, Phase.SECOND_GUESS),
    steps.Ask: (Phase.ANSWER, Phase.ANSWER),
}


def follow_plan(game: Draft, rulings: Rulings) -> None:
    """Do steps until someone is awaited, or until none is left."""
    while True:
        if (step := game._step) is not None:
            if game._to_act and _waits_for_players(game, step):
                return
            _finish(game, rulings, step)
        elif later := game._later_steps:
            game._later_steps = later[1:]
            _STARTS[type(later[0])](game, later[0])
        else:
            return


def take_offer(game: Draft, rulings: Rulings, offer: steps.Offer, taker: str) -> None:
    """Put the variants' steps for a taken offer in front of the step under way."""
    assert game._step is not None
    game._later_steps = (
        steps.Interrupted(game._step, game._to_act, game._clues_in_step),
        *game._later_steps,
    )
    game._step = None
    _ask_variants(game, rulings, attrs.evolve(offer, players=(taker,)))


def start_pause(game: Draft) -> None:
    """Ask everyone who is there, this round's joiners too, whether they are ready to go on."""
    game._absent = game.left
    ready = steps.Ask(steps.READY, game.present, text=steps.READY_TEXT, options=(True,))
    _start_question(game, ready)
    emit(game, _new_turn(turn=game.turn + 1, phase=Phase.PAUSE, awaiting=game.present))


def draw_card(game: Draft) -> None:
    """Give the giver the next card of the deck."""
    setup, drawn = game._setup, game._cards_drawn
    if setup.deck is None:
        board = setup.settings.board
        size = setup.settings.card_size or min(USUAL_CARD, len(board))
        card = deal(board, size, setup.seed, drawn)
    else:
        card = setup.deck[drawn % len(setup.deck)]
    emit(game, _new_card(player=game.giver, card=card))


def may_score(game: Draft, player: str) -> bool:
    """Whether an award counts: not for a leaver, a late arrival or a tie-break's neutral giver."""
    is_neutral = player == game.giver and bool(game.tied) and player not in game.tied
    return not is_neutral and player not in game._absent


def _waits_for_players(game: Draft, step: steps.WaitingStep) -> bool:
    """Start a turn for whoever acts next, unless one is going on or no square is free."""
    players, kind = game._to_act, type(step)
    if type(step) is steps.PlaceMarkers:
        settings = game._setup.settings
        board = settings.board
        is_full = len(game.markers) >= board.rows * board.columns and not settings.shared_squares
        if is_full or (step.among is not None and not game._free_among(step.among)):
            game.awaiting = game._to_act = ()
            return False
        if not settings.simultaneous:
            players = players[:1]
    if not game.awaiting:
        if kind is steps.SayClue:
            number = game._clue_number()
        else:
            number = game.given[-1].number if game.given else 1
        phase = _PHASES[kind][number > 1]
        emit(game, _new_turn(turn=game.turn + 1, phase=phase, awaiting=players))
    return True


def _finish(game: Draft, rulings: Rulings, step: steps.WaitingStep) -> None:
    game._step = None
    if type(step) is not steps.Ask:
        game._offers = ()
    if (
        game._setup.settings.blind
        and type(step) is steps.PlaceMarkers
        and step.show
        and not _is_a_pass_interrupted(game)
    ):
        emit(game, ev.MarkersShown(markers=game.markers))
    if type(step) is not steps.SayClue or game._clues_in_step:
        _ask_variants(game, rulings, step)
    elif _ends_without_a_clue(game):
        drop_plan(game)
        game._was_cut = True


def _ends_without_a_clue(game: Draft) -> bool:
    """Whether a step that brought no clue ends the round. None ends in the move that began it."""
    is_another_due = steps.SayClue in map(type, game._later_steps[:1])
    return not (game.clues or is_another_due) and game._someone_has_acted


def _is_a_pass_interrupted(game: Draft) -> bool:
    return any(
        isinstance(later, steps.Interrupted) and isinstance(later.step, steps.PlaceMarkers)
        for later in game._later_steps
    )


def _ask_variants(game: Draft, rulings: Rulings, step: steps.Step) -> None:
    if planned := rulings.after_step(step, game):
        emit(game, planned)


def _start_waiting(game: Draft, step: steps.WaitingStep, players: tuple[str, ...]) -> None:
    game._step, game._to_act = step, players
    if players:
        game.awaiting = ()  # If this interrupts a turn, that turn is over.


def _start_choice(game: Draft, step: steps.ChooseTarget) -> None:
    _start_waiting(game, step, (game.giver,))
    if step.among:
        emit(game, _new_card(player=game.giver, card=step.among))
    elif not game.card:
        draw_card(game)


def _start_clues(game: Draft, step: steps.SayClue) -> None:
    game._clues_in_step = 0
    _start_waiting(game, step, game._speakers(step))
    if step.about and game._to_act:
        emit(game, ev.SubjectShown(square=step.about, visible_to=game._to_act))


def _start_pass(game: Draft, step: steps.PlaceMarkers) -> None:
    if not game.clues:
        game._needs_a_clue = False
    if not step.show:
        game._defers_markers = True
    _start_waiting(game, step, game._still_in(step, step.players))


def _start_question(game: Draft, step: steps.Ask) -> None:
    ask = game._narrowed(step)
    asked = ev.Asked(
        name=ask.name, players=ask.players, text=ask.text, options=ask.options, secret=ask.secret
    )
    emit(game, asked)
    _start_waiting(game, ask, ask.players)


def _resume(game: Draft, interrupted: steps.Interrupted) -> None:
    game._step, game._to_act = (
        interrupted.step,
        game._still_in(interrupted.step, interrupted.to_act),
    )
    game._clues_in_step = interrupted.clues_in_step


def _offer(game: Draft, step: steps.Offer) -> None:
    if players := game._still_in(step, step.players):
        emit(game, ev.Offered(name=step.name, players=players, text=step.text))


def _award(game: Draft, award: Award) -> None:
    if may_score(game, award.player):
        emit(game, ev.Awarded(award=award))


def _lift(game: Draft, step: steps.Lift) -> None:
    if any(marker.player == step.player for marker in game.markers):
        emit(game, ev.MarkerLifted(player=step.player))


def _strike(game: Draft, step: steps.Strike) -> None:
    assert game._before_clue is not None
    first, hearers = len(game._before_clue.clues), dict(game._unheard)
    for index, clue in enumerate(game.given[first:], first):
        emit(game, ev.ClueStruck(player=clue.player, text=clue.text, visible_to=hearers.get(index)))


def _show_target(game: Draft, step: steps.ShowTarget) -> None:
    if game.target:
        emit(game, ev.TargetShown(square=game.target, visible_to=step.players))


def show_clue(game: Draft, step: steps.ShowClue) -> None:
    """Have more seats hear a clue, if it has been given and is hidden."""
    if (at := step.index) in dict(game._unheard):
        clue = game.given[at]
        emit(game, ev.ClueShown(player=clue.player, index=at, text=clue.text, visible_to=step.to))


_STARTS: dict[type, Callable[[Draft, Any], None]] = {
    steps.ChooseTarget: _start_choice,
    steps.SayClue: _start_clues,
    steps.ShowTarget: _show_target,
    steps.SetTarget: lambda game, step: emit(game, ev.TargetSet(square=step.square)),
    steps.ShowClue: show_clue,
    steps.PlaceMarkers: _start_pass,
    steps.Ask: _start_question,
    steps.Interrupted: _resume,
    steps.Offer: _offer,
    Award: _award,
    Note: lambda game, note: emit(game, ev.Noted(note=note)),
    steps.Redraw: lambda game, _: draw_card(game),
    steps.Lift: _lift,
    steps.Strike: _strike,
    steps.End: lambda game, _: drop_plan(game),
}
