"""Under knockout, only the scores decide who goes out, whoever comes and goes."""

import random

import pytest
from helpers import NAMES, assert_survives_saving, game, matrix, misses, play, until, variant

import huescues as hc
from huescues.testing.moves import move


def points(**each_round):
    return variant(score_round=lambda: [hc.Award(p, n, "x") for p, n in each_round.items()])


RANKED = points(Ana=4, Ben=3, Cy=2, Di=1)


def playing(state):
    return {state.giver, *state.guessers}


def noted_out(state):
    return {p for note in state.notes if note.key == "knockout" for p in note.value}


def test_a_lap_ends_though_someone_who_is_out_comes_back_in_its_last_round():
    state = misses(game(4, "knockout", "drop-in", RANKED), 4)
    state = play(misses(play(state, hc.Leave("Di")), 2), hc.Join("Di"))
    assert state.lap_left == 1
    assert playing(misses(state)) == {"Ana", "Ben"}


def test_a_leaver_who_comes_back_sits_out_one_round():
    state = play(game(4, "knockout", "drop-in", RANKED), hc.Leave("Ana"), hc.Join("Ana"))
    assert playing(state) == {"Ben", "Cy", "Di"}
    assert playing(misses(state)) == {"Ana", "Ben", "Cy", "Di"}
    assert noted_out(misses(state, 3)) == {"Di"}


@pytest.mark.parametrize(
    ("leaver", "still_in"), [("Cy", {"Ana", "Ben", "Di"}), ("Ana", {"Ana", "Ben", "Di"})]
)
def test_being_away_as_a_lap_ends_saves_no_one_who_would_have_gone_out(leaver, still_in):
    state = misses(game(4, "knockout", "drop-in", points(Ana=4, Ben=2, Cy=1, Di=3)), 3)
    state = misses(play(misses(play(state, hc.Leave(leaver))), hc.Join(leaver)))
    assert playing(state) == still_in


@pytest.mark.parametrize("rules", [[], ["drop-in"]])
def test_the_lowest_player_takes_no_one_along_by_leaving_in_the_pause_after_a_lap(rules):
    state = game(4, "knockout", "pause", *rules, RANKED)
    for _ in range(3):
        state = until(misses(state), "choose")
    state = until(play(misses(state), hc.Leave("Di")), "choose")
    assert (playing(state), noted_out(state)) == ({"Ana", "Ben", "Cy"}, {"Di"})


def test_a_leaver_who_cannot_come_back_does_not_go_out_in_a_later_lap():
    state = misses(game(5, "knockout", points(Ana=9, Ben=8, Cy=4, Di=3, Eli=1)), 4)
    state = misses(play(state, hc.Leave("Di")))
    assert noted_out(state) == {"Eli"}
    assert noted_out(misses(state, 3)) == {"Cy", "Eli"}


def test_a_newcomer_is_safe_until_they_have_played_a_whole_lap():
    state = misses(play(game(4, "knockout", "drop-in", RANKED), hc.Join("Eli")), 5)
    assert noted_out(state) == {"Di"}
    state = misses(play(state, hc.Join("Fay")), 5)
    assert noted_out(state) == {"Di", "Eli"}


def test_a_newcomer_does_not_win_by_being_safe():
    state = play(game(3, "knockout", "drop-in"), hc.Join("Eli"), hc.Leave("Ben"), hc.Leave("Cy"))
    assert playing(misses(state, 2)) == {"Ana", "Eli"}


@pytest.mark.parametrize("count", [3, 4, 5])
def test_when_a_finalist_leaves_the_other_wins_and_if_both_do_no_one(count):
    state = game(count, "knockout", points(Ana=2, Ben=2))
    state = play(misses(state, count), hc.Leave("Ben"))
    assert play(state, hc.TimeOut("Ana")).winners == ("Ana",)
    assert misses(state).winners == ("Ana",)
    ended = play(state, hc.Leave("Ana"))
    assert ended.phase == "over"
    assert ended.winners == ()


def test_the_finalists_play_on_when_those_who_are_out_go_home():
    state = misses(game(3, "knockout", points(Ana=2, Ben=1)), 3)
    assert misses(play(state, hc.Leave("Cy")), 2).winners == ("Ana",)


def test_sitting_out_under_another_rule_is_not_going_out():
    bench = variant("bench", sit_out=lambda state: ["Ana"] * (state.round == 1))
    state = misses(game(4, "knockout", bench, RANKED))
    assert noted_out(state) == set()
    assert "Ana" in playing(misses(state))


def meddle(state, out, rng):
    """Have some of those who are out leave or come back."""
    for player in sorted(out):
        if state.awaiting and not state.tied and rng.random() < 0.2:
            state = hc.apply(state, (hc.Join if player in state.left else hc.Leave)(player))
    return state


@pytest.mark.parametrize("seed", matrix(range(40), quick=range(8)))
def test_what_those_who_are_out_do_changes_no_result_and_none_of_them_wins(seed):
    """One game is played twice. In one of the two, those who are out leave and come back."""
    rng, count = random.Random(seed), 3 + seed % 5
    rules = [
        "knockout",
        "drop-in",
        "passes:count=1",
        *["length:laps=3", "tie-breaks"] * (seed % 3 == 0),
    ]
    calm = busy = game(count, *rules, deck=None, seed=seed, first=NAMES[seed % count])
    out = set()
    while calm.awaiting:
        out |= noted_out(calm)
        busy = meddle(busy, out, rng)
        action = move(calm, rng.randrange, disruptions=seed % 2 == 1)
        if action.player not in out:
            calm, busy = hc.apply(calm, action), hc.apply(busy, action)
    assert busy.history == calm.history
    assert busy.winners == calm.winners
    assert out.isdisjoint(busy.winners)
    assert_survives_saving(busy, verify=True)
