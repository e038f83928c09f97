"""Questions and offers, as players see and answer them."""

import attrs
import pytest
from helpers import game, play, refusal, step, until, wrapper

import huescues as hc
from huescues.steps import Ask, Offer

ASK = Ask("q", ("Ben", "Cy"), text="How many?", options=(0, 1, "all"))
OFFER = Offer("o", ("Ben", "Di"), text="Want it?")


def opening_with(*steps, others=()):
    return game(4, wrapper(plan_round=lambda: [*steps, *(yield)]), *others)


def test_those_asked_answer_in_any_order_in_one_turn():
    state = opening_with(ASK)
    assert (state.phase, state.awaiting, state.answers) == ("answer", ("Ben", "Cy"), {"q": {}})
    state = hc.apply(state, hc.Answer("Cy", "q", "all", turn=1))
    assert (state.awaiting, hc.view(state, "Cy").questions) == (("Ben",), ())
    state = hc.apply(state, hc.Answer("Ben", "q", 1, turn=1))
    assert (state.phase, state.answers) == ("choose", {"q": {"Cy": "all", "Ben": 1}})
    assert hc.view(state).answers == state.answers
    assert hc.apply(state, hc.TimeOut("Ana")).answers == {"q": {}}


def test_r21_a_time_out_answers_with_the_first_option():
    assert hc.apply(opening_with(ASK), hc.TimeOut("Cy")).answers == {"q": {"Cy": 0}}


@pytest.mark.parametrize(
    ("action", "code", "message"),
    [
        (hc.Answer("Ben", "q"), "not-an-option", '"yes" is not one of the options.'),
        (hc.Answer("Ben", "q", 1.0), "not-an-option", "1.0 is not one of the options."),
        (hc.Answer("Ben", "q", [0]), "not-an-option", "[0] is not one of the options."),
        (hc.Answer("Ben", "o", 1), "not-an-option", "1 is not one of the options."),
        (hc.Answer("Ben", "o", False), "not-an-option", '"no" is not one of the options.'),
        (hc.Answer("Di", "q", 1), "not-an-option", "No question or offer named 'q' is open to Di."),
        (hc.Answer("Cy", "o"), "not-an-option", "No question or offer named 'o' is open to Cy."),
        (hc.Answer("Ben", 7), "malformed", "Give a question's name, a str, not 7."),
        (hc.Answer("Zed", "q"), "unknown-player", "'Zed' is not in this game."),
        (hc.Answer("Di", "o", turn=9), "stale", "That was meant for turn 9, but this is turn 1."),
        (hc.Guess("Ben", "A1"), "wrong-phase", "That cannot be done now; Ben has to answer."),
        (hc.TimeOut("Di"), "not-your-turn", "It is not Di's turn; waiting for Ben, Cy to answer."),
    ],
)
def test_a_wrong_answer_is_refused(action, code, message):
    state = opening_with(OFFER, ASK)
    error = refusal(state, action)
    assert (error.code, str(error)) == (code, message)
    assert action not in hc.legal_actions(state, action.player)


def test_one_is_not_true_in_json_either():
    one, true = hc.Answer("Ben", "q", 1), hc.Answer("Ben", "q")
    assert one != true
    assert [hc.action_from_json(hc.to_json(answer)) for answer in (one, true)] == [one, true]
    assert hc.action_from_json({"type": "answer", "question": "q"}, player="Ben") == true


def test_answers_are_listed_after_the_other_actions():
    state = opening_with(Offer("o", ("Ana", "Di"), text="?"))
    legal = hc.legal_actions(state, "Ana")
    assert legal == (*(hc.Choose("Ana", square) for square in state.card), hc.Answer("Ana", "o"))
    assert hc.Answer("Ana", "o", turn=1) in legal
    assert repr(legal) == "<5 legal Choose and Answer actions for 'Ana'>"
    assert hc.legal_actions(state, "Di") == (hc.Answer("Di", "o"),)
    assert repr(hc.legal_actions(state, "Di")) == "<1 legal Answer actions for 'Di'>"
    assert hc.Guess("Di", "A1") not in hc.legal_actions(state, "Di")
    listed = hc.legal_actions(opening_with(OFFER, ASK), "Ben")
    assert [(a.question, a.value) for a in listed] == [
        ("q", 0),
        ("q", 1),
        ("q", "all"),
        ("o", True),
    ]


