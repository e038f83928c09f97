"""A side does not win, and a goal does not shrink, because one of its own members left."""

import re
from itertools import pairwise

import pytest
from helpers import BUILT_IN, NAMES, game, hit, misses, play, trail, until

import huescues as hc
from huescues.narration import Narrator

EN = Narrator()


def goal(state):
    found = re.search(r"of (\d+) point", " ".join(EN.standings(hc.view(state))))
    return found and int(found[1])


@pytest.mark.parametrize("name", BUILT_IN)
def test_whoever_leaves_and_whenever_their_side_gains_nothing(name):
    for count in (3, 4, 5):
        if count < 4 and name in ("impostor", "captains"):
            continue
        for state in trail(game(count, name, deck=None), seed=count)[:-1:17]:
            leavers, goal_before = state.players[state.turn % count :], goal(state)
            was_met = goal_before is not None and sum(state.scores.values()) >= goal_before
            for leaver in leavers:
                if state.awaiting:
                    state, last = hc.apply(state, hc.Leave(leaver)), leaver
                    assert goal(state) == goal_before
            [side] = [side for side in hc.sides(hc.view(state)) if last in side]
            if not was_met and len(state.present) < state.settings.min_players:
                assert set(side).isdisjoint(state.winners)


@pytest.mark.parametrize(
    ("count", "rule", "winners"), [(4, "captains", ("Ben", "Di")), (3, "teams", ("Ben",))]
)
def test_the_leading_team_loses_if_one_of_it_ends_the_game(count, rule, winners):
    ahead = hit(game(count, rule), Cy="H15")
    ended = play(ahead, hc.Leave("Cy"))
    assert ended.winners == winners
    told = EN.standings(hc.view(ended))
    assert "Team of Ana and Cy: loses, since a player left before the end" in told
    assert play(ahead, hc.Leave("Ben")).winners == ("Ana", "Cy")
    assert len(EN.standings(hc.view(play(ahead, hc.Leave("Ben"))))) == len(told) - 1


def test_a_team_that_is_down_to_one_loses_though_enough_players_are_left():
    state = play(hit(game(5, "captains"), Di="H15"), hc.Leave("Di"))
    assert until(state, "over").winners == ("Ana", "Cy", "Eli")


@pytest.mark.parametrize("rule", ["teams", "captains"])
def test_a_team_cannot_keep_its_lead_by_dropping_or_cutting_short_the_last_round(rule):
    before_the_last = misses(hit(game(6, rule, "length"), Di="H15"), 3)
    assert misses(before_the_last, 2).winners == NAMES[1:6:2]
    assert misses(play(before_the_last, hc.Leave("Fay"))).winners == NAMES[:6:2]
    assert play(misses(before_the_last), hc.Leave("Fay")).winners == NAMES[:6:2]


@pytest.mark.parametrize("rule", ["teams", "captains"])
@pytest.mark.parametrize("rounds", [0, 3, 4])
def test_a_leaver_who_does_not_end_the_game_costs_their_team_nothing(rule, rounds):
    state = misses(hit(game(6, rule, "length"), Di="H15"), rounds)
    state = play(state, hc.Leave("Di"))
    while state.awaiting:
        state = misses(state)
    assert state.winners == ("Ben", "Fay")


def test_half_of_the_goal_does_not_win_when_two_leave():
    state = hit(game(4, "all-hint"), Ben="H15")
    ended = play(state, hc.Leave("Ana"), hc.Leave("Cy"))
    assert EN.standings(hc.view(ended))[0] == "Together: 3 of 6 points"
    assert EN.prompt(hc.view(ended)).endswith("The goal of 6 was missed. No one wins.")


def test_an_open_ended_goal_cannot_be_met_by_leaving():
    state = hit(game(3, "all-hint", "race"), Ben="H15")
    ended = play(state, hc.Leave("Ana"))
    assert (goal(ended), ended.winners) == (1, ())
    assert "only in a game that is played out" in EN.prompt(hc.view(ended))


@pytest.mark.parametrize("seed", range(8))
def test_joiners_raise_the_goal_by_the_turns_that_they_add_and_leavers_never_lower_it(seed):
    states = trail(game(5, "all-hint", "drop-in", first=NAMES[seed % 5]), seed, disruptions=True)
    no_one_has_left = True
    for before, state in pairwise(states):
        no_one_has_left &= not state.left
        if no_one_has_left:
            rounds = state.round + state.rounds_left
            assert goal(state) == rounds * (35 + 10 * len(state.players)) // 100
        elif len(state.left) >= len(before.left):
            assert goal(state) >= goal(before)


@pytest.mark.parametrize("rules", [["quizmaster:rounds=1"], ["length"], ["teams", "length"]])
def test_someone_who_sits_down_in_the_last_round_is_told_so_and_does_not_win(rules):
    state = game(4, "drop-in", *rules, first="Cy")
    state = play(misses(state, state.rounds_left or 0), hc.Join("Eli"))
    view = hc.view(state, "Eli")
    told = " ".join([EN.event(state.events[-1], view), EN.prompt(view), *EN.standings(view)])
    assert "last round" in told
    assert "next round" not in told
    ended = misses(state)
    assert "Ben" in (*ended.winners, *ended.tied)
    assert "Eli" not in (*ended.winners, *ended.tied)
