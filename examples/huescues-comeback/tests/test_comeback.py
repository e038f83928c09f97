import pytest
from huescues_comeback import Alliteration, CatchUp, DoubleFinale, ExtraMarker

import huescues as hc
from huescues.testing import check_variant, play_round


def game(*variants):
    return hc.new_game(["Ana", "Ben", "Cy"], deck=[["H15"]], variants=variants)


@pytest.mark.parametrize("variant", [Alliteration(), CatchUp(), DoubleFinale(), ExtraMarker()])
def test_it_is_sound(variant):
    check_variant(variant)


def test_a_second_clue_must_alliterate():
    assert play_round(game(Alliteration()), clues=["fig", "Fresh fern"]).round == 2
    with pytest.raises(hc.IllegalActionError, match="same letter"):
        play_round(game(Alliteration()), clues=["fig", "ripe plum"])


def test_only_the_last_player_catches_up():
    state = play_round(game(CatchUp(5)), guesses={"Ben": "H15"})
    assert state.scores == {"Ana": 2, "Ben": 3, "Cy": 0}
    state = play_round(state, guesses={"Cy": "H17", "Ana": "H13"})
    assert state.scores == {"Ana": 3, "Ben": 3, "Cy": 6}


def test_only_the_last_round_counts_double():
    state = game(DoubleFinale(), "length:laps=1")
    state = play_round(play_round(state), guesses={"Ana": "H17"})
    assert play_round(state, guesses={"Ben": "H15"}).scores == {"Ana": 1, "Ben": 6, "Cy": 4}


def test_a_race_has_no_last_round():
    with pytest.raises(hc.SetupError, match="set number of laps"):
        game(DoubleFinale(), "race")


def test_the_extra_marker_costs_a_point_and_scores_like_any_other():
    state = play_round(game("extra-marker"), guesses={"Ben": "H15"})
    assert not any(isinstance(event, hc.Offered) for event in state.events)  # No one was behind.
    state = play_round(state, guesses={"Cy": ["H15", "A1"]}, answers={"extra-marker": {"Cy": True}})
    assert state.scores == {"Ana": 2, "Ben": 5, "Cy": 2}
