"""Absurd input is refused in a new game, and is no burden in a saved one."""

import itertools
import json
import tracemalloc

import pytest
from helpers import NAMES, assert_same_game, codes, game, misses, play, trail, variant

import huescues as hc
from huescues import steps

TAGS = [f"en-x{number}" for number in range(5000)]


def saved_with(name, options, **settings):
    """Make the record that an earlier release would have saved under these options."""
    data = json.loads(hc.dumps(game(4, name)))
    data["variants"][0]["options"] |= options
    data["settings"] |= settings
    return json.dumps(data)


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [
        ("language", {"codes": TAGS}, "at most 50 languages"),
        ("taboo", {"words": ["a" * 101]}, "at most 100 characters"),
        ("scoring", {"exact": 2**53 + 1}, "too large"),
        ("scoring", {"giver": 10**9 + 1}, "too large"),
        ("handicap", {"points": -(2**53)}, "too large"),
        ("length", {"laps": 10**13}, "too large"),
        ("race", {"points": 2**53}, "too large"),
        ("coop", {"goal": 2**53}, "too large"),
        ("tie-breaks", {"limit": 2**53}, "too large"),
        ("abandon", {"rounds": 2**53}, "too large"),
        ("quizmaster", {"rounds": 2**53}, "too large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_absurd_option_is_refused_in_a_new_game_alone(name, options, reason):
    with pytest.raises(hc.SetupError, match=reason):
        game(4, {"name": name, "options": options})
    assert misses(hc.loads(saved_with(name, options))).round == 2


def test_a_saved_game_with_many_tags_of_one_language_still_judges_clues():
    state = hc.loads(saved_with("language", {"codes": TAGS}, languages=TAGS))
    assert codes(state, "red") == ["color-name"]


def test_a_long_clue_is_checked_against_thousands_of_taboo_words():
    words = list(map("".join, itertools.product("bcdfghjklmnpqrstvwx", repeat=3)))
    state = game(4, {"name": "taboo", "options": {"words": words}}, "words:first=1000")
    found = hc.check_clue(state, "-".join("a" * 1494 + "dcbb") + " dc")
    assert [v.message[1:4] for v in found if v.code == "taboo"] == ["bdc", "cbb", "dcb"]


def crowded_round(plan, moves):
    """Save a round of 100 seats under some steps, with so many of its moves played."""
    crowd = {"max_players": 100, "drop_in": True, "shared_squares": True}
    rule = variant(settings=lambda: crowd, plan_round=lambda state: plan(state.guessers))
    state = hc.new_game([*NAMES, *map(str, range(90))], deck=[["H15"]], variants=[rule])
    state = play(state, hc.Choose("Ana", "H15"), hc.GiveClue("Ana", "mist"))
    for _ in range(moves):
        state = hc.apply(state, hc.legal_actions(state, state.awaiting[0])[0])
    return hc.dumps(play(state, *[hc.Leave("Di"), hc.Join("Di")] * (moves // 2)))


OPENING = steps.ChooseTarget(), steps.SayClue()
QUESTIONS = [steps.Ask(str(number), "Ben", text="", options=[0]) for number in range(990)]


@pytest.mark.parametrize(
    ("plan", "moves"),
    [
        (lambda guessers: [*OPENING, *[steps.PlaceMarkers(guessers)] * 30], 2900),
        (lambda _: [*OPENING, *QUESTIONS], 989),
    ],
    ids=["markers", "questions"],
)
@pytest.mark.slow
def test_opening_a_crowded_round_takes_memory_in_proportion_to_its_record(plan, moves):
    text = crowded_round(plan, moves)
    hc.loads(hc.dumps(game()))
    tracemalloc.start()
    try:
        hc.undo(hc.loads(text))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 50 * len(text)


def test_an_opened_game_is_undone_through_each_of_its_states():
    states = trail(game(5, "challenge", "wager", deck=None), seed=3)
    assert len(states) > 2 * 64
    opened = hc.loads(hc.dumps(states.pop()))
    for earlier in reversed(states):
        opened = hc.undo(opened)
        assert_same_game(opened, earlier)
    with pytest.raises(hc.IllegalActionError, match="no move to undo"):
        hc.undo(opened)
