"""`check_variant` names each leak by its key, and a variant may declare one meant."""

import re
import warnings

import attrs
import pytest
from planted_leaks import LEAKS

import huescues as hc
from huescues import steps
from huescues.testing import check_variant, trials


@pytest.fixture(autouse=True)
def briefly(monkeypatch):
    monkeypatch.setattr(trials, "_MOVES_FOR_SHRINKING", 0)


def warned(variant, **options):
    with warnings.catch_warnings(record=True) as found:
        warnings.simplefilter("always")
        check_variant(variant, **{"players": 4, "max_examples": 3, **options})
    return [str(warning.message) for warning in found]


def keys(variant, **options):
    found = (re.search(r"'(\w+)' leaks", text) for text in warned(variant, **options))
    return {match and match[1] for match in found}


@attrs.frozen
class Helper:
    """Shows a helper the target on purpose, and then everyone by mistake."""

    name = "helper"
    slip: str = "note"
    reveals: tuple[str, ...] = ()

    @hc.hookimpl
    def huescues_after_step(self, step, state):
        if isinstance(step, steps.ChooseTarget):
            return [hc.Note("help", str(state.target), visible_to=state.guessers[0])]
        if not isinstance(step, steps.SayClue):
            return None
        row, everyone = state.target.row, state.guessers
        ask = steps.Ask("slip", everyone, text="Sure?", options=(0, 1))
        return {
            "note": [hc.Note("slip", row)],
            "hidden note": [hc.Note("slip", 1, visible_to=())] * (row < 8),
            "award": [hc.Award(state.giver, row, "slip")],
            "offer": [steps.Offer("slip", everyone, text=f"Row {row}")],
            "question": [ask] * (row < 8),
            "pass": [steps.PlaceMarkers(everyone[-1])] * (row < 8),
        }[self.slip]


@pytest.mark.parametrize("slip", ["note", "hidden note", "award", "offer", "question"])
@pytest.mark.slow
def test_each_leak_is_warned_of_by_its_key_unless_it_is_declared(slip):
    assert keys(Helper(slip)) == {"help", "slip"}
    assert keys(Helper(slip, ("help",))) == {"slip"}
    assert warned(Helper(slip, ("help", "slip"))) == []


def test_a_leak_without_a_key_is_warned_of_whatever_is_declared():
    [text] = warned(Helper("pass", ("help", "slip")))
    assert "sees depends on the target" in text


def test_a_warning_says_how_to_declare_its_leak():
    [text] = warned(Helper("note", ("help",)))
    assert "reveals = ('slip',)" in text


def test_what_a_variant_alongside_declares_is_meant_too():
    assert warned("strict", alongside=[Helper("note", ("help", "slip"))]) == []


@attrs.frozen
class Counted:
    name = "counted"
    reveals: int = 3

    @hc.hookimpl
    def huescues_after_step(self, step, state):
        return [hc.Note(f"at{state.target}", True)] if isinstance(step, steps.SayClue) else None


def test_an_option_named_reveals_declares_nothing_and_the_warnings_are_limited():
    assert len(warned(Counted(), max_examples=8)) == 20


@attrs.frozen
class Spy:
    name = "spy"
    told: str = "together"
    reveals: tuple[str, ...] = ()

    @hc.hookimpl
    def huescues_start_round(self, state):
        spy, *others = state.guessers
        return {
            "together": [hc.Note("role", "innocent", visible_to=others)],
            "apart": [hc.Note("role", player == spy, player) for player in state.guessers],
            "all": [hc.Note("role", "guesser", visible_to=state.guessers)],
        }[self.told]


def test_a_note_whose_audience_tells_who_was_left_out_is_warned_of():
    [text] = warned(Spy())
    assert "The note 'role' is for Cy and Di" in text
    assert "Give each player a note of their own" in text


@pytest.mark.parametrize("variant", [Spy("apart"), Spy("all"), Spy(reveals=("role",))])
def test_an_audience_that_tells_nothing_or_is_declared_gets_no_warning(variant):
    assert warned(variant) == []


@pytest.mark.parametrize("variant", LEAKS, ids=lambda variant: variant.name)
def test_each_kind_of_secret_is_watched_and_its_leak_named_by_its_key(variant):
    assert keys(variant) == {"oops"}
