"""The house rules `herd` and `puzzle`, and the day's puzzle."""

import datetime

import pytest
from helpers import awards, game, play, step, variant

import huescues as hc
from huescues import daily
from huescues.bots import LexiconBot, next_move
from huescues.hosting import Room
from huescues.narration import Narrator
from huescues.testing import play_round

EN, DAY = Narrator(), datetime.date(2027, 1, 1)


def test_a_herds_target_is_the_lower_median_and_the_giver_has_no_share():
    guesses = {"Ana": "H15", "Ben": "G16", "Cy": "A30", "Di": "P14"}
    state = play_round(game(4, "herd"), guesses=guesses)
    assert str(state.history[0].target) == "G15"
    assert awards(state) == [("Ana", 2, "frame"), ("Ben", 2, "frame")]
    assert hc.CardDrawn not in map(type, state.events)


def test_a_herds_markers_are_unseen_and_under_two_leave_the_round_unscored():
    state = play(step(game(3, "herd")), hc.Guess("Ana", "H15"))
    assert hc.view(state, "Ben").markers == (hc.Marker("Ana", None),)
    state = play(state, hc.TimeOut("Ben"), hc.TimeOut("Cy"))
    reveal = EN.reveal(state.history[0], hc.view(state))
    assert (reveal.round.scored, reveal.outcome) == (False, "No one scored.")
    assert reveal.recap == ("It takes two markers to make a target.",)


def near(state, down, right):
    return hc.Square(state.target.row + down, state.target.column + right)


def hunt(count=3, *rules):
    """Start a puzzle whose target is far from every edge."""
    games = (game(count, *(rules or ["puzzle"]), seed=seed) for seed in range(99))
    return next(s for s in games if 4 <= s.target.row < 12 and 4 <= s.target.column < 26)


@pytest.mark.parametrize(
    ("down", "right", "told"),
    [
        (1, 0, "is hot; try a row before {row}"),
        (-3, 2, "is warm; try a row after {row}"),
        (2, 2, "is warm; try a column before {column}"),
        (1, -4, "is cold; try a column after {column}"),
        (0, 0, "is the target"),
    ],
)
def test_a_hunter_alone_is_told_how_a_try_went(down, right, told):
    state = step(hunt())
    state = play(state, hc.Guess("Ben", near(state, down, right)), hc.TimeOut("Cy"))
    [mark] = EN.marks(hc.view(state, "Ben"))
    told = told.format(row=str(mark.square)[0], column=str(mark.square)[1:])
    assert (mark.square, mark.label.endswith(told)) == (near(state, down, right), True)
    for seat in "Ana", "Cy", None:
        view = hc.view(state, seat)
        assert (EN.marks(view), view.markers[0].square) == ([], None)
        assert view.target == (state.target if seat == "Ana" else None)


def test_fewer_tries_score_more_and_a_time_out_uses_one_up():
    state = hunt(4, "puzzle:tries=3")
    target, miss = state.target, near(state, 1, 1)
    state = play_round(state, guesses={"Ben": target, "Cy": [None, miss, target], "Di": [miss] * 3})
    assert (awards(state), state.winners) == ([("Ben", 3, "found"), ("Cy", 1, "found")], ("Ben",))
    assert EN.reveal(state.history[0], hc.view(state)).recap == (
        "Found with try 1: Ben.",
        "Found with try 3: Cy.",
        "Not found by Di.",
    )


def test_no_one_wins_without_finding_it_even_with_points():
    state = hunt(3, "puzzle", "handicap:players=Ben")
    assert play_round(state, guesses={"Ben": near(state, 0, 1)}).winners == ()


def test_the_givers_time_out_loses_only_a_later_clue():
    state = step(step(hunt(2)))
    assert play(state, hc.TimeOut("Ana")).awaiting == ("Ben",)


def test_ninety_nine_hunters_may_use_all_eight_tries():
    state = hc.new_game([f"P{n}" for n in range(100)], seed=1, variants=["puzzle:tries=8"])
    while state.awaiting:
        state = step(state)
    assert len(state.history[0].markers) == 8 * 99


def test_the_target_does_not_depend_on_the_variants_named_before():
    noisy = variant(start_round=lambda: [hc.Note("noise", 1)])
    assert game(2, noisy, "themes", "puzzle").target == game(2, "puzzle").target


def clues_heard(name, language, guess, bot):
    state = daily.game(name, DAY, language=language)
    while state.awaiting:
        state = hc.apply(state, next_move(state, {state.giver: bot}) or hc.Guess(name, guess))
    return state.history[0].target, state.history[0].clues


def test_on_one_day_everyone_gets_the_same_target_and_in_a_language_the_same_clues():
    target, clues = clues_heard("Ana", "en", "A1", LexiconBot(1))
    assert clues_heard("Ben", "en", "P30", LexiconBot(imprecision=1)) == (target, clues)
    spanish = clues_heard("Ana", "es", "A1", LexiconBot(1))
    assert (spanish[0], len(clues), spanish[1] == clues) == (target, 6, False)
    assert str(target) == "N3"  # It must not change from one release to the next.
    assert daily.game("Ana", DAY + datetime.timedelta(1)).target != target


def test_a_result_tells_only_the_warmth_of_each_try():
    start = daily.game("Ana", DAY)
    beside = next(square for square in start.settings.board if square.distance(start.target) == 1)
    found = play_round(start, guesses={"Ana": [beside, None, start.target]})
    saved = Room.loads(Room.from_state(found, {start.giver: None, "Ana": 1}).dumps())
    assert daily.result(saved.state) == "Hues and Cues 2027-01-01: 3/6\n🟥⬜🎯"
    assert daily.result(play_round(start)) == "Hues and Cues 2027-01-01: X/6\n" + "⬜" * 6
    for other in start, play_round(game(2, "puzzle")):
        with pytest.raises(hc.SetupError, match="finished game of the day"):
            daily.result(other)
    with pytest.raises(hc.SetupError, match="date is a"):
        daily.game("Ana", "2027-01-01")


def test_a_rooms_bot_sets_the_puzzle_again_after_a_rematch():
    room = Room(variants=["puzzle"]).add_bot().join(1, "Ana").start()
    assert room.rematch().start().state.giver == room.state.giver == "Bot"
