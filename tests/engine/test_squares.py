"""Steps that use more than one square, set the target, or limit the guesses."""

import json

import jsonschema
import pytest
from helpers import (
    CARD,
    assert_survives_saving,
    awards,
    game,
    new_events,
    play,
    refusal,
    squares,
    step,
    variant,
    wrapper,
)

import huescues as hc
from huescues.narration import Narrator
from huescues.steps import (
    Ask,
    ChooseTarget,
    End,
    Offer,
    PlaceMarkers,
    SayClue,
    SetTarget,
    ShowTarget,
    Strike,
)

A1, B2, C3, H15 = squares("A1", "B2", "C3", "H15")
BLIND = {"blind": True, "shared_squares": True, "simultaneous": True}


def planned(*plan, settings=None, after=None, others=(), **options):
    hooks = {"plan_round": lambda: list(plan), "settings": lambda: settings}
    hooks |= {"after_step": after} if after else {}
    return game(3, variant(**hooks), *others, **options)


def targets(state):
    return [hc.view(state, seat).target for seat in (*state.players, None)]


def test_a_choice_among_squares_deals_them_in_the_boards_order_and_leaves_the_deck_alone():
    deck = [["P1"], ["P2"]]
    state = planned(ChooseTarget(["C3", A1, "b2", "A1"]), SayClue(), deck=deck)
    assert hc.view(state, "Ana").card == (A1, B2, C3)
    assert refusal(state, hc.Choose("Ana", "P1")).code == "not-on-card"
    state = step(step(state))
    cards = [event.card for event in state.events if isinstance(event, hc.CardDrawn)]
    assert cards == [squares("P1"), (A1, B2, C3), squares("P2"), (A1, B2, C3)]


def test_with_no_card_size_a_card_is_dealt_only_when_a_choice_is_reached():
    state = planned(SayClue(), ChooseTarget(), settings={"card_size": 0}, deck=None)
    assert (state.card, state.phase) == ((), "first_clue")
    assert hc.CardDrawn not in map(type, state.events)
    assert len(step(state).card) == 4


def test_a_pass_takes_only_its_squares_and_passes_over_whoever_has_none_free():
    state = planned(SetTarget(A1), PlaceMarkers(["Ben", "Cy", "Ana"], among=[B2, A1]))
    assert [guess.square for guess in hc.legal_actions(state, "Ben")] == [A1, B2]
    assert refusal(state, hc.Guess("Ben", C3)).code == "not-allowed"
    state = play(state, hc.Guess("Ben", B2))
    assert refusal(state, hc.Guess("Cy", B2)).code == "occupied"
    assert hc.Guess("Cy", B2) not in hc.legal_actions(state, "Cy")
    assert hc.to_json(hc.view(state, "Cy"), compact=True)["legal_squares"]["among"] == ["A1"]
    state = play(state, hc.Guess("Cy", A1))
    assert awards(state) == [("Ben", 2, "frame"), ("Cy", 3, "exact"), ("Ana", 4, "giver")]


def test_underdog_keeps_a_passs_squares():
    state = planned(SetTarget(A1), PlaceMarkers("Ben", among=B2), others=["underdog"])
    assert len(hc.legal_actions(state, "Ben")) == 1


def test_hidden_markers_wait_for_a_pass_that_shows_them():
    hidden, shown = PlaceMarkers("Ben", show=False), PlaceMarkers("Cy")
    state = play(planned(SetTarget(A1), hidden, shown, hidden, settings=BLIND), hc.Guess("Ben", B2))
    assert [hc.view(state, seat).markers[0].square for seat in ("Ana", "Ben")] == [None, B2]
    state = play(state, hc.Guess("Cy", C3))
    assert hc.view(state).markers[0].square == B2
    assert new_events(state, step(state))[:3] == ["Guessed", "MarkersShown", "RoundEnded"]


