"""The hooks through which a variant words, sides and advises for itself."""

import ast
import itertools
import pickle
import re
from pathlib import Path
from random import Random

import attrs
import pytest
from helpers import NAMES, game, hit, play, until, variant, wrapper

import huescues as hc
from huescues import render, steps
from huescues.bots import LexiconBot, first_legal
from huescues.lab import games, simulate
from huescues.narration import Narrator
from huescues.testing import check_variant

SOURCE = Path(hc.__file__).parent
EN, BOT = Narrator(), LexiconBot(1)
BUILT_IN = {info.name for info in hc.installed_variants() if info.package == "huescues"}


@pytest.mark.parametrize("package", ["narration", "bots", "lab", "render"])
def test_no_file_of_these_packages_names_a_built_in_variant(package):
    for path in (SOURCE / package).rglob("*.py"):
        source = path.read_text("utf-8")
        texts = {node.value for node in ast.walk(ast.parse(source)) if type(node) is ast.Constant}
        assert texts & {*BUILT_IN, "strike", "goal"} == set(), path
        assert "_house" not in re.findall(r"\.(\w+)[. ].*import", source), path


@pytest.fixture
def copies(install):
    """Install the source of three built-in variants as a plugin, under other names."""
    renamed = {"teams": "squads", "knockout": "cull", "wager": "bet"}
    for old, new in renamed.items():
        source = (SOURCE / "_house" / f"{old}.py").read_text("utf-8")
        source = source.replace("from __future__ import annotations", "")
        offer = f"@hc.hookimpl\ndef huescues_variants(): return [{old.title()}]"
        install(f"copy-of-{old}", source.replace(f'name = "{old}"', f'name = "{new}"') + offer)
    return renamed


def all_that_is_shown(names, seed):
    end = games.play(hc.new_game(NAMES[:4], seed=seed, variants=names), str(seed), 0.4, 50)
    narrator, shown, state = Narrator("es"), [render.html(end)], end
    while len(state.events) > 6:
        before = hc.undo(state)
        for view in (hc.view(state, seat) for seat in (None, *state.awaiting[:1])):
            events = hc.visible_events(state, view.player, len(before.events))
            shown += [narrator.event(event, view) for event in events]
            shown += [narrator.prompt(view), narrator.standings(view)]
        if state.turn % 9 == 0:
            shown += [render.text(view, narrator=narrator), render.svg(view, narrator=narrator)]
        state = before
    return shown


@pytest.mark.parametrize("names", [["teams", "wager"], ["knockout", "wager"]])
def test_a_renamed_copy_is_told_drawn_played_and_simulated_as_its_original(copies, names):
    others = [copies[name] for name in names]
    assert all_that_is_shown(others, 1) == all_that_is_shown(names, 1)
    ours, theirs = (simulate(games=4, variants=rules) for rules in (names, others))
    assert theirs.variant == ours.variant
    assert theirs.variants != ours.variants


def test_a_question_is_not_told_as_a_built_ins_of_the_same_name():
    ask = steps.Ask("strike", "Ben", text="Walk out?", options=(False, True))
    state = game(3, variant(plan_round=lambda: [ask, steps.ChooseTarget()]))
    state = play(state, hc.Answer("Ben", "strike", True))
    lines = [EN.event(event, hc.view(state, "Cy")) for event in state.events]
    assert list(filter(None, lines)) == ["Round 1 begins. Giver: Ana.", "Ben answered: yes."]


def test_a_hook_gets_an_event_only_as_its_seat_may_see_it():
    heard = []
    state = until(game(3, variant(tell=lambda subject: heard.append(subject))), "first_clue")
    for event in state.events:
        EN.event(event, hc.view(state, "Ben"))
    assert tuple(heard) == hc.visible_events(state, "Ben")


def test_the_last_named_variant_tells_and_all_give_standings():
    def says(name):
        return variant(name, tell=lambda: name, standings=lambda: [f"{name}: Di rests"])

    silent = variant("silent", tell=lambda subject: "" if type(subject) is hc.Award else None)
    bench = variant("bench", sit_out=lambda: ["Cy", "Di"])
    view = hc.view(hit(game(4, says("a"), says("b"), silent, bench), Ben="H15"))
    assert EN.event(hc.TimedOut(player="Ana"), view) == "b"
    assert EN.awards(view.history[0], view) == []
    assert EN.standings(view) == ["a: Di rests", "b: Di rests", "Sitting out this round: Cy"]


