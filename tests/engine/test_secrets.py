"""Nothing that a seat is given depends on what it may not know."""

import json
import pickle
import random

import attrs
import pytest
from helpers import game, matrix, step

import huescues as hc
from huescues import render, steps
from huescues.hosting import Room
from huescues.narration import Narrator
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


@attrs.frozen
class Whispers:
    """Ben or Di is shown the target and hears the clues, by the card. Cy hears only the last."""

    name = "whispers"

    @hc.hookimpl
    def huescues_plan_round(self, state):
        one, other = ("Ben", "Di")[:: 1 if state.card[0].row else -1]
        return [
            steps.ChooseTarget(),
            steps.ShowTarget(one),
            steps.SayClue(players=state.present, visible_to=one),
            steps.ShowClue(0, other),
            steps.Offer("veto", "Cy", text="Veto"),
            steps.PlaceMarkers("Cy"),
            steps.SayClue(players=["Ana", "Cy"], visible_to=[other]),
            steps.PlaceMarkers(["Cy", "Di"]),
        ]

    @hc.hookimpl
    def huescues_after_step(self, step):
        return [steps.Strike()] if isinstance(step, steps.Offer) else None


def refusals(state, seat):
    """Try as clues the texts that the others say in either game, and some moves out of turn."""
    texts = [player.lower() + ending for player in state.players for ending in ("ova", "ito")]
    for action in *(hc.GiveClue(seat, text) for text in texts), hc.Guess(seat, "H15"):
        try:
            yield hc.apply(state, action).awaiting
        except hc.IllegalActionError as error:
            yield hc.to_json(error)


def all_that_is_told(state, seat):
    room = Room.from_state(state, {player: player for player in state.players}, now=0)
    view, screen = hc.view(state, seat), hc.to_json(room.screen(seat, Narrator("es")))
    words = [Narrator().event(event, view) for event in hc.visible_events(state, seat)]
    return all_that_is_seen(state, seat), screen, words, render.svg(view), render.text(view)


@pytest.mark.parametrize("seat", ["Cy", None])
@pytest.mark.parametrize("seed", matrix(range(6), quick=[0, 1]))
def test_nothing_depends_on_an_unheard_clue_a_shown_target_or_who_was_shown(seat, seed):
    state, twin = game(4, Whispers(), deck=[["H15"]]), game(4, Whispers(), deck=[["A9"]], seed=2)
    pick = random.Random(seed).randrange
    while not state.history:
        assert all_that_is_told(state, seat) == all_that_is_told(twin, seat)
        assert list(refusals(state, "Cy")) == list(refusals(twin, "Cy"))
        action = move(state, pick)
        other = in_other_secrets(action, state, twin, "Cy")
        if isinstance(action, hc.GiveClue):
            stem = action.player.lower() + "n" * state.turn * (state.turn > 2)
            action = hc.GiveClue(action.player, stem + "ova")
            other = action if action.player == "Cy" else hc.GiveClue(action.player, stem + "ito")
        state, twin = hc.apply(state, action), hc.apply(twin, other)
    assert state.history[0].clues != twin.history[0].clues


def test_an_event_of_an_unknown_kind_is_not_let_through():
    from huescues._engine.views import redacted

    with pytest.raises(AssertionError):
        redacted(object(), "Ana", blind=False)


def all_that_a_room_shows(room, user):
    screen = room.screen(user, since="0-0-0-0")
    assert screen.briefing
    assert screen.notices
    return hc.to_json(screen), hc.to_json(room.rulebook()), render.text(screen.view)


@pytest.mark.parametrize("seat", ["Ana", "Cy", None])
def test_no_briefing_notice_or_key_depends_on_who_the_impostor_is_or_on_a_vote(seat):
    def start(impostor):
        games = (game(4, "impostor", seed=seed) for seed in range(50))
        state = next(one for one in games if hc.view(one, impostor).note("impostor"))
        return Room.from_state(state, {player: player for player in state.players}, now=0)

    rooms = [start(name).hold(now=0).resume(now=0) for name in ("Ben", "Di")]
    moves = [("Ana", "1", "1"), *((p, f"{p}ova", f"{p}ova") for p in rooms[0].state.players)]
    moves += [("Ana", "Cy", "Cy"), ("Ben", "Cy", "Di"), ("Cy", "Ben", "Ben")]
    for player, *typed in moves:
        rooms = [room.play(player, text, now=0) for room, text in zip(rooms, typed, strict=True)]
        assert all_that_a_room_shows(rooms[0], seat) == all_that_a_room_shows(rooms[1], seat)
        assert rooms[0].screen("Di").briefing != rooms[1].screen("Di").briefing


@pytest.mark.parametrize(
    ("rule", "seat", "unheard"),
    [("all-hint", "Ben", "Ana Cy"), ("captains", "Di", "Ana"), ("captains", None, "Ana Ben")],
)
def test_no_screen_of_a_party_game_depends_on_the_target_or_an_unheard_clue(rule, seat, unheard):
    states = [game(4, rule, "wager", deck=[[square]]) for square in ("H15", "A9")]
    while not states[0].history:
        assert all_that_is_told(states[0], seat) == all_that_is_told(states[1], seat)
        for place, state in enumerate(states):
            player = state.awaiting[0]
            action = hc.legal_actions(state, player)[:1]
            if state.phase in ("first_clue", "second_clue"):
                stem = ("bel", "dor")[place] if player in unheard else player
                action = [hc.GiveClue(player, stem + "ova" * state.turn)]
            states[place] = hc.apply(state, *action)
    assert states[0].history[0].clues != states[1].history[0].clues


@attrs.frozen
class Squares:
    """Every square that it uses follows from the card, and none is for Cy to know."""

    name = "squares"

    @hc.hookimpl
    def huescues_settings(self):
        return {"blind": True, "shared_squares": True}

    @hc.hookimpl
    def huescues_plan_round(self, state):
        one, other = state.card
        return [
            steps.SetTarget(one),
            hc.Note("mark", (other, one), "Di"),
            steps.SayClue(players="Ben", about=other),
            steps.PlaceMarkers(["Ben", "Ana"], among=state.card[: 1 + bool(one.row)], show=False),
            steps.Ask("own", "Di", text="Which?", options=[one, other], secret=True),
            steps.ChooseTarget([other]),
            steps.SetTarget(other),
            steps.ShowTarget("Di"),
            steps.PlaceMarkers("Cy", among=["A1", "P30"], show=False),
            steps.SayClue(about=one),
        ]


@pytest.mark.parametrize("seat", ["Cy", None])
def test_nothing_depends_on_a_set_target_a_clues_square_a_hidden_pass_or_a_mark(seat):
    states = [game(4, Squares(), deck=[card]) for card in (["H15", "C3"], ["A9", "M20"])]
    while not states[0].history:
        assert all_that_is_told(states[0], seat) == all_that_is_told(states[1], seat)
        assert all_that_is_told(states[0], "Di") != all_that_is_told(states[1], "Di")
        states = [step(state) for state in states]
    assert [str(state.history[0].target) for state in states] == ["C3", "M20"]
