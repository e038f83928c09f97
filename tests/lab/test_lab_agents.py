import itertools
import json
import pickle
import random
import sys
import typing
from functools import partial

import attrs
import pytest
from helpers import game, play

import huescues as hc
from huescues import lab
from huescues.bots import LexiconBot
from huescues.lab import AgentError, agents, simulate
from huescues.lab.estimates import Sums
from huescues.lab.points import compare


class Passer:
    def __init__(self, seed):
        pass

    def choices(self, view):
        return [hc.TimeOut(view.player)]


def guessing(choices):
    """Make the factory of an agent that plays as LexiconBot does, but for its guesses."""

    class Agent(LexiconBot):
        def choices(self, view):
            return choices(view) if view.phase == "first_guess" else super().choices(view)

    return Agent


def rates(*games):
    found = Sums()
    for counts in games:
        found.add(*counts)
    return found.comparison()


def test_lexicon_bot_as_an_agent_differs_from_itself_by_exactly_nothing():
    same = partial(LexiconBot, imprecision=1)
    report = simulate(games=3, bots={2: same}, variants=["simultaneous"])
    for results in (report.printed, report.variant):
        for first, second, *_ in (results.points_a_guess, results.points_a_clue):
            assert first is None
            assert second.agent == second.lexicon
            assert second.agent.value > 0
            assert (second.difference.low, second.difference.high) == (0, 0)
    assert report.change.points_a_guess == ()


def test_an_agent_that_always_passes_scores_nothing_and_is_surely_worse():
    report = simulate(games=8, bots={1: Passer})
    guess, clue = report.printed.points_a_guess[0], report.printed.points_a_clue[0]
    assert (guess.agent.value, clue.agent.value, report.printed.wins[0].value) == (0, 0, 0)
    assert guess.difference.value == -guess.lexicon.value
    assert guess.difference.high < 0
    assert "Seat 1 points a guess   0.00 [0.00, 0.00]  " in str(report)
    data = json.loads(json.dumps(report.to_json(), allow_nan=False))
    assert data["bots"] == [1]
    assert data["printed"]["points_a_clue"][0]["lexicon"]["value"] == clue.lexicon.value


def test_each_game_and_seat_gets_a_new_agent_with_a_repeatable_seed():
    seeds = []
    for _ in range(2):
        bots = dict.fromkeys([3, 1], lambda seed: Passer(seeds.append(seed)))
        assert simulate(games=2, max_rounds=1, bots=bots).bots == (1, 3)
    assert seeds[:4] == seeds[4:]
    assert len(set(seeds)) == 4
    assert all(0 <= seed < 2**31 for seed in seeds)


def test_a_seat_that_never_gave_has_no_points_a_clue():
    report = simulate(games=2, max_rounds=1, bots={2: LexiconBot})
    assert report.printed.points_a_clue[1] == lab.Comparison(
        agent=None, lexicon=None, difference=None
    )
    assert report.printed.points_a_guess[1].agent.games == 2


def test_points_are_credited_to_a_seats_markers_and_clues_and_a_time_out_is_a_move():
    state = play(
        game(3),
        hc.Choose("Ana", "H15"),
        hc.GiveClue("Ana", "plum"),
        hc.Guess("Ben", "H15"),
        hc.TimeOut("Cy"),
        hc.GiveClue("Ana", "jam"),
        hc.Guess("Cy", "H14"),
        hc.Guess("Ben", "H13"),
        hc.TimeOut("Ben"),
    )
    counted = {
        player: [counts[:2] for counts in compare(state, state, player).values()]
        for player in state.players
    }
    assert counted == {"Ana": [(0, 0), (4, 2)], "Ben": [(4, 2), (0, 1)], "Cy": [(2, 2), (0, 0)]}


def test_only_the_regular_rounds_of_both_games_are_compared():
    def timed_out(rounds):
        state = game(3, "length:laps=1")
        for _ in range(rounds):
            state = hc.apply(state, hc.TimeOut(state.giver))
        return state

    assert compare(timed_out(7), timed_out(7), "Ana")["points_a_clue"] == (0, 1, 0, 1)
    assert compare(timed_out(3), timed_out(2), "Cy")["points_a_clue"] == (0, 0, 0, 0)


def test_with_one_move_a_game_the_intervals_are_students():
    pairs, sums = [(3, 1), (0, 2), (2, 2), (5, 1)], Sums()
    for ours, theirs in pairs:
        sums.add(ours - theirs)
    found = rates(*((ours, 1, theirs, 1) for ours, theirs in pairs)).difference
    assert attrs.astuple(found) == pytest.approx(attrs.astuple(sums.mean()))


