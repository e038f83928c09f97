import itertools

import attrs
import pytest

import huescues as hc
from huescues.bots import LexiconBot, first_legal
from huescues.bots.colors import point
from huescues.bots.lexicon import shipped

BOARD = hc.Board.standard()
NAMES = ["Ana", "Ben", "Cy", "Di"]


def after_clue(clue, *variants):
    state = hc.new_game(NAMES, seed=1, variants=["spoken", *variants])
    state = hc.apply(state, hc.Choose("Ana", state.card[0]))
    return hc.apply(state, hc.GiveClue("Ana", clue))


def best(state, bot=None):
    return next((bot or LexiconBot(1)).choices(hc.view(state, state.awaiting[0]))).square


def guess(clue):
    return best(after_clue(clue))


def place(state, *squares):
    for square in squares:
        state = hc.apply(state, hc.Guess(state.awaiting[0], square))
    return state


def second_guess(first, second, markers=("P28", "P29", "P30")):
    return best(hc.apply(place(after_clue(first), *markers), hc.GiveClue("Ana", second)))


@pytest.mark.parametrize(
    ("clue", "square"),
    [
        ("banana", "C14"),
        ("Elmo", "H4"),
        ("chocolate", "B2"),
        ("sky", "J20"),
        ("flamingo", "L10"),
        ("lavender", "L16"),
        ("envy", "C25"),
        ("Cookie Monster", "M23"),
        ("gray", "H16"),
        ("24 carrot", "E7"),
    ],
)
def test_a_known_clue_scores_on_the_square_of_its_color(clue, square):
    assert guess(clue).distance(square) <= 2


@pytest.mark.parametrize(
    ("form", "plain"),
    [
        ("FROGS!", "frog"),
        ("peaches", "peach"),
        ("cherries", "cherry"),
        ("wolves", "wolf"),
        ("Kermit's", "kermit"),
        ("Kermit’s", "kermit"),
        ("jalapeño", "jalapeno"),
        ("cotton-candy", "cotton candy"),
        ("bubble gum", "bubblegum"),
        ("the ocean", "ocean"),
        ("froggish", "frog"),
        ("grassiness", "grass"),
        ("flamingoo", "flamingo"),
        ("pumkin", "pumpkin"),
        ("megaflamingo", "flamingo"),
        ("tomatoketchup", "tomato ketchup"),
        ("ripe plum", "plum"),
        ("a big tennis ball", "tennis ball"),
    ],
)
def test_other_forms_of_a_word_mean_the_same(form, plain):
    assert guess(form).distance(guess(plain)) <= 1


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("fuschia", "fuchsia"),
        ("fushia", "fuchsia"),
        ("biege", "beige"),
        ("muave", "mauve"),
        ("kahki", "khaki"),
        ("turqoise", "turquoise"),
        ("burgandy", "burgundy"),
        ("brocolli", "broccoli"),
        ("rasberries", "raspberry"),
    ],
)
def test_a_usual_misspelling_is_trusted_more_than_the_others_markers(typed, meant):
    assert best(place(after_clue(typed), "P28", "P29")) == guess(meant)


@pytest.mark.parametrize("thing", ["frog", "tomato", "smurf"])
def test_shade_words_lighten_and_darken(thing):
    dark, plain, pale = (point(BOARD[guess(f"{s} {thing}")])[0] for s in ("dark", "", "pale"))
    assert dark < plain < pale


def test_a_shade_word_with_nothing_to_tint_is_the_thing():
    assert guess("cream zzqx") == guess("cream")


def test_the_word_with_the_firmer_color_wins_a_clash():
    assert guess("lime jello").distance(guess("lime")) <= 1
    assert guess("cartoon frog").distance(guess("frog")) <= 1


def test_a_word_that_is_no_name_takes_the_colors_of_names_that_hold_it():
    assert "klein" not in shipped().entries
    assert guess("klein").distance("O24") <= 3


def test_a_whole_story_is_understood():
    story = "once there was a frog on a leaf in the grass " * 80 + "x" * 500
    assert best(after_clue(story, "words:first=1000")).distance(guess("frog")) <= 2


def test_the_second_guess_uses_both_clues():
    assert second_guess("flamingo", "zzqx", ("A28", "H28", "P30")).distance(guess("flamingo")) <= 1
    # A tulip may be red or yellow, and the first clue says which.
    assert second_guess("cheese", "tulip").distance(guess("banana")) <= 2
    assert second_guess("ketchup", "tulip").distance(guess("ketchup")) <= 2


@pytest.mark.parametrize("clue", ["zzqx", "", "草莓"])
def test_with_an_unknown_clue_it_follows_the_others(clue):
    assert best(place(after_clue(clue), "M20", "M21")).distance("M20") <= 2


def test_with_a_known_clue_it_ignores_the_others():
    assert best(place(after_clue("banana"), "M20", "M21")) == guess("banana")


def test_hidden_markers_tell_it_nothing():
    assert best(place(after_clue("zzqx", "blind"), "M20")) == guess("zzqx")


@pytest.mark.parametrize("imprecision", [0, 1, 10])
def test_it_offers_each_free_square_once(imprecision):
    view = hc.view(place(after_clue("banana"), "C14", "A1"), "Di")
    offered = [action.square for action in LexiconBot(1, imprecision=imprecision).choices(view)]
    assert sorted(offered) == [action.square for action in view.legal_actions]


def test_it_takes_an_occupied_square_where_squares_are_shared():
    state = place(after_clue("banana", "shared-squares"), guess("banana"))
    assert best(state) == guess("banana")


def test_it_does_not_double_its_marker_when_only_one_counts():
    def again(*variants):
        state = place(after_clue("banana", "shared-squares", *variants), *[guess("banana")] * 3)
        return best(hc.apply(state, hc.GiveClue("Ana", "zzqx")))

    assert again().distance(guess("banana")) <= 1
    assert again("best-marker") != guess("banana")


def test_it_reads_the_colors_of_another_board():
    @attrs.frozen
    class Stripes:
        name = "stripes"

        @hc.hookimpl
        def huescues_settings(self):
            row = [c for c in ("#2244dd", "#ffee22", "#808080", "#dd2222") for _ in range(5)]
            return {"board": hc.Board([row] * 5)}

    for clue, stripe in {"ocean": 0, "banana": 1, "gray": 2, "ketchup": 3}.items():
        state = after_clue(clue, Stripes())
        assert (
            first_legal(state, LexiconBot(1).choices(hc.view(state, "Ben"))).square.column // 5
            == stripe
        )


def test_imprecise_bots_agree_about_as_often_as_people():
    words = [entry.name for entry in shipped().entries.values() if entry.said][::3]
    bots = [LexiconBot(seed, imprecision=1) for seed in range(4)]
    close = [
        one.distance(other) <= 1
        for state in map(after_clue, words)
        for one, other in itertools.combinations([best(state, bot) for bot in bots], 2)
    ]
    assert sum(close) / len(close) == pytest.approx(0.18, abs=0.03)
