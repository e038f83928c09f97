"""The house rule under which all but one hint in secret."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice, product
from random import Random
from typing import Any

import attrs

import huescues as hc
from huescues import Message, steps

from .explaining import OneClue, is_under_way
from .no_share import NoShare
from .options import number
from .plurals import singulars
from .refusals import Bounded, not_with
from .teams import no_tie_breaks
from .together import Together

_RIVALS = ("passes", "challenge", "double-down", "spoken")
# About what bots that miss as people do earn in 100 rounds: so much, and more for each player.
_EARNED, _FOR_EACH_PLAYER = 35, 10
_HINTS_TO_PICK_FROM = 12
_MOST_READINGS = 256


@attrs.frozen
class AllHint(Together, NoShare, OneClue, Bounded):
    """All but one hint in secret, and equal hints cancel. Everyone wins or loses together."""

    name = "all-hint"
    title = Message("Everyone hints")
    claims = ("plan", "winners")
    goal: int | None = number(None, Message("Points to win"), least=1)

    def _goal(self, game: hc.State | hc.View) -> int:
        earned = _EARNED + _FOR_EACH_PLAYER * len(game.players)
        return self.goal or max(_full_length(game) * earned // 100, 1)

    def _is_cut_short(self, game: hc.State | hc.View) -> bool:
        # Such a goal grows with each round, so leavers could stop the game while it is met.
        is_open_ended = self.goal is None and game.settings.laps is None
        return is_open_ended and len(game.present) < game.settings.min_players

    @hc.hookimpl
    def huescues_settings(self) -> hc.SettingsChanges:
        """Let them all win."""
        return {"max_tie_breaks": 0}

    @hc.hookimpl
    def huescues_check_setup(self, settings: hc.Settings, variants: tuple[Any, ...]) -> list[str]:
        """Refuse more clues, and the rules that need all to hear a clue or to guess."""
        return no_tie_breaks(self.title, settings, variants) + not_with(self, variants, *_RIVALS)

    @hc.hookimpl
    def huescues_plan_round(self, state: hc.State) -> list[steps.Step]:
        """Have the next player guess, from what the others hint."""
        seeker, *helpers = state.guessers
        hints = steps.SayClue(players=[state.giver, *helpers], visible_to=())
        return [steps.ChooseTarget(), steps.ShowTarget(helpers), hints, steps.PlaceMarkers(seeker)]

    @hc.hookimpl
    def huescues_after_step(self, step: steps.Step, state: hc.State) -> list[steps.Step]:
        """Show each hint that no one else gave."""
        if not isinstance(step, steps.SayClue):
            return []
        cancelled = _cancelled(state.clues, state.settings.languages)
        return [steps.ShowClue(at) for at in range(len(state.clues)) if at not in cancelled]

    @hc.hookimpl(specname="huescues_explain")
    def explain_the_round(self, topic: str, settings: hc.Settings) -> list[str] | None:
        """Say who hints, and who guesses."""
        if topic != "round":
            return None
        return settings.explain_round(
            Message("The player after the giver will guess. Everyone else is shown the target."),
            Message(
                "All who know the target hint at its color in secret, with one clue each. "
                "Equal hints cancel, and stay hidden."
            ),
            Message("The other hints are shown, and the one who guesses places one marker."),
        )

    @hc.hookimpl
    def huescues_brief(self, view: hc.View) -> Iterator[str]:
        """Say who guesses, and what the others are after."""
        if not (is_under_way(view) and view.guessers):
            return
        seeker, is_hinting = view.guessers[0], view.phase is hc.Phase.FIRST_CLUE
        if seeker in [clue.player for clue in view.given] or (
            is_hinting and seeker in view.awaiting
        ):
            yield Message("The player who was to guess has left.")
        elif view.player == seeker:
            yield Message(
                "You guess this round. The others see the target, and hint at it in secret."
            )
            yield Message("Put your marker as near the target as you can. It scores for everyone.")
        else:
            yield Message("{player} guesses this round, and scores for everyone.", player=seeker)
            if view.player in (view.giver, *view.guessers) and (is_hinting or not view.given):
                yield Message(
                    "You give one hint in secret. If someone gives the same, both stay hidden, "
                    "so think of one that the others will not."
                )

    @hc.hookimpl
    def huescues_recap(self, round: hc.Round, view: hc.View) -> Iterator[str]:
        """Say who guessed, and which hints cancelled."""
        if not round.scored:
            return
        cancelled = _cancelled(round.clues, view.settings.languages)
        hints = [
            Message('"{clue}" by {player}', clue=clue.text, player=clue.player)
            for clue in round.given
        ]
        if shown := tuple(hint for at, hint in enumerate(hints) if at not in cancelled):
            yield Message("Hints that were shown: {hints}.", hints=shown)
        if hidden := tuple(hints[at] for at in sorted(cancelled)):
            yield Message("Hints that cancelled, as they were equal: {hints}.", hints=hidden)
        for player in dict.fromkeys(marker.player for marker in round.markers):
            yield Message("{player} guessed for everyone.", player=player)

    @hc.hookimpl(specname="huescues_standings")
    def warn_of_equal_hints(self, view: hc.View) -> list[str]:
        """Say what becomes of them, while that matters."""
        matters = view.phase is hc.Phase.FIRST_CLUE or any(c.text is None for c in view.given)
        return [Message("Equal hints cancel, and stay hidden")] if matters else []

    @hc.hookimpl
    def huescues_advise(
        self, view: hc.View, choices: Iterator[hc.Action], random: Random
    ) -> Iterator[hc.Action]:
        """Pick any of the better hints, since the very best is likely to be another's too."""
        if view.phase is not hc.Phase.FIRST_CLUE:
            return choices
        best = list(islice(choices, _HINTS_TO_PICK_FROM))
        best.sort(key=lambda one: random.random() if isinstance(one, hc.GiveClue) else 1)
        return chain(best, choices)


def _cancelled(hints: Sequence[str], languages: Sequence[str]) -> set[int]:
    """Give the places of the hints that equal another, however written, in either number."""
    readings = []
    for hint in hints:
        spelt = map("".join, islice(product(*hc.clue_spellings(hint)), _MOST_READINGS))
        readings.append({word for letters in spelt for word in singulars(letters, languages)})
    counts = Counter(word for words in readings for word in words)
    return {at for at, words in enumerate(readings) if any(counts[word] > 1 for word in words)}


def _full_length(game: hc.State | hc.View) -> int:
    """Count the rounds that a game has if no one leaves, or so far if it is open-ended."""
    laps, seats = game.settings.laps, len(game.players)
    if laps is None:
        return game.round
    if not game.settings.drop_in:
        return laps * seats
    rounds = [(round.giver, round.present) for round in game.history]
    if len(rounds) < game.round:
        rounds.append((game.giver, (game.giver, *game.guessers)))
    # Number the turns to give from 0, every seat's in every lap, and find each seat's first round.
    first = game.players.index(rounds[0][0])
    place = {player: (seat - first) % seats for seat, player in enumerate(game.players)}
    turn, arrived = -1, dict[str, int]()
    for giver, playing in rounds:
        turn += 1 + (place[giver] - turn - 1) % seats
        arrived = dict.fromkeys(playing, turn) | arrived
    arrived = dict.fromkeys(game.present, turn + 1) | arrived
    laps_missed = ((arrived[player] + seats - 1 - place[player]) // seats for player in arrived)
    return laps * seats - sum(min(missed, laps) for missed in laps_missed)
