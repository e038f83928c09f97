"""The default goal of coop is fair, however many markers a round has."""

import pytest
from helpers import game

import huescues as hc
from huescues.lab.games import play, seats

GAMES = 24


@pytest.mark.parametrize(
    ("rules", "goal"),
    [([], 34), (["passes:count=1"], 15), (["move"], 18), (["passes:count=5"], 115)],
)
def test_the_goal_follows_the_markers_that_can_score(rules, goal):
    assert game(4, "coop", *rules).notes == (hc.Note("goal", goal),)


@pytest.mark.parametrize(
    ("count", "rules"),
    [
        (4, ["passes:count=1"]),
        (3, ["passes:count=3"]),
        (4, ["passes:count=5"]),
        (4, ["move"]),
        (4, ["best-marker"]),
        (3, ["best-marker", "passes:count=4"]),
        (3, ["move", "passes:count=4"]),
    ],
)
@pytest.mark.slow
def test_bots_meet_the_goal_in_a_quarter_to_three_quarters_of_games(count, rules):
    starts = (hc.new_game(seats(count), seed=n, variants=["coop", *rules]) for n in range(GAMES))
    won = sum(bool(play(start, str(n), 1.0, 50).winners) for n, start in enumerate(starts))
    assert GAMES / 4 <= won <= 3 * GAMES / 4
