"""`SayClue` with players and hearers, `ShowTarget` and `ShowClue`, under small made-up variants."""

import json

import pytest
from helpers import assert_same_game, game, new_events, play, refusal, trail, until, variant

import huescues as hc
from huescues.narration import Narrator
from huescues.steps import (
    Ask,
    ChooseTarget,
    Offer,
    PlaceMarkers,
    SayClue,
    ShowClue,
    ShowTarget,
    Strike,
)

H15 = hc.Square.parse("H15")
SECRET = SayClue(players=["Ben", "Cy"], visible_to=())
SEATS = ("Ana", "Ben", "Cy", "Di", None)


def chosen(*steps, rules=()):
    """Play round 1 by these steps, which follow the choice. Later rounds are as printed."""
    plan = [ChooseTarget(), *steps]
    rule = variant("planner", plan_round=lambda state: plan if state.round == 1 else None)
    return hc.apply(game(4, rule, *rules), hc.Choose("Ana", "H15"))


def say(state, **clues):
    return play(state, *(hc.GiveClue(player, text) for player, text in clues.items()))


def heard(state):
    return {seat: hc.view(state, seat).clues for seat in SEATS}


def codes(state, text, player):
    return [violation.code for violation in hc.check_clue(state, text, player)]


def test_the_named_players_each_give_a_clue_in_any_order():
    state = chosen(SayClue(players=["Ben", "Cy"]), PlaceMarkers("Di"))
    assert (state.phase, state.awaiting) == ("first_clue", ("Ben", "Cy"))
    assert refusal(state, hc.GiveClue("Ana", "fog")).code == "not-your-turn"
    turn, state = state.turn, say(state, Cy="fog")
    assert (state.turn, state.awaiting) == (turn, ("Ben",))
    state = say(state, Ben="mist")
    assert state.phase == "first_guess"
    assert state.given == (
        hc.GivenClue(player="Cy", text="fog", number=1),
        hc.GivenClue(player="Ben", text="mist", number=1),
    )


def test_a_hidden_clue_is_heard_by_its_author_and_its_hearers():
    state = say(chosen(SayClue(players="Ben", visible_to=["Cy", "Di"]), SayClue()), Ben="fog")
    assert heard(state) == {"Ana": (), "Ben": ("fog",), "Cy": ("fog",), "Di": ("fog",), None: ()}
    assert hc.view(state, "Ana").given == (hc.GivenClue(player="Ben", text=None, number=1),)


def test_a_seat_finds_only_itself_among_those_who_were_shown():
    steps = ShowTarget(["Ben", "Cy"]), SayClue(visible_to=["Ben", "Cy"]), ShowClue(0, ["Di", "Cy"])
    state = say(chosen(*steps, PlaceMarkers("Di")), Ana="fog")

    def audiences(seat):
        return [e.visible_to for e in hc.visible_events(state, seat) if hasattr(e, "visible_to")]

    assert audiences("Ben") == [("Ben",), ("Ben",), ()]
    assert audiences("Di") == [(), (), ("Di",)]
    assert audiences("Ana") == audiences(None) == [(), (), ()]


@pytest.mark.parametrize(("players", "seeing"), [(["Cy"], {"Ana", "Cy"}), (None, {*SEATS})])
def test_the_target_is_seen_by_those_shown_until_the_round_ends(players, seeing):
    state = chosen(ShowTarget(players), SayClue())
    assert {seat for seat in SEATS if hc.view(state, seat).target == H15} == seeing
    assert hc.view(state, "Cy").card is None
    state = until(say(state, Ana="fog"), "first_clue")
    assert {seat for seat in SEATS if hc.view(state, seat).target} == {"Ben"}


def test_a_clue_is_shown_to_more_seats_and_then_to_all():
    pause = Ask("go", "Ana", text="Go on?", options=[True])
    state = chosen(SECRET, ShowClue(1, "Di"), pause, ShowClue(1), ShowClue(1), PlaceMarkers("Di"))
    state = say(state, Ben="fog", Cy="mist")
    assert heard(state) == {"Ana": (), "Ben": ("fog",), "Cy": ("mist",), "Di": ("mist",), None: ()}
    shown = hc.apply(state, hc.Answer("Ana", "go"))
    assert new_events(state, shown).count("ClueShown") == 1
    assert heard(shown)[None] == ("mist",)
    assert heard(shown)["Ben"] == ("fog", "mist")


