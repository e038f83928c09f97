from helpers import game, hit, misses, play, until

import huescues as hc
from huescues import render


def captions(subject, reveal=None):
    return render.text(subject, reveal=reveal, color="none").splitlines()[19:]


def test_a_late_arrival_has_no_score_in_earlier_rounds():
    state = misses(play(misses(game(3, "drop-in")), hc.Join("Di")), 2)
    scores = [captions(state, round)[-1] for round in state.history]
    assert ["Di" in line for line in scores] == [False, False, True]
    assert render.html(state).count("Cy 0</li>") == 2


def test_scores_count_an_award_once_in_whatever_order_reveals_are_drawn():
    state = game(3, "handicap:players=Cy")
    assert captions(state)[-1] == "Scores: Ana 0, Ben 0, Cy 5"
    state = hit(state, Cy="H17")
    near, far = hit(state, Cy="H15"), misses(state)
    drawn = [(near, 1), (near, 0), (far, 1), (near, 1), (near, 1)]
    scores = [captions(end, end.history[place])[-1][-2:] for end, place in drawn]
    assert scores == [" 9", " 6", " 6", " 9", " 9"]


def test_a_question_shows_to_those_who_are_asked():
    state = play(until(game(3, "challenge"), "first_guess"), hc.Answer("Cy", "challenge"))
    question, stakes = captions(hc.view(state, "Ben"))[-2:]
    assert question.startswith("Ben, answer: Strike the clue? (no, yes) If more than half")
    assert stakes.endswith("loses a point.")
    assert captions(state)[-1] == "Waiting for an answer from Ben and Cy."


def test_a_round_of_a_hundred_players_stays_one_screen():
    variants = ["quizmaster", "blind", "double-down", "wager"]
    state = until(hc.new_game([f"P{n}" for n in range(100)], variants=variants), "first_guess")
    state = until(play(state, *(hc.Answer(p, "double-down") for p in state.guessers)), "answer")
    assert captions(state)[0] == "Doubling used by: P1, P2, P3 and 96 others"
    assert len(captions(state)) == 6


def test_clues_from_several_seats_are_captioned_by_author_and_an_unheard_one_is_hidden():
    state = until(game(4, "captains"), "first_clue")
    state = play(state, hc.GiveClue("Ana", "fog"), hc.GiveClue("Ben", "mist"))
    assert 'Clues: Ana "fog", Ben (hidden)' in captions(hc.view(state, "Cy"))
    ended = until(state, "choose")
    assert captions(ended, ended.history[0])[0].startswith('Clues: Ana "fog", Ben "mist", Ana')
