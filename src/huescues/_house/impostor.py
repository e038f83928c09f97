"""The house rule under which one player has to bluff."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

import attrs

import huescues as hc
from huescues import Message, steps

from .explaining import OneClue
from .impostor_words import FOR_A_VOTE, FOR_THE_ROUND, briefing, recap, rules, told
from .refusals import not_with

_RIVALS = ("coop", "teams", "knockout", "passes", "challenge", "double-down")
_VOTE = Message("Who is the impostor?")
_NO_VOTE = False  # It is no str, so that no player can have it as a name.


@attrs.frozen
class Impostor(OneClue):
    """All but one see the target, and each gives a clue. The table votes on who was bluffing."""

    name = "impostor"
    title = Message("Impostor")
    claims = ("plan",)
    reveals = ("votes", "unmasked")

    def _impostor(self, state: hc.State) -> str:
        return next(n.visible_to[0] for n in state.notes if n.key == self.name and n.visible_to)

    def _votes(self, state: hc.State) -> dict[str, hc.Option]:
        """Give the votes that count: not one for oneself, nor the first option, which is none."""
        asked = (event for event in reversed(state.events) if isinstance(event, hc.Asked))
        options = next(event.options for event in asked if event.name == self.name) or ()
        answers = state.answers[self.name].items()
        return {voter: vote for voter, vote in answers if vote != voter and vote in options[1:]}

    def _is_caught(self, state: hc.State) -> bool:
        votes = Counter(self._votes(state).values())
        return votes.pop(self._impostor(state), 0) > max(votes.values(), default=0)

    @hc.hookimpl(tryfirst=True)
    def huescues_settings(self) -> hc.SettingsChanges:
        """Seat enough for the vote to have a choice."""
        return {"min_players": 4}

    @hc.hookimpl(specname="huescues_settings", trylast=True)
    def share_a_tied_win(self) -> hc.SettingsChanges:
        """Play no tie-break unless asked to, since of two guessers each knows the other's role."""
        return {"max_tie_breaks": 0}

    @hc.hookimpl
    def huescues_check_setup(self, variants: tuple[Any, ...]) -> list[str]:
        """Refuse sides, more clues, and the rules that need every guesser to guess."""
        return not_with(self, variants, *_RIVALS)

    @hc.hookimpl
    def huescues_start_round(self, state: hc.State, random: Random) -> list[hc.Note]:
        """Tell one of the guessers in secret. Those who have been it least get a second lot."""
        notes = (event.note for event in state.events if isinstance(event, hc.Noted))
        times = Counter(note.visible_to for note in notes if note and note.key == self.name)
        least = min(times[(player,)] for player in state.guessers)
        lots = [*state.guessers, *(p for p in state.guessers if times[(p,)] == least)]
        return [hc.Note(self.name, True, lots[int(random.random() * len(lots))])]

    @hc.hookimpl
    def huescues_plan_round(self, state: hc.State) -> list[steps.Step]:
        """Have each give a clue in turn, from the giver on, and then vote."""
        table = (state.giver, *state.guessers)
        options: list[hc.Option] = [_NO_VOTE, *state.guessers]
        return [
            steps.ChooseTarget(),
            steps.ShowTarget(
                player for player in state.guessers if player != self._impostor(state)
            ),
            *(steps.SayClue(players=player, number=1) for player in table),
            steps.Ask(self.name, table, text=_VOTE, options=options, secret=True),
        ]

    @hc.hookimpl
    def huescues_after_step(self, step: steps.Step, state: hc.State) -> list[steps.Step] | None:
        """Publish the vote, and unmask the impostor, who then looks for the color."""
        if not (isinstance(step, steps.Ask) and step.name == self.name):
            return None
        impostor = self._impostor(state)
        return [
            hc.Note("votes", tuple(self._votes(state).items())),
            hc.Note("unmasked", (impostor, self._is_caught(state))),
            steps.PlaceMarkers(impostor),
        ]

    @hc.hookimpl(tryfirst=True)
    def huescues_score_round(self, round: hc.Round, state: hc.State) -> list[hc.Award] | None:
        """Give the round to the impostor or to the table, and pay each right vote."""
        if self.name not in state.answers:  # Another variant has done away with the vote.
            return None
        impostor, target = self._impostor(state), round.target
        votes, others = self._votes(state), [p for p in state.answers[self.name] if p != impostor]
        awards = [hc.Award(p, FOR_A_VOTE, "right vote") for p in votes if votes[p] == impostor]
        found = any(target and marker.square.distance(target) <= 1 for marker in round.markers)
        if not self._is_caught(state):
            return [*awards, hc.Award(impostor, FOR_THE_ROUND, self.name)]
        if found:
            return [*awards, hc.Award(impostor, FOR_THE_ROUND, "found color")]
        return awards + [hc.Award(player, FOR_THE_ROUND, "catch") for player in others]

    @hc.hookimpl
    def huescues_tell(self, subject: object, view: hc.View) -> str | None:
        """Word the role, the vote, its result and the points."""
        return told(subject, view)

    @hc.hookimpl
    def huescues_brief(self, view: hc.View) -> Iterator[str]:
        """Tell each seat its role."""
        return briefing(view)

    @hc.hookimpl
    def huescues_recap(self, round: hc.Round) -> Iterator[str]:
        """Say who it was, who voted for whom, and who won the round."""
        return recap(round)

    @hc.hookimpl
    def huescues_explain(self, topic: str, settings: hc.Settings) -> list[str] | None:
        """Explain the round and its points."""
        return rules(topic, settings)

    @hc.hookimpl
    def huescues_advise(self, view: hc.View, choices: Iterable[hc.Action]) -> Iterable[hc.Action]:
        """Never vote for oneself."""
        return (one for one in choices if getattr(one, "value", None) != view.player)
