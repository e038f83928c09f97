"""The printed rules, as the first plugin of every game."""

from __future__ import annotations

from .._model.board import Square
from .._model.settings import Settings, SettingsChanges
from .._model.state import State
from .._model.values import Award, Clue, Marker, Round
from .._plugins.hookspecs import hookimpl
from .._referee import judge, language_objections
from ..errors import Violation


class Classic:
    """The printed rules."""

    name = "classic"

    @hookimpl
    def huescues_settings(self, players: tuple[str, ...]) -> SettingsChanges:
        """R19: everyone gives twice with up to six players, and once with more."""
        return {"laps": 2 if len(players) <= 6 else 1}

    @hookimpl
    def huescues_check_setup(self, settings: Settings) -> list[str]:
        """Clues can be judged only in a known language."""
        return language_objections(settings)

    @hookimpl
    def huescues_check_clue(self, clue: Clue, state: State) -> list[Violation] | None:
        """R6, R9 and R12 to R15."""
        return judge(clue, state) or None

    @hookimpl
    def huescues_score_round(self, round: Round, state: State) -> list[Award]:
        """R16 and R17."""
        return score(round)

    @hookimpl
    def huescues_game_over(self, state: State) -> bool:
        """R19: the game ends when the laps are done."""
        return state.rounds_left == 0

    @hookimpl
    def huescues_winners(self, candidates: tuple[str, ...], state: State) -> list[str]:
        """R19: the highest score wins."""
        best = max(state.scores[player] for player in candidates)
        return [player for player in candidates if state.scores[player] == best]


def marker_award(marker: Marker, target: Square) -> Award | None:
    """Score a marker by how many king's moves it lies from the target."""
    match marker.square.distance(target):
        case 0:
            return Award(marker.player, 3, "exact")
        case 1:
            return Award(marker.player, 2, "frame")
        case 2:
            return Award(marker.player, 1, "edge")
    return None


def score(round: Round) -> list[Award]:
    """Score each marker, and then the giver for those in the frame."""
    assert round.target is not None
    awards = [award for marker in round.markers if (award := marker_award(marker, round.target))]
    if in_frame := len([award for award in awards if award.reason != "edge"]):
        each = 2 if len(round.present) <= 3 else 1
        awards.append(Award(round.giver, in_frame * each, "giver"))
    return awards
