import json
import typing

import attrs
import jsonschema
import pytest
from helpers import game, misses, refusal, step, trail, until, variant
from hypothesis import given
from hypothesis import strategies as st

import huescues as hc

SCHEMA = hc.json_schema()
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)
GUESS = {"type": "guess", "player": "Ben", "square": "F12", "turn": 4}


def validator(name):
    return jsonschema.Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": SCHEMA["$defs"]})


def is_plain(data):
    if type(data) is dict:
        return all(type(key) is str and is_plain(value) for key, value in data.items())
    return (
        all(map(is_plain, data))
        if type(data) is list
        else type(data) in (str, int, bool, type(None))
    )


@pytest.mark.parametrize(
    ("action", "data"),
    [
        (hc.Guess("Ben", "f 12", turn=4), GUESS),
        (hc.Choose("Ana", "A1"), {"type": "choose", "player": "Ana", "square": "A1"}),
        (hc.GiveClue("Ana", "桜"), {"type": "give_clue", "player": "Ana", "text": "桜"}),
        (hc.SkipClue("Ana", turn=0), {"type": "skip_clue", "player": "Ana", "turn": 0}),
        (hc.TimeOut("Ana"), {"type": "time_out", "player": "Ana"}),
        (hc.Leave("Ana"), {"type": "leave", "player": "Ana"}),
    ],
)
def test_each_action_has_one_json_form(action, data):
    assert hc.to_json(action) == data
    assert hc.action_from_json(data) == hc.action_from_json({"turn": None} | data) == action
    validator("Action").validate(data)


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        ([GUESS], "expected an object"),
        (json.dumps(GUESS), "expected an object"),
        ({}, "there is no type None"),
        (GUESS | {"type": "gues"}, "did you mean 'guess'"),
        (GUESS | {"type": ["guess"]}, "there is no type"),
        (GUESS | {"type": "guessed"}, "there is no type"),
        (GUESS | {"turn": "4"}, "turn: expected a whole number, not '4'"),
        (GUESS | {"turn": True}, "turn: expected a whole number"),
        (GUESS | {"turn": 4.5}, "turn: expected a whole number"),
        (GUESS | {"player": 1}, "player: expected a string"),
        (GUESS | {"square": [5, 11]}, "square: expected a string"),
        (GUESS | {"square": "a @ b"}, "square: 'a @ b' is not a square"),
        (GUESS | {"trun": 4}, "there is no field 'trun'"),
        ({"type": "guess", "player": "Ben"}, "square: this field is missing"),
        ({"type": "give_clue", "player": "Ana", "text": None}, "text: expected a string"),
    ],
    ids=str,
)
def test_anything_else_is_malformed_and_fails_the_schema(data, complaint):
    with pytest.raises(hc.IllegalActionError, match=complaint) as caught:
        hc.action_from_json(data)
    assert caught.value.code == "malformed"
    assert not validator("Action").is_valid(data)


@given(st.dictionaries(st.sampled_from([*GUESS, "text"]), JSON) | JSON, st.none() | st.just("Ben"))
def test_no_json_raises_anything_else(noise, player):
    data = GUESS | noise if isinstance(noise, dict) else noise
    try:
        outcome = type(hc.action_from_json(data, player=player))
    except hc.IllegalActionError as error:
        outcome = error.code
    assert outcome in (hc.Guess, "malformed")


def test_a_name_is_not_a_credential():
    assert hc.action_from_json({"type": "leave"}, player="Cy") == hc.Leave("Cy")
    assert hc.action_from_json(GUESS, player="Ben").player == "Ben"
    for name in ("Ben", None, ["Cy"]):
        with pytest.raises(hc.IllegalActionError, match="You play as Cy") as caught:
            hc.action_from_json(GUESS | {"player": name}, player="Cy")
        assert caught.value.code == "malformed"


