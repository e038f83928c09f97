import pytest
from helpers import CARD, awards, game, hit, misses, play, refusal, squares, step, until

import huescues as hc
from huescues.testing import play_round


def guessing_order(state, phase):
    state, order = until(state, phase), []
    while state.phase == phase:
        order += state.awaiting
        state = step(state)
    return order


def test_r5_the_giver_chooses_a_square_of_the_card():
    state = hc.apply(game(), hc.Choose("Ana", "P30"))
    assert (str(state.target), state.phase, state.awaiting) == ("P30", "first_clue", ("Ana",))
    assert refusal(game(), hc.Choose("Ana", "B2")).code == "not-on-card"


def test_r6_the_first_clue_is_one_word_and_cannot_be_skipped():
    state = until(game(), "first_clue")
    error = refusal(state, hc.GiveClue("Ana", "ripe banana"))
    assert (error.code, [v.code for v in error.violations]) == ("illegal-clue", ["word-count"])
    assert str(error) == error.violations[0].message
    assert refusal(state, hc.SkipClue("Ana")).code == "wrong-phase"


def test_a_clue_is_stored_as_typed_with_its_spaces_tidied():
    state = hc.apply(until(game(), "second_clue"), hc.GiveClue("Ana", " Ripe\t\n Banana! "))
    assert state.clues[1] == "Ripe Banana!"


def test_r7_first_guesses_go_clockwise_from_the_giver():
    assert guessing_order(game(first="Cy"), "first_guess") == ["Di", "Ana", "Ben"]


def test_r7_a_marker_stays_where_it_is_put():
    state = until(hc.apply(until(game(), "first_guess"), hc.Guess("Ben", "F12")), "second_guess")
    assert state.markers[0] == hc.Marker("Ben", hc.Square(5, 11))


def test_r8_an_occupied_square_cannot_be_guessed_even_by_its_owner():
    state = hc.apply(until(game(3), "first_guess"), hc.Guess("Ben", "F12"))
    error = refusal(state, hc.Guess("Cy", "f12"))
    assert error.code == "occupied"
    assert str(error) == "F12 already holds Ben's marker; choose another square."
    state = step(until(state, "second_guess"))
    assert refusal(state, hc.Guess("Ben", "F12")).code == "occupied"
    assert hc.apply(state, hc.Guess("Ben", "F13")).round == 2
    assert hc.apply(state, hc.Guess("Ben", "G12")).round == 2


def test_r9_the_giver_may_stop_and_the_round_is_scored_with_one_marker_each():
    state = play_round(game(3), clues="plum", guesses={"Ben": "H15", "Cy": "A1"})
    assert state.scores == {"Ana": 2, "Ben": 3, "Cy": 0}
    assert hc.ClueSkipped(player="Ana") in state.events


def test_r9_the_second_clue_has_one_or_two_words():
    state = until(game(), "second_clue")
    assert hc.check_clue(state, "plum") == hc.check_clue(state, "ripe plum") == ()
    assert refusal(state, hc.GiveClue("Ana", "very ripe plum")).violations[0].code == "word-count"


def test_r10_second_guesses_go_counter_clockwise():
    assert guessing_order(game(first="Cy"), "second_guess") == ["Ben", "Ana", "Di"]


def test_r11_the_target_is_shown_and_nothing_of_the_round_remains():
    state = play_round(game(3), clues=["plum", "jam"], guesses={"Ben": ["H15", "A1"], "Cy": "A2"})
    markers = tuple(map(hc.Marker, ["Ben", "Cy", "Ben"], squares("H15", "A2", "A1")))
    earned = (hc.Award("Ben", 3, "exact"), hc.Award("Ana", 2, "giver"))
    shown = {"number": 1, "scored": True, "target": hc.Square(7, 14), "markers": markers}
    assert state.events[-4] == hc.RoundEnded(**shown, awards=earned)
    assert state.history == (
        hc.Round(
            **shown,
            awards=earned,
            giver="Ana",
            guessers=("Ben", "Cy"),
            present=("Ana", "Ben", "Cy"),
            tie_break=False,
            clues=("plum", "jam"),
        ),
    )
    assert (state.round, state.giver, state.phase) == (2, "Ben", "choose")
    assert (state.clues, state.markers, state.target) == ((), (), None)


