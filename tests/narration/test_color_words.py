import itertools
import runpy
from pathlib import Path

import pytest

from huescues.narration import Narrator

MEASURE = runpy.run_path(Path(__file__).parents[2] / "scripts/measure/colors.py")
LANGUAGES = ["en", "es", "fr", "de", "pt"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_description_is_precise_enough_to_play_by(language):
    assert MEASURE["points"](Narrator(language)) >= 1.6


def test_the_basic_word_is_the_one_that_people_use():
    assert MEASURE["agreement"]() >= 0.85
    plain = [(word, ours) for name, word, ours in MEASURE["survey"]() if name == word]
    assert len(plain) == 11
    assert [pair for pair in plain if not pair[1].endswith(pair[0])] == []


def test_each_language_has_its_own_agreement_and_word_order():
    assert [Narrator(language).color("#4A5D45") for language in LANGUAGES] == [
        "very dark grayish green",
        "verde grisáceo muy oscuro",
        "vert grisâtre très foncé",
        "sehr dunkles gräuliches Grün",
        "verde acinzentado muito escuro",
    ]


def test_any_color_takes_a_few_words():
    levels = [f"{level:02x}" for level in range(0, 256, 17)]
    color = Narrator().color
    found = {color("#" + "".join(rgb)) for rgb in itertools.product(levels, repeat=3)}
    assert {words.split()[-1] for words in found} == MEASURE["BASIC"]
    assert max(len(words.split()) for words in found) == 4
    assert [color(gray) for gray in ("#000000", "#444444", "#888888", "#ffffff")] == [
        "black",
        "very dark gray",
        "gray",
        "white",
    ]


@pytest.mark.parametrize("color", ["red", "#fff", "8d3301", "#8d3301\n", None])
def test_what_is_no_color_is_refused(color):
    with pytest.raises(ValueError, match="#rrggbb"):
        Narrator().color(color)
