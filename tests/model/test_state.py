import copy
import os
import pickle
import subprocess
import sys

import pytest
from helpers import assert_same_game, game, misses, step, trail, until
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.vendor.pretty import pretty

import huescues as hc
from huescues._model.frozen import Log


def test_a_state_is_immutable_all_the_way_down():
    state = until(misses(game(4, "teams")), "second_guess")
    for owner, field in [
        (state, "phase"),
        (state, "novel"),
        (state.settings, "laps"),
        (state.markers[0], "square"),
        (state.history[0], "awards"),
        (state.events[0], "giver"),
        (state.notes[0], "value"),
        (state.variants[0], "count"),
        (state.scores, "Ana"),
    ]:
        with pytest.raises(AttributeError):
            setattr(owner, field, None)
    for collection, key in [(state.scores, "Ana"), (state.events, 0), (state.history, 0)]:
        with pytest.raises(TypeError):
            collection[key] = 1
    state.scores.copy()["Ana"] = 99
    assert state.scores["Ana"] == 0


def test_only_the_engine_makes_a_state():
    with pytest.raises(TypeError, match="new_game"):
        hc.State()


def test_states_are_equal_by_value():
    assert {step(game(4, "race"))} == {step(game(4, {"name": "race"}))}
    others = [game(), step(game()), game(seed=2), game(4, "kids"), game(5), game(first="Di"), None]
    assert [game() == other for other in others] == [True] + [False] * 6
    assert hc.apply(game(), hc.Choose("Ana", "A1")) != step(game())


def test_the_states_of_a_game_hash_apart():
    states = trail(game())
    assert len(set(map(hash, states))) == len(states)


def test_pretty_printers_and_notebooks_show_no_secret():
    state = step(game())
    assert pretty(state) == repr(state)
    assert state._repr_svg_() == hc.view(state)._repr_svg_() != hc.view(state, "Ana")._repr_svg_()


def test_the_repr_shows_no_secret():
    assert repr(step(game(3))) == (
        "<State round=1 phase=first_clue awaiting=('Ana',) scores={'Ana': 0, 'Ben': 0, 'Cy': 0}>"
    )


def test_every_state_of_a_game_survives_copying_and_keeps_its_past():
    states = trail(game(5, "blind", "themes"), seed=3, disruptions=True)
    for before, state in zip(states, states[1:], strict=False):  # noqa: RUF007
        twin = pickle.loads(pickle.dumps(state))
        assert twin == state == copy.deepcopy(state) == copy.copy(state)
        assert hc.view(twin, "Ben") == hc.view(state, "Ben")
        assert hc.undo(twin) == before


def test_a_very_long_game_pickles():
    state = game(3, "race")
    for _ in range(3000):
        state = hc.apply(state, hc.TimeOut(state.giver))
    assert_same_game(pickle.loads(pickle.dumps(state)), state)
    assert [round.number for round in state.history] == list(range(1, 3001))


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_another_process_deals_the_same_and_plays_on_from_a_pickle(hash_seed):
    state = hc.new_game(["Ana", "Ben", "Cy"], seed=7, variants=["themes", "taboo:words=jam"])
    state = until(hc.apply(step(state), hc.GiveClue("Ana", "plum")), "second_clue")
    hash(state)
    script = """if True:
        import pickle, sys, huescues as hc
        state = pickle.load(sys.stdin.buffer)
        own = hc.new_game(state.players, seed=7, variants=["themes", "taboo:words=jam"])
        own = hc.apply(own, hc.Choose("Ana", own.card[0]))
        assert hc.undo(hc.undo(hc.undo(state))) in {own}
        assert [v.code for text in ("plum", "jam") for v in hc.check_clue(state, text)] == [
            "repeat", "taboo"]
        pickle.dump(hc.apply(state, hc.SkipClue("Ana")), sys.stdout.buffer)
    """
    env = os.environ | {"PYTHONHASHSEED": hash_seed}
    command = [sys.executable, "-c", script]
    output = subprocess.check_output(command, input=pickle.dumps(state), env=env)
    assert pickle.loads(output) == hc.apply(state, hc.SkipClue("Ana"))


@given(st.lists(st.integers(0, 40), max_size=30), st.slices(600))
def test_a_log_behaves_as_a_tuple_and_extending_it_changes_nothing(sizes, cut):
    pairs = [(Log(), ())]
    for size in sizes:
        log, plain = pairs[-1]
        items = tuple(range(len(plain), len(plain) + size))
        pairs.append((log.extended(items), plain + items))
    for log, plain in pairs:
        assert (log, log[cut], hash(log), repr(log)) == (
            plain,
            plain[cut],
            hash(plain),
            repr(plain),
        )
        assert log != (*plain, 0)
    assert pickle.loads(pickle.dumps(log)) == log
