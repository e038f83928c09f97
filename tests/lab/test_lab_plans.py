"""The simulator under questions, offers, and rules for who plays."""

from functools import partial

import attrs
import pytest
from helpers import game, hit, misses, play

import huescues as hc
from huescues.bots import LexiconBot
from huescues.cli import main
from huescues.lab import AgentError, games, simulate
from huescues.lab.measures import measure
from huescues.testing import play_round


@attrs.frozen
class Bonus:
    name = "bonus"

    @hc.hookimpl
    def huescues_after_step(self, step, state):
        if isinstance(step, hc.steps.ChooseTarget):
            return [hc.steps.Offer("bonus", state.guessers, text="Take 100 points")]
        if isinstance(step, hc.steps.Offer):
            return [hc.Award(step.players[0], 100, "bonus")]


@attrs.frozen
class Mute:
    name = "mute"
    start: int = 1
    stop: int = 1000

    @hc.hookimpl
    def huescues_check_clue(self, state):
        return [hc.Violation("hush", "Not a word.")] * (self.start <= state.round < self.stop)


class Waiting(LexiconBot):
    """Plays as LexiconBot when awaited, and otherwise gives what `unawaited(player)` does."""

    def __init__(self, unawaited, seed):
        super().__init__(seed)
        self.unawaited = unawaited

    def choices(self, view):
        awaited = view.player in view.awaiting
        return super().choices(view) if awaited else self.unawaited(view.player)


def bonuses(unawaited, seats=("Cy",)):
    agents = dict.fromkeys(game().players, Waiting(lambda _: [], 1))
    agents |= dict.fromkeys(seats, Waiting(unawaited, 1))
    state = games.play(game(4, Bonus()), "1", 1, 8, agents)
    return [a.player for round in state.history for a in round.awards if a.reason == "bonus"]


def measured(state):
    return {name: value for (name, seat), value in measure(state).items() if seat is None}


def test_a_seat_that_is_not_awaited_takes_an_offer_with_its_first_choice():
    assert bonuses(lambda me: [hc.Answer(me, "bonus")]) == ["Cy"] * 6


def test_no_seat_is_always_the_first_to_an_offer():
    takers = bonuses(lambda me: [hc.Answer(me, "bonus")], game().players)
    assert len(takers) == 8
    assert len(set(takers)) > 2


@pytest.mark.parametrize(
    "unawaited", [lambda _: [], lambda me: [hc.Leave(me), hc.Answer(me, "bonus")], lambda _: [1]]
)
def test_any_other_first_choice_declines(unawaited):
    assert bonuses(unawaited) == []


@pytest.mark.parametrize(
    ("unawaited", "complaint"),
    [
        (lambda me: [hc.Answer(me, "malus")], "takes no open offer"),
        (lambda _: [hc.Answer("Seat 2", "bonus")], "not an action of Seat 3"),
        (lambda _: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_an_agent_that_fails_at_an_offer_is_reported(unawaited, complaint):
    with pytest.raises(AgentError, match=complaint):
        simulate(games=1, variants=[Bonus()], bots={3: partial(Waiting, unawaited)})


@pytest.mark.parametrize(
    "variants",
    [
        ["challenge", "wager", "double-down", "redraw", "drop-in"],
        ["passes", "move", "underdog", "knockout"],
        ["quizmaster:rounds=3", "abandon"],
    ],
)
def test_the_bots_play_any_plan_to_its_end(variants):
    report = simulate(games=2, variants=variants, bots={1: LexiconBot})
    assert report.variant.capped.value == 0
    assert report.variant.margin.value > 0
    assert "Seat 1 points a clue" in str(report)


def test_a_quizmaster_is_no_rival():
    assert "margin" not in measured(hit(hit(game(2, "quizmaster:rounds=2"), Ben="H15")))
    # Ben leads while he is below the quizmaster's 0, and Cy ends further from him than that.
    state = game(3, "quizmaster:rounds=2", "handicap:players=Ben+Cy,points=-2")
    found = measured(hit(hit(state, Ben="H13"), Cy=["H15", "H14"]))
    assert (found["winning_score"], found["margin"], found["lead_changes"]) == (3, 4, 1)


def test_a_player_who_is_knocked_out_is_no_rival():
    state = misses(hit(game(3, "knockout", "wager:most=9"), Ben="H13", Cy="J15"), 2)
    state = play_round(state, guesses={"Cy": "A1"}, answers={"wager": {"Cy": 9}})
    found = measured(play_round(state, guesses={"Ben": "A1"}, answers={"wager": {"Ben": 2}}))
    assert (found["winning_score"], found["margin"], found["lead_changes"]) == (-1, 7, 0)


def test_a_leaver_and_a_joiner_who_never_played_are_no_rivals():
    state = hit(game(4, "length", "drop-in"), Ben=["H15", "H14"], Cy="I15")
    state = misses(play(state, hc.Leave("Cy")), 1)
    state = misses(play(state, hc.Join("Eli"), hc.Leave("Eli")), 1)
    assert measured(state)["margin"] == 2  # Ben has 5, Ana 3 and Di 0.
    state = hit(
        game(3, "quizmaster:rounds=2", "drop-in", "handicap:players=Cy,points=-9"), Ben="H13"
    )
    assert measured(misses(play(state, hc.Join("Di"))))["margin"] == 10


def test_a_joiner_counts_for_their_team():
    state = misses(play(game(3, "teams", "length", "drop-in"), hc.Join("Di")))
    found = measured(misses(hit(state, Di="H13"), 2))
    assert (found["winning_score"], found["margin"]) == (0.5, 0.5)


def test_a_filter_that_refuses_every_clue_stops_the_run_with_the_reason():
    done = []
    with pytest.raises(hc.SetupError, match=r"under mute, .* are refused.*\(hush: Not a word.\)"):
        simulate(variants=[Mute()], progress=done.append)
    assert done == []


@pytest.mark.parametrize("mute", [Mute(1, 3), Mute(2, 5)])
def test_a_filter_that_refuses_the_clues_of_some_rounds_does_not(mute):
    assert simulate(games=1, variants=[mute]).variant.capped.value == 0


def test_numpy_integers_are_taken():
    two = pytest.importorskip("numpy").int64(2)
    numbers = {"games": two, "players": two + 1, "seed": two, "max_rounds": two * 9}
    report = simulate(**numbers, max_pending=two, imprecision=two, bots={two: LexiconBot})
    plain = {name: int(number) for name, number in numbers.items()}
    assert repr(report) == repr(simulate(**plain, imprecision=2, bots={2: LexiconBot}))


@pytest.mark.parametrize(("codes", "warned"), [("xx", True), ("xx+es-MX", False), ("fr", False)])
def test_the_command_says_first_if_the_bots_do_not_speak_the_language(
    codes, warned, install, capsys, monkeypatch
):
    source = """
        @hc.hookimpl
        def huescues_languages():
            return [hc.Language(code="xx", colors=["rojj"])]
    """
    install("huescues-xx", source)
    said_before = []
    monkeypatch.setattr(
        "huescues.lab.simulate", lambda **_: said_before.append(capsys.readouterr())
    )
    assert main(["simulate", f"--variant=language:codes={codes}"]) == 0
    assert said_before[0].out == ""
    assert ("The bots do not speak this language" in said_before[0].err) == warned