def test_a_set_target_is_hidden_from_all_until_it_is_shown_and_only_the_last_is_revealed():
    plan = ChooseTarget(), ShowTarget("Ben"), SayClue(), SetTarget(B2), SayClue()
    state = step(planned(*plan, SetTarget(C3), ShowTarget("Cy"), SayClue()))
    assert targets(state) == [H15, H15, None, None]
    state = step(state)
    assert (state.target, targets(state)) == (B2, [None] * 4)
    assert hc.TargetSet(square=None) in hc.visible_events(state, "Ana")
    state = step(state)
    assert targets(state) == [None, None, C3, None]
    state = step(state)
    assert (state.history[0].target, state.history[0].target_was_set) == (C3, True)
    assert "B2" not in json.dumps(hc.to_json(hc.visible_events(state, "Ana")))
    assert_survives_saving(hc.loads(hc.dumps(state)))


def test_a_clue_about_a_square_shows_it_to_its_speakers_while_it_waits():
    about = SayClue(players=["Ana", "Cy"], about="B2")
    state = step(planned(ChooseTarget(), about, PlaceMarkers("Ben")))
    assert targets(state) == targets(step(state)) == [B2, None, B2, None]
    assert targets(step(step(state))) == [H15, None, None, None]
    told = [hc.visible_events(state, seat)[-2] for seat in ("Cy", "Ben")]
    assert told == [
        hc.SubjectShown(square=B2, visible_to=("Cy",)),
        hc.SubjectShown(square=None, visible_to=()),
    ]


def striking(step):
    return [Strike()] if isinstance(step, Offer) else None


def test_a_strike_keeps_the_target_and_the_givers_earlier_marker():
    veto = Offer("veto", "Ben", text="Veto")
    plan = PlaceMarkers("Ana", show=False), SayClue(), SetTarget(B2), veto, PlaceMarkers("Ben")
    state = step(step(planned(*plan, settings=BLIND, after=striking)))
    state = play(state, hc.Answer("Ben", "veto"))
    assert (state.target, state.clues, state.markers) == (B2, (), (hc.Marker("Ana", A1),))
    assert hc.view(state, "Ben").markers == (hc.Marker("Ana", None),)


def test_a_strike_does_not_bring_back_a_choice_that_was_made():
    plan = SayClue(), ChooseTarget(), Offer("veto", "Ben", text="Veto"), PlaceMarkers("Ben")
    state = play(step(step(planned(*plan, after=striking))), hc.Answer("Ben", "veto"))
    assert (step(state).phase, state.target) == ("first_guess", H15)


def test_the_givers_marker_scores_but_earns_no_share():
    state = planned(SetTarget(A1), PlaceMarkers(["Ana", "Ben"]))
    state = play(state, hc.Guess("Ana", A1), hc.Guess("Ben", B2))
    assert awards(state) == [("Ana", 3, "exact"), ("Ben", 2, "frame"), ("Ana", 2, "giver")]


def test_a_choice_may_follow_a_step_but_only_one():
    def choose(step):
        return [ChooseTarget(), PlaceMarkers("Ben")] if isinstance(step, SayClue) else None

    state = step(planned(SayClue(), SayClue(), after=choose))
    assert (state.phase, state.card) == ("choose", squares(*CARD))
    with pytest.raises(hc.PluginError, match="at most one ChooseTarget"):
        step(step(step(state)))


def test_a_round_without_a_target_is_not_scored_and_not_told_as_cut_short():
    rule = variant("other", score_round=lambda: 1 / 0)
    start = planned(SayClue(), PlaceMarkers("Ben"), hc.Award("Cy", 2, "luck"), others=[rule])
    for state in step(step(start)), hc.loads(hc.dumps(step(step(start)))):
        [round] = state.history
        assert (round.scored, round.played_out, state.scores["Cy"]) == (False, True, 2)
        reveal = Narrator().reveal(round, hc.view(state))
        assert (reveal.target, reveal.outcome) == ("This round had no target.", None)
    [round] = play(start, hc.TimeOut("Ana")).history
    assert "cut short" in Narrator().reveal(round, hc.view(state)).outcome


def test_a_set_target_is_scored_without_any_clue_and_a_bare_choice_is_not():
    ask = Ask("q", "Ben", text="?", options=[1])
    assert step(planned(SetTarget(A1), ask)).history[0].scored
    assert not step(step(planned(ChooseTarget(), ask))).history[0].scored


def test_a_step_for_no_one_cannot_end_a_round_as_it_begins():
    state = planned(SayClue(players=()), PlaceMarkers("Ben"))
    assert state.awaiting == ("Ben",)
    assert new_events(state, step(state)).count("RoundEnded") == 1