def test_a_view_becomes_plain_data():
    data = hc.to_json(hc.view(step(game(3, "teams")), "Ana"))
    assert is_plain(data)
    left_out = ("given", "struck", "ending")
    assert list(data) == [name for name in attrs.fields_dict(hc.View) if name not in left_out]
    assert (data["phase"], data["target"], data["card"][1]) == ("first_clue", "H15", "A1")
    assert data["scores"] == {"Ana": 0, "Ben": 0, "Cy": 0}
    assert data["variants"] == [{"name": "teams", "options": {"count": 2}}]
    assert data["notes"] == [
        {"key": "teams", "value": [["Ana", "Cy"], ["Ben"]], "visible_to": None}
    ]
    assert hc.Board(data["settings"]["board"]) == hc.Board.standard()


def test_an_error_has_its_code_message_and_violations():
    error = refusal(until(game(), "first_clue"), hc.GiveClue("Ana", "red"))
    violations = [{"code": "color-name", "message": str(error)}]
    expected = {"type": "error", "code": "illegal-clue", "message": str(error)}
    assert hc.to_json(error) == expected | {"violations": violations}
    others = [hc.SetupError("a"), hc.RecordError("a"), hc.PluginError("a"), hc.HuesCuesError("a")]
    codes = [data["code"] for data in hc.to_json(others)]
    assert codes == ["setup-error", "record-error", "plugin-error", "error"]
    for data in hc.to_json([error, *others]):
        validator("Error").validate(data)


@attrs.frozen
class Foreign:
    secret: object


@pytest.mark.parametrize("value", [game(), [game()], {"state": game()}])
def test_a_state_has_no_json_form(value):
    with pytest.raises(TypeError, match="holds secrets"):
        hc.to_json(value)


@pytest.mark.parametrize("value", [Foreign(1), object(), {1}, KeyError(), b"x"])
def test_nor_has_what_is_not_ours(value):
    with pytest.raises(TypeError, match="no JSON form"):
        hc.to_json(value)


PLANNING = ["challenge", "wager", "move", "redraw", "drop-in", "length"]


@pytest.mark.slow
def test_real_games_fit_the_schema():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    states = trail(game(5, "blind", "teams", "board:rows=2", *PLANNING, deck=None), 1, True)
    party = trail(game(4, "captains", "board:rows=2", "length", deck=None))
    plan = [hc.steps.SetTarget("A1"), hc.steps.SayClue(about="B2")]
    about = trail(game(3, variant(plan_round=lambda: plan), "length", "tie-breaks"))
    ends = states[-1], party[-1], about[-1]
    assert {type(event) for end in ends for event in end.events} == set(typing.get_args(hc.Event))
    for state in (*states[::9], *party[::9]):
        validator("View").validate(hc.to_json(hc.view(state, "Ben")))
    for event in hc.to_json([e for end in ends for e in (*end.events, *hc.visible_events(end))]):
        assert is_plain(event)
        validator("Event").validate(event)
    for state in (*ends, misses(game())):
        jsonschema.validate(json.loads(hc.dumps(state)), SCHEMA)


def test_the_schema_refuses_wrong_data():
    view, record = hc.to_json(hc.view(game())), json.loads(hc.dumps(game()))
    assert not validator("View").is_valid(view | {"phase": "lunch"})
    assert not validator("View").is_valid(view | {"scores": {"Ana": "1"}})
    assert not validator("Record").is_valid(record | {"version": 5})
    assert not validator("Record").is_valid(
        record | {"settings": record["settings"] | {"max_words": [1]}}
    )
    assert not validator("Event").is_valid({"type": "guessed", "player": "Ana"})


def test_a_plugins_error_names_the_variant_and_the_hook_and_no_secret():
    rule = variant(check_clue=lambda state: {}[str(state.target)])
    with pytest.raises(hc.PluginError, match="H15") as caught:
        hc.check_clue(until(game(4, rule), "first_clue"), "mist")
    assert hc.to_json(caught.value)["message"] == "The plugin rule failed in huescues_check_clue."
