import subprocess
import sys

import attrs
import pytest
from helpers import awards, game, until

import huescues as hc
from huescues import steps
from huescues.testing import play_round


@attrs.frozen
class AskFirst:
    """A round starts with a question, and its second clue cannot be skipped."""

    name = "ask-first"

    @hc.hookimpl
    def huescues_plan_round(self, state):
        ask = steps.Ask("mood", state.giver, text="Mood?", options=("calm", "wild"))
        passes = [steps.SayClue(), steps.PlaceMarkers(state.guessers)] * 2
        return [ask, steps.ChooseTarget(), *passes]


def answered(state):
    return [(e.question, e.player, e.value) for e in state.events if isinstance(e, hc.Answered)]


def test_it_plays_the_stated_round():
    guesses = {"Ben": hc.Square(0, 0), "Di": [None, "A2"]}
    state = play_round(game(), target="A1", clues="mud", guesses=guesses)
    assert awards(state) == [("Ben", 3, "exact"), ("Di", 2, "frame"), ("Ana", 2, "giver")]
    assert (state.history[0].clues, state.round) == (("mud", "apple"), 2)


def test_it_plays_more_than_two_clues():
    state = play_round(game(4, "passes:count=5"), guesses={"Cy": ["A1", None, "H15"]})
    assert len(state.history[0].clues) == 3
    assert awards(state) == [("Cy", 3, "exact"), ("Ana", 1, "giver")]


def test_a_round_may_start_with_a_question_and_need_a_second_clue():
    state = play_round(game(4, AskFirst()), answers={"mood": {"Ana": "wild"}})
    assert answered(state) == [("mood", "Ana", "wild")]
    assert len(state.history[0].clues) == 2
    assert (state.round, state.phase) == (2, "answer")


def test_whoever_has_no_answer_times_out():
    state = play_round(game(4, "wager"), guesses={"Ben": "A1"}, answers={"wager": {"Ben": 2}})
    assert awards(state) == [("Ben", -2, "wager")]


def test_an_offer_is_taken_the_time_that_the_list_says():
    answers = {"challenge": {"Di": [False, True]}, "strike": {"Ben": True, "Di": True}}
    state = play_round(game(4, "challenge"), clues=["mud", "fog", "ivy"], answers=answers)
    assert state.history[0].clues == ("mud", "ivy")
    assert awards(state) == [("Ana", -1, "struck clue")]


def test_the_default_target_is_on_the_card_that_was_swapped_in():
    state = game(4, "redraw", deck=[["A1"], ["B2"]])
    assert str(play_round(state, answers={"redraw": {"Ana": True}}).history[0].target) == "B2"


@pytest.mark.parametrize(
    ("state", "options", "complaint"),
    [
        (until(game(), "first_clue"), {}, "before the choice, not in the phase first_clue"),
        (game(), {"guesses": {"Ana": "A1"}}, "Ana does not guess now; Ben, Cy, Di do"),
        (game(), {"clues": ["mud", "fog", "ivy"]}, "no place for the clue 'ivy'"),
        (game(), {"guesses": {"Cy": ["A1", "A2", "A3"]}}, "no place for Cy's guess A3"),
        (game(4, "wager"), {"answers": {"wagre": {"Cy": 0}}}, "Cy's answer 0 to 'wagre'"),
        (game(4, "wager"), {"answers": {"wager": {"Cy": True}}}, "not one of the options"),
        (game(4, "challenge"), {"answers": {"challenge": {"Cy": True, "Di": True}}}, "Di's answer"),
        (game(), {"target": "B2"}, "not on the card"),
    ],
)
def test_it_refuses_what_is_no_round(state, options, complaint):
    with pytest.raises(ValueError, match=complaint):
        play_round(state, **options)


@pytest.mark.parametrize("options", [{"guesses": ["H15"]}, {"answers": {"Ben": 2}}])
def test_an_argument_of_the_wrong_shape_is_explained(options):
    with pytest.raises(TypeError, match=r"by .*player, like"):
        play_round(game(), **options)


def test_it_alone_works_without_hypothesis():
    script = """if True:
        import sys
        sys.modules["hypothesis"] = None
        import huescues as hc
        from huescues.testing import play_round
        print(play_round(hc.new_game(["Ana", "Ben", "Cy"])).round)
        from huescues.testing import states
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "2\n"
    assert "huescues.testing.states needs Hypothesis" in done.stderr
    assert "huescues[testing]" in done.stderr


def test_under_spoken_the_clues_that_are_not_given_are_said_aloud():
    state = play_round(game(3, "spoken"), guesses={"Ben": ["A1", "A2"]})
    assert state.history[-1].clues == ("", "")


def test_clues_can_be_stated_by_their_authors():
    state = play_round(game(4, "captains"), clues={"Ben": ["fog", "sea foam"], "Ana": "mist"})
    given = [(clue.player, clue.text) for clue in state.history[0].given]
    assert (given[0], given[1], given[3]) == (("Ana", "mist"), ("Ben", "fog"), ("Ben", "sea foam"))


def test_a_clue_that_is_none_is_not_given():
    state = play_round(game(4, "captains"), clues={"Ben": [None, None]}, guesses={"Di": "H15"})
    assert {clue.player for clue in state.history[0].given} == {"Ana"}