def test_hidden_clues_are_shown_before_the_round_is_scored():
    state = say(chosen(SECRET, ShowClue(0), PlaceMarkers("Di")), Ben="fog", Cy="mist")
    ended = hc.apply(state, hc.Guess("Di", "H15"))
    assert new_events(state, ended)[:3] == ["Guessed", "ClueShown", "RoundEnded"]
    assert [(c.player, c.text) for c in ended.history[0].given] == [("Ben", "fog"), ("Cy", "mist")]


@pytest.mark.parametrize(
    ("numbers", "phases"),
    [
        ((None, None), ["first_clue", "second_clue", "second_guess"]),
        ((1, 1), ["first_clue", "first_clue", "first_guess"]),
        ((2, 1), ["second_clue", "first_clue", "first_guess"]),
    ],
)
def test_the_number_sets_the_phase_and_the_word_limit(numbers, phases):
    first, second = (SayClue(players=p, number=n) for p, n in zip(SEATS, numbers, strict=False))
    states = [chosen(first, second, PlaceMarkers("Di"))]
    states += [say(states[0], Ana="fog"), say(states[0], Ana="fog", Ben="mist")]
    assert [state.phase for state in states] == phases
    for state, phase in zip(states[:2], phases, strict=False):
        expected = ["word-count"] if phase == "first_clue" else []
        assert codes(state, "sea foam", state.awaiting[0]) == expected


def test_a_step_that_brought_no_clue_leaves_the_next_one_the_first():
    state = hc.apply(chosen(SayClue(players="Ben"), SayClue(players="Cy")), hc.TimeOut("Ben"))
    assert (state.phase, state.awaiting) == ("first_clue", ("Cy",))


def test_a_hidden_clue_is_a_repeat_only_for_those_who_heard_it():
    everyone = SayClue(players=["Ana", "Ben", "Cy"])
    state = say(chosen(SayClue(players="Ben", visible_to="Cy"), everyone), Ben="fog")
    assert {player: codes(state, "FOG", player) for player in state.awaiting} == {
        "Ana": [],
        "Ben": ["repeat"],
        "Cy": ["repeat"],
    }
    later = until(say(state, Ana="sea", Ben="sky", Cy="sun"), "first_clue")
    assert codes(later, "fog", None) == ["repeat"]


def test_a_filter_gets_the_author_and_the_number():
    rule = variant(check_clue=lambda clue: [hc.Violation(f"{clue.player}-{clue.number}", "No.")])
    state = chosen(SayClue(players="Cy", number=2), rules=[rule])
    assert codes(state, "fog", "Cy") == ["Cy-2"]
    assert [one.code for one in refusal(state, hc.GiveClue("Cy", "fog")).violations] == ["Cy-2"]
    with pytest.raises(hc.IllegalActionError, match="Zed"):
        hc.check_clue(state, "fog", "Zed")


@pytest.mark.parametrize("miss", [hc.TimeOut, hc.SkipClue, hc.Leave])
def test_a_skip_a_time_out_or_a_leaver_loses_only_that_clue(miss):
    state = chosen(SayClue(True, players=["Ben", "Cy"]), PlaceMarkers("Di"))
    state = say(hc.apply(state, miss("Ben")), Cy="fog")
    assert (state.clues, state.awaiting) == (("fog",), ("Di",))


def test_a_round_with_no_clue_at_all_is_dropped_and_no_hook_hears_of_it():
    seen = []
    spy = variant("spy", after_step=lambda step: seen.append(type(step)))
    state = chosen(SECRET, PlaceMarkers("Di"), rules=[spy])
    state = play(state, hc.TimeOut("Ben"), hc.TimeOut("Cy"))
    assert not state.history[0].scored
    assert seen == [ChooseTarget]


def test_a_leavers_clue_stays():
    state = hc.apply(say(chosen(SECRET, PlaceMarkers("Di")), Ben="fog"), hc.Leave("Ben"))
    assert say(state, Cy="mist").clues == ("fog", "mist")


