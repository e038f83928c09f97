import hashlib
import itertools
import pickle

import numpy as np
import pytest
from helpers import codes, game, until

import huescues as hc

BLACK = "#000000"


def test_r1_the_board_has_16_rows_of_30_different_colors():
    board = hc.Board.standard()
    assert (board.rows, board.columns, len(board), len(set(board.values()))) == (16, 30, 480, 480)
    assert [str(square) for square in board][::479] == ["A1", "P30"]


def test_r1_the_colors_never_change():
    colors = " ".join(hc.Board.standard().values()).encode()
    assert hashlib.sha256(colors).hexdigest()[:16] == "eeb549e11098a6b1"


def test_r1_edges_do_not_wrap():
    assert hc.Square.parse("A1").distance("A30") == 29
    assert hc.Square.parse("A1").distance("P1") == 15


@pytest.mark.parametrize(("other", "moves"), [("H15", 0), ("G14", 1), ("J16", 2), ("I11", 4)])
def test_distance_is_counted_in_kings_moves(other, moves):
    assert hc.Square(7, 14).distance(other) == hc.Square.parse(other).distance("H15") == moves


@pytest.mark.parametrize("name", ["H15", "h15", "H 15", "h-15", "15H", " 15 - h\n", "H015"])
def test_a_square_has_several_spellings(name):
    assert hc.Square.parse(name) == hc.Square(7, 14)
    assert str(hc.Square.parse(name)) == "H15"


@pytest.mark.parametrize(
    "name",
    [
        "H1_5",
        "H1.5",
        "",
        None,
        True,
        1.5,
        "H",
        "15",
        "HH1",
        "Ж15",
        "H1½",
        "Ｈ１．５",
        "🍎15",
        "\ud80015",
        (7, 14),
        pytest.param("A" + "1" * 5000, id="huge"),
    ],
)
@pytest.mark.parametrize("action", [hc.Guess, hc.Choose])
def test_what_is_no_squares_name_is_malformed_at_once(action, name):
    with pytest.raises(hc.IllegalActionError, match=r"is not a square.*H15") as caught:
        action("Ana", name)
    assert caught.value.code == "malformed"
    assert len(str(caught.value)) < 200


@pytest.mark.parametrize(
    "name",
    [
        "Ｈ１５",
        "\u041d15",
        "\u039715",
        "１５ｈ",
        "H\u300015",
        "H\u201315",
        "H١٥",
        "\u200bH15 \u200b",
    ],
)
def test_a_square_is_read_in_any_width_and_from_look_alike_letters_as_the_referee_reads_it(name):
    assert hc.Square.parse(name) == hc.Square(7, 14)
    assert "location" in codes(until(game(), "first_clue"), name)


def test_a_square_takes_any_integer_and_holds_plain_ints():
    square = hc.Square(np.int64(7), np.uint8(14))
    assert repr(square) == "Square(row=7, column=14)"
    assert hc.Square(7, np.int64(14)) == square


@pytest.mark.parametrize(
    "place",
    [("7", 1), (1, 1.0), (True, 1), (1, None), (np.True_, 1), (np.float64(1), 1), (np.ones(2), 1)],
)
def test_a_square_is_made_of_whole_numbers(place):
    with pytest.raises(hc.IllegalActionError, match="whole numbers"):
        hc.Square(*place)


def test_a_square_without_a_name_still_prints():
    names = [str(hc.Square(*place)) for place in [(-1, 0), (26, 0), (25, 98), (0, -1), (0, -2)]]
    assert names == ["Square(-1, 0)", "Square(26, 0)", "Z99", "A0", "Square(0, -2)"]
    assert str(hc.Square(0, 10**5000)) == "Square(0, a huge number)"


def test_a_board_takes_names_and_is_read_only():
    board = hc.Board.standard()
    assert board["a1"] == board[hc.Square(0, 0)] == "#572e0b"
    for absent in ("Q1", "A31", "A0", hc.Square(-1, 0), "plum", None):
        assert absent not in board
        assert board.get(absent) is None
    with pytest.raises(TypeError):
        board["A1"] = BLACK
    with pytest.raises(AttributeError):
        board.rows = 1
    with pytest.raises(AttributeError):
        del board.rows


def test_boards_are_equal_by_their_colors():
    board = hc.Board([["#ABCDEF", BLACK], [BLACK, BLACK]])
    assert board["A1"] == "#abcdef"
    assert {board} == {pickle.loads(pickle.dumps(board))}
    assert board != hc.Board([["#abcdef", BLACK], [BLACK, "#000001"]])
    assert board != "board"
    assert repr(board) == "<Board of 2 rows by 2 columns>"


def test_the_largest_board_is_26_by_99():
    assert str(max(hc.Board([[BLACK] * 99] * 26))) == "Z99"


@pytest.mark.parametrize(
    ("colors", "complaint"),
    [
        ([], "1 to 26 rows, not 0"),
        ([[BLACK]] * 27, "1 to 26 rows, not 27"),
        ([[]], "1 to 99 columns, not 0"),
        ([[BLACK] * 100], "1 to 99 columns, not 100"),
        ([[BLACK], [BLACK, BLACK]], "Row B has 2 colors, but row A has 1"),
        ([["red"]], "Row A holds 'red'"),
        ([[BLACK + "\n"]], "Row A holds"),
        ([[0]], "Row A holds 0"),
        (None, "rows of"),
    ],
)
def test_a_faulty_board_is_refused(colors, complaint):
    with pytest.raises(hc.SetupError, match=complaint):
        hc.Board(colors)


def cards(count, *variants, seed=7):
    state = hc.new_game(["Ana", "Ben", "Cy"], seed=seed, variants=["race", *variants])
    for _ in range(count):
        yield state.card
        state = hc.apply(state, hc.TimeOut(state.giver))


def test_r3_every_square_is_on_exactly_one_of_120_cards():
    dealt = list(cards(120))
    assert {len(card) for card in dealt} == {4}
    assert sorted(itertools.chain(*dealt)) == list(hc.Board.standard())


def test_r3_the_squares_of_a_card_lie_well_apart():
    pairs = (pair for card in cards(120) for pair in itertools.combinations(card, 2))
    assert min(a.distance(b) for a, b in pairs) == 8


def test_r3_a_spent_deck_is_shuffled_again():
    dealt = list(cards(240))
    assert dealt[:120] != dealt[120:]
    assert sorted(dealt[:120]) == sorted(dealt[120:])


def test_squares_left_over_are_on_no_card():
    dealt = list(cards(12, "board:rows=3,columns=5"))
    assert len(set(dealt)) == 3
    assert len(set(itertools.chain(*dealt))) == 12


def test_a_seed_deals_the_same_cards_in_every_release():
    dealt = [" ".join(map(str, card)) for card in cards(121)]
    assert [dealt[0], dealt[1], dealt[120]] == ["D1 H12 L23 P4", "D23 H4 L15 P26", "C14 G25 K6 O17"]


def test_a_seed_is_its_text():
    assert list(cards(3, seed=7)) == list(cards(3, seed="7")) != list(cards(3, seed=-7))


def test_without_a_seed_every_game_differs():
    assert list(cards(8, seed=None)) != list(cards(8, seed=None))
