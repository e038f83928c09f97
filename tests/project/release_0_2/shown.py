"""Digests all that release 0.2 showed of a game, as `games.jsonl.xz` has it beside each record."""

import hashlib
import json
from collections.abc import Sequence

import attrs

import huescues as hc

# The actions, events and steps, whose JSON has a `type`.
TAGGED = {
    "Choose": "player square turn",
    "GiveClue": "player text turn",
    "SkipClue": "player turn",
    "Guess": "player square turn",
    "Answer": "player question value turn",
    "TargetChosen": "player square",
    "ClueGiven": "player text",
    "ClueSkipped": "player",
    "Guessed": "player square",
    "Answered": "player question value secret",
    "TimedOut": "player",
    "PlayerLeft": "player",
    "PlayerJoined": "player",
    "RoundStarted": "number giver guessers tied",
    "CardDrawn": "player card",
    "Noted": "note",
    "Planned": "steps",
    "Asked": "name players text options secret",
    "Offered": "name players text",
    "Awarded": "award",
    "MarkerLifted": "player",
    "ClueStruck": "player text",
    "TurnStarted": "turn phase awaiting",
    "MarkersShown": "markers",
    "RoundEnded": "number scored target markers awards",
    "GameEnded": "winners",
    "ChooseTarget": "",
    "SayClue": "optional",
    "PlaceMarkers": "players",
    "Ask": "name players text options secret",
    "Offer": "name players text",
    "Redraw": "",
    "Lift": "player",
    "Strike": "",
    "End": "",
}
FIELDS = TAGGED | {
    "Marker": "player square",
    "Award": "player points reason",
    "Note": "key value visible_to keep",
    "Round": "number giver guessers present tie_break scored target clues markers awards",
    "Settings": "board min_players max_players laps max_tie_breaks card_size free_pick max_words "
    "max_clue_length languages waived simultaneous shared_squares blind drop_in",
}
OMITTED_FROM_JSON = {"keep": False, "turn": None}
SHARED = (
    "players present left phase awaiting turn round rounds_left tied giver guessers card target "
    "clues markers notes answers scores winners"
)
STATE_FIELDS = f"{SHARED} lap_left plan".split()
VIEW_FIELDS = f"{SHARED} player questions".split()
OPTIONS = {
    "abandon": "rounds",
    "board": "rows columns",
    "coop": "goal",
    "every-step": "bonus",
    "handicap": "players points",
    "language": "codes",
    "length": "laps",
    "passes": "count",
    "quizmaster": "rounds",
    "race": "points equal_turns",
    "scoring": "exact frame edge giver giver_edge",
    "taboo": "words",
    "teams": "count",
    "tie-breaks": "limit",
    "wager": "most",
    "words": "first second",
}


def old(value, data=...):
    """Give a value's JSON, without the fields that later releases added."""
    data = hc.to_json(value) if data is ... else data
    if isinstance(data, list) and isinstance(value, Sequence):
        return [old(*pair) for pair in zip(value, data, strict=True)]
    if (kind := type(value).__name__) not in FIELDS:
        return data
    data = OMITTED_FROM_JSON | data
    found = {f: old(getattr(value, f), data[f]) for f in FIELDS[kind].split()}
    return [data["type"] if kind in TAGGED else kind, *found.values()]


def old_variants(game):
    """List the variants of a state or a view, without the options that later releases added."""
    found = []
    for variant in game.variants:
        given = variant.options if isinstance(variant, hc.VariantSpec) else attrs.asdict(variant)
        found.append([variant.name, *(given[key] for key in OPTIONS.get(variant.name, "").split())])
    return found


def digest(data):
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:16]


def whole(state):
    """Digest all that an opened game shows. Its record holds the wording, so that counts too."""

    def fields(subject, names):
        values = [getattr(subject, name) for name in (*names, "history", "settings")]
        return [old(values), old_variants(subject)]

    views = [hc.view(state, seat) for seat in (*state.players, None)]
    heard = [hc.visible_events(state, seat) for seat in (state.players[0], None)]
    return {
        "events": digest(old(state.events)),
        "state": digest(fields(state, STATE_FIELDS)),
        "views": digest([fields(view, [*VIEW_FIELDS, "legal_actions"]) for view in views]),
        "visible events": digest(old(heard)),
    }