def test_the_intervals_hold_the_truth_when_a_games_guesses_all_go_alike():
    dice = random.Random(1)

    def counts():
        ours, theirs, luck = dice.randint(6, 12), dice.randint(6, 12), dice.random()
        return 3 * ours * (luck < 0.5), ours, 2 * theirs * (luck < 0.4), theirs

    runs = [rates(*(counts() for _ in range(40))) for _ in range(300)]
    for name, truth in {"agent": 1.5, "lexicon": 0.8, "difference": 0.7}.items():
        held = sum(getattr(run, name).low <= truth <= getattr(run, name).high for run in runs)
        assert 0.92 <= held / len(runs) <= 0.98


@pytest.mark.parametrize(
    ("choices", "problem"),
    [
        (lambda view: 1 / 0, r"raised ZeroDivisionError.* at .*test_lab_agents.py:\d+"),
        (lambda view: sys.exit(0), "raised SystemExit"),
        (lambda view: [hc.Guess(view.player, "there")], "raised IllegalActionError"),
        (lambda view: None, "not iterable"),
        (lambda view: [], "gave no choice"),
        (lambda view: ["H15"], "'H15', which is not an action of Seat 2"),
        (lambda view: [hc.Leave("Seat 3")], "not an action of Seat 2"),
        (lambda view: [hc.Guess(view.player, "Z99")], "no legal choice.*Guess.*off the board"),
        (lambda view: itertools.repeat(hc.SkipClue(view.player)), "2,000 tried"),
    ],
)
def test_a_failing_agent_is_reported_with_the_game_and_the_move(choices, problem, monkeypatch):
    monkeypatch.setattr(agents, "MOST_CHOICES", 2000)
    with pytest.raises(AgentError, match=problem) as caught:
        simulate(games=2, seed=7, bots={2: guessing(choices)})
    error = pickle.loads(pickle.dumps(caught.value))
    assert str(error).startswith(
        "Game 1 under the printed rules, seed '7/0'. "
        "The agent in Seat 2 failed in round 1, turn 3 (first_guess): "
    )
    assert error.state.awaiting == (error.player,)
    assert error.state.card == hc.new_game(error.state.players, seed="7/0").card


def test_a_failing_factory_is_reported_with_its_cause():
    with pytest.raises(AgentError, match=r"Game 1 .* its factory raised TypeError") as caught:
        simulate(bots={1: lambda: None})
    assert isinstance(caught.value.__cause__, TypeError)


def test_a_faulty_variant_is_not_blamed_on_the_agent():
    @attrs.frozen
    class Faulty:
        name = "faulty"

        @hc.hookimpl
        def huescues_check_clue(self):
            raise KeyError

    with pytest.raises(hc.PluginError) as caught:
        simulate(games=1, variants=[Faulty()], bots={1: LexiconBot})
    assert (type(caught.value), caught.value.plugin) == (hc.PluginError, "faulty")


@pytest.mark.parametrize(
    "bots", [[Passer], {0: Passer}, {5: Passer}, {"1": Passer}, {True: Passer}, {1: Passer(1)}]
)
def test_bad_seats_and_factories_are_refused(bots):
    with pytest.raises(hc.SetupError, match=r"(?i)seat"):
        simulate(bots=bots)


def test_the_annotations_of_simulate_and_of_every_field_of_a_report_resolve():
    assert "bots" in typing.get_type_hints(simulate)
    assert list(typing.get_type_hints(lab.Report)) == list(lab.Report.__annotations__)


class Stumbler(LexiconBot):
    """Tries three illegal clues before each real one."""

    def choices(self, view):
        if view.phase in ("first_clue", "second_clue"):
            yield from (hc.GiveClue(view.player, text) for text in ("red", "blue", "H15"))
        yield from super().choices(view)


def test_an_agents_rate_of_refused_moves_is_reported():
    ends = []
    report = simulate(games=3, bots={1: Stumbler, 2: Passer}, on_game=ends.append)
    echoes = (hc.TargetChosen, hc.ClueGiven, hc.ClueSkipped, hc.Guessed, hc.TimedOut)
    moves = [
        event
        for end in ends
        for event in end.events
        if isinstance(event, echoes) and event.player == "Seat 1"
    ]
    refused = 3 * sum(isinstance(event, hc.ClueGiven | hc.ClueSkipped) for event in moves)
    stumbler, passer, third, _ = report.printed.refused_moves
    assert stumbler.agent.value == pytest.approx(refused / (refused + len(moves)))
    assert (stumbler.lexicon.value, passer.agent.value, third) == (0, 0, None)
    assert f"Seat 1 refused moves %  {100 * stumbler.agent.value:.1f} [" in str(report)
    assert report.to_json()["printed"]["refused_moves"][0]["agent"]["value"] > 0


def test_declining_an_offer_is_no_refused_move():
    report = simulate(games=1, variants=["challenge"], bots={1: Passer}, max_rounds=4)
    assert report.variant.refused_moves[0].agent.value == 0
