"""Races other workers to play and tick some rooms to their end. Usage: URL LOG KEY..."""

import contextlib
import functools
import json
import random
import sys
import time

import huescues as hc
from huescues.hosting import Room, Store
from huescues.testing.moves import move


def write_down(log, kind, key, before, after, **more):
    at = len(before.state.events)
    change = {"kind": kind, "key": key, "version": after.version, "at": at, **more}
    print(
        json.dumps(change | {"events": hc.to_json(after.state.events[at:])}), file=log, flush=True
    )


def play(store, log, key, room):
    """Send the move that every worker sends for this turn, as a client that retries would."""
    action = move(room.state, random.Random(room.state.turn).randrange)
    if user := next(seat.user for seat in room.seats if seat.name == action.player):
        send = functools.partial(Room.play, user=user, move=action, cursor=room.screen().cursor)
        tried = []
        after = store.update(key, lambda current: tried.append(current) or send(current))
        write_down(log, "move", key, tried[-1], after, turn=room.state.turn, user=user)


def main(url, path, *keys):
    store, unfinished, limit = Store(url), list(keys), time.monotonic() + 600
    with open(path, "w") as log:
        while unfinished:
            assert time.monotonic() < limit, "The games do not end."
            for key, before, after in store.tick():
                write_down(log, "tick", key, before, after)
            with contextlib.suppress(KeyError, hc.IllegalActionError):
                room = store.get(key := random.choice(unfinished))
                if room.state.awaiting:
                    play(store, log, key, room)
                else:
                    unfinished.remove(key)


if __name__ == "__main__":
    main(*sys.argv[1:])
