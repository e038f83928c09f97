"""`GameMachine` passes a backend every kind of move."""

import re
from collections import Counter
from pathlib import Path

import attrs
import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis.stateful import initialize, invariant, rule, run_state_machine_as_test
from planted_backends import PLANTED, Backend, machine_for

import huescues as hc
from huescues.testing import GameMachine
from huescues.testing.table import StrictTable

UNSHRUNK = settings(
    max_examples=100,
    derandomize=True,
    deadline=None,
    phases=[Phase.generate],
    report_multiple_bugs=False,
    suppress_health_check=list(HealthCheck),
)


def run(machine, examples=5):
    run_state_machine_as_test(machine, settings=settings(UNSHRUNK, max_examples=examples))


@pytest.mark.parametrize("name", [name for name in PLANTED if PLANTED[name].kind == "backend"])
@pytest.mark.slow
def test_each_planted_fault_of_a_backend_is_reported(name):
    report = PLANTED[name].report(UNSHRUNK)
    assert PLANTED[name].is_named_in(report), report


def test_a_backends_fault_is_shrunk_to_a_short_script():
    report = PLANTED["drops-turn"].report(settings(UNSHRUNK, phases=[Phase.generate, Phase.shrink]))
    assert "hc.new_game(['Ana', 'Ben', 'Cy'], seed=0" in report
    assert "table.submit" not in report
    assert report.count("# Refused as stale: hc.") == 1


@pytest.mark.parametrize(
    "rules",
    [
        ("challenge", "wager", "passes", "move", "drop-in", "blind", "pause"),
        ("impostor",),
        ("spoken", "free-pick", "shared-squares", "simultaneous"),
    ],
)
def test_a_sound_backend_passes_under_any_plan(rules):
    run(machine_for(Backend, *rules))


def test_a_backend_gets_legal_late_and_doubled_moves_with_and_without_a_turn():
    kinds = set()

    class Machine(machine_for(Backend)):
        last = None

        def send(self, action):
            code, move = super().send(action), {**hc.to_json(action), "turn": None}
            if code is None:
                kinds.add(("legal", action.turn is not None))
                self.last = move
            elif move == self.last:
                kinds.add(("doubled", action.turn is not None))
            else:
                kinds.add(("late" if code == "stale" else "illegal", action.turn is not None))
            return code

    run(Machine, 20)
    both = {(kind, dated) for kind in ("legal", "doubled", "illegal") for dated in (False, True)}
    assert kinds == {*both, ("late", True)}


def test_a_machine_without_a_backend_provokes_every_code_too(monkeypatch):
    codes = Counter()

    def counting(method):
        def counted(*arguments):
            try:
                return method(*arguments)
            except hc.IllegalActionError as error:
                codes[error.code] += 1
                raise

        return counted

    for name in ("submit", "undo"):
        monkeypatch.setattr(StrictTable, name, counting(getattr(StrictTable, name)))

    class Machine(GameMachine):
        def on_start(self):
            self._step("undo", 0)  # Chance seldom makes this the first step.

    run(Machine, 30)
    manual = (Path(__file__).parents[2] / "docs" / "events.md").read_text("utf-8")
    table = manual.partition("| Code | When |")[2].partition("\n\n")[0]
    listed = set(re.findall(r"^\| `([\w-]+)`", table, re.MULTILINE))
    assert set(codes) == listed - {"not-allowed"}
    codes.clear()

    class Limited(GameMachine):
        variants = (Corners(),)

    run(Limited, 10)
    assert "not-allowed" in codes


@attrs.frozen
class Corners:
    name = "corners"

    @hc.hookimpl
    def huescues_plan_round(self, state):
        guess = hc.steps.PlaceMarkers(state.guessers, among=["A1", "A30", "P1", "P30"])
        return [hc.steps.SetTarget("A1"), hc.steps.SayClue(), guess]

    @hc.hookimpl
    def huescues_settings(self):
        return {"max_tie_breaks": 0}