def test_a_wrapper_adjusts_what_the_others_say():
    def shout():
        told = yield
        return told and told.upper()

    view = hc.view(game(3, "wager", wrapper(tell=shout)))
    assert EN.tell(hc.Award("Ben", 2, "wager"), view) == "+2 FOR THE WAGER"
    assert EN.tell(hc.Award("Ben", 2, "luck"), view) == "+2 for luck"


def test_an_unpickled_view_finds_installed_variants_and_a_missing_one_says_nothing():
    view = hc.view(game(4, "teams", variant(standings=lambda: ["Mine"])))
    copy = pickle.loads(pickle.dumps(view))
    assert copy == view
    assert EN.standings(view) == [*EN.standings(copy), "Mine"]
    assert hc.sides(copy) == (("Ana", "Cy"), ("Ben", "Di"))


def fail():
    raise KeyError("oops")


def fail_later():
    yield
    fail()


@attrs.frozen
class Faulty:
    name = "faulty"
    hook: str

    def answer(self, hook, wrong):
        return wrong() if self.hook == hook else None

    @hc.hookimpl
    def huescues_game_over(self):
        return True

    @hc.hookimpl
    def huescues_sides(self, view):
        return self.answer("sides", lambda: [view.players[1:]])

    @hc.hookimpl
    def huescues_standings(self):
        return self.answer("standings", lambda: "one line")

    @hc.hookimpl
    def huescues_why_over(self):
        return self.answer("why_over", fail)

    @hc.hookimpl
    def huescues_tell(self, subject):
        return self.answer("tell", lambda: 7 if isinstance(subject, hc.Award) else None)

    @hc.hookimpl
    def huescues_advise(self, view):
        return self.answer("advise", lambda: [hc.Leave(view.player)])


def everything(rule):
    start = until(game(4, "race", rule), "first_guess")
    end = hc.view(hit(game(4, "race", rule), Ben="H15"))
    said = [EN.prompt(end), EN.standings(end), EN.awards(end.history[0], end), hc.sides(end)]
    return [*said, list(BOT.choices(hc.view(start, "Ben")))]


@pytest.mark.parametrize("hook", ["sides", "standings", "why_over", "tell", "advise"])
def test_a_failure_is_logged_and_changes_nothing_but_fails_the_kit(hook, caplog):
    expected = everything(Faulty("none"))
    assert not caplog.records
    assert everything(Faulty(hook)) == expected
    assert f"faulty: huescues_{hook}" in caplog.text
    with pytest.raises(AssertionError, match=f"huescues_{hook}"):
        check_variant(Faulty(hook), max_examples=3)


def test_the_kit_passes_a_variant_whose_hooks_answer_soundly():
    assert check_variant(Faulty("none"), max_examples=3) is None


def fail_first():
    fail()
    yield


@pytest.mark.parametrize("hook", [fail_first, fail_later])
def test_a_wrapper_that_fails_leaves_the_others_answer(hook, caplog):
    view = hc.view(game(3, "race", wrapper(standings=hook)))
    assert EN.standings(view) == ["Race to 50 points"]
    [record] = caplog.records
    assert (record.name, record.message) == ("huescues", str(record.exc_info[1]))
    assert "oops" in record.message


def test_each_variant_advises_on_what_the_one_before_gave():
    corner = variant("corner", advise=lambda view, choices: [hc.Guess(view.player, "A1"), *choices])
    no_a1 = variant("no-a1", advise=lambda choices: (c for c in choices if str(c.square) != "A1"))

    def best(*rules):
        return next(BOT.choices(hc.view(until(game(4, *rules), "first_guess"), "Ben")))

    assert best(no_a1, corner) == hc.Guess("Ben", "A1", turn=3)
    assert best(corner, no_a1) == best()


@pytest.mark.parametrize(
    "advice",
    [
        lambda: [],
        lambda view: [hc.Guess(view.player, "Z99")],
        lambda view: itertools.repeat(hc.Answer(view.player, "nothing")),
    ],
)
@pytest.mark.parametrize("phase", ["choose", "first_clue", "first_guess", "answer"])
def test_whatever_is_advised_an_awaited_bot_ends_with_a_legal_choice(advice, phase):
    state = until(game(4, "wager", variant(advise=advice)), phase)
    *_, last = BOT.choices(hc.view(state, state.awaiting[0]))
    assert first_legal(state, [last]) == last