def test_an_actions_first_event_echoes_it():
    state, square = game(), hc.Square(7, 14)
    for action, echo in [
        (hc.Choose("Ana", square), hc.TargetChosen(player="Ana", square=square)),
        (hc.GiveClue("Ana", "plum"), hc.ClueGiven(player="Ana", text="plum")),
        (hc.Guess("Ben", square), hc.Guessed(player="Ben", square=square)),
        (hc.TimeOut("Cy"), hc.TimedOut(player="Cy")),
        (hc.Leave("Di"), hc.PlayerLeft(player="Di")),
        (hc.SkipClue("Ana"), hc.ClueSkipped(player="Ana")),
    ]:
        before, state = state, hc.apply(state, action)
        assert state.events[len(before.events)] == echo
        assert state.turn == before.turn + 1


@pytest.mark.parametrize(
    ("square", "earned"),
    [
        ("H15", [("Ben", 3, "exact"), ("Ana", 1, "giver")]),
        ("G14", [("Ben", 2, "frame"), ("Ana", 1, "giver")]),
        ("H16", [("Ben", 2, "frame"), ("Ana", 1, "giver")]),
        ("J17", [("Ben", 1, "edge")]),
        ("F15", [("Ben", 1, "edge")]),
        ("H18", []),
        ("K15", []),
    ],
)
def test_r16_a_marker_scores_by_its_distance(square, earned):
    assert awards(hit(game(), Ben=square)) == earned


@pytest.mark.parametrize(("count", "points"), [(3, 4), (4, 2), (10, 2)])
def test_r17_the_giver_scores_double_with_three_players(count, points):
    assert hit(game(count), Ben=["H15", "J15"], Cy="H16").scores["Ana"] == points


@pytest.mark.parametrize(("variants", "giver"), [((), 3), (["scoring:giver=2"], 6)])
def test_r18_the_worked_example(variants, giver):
    state = hc.new_game(["Giver", "Yellow", "Red", "Green"], deck=[CARD], variants=variants)
    state = hit(state, Yellow=["H15", "F13"], Red=["G15", "I16"], Green=["A1", "K15"])
    assert state.scores == {"Giver": giver, "Yellow": 4, "Red": 4, "Green": 0}


def test_r21_a_guesser_who_times_out_loses_only_that_guess():
    state = play(until(game(3), "first_guess"), hc.TimeOut("Ben"), hc.Guess("Cy", "A1"))
    assert guessing_order(state, "second_guess") == ["Cy", "Ben"]
    assert [m.player for m in until(state, "choose").history[0].markers] == ["Cy", "Cy", "Ben"]


@pytest.mark.parametrize(("phase", "target"), [("choose", None), ("first_clue", hc.Square(7, 14))])
def test_r21_a_giver_who_times_out_before_the_first_clue_loses_the_round(phase, target):
    state = hc.apply(until(game(), phase), hc.TimeOut("Ana"))
    (lost,) = state.history
    assert (lost.scored, lost.awards, lost.target) == (False, (), target)
    assert (state.giver, state.round, state.rounds_left) == ("Ben", 2, 6)


def test_r21_timing_out_at_the_second_clue_is_the_same_as_stopping():
    state = hc.apply(until(game(), "first_guess"), hc.Guess("Ben", "H15"))
    state = until(state, "second_clue")
    timed_out = hc.apply(state, hc.TimeOut("Ana"))
    assert timed_out.history == hc.apply(state, hc.SkipClue("Ana")).history
    assert timed_out.scores["Ben"] == 3


def test_r23_a_host_undoes_a_clue_that_the_table_rejects():
    before = until(game(), "first_clue")
    state = hc.undo(hc.apply(before, hc.GiveClue("Ana", "sofa")))
    assert state == before
    assert hc.apply(state, hc.GiveClue("Ana", "sofa")).clues == ("sofa",)


def test_undo_takes_back_a_reveal_and_stops_at_the_start():
    state = misses(game())
    assert (hc.undo(state).phase, hc.undo(state).history) == ("second_clue", ())
    with pytest.raises(hc.IllegalActionError, match="no move to undo") as caught:
        hc.undo(game())
    assert caught.value.code == "nothing-to-undo"


def test_r14_a_clue_of_any_earlier_round_was_said():
    state = game(3, "race")
    words = [f"{a}{b}ola" for a in "bdkmt" for b in "aeiourl"]
    for word in words:
        assert not state.was_said(word)
        state = play_round(state, clues=word)
    assert all(state.was_said(word.upper()) for word in words)


def test_r14_was_said_knows_whole_clues_and_on_request_their_words():
    state = hc.apply(
        until(game(4, "words:first=3"), "first_clue"), hc.GiveClue("Ana", "Émile's T-shirt")
    )
    for _ in range(60):
        state = step(state)
    assert state.was_said("emiles tshirt")
    assert not state.was_said("shirt")
    found = [
        state.was_said(text, as_word=True) for text in ("SHIRT", "emile", "old t", "tshirt", "")
    ]
    assert found == [True, True, True, False, False]
