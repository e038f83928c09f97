"""House rules that keep a game close."""

from collections.abc import Generator, Iterable

import attrs

import huescues as hc
from huescues import steps

Adjustment = Generator[None, list[hc.Award], list[hc.Award]]


@attrs.frozen
class Alliteration:
    """The words of a clue all begin with one letter."""

    name = "alliteration"
    title = "Alliteration"

    @hc.hookimpl
    def huescues_check_clue(self, clue: hc.Clue) -> list[hc.Violation]:
        """Refuse a clue with several initials."""
        if len({word[0] for word in clue.words}) > 1:
            return [hc.Violation("alliteration", "Begin every word with the same letter.")]
        return []


@attrs.frozen
class CatchUp:
    """Whoever is last and behind the leader gets a bonus for scoring."""

    name = "catch-up"
    title = "Catch up"
    bonus: int = attrs.field(
        default=2, validator=attrs.validators.ge(1), metadata={"title": "Bonus points"}
    )

    @hc.hookimpl(wrapper=True)
    def huescues_score_round(self, state: hc.State) -> Adjustment:
        """Add the bonus to whatever the other rules award."""
        awards = yield
        scores = {player: state.scores[player] for player in state.present}
        scorers = {award.player for award in awards if award.points > 0}
        lowest, highest = min(scores.values()), max(scores.values())
        last = [p for p in scores if p in scorers and scores[p] == lowest < highest]
        return awards + [hc.Award(player, self.bonus, "catching up") for player in last]

    @hc.hookimpl(wrapper=True)
    def huescues_explain(self, topic: str) -> Generator[None, list[str], list[str]]:
        """Add the bonus to the rulebook's part on points."""
        lines = yield
        bonus = hc.Message("Whoever is last gets {bonus} more for scoring.", bonus=self.bonus)
        return [*lines, bonus] if topic == "markers" else lines


@attrs.frozen
class DoubleFinale:
    """The last regular round counts double."""

    name = "double-finale"
    title = "Double finale"

    @hc.hookimpl
    def huescues_check_setup(self, settings: hc.Settings) -> list[str]:
        """Refuse a game whose last round is not known beforehand."""
        return [f"{self.title} needs a set number of laps."] if settings.laps is None else []

    @hc.hookimpl(wrapper=True)
    def huescues_score_round(self, round: hc.Round, state: hc.State) -> Adjustment:
        """Double every award of that round."""
        awards = yield
        if state.rounds_left != 0 or round.tie_break:
            return awards
        return [attrs.evolve(award, points=2 * award.points) for award in awards]

    @hc.hookimpl
    def huescues_standings(self, view: hc.View) -> list[str]:
        """Say so on the scoreboard."""
        is_finale = view.awaiting and view.rounds_left == 0 and not view.tied
        return ["This round counts double"] if is_finale else []


@attrs.frozen
class ExtraMarker:
    """Once a round, whoever is last and behind may pay a point for an extra marker at once."""

    name = "extra-marker"
    title = "Extra marker"

    @hc.hookimpl
    def huescues_after_step(self, step: steps.Step, state: hc.State) -> list[steps.Step]:
        """Make the offer with a clue, and carry it out when it is taken."""
        match step:
            case steps.SayClue() if self.name not in state.answers:
                lowest = min(state.scores[player] for player in state.present)
                last = [player for player in state.guessers if state.scores[player] == lowest]
                offer = steps.Offer(self.name, last, text="Buy an extra marker for a point")
                return [offer] if lowest < max(state.scores[p] for p in state.present) else []
            case steps.Offer(name=self.name, players=[buyer]):
                return [hc.Award(buyer, -1, "an extra marker"), steps.PlaceMarkers(buyer)]
        return []

    @hc.hookimpl
    def huescues_tell(self, subject: object) -> str | None:
        """Say what is at stake, and who took the offer."""
        match subject:
            case steps.Offer(name=self.name):
                return "You pay the point even if the marker misses."
            case hc.Answered(question=self.name, player=player):
                return hc.Message("{player} bought an extra marker.", player=player)
        return None

    @hc.hookimpl
    def huescues_advise(
        self, view: hc.View, choices: Iterable[hc.Action], confidence: float
    ) -> Iterable[hc.Action]:
        """Have a bot buy one only if it is sure of the clue."""
        if view.player and (buy := hc.Answer(view.player, self.name)) in view.legal_actions:
            yield from [buy] if confidence > 0.5 else []
        yield from (one for one in choices if getattr(one, "question", None) != self.name)


@hc.hookimpl
def huescues_variants() -> list[type]:
    """Offer the variants, so that games can name them."""
    return [Alliteration, CatchUp, DoubleFinale, ExtraMarker]
