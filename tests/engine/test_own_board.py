"""Games and rooms on a board that the caller gives."""

import json

import pytest
from helpers import assert_survives_saving, game, misses, variant, wrapper

import huescues as hc
from huescues.hosting import Room

MINE = hc.Board([f"#{row:02x}{column:02x}80" for column in range(30)] for row in range(16))


def test_a_record_keeps_the_given_board_and_so_verifies_and_plays_on():
    state = misses(game(3, "board:rows=2,columns=3", board=MINE, deck=None))
    assert list(state.settings.board.values())[:2] == ["#040580", "#040f80"]
    assert hc.Board(json.loads(hc.dumps(state))["board"]) == MINE
    assert_survives_saving(state, verify=True)
    assert misses(hc.loads(hc.dumps(state))) == misses(state)
    assert "board" not in json.loads(hc.dumps(game()))


def test_verifying_finds_a_board_that_was_not_the_given_one():
    record = json.loads(hc.dumps(game(board=MINE)))
    del record["board"]
    with pytest.raises(hc.RecordError, match=r"settings\.board"):
        hc.loads(record, verify=True)


def test_a_variant_is_told_the_given_board_or_the_standard_one():
    rule = variant(settings=lambda board: {"board": hc.Board([[board["P30"]] * 30] * 16)})
    assert game(3, rule, board=MINE).settings.board["A1"] == MINE["P30"]
    assert game(3, rule).settings.board["A1"] == hc.Board.standard()["P30"]


def test_a_small_board_is_no_larger_than_the_given_one():
    small = hc.Board([["#000000", "#111111", "#222222"]] * 2)
    assert game(3, "board", board=small, deck=None).settings.board == small


def replace_the_board():
    return [{"board": hc.Board.standard()}, *(yield)]


@pytest.mark.parametrize(
    "rule",
    [
        "color-blind",
        variant(settings=lambda: {"board": hc.Board.standard()}),
        wrapper(settings=replace_the_board),
    ],
)
def test_a_variant_that_would_drop_the_given_board_is_refused(rule):
    assert game(3, rule).awaiting
    with pytest.raises(hc.SetupError) as caught:
        game(3, "kids", rule, "board", board=MINE, deck=None)
    name = getattr(rule, "name", rule)
    assert (
        str(caught.value) == f'The variant "{name}" brings its own board, so it cannot take yours.'
    )


def test_the_name_of_a_file_is_no_board():
    for start in (lambda: game(board="mine.csv"), lambda: Room(board="mine.csv")):
        with pytest.raises(hc.SetupError, match=r"Board\.load"):
            start()


def test_a_room_keeps_its_board_through_restarts_and_rematches():
    room = Room(board=MINE).join(1, "Ana").add_bot().add_bot()
    for _ in range(2):
        room = Room.loads(room.dumps()).start()
        assert room.state.settings.board == MINE
        room = room.rematch()
    seats = {"Ana": 1, "Ben": 2, "Cy": None}
    assert Room.from_state(game(3, board=MINE), seats).rematch().board == MINE


def test_a_room_explains_a_clash_of_boards_and_can_go_back_to_the_standard_one():
    room = Room(variants=["color-blind"]).configure(board=MINE).join(1, "Ana").add_bot().add_bot()
    assert "brings its own board" in str(room.problem)
    assert room.configure(board=hc.Board.standard()).problem is None


def test_a_lobbys_rulebook_is_for_its_own_board_unless_a_variant_refuses_that():
    rule = variant(settings=lambda board: {"laps": 2 if board == MINE else 3})
    assert Room(variants=[rule], board=MINE).rulebook() != Room(variants=[rule]).rulebook()
    clashing = Room(variants=["color-blind"]).add_bot().add_bot().add_bot()
    assert clashing.configure(board=MINE).rulebook() == clashing.rulebook()
