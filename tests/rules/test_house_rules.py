import itertools

import pytest
from helpers import (
    BUILT_IN,
    NAMES,
    assert_survives_saving,
    awards,
    codes,
    game,
    hit,
    matrix,
    misses,
    play,
    refusal,
    trail,
    until,
)
from hypothesis import event, given, settings
from hypothesis import strategies as st

import huescues as hc
from huescues.testing import check_variant, play_round


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", matrix(BUILT_IN, quick=["challenge"]))
def test_every_built_in_passes_check_variant(name):
    assert check_variant(name, max_examples=8) is None


@pytest.mark.parametrize("count", [3, 4])
def test_scoring_defaults_to_the_printed_values(count):
    assert trail(game(count, "scoring"))[-1].history == trail(game(count))[-1].history


def test_scoring_takes_other_values():
    state = game(4, "scoring:exact=10,frame=5,edge=0,giver=3,giver_edge=1")
    assert awards(hit(state, Ben=["H15", "A1"], Cy="H16", Di="H17")) == [
        ("Ben", 10, "exact"),
        ("Cy", 5, "frame"),
        ("Ana", 7, "giver"),
    ]


def test_when_guessers_cannot_score_a_tied_win_is_shared():
    futile = "scoring:exact=0,frame=0,edge=0"
    assert misses(game(3, futile), 6).winners == NAMES[:3]
    assert game(3, "tie-breaks:limit=2", futile).settings.max_tie_breaks == 2


@pytest.mark.parametrize("order", [1, -1])
def test_best_marker_counts_the_better_one_under_any_values(order):
    state = game(4, *["best-marker", "scoring:exact=1,edge=4"][::order])
    state = hit(state, Ben=["H15", "H17"], Cy=["H14", "H16"], Di=["G15", "A1"])
    assert state.scores == {"Ana": 4, "Ben": 4, "Cy": 2, "Di": 2}


def test_race_ends_after_the_round_in_which_someone_reaches_the_points():
    state = hit(misses(game(4, "race:points=4"), 9), Cy="H15")
    assert (state.phase, state.rounds_left) == ("choose", None)
    assert hit(state, Di="H16").winners == ("Cy",)


def test_race_with_equal_turns_finishes_the_lap():
    state = hit(game(4, "race:points=3,equal_turns=true", first="Cy"), Ana="H15")
    assert (misses(state, 2).phase, misses(state, 3).winners) == ("choose", ("Ana",))
    assert misses(hc.apply(state, hc.Leave("Ben")), 2).winners == ("Ana",)


def test_a_leavers_points_do_not_end_a_race():
    state = hit(game(4, "race:points=3,equal_turns=true"), Di="H15")
    assert misses(hc.apply(state, hc.Leave("Di")), 4).phase == "choose"


@pytest.mark.parametrize("order", [1, -1])
def test_with_a_race_and_a_cap_on_laps_whichever_comes_first_ends_the_game(order):
    state = game(3, *["race:points=3", "length:laps=2"][::order])
    assert hit(state, Ben="H15").winners == ("Ben",)
    assert misses(hit(state, Ben="H17"), 5).winners == ("Ben",)


def test_length_sets_the_laps():
    assert [game(7, f"length:laps={laps}").rounds_left for laps in (1, 3)] == [6, 20]


@pytest.mark.parametrize(("goal", "winners"), [(5, ("Ana", "Ben")), (6, ())])
def test_coop_players_win_together_if_their_scores_add_up_to_the_goal(goal, winners):
    state = misses(hit(game(2, f"coop:goal={goal}"), Ben="H15"), 3)
    assert (state.phase, state.winners) == ("over", winners)


def test_coops_goal_follows_the_table_and_the_length_and_is_shown():
    tables = [game(2, "coop"), game(3, "coop"), game(4, "coop"), game(4, "coop", "length")]
    assert [state.notes for state in tables] == [(hc.Note("goal", n),) for n in (7, 21, 34, 17)]


