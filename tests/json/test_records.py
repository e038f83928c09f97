import gc
import json
import os
import pickle
import re
import runpy
import stat
import sys
from pathlib import Path

import attrs
import jsonschema
import pytest
from helpers import (
    NAMES,
    assert_same_game,
    assert_survives_saving,
    game,
    hit,
    misses,
    play,
    step,
    trail,
    until,
    without_new_keys,
)
from hypothesis import given
from hypothesis import strategies as st

import huescues as hc
from huescues.testing import actions, states

SAMPLES = Path(__file__).parent / "records"
# Two of these knock out a player in the place of one who was away. The impostor is drawn otherwise.
CORRECTED_SINCE = {"v2-variants", "v3-variants", "v3-impostor"}
MIXES = [[], ["blind", "themes", "teams"], ["race:points=9", "board", "strict"], ["coop", "spoken"]]
PLAYED = hit(hit(game(4, "teams", "length"), Ben=["H15", "A1"]), Cy="H16")


def edited(change, state=PLAYED):
    data = json.loads(hc.dumps(state))
    change(data)
    return json.dumps(data)


@given(states(st.sampled_from(MIXES), disruptions=True), st.data())
def test_a_round_trip_gives_an_equal_state_that_plays_on_identically(state, data):
    text = hc.dumps(state)
    loaded = hc.loads(text)
    assert_same_game(loaded, state)
    assert_same_game(hc.loads(text.encode(), verify=True), state)
    assert (hash(loaded), hc.dumps(loaded)) == (hash(state), text)
    assert hc.view(loaded, "Ben") == hc.view(state, "Ben")
    if state.awaiting:
        action = data.draw(actions(state, disruptions=True))
        assert_same_game(hc.apply(loaded, action), hc.apply(state, action))


def test_every_point_of_a_game_with_tie_breaks_round_trips():
    states = trail(misses(game(3, "length"), 4))
    assert states[0].tied
    for state in states:
        assert_survives_saving(state)


def test_a_record_is_the_set_up_and_the_events():
    data = json.loads(hc.dumps(game(3, "length", first="Cy", seed=7)))
    assert list(data) == "format version players first seed deck variants settings events".split()  # noqa: SIM905
    assert (data["format"], data["version"], data["first"], data["seed"]) == (
        "huescues",
        4,
        "Cy",
        "7",
    )
    assert data["variants"] == [{"name": "length", "options": {"laps": 1}}]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.json")), ids=lambda path: path.stem)
def test_the_sample_records_of_every_version_open_whole(path):
    """These files are a promise: never edit them."""
    state = hc.load(path)
    expected = json.loads((SAMPLES / "expected" / path.name).read_text("utf-8"))
    seen = hc.to_json(hc.view(state, expected["player"]))
    assert without_new_keys(seen, expected) == expected
    assert_survives_saving(state)
    if path.stem in CORRECTED_SINCE:
        with pytest.raises(hc.RecordError, match="but the rules give"):
            hc.load(path, verify=True)
    elif not path.stem.endswith("missing-plugin"):
        assert_same_game(hc.load(path, verify=True), state)
    if not path.stem.endswith("missing-plugin"):
        assert trail(state)[-1].phase == "over"


def test_there_are_samples():
    kinds = ("finished", "mid-round", "variants", "missing-plugin")
    names = {f"v{version}-{kind}" for version in (1, 2, 3) for kind in kinds}
    assert names <= {path.stem for path in SAMPLES.glob("*.json")}


def test_an_option_with_punctuation_survives():
    state = game(4, {"name": "taboo", "options": {"words": ["a,b", "c=d", "e:f+g"]}})
    assert hc.loads(hc.dumps(state)).variants == state.variants


def bonus(points, banned=""):
    @attrs.frozen
    class Bonus:
        name = "bonus"

        @hc.hookimpl
        def huescues_score_round(self, round):
            return [hc.Award(round.giver, points, "bonus")]

        @hc.hookimpl
        def huescues_check_clue(self, clue):
            return [hc.Violation("banned", "Banned.")] * (clue.text == banned)

    return Bonus


