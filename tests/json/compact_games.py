"""Games for the tests of compact views, in Python and in TypeScript.

As a script, it prints those views as JSON.
"""

import json
import random

import huescues as hc
from huescues.testing.moves import move

PLAYERS = ["Ana", "Ben", "Cy", "Di"]
SHORT = ["board:rows=4,columns=6", "length"]
MIXES = [
    ["length"],
    ["challenge", "wager", "double-down", "redraw", "drop-in", *SHORT],
    ["free-pick", "blind", "redraw", "wager", "drop-in", *SHORT],
    ["simultaneous", "challenge", "move", "teams", "themes", *SHORT],
    ["captains", "wager", "drop-in", *SHORT],
]


def states_with_undos(variants, seed):
    """List the states that a host would send, over a game with time-outs, leavers and undos."""
    rng = random.Random(seed)
    states = [hc.new_game(PLAYERS, seed=seed, variants=variants)]
    while (state := states[-1]).awaiting:
        if state.turn > 1 and rng.random() < 0.2:
            states.append(hc.undo(state))
        else:
            states.append(hc.apply(state, move(state, rng.randrange, disruptions=True)))
    return states


def streams(variants, seed):
    """Give the views of a spectator, the first seat and the last, both full and compact."""
    states = states_with_undos(variants, seed)
    for seat in (None, "Ana", states[-1].players[-1]):
        views = [hc.view(state, seat) for state in states if seat in (None, *state.players)]
        yield [(hc.to_json(view), hc.to_json(view, compact=True)) for view in views]


if __name__ == "__main__":
    print(json.dumps([stream for mix in MIXES for stream in streams(mix, seed=1)]))