def test_the_moves_and_undos_of_a_subclasss_own_rules_reach_the_backend():
    checked = []

    class Machine(machine_for(Backend)):
        @rule()
        def time_out_twice_and_undo(self):
            if self.state.round == 1 and not self.state.left:
                self.table.submit(hc.TimeOut(self.state.awaiting[0]))
                self.table.submit(hc.TimeOut(self.state.awaiting[0]))
                self.table.undo()
                checked.append(self.state)

        @invariant()
        def they_agree(self):
            assert self.backend.state == self.state

    run(Machine, 10)
    assert checked


def test_a_backend_that_cannot_undo_is_not_asked_to():
    class Machine(GameMachine):
        def on_start(self):
            self.backend = Backend(hc.dumps(self.state))

        def send(self, action):
            sent.append(action)
            try:
                return self.backend.play(action)
            except hc.IllegalActionError as error:
                return error.code

    sent = []
    run(Machine, 10)
    assert len(sent) > 100


@pytest.mark.parametrize("kind", [staticmethod, classmethod])
def test_send_need_not_be_an_instance_method(kind):
    with pytest.raises(AssertionError, match="the backend took it, but the engine refuses it"):
        run(type("Machine", (GameMachine,), {"send": kind(lambda *arguments: None)}))


def test_on_undo_alone_hears_of_each_undo_after_it():
    class Machine(GameMachine):
        def on_start(self):
            self.trail = [self.state]

        def on_move(self, before, action):
            self.trail.append(self.state)

        def on_undo(self):
            undone.append(self.trail.pop())
            assert self.state == self.trail[-1]

    undone = []
    run(Machine, 10)
    assert undone


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        (lambda: 200, "code of a refusal or None, not 200"),
        (lambda: hc.Square.parse("?"), "return the code 'malformed', not raise it"),
    ],
)
def test_a_send_that_gives_no_code_is_explained(answer, complaint):
    class Machine(GameMachine):
        def send(self, action):
            return answer()

    with pytest.raises(TypeError, match=complaint):
        run(Machine)


@pytest.mark.parametrize("given", [["u7", "u3", "u5"], ("101", "102", "103", "104"), 5, [4]])
def test_players_takes_names_or_counts(given):
    tables = set()

    class Machine(machine_for(Backend)):
        players = given

        def on_move(self, before, action):
            tables.add(before.players)

    run(Machine, 3)
    names = ("Ana", "Ben", "Cy", "Di", "Eli")
    assert tables == {names if given == 5 else names[:4] if given == [4] else tuple(given)}


@pytest.mark.parametrize(
    ("given", "error", "complaint"),
    [
        ("Ana", TypeError, "lists their names"),
        (["Ana", 4], TypeError, "lists their names"),
        (["Ana", "Ben"], hc.SetupError, "not 2"),
        (["Ana", "Ben", "Ben"], hc.SetupError, "Ben"),
    ],
)
def test_players_that_make_no_table_are_explained(given, error, complaint):
    with pytest.raises(error, match=complaint):
        run(type("Machine", (GameMachine,), {"players": given}))


def test_a_subclasss_initialize_can_use_the_table_and_what_on_start_made():
    seen = []

    class Machine(machine_for(Backend)):
        @initialize()
        def A_first_by_name(self):
            seen.append(self.table.state == self.backend.state)

        @initialize()
        def last_by_name(self):
            seen.append(self.table.state == self.backend.state)

    run(Machine, 10)
    assert len(seen) > 10
    assert all(seen)


def test_an_invariant_that_is_checked_during_init_has_a_game_and_the_games_still_differ():
    tables = set()

    class Machine(machine_for(Backend)):
        players = range(3, 7)

        def __init__(self):
            super().__init__()
            self.is_built = True

        def on_start(self):
            assert self.is_built
            super().on_start()

        @invariant(check_during_init=True)
        def agrees(self):
            assert self.backend.state == self.state
            tables.add(len(self.state.players))

    run(Machine, 20)
    assert len(tables) > 1
