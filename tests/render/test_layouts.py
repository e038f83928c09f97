"""The layouts for phones, and names that are long, right-to-left or of several scripts."""

import functools
import io
from xml.etree import ElementTree

import pytest
from helpers import game, hit, misses, play, step, until
from PIL import Image, ImageChops

import huescues as hc
from huescues import render
from huescues.narration import Narrator
from huescues.testing import play_round

BOARD = hc.Board.standard()
REVEALED = hit(game(), Ben="H15", Cy="A1")
MARK = "\u200e"


def parsed(subject, layout, **options):
    return ElementTree.fromstring(render.svg(subject, layout=layout, **options))


def texts(picture):
    return [element.text for element in picture.findall(".//{*}text")]


def squares(picture, tag="rect"):
    return {one.get("data-square"): one for one in picture.findall(f".//{{*}}{tag}[@data-square]")}


def image(subject, **options):
    return Image.open(io.BytesIO(render.png(subject, **options))).convert("RGB")


@pytest.mark.parametrize("layout", ["wide", "tall"])
def test_every_square_and_marker_says_which_it_is(layout):
    picture = parsed(REVEALED, layout, reveal=REVEALED.history[0])
    assert {name: rect.get("fill") for name, rect in squares(picture).items()} == {
        str(square): color for square, color in BOARD.items()
    }
    assert list(squares(picture, "g")) == ["H15", "A1"]


def test_the_tall_board_is_upright_with_a_name_in_every_square():
    picture = parsed(BOARD, "tall")
    assert picture.get("width") == "360"
    assert texts(picture) == [str(square) for square in BOARD]
    assert squares(picture)["P1"].get("y") == squares(picture)["A1"].get("y")
    assert float(picture.find(".//{*}g[@font-size]").get("font-size")) >= 10


def test_the_card_is_drawn_alone_and_then_the_target():
    card = parsed(hc.view(game(), "Ana"), "card", narrator=Narrator("es"))
    assert list(squares(card, "g")) == ["H15", "A1", "P30", "C25"]
    assert {"2: A1", "marrón oscuro"} <= {*texts(card)}
    assert texts(parsed(hc.view(step(game()), "Ana"), "card"))[1:] == ["H15", "pale orangish pink"]


def test_a_close_up_has_the_squares_around_the_target_its_color_and_a_key():
    picture = parsed(REVEALED, "close", reveal=REVEALED.history[0])
    assert set(squares(picture)) == {str(s) for s in BOARD if s.distance("H15") <= 3}
    assert {"pale orangish pink", "The frame around the target"} <= {*texts(picture)}
    assert "Markers: Ben H15, Cy A1" in texts(picture)
    corner = play_round(game(), target="P30")
    assert min(squares(parsed(corner, "close", reveal=corner.history[0]))) == "J24"


@pytest.mark.parametrize("layout", ["card", "close"])
def test_a_reveal_without_a_target_is_told(layout):
    state = hc.apply(game(3, "pause"), hc.TimeOut("Ana"))
    assert "Round 1: Ana chose no target" in texts(parsed(state, layout))


@pytest.mark.parametrize(
    ("layout", "reason"),
    [("card", "sees a card or a target"), ("close", "reveal="), ("small", "not 'small'")],
)
def test_a_layout_that_cannot_be_drawn_says_why(layout, reason):
    with pytest.raises(ValueError, match=reason):
        render.svg(hc.view(game(), "Ben"), layout=layout)


@pytest.mark.parametrize("size", ["rows=1,columns=4", "columns=4", "rows=4,columns=1", "rows=2"])
def test_any_board_draws_in_any_layout(size):
    state = game(3, f"board:{size}", deck=None)
    ended = misses(state)
    for layout in ("wide", "tall", "card"):
        assert "1: " in render.svg(hc.view(state, "Ana"), layout=layout)
    assert "data-square" in render.svg(ended, reveal=ended.history[0], layout="close")
    assert "1: " in render.html(hc.view(state, "Ana"))


@pytest.mark.parametrize("layout", ["wide", "tall", "close"])
def test_the_widest_names_stay_on_the_picture(layout):
    state = misses(hc.new_game(["W" * 30, "M" * 30, "@" * 64]))
    picture = image(state, reveal=state.history[0], layout=layout)
    edge = picture.crop((picture.width - 4, 0, picture.width, picture.height))
    assert edge.getextrema() == ((255, 255),) * 3


def test_lines_break_between_graphemes():
    lines = render.wrap("किताब" * 5, 10)
    assert "".join(map(str.strip, lines)) == "किताब" * 5
    assert {line.strip()[0] for line in lines} <= {*"कतब"}


def test_a_right_to_left_name_is_kept_from_moving_its_neighbors():
    state = hit(hc.new_game(["Ana", "שרה", "דוד"], deck=[["H15"]]), שרה="H15")
    scores = f"Scores: Ana 2, {MARK}שרה{MARK} 3, {MARK}דוד{MARK} 0"
    assert all(scores in draw(state) for draw in (render.text, render.svg, render.html))
    assert Narrator().awards(state.history[0])[0].startswith(f"{MARK}שרה{MARK}: +3")
    assert Narrator().text(hc.Message("{player}", player="שרה")) == "שרה"


@functools.cache
def draws_chinese_and_emoji():
    """Without a font for them, two characters are drawn as the same box."""
    states = (hc.new_game(["Ana", "Ben", f"Cy {one}"], seed=0) for one in "小明🎉🎈")
    return len({render.png(hc.view(state)) for state in states}) == 4


@pytest.mark.parametrize("first", ["❤️ Bo", "علاء", "Zoe\u0308", "1️⃣", "👩‍👧"])
@pytest.mark.parametrize("last", ["小明", "Cy 🎉"])
@pytest.mark.slow
def test_a_name_in_a_png_is_drawn_alike_whatever_follows_it(first, last):
    def scores(name):
        picture = image(hc.new_game([first, "Al", name], first="Al"))
        return picture.crop((0, picture.height - 70, 260, picture.height))

    if not draws_chinese_and_emoji():
        pytest.skip("It needs fonts for Chinese and for emoji.")
    assert ImageChops.difference(scores(last), scores("Яна")).getbbox() is None


@pytest.mark.parametrize(
    "names", [["Alex", "alex", "ALEX"], ["101", "102", "?!"], ["小明", "小红", "小"]]
)
def test_markers_are_letters_and_differ(names):
    state = until(hc.new_game(["Zed", *names]), "second_clue")
    marks = [texts(marker)[0] for marker in squares(parsed(state, "wide"), "g").values()]
    assert len(set(marks)) == 3
    assert all(mark.isalpha() for mark in marks)


def test_the_page_tells_all_that_the_terminals_replay_does():
    state = until(game(4, "challenge", "drop-in", "race:points=30"), "first_guess")
    votes = [hc.Answer(player, "strike", True) for player in state.guessers]
    state = play(state, hc.Answer("Cy", "challenge"), *votes, hc.Join("Eli"))
    state = until(until(state, "choose"), "first_guess")
    state = play(state, hc.Answer("Cy", "challenge"), *map(hc.TimeOut, state.guessers[1:]))
    page = render.html(hc.apply(state, hc.Answer(state.awaiting[0], "strike", False)))
    for told in ("bbbbbbova&quot; was struck", "Cy challenged", "Eli joined", "stands", ": 30"):
        assert told in page
