"""The printed rules, as the first plugin of every game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._model import steps
from .._model.settings import Settings, SettingsChanges
from .._model.state import StateSlots
from .._model.values import Award, Clue, Round
from .._plugins.hookspecs import hookimpl
from .._referee import judge, language_objections
from ..errors import Violation
from .points import Points

if TYPE_CHECKING:
    from .._model.language import Language
    from .._model.state import State

_POINTS = Points()
_CHOICE, _FIRST_CLUE, _SECOND_CLUE = steps.ChooseTarget(), steps.SayClue(), steps.SayClue(True)


class Printed:
    """The printed rules.

    Where no house rule has a say, the engine calls these hooks directly. So each takes all of its
    hook's arguments, in order.

    Args:
        languages: Those that the game's variants bring for the referee.
    """

    name = "classic"

    def __init__(self, languages: tuple[Language, ...] = ()) -> None:
        self._languages = languages

    @hookimpl(trylast=True)
    def huescues_settings(self, players: tuple[str, ...], board: object) -> SettingsChanges:
        """Have everyone give twice with up to six players, and once with more (R19)."""
        return {"laps": 2 if len(players) <= 6 else 1}

    @hookimpl
    def huescues_check_setup(
        self, players: tuple[str, ...], settings: Settings, variants: object
    ) -> list[str]:
        """Refuse a language that the referee does not know."""
        return language_objections(settings, self._languages)

    @hookimpl
    def huescues_plan_round(self, state: StateSlots, random: object) -> list[steps.Step]:
        """Play a round as the rulebook does (R5 to R10)."""
        return [
            _CHOICE,
            _FIRST_CLUE,
            steps.PlaceMarkers(state.guessers),
            _SECOND_CLUE,
            steps.PlaceMarkers(state.guessers[::-1]),
        ]

    @hookimpl
    def huescues_check_clue(self, clue: Clue, state: State) -> list[Violation] | None:
        """Judge a clue's length (R6, R9) and its words (R12 to R15)."""
        return judge(clue, state, self._languages) or None

    @hookimpl
    def huescues_score_round(self, round: Round, state: StateSlots) -> list[Award]:
        """Score the markers (R16) and the giver (R17)."""
        return _POINTS.awards(round)

    @hookimpl
    def huescues_game_over(self, state: StateSlots) -> bool:
        """End the game when the laps are done (R19)."""
        return state.rounds_left == 0

    @hookimpl
    def huescues_next_giver(self, candidates: tuple[str, ...], state: StateSlots) -> str:
        """Have the next player clockwise give (R11, R20)."""
        return candidates[0]

    @hookimpl
    def huescues_winners(self, candidates: tuple[str, ...], state: StateSlots) -> list[str]:
        """Have the highest score win (R19)."""
        best = max(state.scores[player] for player in candidates)
        return [player for player in candidates if state.scores[player] == best]
