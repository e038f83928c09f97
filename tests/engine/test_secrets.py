"""No seat's view depends on a plan, a question or an answer that it may not know."""

import json
import pickle
import random

import attrs
import pytest
from helpers import game

import huescues as hc
from huescues import steps
from huescues.testing.moves import move


@attrs.frozen
class Sly:
    """Its plans, texts and options all follow from the card, and are for the giver alone."""

    name = "sly"

    @hc.hookimpl(wrapper=True)
    def huescues_plan_round(self, state):
        plan, corner = (yield), state.card[0]
        offer = steps.Offer("peek", state.giver, text=str(corner))
        ask = steps.Ask("own", state.giver, text=str(corner), options=[str(corner)], secret=True)
        # These never happen, so the plan's length alone differs.
        return [offer, ask, *plan, steps.End(), *[hc.Award(state.giver, 1, "x")] * corner.row]

    @hc.hookimpl
    def huescues_after_step(self, state):
        return [steps.Lift(state.giver)] if state.card[0].row else None


def in_other_secrets(action, state, twin, seat):
    """Make the same move in the twin game, with all that the seat may not know changed."""
    if action.player == seat:
        return action
    match action:
        case hc.Choose():
            return hc.Choose(action.player, twin.card[0])
        case hc.Answer(question="own" | "wager" as name):
            return hc.Answer(
                action.player, name, hc.view(twin, action.player).questions[0].options[0]
            )
    return action


def all_that_is_seen(state, seat):
    seen = hc.view(state, seat), hc.visible_events(state, seat)
    return seen, repr(seen), json.dumps(hc.to_json(seen[1])), len(pickle.dumps(seen[0]))


@pytest.mark.parametrize("seat", ["Cy", None])
@pytest.mark.parametrize("seed", range(10))
def test_no_view_depends_on_a_hidden_plan_question_or_answer(seat, seed):
    rules = Sly(), "wager", "challenge", "double-down", "redraw", "drop-in", "move"
    state, twin = game(4, *rules, deck=[["H15", "B2"]]), game(4, *rules, deck=[["A9"]], seed=2)
    pick = random.Random(seed).randrange
    while not state.history:
        assert all_that_is_seen(state, seat) == all_that_is_seen(twin, seat)
        assert hc.view(state, "Ana") != hc.view(twin, "Ana")
        action = move(state, pick, disruptions=True)
        twin = hc.apply(twin, in_other_secrets(action, state, twin, seat))
        state = hc.apply(state, action)
    assert len(twin.history) == 1


def test_an_event_of_an_unknown_kind_is_not_let_through():
    from huescues._engine.views import redacted

    with pytest.raises(AssertionError):
        redacted(object(), "Ana", blind=False)
