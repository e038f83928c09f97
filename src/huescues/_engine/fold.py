"""How each event changes the state. Nothing is decided here, and no hook runs.

Theory of operation. A move is played on a `Draft`, a mutable copy of the state. `flow.py` and
`plan.py` decide what happens and `emit` an event for it, which is logged and folded in at once. A
field is changed in this file alone, unless another is named beside it below. A change that leaves
no event must follow from the events before it, or a saved game would open differently.

The game:
    _setup: What was fixed when it began. Never changed.
    _previous: The state before the latest move, set by `Draft.after`. In an opened game it may lie
        further back (`recorded.py`).
    _move: The events of the latest move. `Draft.after` empties it.
    _said: Every clue so far that all have heard, for R14.
    _cards_drawn, _tie_breaks: How many there have been.
    _rota_seat: Whose turn it is to give, though a variant may have another give (`rota.py`).
    _laps_done: How often that turn has gone round (`rota.py`). `rota.py` also works out the public
        `lap_left` and `rounds_left`.

The round, reset as it starts or ends:
    _starters: Who played when it began, for R17.
    _sitting_out: Who was there then, and was left out by a variant.
    _absent: Leavers and this round's joiners, who drop out of every step. `plan.py` lets the
        joiners in as a pause begins.
    _hidden: An owner for each of the last markers, which `blind` hides.
    _secret: The question and the player of each secret answer.
    _public_notes: The notes that were made in it for everyone.
    _awarded: What steps have awarded so far.
    _before_clue: The state that a `Strike` goes back to.
    _unheard: The index of each clue that is still hidden, and who but its author has heard it.
    _shown_target: Who has been shown the target; `None` is everyone.
    _is_chosen: Whether the giver has made its one choice.
    _is_set: Whether its target is that of a `SetTarget`, which the giver does not know.
    _needs_a_clue: Whether it is unscored without one. It is until a target is set, a choice has an
        `among`, or a pass comes before any clue (`plan.py`).
    _defers_markers: Whether it has had a pass that does not show its markers (`plan.py`).
    _was_cut: Whether its plan was dropped for want of a choice or a clue (`plan.py` too).

The plan. `plan.py` moves each step from `_later_steps` to `_step`, and says who acts in it; the
folds strike off those who have acted, and drop the plan when it is cut short:
    _step: The waiting step under way (`plan.py`).
    _to_act: Who has yet to act in it, in order (`plan.py`). `awaiting` is those who may act now;
        `plan.py` empties it to have a new turn started.
    _clues_in_step: How many clues it has brought, from 0 as it starts (`plan.py`).
    _later_steps: The steps after it, with any that an offer interrupted (`plan.py`).
    _offers: Those that are open. `plan.py` closes them when a step is done.
    _steps_planned, _moves_planned: The round's totals, which have limits.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .._model import events as ev
from .._model.actions import Phase
from .._model.draft import Draft
from .._model.frozen import EMPTY_MAP, FrozenMap, with_item
from .._model.quick import builder
from .._model.said import with_clue
from .._model.steps import Ask, ChooseTarget, Interrupted, Offer, Step, moves_in
from .._model.values import Award, Ending, GivenClue, Marker, Option
from .rota import count_turns_left

_new_marker, _new_clue = builder(Marker), builder(GivenClue)


def emit(game: Draft, event: ev.Event) -> None:
    """Log an event and fold it into the state."""
    game._move += (event,)
    _FOLDS[type(event)](game, event)


def without(players: tuple[str, ...], player: str) -> tuple[str, ...]:
    """Leave a name out, where it first stands."""
    if player not in players:
        return players
    place = players.index(player)
    return players[:place] + players[place + 1 :]


def drop_plan(game: Draft) -> None:
    """Leave nothing more to do in this round."""
    game._step = None
    game.awaiting = game._to_act = game._later_steps = game._offers = ()


def end_pause(game: Draft) -> None:
    """Forget who was ready, so that no hook takes that for an answer to its own question."""
    drop_plan(game)
    game.answers, game._absent = EMPTY_MAP, game.left


def use_unlogged_plan(game: Draft, steps: tuple[Step, ...]) -> None:
    """Start a round on the printed plan, for which there is no `Planned` event."""
    game._later_steps, game._steps_planned = steps, len(steps)


def set_turns_left(game: Draft, rounds_left: int | None, lap_left: int) -> None:
    """Count no turns left while hooks are asked, if all who had one sit out, and then undo that."""
    game.rounds_left, game.lap_left = rounds_left, lap_left


def _has_acted(game: Draft, player: str) -> None:
    if game.awaiting == (player,):
        game.awaiting, game._to_act = (), game._to_act[1:]
    else:
        game.awaiting, game._to_act = without(game.awaiting, player), without(game._to_act, player)


def _add_answer(game: Draft, question: str, player: str, value: Option, secret: bool) -> None:
    so_far = game.answers.get(question, EMPTY_MAP)
    game.answers = with_item(game.answers, question, with_item(so_far, player, value))
    if secret:
        game._secret += ((question, player),)


def _add_points(game: Draft, awards: tuple[Award, ...]) -> None:
    scores = game.scores.copy()
    for award in awards:
        scores[award.player] += award.points
    game.scores = FrozenMap(scores)


def _set_left(game: Draft, left: tuple[str, ...], mover: str) -> None:
    """Record who is away after someone has left or joined, and so is out of this round."""
    game.left = left
    game.present = tuple(player for player in game.players if player not in left)
    if mover not in game._absent:
        game._absent += (mover,)
    count_turns_left(game)


def _target_chosen(game: Draft, event: ev.TargetChosen) -> None:
    game.target, game._shown_target = event.square, ()
    game._is_chosen, game._is_set = True, False
    game.awaiting = game._to_act = ()


def _target_set(game: Draft, event: ev.TargetSet) -> None:
    game.target, game._shown_target = event.square, ()
    game._is_set, game._needs_a_clue = True, False


def _clue_given(game: Draft, event: ev.ClueGiven) -> None:
    player, text = event.player, event.text
    assert text is not None
    if event.visible_to is None:
        game._said = with_clue(game._said, text)
    else:
        game._unheard += ((len(game.clues), event.visible_to),)
    if not game._clues_in_step:
        game._before_clue = game._previous
    game.given += (_new_clue(player=player, text=text, number=game._clue_number()),)
    game.clues += (text,)
    game._clues_in_step += 1
    _has_acted(game, player)


def _passed(game: Draft, event: ev.ClueSkipped | ev.TimedOut) -> None:
    """Lose a player's own part in a step that names its players, and otherwise the round's rest."""
    if getattr(game._step, "players", None) is None:
        drop_plan(game)
        game._was_cut = True
    else:
        _has_acted(game, event.player)


def _target_shown(game: Draft, event: ev.TargetShown) -> None:
    before, more = game._shown_target, event.visible_to
    game._shown_target = None if before is None or more is None else _joined(before, more)


def _clue_shown(game: Draft, event: ev.ClueShown) -> None:
    unheard = dict(game._unheard)
    if event.visible_to is None:
        del unheard[event.index]
        game._said = with_clue(game._said, game.clues[event.index])
    else:
        unheard[event.index] = _joined(unheard[event.index], event.visible_to)
    game._unheard = tuple(unheard.items())


def _joined(some: tuple[str, ...], more: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(some + more))


def _guessed(game: Draft, event: ev.Guessed) -> None:
    assert event.square is not None
    game.markers += (_new_marker(event.player, event.square),)
    if game._setup.settings.blind:
        game._hidden += (event.player,)
    _has_acted(game, event.player)


def _answered(game: Draft, event: ev.Answered) -> None:
    assert event.value is not None
    player, name, step = event.player, event.question, game._step
    if isinstance(step, Ask) and step.name == name and player in game.awaiting:
        _has_acted(game, player)
    else:
        game._offers = tuple(o for o in game._offers if o.name != name or player not in o.players)
    _add_answer(game, name, player, event.value, event.secret)


def _timed_out(game: Draft, event: ev.TimedOut) -> None:
    """Take a question's first option, and otherwise pass (R21)."""
    step = game._step
    if isinstance(step, Ask):
        _add_answer(game, step.name, event.player, step.options[0], step.secret)
    _passed(game, event)


