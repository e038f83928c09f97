"""The kit catches the planted faults, and passes what is sound. `measure_kit.py` also shrinks."""

import logging
import subprocess
import sys

import attrs
import planted_faults
import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis.stateful import run_state_machine_as_test
from planted_faults import PLANTED, DividesInEvents, Mirror, RefusesAll, machine_for

import huescues as hc
from huescues.testing import check_variant, trials

UNSHRUNK = settings(
    max_examples=100,
    derandomize=True,
    deadline=None,
    phases=[Phase.generate],
    report_multiple_bugs=False,
    suppress_health_check=list(HealthCheck),
)


@pytest.fixture
def briefly(monkeypatch):
    monkeypatch.setattr(trials, "_MOVES_FOR_SHRINKING", 500)
    monkeypatch.setattr(
        planted_faults, "check_variant", lambda v, **o: check_variant(v, max_examples=7, **o)
    )


@pytest.mark.parametrize(
    "name",
    [name for name in PLANTED if name != "unanimous-vote" and PLANTED[name].kind != "backend"],
)
@pytest.mark.slow
def test_each_planted_fault_is_reported(name, briefly):
    report = PLANTED[name].report(UNSHRUNK)
    assert PLANTED[name].is_named_in(report), report


def script_of(report):
    script = report[report.rindex("\n", 0, report.index("hc.new_game")) :].strip()
    # Where the variable CI is set, Hypothesis adds a note of its own.
    return script.partition("You can reproduce")[0].strip()


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("needs-a-target", 1),
        ("swaps-too-late", 2),
        ("crash-in-tie-breaks", 6),
        ("forgets-joiners", 7),
    ],
)
@pytest.mark.slow
def test_a_variants_fault_is_shrunk_to_code_that_shows_it(name, moves):
    script = script_of(PLANTED[name].report())
    assert script.count("hc.apply") <= moves
    assert "['Ana', 'Ben', 'Cy']" in script
    with pytest.raises(hc.PluginError):
        exec(script, vars(planted_faults).copy())


def test_the_script_of_a_game_of_any_length_can_be_run():
    names = vars(planted_faults).copy()
    exec(script_of(PLANTED["ties-for-ever"].report()), names)
    assert names["state"].tied
    assert names["state"].round > 300


@pytest.mark.slow
def test_check_variant_plays_the_same_games_whatever_else_is_imported(tmp_path):
    (tmp_path / "unrelated.py").write_text("WORDS = ['otter', 'heron', 'newt', 7, 11]")
    code = """if True:
        import sys, huescues as hc
        from huescues.testing import check_variant
        __import__(sys.argv[1])
        apply = hc.apply
        hc.apply = lambda state, action: print(action) or apply(state, action)
        for clues in (None, {"mud", "fog", "oak"}):
            check_variant("blind", players=3, max_examples=2, clues=clues)
    """
    one, other = (
        subprocess.check_output([sys.executable, "-c", code, module], cwd=tmp_path, text=True)
        for module in ("sys", "unrelated")
    )
    assert "GiveClue(player='Ana', text='" in one
    assert one == other


@pytest.mark.slow
def test_a_frontends_fault_is_shrunk_to_code_that_plays_the_game():
    shrunk = settings(UNSHRUNK, phases=[Phase.generate, Phase.shrink])
    script, names = script_of(PLANTED["keeps-leavers-markers"].report(shrunk)), {"hc": hc}
    exec(script, names)
    assert script.count("table.submit") <= 6
    assert len(names["table"].state.left) == 1


def test_a_sound_frontend_passes_under_any_plan():
    machine = machine_for(Mirror, "challenge", "wager", "passes", "move", "drop-in", "blind")
    run_state_machine_as_test(machine, settings=settings(UNSHRUNK, max_examples=8))


def test_a_frontends_exception_fails_the_test_even_if_logging_is_off():
    logging.disable()
    try:
        with pytest.raises(ZeroDivisionError):
            run_state_machine_as_test(machine_for(DividesInEvents), settings=UNSHRUNK)
        assert not logging.getLogger("huescues").isEnabledFor(logging.CRITICAL)
    finally:
        logging.disable(logging.NOTSET)


