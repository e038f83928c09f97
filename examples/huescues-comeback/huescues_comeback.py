"""House rules that keep a game close."""

from collections.abc import Generator

import attrs

import huescues as hc
from huescues import steps

Adjustment = Generator[None, list[hc.Award], list[hc.Award]]


@attrs.frozen
class Alliteration:
    """The words of a clue all begin with one letter."""

    name = "alliteration"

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
    bonus: int = attrs.field(default=2, validator=attrs.validators.ge(1))

    @hc.hookimpl(wrapper=True)
    def huescues_score_round(self, state: hc.State) -> Adjustment:
        """Add the bonus to whatever the other rules award."""
        awards = yield
        scores = {player: state.scores[player] for player in state.present}
        scorers = {award.player for award in awards if award.points > 0}
        lowest, highest = min(scores.values()), max(scores.values())
        last = [p for p in scores if p in scorers and scores[p] == lowest < highest]
        return awards + [hc.Award(player, self.bonus, "catching up") for player in last]


@attrs.frozen
class DoubleFinale:
    """The last regular round counts double."""

    name = "double-finale"

    @hc.hookimpl
    def huescues_check_setup(self, settings: hc.Settings) -> list[str]:
        """Refuse a game whose last round is not known beforehand."""
        return ["double-finale needs a set number of laps."] if settings.laps is None else []

    @hc.hookimpl(wrapper=True)
    def huescues_score_round(self, round: hc.Round, state: hc.State) -> Adjustment:
        """Double every award of that round."""
        awards = yield
        if state.rounds_left != 0 or round.tie_break:
            return awards
        return [attrs.evolve(award, points=2 * award.points) for award in awards]


@attrs.frozen
class ExtraMarker:
    """Once a round, whoever is last may pay a point to place an extra marker at once."""

    name = "extra-marker"

    @hc.hookimpl
    def huescues_after_step(self, step: steps.Step, state: hc.State) -> list[steps.Step]:
        """Make the offer with a clue, and carry it out when it is taken."""
        match step:
            case steps.SayClue() if self.name not in state.answers:
                lowest = min(state.scores[player] for player in state.present)
                last = [player for player in state.guessers if state.scores[player] == lowest]
                return [steps.Offer(self.name, last, text="Buy an extra marker for a point")]
            case steps.Offer(name=self.name, players=[buyer]):
                return [hc.Award(buyer, -1, "an extra marker"), steps.PlaceMarkers(buyer)]
        return []


@hc.hookimpl
def huescues_variants() -> list[type]:
    """Offer the variants, so that games can name them."""
    return [Alliteration, CatchUp, DoubleFinale, ExtraMarker]