@pytest.mark.parametrize(
    ("plan", "fault"),
    [
        ([SetTarget(A1)], "waits for someone"),
        ([SayClue(players=()), PlaceMarkers("Ben", among=())], "waits for someone"),
        ([PlaceMarkers(()), End(), SayClue()], "before anyone has acted"),
        ([ShowTarget(), SetTarget(A1), SayClue()], "ShowTarget cannot come before"),
        ([ChooseTarget(())], "at least one square"),
        ([PlaceMarkers("Ben", show=0)], "True or False"),
        ([ChooseTarget("Q1")], "Q1 is off the board"),
        ([SetTarget("A31"), SayClue()], "A31 is off the board"),
        ([SayClue(about="Q1")], "Q1 is off the board"),
        ([Ask("q", "Ben", text="?", options=squares("Q1"))], "Q1 is off the board"),
        ([hc.Note("n", (1, squares("Q1"))), SayClue()], "Q1 is off the board"),
    ],
)
def test_an_impossible_plan_is_refused(plan, fault):
    with pytest.raises(hc.PluginError, match=fault):
        planned(*plan)


def test_a_square_as_a_value_is_never_taken_for_text():
    ask = Ask("q", ["Ben", "Cy"], text="?", options=["A1", A1, B2])
    state = planned(hc.Note("n", ("A1", (A1,))), ask)
    assert hc.action_from_text(hc.view(state, "Ben"), "b 2").value == B2
    sent = {"type": "answer", "player": "Ben", "question": "q", "value": {"square": "A1"}}
    assert hc.to_json(hc.Answer("Ben", "q", A1)) == sent
    state = play(state, hc.action_from_json(sent))
    view = hc.view(state, "Cy")
    data = hc.to_json(view)
    assert data["notes"][0]["value"] == ["A1", [{"square": "A1"}]]
    assert data["answers"] == hc.to_json(view, compact=True)["answers"]
    assert data["answers"] == {"q": {"Ben": {"square": "A1"}}}
    assert hc.view_from_json(data) == view
    state = hc.loads(hc.dumps(play(state, hc.Answer("Cy", "q", "A1"))))
    assert state.history[0].answers == {"q": {"Ben": A1, "Cy": "A1"}}
    for name, value in ("View", data), ("Action", sent), ("Record", json.loads(hc.dumps(state))):
        schema = hc.json_schema() | {"anyOf": [{"$ref": f"#/$defs/{name}"}]}
        jsonschema.Draft202012Validator(schema).validate(value)


def test_a_variants_own_option_cannot_be_a_square():
    with pytest.raises(hc.SetupError):
        game(3, {"name": "taboo", "options": {"words": [A1]}})
    record = json.loads(hc.dumps(game(3, "taboo")))
    record["variants"][0]["options"]["words"] = [{"square": "A1"}]
    with pytest.raises(hc.RecordError, match="options"):
        hc.loads(record)


def claiming(name, claims, **hooks):
    rule = variant(name, **hooks)
    type(rule).claims = claims
    return rule


def test_a_claim_refuses_a_rival_that_would_answer_first_or_claims_the_same():
    def wrap():
        return (yield)

    mine = claiming("mine", ("plan",), plan_round=lambda: [SayClue()])
    plain = variant("plain", plan_round=lambda: [ChooseTarget()])
    eager = variant("eager", {"tryfirst": True}, plan_round=lambda: [ChooseTarget()])
    assert game(4, plain, mine, wrapper(plan_round=wrap)).phase == "first_clue"
    for mix in (mine, plain), (eager, mine), ("impostor", mine), (mine, "herd"), ("puzzle", plain):
        with pytest.raises(hc.SetupError, match=r"^[^.]* cannot be combined; turn one off.$"):
            game(4, *mix)
    with pytest.raises(hc.SetupError, match='"Teams" and "rule" cannot'):
        game(4, "teams", variant(winners=lambda candidates: candidates))


def test_a_misspelt_claim_is_a_fault_and_an_attribute_for_other_ends_is_none():
    with pytest.raises(hc.PluginError, match="did you mean 'winners'"):
        game(3, claiming("mine", ["winner"]))
    assert game(3, claiming("mine", 3), "teams").awaiting