def _player_left(game: Draft, event: ev.PlayerLeft) -> None:
    player, was_playing = event.player, event.player not in game._absent
    _set_left(game, (*game.left, player), player)
    if not was_playing:
        return
    _has_acted(game, player)
    game.guessers = without(game.guessers, player)
    game.tied = without(game.tied, player)
    game.markers = tuple(marker for marker in game.markers if marker.player != player)
    game._hidden = tuple(owner for owner in game._hidden if owner != player)
    game._offers = tuple(game._narrowed(o) if player in o.players else o for o in game._offers)
    for question, answers in game.answers.items():
        if player in answers:
            others = FrozenMap((p, answers[p]) for p in answers if p != player)
            game.answers = with_item(game.answers, question, others)


def _player_joined(game: Draft, event: ev.PlayerJoined) -> None:
    player = event.player
    if player not in game.players:
        game.players += (player,)
        game.scores = with_item(game.scores, player, 0)
    _set_left(game, without(game.left, player), player)


def _round_started(game: Draft, event: ev.RoundStarted) -> None:
    game.phase = Phase.CHOOSE
    game.round = event.number
    game.giver = event.giver
    game.guessers = event.guessers
    game.tied = event.tied
    game._tie_breaks += bool(event.tied)
    game.lap = game.lap if event.tied else game._laps_done + 1
    game._absent = game.left
    game._starters, game._sitting_out = game.present, ()
    if not event.tied and len(event.guessers) + 1 < len(game.present):
        game._starters = tuple(p for p in game.present if p == event.giver or p in event.guessers)
        game._sitting_out = tuple(p for p in game.present if p not in game._starters)
    count_turns_left(game)