def test_a_strike_takes_back_all_clues_of_the_step_and_never_shows_a_hidden_one():
    def follow(step, state):
        if isinstance(step, Offer):
            return [Strike()]
        return [Offer("veto", "Di", text="Veto")] if step == SECRET and not state.answers else None

    steps = ShowTarget("Ben"), SECRET, ShowClue(0), PlaceMarkers("Di")
    state = say(chosen(*steps, rules=[variant(after_step=follow)]), Ben="fog", Cy="mist")
    struck = hc.apply(state, hc.Answer("Di", "veto"))
    texts = [e.text for e in hc.visible_events(struck, "Di") if isinstance(e, hc.ClueStruck)]
    assert texts == ["fog", None]
    assert (struck.given, struck.awaiting) == ((), ("Ben", "Cy"))
    assert hc.view(struck, "Ben").target == H15
    assert codes(struck, "fog", "Cy") == ["repeat"]
    assert codes(struck, "mist", "Cy") == []
    ended = hc.apply(say(struck, Ben="haze", Cy="smoke"), hc.Guess("Di", "A1"))
    assert "mist" not in repr(hc.visible_events(ended, "Di"))


def test_a_hidden_clue_that_is_struck_stays_hidden_after_an_open_one():
    rule = variant(after_step=lambda step: [Strike()] if step == SECRET else None)
    state = say(chosen(SayClue(), SECRET, rules=[rule]), Ana="plum", Ben="fog", Cy="mist")
    texts = [e.text for e in hc.visible_events(state, "Di") if isinstance(e, hc.ClueStruck)]
    assert (texts, state.clues) == ([None, None], ("plum",))


def test_an_offer_taken_between_two_clues_keeps_their_number():
    ask = Ask("go", "Di", text="Go on?", options=[True])
    rule = variant(after_step=lambda step: [ask] if isinstance(step, Offer) else None)
    state = say(chosen(Offer("wait", "Di", text="Wait"), SECRET, rules=[rule]), Ben="fog")
    state = play(state, hc.Answer("Di", "wait"), hc.Answer("Di", "go"))
    assert (state.phase, state.awaiting) == ("first_clue", ("Cy",))


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ([ShowTarget(), ChooseTarget()], "ShowTarget cannot come before ChooseTarget"),
        ([ChooseTarget(), ShowClue(0)], "no clue at the index 0"),
        ([ChooseTarget(), SayClue(), ShowClue(-1)], "an index of state.given"),
        ([ChooseTarget(), SayClue(number=3)], "1, 2 or None"),
        ([ChooseTarget(), SayClue(players=["Ben", "Ben"])], "twice"),
        ([ChooseTarget(), SayClue(visible_to="Zed")], "Zed"),
        ([ChooseTarget(), ShowTarget("Zed")], "Zed"),
        ([ChooseTarget(), SayClue(), ShowClue(0, to="Zed")], "Zed"),
    ],
)
def test_an_impossible_step_is_refused(steps, reason):
    with pytest.raises(hc.PluginError, match=reason):
        game(4, variant(plan_round=lambda: steps))


@pytest.mark.parametrize("seed", range(5))
def test_a_game_opens_whole_without_its_plugin(seed):
    def plan(state):
        first, *others = state.guessers
        hints = SayClue(True, players=[state.giver, *others], visible_to=others[:1])
        shows = ShowClue(0, first), ShowClue(1)
        return [ChooseTarget(), ShowTarget(others), hints, *shows, PlaceMarkers(first)]

    for state in trail(game(4, variant(plan_round=plan), "drop-in"), seed, disruptions=True)[::7]:
        assert_same_game(hc.loads(hc.dumps(state)), state)
        for seat in ("Cy", None):
            view = hc.view(state, seat)
            assert hc.view_from_json(hc.to_json(view)).given == view.given


def test_a_game_without_these_steps_has_no_new_field_in_its_json():
    end = trail(game(4, "challenge", "passes"))[-1]
    text = hc.dumps(end) + json.dumps([hc.to_json(hc.view(end), compact=c) for c in (False, True)])
    assert "clue_struck" in text
    assert '"given"' not in text
    assert '"visible_to"' not in text


def test_a_clue_that_is_shown_in_secret_is_told_to_its_new_hearers_alone():
    state = say(chosen(SECRET, ShowClue(0, "Di"), PlaceMarkers("Di")), Ben="fog", Cy="mist")
    [shown] = [event for event in state.events if isinstance(event, hc.ClueShown)]
    told = {seat: Narrator().event(shown, hc.view(state, seat)) for seat in SEATS}
    assert told == dict.fromkeys(SEATS) | {"Di": 'Ben said "fog" in secret.'}


def test_between_clue_steps_a_text_is_checked_as_the_next_clue():
    numbers = []
    state = game(3, variant(check_clue=lambda clue: numbers.append(clue.number) or []))
    guessing = until(state, "first_guess")
    numbers.clear()
    for between in state, guessing:
        hc.check_clue(between, "plum")
    assert numbers == [1, 2]
