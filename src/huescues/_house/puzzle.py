"""The house rule under which each player hunts the target alone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

import attrs

import huescues as hc
from huescues import Message, steps

from .knockout import leaders_of
from .options import number
from .puzzle_words import FOUND, HINT, TRY, briefing, hint_for, hints_of, recap, rules, told
from .quizmaster import OneGiver
from .refusals import not_with

# These are for a card, for points by distance, or for markers and clues that all can see.
_RIVALS = (
    "redraw",
    "dealt",
    "free-pick",
    "passes",
    "challenge",
    "scoring",
    "best-marker",
    "wager",
    "double-down",
    "move",
)
_TARGET = "puzzle-target"


@attrs.frozen
class Puzzle(OneGiver):
    """Each player hunts the target alone, with a new clue and a hint after every try."""

    name = "puzzle"
    title = Message("Puzzle")
    claims = ("plan", "winners")
    reveals = (HINT,)
    tries: int = number(6, Message("Tries"), least=1, most=8)
    rounds: int = number(1, Message("Rounds"), least=1)

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Deal no card, hide the markers, count rounds, and widen the table."""
        return {
            "card_size": 0,
            "simultaneous": True,
            "shared_squares": True,
            "blind": True,
            "laps": None,
            "max_tie_breaks": 0,
            "min_players": 2,
            "max_players": 100,
        }

    @hc.hookimpl
    def huescues_check_setup(self, variants: tuple[Any, ...]) -> list[str]:
        """Refuse the rules that would mean nothing."""
        return not_with(self, variants, *_RIVALS)

    @hc.hookimpl
    def huescues_start_round(self, state: hc.State, random: Random) -> list[hc.Note]:
        """Draw the target here, where `random` does not depend on the other variants."""
        squares = list(state.settings.board)
        return [hc.Note(_TARGET, squares[int(random.random() * len(squares))], visible_to=())]

    @hc.hookimpl
    def huescues_plan_round(self, state: hc.State) -> list[steps.Step]:
        """Show the giver the target, and begin the first try."""
        target = steps.SetTarget(state.note(_TARGET))
        return [target, steps.ShowTarget(state.giver), *_try(1, state.giver, state.guessers)]

    @hc.hookimpl
    def huescues_after_step(self, step: steps.Step, state: hc.State) -> list[steps.Step] | None:
        """Tell each hunter how their try went, and give those who missed another."""
        if not isinstance(step, steps.PlaceMarkers) or state.target is None:
            return None
        tried, news = state.note(TRY), []
        for player in state.guessers:
            own = [marker.square for marker in state.markers if marker.player == player]
            if len(own) > len(hints_of(state.notes, player)):  # Otherwise their time ran out.
                news.append(hc.Note(HINT, tuple(hint_for(tried, own[-1], state.target)), player))
        finders = {marker.player for marker in state.markers if marker.square == state.target}
        hunters = tuple(player for player in state.guessers if player not in finders)
        goes_on = hunters and tried < self.tries
        return [*news, *(_try(tried + 1, state.giver, hunters) if goes_on else ())]

    @hc.hookimpl(specname="huescues_score_round", tryfirst=True)
    def pay_for_finding(self, state: hc.State) -> list[hc.Award]:
        """Give a point for finding the target, and one more for each try that was left."""
        return [
            hc.Award(player, 1 + self.tries - hint.number, FOUND)
            for player in state.guessers
            for hint in hints_of(state.notes, player)
            if hint.square == state.target
        ]

    @hc.hookimpl
    def huescues_winners(self, candidates: tuple[str, ...], state: hc.State) -> list[str]:
        """Pick the best of those who have found a target."""
        awards = (award for round in state.history for award in round.awards)
        finders = {award.player for award in awards if award.reason == FOUND}
        leaders = leaders_of([player for player in candidates if player in finders], state)
        is_stuck = len(leaders) > 1 and state.history[0].giver in state.left
        return [] if is_stuck and state.settings.max_tie_breaks != 0 else leaders

    @hc.hookimpl(specname="huescues_explain")
    def explain_the_hunt(self, topic: str, settings: hc.Settings) -> list[str] | None:
        """Explain the round, its points and its winners."""
        return rules(topic, settings, self.tries)

    @hc.hookimpl
    def huescues_brief(self, view: hc.View) -> Iterator[str]:
        """Say who gives, what to look for, and which try this is."""
        return briefing(view, self.tries)

    @hc.hookimpl
    def huescues_recap(self, round: hc.Round) -> Iterator[str]:
        """Say who found it, and with which try."""
        return recap(round, self.tries)

    @hc.hookimpl
    def huescues_tell(self, subject: object) -> str | None:
        """Word the hints and the points."""
        return told(subject, self.tries)

    @hc.hookimpl
    def huescues_advise(self, view: hc.View, choices: Iterable[hc.Action]) -> Iterable[hc.Action]:
        """Guess only squares that fit every hint so far."""
        hints = hints_of(view.notes, view.player)
        return (
            one
            for one in choices
            if not isinstance(one, hc.Guess)
            or all(hint_for(hint.number, hint.square, one.square) == hint for hint in hints)
        )


def _try(number: int, giver: str, hunters: tuple[str, ...]) -> list[steps.Step]:
    # As the giver is named, their time-out loses only that clue.
    clue = steps.SayClue(players=giver)
    return [hc.Note(TRY, number), clue, steps.PlaceMarkers(hunters, show=False)]