def _card_drawn(game: Draft, event: ev.CardDrawn) -> None:
    assert event.card is not None
    game.card = event.card
    if type(game._step) is ChooseTarget and game._step.among:
        game._needs_a_clue = False
    else:
        game._cards_drawn += 1


def _noted(game: Draft, event: ev.Noted) -> None:
    note = event.note
    assert note is not None
    if note.keep:
        game.notes = tuple(old for old in game.notes if not (old.keep and old.key == note.key))
    game.notes += (note,)
    if note.visible_to is None:
        game._public_notes += (note,)


def _planned(game: Draft, event: ev.Planned) -> None:
    assert event.steps is not None
    if event.steps:
        game._later_steps = event.steps + game._later_steps
        game._steps_planned += len(event.steps)
        game._moves_planned += moves_in(event.steps)


def _asked(game: Draft, event: ev.Asked) -> None:
    game.answers = with_item(game.answers, event.name, EMPTY_MAP)
    game._secret = tuple(secret for secret in game._secret if secret[0] != event.name)


def _offered(game: Draft, event: ev.Offered) -> None:
    assert event.text is not None
    game._offers += (Offer(event.name, event.players, text=event.text),)


def _awarded(game: Draft, event: ev.Awarded) -> None:
    game._awarded += (event.award,)
    _add_points(game, (event.award,))


def _marker_lifted(game: Draft, event: ev.MarkerLifted) -> None:
    owners = [marker.player for marker in game.markers]
    latest = len(owners) - 1 - owners[::-1].index(event.player)
    game.markers = game.markers[:latest] + game.markers[latest + 1 :]
    game._hidden = without(game._hidden, event.player)


