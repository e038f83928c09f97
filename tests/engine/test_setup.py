import attrs
import pytest
from helpers import NAMES, game, misses, squares

import huescues as hc


@pytest.mark.parametrize("count", range(3, 11))
def test_r2_three_to_ten_players_sit_in_the_order_given_and_start_from_zero(count):
    state = game(count)
    assert state.players == NAMES[:count]
    assert list(state.scores.items()) == [(name, 0) for name in NAMES[:count]]


@pytest.mark.parametrize("count", [0, 1, 2, 11])
def test_r2_other_numbers_of_players_are_refused(count):
    with pytest.raises(hc.SetupError, match=f"takes 3 to 10 players, not {count}"):
        hc.new_game([*NAMES, "Kim"][:count])


def test_r4_the_first_giver_is_the_first_seat_unless_named():
    assert game().giver == "Ana"
    state = game(first="Cy")
    assert (state.giver, state.awaiting, state.guessers) == ("Cy", ("Cy",), ("Di", "Ana", "Ben"))


def test_a_new_game_waits_for_the_first_choice():
    state = game(3)
    assert (state.phase, state.turn, state.round, state.rounds_left) == ("choose", 1, 1, 5)
    assert state.left == state.tied == state.clues == state.markers == state.notes == ()
    assert state.winners == state.history == state.variants == ()
    assert state.target is None
    assert state.events == (
        hc.RoundStarted(number=1, giver="Ana", guessers=("Ben", "Cy"), tied=()),
        hc.CardDrawn(player="Ana", card=squares("H15", "A1", "P30", "C25")),
        hc.TurnStarted(turn=1, phase=hc.Phase.CHOOSE, awaiting=("Ana",)),
    )


def test_the_printed_settings():
    assert game().settings == hc.Settings(
        board=hc.Board.standard(),
        min_players=3,
        max_players=10,
        laps=2,
        max_tie_breaks=None,
        card_size=4,
        free_pick=False,
        max_words=(1, 2),
        max_clue_length=60,
        languages=("en",),
        waived=(),
        simultaneous=False,
        shared_squares=False,
        blind=False,
    )


@pytest.mark.parametrize("players", ["Ana", b"Ana", {"A", "B", "C"}, dict.fromkeys("ABC"), 3, None])
def test_players_come_in_a_list(players):
    with pytest.raises(hc.SetupError, match="Give the players in a list"):
        hc.new_game(players)


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("", "cannot be blank"),
        ("x" * 65, "at most 64"),
        (None, "not None"),
        ("a\x1b[2J", r"holds U\+001B"),
        ("a\n", r"U\+000A"),
        ("a\x85", r"U\+0085"),
        ("a\ud800", r"U\+D800"),
        ("a\u202e", r"U\+202E"),
        ("Zoë", "Two players are named 'Zoë'"),
        ("Zoe\u0308", "Two players"),
        ("Ａna", "Two players"),
    ],
)
def test_a_name_that_cannot_be_shown_or_told_apart_is_refused(name, complaint):
    with pytest.raises(hc.SetupError, match=complaint):
        hc.new_game(["Ana", "Zoë", name])


def test_a_lobby_can_check_names_before_it_is_full():
    assert hc.check_players(["Ana"]) == ("Ana",)
    with pytest.raises(hc.SetupError, match="Two players are named 'Ana'"):
        hc.check_players(["Ana", "Ana"])


def test_names_are_kept_as_given():
    names = ("x" * 64, "Zoe\u0308", "👩\u200d🎨", "a", "A")
    assert hc.new_game(iter(names)).players == names


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"first": "Zed"}, "'Zed', is not one of the players"),
        ({"seed": 1.5}, "A seed is an int or a str"),
        ({"seed": True}, "A seed"),
        ({"seed": "\ud800"}, "A seed"),
        ({"seed": "x" * 1001}, "A seed"),
        ({"seed": 10**5000}, "A seed"),
        ({"deck": []}, "at least one card"),
        ({"deck": [["A1"], []]}, "at least one square"),
        ({"deck": ["A1"]}, "Give a card's squares in a list"),
        ({"deck": "A1"}, "Give the cards in a list"),
        ({"deck": [["plum"]]}, "In the deck, 'plum' is not a square"),
        ({"deck": [["A1", "Q1"]]}, "Q1, which is off the board"),
        ({"variants": "race"}, "Give the variants in a list"),
        ({"variants": ["race", "race:points=9"]}, "'race' is named twice"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_faulty_argument_is_refused(options, complaint):
    with pytest.raises(hc.SetupError, match=complaint):
        hc.new_game(NAMES[:3], **options)


def test_the_longest_seed_is_taken():
    assert game(seed="x" * 1000) != game(seed=int("9" * 1000))


def test_a_game_takes_up_to_a_hundred_variants():
    idle = [attrs.frozen(type("Idle", (), {"name": f"idle-{n}"}))() for n in range(101)]
    assert len(game(4, *idle[:100]).variants) == 100
    with pytest.raises(hc.SetupError, match="at most 100 variants, not 101"):
        game(4, *idle)


def test_a_game_whose_variant_is_gone_names_it_and_cannot_be_played_on():
    state = hc.loads(hc.dumps(game(4, "race")).replace('"race"', '"gone"'))
    with pytest.raises(hc.PluginError, match="needs the variant 'gone'") as caught:
        hc.apply(state, hc.Choose("Ana", state.card[0]))
    assert caught.value.plugin == "gone"


def test_ones_own_deck_is_dealt_in_order_and_again_from_the_top():
    state = game(deck=[["A1", "B2"], [hc.Square(2, 2)]])
    dealt = [misses(state, rounds).card for rounds in range(3)]
    assert dealt == [squares("A1", "B2"), squares("C3"), squares("A1", "B2")]


def test_a_board_must_hold_a_card_and_all_the_markers():
    assert len(game(4, "board:rows=2,columns=3", deck=None).settings.board) == 6
    with pytest.raises(hc.SetupError, match="5 squares is too small; this game needs 6"):
        game(4, "board:rows=1,columns=5", deck=None)
    with pytest.raises(hc.SetupError, match="too small"):
        game(2, "coop", "board:rows=1,columns=3", deck=None)


def test_shared_squares_need_no_room_for_every_marker():
    assert len(game(10, "board:rows=3,columns=4", "shared-squares", deck=None).players) == 10
