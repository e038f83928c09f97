"""What release 0.3 stored opens whole, and plays on. The samples are a promise: never edit them."""

import json
import lzma
from pathlib import Path

import pytest
from helpers import assert_survives_saving, play, trail, without_new_keys
from project.release_0_3.shown import of_game, of_room

import huescues as hc
from huescues.hosting import Room, Store
from huescues.narration import Narrator

FOLDER = Path(__file__).with_name("release_0_3")


def samples(name):
    lines = lzma.decompress((FOLDER / name).read_bytes()).splitlines()
    return {sample["name"]: sample for sample in map(json.loads, lines)}


GAMES, ROOMS = samples("games.jsonl.xz"), samples("rooms.jsonl.xz")


def assert_shows(found, sample):
    if "cursor" in found:  # It has gained the room's version, and a tag of 0.
        found["cursor"] = found["cursor"].removesuffix(f"-{found['version']}-0")
    assert without_new_keys(found, sample["shown"]) == sample["shown"]


def played_to_its_end(room):
    """Have bots take every seat, and the host end every hold."""
    now = 1_800_000_000
    for seat in room.seats:
        room = room.set_seat(seat.name, bot=True, now=now)
    while room.state.awaiting:
        room = room.resume(now=now)
        now = max(now, room.wake_at)
        room = room.tick(now=now)
        assert room.problem is None
    return room


@pytest.fixture
def store(tmp_path):
    path = tmp_path / "rooms.db"
    path.write_bytes(lzma.decompress((FOLDER / "store.sqlite.xz").read_bytes()))
    store = Store(f"sqlite:///{path}")
    yield store
    store.close()


@pytest.mark.parametrize("name", GAMES)
def test_a_game_opens_whole_and_plays_on(name):
    state = hc.loads(GAMES[name]["saved"])
    assert_shows(of_game(state), GAMES[name])
    assert_survives_saving(state)
    ended = trail(state)[-1]
    assert ended.phase == "over"
    assert_survives_saving(ended)


@pytest.mark.parametrize("name", ROOMS)
def test_a_room_opens_whole_and_plays_on(name):
    room = Room.loads(ROOMS[name]["saved"])
    assert_shows(of_room(room), ROOMS[name])
    assert Room.loads(room.dumps()) == room
    if name != "a lobby that cannot start":
        ended = played_to_its_end(room if room.state else room.start(seed=1))
        assert Room.loads(ended.dumps()).state.phase == "over"


def test_a_saved_vote_plays_on_and_its_time_outs_are_no_votes_for_a_player_named_nobody():
    state = hc.loads(GAMES["impostor in a vote with a player named nobody"]["saved"])
    [impostor] = state.notes[0].visible_to
    assert list(state.answers["impostor"].values()).count(impostor) == 1
    state = play(state, *map(hc.TimeOut, state.awaiting))
    assert list(state.answers["impostor"].values()).count("nobody") >= 2
    assert state.notes[-1].value == (impostor, True)


def test_a_saved_room_takes_back_no_move_that_showed_the_impostor():
    room = Room.loads(ROOMS["impostor unmasked"]["saved"])
    with pytest.raises(hc.IllegalActionError, match="hidden"):
        room.undo()


def test_a_leaver_has_not_lowered_the_goal_of_a_saved_game():
    view = hc.view(hc.loads(GAMES["all-hint with a leaver"]["saved"]))
    assert Narrator().standings(view)[0].endswith("of 8 points")


def test_the_store_holds_every_room_whole(store):
    for name, sample in ROOMS.items():
        assert_shows(of_room(store.get(name)), sample)


def test_the_store_ticks_the_rooms_that_were_due(store):
    due = {name for name, sample in ROOMS.items() if sample["shown"]["clocks"][0]}
    ticked = store.tick(now=1_800_000_000)
    assert len(due) == 8
    assert {key for key, _, _ in ticked} == due
    assert all(store.get(key) == after != before for key, before, after in ticked)


def test_the_store_plays_on(store):
    store.update("impostor in a vote", played_to_its_end)
    assert store.get("impostor in a vote").state.phase == "over"
