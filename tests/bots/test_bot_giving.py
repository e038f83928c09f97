import itertools

import attrs
import pytest

import huescues as hc
from huescues.bots import LexiconBot, first_legal
from huescues.bots.lexicon import shipped

NAMES = ["Ana", "Ben", "Cy", "Di"]
# Three markers in the frame of H15, and three far from it.
CROWDED, SCATTERED = ("H15", "H14", "G15"), ("A1", "A2", "A3")


@attrs.frozen
class OnlyWith:
    name = "only-with"
    text: str

    @hc.hookimpl
    def huescues_check_clue(self, clue):
        return None if self.text in clue.text else [hc.Violation("only-with", "No.")]


def aimed(target, *variants, players=NAMES, seed=1):
    state = hc.new_game(players, seed=seed, variants=variants, deck=[[target]])
    return hc.apply(state, hc.Choose("Ana", target))


def move(state, seed=1, imprecision=0):
    bot = LexiconBot(seed, imprecision=imprecision)
    return first_legal(state, bot.choices(hc.view(state, state.awaiting[0])))


def first_pass(state, markers, clue="zzqx"):
    state = hc.apply(state, hc.GiveClue(state.giver, clue))
    for square in markers:
        state = hc.apply(state, hc.Guess(state.awaiting[0], square))
    return state


def stops(state):
    return isinstance(move(state), hc.SkipClue)


def in_last_round(*variants, target="H15"):
    state = aimed(target, "length:laps=1", *variants)
    while state.rounds_left:
        state = hc.apply(state, hc.TimeOut(state.giver))
    return hc.apply(state, hc.Choose(state.giver, target))


def test_it_chooses_the_square_that_it_can_hint_best():
    state = hc.new_game(NAMES, deck=[["P15", "N8", "C13", "K29"]])
    assert str(move(state).square) == "C13"


def test_with_a_free_pick_it_looks_beyond_the_card():
    state = hc.new_game(NAMES, deck=[["P15"]], variants=["free-pick"])
    picks = {str(move(state, seed).square) for seed in range(10)}
    assert len(picks - {"P15"}) > 5


def test_its_clue_leads_another_bot_to_the_target():
    targets = list(hc.Board.standard())[::7]
    states = [hc.apply(state, move(state)) for state in map(aimed, targets)]
    misses = [move(state).square.distance(state.target) for state in states]
    assert sum(miss <= 2 for miss in misses) > 0.9 * len(targets)


def test_it_varies_its_clues():
    assert len({move(aimed("H4"), seed).text for seed in range(20)}) >= 5


def test_it_keeps_to_the_theme_when_a_word_of_it_fits():
    states = (aimed("C13", "themes", seed=seed) for seed in itertools.count())
    state = next(state for state in states if state.notes[0].value == "flowers")
    assert "flowers" in shipped().entries[move(state).text].themes


def test_a_second_clue_keeps_to_the_word_limit():
    state = first_pass(aimed("L20", "words:second=1", "coop"), SCATTERED)
    offered = list(LexiconBot(1).choices(hc.view(state, "Ana")))
    assert all(" " not in action.text for action in offered[:-1])
    assert offered[-1] == hc.SkipClue("Ana", turn=state.turn)


def test_a_second_clue_repeats_no_word_of_the_first():
    state = first_pass(aimed("C13", "coop"), SCATTERED, "banana")
    offered = list(LexiconBot(1).choices(hc.view(state, "Ana")))[:-1]
    assert not any("banana" in action.text.split() for action in offered)


@pytest.mark.parametrize("text", ["q", "zz", "-"])
def test_it_finds_a_clue_that_a_house_rule_accepts(text):
    assert text in move(aimed("H4", OnlyWith(text))).text


def test_it_times_out_when_no_first_clue_is_accepted():
    assert isinstance(move(aimed("H4", OnlyWith("#"))), hc.TimeOut)


def test_it_gives_a_second_clue_while_the_frame_has_room():
    assert not stops(first_pass(aimed("H15"), SCATTERED))


def test_it_stops_when_the_frame_is_full():
    players = [*NAMES, *"EFGHIJ"]
    frame = [row + str(column) for row in "GHI" for column in (14, 15, 16)]
    assert stops(first_pass(aimed("H15", players=players), frame))
    assert not stops(first_pass(aimed("H15", "shared-squares", players=players), frame))


@pytest.mark.parametrize(
    ("variants", "stopped"),
    [
        (["scoring:giver=0"], True),
        (["scoring:giver=0", "coop"], False),
        (["scoring:giver=0", "teams"], True),
        (["scoring:giver=5", "teams"], False),
        (["scoring:exact=9,frame=6,edge=3"], True),
        (["scoring:exact=9,frame=6,edge=3", "best-marker"], False),
    ],
)
def test_it_weighs_the_stakes_that_house_rules_set(variants, stopped):
    assert stops(first_pass(aimed("H15", *variants), CROWDED)) == stopped


def test_in_the_last_round_it_stops_if_and_only_if_it_is_winning():
    assert stops(first_pass(in_last_round(), ("H14", "G15", "H16")))
    assert not stops(first_pass(in_last_round("scoring:giver=0"), CROWDED))


def test_it_stops_to_win_a_race():
    markers = ("H14", "G15", "H16")
    assert stops(first_pass(aimed("H15", "race:points=6", "scoring:giver=2"), markers))
    assert not stops(first_pass(aimed("H15", "race:points=7", "scoring:giver=2"), markers))


def test_a_neutral_giver_always_gives_a_second_clue():
    state = first_pass(in_last_round("scoring:giver=0"), ("H14", "G15", "A1"))
    state = hc.apply(state, hc.SkipClue(state.giver))
    assert state.tied == ("Ana", "Ben")
    state = hc.apply(state, hc.Choose(state.giver, "H15"))
    assert not stops(first_pass(state, ("H15", "H14"), "qxzz"))
