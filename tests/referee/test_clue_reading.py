"""How a clue is split and folded."""

import hashlib
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import huescues as hc
from huescues._words import clue_key
from huescues._words.characters import fold
from huescues._words.disguises import Speller, spellings
from huescues._words.splitting import _ALREADY_FOLDED, read


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Jalapeño, T-Shirt!", ("jalapeno", "t-shirt")),
        ("coffee 7up r3d bluuue", ("coffee", "7up", "r3d", "bluuue")),
        ("jack-o'-lantern", ("jack-o'-lantern",)),
        ("robin\u2019s t\u2011shirt", ("robin's", "t-shirt")),
        ("a/b,c_d", ("a", "b", "c", "d")),
        ("-'plum'-", ("plum",)),
        ("ＳＥＡ ⓢⓔⓐ ⒮⒠⒜ 𝐬𝐞𝐚 🆂🅴🅰 ꜱᴇᴀ", ("sea",) * 6),
        ("b\u0430n\u200bana", ("banana",)),
        ("Straße Œuf Łódź İzmir", ("strasse", "oeuf", "lodz", "izmir")),
        ("U.S.A. M&M T.Rex Ke$ha col·legi", ("usa", "mm", "t-rex", "kesha", "collegi")),
        ("ripe@banana", ("ripe", "banana")),
        ("3.14 1,000 ١٢ ½", ("3.14", "1,000", "12", "½")),
        ("Coke™ 🍌", ("coke",)),
        ("Море сор", ("море", "сор")),
        ("हिन्दी ข้าว 한국어", ("हिन्दी", "ข้าว", "한국어")),
        ("ｶﾞラス か゛", ("ガラス", "が")),
        ("jack-in-the-box's", ("jack-in-the-box's",)),
        ("l'un-a-b-c-two-ten-six", ("l'un", "a-b-c", "two", "ten", "six")),
        ("", ()),
    ],
)
def test_r6_words_are_split_and_folded(text, words):
    assert hc.clue_words(text) == words


@given(st.text("abZ019 "))
def test_the_shortcut_for_plain_words_agrees_with_the_full_reading(text):
    assert (hc.clue_words(text), clue_key(text)) == read(text)[:2]


@given(st.text(st.characters(max_codepoint=0x30FF, exclude_categories=["Cn"])))
def test_r14_canonically_equivalent_texts_are_one_clue(text):
    assert clue_key(unicodedata.normalize("NFC", text)) == clue_key(text)


def test_characters_newer_than_unicode_14_are_read_alike_on_every_python():
    # A Cyrillic modifier letter that now decomposes, a Kawi mark and digit, and a new emoji.
    assert hc.clue_words("a\U0001e030b") == ("a\U0001e030b",)
    assert hc.clue_words("a\U00011f41\U00011f50") == ("a\U00011f41\U00011f50",)
    assert hc.clue_words("sea\U0001fabcfoam") == ("sea", "foam")


def test_folding_is_the_same_on_every_python():
    # Planes 0 and 1 hold every script but the rarer Han characters.
    folded = " ".join(fold(chr(point)) for point in range(0x20000))
    assert hashlib.sha256(folded.encode()).hexdigest()[:16] == "7e32afc7e2336534"


def test_the_shortcut_for_other_scripts_takes_only_what_folding_leaves_alone():
    taken = "".join(filter(_ALREADY_FOLDED, map(chr, range(0x10000))))
    assert len(taken) > 30_000
    assert fold(taken) == taken


def test_r14_each_wordless_clue_is_itself():
    england = "🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
    clues = ["🍌", "🍎", "🍌🍌", "?", "🏴", england, ""]
    assert len(set(map(clue_key, clues))) == len(clues)
    assert clue_key("\u2764\ufe0f 🍌") == clue_key("\u2764🍌")


def test_a_clue_has_a_bounded_number_of_spellings():
    speller, words = Speller(), [f"aa11aa11aa11{letter}" for letter in "abcdefghij"]
    assert [len(speller.spellings(word)) for word in words] == [64] * 5 + [1] * 5
    assert len(speller.spellings(words[0])) == 64


def test_a_tall_stack_of_marks_is_cut_short():
    assert hc.clue_words("\u0915" + "\u093e" * 500) == ("\u0915" + "\u093e" * 8,)


def test_a_word_has_a_bounded_number_of_spellings():
    assert len(spellings("aaa1bbb1" * 10)) == 64
    assert spellings("aaa1bbb1" * 100) == ["aaa1bbb1" * 100]


def test_importing_the_package_and_starting_a_game_loads_no_table_or_word_list():
    code = "import sys, huescues; huescues.new_game(['Ana', 'Ben', 'Cy']); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    parts = (
        "huescues._words.splitting",
        "huescues._words.characters",
        "huescues._referee.",
        "huescues._model.language",
    )
    assert [name for name in loaded.stdout.split() if name.startswith(parts)] == []
