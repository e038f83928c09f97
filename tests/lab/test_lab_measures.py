from fractions import Fraction

import pytest

import huescues as hc
from huescues.lab.estimates import Sums
from huescues.lab.measures import measure

NAMES = ["Ana", "Ben", "Cy", "Di"]


def sums(*values):
    found = Sums()
    for value in values:
        found.add(value)
    return found


def scripted(rounds, *variants):
    """Play rounds of one pass on H15, in which only the named guessers place a marker."""
    variants = ["length:laps=1", "scoring:giver=0", "spoken", "shared-squares", *variants]
    state = hc.new_game(NAMES, deck=[["H15"]], variants=variants)
    for markers in rounds:
        giver = state.giver
        state = hc.apply(hc.apply(state, hc.Choose(giver, "H15")), hc.GiveClue(giver, ""))
        for player in state.guessers:
            square = markers.get(player)
            state = hc.apply(state, hc.Guess(player, square) if square else hc.TimeOut(player))
        state = hc.apply(state, hc.SkipClue(giver))
    return {name if seat is None else (name, seat): v for (name, seat), v in measure(state).items()}


@pytest.mark.parametrize(("values", "half"), [((1, 2, 3), 2.484), (range(10), 2.166)])
def test_a_mean_has_students_interval(values, half):
    mean = sums(*values).mean()
    assert mean.value == sum(values) / len(values)
    assert (mean.value - mean.low, mean.high - mean.value) == pytest.approx((half, half), abs=0.002)


def test_a_mean_of_one_game_has_no_interval():
    assert (sums(5).mean().low, sums(5).mean().high) == (None, None)


@pytest.mark.parametrize(
    ("hits", "low", "high"), [(0, 0, 0.2775), (5, 0.2366, 0.7634), (10, 0.7225, 1)]
)
def test_a_share_has_wilsons_interval(hits, low, high):
    share = sums(*[1] * hits, *[0] * (10 - hits)).share()
    assert (share.value, share.low, share.high) == pytest.approx((hits / 10, low, high), abs=1e-4)


def test_a_game_is_measured_from_its_rounds():
    # Ben leads, Ana draws level, Ben leads again, and then Ana passes him.
    found = scripted([{"Ben": "H14"}, {"Ana": "H14"}, {"Ben": "H13"}, {"Cy": "H15", "Ana": "H14"}])
    assert [found["scores", seat] for seat in range(4)] == [4, 3, 3, 0]
    assert [found["wins", seat] for seat in range(4)] == [1, 0, 0, 0]
    assert (found["rounds"], found["winning_score"], found["margin"]) == (4, 4, 1)
    assert (found["lead_changes"], found["tie_breaks"], found["shared_wins"]) == (1, 0, 0)


def test_a_tie_break_counts_as_a_round():
    found = scripted([{"Ben": "H15", "Cy": "H15"}, {}, {}, {}, {"Cy": "H14"}])
    assert (found["rounds"], found["tie_breaks"], found["margin"]) == (5, 1, 2)


def test_a_shared_win_has_no_margin_and_counts_for_each_winner():
    found = scripted([{"Ben": "H15", "Cy": "H15"}, {}, {}, {}], "tie-breaks")
    assert (found["shared_wins"], found["margin"]) == (1, 0)
    assert [found["wins", seat] for seat in range(4)] == [0, 1, 1, 0]


def test_teams_are_measured_by_their_averages():
    found = scripted([{"Ben": "H13"}, {"Ana": "H15"}, {"Di": "H13"}, {}], "teams")
    assert (found["winning_score"], found["margin"]) == (Fraction(3, 2), Fraction(1, 2))
    assert found["lead_changes"] == 1


@pytest.mark.parametrize(("goal", "won"), [(3, True), (4, False)])
def test_coop_has_no_margin_and_may_have_no_winner(goal, won):
    found = scripted([{"Ben": "H15"}, {}, {}, {}], f"coop:goal={goal}")
    assert (found["no_winner"], "winning_score" in found) == (not won, won)
    assert "margin" not in found


def test_an_unfinished_game_counts_only_as_capped():
    assert scripted([{"Ben": "H15"}]) == {"capped": 1}
