import json
import pickle

import attrs
import pytest
from helpers import CARD, game, misses, play, refusal, squares, step, trail, until

import huescues as hc


@attrs.frozen
class Whisper:
    name = "whisper"

    @hc.hookimpl
    def huescues_start_round(self, random):
        return [hc.Note("open", 1), hc.Note("secret", random.getrandbits(40), visible_to="Ana")]


def all_that_is_seen(state, seat):
    seen = hc.view(state, seat), hc.visible_events(state, seat)
    return seen, hash(seen), repr(seen), json.dumps(hc.to_json(seen)), pickle.dumps(seen)


@pytest.mark.parametrize("seat", ["Ben", "Cy", "Di", None])
def test_games_that_differ_only_in_secrets_look_the_same_to_other_seats(seat):
    one = game(4, Whisper(), seed=1)
    other = game(4, Whisper(), seed=2, deck=[["A2", "B2", "A3", "D4"]])
    while one.round == 1:
        assert all_that_is_seen(one, seat) == all_that_is_seen(other, seat)
        assert hc.view(one, "Ana") != hc.view(other, "Ana")
        for square in ("H15", "A2", "K9"):
            errors = [refusal(state, hc.Choose(seat or "Zed", square)) for state in (one, other)]
            assert errors[0] == errors[1]
            assert pickle.dumps(errors[0]) == pickle.dumps(errors[1])
        one, other = step(one), step(other)


def test_a_guesser_learns_nothing_by_choosing_on_and_off_the_card():
    for state in (game(), until(game(), "first_guess")):
        assert refusal(state, hc.Choose("Ben", "H15")) == refusal(state, hc.Choose("Ben", "B2"))


def test_r22_the_rest_of_a_card_is_never_shown():
    state = trail(game())[-1]
    for event in hc.visible_events(state, "Ben"):
        if isinstance(event, hc.CardDrawn):
            assert event.card == (squares(*CARD) if event.player == "Ben" else None)


def test_the_giver_who_reconnects_has_the_card_target_clues_and_markers():
    state = until(game(), "second_guess")
    view = hc.view(state, "Ana")
    assert (view.card, str(view.target)) == (squares(*CARD), "H15")
    assert (len(view.clues), len(view.markers)) == (2, 3)
    assert hc.visible_events(state, "Ana") == state.events


def test_a_view_has_the_states_other_fields():
    own = {"player", "legal_actions", "variants", "card", "target", "questions"}
    for state in trail(game(5, "themes", "length"), seed=12, disruptions=True):
        seat = (*state.awaiting, "Cy")[0]
        view = hc.view(state, seat)
        for field in attrs.fields_dict(hc.View).keys() - own:
            assert getattr(view, field) == getattr(state, field)
        assert (view.player, view.legal_actions) == (seat, hc.legal_actions(state, seat))
    assert view.variants == (
        hc.VariantSpec(name="themes", options={}),
        hc.VariantSpec(name="length", options={"laps": 1}),
    )
    with pytest.raises(AttributeError):
        view.card = ()


def test_a_spectator_has_no_seat_and_no_secret():
    view = hc.view(step(game()))
    assert (view.player, view.legal_actions, view.card, view.target) == (None, (), None, None)


def test_no_event_is_dropped_and_since_counts_from_the_start_of_the_log():
    state = misses(game(4, Whisper()), 2)
    seen = hc.visible_events(state, "Di")
    assert list(map(type, seen)) == list(map(type, state.events))
    assert hc.visible_events(state, "Di", since=5) == seen[5:]
    assert seen[1:6] == (
        hc.CardDrawn(player="Ana", card=None),
        hc.Noted(note=hc.Note("open", 1)),
        hc.Noted(note=None),
        state.events[4],
        hc.TargetChosen(player="Ana", square=None),
    )


def test_a_note_is_seen_by_those_it_is_meant_for():
    state = game(4, Whisper())
    keys = [[note.key for note in hc.view(state, seat).notes] for seat in ("Ana", "Ben", None)]
    assert keys == [["open", "secret"], ["open"], ["open"]]
    assert hc.visible_events(state, "Ana") == state.events
    assert hc.Note("k", 1, {"Cy", "Ana"}) == hc.Note("k", 1, ["Ana", "Cy"])


@pytest.mark.parametrize("function", [hc.view, hc.visible_events])
def test_a_stranger_has_no_view(function):
    with pytest.raises(hc.IllegalActionError, match="'Zed' is not in this game") as caught:
        function(game(), "Zed")
    assert caught.value.code == "unknown-player"


def placed(state, seat):
    return [(m.player, m.square and str(m.square)) for m in hc.view(state, seat).markers]


def test_blind_hides_a_square_from_the_others_until_the_pass_ends():
    state = hc.apply(until(game(3, "blind"), "first_guess"), hc.Guess("Cy", "F12"))
    assert placed(state, "Cy") == [("Cy", "F12")]
    assert hc.visible_events(state, "Cy")[-1] == state.events[-1]
    for seat in ("Ana", "Ben", None):
        assert placed(state, seat) == [("Cy", None)]
        assert hc.visible_events(state, seat)[-1] == hc.Guessed(player="Cy", square=None)
    state = hc.apply(state, hc.Guess("Ben", "F12"))
    assert hc.visible_events(state)[-2] == hc.MarkersShown(markers=state.markers)
    state = hc.apply(step(state), hc.Guess("Ben", "A1"))
    assert placed(state, "Cy") == [("Cy", "F12"), ("Ben", "F12"), ("Ben", None)]


def test_blind_keeps_the_right_markers_hidden_when_someone_leaves():
    state = until(game(5, "blind"), "second_guess")
    state = play(state, hc.Guess("Ben", "F12"), hc.Guess("Cy", "F13"), hc.Leave("Ben"))
    assert placed(state, None) == [("Cy", "A1"), ("Di", "A1"), ("Eli", "A1"), ("Cy", None)]
    state = until(hc.apply(state, hc.Leave("Ana")), "first_guess")
    assert placed(step(state), None) == [("Di", None)]


def test_without_blind_no_markers_need_showing():
    assert not any(isinstance(event, hc.MarkersShown) for event in misses(game()).events)
