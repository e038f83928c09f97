import re
import unicodedata
from html.parser import HTMLParser
from xml.etree import ElementTree

import attrs
import pytest
from helpers import game, hit, misses, play, step, trail, until

import huescues as hc
from huescues import render
from huescues.testing import play_round

ESCAPES = re.compile(r"\x1b\[[0-9;]*m")
HOSTILE = ["<script>alert(1)</script>", "]]>&", "{0}[red]", "=1+1\uffff"]
REVEALED = hit(game(), Ben=["H15", "A1"], Cy="G14", Di="J17")


def texts(picture):
    return [element.text for element in ElementTree.fromstring(picture).findall(".//{*}text")]


def row(picture, letter):
    return next(line for line in picture.splitlines() if line.startswith(f"{letter} "))[2:-2]


def columns(line):
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in ESCAPES.sub("", line))


def test_the_svg_has_every_color_and_coordinate():
    board = hc.Board.standard()
    picture = board._repr_svg_()
    fills = [rect.get("fill") for rect in ElementTree.fromstring(picture).findall(".//{*}rect")]
    assert fills[1:] == list(board.values())
    assert set(texts(picture)) == {*"ABCDEFGHIJKLMNOP", *map(str, range(1, 31))}


def test_only_the_givers_picture_has_the_card_and_then_the_target():
    assert {"1: H15", "4: C25"} <= set(texts(hc.view(game(), "Ana")._repr_svg_()))
    assert "Target: H15 (#" in render.svg(hc.view(step(game()), "Ana"))
    assert "Card: 1 H15 (#" in render.text(hc.view(game(), "Ana"), color="none")
    other = game(deck=[["B2", "B3"]])
    for draw in (render.svg, render.text, render.html, hc.State._repr_svg_):
        assert draw(game()) == draw(other)
        assert draw(step(game())) == draw(step(other))


def test_a_reveal_shows_the_frame_the_markers_and_who_scored_what_and_why():
    picture = render.text(REVEALED, reveal=REVEALED.history[0], color="none")
    assert [row(picture, letter)[26:34] for letter in "GHIJ"] == [
        "┌C───┐ .",
        "│ >B │ .",
        "└────┘ .",
        " . . . D",
    ]
    assert picture.splitlines()[0] == "Round 1: Ana chose H15"
    assert picture.splitlines()[-6:] == [
        "Markers: Ben H15 A1, Cy G14, Di J17",
        "Ben: +3 on the target (H15)",
        "Cy: +2 in the frame (G14)",
        "Di: +1 touching the frame (J17)",
        "Ana: +2 for giving the clues",
        "Scores: Ana 2, Ben 3, Cy 2, Di 1",
    ]
    vector = render.svg(REVEALED, reveal=REVEALED.history[0])
    assert 'x="312" y="144" width="72" height="72"' in vector
    assert vector.count("<circle") == 4


def test_an_earlier_reveal_has_the_scores_of_its_time():
    later = hit(REVEALED, Cy="H15")
    assert render.text(later, reveal=later.history[0]) == render.text(
        REVEALED, reveal=later.history[0]
    )


def test_the_frame_stops_at_the_edge_of_the_board():
    state = play_round(game(), target="A1")
    assert 'x="0" y="0" width="48" height="48"' in render.svg(state, reveal=state.history[0])


@pytest.mark.parametrize(
    ("state", "last_lines"),
    [
        (
            hc.apply(game(3), hc.Leave("Ben")),
            ["Scores", "Left the game: Ben", "Ana and Cy win together."],
        ),
        (misses(game(2, "coop"), 4), ["Scores", "Together: 0 of 7", "No one wins."]),
        (
            misses(hit(game(3), Cy="H17"), 5),
            ["No one scored.", "Scores", "The winner is Cy, with 1 point."],
        ),
        (game(4, "teams"), ["Scores", "Team of Ana and Cy: 0", "Team of Ben and Di: 0"]),
        (step(until(game(3, "blind"), "first_guess")), ["Clue", "Markers: Ben (hidden)", "Scores"]),
    ],
)
def test_the_captions_tell_how_things_stand(state, last_lines):
    for line, part in zip(render.text(state).splitlines()[-3:], last_lines, strict=True):
        assert part in line