def test_only_those_asked_see_the_text_and_the_options():
    state = opening_with(OFFER, ASK)
    questions = [hc.view(state, seat).questions for seat in ("Ana", "Ben", "Cy", "Di", None)]
    assert questions == [(), (ASK, OFFER), (ASK,), (OFFER,), ()]
    assert hc.visible_events(state, "Ben")[2:5] == (hc.Planned(steps=None), *state.events[3:5])
    assert hc.visible_events(state, "Ana")[3:5] == (
        hc.Offered(name="o", players=("Ben", "Di"), text=None),
        hc.Asked(name="q", players=("Ben", "Cy"), text=None, options=None, secret=False),
    )


@pytest.mark.parametrize("action", [hc.Answer("Ben", "q", 0), hc.TimeOut("Ben")])
def test_a_secret_answer_is_hidden_from_other_seats_for_good(action):
    state = hc.apply(opening_with(attrs.evolve(ASK, secret=True)), action)
    state = until(hc.apply(state, hc.Answer("Cy", "q", "all")), "second_guess")
    assert hc.view(state, "Ben").answers == {"q": {"Ben": 0, "Cy": None}}
    assert hc.view(state, "Ana").answers == {"q": {"Ben": None, "Cy": None}}
    later = until(state, "answer")
    for seat, value in [("Cy", "all"), ("Ben", None), (None, None)]:
        seen = [event for event in hc.visible_events(later, seat) if type(event) is hc.Answered]
        assert seen[-1] == hc.Answered(player="Cy", question="q", value=value, secret=True)


def test_a_question_starts_its_name_afresh():
    other = Ask("other", "Di", text="?", options=[5], secret=True)
    state = step(step(step(opening_with(other, attrs.evolve(ASK, secret=True), ASK))))
    assert state.answers == {"other": {"Di": 5}, "q": {}}
    assert hc.view(step(state)).answers == {"other": {"Di": None}, "q": {"Ben": 0}}


def test_the_first_to_take_an_offer_closes_it():
    state = opening_with(OFFER, Offer("another", "Di", text="?"))
    assert state.answers == {}
    state = hc.apply(state, hc.Answer("Di", "o"))
    assert state.answers == {"o": {"Di": True}}
    assert refusal(state, hc.Answer("Ben", "o")).code == "not-an-option"
    assert [offer.name for offer in hc.view(state, "Di").questions] == ["another"]


def test_offers_to_each_under_one_name_add_up_and_each_is_taken_once():
    state = opening_with(*(Offer("o", player, text="?") for player in ("Ben", "Cy", "Cy")))
    assert len(hc.view(state, "Cy").questions) == 1
    state = play(state, hc.Answer("Cy", "o"), hc.Answer("Ben", "o"))
    assert state.answers == {"o": {"Cy": True, "Ben": True}}
    assert hc.view(state, "Cy").questions == ()


def test_an_offer_outlasts_a_question_but_not_a_choice():
    state = until(opening_with(OFFER, ASK), "choose")
    assert hc.view(state, "Di").questions == (OFFER,)
    assert hc.view(step(state), "Di").questions == ()


def test_a_question_that_an_offer_interrupts_keeps_its_answers():
    inner = Ask("inner", "Di", text="?", options=[1])
    follow = wrapper("follow", after_step=lambda step: [*(yield), [inner] * (type(step) is Offer)])
    state = play(opening_with(OFFER, ASK, others=[follow]), hc.Answer("Ben", "q", 1))
    state = hc.apply(state, hc.Answer("Di", "o"))
    assert refusal(state, hc.Answer("Cy", "q", 0)).code == "not-an-option"
    state = step(state)
    assert (state.awaiting, state.answers["q"]) == (("Cy",), {"Ben": 1})


def test_r22_a_leaver_drops_out_of_questions_and_offers_with_their_answers():
    state = play(opening_with(OFFER, ASK), hc.Answer("Ben", "q", 1), hc.Leave("Ben"))
    assert state.answers == {"q": {}}
    assert hc.view(state, "Ben").questions == ()
    assert hc.view(state, "Cy").questions[0].players == ("Cy",)
    assert hc.apply(opening_with(ASK), hc.Leave("Cy")).awaiting == ("Ben",)
    assert play(opening_with(ASK), hc.TimeOut("Ben"), hc.Leave("Cy")).phase == "choose"
