"""Made the games, the rooms and the store that release 0.3 saved, each with what it showed.

It must be run at commit 3a6bde9, which is that release. The files are never made again: this
script is kept only to show what is in them.
"""

import contextlib
import itertools
import json
import lzma
import random
import sqlite3
import tempfile
from pathlib import Path

from shown import of_game, of_room

import huescues as hc
from huescues.bots import LexiconBot, next_move
from huescues.hosting import Pace, Room, Store
from huescues.testing.moves import move

FOLDER = Path(__file__).parent
NAMES = ("Ana", "Ben", "Cy", "Di", "Eli", "Fay")
OWN_BOARD = hc.Board(
    [f"#{30 * row + 20:02x}{24 * column:02x}{250 - 20 * column:02x}" for column in range(10)]
    for row in range(8)
)
START = 1_790_000_000


def over(state):
    return not state.awaiting


def midway(state):
    return state.round > 2 and state.clues


def left(state):
    return state.left


def too_few(state):
    return len(state.present) < state.settings.min_players


def newcomer(state):
    return any({*round.present} - {*state.history[0].present} for round in state.history)


def voting(state):
    return state.phase == "answer" and len(state.awaiting) == 2


def unmasked(state):
    return any(note.key == "unmasked" for note in state.notes)


def hidden_clue(state):
    return any(clue.text is None for clue in hc.view(state).given)


def tied(state):
    return state.tied and state.clues


def paused(state):
    return state.phase == "pause"


# The players, the variants, and the conditions that all hold when the game is saved.
GAMES = {
    "impostor finished": (5, ["impostor", "length"], over, lambda s: not s.left),
    "impostor in a vote": (4, ["impostor"], midway, voting),
    "impostor in a vote with a player named nobody": (4, ["impostor"], voting),
    "impostor unmasked with a leaver": (6, ["impostor", "wager"], unmasked, left),
    "impostor in a tie-break": (4, ["impostor", "length"], tied),
    "impostor with a newcomer": (4, ["impostor", "drop-in", "pause"], paused, newcomer),
    "impostor on its own board": (4, ["impostor", "quizmaster:rounds=5"], midway),
    "all-hint finished": (4, ["all-hint", "length"], over, lambda s: not s.left),
    "all-hint with hidden hints": (5, ["all-hint"], midway, hidden_clue),
    "all-hint with a leaver": (5, ["all-hint"], midway, left),
    "all-hint ended by leavers": (4, ["all-hint"], too_few, lambda s: s.winners),
    "all-hint with a newcomer": (4, ["all-hint", "drop-in"], midway, newcomer, left),
    "all-hint on its own board": (3, ["all-hint", "race:points=8"], midway),
    "captains finished": (6, ["captains", "length", "move"], over, lambda s: not s.left),
    "captains with a leaver": (6, ["captains", "double-down"], midway, left),
    "captains ended by a leaver": (4, ["captains"], too_few),
    "captains on its own board": (5, ["captains", "blind"], midway, lambda s: s.markers),
    "teams ended by a leaver": (4, ["teams"], too_few),
    "coop with the best marker": (3, ["coop", "best-marker"], midway),
    "knockout with a leaver": (5, ["knockout", "drop-in"], midway, left, lambda s: s.round > 6),
}


def game(name, count, variants, *conditions):
    """Play at random, with leavers and joiners, until a game meets the conditions."""
    players = [*NAMES[: count - 1], "nobody" if "nobody" in name else NAMES[count - 1]]
    board = OWN_BOARD if "own board" in name else None
    for seed in itertools.count():
        state = hc.new_game(players, seed=f"{name} {seed}", variants=variants, board=board)
        pick = random.Random(seed).randrange
        while state.awaiting and state.round < 14:
            state = hc.apply(state, move(state, pick, disruptions=True))
            if state.round > 1 and all(condition(state) for condition in conditions):
                return state