def test_the_machine_takes_clues_and_refuses_rules_that_allow_none():
    said = set()

    class Machine(machine_for(Mirror)):
        clues = ("mud", "fog")

        def on_move(self, before, action):
            said.update(self.state.clues)

    run_state_machine_as_test(Machine, settings=settings(UNSHRUNK, max_examples=5))
    assert said == {"mud", "fog"}
    Machine.variants = [RefusesAll()]
    with pytest.raises(ValueError, match="refuses-all refused all of the given clues"):
        run_state_machine_as_test(Machine, settings=UNSHRUNK)


def test_check_variant_needs_a_class_that_pickles_and_a_game_that_can_be_set_up():
    @attrs.frozen
    class Local:
        name = "local"

    with pytest.raises(AssertionError, match="does not survive pickling: Can't"):
        check_variant(Local())
    with pytest.raises(AssertionError, match="No game can be set up"):
        check_variant("race:points=0")


@attrs.frozen
class Strict:
    name = "strict"


@attrs.frozen
class Wager:
    name = "wager"


@pytest.mark.parametrize("variant", [Strict(), Wager()])
def test_a_built_ins_name_gets_a_warning_and_no_more(variant):
    with pytest.warns(UserWarning, match=f"'{variant.name}' names a built-in variant") as warned:
        check_variant(variant, max_examples=1)
    assert [warning.filename for warning in warned] == [__file__]


@attrs.frozen
class Big:
    name = "big"
    option: int = 0
    where: str = ""

    @hc.hookimpl
    def huescues_explain(self, topic):
        return ["It goes its own way."] if topic == "round" else None

    @hc.hookimpl
    def huescues_plan_round(self, state):
        steps = {
            "award": hc.Award(state.giver, -(2**53), "big"),
            "ask": hc.steps.Ask("big", state.giver, text="Which?", options=(0, 2**53)),
            "text": hc.steps.Offer("o", state.giver, text=hc.Message("{count} left", count=2)),
            "": hc.Note("safe", (2**53 - 1, 1 - 2**53)),
        }
        return [steps[self.where], hc.steps.ChooseTarget()]

    @hc.hookimpl
    def huescues_settings(self):
        return {"max_tie_breaks": 0}


@pytest.mark.parametrize(
    ("variant", "what"),
    [
        (Big(2**53), "The option option"),
        (Big(where="award"), "An award"),
        (Big(where="ask"), "A question's option"),
    ],
)
def test_an_int_beyond_javascripts_safe_range_gets_a_warning(variant, what):
    with pytest.warns(UserWarning, match=f"{what} holds -?9007199254740992") as warned:
        check_variant(variant, max_examples=1)
    assert len(warned) == 1


def test_a_message_that_a_saved_game_could_not_translate_gets_a_warning():
    with pytest.warns(UserWarning, match="'{count} left' has values"):
        check_variant(Big(where="text"), max_examples=1)


CODE = "long"


@attrs.frozen
class Discreet:
    """Tells the giver alone of the card, with hooks in every form."""

    name = "discreet"

    @hc.hookimpl(specname="huescues_start_round")
    def huescues_whisper(self, state):
        return [hc.Note("card", str(state.card[0]), visible_to=state.giver)]

    @hc.hookimpl
    @staticmethod
    def huescues_settings():
        return {"waived": (CODE, "taboo", "repeat")}

    @classmethod
    @hc.hookimpl
    def huescues_check_clue(cls, clue):
        if len(clue.text) > 4:
            yield hc.Violation(CODE, "Too long.")

    @hc.hookimpl(wrapper=True)
    def huescues_score_round(self, round):
        return [*(yield), hc.Award(round.giver, round.target.row, "row")]

    @hc.hookimpl(optionalhook=True)
    def huescues_of_a_later_release(self):
        pass


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("variant", "alongside"),
    [
        (Discreet(), ["taboo:words=zebra"]),
        (Big(2**53 - 1), []),
        (planted_faults.Endless(), ["length"]),
        ("wager", ["challenge", "redraw", "double-down", "blind", "drop-in", "knockout"]),
    ],
)
@pytest.mark.slow
def test_a_sound_variant_passes_without_a_warning(variant, alongside):
    check_variant(variant, alongside=alongside, players=4, max_examples=4)