def _clue_struck(game: Draft, event: ev.ClueStruck) -> None:
    before = game._before_clue
    assert before is not None
    assert before._step is not None
    if event.visible_to is None:  # The clues of one step all have the same number.
        number = game.given[-1].number
        game.struck += (_new_clue(player=event.player, text=event.text, number=number),)
    game.clues = game.clues[:-1]
    if len(game.clues) > len(before.clues):  # The step's other clues have yet to be struck.
        return
    drop_plan(game)
    game._later_steps = (before._step, *before._later_steps)
    if game._is_chosen and not before._is_chosen:  # The choice stands, and is not made again.
        game._later_steps = tuple(step for step in game._later_steps if not _is_a_choice(step))
    game.given, game._before_clue = before.given, before._before_clue
    game._unheard = tuple(hidden for hidden in game._unheard if hidden[0] < len(game.clues))
    playing = (game.giver, *game.guessers)
    game.markers = tuple(marker for marker in before.markers if marker.player in playing)
    game._hidden = tuple(owner for owner in before._hidden if owner in playing)


def _is_a_choice(step: Step | Interrupted) -> bool:
    return type(step.step if isinstance(step, Interrupted) else step) is ChooseTarget


def _turn_started(game: Draft, event: ev.TurnStarted) -> None:
    game.turn = event.turn
    game.phase = event.phase
    game.awaiting = event.awaiting


def _markers_shown(game: Draft, event: ev.MarkersShown) -> None:
    game._hidden = ()


def _round_ended(game: Draft, event: ev.RoundEnded) -> None:
    finished = game.as_round(event.scored, event.awards, event.played_out)
    game.history = game.history.extended((finished,))
    if not_yet_counted := event.awards[len(game._awarded) :]:
        _add_points(game, not_yet_counted)
    drop_plan(game)
    game.notes = game.notes and tuple(note for note in game.notes if note.keep)
    game.card = game.clues = game.markers = game._hidden = game._secret = game._awarded = ()
    game.given = game.struck = game._shown_target = game._public_notes = ()
    game.target = game._before_clue = None
    game.answers = EMPTY_MAP
    game._steps_planned = game._moves_planned = 0
    game._is_chosen = game._is_set = game._was_cut = game._defers_markers = False
    game._needs_a_clue = True


def _game_ended(game: Draft, event: ev.GameEnded) -> None:
    game.phase = Phase.OVER
    game.winners, game.ending = event.winners, _ending(game, event)
    game.guessers = game.tied = ()
    game.lap_left = 0
    if game.rounds_left is not None:
        game.rounds_left = 0


def _ending(game: Draft, event: ev.GameEnded) -> Ending:
    if len(game.present) < game._setup.settings.min_players:
        return "too-few"
    if game._tie_breaks:
        return "tie-break" if event.winners else "house-rule"
    return "laps" if game.rounds_left == 0 else "house-rule"


_FOLDS: dict[type[ev.Event], Callable[[Draft, Any], None]] = {
    ev.TargetChosen: _target_chosen,
    ev.ClueGiven: _clue_given,
    ev.ClueSkipped: _passed,
    ev.Guessed: _guessed,
    ev.Answered: _answered,
    ev.TimedOut: _timed_out,
    ev.PlayerLeft: _player_left,
    ev.PlayerJoined: _player_joined,
    ev.RoundStarted: _round_started,
    ev.CardDrawn: _card_drawn,
    ev.Noted: _noted,
    ev.Planned: _planned,
    ev.Asked: _asked,
    ev.Offered: _offered,
    ev.Awarded: _awarded,
    ev.MarkerLifted: _marker_lifted,
    ev.ClueStruck: _clue_struck,
    ev.TargetShown: _target_shown,
    ev.TargetSet: _target_set,
    ev.SubjectShown: lambda game, event: None,
    ev.ClueShown: _clue_shown,
    ev.TurnStarted: _turn_started,
    ev.MarkersShown: _markers_shown,
    ev.RoundEnded: _round_ended,
    ev.GameEnded: _game_ended,
}
