import os
import pickle
import subprocess
import sys

import attrs
import pytest
from helpers import BUILT_IN

import huescues as hc
from huescues.bots import LexiconBot, first_legal

NAMES = ["Ana", "Ben", "Cy", "Di"]


@attrs.frozen
class Gray:
    name = "gray"
    rows: int
    columns: int

    @hc.hookimpl
    def huescues_settings(self):
        return {"board": hc.Board([["#808080"] * self.columns] * self.rows), "laps": 1}


def played(state, bot):
    while state.awaiting:
        state = hc.apply(state, first_legal(state, bot.choices(hc.view(state, state.awaiting[0]))))
    return state


def timed_out(state):
    return any(isinstance(event, hc.TimedOut) for event in state.events)


@pytest.mark.parametrize("imprecision", [0, 1])
@pytest.mark.parametrize(
    "variants",
    [
        *([name] for name in BUILT_IN),
        ["language:codes=es+fr+de+pt"],
        ["board:rows=2,columns=3", "tie-breaks"],
        ["blind", "teams", "best-marker", "strict", "free-pick"],
        [Gray(1, 6), "tie-breaks"],
    ],
    ids=str,
)
def test_bots_finish_a_game_without_timing_out(variants, imprecision):
    state = hc.new_game(NAMES, seed=2, variants=variants)
    state = played(state, LexiconBot(2, imprecision=imprecision))
    assert state.phase is hc.Phase.OVER
    assert not timed_out(state)


@pytest.mark.parametrize("players", [2, 3, 10])
def test_bots_play_at_any_table(players):
    state = hc.new_game([f"Bot {n}" for n in range(players)], seed=3, variants=["coop"])
    assert played(state, LexiconBot(3)).winners == state.players


def test_bots_play_on_after_someone_leaves():
    state = hc.apply(hc.new_game(NAMES, seed=4, variants=["teams:count=4"]), hc.Leave("Cy"))
    assert set(played(state, LexiconBot(4)).winners) <= {"Ana", "Ben", "Di"}


def test_a_long_game_on_one_square_does_not_use_up_the_clues():
    state = hc.new_game(NAMES[:2], deck=[["H4"]], variants=["coop", "length:laps=75"])
    state = played(state, LexiconBot(5))
    assert not timed_out(state)
    assert sum(bool(round.awards) for round in state.history) > 0.9 * len(state.history)


def test_choices_depend_on_the_seed_and_the_view_alone():
    bot = LexiconBot(7, imprecision=1)
    start = hc.new_game(NAMES, seed=7)
    end = middle = played(start, bot)
    for _ in range(30):
        middle = hc.undo(middle)
    assert played(start, bot) == end
    assert played(pickle.loads(pickle.dumps(middle)), LexiconBot("7", imprecision=1)) == end
    assert played(start, pickle.loads(pickle.dumps(bot))) == end
    assert played(start, LexiconBot(8, imprecision=1)) != end


@pytest.mark.slow
def test_a_seed_plays_the_same_game_in_another_process():
    code = "from huescues.lab import simulate; print(simulate(games=3, variants=['themes']))"
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", code], env={**os.environ, "PYTHONHASHSEED": n}
        )
        for n in "12"
    }
    assert len(outputs) == 1


def test_bots_without_a_seed_differ():
    start = hc.new_game(NAMES, seed=1)
    assert played(start, LexiconBot(imprecision=1)) != played(start, LexiconBot(imprecision=1))


@pytest.mark.parametrize("seat", ["Ben", None])
def test_a_seat_that_is_not_awaited_has_no_choices(seat):
    assert list(LexiconBot(1).choices(hc.view(hc.new_game(NAMES, seed=1), seat))) == []


def test_a_choice_made_for_an_earlier_turn_is_stale():
    state = hc.new_game(NAMES, seed=1)
    action = next(LexiconBot(1).choices(hc.view(state, "Ana")))
    with pytest.raises(hc.IllegalActionError) as caught:
        hc.apply(hc.apply(state, action), action)
    assert caught.value.code == "stale"


def test_first_legal_skips_what_the_rules_refuse():
    state = hc.new_game(NAMES, seed=1)
    choices = iter([hc.SkipClue("Ana"), hc.Choose("Ana", state.card[1]), hc.TimeOut("Ana")])
    assert first_legal(state, choices) == hc.Choose("Ana", state.card[1])
    assert list(choices) == [hc.TimeOut("Ana")]


@pytest.mark.parametrize(
    ("choices", "code"), [([], "not-your-turn"), ([hc.SkipClue("Ana")], "wrong-phase")]
)
def test_first_legal_says_why_nothing_was_legal(choices, code):
    with pytest.raises(hc.IllegalActionError) as caught:
        first_legal(hc.new_game(NAMES, seed=1), choices)
    assert caught.value.code == code


@pytest.mark.parametrize("imprecision", [-1, 11, float("nan"), "1", None, True])
def test_a_bad_imprecision_is_refused(imprecision):
    with pytest.raises(hc.SetupError, match="imprecision"):
        LexiconBot(imprecision=imprecision)


@pytest.mark.parametrize("seed", [1.5, b"7", True])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(hc.SetupError, match="seed"):
        LexiconBot(seed)


def test_a_bot_refuses_a_state_which_holds_the_secrets():
    with pytest.raises(TypeError, match=r"view\(state, player\), not State"):
        next(LexiconBot().choices(hc.new_game(["Ana", "Ben", "Cy"])))