@attrs.frozen
class OwnPlan:
    name = "own-plan"

    @hc.hookimpl
    def huescues_explain(self, topic):
        return ["It goes its own way."] if topic == "round" else None

    @hc.hookimpl
    def huescues_plan_round(self, state):
        return [hc.steps.ChooseTarget(), hc.steps.SayClue(), hc.steps.PlaceMarkers(state.guessers)]


def test_a_plan_that_silences_another_variants_is_warned_of():
    with pytest.warns(UserWarning, match="huescues_plan_round of passes is never asked.*wrapper"):
        check_variant(OwnPlan(), alongside=["passes"], max_examples=2)


@attrs.frozen
class Whispers:
    """Two seats hint in secret, and only the giver and one of them has seen the target."""

    name = "whispers"
    peeks: str = ""

    @hc.hookimpl
    def huescues_explain(self, topic):
        return ["It goes its own way."] if topic == "round" else None

    @hc.hookimpl
    def huescues_plan_round(self, state):
        seeker, shown, *others = state.guessers
        hints = hc.steps.SayClue(players=[state.giver, shown, *others], visible_to=())
        plan = [hc.steps.ChooseTarget(), hc.steps.ShowTarget(shown), hints]
        return [*plan, hc.steps.ShowClue(0), hc.steps.PlaceMarkers(seeker)]

    @hc.hookimpl
    def huescues_check_clue(self, clue, state):
        is_refused = {
            "": False,
            "a hidden clue": clue.text in state.clues,
            "the target": (state.target.row < 8) == (len(clue.text) < 5),
        }
        return [hc.Violation("peek", "No.")] if is_refused[self.peeks] else []


@pytest.mark.filterwarnings("error")
def test_showing_a_target_or_a_clue_by_a_step_is_no_leak():
    check_variant(Whispers(), players=4, max_examples=6)


@attrs.frozen
class DeclaredWhispers(Whispers):
    reveals = ("peek",)


@pytest.mark.filterwarnings("error")
def test_a_verdict_is_declared_meant_by_its_code():
    check_variant(DeclaredWhispers("the target"), players=4, max_examples=3)


@pytest.mark.parametrize("secret", ["a hidden clue", "the target"])
@pytest.mark.slow
def test_a_verdict_that_depends_on_what_its_player_has_not_seen_is_warned_of(secret):
    with pytest.warns(UserWarning, match=f"The verdict on a clue of .* depends on {secret}"):
        check_variant(Whispers(secret), players=4, max_examples=6)


@attrs.frozen
class Silent:
    name = "silent"

    @hc.hookimpl
    def huescues_plan_round(self, state):
        return OwnPlan().huescues_plan_round(state)

    @hc.hookimpl
    def huescues_score_round(self, round):
        return hc.Points().awards(round)

    @hc.hookimpl
    def huescues_winners(self, candidates):
        return candidates[:1]


def test_a_rule_that_replaces_a_topic_without_explaining_it_is_warned_of():
    with pytest.warns(UserWarning, match="on 'round', 'markers', 'giver', 'winners', but does not"):
        check_variant(Silent(), max_examples=1)


@attrs.frozen
class Tongueless:
    name = "tongueless"
    fails: str = ""

    @hc.hookimpl
    def huescues_brief(self):
        assert self.fails != "brief"

    @hc.hookimpl
    def huescues_recap(self):
        assert self.fails != "recap"

    @hc.hookimpl
    def huescues_explain(self):
        assert self.fails != "explain"


@pytest.mark.parametrize("hook", ["brief", "recap", "explain"])
def test_a_hook_that_explains_and_fails_is_a_fault(hook):
    with pytest.raises(AssertionError, match=f"huescues_{hook}"):
        check_variant(Tongueless(hook), max_examples=1)
