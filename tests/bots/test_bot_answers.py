import json

import pytest
from helpers import game, misses, play, until, variant

import huescues as hc
from huescues.bots import LexiconBot, first_legal


def answers(state, player, imprecision=0, seed=1):
    choices = LexiconBot(seed, imprecision=imprecision).choices(hc.view(state, player))
    return [(a.question, a.value) for a in choices if isinstance(a, hc.Answer)]


def clued(text, *rules):
    return hc.apply(until(game(4, *rules), "first_clue"), hc.GiveClue("Ana", text))


@pytest.mark.parametrize(("clue", "cheats"), [("H12-peach", True), ("peach", False)])
def test_a_bot_challenges_and_strikes_only_a_clue_that_names_a_square(clue, cheats):
    state = clued(clue, "challenge")
    assert answers(state, "Di") == [("challenge", True)] * cheats
    assert answers(hc.apply(state, hc.Answer("Ben", "challenge")), "Di") == [("strike", cheats)]


def test_a_bot_doubles_on_some_clues_that_it_knows_and_at_its_last_chance():
    def takers(state):
        return sum(bool(answers(state, "Di", seed=seed)) for seed in range(40))

    assert 4 < takers(clued("banana", "double-down")) < 20
    assert takers(clued("xqzzv", "double-down")) == 0
    assert takers(until(misses(game(4, "double-down", "length"), 2), "first_guess")) == 40


def test_a_bot_stakes_when_it_is_sure_or_when_it_is_behind_and_has_company():
    guesses = hc.Guess("Ben", "C3"), hc.Guess("Cy", "C4"), hc.Guess("Di", "P1")
    sure, unsure = (play(clued(text, "wager"), *guesses) for text in ("banana", "xqzzv"))
    assert answers(sure, "Ben") == [("wager", 2)]
    assert answers(unsure, "Ben") == answers(sure, "Ben", imprecision=1) == [("wager", 0)]
    behind = play(clued("xqzzv", "wager", "handicap:players=Cy"), *guesses)
    assert [answers(behind, player)[0][1] for player in ("Ben", "Cy", "Di")] == [2, 0, 0]


def test_a_bot_swaps_only_a_hard_card():
    swaps = [answers(game(4, "redraw", deck=None, seed=seed), "Ana") for seed in range(60)]
    assert 3 < swaps.count([("redraw", True)]) < 25


def test_bots_answer_a_strangers_questions_legally_and_do_not_take_an_offer_for_ever():
    def again(state):
        return [hc.steps.Offer("again", state.present, text="?")]

    ask = variant("ask", after_step=lambda step, state: [
        hc.steps.Ask("pick", state.guessers, text="?", options=("a", 7, False))
    ] * isinstance(step, hc.steps.PlaceMarkers))  # fmt: skip
    state, bot = game(4, variant(after_step=again), ask, "tie-breaks", deck=None), LexiconBot(1)
    while state.awaiting:
        choices = (action for p in state.present for action in bot.choices(hc.view(state, p)))
        state = hc.apply(state, first_legal(state, choices))
    given = {(e.question, e.value) for e in state.events if isinstance(e, hc.Answered)}
    assert given == {("again", True), ("pick", "a"), ("pick", 7), ("pick", False)}


@pytest.mark.parametrize("teams", [[["Anna", "Cy"], ["Ben", "Di"]], 7, [None]])
def test_a_bot_plays_on_from_a_record_whose_teams_note_was_edited(teams):
    record = json.loads(hc.dumps(until(game(4, "teams"), "second_clue")))
    record["events"][2]["note"]["value"] = teams
    state = hc.loads(json.dumps(record))
    assert first_legal(state, LexiconBot(1).choices(hc.view(state, "Ana"))).player == "Ana"