def lobby(*variants, people=4, bots=0, turn=45, board=None):
    room = Room(variants=variants, pace=Pace(turn=turn), board=board)
    for name in NAMES[:people]:
        room = room.join(f"user-{name.lower()}", name, now=START)
    for _ in range(bots):
        room = room.add_bot(now=START)
    return room


def until(room, *conditions):
    """Have the people play as bots would, and the room's own bots when they are due."""
    room, bot = room if room.state else room.start(seed=3, now=START), LexiconBot(3, imprecision=1)
    while not all(condition(room.state) for condition in conditions):
        users = {seat.name: seat.user for seat in room.seats if not (seat.bot or seat.leaving)}
        action, now = next_move(room.state, dict.fromkeys(users, bot)), START + room.version
        if action is None:
            room = room.tick(now=room.wake_at)
        else:
            room = room.play(users[action.player], action, now=now)
    return room


def idle(room):
    room = room.start(seed=3, now=START)
    while room.wake_at:
        room = room.tick(now=room.wake_at)
    return room


def rooms():
    later = START + 500
    impostor, captains = until(lobby("impostor"), voting), until(lobby("captains"), midway)
    hinting = until(lobby("all-hint", people=3, bots=2), midway, hidden_clue)
    finished = until(lobby("impostor", "length", people=2, bots=2), over)
    dropping = until(lobby("captains", "drop-in", people=6), midway)
    return {
        "a lobby": lobby("impostor", people=2, bots=2),
        "a lobby that cannot start": lobby("captains", "all-hint", people=3),
        "a lobby after a rematch, on its own board": until(
            lobby("all-hint", board=OWN_BOARD), midway
        ).rematch(now=later),
        "impostor in a vote": impostor,
        "impostor after an undo and a skip": impostor.undo(now=later).skip("Di", now=later),
        "impostor unmasked": until(impostor, unmasked),
        "impostor finished": finished,
        "impostor held for idleness": idle(lobby("impostor")),
        "all-hint with bots": hinting,
        "all-hint with someone leaving": hinting.leave("user-ben", now=later),
        "all-hint in a pause, with a leaver": until(hinting.remove("Cy", now=later), paused),
        "all-hint without a timer, on its own board": until(
            lobby("all-hint", turn=None, board=OWN_BOARD), midway
        ),
        "captains held by the host": captains.hold(now=later),
        "captains with a seat that a bot plays": captains.set_seat(
            "Ben", bot=True, away=True, now=later
        ),
        "captains ended by a leaver": until(captains.leave("user-cy", now=later), over),
        "captains with a leaver and a newcomer": until(
            dropping.leave("user-di", now=later).join("user-gus", "Gus", now=later),
            newcomer,
            hidden_clue,
        ),
    }


def write(name, samples):
    with lzma.open(FOLDER / name, "xt", encoding="ascii") as file:
        for sample in samples:
            print(json.dumps(sample), file=file)


def main():
    games, made = {name: game(name, *case) for name, case in GAMES.items()}, rooms()
    write(
        "games.jsonl.xz",
        ({"name": n, "saved": hc.dumps(s), "shown": of_game(s)} for n, s in games.items()),
    )
    write(
        "rooms.jsonl.xz",
        ({"name": n, "saved": r.dumps(), "shown": of_room(r)} for n, r in made.items()),
    )
    # The store holds each of the rooms under its name. Half were stored anew, and half by a change.
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "rooms.db")
        store = Store(f"sqlite:///{path}")
        for place, (name, room) in enumerate(made.items()):
            store.create(Room() if place % 2 else room, name)
            store.update(name, lambda _, room=room: room)
        store.close()
        with contextlib.closing(sqlite3.connect(path)) as database:
            database.execute("VACUUM")
        with lzma.open(FOLDER / "store.sqlite.xz", "xb") as file:
            file.write(path.read_bytes())


if __name__ == "__main__":
    main()
