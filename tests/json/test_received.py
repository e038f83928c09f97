"""A remote client in Python reads what a server wrote."""

import itertools
import json

import pytest
from helpers import game, trail, until

import huescues as hc
from huescues import render
from huescues.bots import LexiconBot
from huescues.narration import Narrator

MIXES = [["blind", "wager", "teams", "pause"], ["challenge", "free-pick", "redraw", "drop-in"]]


def sent(value, **options):
    return json.loads(json.dumps(hc.to_json(value, **options)))


def with_later_fields(data):
    if isinstance(data, list):
        return list(map(with_later_fields, data))
    if isinstance(data, dict) and data.keys() & {"type", "player", "card_size", "name"}:
        return {key: with_later_fields(value) for key, value in data.items()} | {"later": [1.5]}
    return data


@pytest.mark.parametrize("mix", MIXES)
def test_views_and_events_are_read_back_and_serve_as_the_originals(mix):
    states = trail(game(4, *mix, "length", "board:rows=4,columns=6", deck=None), disruptions=True)
    narrator, bot = Narrator("fr"), LexiconBot(1)
    for state in states:
        view = hc.view(state, (*state.awaiting, None)[0])
        read = hc.view_from_json(with_later_fields(sent(view)))
        assert read == view
        assert narrator.prompt(read) == narrator.prompt(view)
        assert render.text(read) == render.text(view)
        best = [list(itertools.islice(bot.choices(one), 3)) for one in (read, view)]
        assert best[0] == best[1]
    for events in (tuple(states[-1].events), hc.visible_events(states[-1], "Ben")):
        assert tuple(map(hc.event_from_json, with_later_fields(sent(events)))) == events


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"turn": "3"}, "turn: expected a whole number"),
        ({"giver": "Zed"}, "names do not fit"),
        ({"target": "Z99"}, "squares do not fit"),
        ({"phase": "over"}, "rounds do not fit"),
    ],
)
def test_a_damaged_view_names_the_cause(change, complaint):
    with pytest.raises(hc.RecordError, match=complaint):
        hc.view_from_json(sent(hc.view(until(game(), "first_guess"), "Ben")) | change)


def test_a_compact_view_and_an_unknown_event_are_explained():
    with pytest.raises(hc.RecordError, match="compact"):
        hc.view_from_json(sent(hc.view(game()), compact=True))
    with pytest.raises(hc.RecordError, match="no type 'tea_served'"):
        hc.event_from_json({"type": "tea_served"})
