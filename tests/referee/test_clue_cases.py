"""Every labelled clue that the referee was tuned on gets its verdict."""

import pytest
from clue_cases import groups, misjudged

GROUPS = [group for name in ("english.txt", "languages.txt", "mixed.txt") for group in groups(name)]


def each(code):
    chosen = [group for group in GROUPS if code in group.expect]
    return pytest.mark.parametrize("group", chosen, ids=lambda g: f"{g.language}: {g.kind}")


@each("ok")
def test_legal_clues_are_let_through(group):
    assert misjudged(group) == []


@each("empty")
def test_r6_a_clue_needs_a_word(group):
    assert misjudged(group) == []


@each("word-count")
def test_r6_r9_one_word_and_then_up_to_two(group):
    assert misjudged(group) == []


@each("color-name")
def test_r12_no_basic_color_names(group):
    assert misjudged(group) == []


@each("location")
def test_r13_no_board_locations(group):
    assert misjudged(group) == []


@each("repeat")
def test_r14_no_repeats(group):
    assert misjudged(group) == []


@each("steering")
def test_r15_no_steering_in_a_second_clue(group):
    assert misjudged(group) == []
