import json
import runpy
from pathlib import Path

import pytest
from tables import started, ticked, until

import huescues as hc
from huescues.hosting import Room

SAMPLES = Path(__file__).with_name("rooms")
SCRIPTS = Path(__file__).parents[2] / "scripts"


@pytest.mark.parametrize(
    "name", ["lobby", "mid-round", "pause", "held", "missing-plugin", "own-board"]
)
def test_the_sample_rooms_open_whole_and_play_on(name):
    """These files are a promise: never edit them."""
    room = Room.loads((SAMPLES / f"v1-{name}.json").read_bytes())
    expected = json.loads((SAMPLES / "expected.json").read_text())[f"v1-{name}"]
    assert summary(room) == expected
    assert Room.loads(room.dumps()) == room
    room = room.resume(now=0) if room.state else room.start(now=0)
    assert ticked(room).version > room.version


def summary(room):
    screen = room.screen("ben")
    return {
        "version": room.version,
        "seats": [[s.name, s.user, s.bot, s.away, s.leaving] for s in room.seats],
        "variants": [variant.name for variant in room.variants],
        "pace": [room.pace.turn, room.pace.pause, room.pace.bot, room.pace.offer],
        "clocks": [room.wake_at, screen.deadline, screen.held],
        "game": room.state and [room.state.phase, len(room.state.events), dict(room.state.scores)],
    }


def test_a_room_opens_as_an_editor_or_a_database_gives_it():
    room = until(started(2, 0, "coop"), "pause")
    data = json.loads(room.dumps(), parse_int=float)
    text = json.dumps(data, indent=2, sort_keys=True).replace("\n", "\r\n")
    for form in (data, text.encode("utf-16"), "\ufeff" + text):
        assert Room.loads(form) == room


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda data: data.update(version=2), "upgrade huescues"),
        (lambda data: data.update(data["game"]), "not a saved room"),
        (lambda data: data.pop("game"), "game: this field is missing"),
        (lambda data: data["game"]["events"].pop(), r"game: events\[2\]"),
        (lambda data: data["seats"].reverse(), "not the game's players"),
        (lambda data: data["seats"][1].update(user="ana"), "two seats"),
        (lambda data: data["seats"][1].update(user=None), "no user"),
        (lambda data: data["pace"].update(turn=-1), "pace: A pace is in seconds"),
        (lambda data: data["clocks"].update(deadline=float("inf")), "clocks.deadline"),
        (lambda data: data.update(undoable=[1]), "no such move"),
        (lambda data: data.update(game=None), "in its lobby"),
        (lambda data: data.update(extra=1), "no field 'extra'"),
    ],
)
def test_a_damaged_room_names_the_place_and_the_cause(change, complaint):
    data = json.loads(started().dumps())
    change(data)
    with pytest.raises(hc.RecordError, match=complaint):
        Room.loads(json.dumps(data))


def test_damaged_rooms_cursors_and_views_raise_only_our_errors(monkeypatch):
    monkeypatch.syspath_prepend(SCRIPTS)
    outcomes = runpy.run_path(SCRIPTS / "fuzz_rooms.py")["RoomFuzzer"](0).run(400)
    assert "FAULTS" not in outcomes
    assert len(outcomes) == 6
