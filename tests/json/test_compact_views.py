import json

import attrs
import jsonschema
import pytest
from compact_games import MIXES, states_with_undos, streams
from helpers import game, hit, misses, trail, until

import huescues as hc

COMPACT = jsonschema.Draft202012Validator(
    {"$ref": "#/$defs/CompactView", "$defs": hc.json_schema()["$defs"]}
)
SEED = 1


def rebuild(known, compact):
    """Do what a client does. `None` means that it missed a round."""
    view = dict(compact)
    length, last = view.pop("history_length"), view.pop("last_round")
    if length > len(known["history"]) + 1:
        return None
    view["history"] = [*known["history"][: length - 1], last] if last else []
    view["legal_actions"] = view.pop("other_actions")
    if rule := view.pop("legal_squares"):
        squares = rule["among"] or map(str, hc.Board(known["settings"]["board"]))
        action = {"type": rule["action"], "player": view["player"]}
        free = [action | {"square": square} for square in squares if square not in rule["taken"]]
        view["legal_actions"] = free + view["legal_actions"]
    return view | {"settings": known["settings"], "variants": known["variants"]}


def full(state):
    return hc.to_json(hc.view(state, "Ben"))


def compact(state):
    return hc.to_json(hc.view(state, "Ben"), compact=True)


@pytest.mark.parametrize("variants", MIXES, ids=str)
def test_one_full_view_and_the_compact_ones_give_every_full_view(variants):
    for stream in streams(variants, SEED):
        known = stream[0][0]
        for expected, short in stream:
            known = rebuild(known, short)
            assert known == expected
        for _, short in stream[::40]:
            COMPACT.validate(short)


def test_those_games_hold_all_that_a_client_must_follow():
    games = [states_with_undos(variants, SEED) for variants in MIXES]
    events = [event for states in games for event in states[-1].events]
    assert {hc.Offered, hc.PlayerJoined, hc.PlayerLeft, hc.MarkersShown} <= set(map(type, events))
    assert {event.secret for event in events if isinstance(event, hc.Answered)} == {True, False}
    lengths = [[len(state.history) for state in states] for states in games]
    assert any(sorted(each) != each for each in lengths), "no undo takes a round back"


def test_a_client_notices_that_it_missed_a_round():
    start = game()
    assert rebuild(full(start), compact(misses(start))) == full(misses(start))
    assert rebuild(full(start), compact(misses(start, 2))) is None


def test_an_undo_takes_a_round_off_so_a_client_notices_that_it_missed_its_new_ending():
    ended = misses(game())
    known = rebuild(full(ended), compact(hc.undo(ended)))
    assert known["history"] == []
    other_ending = hit(game(), Ben="H15")
    assert rebuild(known, compact(misses(other_ending))) is None


def test_a_client_that_missed_an_undo_gets_the_round_as_it_was_played_again():
    other_ending = hit(game(), Ben="H15")
    assert rebuild(full(misses(game())), compact(other_ending)) == full(other_ending)


@pytest.mark.parametrize("variants", [["length:laps=10"], ["challenge", "wager", "blind"]])
def test_a_compact_view_of_four_players_is_about_2_kb(variants):
    views = [hc.view(state, seat) for state in trail(game(4, *variants)) for seat in state.players]
    assert max(len(json.dumps(data)) for data in hc.to_json(views, compact=True)) <= 2200


def test_views_inside_dicts_and_lists_are_compact_too():
    state = game()
    message = {"seats": [hc.view(state, "Ben")], "event": state.events[0]}
    expected = {"seats": [compact(state)], "event": hc.to_json(state.events[0])}
    assert hc.to_json(message, compact=True) == expected


def test_legal_actions_are_written_as_the_same_actions_in_a_tuple_would_be():
    for state in trail(game(3, "free-pick", "challenge", "length"))[:12]:
        view = hc.view(state, state.awaiting[0])
        listed = attrs.evolve(view, legal_actions=tuple(view.legal_actions))
        assert json.dumps(hc.to_json(view)) == json.dumps(hc.to_json(listed))
        assert rebuild(hc.to_json(view), hc.to_json(listed, compact=True)) == hc.to_json(view)


def wipe(data):
    if isinstance(data, list | dict):
        for item in data.values() if isinstance(data, dict) else data:
            wipe(item)
        data.clear()


@pytest.mark.parametrize("write", [full, compact])
def test_a_caller_may_change_what_it_is_given(write):
    state = until(misses(game(), 4), "first_guess")
    before = json.dumps(write(state))
    wipe(write(state))
    assert json.dumps(write(state)) == before
