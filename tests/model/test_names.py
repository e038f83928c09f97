import enum

import numpy as np
import pytest

import huescues as hc
from huescues._model.names import check_players, name_fault, recorded_name_fault
from huescues._model.numbers import whole_number
from huescues._words.message import Message


def flag(region):
    return "\U0001f3f4" + "".join(chr(0xE0000 + ord(letter)) for letter in region) + "\U000e007f"


BLANKS = [" ", "\u200b", "\xa0\u3000", "\u2800", "\u3164", "\ufe0f", " \u200d \U000e0041"]
TWINS = [
    ("Ana", "Ana "),
    ("Ana", " Ana"),
    ("Ana", "Ana\u200b"),
    ("Ana", "A\xadna"),
    ("Ana", "Ana\u2800"),
    ("Ana", "Ana\U000e0041"),
    ("Ana", "Ａna"),
    ("Ana B", "Ana  B"),
    ("Ana B", "Ana \u200b B"),
    ("Zoë", "Zoe\u034f\u0308"),
    ("❤", "❤\ufe0f"),
]
DISTINCT = [
    ("Sam", "sam"),
    ("Zoe", "Zoë"),
    ("Ana B", "AnaB"),
    ("🍎", "🍌"),
    (flag("gbeng"), flag("gbsct")),
    # Only from Unicode 15, and so Python 3.12, is the second a form of the first.
    ("\u0430", "\U0001e030"),
]


@pytest.mark.parametrize("name", ["", *BLANKS])
def test_a_blank_name_is_refused(name):
    assert name_fault(name, ()) == "A name cannot be blank."
    with pytest.raises(hc.SetupError, match="cannot be blank"):
        check_players(["Ben", name])


@pytest.mark.parametrize(("one", "other"), TWINS)
def test_names_that_differ_only_by_spaces_or_what_is_invisible_are_twins(one, other):
    assert name_fault(other, [one]) == f"Two players are named {one!r}; give each their own name."
    with pytest.raises(hc.SetupError, match="Two players"):
        check_players([other, "Ben", one])


@pytest.mark.parametrize("names", DISTINCT)
def test_names_that_a_reader_can_tell_apart_sit_together(names):
    assert check_players(names) == names
    assert name_fault(names[0], names[1:]) is None


@pytest.mark.parametrize(("one", "other"), [*TWINS, *DISTINCT, *(("Ana", n) for n in BLANKS)])
def test_a_name_that_was_once_seated_is_never_refused_in_a_record(one, other):
    assert recorded_name_fault(other, [one]) is None


@pytest.mark.parametrize("check", [name_fault, recorded_name_fault])
@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("", "A name cannot be blank."),
        (None, "A name must be text, not None."),
        ("x" * 65, "That name is too long; use at most 64 characters."),
        ("a\n", r"The name 'a\n' holds U+000A, which cannot be shown."),
        ("Ana", "Two players are named 'Ana'; give each their own name."),
    ],
)
def test_what_no_release_has_seated_is_refused_in_a_players_words(check, name, complaint):
    fault = check(name, ["Ana"])
    assert fault == complaint
    assert isinstance(fault, Message)


@pytest.mark.parametrize("players", ["Ana", {"Ana"}, 3])
def test_names_come_in_a_list(players):
    with pytest.raises(hc.SetupError, match="Give the players in a list"):
        check_players(players)


@pytest.mark.parametrize("value", [1, np.int64(1), np.uint8(1), enum.IntEnum("Size", "S").S])
def test_an_integer_of_any_type_becomes_a_plain_int(value):
    assert repr(whole_number(value)) == "1"


@pytest.mark.parametrize("value", [True, np.True_, 1.0, "1", None, np.array([1, 2]), int])
def test_what_is_no_integer_stays_as_it_is(value):
    assert whole_number(value) is value
