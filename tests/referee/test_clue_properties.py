"""What holds for every string."""

import random

import pytest
from clue_cases import codes, game, groups
from hypothesis import given, settings
from hypothesis import strategies as st

import huescues as hc
from huescues._referee.sieve import Sieve

LANGUAGES = ("en", "es", "fr", "de", "pt", "de+en+es+fr+pt", "it+nl+pl", "ja+ko+ru+zh")
COLORS = "black blue brown gray grey green orange pink purple red white yellow"
KNOWN = sorted(
    {
        word
        for name in ("english.txt", "languages.txt")
        for group in groups(name)
        for clue in group.clues
        for word in clue.split()
    }
)

scraps = st.one_of(
    st.sampled_from(KNOWN),
    st.sampled_from(" -'./&@!#1ßİıςσ\u0301\u0345\u200b"),
    st.characters(exclude_categories=[]),
)
texts = st.text(st.characters(exclude_categories=[])) | st.lists(scraps, max_size=5).map("".join)
games = st.builds(game, st.sampled_from([1, 2]), st.sampled_from(LANGUAGES))


def verdict(state, text):
    return [violation.code for violation in hc.check_clue(state, text)]


@settings(max_examples=max(300, settings().max_examples))
@given(games, texts)
def test_check_clue_never_raises_and_agrees_with_apply(state, text):
    violations = hc.check_clue(state, text)
    if violations:
        with pytest.raises(hc.IllegalActionError) as refusal:
            hc.apply(state, hc.GiveClue("Ana", text))
        assert (refusal.value.code, refusal.value.violations) == ("illegal-clue", violations)
    else:
        assert hc.apply(state, hc.GiveClue("Ana", text)).clues[-1] == " ".join(text.split())


@settings(max_examples=max(300, settings().max_examples))
@given(games, texts, st.sampled_from([str.upper, str.lower, str.title, str.swapcase]))
def test_case_changes_no_verdict(state, text, recase):
    # A capital may be longer than its small letter, so stay clear of the limit on length.
    assert verdict(state, recase(text[:20])) == verdict(state, text[:20])


@given(games, texts, st.text(" \t\n\u00a0\u3000"), st.text(" \t\n\u00a0\u3000"))
def test_surrounding_space_changes_no_verdict(state, text, before, after):
    assert verdict(state, before + text + after) == verdict(state, text)


@given(games, st.sampled_from(KNOWN), st.integers(0, 9), st.sampled_from("\u200b\u200d\xad\ufeff"))
def test_an_invisible_character_changes_no_verdict(state, word, place, invisible):
    assert verdict(state, word[:place] + invisible + word[place:]) == verdict(state, word)


@given(
    st.sampled_from(COLORS.split()),
    st.randoms(use_true_random=False),
)
def test_r12_no_mix_of_disguises_hides_a_color(color, choices):
    looks = {"a": "4\u0430á", "e": "3\u0435ｅ", "i": "1\u0456", "l": "1Ｌ", "o": "0\u043eö"}
    letters = [choices.choice([c, c.upper(), *looks.get(c, "")]) for c in color]
    letters[0], letters[-1] = color[0] * choices.choice([1, 3, 5]), color[-1]
    assert "color-name" in codes("".join(letters))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_the_sieve_changes_no_verdict(language, monkeypatch):
    pick = random.Random(language).choice
    pairs = [pick(KNOWN) + pick([" ", " ", "-", "'", ""]) + pick(KNOWN) for _ in range(600)]
    state, clues = game(2, language), KNOWN + pairs
    sifted = [hc.check_clue(state, clue) for clue in clues]
    monkeypatch.setattr(Sieve, "passes", lambda *_: False)
    assert [hc.check_clue(state, clue) for clue in clues] == sifted