def test_players_with_one_initial_get_different_marks():
    state = hc.new_game(["Zed", "Ana", "abe", "Al", "Ali", "桜子", "42"], deck=[["P1"]])
    picture = render.text(until(state, "second_clue"), color="none")
    assert row(picture, "A").startswith("AnAb LAi桜 A .")
    assert "Ana 0, abe [Ab] 0, Al [L] 0, Ali [Ai] 0" in picture
    assert render.initials(state.players) == ["Z", "An", "Ab", "L", "Ai", "桜", "A"]


def test_a_name_of_emoji_alone_has_its_own_mark():
    assert render.initials(["🦊", "👩‍🚀!", "Ben 🦊", "🐸1", "🐸2"]) == [
        "🦊",
        "👩‍🚀",
        "B",
        "🐸",
        "A",
    ]


def test_a_shared_square_says_that_it_holds_more():
    state = until(game(3, "shared-squares"), "second_clue")
    assert row(render.text(state, color="none"), "A").startswith("B+ .")
    assert "B+" in texts(render.svg(state))


def test_the_three_kinds_of_color():
    true, few, none = (render.text(REVEALED, color=color) for color in ("truecolor", "256", "none"))
    assert "\x1b[48;2;87;46;11m" in true
    assert "48;5;" not in true
    assert "\x1b[48;5;52m" in few
    assert "48;2;" not in few
    assert "\x1b" not in none
    with pytest.raises(ValueError, match="not 'sepia'"):
        render.text(REVEALED, color="sepia")
    with pytest.raises(TypeError, match="Cannot draw a str"):
        render.svg("board")


@attrs.frozen
class Vast:
    name = "vast"

    @hc.hookimpl
    def huescues_settings(self):
        return {"board": hc.Board([["#ffffff"] * 99] * 26), "card_size": 9}

    @hc.hookimpl
    def huescues_start_round(self):
        return [hc.Note("trick", "\x1b[2J\u202e" + "x" * 200)]


def test_text_fits_80_columns_on_any_board_with_any_names():
    state = hc.new_game(["桜" * 64, "a" * 64, "b c" * 20], seed=1, variants=[Vast()])
    for view in (hc.view(state, state.giver), hc.view(until(state, "second_guess"))):
        picture = render.text(view)
        assert max(map(columns, picture.splitlines())) <= 80
        assert not {"\x1b", "\u202e"} & set(ESCAPES.sub("", picture))
        assert picture.count("48;2;") == 26 * 99 + len(view.card or ())
        assert "1" in texts(render.svg(view))


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        assert not {"src", "href"} & dict(attributes).keys()

    def handle_data(self, data):
        self.text += data


def test_names_and_clues_stay_text():
    state = hc.new_game(HOSTILE, seed=1, variants=["spoken"])
    state = play(step(state), hc.GiveClue(HOSTILE[0], "<b>{0}</b>]]>"))
    page = Page(render.html(misses(until(state, "choose"))))
    assert not {"script", "b"} & set(page.tags)
    for shown in (" ".join(texts(render.svg(state))), page.text, render.text(state)):
        assert all(part in shown for part in [*HOSTILE[:3], "=1+1", "<b>{0}</b>]]>"])


def test_the_page_has_a_picture_of_each_round():
    state = trail(game(3))[-1]
    page = Page(render.html(state))
    assert page.tags.count("svg") / 2 == page.tags.count("h2") == len(state.history)
    assert f"The winner is {state.winners[0]}, with" in page.text
    assert render.text(state).splitlines()[-2] in page.text


@pytest.mark.parametrize("draw", [render.svg, render.text])
def test_a_reveal_that_is_no_round_is_explained(draw):
    with pytest.raises(TypeError, match="reveal is a finished round"):
        draw(game(), reveal=True)
