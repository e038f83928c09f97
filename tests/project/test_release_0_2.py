import json
import lzma
from pathlib import Path

import pytest
from helpers import assert_survives_saving, trail
from project.release_0_2.shown import whole

import huescues as hc

FOLDER = Path(__file__).with_name("release_0_2")
LINES = lzma.decompress((FOLDER / "games.jsonl.xz").read_bytes()).splitlines()
GAMES = [json.loads(line) for line in LINES]
PLAYABLE = [game for game in GAMES if not game["finished"] and not game["plugins"]]


def each(games):
    return pytest.mark.parametrize("game", games, ids=[game["name"] for game in games])


@each(GAMES)
def test_a_game_saved_by_release_0_2_opens_whole(game):
    assert whole(hc.loads(game["record"])) == game["digests"]


@each(GAMES)
def test_a_game_saved_by_release_0_2_survives_being_saved_again(game):
    assert_survives_saving(hc.loads(game["record"]))


@each(PLAYABLE)
def test_an_unfinished_game_saved_by_release_0_2_plays_on_to_an_end(game):
    assert trail(hc.loads(game["record"]))[-1].phase == "over"


def test_a_knockout_saved_by_release_0_2_is_still_verified_if_no_one_left():
    records = [game["record"] for game in GAMES if game["name"].startswith("knockout finished")]
    assert len(records) == 2
    for record in records:
        assert hc.loads(record, verify=True).settings.min_players == 3
