"""Rounds that differ from the printed one."""

import attrs
import pytest
from helpers import game, play, until

import huescues as hc
from huescues import steps
from huescues.bots import LexiconBot, first_legal

BOT = LexiconBot(1)


@attrs.frozen
class Marathon:
    """Two clues before any marker, a lifted marker, and more passes than a small board holds."""

    name = "marathon"

    @hc.hookimpl
    def huescues_plan_round(self, state):
        turn = [steps.SayClue(), steps.PlaceMarkers(state.guessers)]
        lift = steps.Lift(state.guessers[0])
        last = [steps.SayClue(optional=True), steps.PlaceMarkers(state.guessers)]
        return [steps.ChooseTarget(), steps.SayClue(), *turn, lift, *turn, *turn, *last]


def seen(phase, *variants, **changes):
    """Give the awaited seat's view, edited to what another plan would show."""
    state = until(game(4, *variants), phase)
    return attrs.evolve(hc.view(state, state.awaiting[0]), **changes)


@pytest.mark.parametrize(
    "variants", [[], ["board:rows=2,columns=3"], ["blind", "best-marker"], ["language:codes=de"]]
)
def test_bots_play_a_long_plan_without_timing_out(variants):
    variants = [Marathon(), "length:laps=1", "tie-breaks", *variants]
    state = hc.new_game(["Ana", "Ben", "Cy", "Di"], seed=1, variants=variants)
    while state.awaiting:
        action = first_legal(state, BOT.choices(hc.view(state, state.awaiting[0])))
        assert not isinstance(action, hc.TimeOut)
        state = hc.apply(state, action)
    assert all(len(round.clues) >= 4 for round in state.history)


def test_a_clue_that_cannot_be_skipped_is_given_even_if_it_does_not_pay():
    optional = seen(hc.Phase.SECOND_CLUE, "scoring:giver=0")
    assert isinstance(next(BOT.choices(optional)), hc.SkipClue)
    *clues, last = BOT.choices(attrs.evolve(optional, legal_actions=()))
    assert len(clues) > 1000
    assert isinstance(last, hc.TimeOut)


def test_an_optional_first_clue_is_given_and_skipped_only_as_a_last_resort():
    first, *_, last = BOT.choices(seen(hc.Phase.FIRST_CLUE, legal_actions=(hc.SkipClue("Ana"),)))
    assert isinstance(first, hc.GiveClue)
    assert isinstance(last, hc.SkipClue)


def test_a_third_clue_has_the_seconds_word_limit_and_repeats_no_earlier_word():
    view = seen(hc.Phase.SECOND_CLUE, "coop", clues=("mint", "pale frog"))
    texts = [action.text for action in list(BOT.choices(view))[:-1]]
    assert max(len(text.split()) for text in texts) == 2
    assert {"mint", "pale", "frog"}.isdisjoint(" ".join(texts).split())


@pytest.mark.parametrize("markers", [(), (hc.Marker("Ben", None),)], ids=["lifted", "hidden"])
def test_it_gives_a_later_clue_when_it_sees_no_marker(markers):
    view = seen(hc.Phase.SECOND_CLUE, markers=markers)
    assert isinstance(next(BOT.choices(view)), hc.GiveClue)


def test_a_guess_uses_every_clue():
    def guess(*clues):
        return next(BOT.choices(seen(hc.Phase.SECOND_GUESS, clues=clues, markers=()))).square

    assert guess("zzqx", "qxzz", "banana") == guess("banana")
    assert guess("banana", "zzqx", "qxzz") == guess("banana")


def test_it_finds_the_last_free_square():
    markers = tuple(hc.Marker("Cy", square) for square in list(hc.Board.standard())[:-1])
    view = seen(hc.Phase.SECOND_GUESS, clues=("banana",), markers=markers)
    assert [str(action.square) for action in BOT.choices(view)] == ["P30"]


def test_it_wastes_a_marker_when_it_has_no_other_move():
    state = play(game(4, "shared-squares", "best-marker"), hc.Choose("Ana", "H15"))
    view = hc.view(play(state, hc.GiveClue("Ana", "banana")), "Ben")
    markers = tuple(hc.Marker("Ben", square) for square in hc.Board.standard())
    assert len(list(BOT.choices(attrs.evolve(view, markers=markers)))) == len(markers)


def test_a_giver_counts_all_of_a_players_markers_before_a_third_clue():
    """Ben is ahead by his first marker alone, so in the last round the giver has to go on."""
    markers = (hc.Marker("Ben", hc.Square.parse("H15")), hc.Marker("Ben", hc.Square.parse("A1")))
    view = seen(hc.Phase.SECOND_CLUE, clues=("mint", "pale frog"), markers=markers, rounds_left=0)
    assert isinstance(next(BOT.choices(view)), hc.GiveClue)
