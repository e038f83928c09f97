"""A plugin may have the name of a built-in, such as `wager`."""

import inspect
import json
import pickle

import attrs
import pytest
from helpers import game, misses, step, until

import huescues as hc


@attrs.frozen
class OldWager:
    name = "wager"

    @hc.hookimpl
    def huescues_score_round(self, round):
        return [hc.Award(round.giver, 5, "wager")]


PLUGIN = inspect.getsource(OldWager) + "@hc.hookimpl\ndef huescues_variants(): return [OldWager]"


def in_format_1(state):
    data = json.loads(hc.dumps(state)) | {"version": 1}
    del data["plugins"], data["settings"]["drop_in"]
    return json.dumps(data)


PLAYED = misses(game(4, OldWager))
RECORDS = pytest.mark.parametrize("text", [in_format_1(PLAYED), hc.dumps(PLAYED)], ids=["1", "2"])


@RECORDS
def test_without_the_plugin_it_is_missing_and_stays_so_when_saved_again(text):
    saved_again = hc.dumps(pickle.loads(pickle.dumps(hc.loads(text))))
    assert json.loads(saved_again)["plugins"] == ["wager"]
    for state in map(hc.loads, (text, saved_again)):
        assert state.variants == (hc.VariantSpec(name="wager", options={}),)
        with pytest.raises(hc.PluginError, match="built-in of that name is another rule"):
            step(state)


@RECORDS
def test_with_the_plugin_it_verifies_and_plays_on(text, install):
    assert misses(hc.loads(text, variants=[OldWager], verify=True)) == misses(PLAYED)
    saved_without = hc.dumps(hc.loads(text))
    install("old-wager", PLUGIN)
    for record in (text, saved_without):
        assert misses(hc.loads(record, verify=True)) == misses(PLAYED)


def test_a_game_under_the_built_in_keeps_it_when_the_plugin_is_installed(install):
    state = until(game(4, "wager"), "answer")
    install("old-wager", PLUGIN)
    assert hc.loads(hc.dumps(state), verify=True).variants == state.variants


@pytest.mark.parametrize(
    "variant",
    [{"name": "from-a-later-release", "options": {}}, {"name": "wager", "options": {"later": 1}}],
    ids=str,
)
def test_a_built_in_that_this_release_lacks_is_not_saved_as_a_plugin(variant):
    data = json.loads(hc.dumps(game(4, "wager"))) | {"variants": [variant]}
    state = pickle.loads(pickle.dumps(hc.loads(json.dumps(data))))
    assert isinstance(state.variants[0], hc.VariantSpec)
    assert json.loads(hc.dumps(state)) == data