def test_teams_alternate_and_the_best_average_wins():
    state = game(5, "teams", "length")
    assert state.notes == (hc.Note("teams", (("Ana", "Cy", "Eli"), ("Ben", "Di"))),)
    state = hit(state, Ben=["H17", "H13"], Di="F15", Cy=["J15", "J16"], Eli=["F14", "F16"])
    assert misses(state, 4).winners == ("Ben", "Di")
    assert misses(hc.apply(state, hc.Leave("Di")), 3).winners == ("Ben",)


def test_level_teams_share_the_win():
    assert misses(game(3, "teams:count=3"), 6).winners == NAMES[:3]


def test_shared_squares_are_never_taken():
    state = hit(game(3, "shared-squares"), Ben=["H15", "H15"], Cy="H15")
    assert state.scores == {"Ana": 6, "Ben": 6, "Cy": 3}


def test_blind_is_all_three_settings():
    chosen = game(4, "blind").settings
    assert (chosen.simultaneous, chosen.shared_squares, chosen.blind) == (True, True, True)


def test_free_pick_allows_any_square():
    state = game(4, "free-pick")
    assert len(hc.legal_actions(state, "Ana")) == 480
    assert str(hc.apply(state, hc.Choose("Ana", "B2")).target) == "B2"


def test_dealt_gives_a_card_of_one():
    assert len(hc.legal_actions(game(4, "dealt", deck=None), "Ana")) == 1


def test_board_is_sampled_from_the_standard_one():
    full, small = hc.Board.standard(), game(4, "board", deck=None)
    board = small.settings.board
    assert (board.rows, board.columns, board["A1"], board["H15"]) == (
        8,
        15,
        full["B2"],
        full["P30"],
    )
    assert game(4, "board:rows=16,columns=30").settings.board == full
    assert refusal(until(small, "first_guess"), hc.Guess("Ben", "I1")).code == "off-board"


def test_words_allows_stories():
    story = "once upon a time a very old dragon slept beneath the quiet hills of home"
    state = until(game(4, "words:first=15,second=1"), "first_clue")
    assert (codes(state, story), codes(state, story + " again")) == ([], ["word-count"])
    assert codes(until(state, "second_clue"), "ripe plum") == ["word-count"]
    assert game(4, "words").settings == game().settings


def test_strict_refuses_a_reused_word_and_counts_hyphens_as_breaks():
    state = until(play_round(game(4, "strict"), clues=["plum", "ripe fig"]), "first_clue")
    verdicts = [
        codes(state, text) for text in ["Fig's", "plum", "t-shirt", "old t-shirt", "figure"]
    ]
    assert verdicts == [["repeat"], ["repeat"], ["word-count"], ["word-count"], []]
    state = until(hc.apply(state, hc.GiveClue("Ben", "jam")), "second_clue")
    assert (codes(state, "jam jar"), codes(state, "t-shirt")) == (["repeat"], [])


def test_taboo_bans_words_and_phrases():
    state = until(game(4, "taboo:words=Sky+ice cream"), "second_clue")
    for text in ["SKY", "sky-high", "night sky", "sky's", "ice-cream", "icecream"]:
        assert codes(state, text) == ["taboo"]
    for text in ["whisky", "ice", "ice cube", "cream ice"]:
        assert codes(state, text) == []


def test_kids_may_name_colors_but_not_squares():
    state = until(game(4, "kids"), "first_clue")
    assert (codes(state, "red"), codes(state, "H15")) == ([], ["location"])


def test_spoken_clues_are_not_judged():
    state = play_round(game(4, "spoken"), clues=["", ""])
    assert play_round(state, clues=["red or H15", "lighter"]).history[0].clues == ("", "")


def test_themes_change_from_round_to_round():
    notes = [misses(game(4, "themes"), rounds).notes[0] for rounds in range(6)]
    assert {note.key for note in notes} == {"theme"}
    assert len(set(notes)) > 3