def test_advice_marked_to_be_tried_last_comes_after_the_others():
    def adds(square, **options):
        return variant(square.lower(), options, advise=lambda choices: [guess(square), *choices])

    rules = adds("A1", trylast=True), adds("B2"), adds("C3", tryfirst=True)
    view = hc.view(until(game(4, *rules), "first_guess"), "Ben")
    assert [str(choice.square) for choice in hc.advise(view, [])] == ["A1", "B2", "C3"]


def guess(square):
    return hc.Guess("Ben", square, turn=3)


TAKE = hc.Answer("Ben", "challenge", turn=3)


@pytest.mark.parametrize(
    ("advice", "choices"),
    [
        ([guess("A1")], [guess("A1")]),
        ([hc.TimeOut("Ben")], [hc.TimeOut("Ben", turn=3)]),
        ([guess("Z99")], [guess("Z99"), guess("B2")]),
        ([TAKE], [TAKE, guess("B2")]),
    ],
)
def test_a_bots_own_moves_follow_only_advice_that_does_not_end_its_turn(advice, choices):
    state = until(game(4, "challenge", variant(advise=lambda: advice)), "first_guess")
    assert list(hc.advise(hc.view(state, "Ben"), [TAKE, guess("B2")])) == choices


def test_a_seat_that_is_not_awaited_is_advised_only_what_it_may_do():
    rule = variant(advise=lambda: [hc.Guess("Cy", "A1"), hc.Answer("Cy", "challenge")])
    view = hc.view(until(game(4, "challenge", rule), "first_guess"), "Cy")
    assert list(hc.advise(view, [hc.TimeOut("Cy")])) == [hc.Answer("Cy", "challenge", turn=3)]


def test_advice_for_another_seat_is_logged_as_the_variants_fault(caplog):
    state = until(game(4, variant(advise=lambda: [hc.TimeOut("Cy")])), "first_guess")
    assert list(hc.advise(hc.view(state, "Ben"), [guess("B2")])) == [guess("B2")]
    assert "TimeOut(player='Cy', turn=None) is not a move of Ben." in caplog.text


def test_luck_in_advice_comes_from_the_caller_or_else_from_the_seat():
    seen = []
    state = until(
        game(4, variant(advise=lambda random: seen.append(random.random()))), "first_guess"
    )
    for seat, luck in (("Ben", None), ("Ben", None), ("Cy", None), ("Ben", Random(1))):
        list(hc.advise(hc.view(state, seat), [], random=luck))
    assert seen[0] == seen[1]
    assert len(set(seen)) == 3


def test_advice_is_lazy_and_an_agents_own_error_is_not_the_variants(caplog):
    def choices():
        yield hc.Guess("Ben", "B2")
        fail()

    view = hc.view(until(game(4, "best-marker"), "first_guess"), "Ben")
    advised = hc.advise(view, choices())
    assert next(advised).square == hc.Square.parse("B2")
    with pytest.raises(KeyError, match="oops"):
        next(advised)
    assert not caplog.records


def test_confidence_follows_the_clue_and_the_imprecision_and_luck_is_steady():
    seen = []
    rule = variant(advise=lambda confidence, random: seen.append((confidence, random.random())))
    clued = until(game(4, rule, "simultaneous"), "first_clue")
    known, unknown = (play(clued, hc.GiveClue("Ana", text)) for text in ("banana", "xqzzv"))
    later = play(known, hc.Guess("Cy", "A1"))
    for state, imprecision in ((known, 0), (later, 1), (unknown, 0)):
        next(LexiconBot(1, imprecision=imprecision).choices(hc.view(state, "Ben")))
    confidences, lucks = zip(*seen, strict=True)
    assert confidences == (1, 1 / 3, 0)
    assert lucks[0] == lucks[1] != lucks[2]


def test_advice_cannot_be_a_wrapper():
    with pytest.raises(hc.PluginError, match="cannot be a wrapper"):
        game(4, wrapper(advise=fail_later))
