"""The wait between rounds, under the setting `pause`."""

import pytest
from helpers import assert_survives_saving, game, hit, misses, play, refusal, trail, variant

import huescues as hc
from huescues import render, steps
from huescues.narration import Narrator
from huescues.testing import check_variant


def paused(count=4, *variants):
    return hit(game(count, "pause", *variants), Ben="H15")


def all_ready(state):
    return play(state, *(hc.Answer(player, "ready") for player in state.awaiting))


def test_everyone_is_asked_and_the_view_holds_only_the_reveal():
    state = paused()
    view = hc.view(state, "Ana")
    assert (view.phase, view.round, view.awaiting) == ("pause", 1, state.players)
    assert (view.card, view.target, view.clues, view.markers) == (None, None, (), ())
    assert list(view.legal_actions) == [hc.Answer("Ana", "ready", True)]
    assert view.history[-1].target == hc.Square.parse("H15")
    assert "Ben: +3" in render.text(view)


def test_the_last_answer_starts_the_round_and_a_time_out_is_the_same():
    state = paused()
    timed_out = play(state, *map(hc.TimeOut, state.players))
    assert timed_out == all_ready(state)
    assert (timed_out.round, timed_out.giver, timed_out.answers) == (2, "Ben", {})


def test_whoever_joins_in_it_plays_the_next_round_and_an_earlier_joiner_is_awaited():
    state = misses(play(game(3, "pause", "drop-in"), hc.Join("Di")))
    state = play(state, hc.Join("Eli"))
    assert state.awaiting == ("Ana", "Ben", "Cy", "Di")
    assert "sit" not in Narrator().prompt(hc.view(state, "Eli"))
    assert Narrator().standings(hc.view(state)) == []
    assert all_ready(state).guessers == ("Cy", "Di", "Eli", "Ana")


@pytest.mark.parametrize(("leaver", "giver"), [("Ana", "Ben"), ("Ben", "Cy")])
def test_a_giver_who_leaves_in_it_costs_no_round(leaver, giver):
    state = all_ready(play(paused(), hc.Leave(leaver)))
    assert (len(state.history), state.round, state.giver) == (1, 2, giver)


def test_it_ends_the_game_at_once_if_too_few_are_left():
    state = play(paused(3), hc.Leave("Cy"))
    assert (state.phase, state.winners, len(state.history)) == ("over", ("Ben",), 1)
    assert state.answers == {}


def test_none_follows_the_last_round_even_if_only_those_who_sit_out_had_a_turn_left():
    assert misses(paused(3, "length"), 2).phase == "over"
    bench = variant(sit_out=lambda: ["Di"])
    assert misses(paused(4, "length", bench), 2).phase == "over"


def test_one_comes_before_a_tie_break():
    state = misses(game(3, "pause", "length"), 3)
    assert state.phase == "pause"
    assert all_ready(state).tied == ("Ana", "Ben", "Cy")


def test_a_finalist_who_leaves_in_it_lets_no_one_who_is_out_back_in():
    state = misses(hit(game(4, "pause", "knockout"), Ben="H15"), 4)
    assert all_ready(play(state, hc.Leave("Ana"))).winners == ("Ben",)


def test_variants_do_not_hear_of_it():
    heard = []
    rule = variant(
        after_step=lambda step: heard.append(getattr(step, "name", None)),
        sit_out=lambda state: heard.extend(state.answers),
    )
    all_ready(paused(4, rule))
    assert set(heard) == {None}


def test_it_is_not_narrated_but_a_plugins_question_of_the_same_name_is():
    ask = steps.Ask("ready", "Ben", text="Set?", options=[True])
    rule = variant(plan_round=lambda: [ask, steps.ChooseTarget()])
    state = play(game(3, "pause", rule), hc.Answer("Ben", "ready"), hc.TimeOut("Ana"))
    state = hc.loads(hc.dumps(play(state, hc.TimeOut("Ana"), hc.Answer("Ben", "ready"))))
    lines = [Narrator().event(event, hc.view(state, "Ben")) for event in state.events]
    assert [line for line in lines if line][1:3] == ["Question: Set?", "Ben answered: yes."]
    assert lines[-4:] == [None] * 4


@pytest.mark.parametrize("text", ["", " Ready ", "/ready", "yes"])
def test_being_ready_can_be_typed(text):
    view = hc.view(paused(), "Cy")
    assert hc.action_from_text(view, text) == hc.Answer("Cy", "ready", turn=view.turn)


def test_no_other_move_is_taken():
    state = play(paused(), hc.Answer("Cy", "ready"))
    assert refusal(state, hc.Choose("Ben", "H15")).code == "wrong-phase"
    assert refusal(state, hc.Answer("Ben", "ready", False)).code == "not-an-option"
    assert refusal(state, hc.TimeOut("Cy")).code == "not-your-turn"


@pytest.mark.parametrize(
    "rules", [["length"], ["knockout", "length"], ["challenge", "race:points=9"]]
)
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_every_state_of_a_game_with_pauses_is_saved_whole(rules, seed):
    start = game(4, "pause", "drop-in", "passes:count=1", *rules, deck=None)
    for state in trail(start, seed, disruptions=True):
        assert_survives_saving(state)


def test_every_state_around_a_tie_break_is_saved_whole():
    for state in trail(misses(game(3, "pause", "length"), 5))[:12]:
        assert_survives_saving(state, verify=True)


@pytest.mark.filterwarnings("error")
def test_the_kit_finds_no_leak_in_it():
    assert check_variant("pause", alongside=["wager", "drop-in"], max_examples=4) is None