def test_a_record_opens_after_a_plugin_has_changed_but_no_longer_verifies():
    state = misses(game(4, bonus(5)))
    text = hc.dumps(state)
    assert_same_game(hc.loads(text, variants=[bonus(5)], verify=True), state)
    assert misses(hc.loads(text, variants=[bonus(7)])).scores == dict.fromkeys(NAMES[:4], 0) | {
        "Ana": 5,
        "Ben": 7,
    }
    with pytest.raises(hc.RecordError, match=r"events\[14\].*'points': 5.*rules give.*'points': 7"):
        hc.loads(text, variants=[bonus(7)], verify=True)
    assert_same_game(hc.loads(text, variants=[bonus(5, banned="apple")]), state)
    with pytest.raises(hc.RecordError, match=r"events\[5\]: this move is impossible. Banned."):
        hc.loads(text, variants=[bonus(5, banned="apple")], verify=True)


def test_a_record_opens_after_a_word_list_has_changed():
    text = hc.dumps(misses(game())).replace("apple", "red")
    assert hc.loads(text).history[0].clues == ("red",)
    with pytest.raises(hc.RecordError, match="impossible"):
        hc.loads(text, verify=True)


def test_without_its_plugin_a_game_opens_views_and_dumps_but_does_not_play():
    state = step(misses(game(4, "kids", bonus(5))))
    text = hc.dumps(state)
    loaded = pickle.loads(pickle.dumps(hc.loads(text)))
    assert (loaded, hc.view(loaded, "Ben"), hc.dumps(loaded)) == (
        state,
        hc.view(state, "Ben"),
        text,
    )
    assert loaded.variants[1] == hc.VariantSpec(name="bonus", options={})
    for attempt in (
        lambda: hc.apply(loaded, hc.Leave("Ana")),
        lambda: hc.check_clue(loaded, "plum"),
        lambda: hc.loads(text, verify=True),
    ):
        with pytest.raises(hc.PluginError, match="needs the variant 'bonus'") as caught:
            attempt()
        assert caught.value.plugin == "bonus"
    assert isinstance(caught.value, hc.RecordError)


def test_a_variant_that_no_longer_takes_the_options_counts_as_missing():
    loaded = hc.loads(edited(lambda data: data["variants"][0]["options"].update(count=0)))
    with pytest.raises(hc.PluginError, match="must be at least 2, not 0"):
        step(loaded)


def test_a_record_makes_us_import_nothing():
    loaded = hc.loads(edited(lambda data: data["variants"][0].update(name="this")))
    assert (loaded.variants[0].name, "this" in sys.modules) == ("this", False)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_record_that_an_editor_saved_again_opens_the_same(encoding, tmp_path):
    state = hc.new_game(["Zoë", "桜", '"[{\\' * 12], seed="é")
    text = json.dumps(json.loads(hc.dumps(state)), indent="\t", sort_keys=True, ensure_ascii=False)
    (tmp_path / "game").write_bytes(text.replace("\n", "  \r\n").encode(encoding))
    assert_same_game(hc.load(tmp_path / "game"), state)
    assert_same_game(hc.loads("\ufeff" + text), state)