@pytest.mark.parametrize(
    ("mix", "reason"),
    [
        (["coop", "teams"], "cannot be combined"),
        (["coop", "race"], "no fair goal"),
        (["coop", "tie-breaks:limit=1"], "no tie-break"),
        (["teams", "tie-breaks:limit=1"], "no tie-break"),
        (["teams:count=4"], "3 players cannot form 4 teams"),
        (["dealt", "free-pick"], '"Dealt target" and "Free pick" cannot be combined; turn one off'),
        (["race", "best-marker", "scoring:exact=0,frame=0,edge=0,giver=0"], "Nothing scores"),
        (["race", "board:rows=2,columns=2", "scoring:exact=0,frame=0,giver=0"], "Nothing scores"),
        (["board:rows=2,columns=2", "scoring:exact=2"], "no tie would end"),
    ],
)
def test_a_senseless_mix_is_refused_with_the_reason_in_any_order(mix, reason):
    for order in itertools.permutations(mix):
        with pytest.raises(hc.SetupError, match=reason):
            game(3, *order, deck=None)


POINTS = st.integers(0, 3)
OPTIONS = {
    "scoring": {"exact": POINTS, "frame": POINTS, "edge": POINTS, "giver": st.none() | POINTS},
    "race": {"points": st.integers(1, 12), "equal_turns": st.booleans()},
    "length": {"laps": st.integers(1, 2)},
    "tie-breaks": {"limit": st.integers(0, 2)},
    "coop": {"goal": st.none() | st.integers(1, 60)},
    "teams": {"count": st.integers(2, 5)},
    "board": {"rows": st.integers(1, 16), "columns": st.integers(1, 30)},
    "words": {"first": st.integers(1, 4), "second": st.integers(1, 4)},
    "taboo": {"words": st.just(["apple", "banana"])},
}


@st.composite
def mixes(draw):
    names = draw(st.lists(st.sampled_from(BUILT_IN), unique=True, min_size=2, max_size=8))
    return [
        {"name": name, "options": draw(st.fixed_dictionaries(OPTIONS.get(name, {})))}
        for name in names
    ]


@settings(max_examples=4 * settings().max_examples)
@given(mixes(), st.integers(2, 10), st.integers(0, 99), st.booleans())
def test_any_mix_plays_to_a_sound_end_or_is_refused(mix, count, seed, disruptions):
    try:
        state = game(count, *mix, seed=seed, deck=None)
    except hc.SetupError:
        event("refused")
        return
    state = trail(state, seed, disruptions)[-1]
    names, present = {variant["name"] for variant in mix}, {*state.players} - {*state.left}
    assert {*state.winners} <= present
    assert state.winners or names & {"coop", "all-hint", "abandon", "quizmaster", "puzzle"}
    if state.winners and state.settings.max_tie_breaks is None and not state.left:
        assert len(state.winners) == 1
    own_winners = {"coop", "teams", "knockout", "quizmaster", "all-hint", "captains"}
    if state.winners and not names & own_winners and not state.left:
        assert state.scores[state.winners[0]] == max(state.scores.values())
    assert_survives_saving(state, verify=True)


def test_a_blind_game_is_played_in_any_order():
    state = play(
        until(game(3, "blind"), "first_guess"), hc.Guess("Cy", "A1"), hc.Guess("Ben", "A1")
    )
    assert state.phase == "second_clue"


@pytest.mark.parametrize(
    "clue", ["l3mon", "lemonnn", "L3M0N!", "|emon", "1ce cr3am", "$ky", "app|e", "l3mon-tart"]
)
def test_taboo_sees_through_the_disguises_that_the_referee_does(clue):
    state = until(game(3, "taboo:words=lemon+ice cream+sky+apple"), "second_clue")
    assert codes(state, clue) == ["taboo"]
    assert codes(state, "lemonade") == codes(state, "ice") == []


def test_strict_sees_through_them_too():
    state = play(until(game(3, "strict"), "first_clue"), hc.GiveClue("Ana", "lemon"))
    assert codes(until(state, "second_clue"), "l3mon tart") == ["repeat"]
