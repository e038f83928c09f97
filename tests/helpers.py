"""Short ways to reach a position. Every card is H15, A1, P30 and C25, and H15 is chosen."""

import itertools
import random
import subprocess
import sys

import attrs
import pytest

import huescues as hc
from huescues.testing import play_round
from huescues.testing.moves import move

NAMES = ("Ana", "Ben", "Cy", "Di", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo")
CARD = ("H15", "A1", "P30", "C25")
BUILT_IN = [info.name for info in hc.installed_variants() if info.package == "huescues"]
PLAYING = [phase for phase in hc.Phase if phase not in ("answer", "pause", "over")]


def matrix(cases, *, quick):
    """Give cases for `parametrize`, of which only those in `quick` run without `--all`."""
    return [pytest.param(case, marks=[] if case in quick else pytest.mark.slow) for case in cases]


def game(count=4, *variants, **options):
    return hc.new_game(NAMES[:count], variants=variants, **{"seed": 1, "deck": [CARD], **options})


def variant(name="rule", options=None, **hooks):
    """Make a variant from functions, named as the hooks are but for their prefix."""
    marked = {
        f"huescues_{k}": staticmethod(hc.hookimpl(f, **options or {})) for k, f in hooks.items()
    }
    return attrs.frozen(type("Rule", (), {"name": name, **marked}))()


def wrapper(name="rule", **hooks):
    return variant(name, {"wrapper": True}, **hooks)


def play(state, *actions):
    for action in actions:
        state = hc.apply(state, action)
    return state


def step(state):
    """Make the dullest move: both clues, and guesses that miss."""
    player = state.awaiting[0]
    if state.phase in (hc.Phase.FIRST_CLUE, hc.Phase.SECOND_CLUE):
        words = ("".join(letters) + "ova" for letters in itertools.product("bdkmt", repeat=6))
        fresh = (word for word in words if not state.was_said(word) and word not in state.clues)
        return hc.apply(state, hc.GiveClue(player, next(fresh)))
    return hc.apply(state, hc.legal_actions(state, player)[0])


def new_events(before, after):
    """Name the events that lie between two states."""
    return [type(event).__name__ for event in after.events[len(before.events) :]]


def until(state, phase):
    while state.phase != phase:
        state = step(state)
    return state


def misses(state, rounds=1):
    """Play rounds in which no one scores."""
    for _ in range(rounds):
        state = play_round(state)
    return state


def hit(state, **guesses):
    return play_round(state, guesses=guesses)


def trail(state, seed=0, disruptions=False):
    """List every state of a game played at random."""
    states, pick = [state], random.Random(seed).randrange
    while states[-1].awaiting:
        assert states[-1].round < 1000, "the game does not end"
        states.append(hc.apply(states[-1], move(states[-1], pick, disruptions=disruptions)))
    return states


def assert_same_game(one, other):
    """Compare every field of two states. `==` compares only their set-up and their events."""

    def fields(state):
        found = attrs.asdict(state, recurse=False)
        # An opened game keeps only some of its earlier states, and plays again to undo a move.
        del found["_previous"]
        before_clue = found.pop("_before_clue")
        return found | {"before": before_clue and fields(before_clue)}

    assert fields(one) == fields(other)


def assert_survives_saving(state, **options):
    assert_same_game(hc.loads(hc.dumps(state), **options), state)


def run_mypy(source, folder):
    """Check a program strictly, or skip the test if mypy is not installed."""
    pytest.importorskip("mypy")
    (folder / "program.py").write_text(source, "utf-8")
    command = [sys.executable, "-m", "mypy", "--strict", "program.py"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def refusal(state, action):
    with pytest.raises(hc.IllegalActionError) as caught:
        hc.apply(state, action)
    return caught.value


def awards(state):
    return [(award.player, award.points, award.reason) for award in state.history[-1].awards]


def codes(state, text):
    return [violation.code for violation in hc.check_clue(state, text)]


def squares(*names):
    return tuple(map(hc.Square.parse, names))


def without_new_keys(found, old):
    """Leave out of some JSON data the fields that later releases added."""
    if isinstance(found, dict) and isinstance(old, dict):
        return {key: without_new_keys(found[key], old[key]) for key in old if key in found}
    if isinstance(found, list) and isinstance(old, list) and len(found) == len(old):
        return list(map(without_new_keys, found, old))
    return found