def setter(*path):
    def change(data):
        for key in path[:-2]:
            data = data[key]
        data[path[-2]] = path[-1]

    return change


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (setter("format", "chess"), "format: this is not a saved game"),
        (setter("version", 5), "version: this record is of version 5.*upgrade huescues"),
        (setter("version", 0), "version: expected a whole number from 1, not 0"),
        (setter("version", True), "version: expected"),
        (setter("version", 1.5), "version: expected"),
        (setter("plugins", ["mole"]), "plugins: 'mole' is not one of the variants"),
        (setter("extra", 1), "there is no field 'extra'"),
        (lambda data: data.pop("seed"), "seed: this field is missing"),
        (lambda data: data["settings"].pop("laps"), "settings.laps: this field is missing"),
        (setter("players", "ABCD"), "players: expected a list"),
        (setter("players", 1, "Ana"), "players: Two players are named"),
        (setter("players", []), "settings: This game takes 3 to 10 players, not 0"),
        (setter("first", "Zed"), "first: The first giver"),
        (setter("seed", "\ud800"), "seed: A seed"),
        (setter("deck", [["Q1"]]), "deck: The deck holds Q1"),
        (setter("deck", None), r"events\[1\]: the record has {'type': 'card_drawn'"),
        (setter("variants", 1, "name", "teams"), "variants: The variant 'teams' is named twice"),
        (lambda data: data["variants"].extend(data["variants"] * 50), "at most 100 variants"),
        (setter("variants", []), r"events\[0\]: .* notes are too many"),
        (setter("variants", 0, "options", "count", {}), r"variants\[0\].options: expected null"),
        (setter("settings", "card_size", -1), "settings: card_size must be"),
        (setter("settings", "max_words", [1]), "settings.max_words: expected 2 items, not 1"),
        (setter("settings", "board", 0, 0, "red"), "settings.board: Row A holds 'red'"),
        (setter("events", []), r"events\[0\]: the record has no further event, but the rules give"),
        (lambda data: data["events"].pop(), "the record has no further event"),
        (lambda data: data["events"].append(data["events"][-1]), "rules give no further event"),
        (
            lambda data: data["events"].pop(4),
            r"events\[4\]: the record has {'type': 'turn_started'",
        ),
        (setter("events", 2, "note", None), r"events\[0\].*None is not of the type Note"),
        (setter("events", 3, "phase", "lunch"), r"events\[3\].phase: 'lunch' is not a valid Phase"),
        (setter("events", 4, "square", "B2"), r"events\[4\].*B2 is not on the card"),
        (setter("events", 4, "square", None), r"events\[4\].*a record hides nothing"),
        (setter("events", 6, "text", "\x1b[2J"), r"events\[6\].*U\+001B"),
        (setter("events", 8, "player", "Cy"), r"events\[8\].*not Cy's turn"),
        (setter("events", 21, "awards", 0, "player", "Zed"), "'Zed' is not a player"),
        (setter("events", 21, "awards", 0, "points", 3.5), r"events\[21\].awards\[0\].points"),
    ],
    ids=lambda value: re.sub(r"\W+", " ", value) if isinstance(value, str) else "",
)
def test_a_tampered_record_names_the_place_and_the_cause(change, complaint):
    with pytest.raises(hc.RecordError, match=complaint):
        hc.loads(edited(change))


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (setter("settings", "free_pick", True), "settings.free_pick: the record has True"),
        (setter("events", 21, "awards", 0, "points", 30), r"events\[21\]"),
        (setter("variants", 0, "options", "count", 9), "variants: 4 players cannot form 9 teams"),
    ],
)
def test_a_changed_ruling_is_trusted_unless_verified(change, complaint):
    assert hc.loads(edited(change)) != PLAYED
    with pytest.raises(hc.RecordError, match=complaint):
        hc.loads(edited(change), verify=True)


def test_recorded_winners_must_be_candidates():
    text = edited(setter("events", -1, "winners", ["Cy"]), play(game(3), hc.Leave("Cy")))
    with pytest.raises(hc.RecordError, match="'Cy' is not among the candidates"):
        hc.loads(text)


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        ("", "line 1, column 1: the JSON is cut short or broken"),
        (hc.dumps(PLAYED)[:-30], r"line \d+, column \d+"),
        ("[]", "not a saved game"),
        (None, "a str, bytes or a dict, not None"),
        (b'{"a": "\xe9"}', "byte 7: this is not utf-8 text"),
        ('{"seed": 1, "seed": 2}', "'seed' stands twice"),
        ("1" * 5000, "thousands of digits"),
        ("[" * 10**6, "nests at most 32 levels"),
        ('{"\\\\":' * 33, "nests at most"),
        ('["]", "", "\\"]",' * 33, "nests at most"),
        (" " * (16 * 2**20 + 1), "at most 16 MiB"),
        ("é" * (8 * 2**20 + 1), "at most 16 MiB"),
    ],
    ids=lambda value: re.sub(r"\W+", " ", ascii(value)[:20]),
)
def test_what_is_no_record_is_refused(data, complaint):
    with pytest.raises(hc.RecordError, match=complaint):
        hc.loads(data)


