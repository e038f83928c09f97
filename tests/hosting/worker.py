"""Races other workers to play, undo, tick, replay and replace some rooms. Usage: URL LOG KEY..."""

import contextlib
import hashlib
import json
import os
import random
import sys
import time

import huescues as hc
from huescues.hosting import Pace, Room, Store
from huescues.testing.moves import move

GAMES = 3


def new_room():
    room = Room(variants=["length", "tie-breaks"], pace=Pace(turn=0.2, pause=0.05, bot=0))
    return room.join("ana", "Ana").join("ben", "Ben").add_bot().start()


def digest(key, room):
    return hashlib.sha256(f"{key} {room.dumps()}".encode()).hexdigest()


class Log:
    """Writes down each change once the store has acknowledged it."""

    def __init__(self, file):
        self.file = file

    @hc.hookimpl
    def huescues_room_changed(self, key, before, after):
        change = {"key": key, "before": digest(key, before), "after": digest(key, after)}
        change["undone"] = bool(after.state and after.screen(since=before.screen().cursor).reset)
        change["ended"] = after.result and not before.result and hc.dumps(after.state)
        print(json.dumps(change), file=self.file, flush=True)


def act(store, key):
    room = store.get(key)
    if room.state is None:
        store.update(key, Room.start)
    elif room.result and len(store.results(key=key)) == 1:
        store.update(key, lambda now: now.rematch() if now == room else now)
    elif room.state.awaiting and random.random() < 0.1:
        store.update(key, Room.undo)
    elif room.state.awaiting:  # All send the same move for a turn, as a client that retries would.
        action = move(room.state, random.Random(room.state.turn).randrange)
        if user := next(seat.user for seat in room.seats if seat.name == action.player):
            store.update(key, lambda now: now.play(user, action, cursor=room.screen().cursor))


def main(url, path, *keys):
    store, limit = Store(url), time.monotonic() + 600
    with open(path, "w") as file:
        store.attach(Log(file))
        while not os.path.exists(f"{path}.stop"):
            assert time.monotonic() < limit, "The games do not end."
            store.tick()
            with contextlib.suppress(KeyError, hc.IllegalActionError):
                act(store, random.choice(keys))
    print(json.dumps({key: digest(key, store.get(key)) for key in keys}))


if __name__ == "__main__":
    main(*sys.argv[1:])
