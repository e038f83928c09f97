"""Feeds damaged rooms, cursors and views to the library, which must raise only its own errors.

Usage: python scripts/fuzz/rooms.py [COUNT [SEED]]
"""

from __future__ import annotations

import contextlib
import itertools
import json
import logging
import sys
from collections.abc import Callable
from typing import Any

from records import ODD, Fuzzer, main, slots

import huescues as hc
from huescues import render
from huescues.bots import LexiconBot
from huescues.hosting import Pace, Room
from huescues.narration import Narrator
from huescues.testing.moves import move

MIXES = [["challenge", "wager", "drop-in"], ["knockout", "blind", "redraw"], ["teams", "themes"]]
SPANISH, BOT = Narrator("es"), LexiconBot(1)


class RoomFuzzer(Fuzzer):
    """Damages the rooms of short games, and what their screens give out."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.rooms: list[Room] = []
        for mix in MIXES:
            room = Room(variants=[*mix, "board:rows=3,columns=7"], pace=Pace(turn=30))
            room = room.join(0, "Ana").join(1, "Ben").join(2, "Cy").add_bot()
            self.rooms += [room, room.start(seed=seed, now=0)]
            for _ in range(40):
                self.rooms.append(self.used(self.rooms[-1]))
        data = [json.loads(room.dumps()) | {"game": None} for room in self.rooms]
        for owner, key in slots([data, [hc.to_json(room.screen(1).view) for room in self.rooms]]):
            self.seen[key if isinstance(key, str) else ""].append(owner[key])

    def used(self, room: Room) -> Room:
        """Do one thing to a room, if it lets that be done."""
        rng, state, now = self.rng, room.state, room.wake_at or 0
        user, name = rng.randrange(4), rng.choice(["Ana", "Ben", "Cy", "Bot"])
        uses: list[Callable[[], Room]] = [
            lambda: room.leave(user, now=now),
            lambda: room.join(user, "Di", now=now),
            lambda: room.set_seat(name, bot=rng.random() < 0.5, away=rng.random() < 0.5, now=now),
            lambda: room.skip(name, now=now),
            lambda: room.undo(now=now),
            lambda: room.hold(now=now),
            lambda: room.start(seed=1, now=now),
            *[lambda: room.resume(now=now), lambda: room.tick(now=now)] * 3,
        ]
        with contextlib.suppress(hc.HuesCuesError):
            if state and state.awaiting and rng.random() < 0.6:
                action = move(state, rng.randrange)
                mover = next(seat.user for seat in room.seats if seat.name == action.player)
                return room.play(mover, action, now=now) if mover else room.tick(now=now)
            return rng.choice(uses)()
        return room

    def trial(self, number: int) -> tuple[Callable[[Any], str], Any]:
        """Make a damaged room, cursor or view, and give it with the function that tries it."""
        room = self.rng.choice(self.rooms)
        if number % 4 == 0:
            parts = [*room.screen().cursor.split("-"), "-1", "9" * 5000, "٣", " 0"]
            joined = "-".join(self.rng.choices(parts[: self.rng.choice([3, 7])], k=3))
            cursor = self.rng.choice([joined, joined, self.rng.choice(ODD)])
            return lambda given: self.use_cursor(room, given), cursor
        if number % 4 == 1 and room.state:
            seat = self.rng.choice([None, *room.state.awaiting * 2])
            self.damage(data := hc.to_json(hc.view(room.state, seat)))
            return self.read_view, data
        data = json.loads(room.dumps())
        game = data.pop("game")
        self.damage(game if game and self.rng.random() < 0.15 else data)
        return self.open_room, json.dumps(data | {"game": game})

    def use_cursor(self, room: Room, cursor: Any) -> str:
        """Ask for a screen, and skip a turn, with a cursor."""
        reset = room.screen(1, since=cursor).reset
        with contextlib.suppress(hc.IllegalActionError):
            room.skip("Ben", cursor=cursor, now=0)
        return "cursors refused" if reset else "cursors read"

    def read_view(self, data: Any) -> str:
        """Read a view. One that is read must also be told, drawn and played from."""
        try:
            view = hc.view_from_json(data)
        except hc.RecordError:
            return "views refused"
        SPANISH.prompt(view)
        render.text(view, narrator=SPANISH)
        list(itertools.islice(BOT.choices(view), 3))
        json.dumps(hc.to_json(view, compact=True))
        return "views read"

    def open_room(self, text: str) -> str:
        """Open a room. One that opens must also show, play on, save and start again."""
        try:
            room = Room.loads(text)
        except hc.RecordError:
            return "rooms refused"
        for _ in range(4):
            json.dumps(hc.to_json(room.screen(1, SPANISH), compact=True))
            room = self.used(room)
        assert Room.loads(room.dumps()) == room
        room.rematch(shuffle=True).screen()
        return "rooms opened"


if __name__ == "__main__":
    logging.disable()  # A damaged option makes a variant go missing, which a room logs.
    sys.exit(main(RoomFuzzer, *map(int, sys.argv[1:])))