def test_a_game_too_large_to_open_is_not_written(monkeypatch):
    monkeypatch.setattr("huescues._json.parse.MAX_BYTES", 6000)
    with pytest.raises(hc.RecordError, match="at most"):
        hc.dumps(PLAYED)


@pytest.mark.slow
def test_damaged_records_and_actions_raise_only_our_errors():
    fuzzer = runpy.run_path(Path(__file__).parents[2] / "scripts/fuzz/records.py")["Fuzzer"]
    outcomes = fuzzer(seed=1).run(600)
    assert outcomes.keys() == {
        "records opened",
        "records refused",
        "actions played",
        "actions refused",
    }


@pytest.mark.parametrize("name", ["v1-missing-plugin", "v2-missing-plugin", "v2-mid-round"])
def test_a_whole_number_may_be_written_with_a_point_as_in_the_schema(name):
    text = (SAMPLES / f"{name}.json").read_text("utf-8")
    data = json.loads(text, parse_int=float)
    jsonschema.validate(data, hc.json_schema())
    assert hc.dumps(hc.loads(json.dumps(data))) == hc.dumps(hc.loads(text))


def test_opening_a_long_record_leaves_the_garbage_collector_alone(monkeypatch):
    monkeypatch.setattr(gc, "disable", pytest.fail)
    assert_same_game(hc.loads(hc.dumps(PLAYED) + " " * 200_000), PLAYED)


def test_a_record_opens_as_a_database_gives_it():
    text = hc.dumps(PLAYED)
    from_jsonb = json.loads(json.dumps(json.loads(text), sort_keys=True))
    for form in (memoryview(text.encode()), bytearray(text.encode()), from_jsonb):
        assert_same_game(hc.loads(form), PLAYED)


def test_a_dict_that_is_not_json_data_is_refused():
    circle = {}
    circle["events"] = circle
    for data in ({"seed": b"7"}, {("a",): 1}, circle):
        with pytest.raises(hc.RecordError, match="not JSON data"):
            hc.loads(data)


def test_load_names_the_file(tmp_path):
    (tmp_path / "bad.json").write_text("{")
    with pytest.raises(hc.RecordError, match=r"bad\.json: line 1"):
        hc.load(tmp_path / "bad.json")


@pytest.mark.parametrize("broken", ["fsync", "replace"])
@pytest.mark.parametrize("error", [OSError, KeyboardInterrupt])
def test_a_failed_save_leaves_the_previous_file_whole(tmp_path, monkeypatch, broken, error):
    def fail(*_):
        raise error

    hc.save(game(), tmp_path / "game.json")
    monkeypatch.setattr(os, broken, fail)
    with pytest.raises(error):
        hc.save(PLAYED, tmp_path / "game.json")
    assert [hc.load(path) for path in tmp_path.iterdir()] == [game()]


@pytest.mark.skipif(os.name != "posix", reason="POSIX modes and links")
def test_a_new_file_is_private_and_an_old_one_keeps_its_mode_and_its_links(tmp_path):
    path, link = tmp_path / "game.json", tmp_path / "link.json"
    hc.save(game(), str(path))
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.chmod(0o640)
    link.symlink_to(path)
    hc.save(PLAYED, link)
    assert (hc.load(path), stat.S_IMODE(path.stat().st_mode)) == (PLAYED, 0o640)


def test_saving_to_the_wrong_place_or_the_wrong_thing_says_so(tmp_path):
    with pytest.raises(OSError, match="not a regular file"):
        hc.save(game(), tmp_path)
    with pytest.raises(FileNotFoundError, match=r"game\.json"):
        hc.save(game(), tmp_path / "nowhere" / "game.json")
    with pytest.raises(TypeError, match="not View"):
        hc.dumps(hc.view(until(game(), "first_guess")))


@pytest.mark.parametrize("last", ["round_ended", "game_ended"])
def test_a_record_that_stops_before_a_ruling_is_refused(last):
    record = json.loads(hc.dumps(misses(game(3, "length", "tie-breaks"), 3)))
    while record["events"].pop()["type"] != last:
        pass
    with pytest.raises(hc.RecordError, match="the record has no further event"):
        hc.loads(json.dumps(record))
