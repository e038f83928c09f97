"""Asks a game's variants what the engine needs to know, and combines their answers into rulings."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Protocol

from .._model.board import Board
from .._model.draft import Draft, as_heard_by
from .._model.events import Planned
from .._model.names import name_fault
from .._model.quick import builder
from .._model.settings import Settings
from .._model.state import State
from .._model.steps import End, Step, Strike
from .._model.values import Award, Clue, Note
from .._words import clue_words
from .._words.message import Message
from ..errors import SetupError, Violation
from . import hookspecs as hooks
from . import step_validation, validation
from .guards import blame
from .hooks import Hooks, in_order
from .inspection import Hook

_new_clue, _new_planned = builder(Clue), builder(Planned)


class Rulings(Protocol):
    """What the engine asks in the course of a move. Hooks answer it, or a saved game does."""

    def notes(self, game: Draft) -> Sequence[Note]:
        """Give the notes of the round that has just begun."""

    def plan(self, game: Draft) -> Planned | None:
        """Give that round's steps, or `None` if no house rule plans rounds."""

    def after_step(self, step: Step, game: Draft) -> Planned | None:
        """Give the steps to do next, or `None` if no house rule follows steps."""

    def violations(self, text: str, player: str, state: State) -> Sequence[Violation]:
        """Give the reasons to refuse a clue."""

    def name_fault(self, name: str, seated: tuple[str, ...]) -> Message | None:
        """Give the reason to refuse a newcomer's name."""

    def awards(self, game: Draft) -> Sequence[Award]:
        """Score the round."""

    def game_over(self, game: Draft) -> bool:
        """Say whether the regular game ends with the last round."""

    def sitting_out(self, game: Draft) -> Sequence[str]:
        """Name those who sit out the next round."""

    def next_giver(self, candidates: tuple[str, ...], game: Draft) -> str:
        """Pick the next round's giver."""

    def winners(self, candidates: tuple[str, ...], game: Draft) -> Sequence[str]:
        """Pick the leaders."""


class HookRulings:
    """The rulings of the printed rules and a game's house rules."""

    name_fault = staticmethod(name_fault)

    def __init__(self, game_hooks: Hooks) -> None:
        self._hooks, self._ask, self._house = game_hooks, game_hooks.ask, game_hooks.guards

    def settings(self, players: tuple[str, ...], given: Board | None) -> Settings:
        """Merge the changes that the variants ask for."""
        if given:
            self._require_kept(players, given)
        board, laps = given or Board.standard(), []
        merged: dict[str, Any] = {"board": board}
        for changes in reversed(self._ask[hooks.huescues_settings](players, board)):
            waived = dict.fromkeys((*merged.get("waived", ()), *changes.get("waived", ())))
            merged.update(changes, waived=tuple(waived))
            if changes.get("laps"):
                laps.append(changes["laps"])
        # `laps=None` lifts the printed number, but yields to a house rule's. The printed number
        # counts as a house rule's if a wrapper has changed it.
        if laps and laps != [self._hooks.printed.huescues_settings(players, board)["laps"]]:
            merged["laps"] = laps[-1]
        return Settings(**merged)

    def _require_kept(self, players: tuple[str, ...], board: Board) -> None:
        """Refuse a variant that would replace a given board without having looked at it."""
        hook = hooks.huescues_settings
        guards = self._house.get(hook, ())
        looking = {guard.variant for guard in guards if "board" in guard.arguments}
        for guard in (one for one in guards if one.variant not in looking):
            alone = self._hooks.alone(guard.variant).ask[hook]
            if any("board" in changes for changes in alone(players, board)):
                raise SetupError(
                    Message(
                        'The variant "{variant}" brings its own board, so it cannot take yours.',
                        variant=guard.variant,
                    )
                )

    def objections(
        self, players: tuple[str, ...], settings: Settings, variants: tuple[Any, ...]
    ) -> list[str]:
        """Collect the reasons why a game cannot be played."""
        return in_order(self._ask[hooks.huescues_check_setup](players, settings, variants))

    def notes(self, game: Draft) -> Sequence[Note]:
        """Collect the notes of the round that has just begun."""
        # Here and below, each guard puts its variant's own `random` in the place of `None`.
        answers = self._ask[hooks.huescues_start_round](game, None)
        notes = in_order(answers)
        if len(answers) > 1:
            self._check_together(hooks.huescues_start_round, validation.all_notes, notes, game)
        return notes

    def plan(self, game: Draft) -> Planned | None:
        """Give that round's steps, or `None` if no house rule plans rounds."""
        if hooks.huescues_plan_round not in self._house:
            return None
        return _new_planned(steps=tuple(self._ask[hooks.huescues_plan_round](game, None)))

    def after_step(self, step: Step, game: Draft) -> Planned | None:
        """Give the steps to do next, or `None` if no house rule follows steps."""
        hook = hooks.huescues_after_step
        if hook not in self._house:
            return None
        answers = self._ask[hook](game._narrowed(step), game, None)
        if len(answers) < 2:
            return _new_planned(steps=tuple(*answers))
        steps = _merged_steps(answers[::-1])
        self._check_together(hook, step_validation.next_steps, steps, step, game)
        return _new_planned(steps=tuple(steps))

    def violations(self, text: str, player: str, state: State) -> Sequence[Violation]:
        """Collect the reasons to refuse a clue."""
        number = state._clue_number()
        clue = _new_clue(player=player, text=text, words=clue_words(text), number=number)
        if state._unheard:
            state = as_heard_by(state, player)
        return in_order(self._ask[hooks.huescues_check_clue](clue, state))

    def awards(self, game: Draft) -> Sequence[Award]:
        """Score the round."""
        return self._ask[hooks.huescues_score_round](game.as_round(scored=True), game) or ()

    def game_over(self, game: Draft) -> bool:
        """Say whether any variant ends the game."""
        return any(self._ask[hooks.huescues_game_over](game))

    def sitting_out(self, game: Draft) -> Sequence[str]:
        """Collect those who sit out the next round."""
        return in_order(self._ask[hooks.huescues_sit_out](game))

    def next_giver(self, candidates: tuple[str, ...], game: Draft) -> str:
        """Pick the next round's giver."""
        giver: str = self._ask[hooks.huescues_next_giver](candidates, game)
        return giver

    def winners(self, candidates: tuple[str, ...], game: Draft) -> Sequence[str]:
        """Pick the leaders, among those who have played a round."""
        if game.settings.drop_in:
            played = {player for round in game.history for player in round.present}
            candidates = tuple(player for player in candidates if player in played)
        return candidates and self._ask[hooks.huescues_winners](candidates, game)

    def _check_together(self, hook: Hook, check: Hook, *arguments: Any) -> None:
        """Refuse answers that pass a limit only together, as opening the saved game would."""
        try:
            check(*arguments)
        except validation.InvalidHookResult as error:
            names = " and ".join(dict.fromkeys(guard.variant for guard in self._house[hook]))
            raise blame(names, hook.__name__, error) from error


def _merged_steps(answers: list[list[Step]]) -> list[Step]:
    """Join the variants' steps. One that cuts the plan short leaves no room for the others."""
    for chosen in answers:
        if any(isinstance(step, End | Strike) for step in chosen):
            others = [step for answer in answers if answer is not chosen for step in answer]
            return [*(step for step in others if isinstance(step, Award | Note)), *chosen]
    return [step for answer in answers for step in answer]
