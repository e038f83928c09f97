import json
import runpy
from pathlib import Path

import pytest
from helpers import variant
from tables import assert_same_room, lobby, started, ticked, until

import huescues as hc
from huescues.hosting import Room

SAMPLES = Path(__file__).with_name("rooms")
EXPECTED = {
    name: summary
    for path in sorted(SAMPLES.glob("expected*.json"))
    for name, summary in json.loads(path.read_text()).items()
}
SCRIPTS = Path(__file__).parents[2] / "scripts/fuzz"
TOO_MANY = "The room has too many variants or seats."


@pytest.mark.parametrize("name", EXPECTED)
def test_the_sample_rooms_open_whole_and_play_on(name):
    """These files are a promise: never edit them."""
    room = Room.loads((SAMPLES / f"{name}.json").read_bytes())
    assert summary(room) == EXPECTED[name]
    assert_same_room(Room.loads(room.dumps()), room)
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
        assert_same_room(Room.loads(form), room)


def complaint_about(room, change):
    data = json.loads(room.dumps())
    change(data)
    with pytest.raises(hc.RecordError) as caught:
        Room.loads(json.dumps(data))
    return str(caught.value)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (
            lambda data: data.update(version=3),
            "version: this record is of version 3, but this release reads only up to 2; "
            "upgrade huescues.",
        ),
        (lambda data: data.update(data["game"]), "format: this is not a saved room;"),
        (lambda data: data.pop("game"), "game: this field is missing."),
        (lambda data: data["game"]["events"].pop(), "game: events[2]"),
        (lambda data: data["seats"].reverse(), "seats: these are not the game's players."),
        (lambda data: data["seats"][1].update(user="ana"), "seats: a user has two seats."),
        (lambda data: data["seats"][1].update(user=None), "seats: Ben has no user"),
        (lambda data: data["pace"].update(turn=-1), "pace: A pace is in seconds"),
        (lambda data: data["clocks"].update(deadline=float("inf")), "clocks.deadline"),
        (lambda data: data.update(undoable=[1]), "undoable: there is no such move as 1."),
        (lambda data: data.update(by_host=[3]), "by_host: there is no such move as 3."),
        (lambda data: data.update(game=None), "game: the room is in its lobby"),
        (lambda data: data.update(extra=1), "there is no field 'extra'"),
        (lambda data: data.update(changes=2**53), "changes: expected a number from 0"),
        (lambda data: data.update(tag=2**53), "tag: expected a number from 0."),
        (lambda data: data.update(measured=[1]), "measured: expected two numbers from 0."),
        (lambda data: data.update(measured=[1, -1]), "measured: expected two numbers from 0."),
        (lambda data: data.update(era=99), "changes: expected a number from 0"),
        (lambda data: data.update(seats=data["seats"] * 34), TOO_MANY),
        (lambda data: data.update(variants=[{"name": "x", "options": {}}] * 100), TOO_MANY),
    ],
)
def test_a_damaged_room_names_the_place_and_the_cause(change, complaint):
    assert complaint_about(started(), change).startswith(complaint)


@pytest.mark.parametrize(
    "fields",
    [
        {"clocks": {"deadline": 1}},
        {"hold": {"since": 1, "cause": "host"}},
        {"undoable": [3]},
        {"by_host": [3]},
    ],
)
def test_a_lobby_has_none_of_a_games_fields(fields):
    complaint = complaint_about(lobby(), lambda data: data.update(fields))
    assert complaint == "game: the room is in its lobby, but has a game's fields."


def test_a_room_whose_fields_do_not_fit_its_game_is_refused():
    def complaint(room, **fields):
        return complaint_about(room, lambda data: data.update(fields))

    clued, paused = until(started(), "first_guess"), until(started(), "pause")
    assert complaint(paused, clocks={"bots": 1}) == "clocks: bots do not move in a pause."
    assert complaint(clued, undoable=[5, 3]) == "undoable: these moves are out of order."
    assert complaint(paused, undoable=[3]).startswith("undoable: no undo goes back across a reveal")
    for room in (lobby(), started(4).leave("ana", now=0)):
        found = complaint_about(room, lambda data: data["seats"][0].update(leaving=True))
        assert found == "seats: Ana is leaving, but is not in a game."


def test_a_missing_plugin_is_not_taken_for_the_built_in_of_its_name():
    assert Room.loads(lobby(3, 0, variant("wager")).dumps()).problem.plugin == "wager"


@pytest.mark.slow
def test_damaged_rooms_cursors_and_views_raise_only_our_errors(monkeypatch):
    monkeypatch.syspath_prepend(SCRIPTS)
    outcomes = runpy.run_path(SCRIPTS / "rooms.py")["RoomFuzzer"](0).run(400)
    assert "FAULTS" not in outcomes
    assert len(outcomes) == 6
