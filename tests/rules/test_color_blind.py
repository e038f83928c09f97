"""The board for color-blind players, judged without the library that its script uses."""

import hashlib
import itertools
import runpy
from pathlib import Path

import pytest
from helpers import game

import huescues as hc
from huescues.lab import games
from huescues.narration import Narrator

JUDGE = runpy.run_path(Path(__file__).parents[2] / "scripts/measure/ciede2000.py")
BOARD = game(3, "color-blind").settings.board
# Machado, Oliveira and Fernandes (2009), at full severity.
SIGHTS = {
    "normal": [(1, 0, 0), (0, 1, 0), (0, 0, 1)],
    "protanopia": [
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ],
    "deuteranopia": [
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.01182, 0.04294, 0.968881),
    ],
}


def seen(color, sight):
    levels = JUDGE["linear"](color)
    mixed = (sum(a * b for a, b in zip(row, levels, strict=True)) for row in SIGHTS[sight])
    return JUDGE["lab_of_linear"](*(min(max(level, 0), 1) for level in mixed))


def least_difference(board, sight):
    labs = {square: seen(color, sight) for square, color in board.items()}
    return min(
        JUDGE["difference"](labs[one], labs[other])
        for one, other in itertools.combinations(board, 2)
        # Lightness alone sets the others more than 3 apart.
        if abs(labs[one][0] - labs[other][0]) < 6 and one.distance(other) > 2
    )


@pytest.mark.parametrize("sight", SIGHTS)
def test_no_square_has_a_look_alike_out_of_scoring_range(sight):
    assert (BOARD.rows, BOARD.columns) == (16, 30)
    assert least_difference(BOARD, sight) >= 3


def test_the_standard_board_would_not_pass():
    assert least_difference(hc.Board.standard(), "deuteranopia") < 1


def test_the_board_is_smooth():
    pairs = ((s, hc.Square(s.row + d, s.column + 1 - d)) for s in BOARD for d in (0, 1))
    steps = [[JUDGE["lab"](BOARD[s]) for s in pair] for pair in pairs if pair[1] in BOARD]
    assert max(JUDGE["difference"](*step) for step in steps) < 20


def test_it_has_every_basic_color_to_name():
    words = {Narrator().color(color).split()[-1] for color in BOARD.values()}
    assert words >= {"red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "gray"}


def test_bots_score_on_it():
    end = games.play(hc.new_game(games.seats(4), seed=1, variants=["color-blind"]), "1", 0, 200)
    guesses = [m.square.distance(r.target) for r in end.history for m in r.markers]
    assert sum(distance <= 2 for distance in guesses) > len(guesses) / 2


def test_it_stays_as_saved_games_have_it():
    assert hashlib.sha256(" ".join(BOARD.values()).encode()).hexdigest()[:16] == "4389bdc38990438c"


def test_it_cannot_be_sampled():
    with pytest.raises(hc.SetupError, match='"Color-blind board" and "Small board" cannot'):
        game(3, "board", "color-blind")
