import io
import re
import sys

import attrs
import pytest
from helpers import game, hit, step, until
from PIL import Image

import huescues as hc
from huescues import render
from huescues.narration import Narrator
from huescues.render import raster
from huescues.render.characters import width, wrap
from huescues.testing import play_round

REVEALED = hit(game(), Ben="H15")
GLYPHS = {
    "\u3000": 2, "\xa0": 1, "❤️": 2, "❤": 1, "👍🏽": 2, "👩‍👩‍👧": 2, "🇧🇷": 2, "1️⃣": 2, "e\u0301": 1,
    "x\u200f": 1, "桜": 2, "\u1112\u1161\u11ab": 2,
}  # fmt: skip


@attrs.frozen
class Crowd:
    name = "crowd"

    @hc.hookimpl
    def huescues_settings(self):
        return {"max_players": 100, "shared_squares": True, "max_tie_breaks": 0}

    @hc.hookimpl
    def huescues_game_over(self):
        return True


@pytest.fixture(scope="module")
def crowd():
    names = [f"Player {seat}" for seat in range(1, 101)]
    state = hc.new_game(names, variants=[Crowd()], deck=[["H15"]])
    guesses = {name: ["J17", "H15" if name == "Player 7" else "A1"] for name in names[1:-1]}
    return play_round(state, guesses={**guesses, "Player 100": ["H17", "P1"]})


@pytest.mark.parametrize("draw", [render.svg, render.text, render.html])
def test_a_picture_has_the_narrators_language_and_names(draw):
    narrator = Narrator("es", names={"Ana": "Zoe <&>\x1b", "Ben": "red"})
    state = until(hit(game(4, "themes"), Ben="H15"), "first_guess")
    picture = draw(state, narrator=narrator)
    for part in ("Ronda 2 de 8: red da las pistas", "Tema: ", "Pista: «", "red [R] 3", "Puntos: Z"):
        assert part in picture
    for part in ("Ana", "Ben", "Round", "Scores", ">\x1b", "The board"):
        assert part not in picture
    with pytest.raises(TypeError, match="narrator is a Narrator"):
        draw(state, narrator="es")


def test_a_page_states_its_language():
    assert '<html lang="pt">' in render.html(REVEALED, narrator=Narrator("pt-BR"))


def test_without_colors_the_card_and_the_target_are_described():
    assert "      2 A1 (#572e0b) dark brown" in render.text(hc.view(game(), "Ana"), color="none")
    assert "), pale orangish pink" in render.text(hc.view(step(game()), "Ana"))


def test_a_reveal_with_100_players_stays_one_screen(crowd):
    lines = render.text(hc.view(crowd, "Player 60"), color="none").splitlines()
    assert len(lines) <= 30
    assert {len(line) for line in lines[3:19]} == {64}
    assert "Player 7: +1 touching the frame (J17), +3 on the target (H15)" in lines
    assert lines[-5:-3] == ["Player 60: +1 touching the frame (J17)", "96 more players scored."]
    assert re.search(r"Player 60 \[[A-Z]+\] 1, and +96 others", "".join(lines[-3:]))


def test_the_page_of_a_crowd_has_everyone_behind_a_fold(crowd):
    shown, _, folded = render.html(crowd).partition("<details>")
    assert "Player 50" not in shown
    assert "Player 50: +1 touching the frame (J17)" in folded


def test_a_crowd_of_winners_is_counted(crowd):
    view = attrs.evolve(hc.view(crowd), winners=crowd.players)
    assert render.text(view).endswith("\n100 players win together.")


@pytest.mark.parametrize(("glyph", "columns"), GLYPHS.items())
def test_a_glyph_has_its_true_width_and_is_never_split_or_dropped(glyph, columns):
    assert width(glyph * 3) == 3 * columns
    first, *others = wrap(glyph * 50, 20)
    assert first == glyph * (20 // columns)
    assert "".join(line.removeprefix("  ") for line in others) == glyph * (50 - 20 // columns)
    name = f"A{glyph}b"
    state = hc.new_game([name, "Ben", "Cy"])
    assert all(name in draw(state) for draw in (render.text, render.svg, render.html))


def test_lines_break_at_plain_spaces():
    assert wrap("one two three\xa0four five", 13) == ["one two", "  three\xa0four", "  five"]


def test_a_png_has_the_colors_and_the_words():
    image = Image.open(io.BytesIO(render.png(REVEALED, reveal=REVEALED.history[0]))).convert("RGB")
    assert (image.width, image.getpixel((2 * 40, 2 * 86))) == (
        1552,
        tuple(bytes.fromhex(hc.Board.standard()["B1"][1:])),
    )
    darkest, _ = image.crop((56, 20, 400, 56)).convert("L").getextrema()
    assert darkest < 60, "the title is not drawn"


def test_a_png_without_the_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    with pytest.raises(ImportError, match=r"huescues\[png\]"):
        render.png(REVEALED)


def test_a_png_without_a_font_says_what_to_install(monkeypatch):
    monkeypatch.setattr(raster, "_FONTS", ("No Such Font",))
    raster._font.cache_clear()
    with pytest.raises(OSError, match="found no font"):
        render.png(REVEALED)
