"""A table without sockets, on a clock that the test moves."""

import asyncio
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import attrs
import pytest

import huescues as hc
from messages import RefusedError, parse
from saved import Saved
from snapshots import Visitor
from store import Store
from table import Table
from wording import NARRATORS

NAMES = ("Ana", "Ben", "Cy")


@attrs.define
class Call:
    due: float
    run: Callable[[], None]
    pending: bool = True

    def when(self) -> float:
        return self.due

    def cancel(self) -> None:
        self.pending = False


class Loop:
    def __init__(self) -> None:
        self.now = 0.0
        self.calls: list[Call] = []

    def time(self) -> float:
        return self.now

    def call_at(self, due: float, run: Callable[[], None]) -> Call:
        self.calls.append(Call(due, run))
        return self.calls[-1]

    def advance(self, seconds: float) -> None:
        end = self.now + seconds
        while due := [call for call in self.calls if call.pending and call.due <= end]:
            call = min(due, key=Call.when)
            self.now, call.pending = call.due, False
            call.run()
        self.now = end


class Party:
    """People in a room. The name `None` is a spectator's."""

    def __init__(self, names: tuple[str, ...] = NAMES, saved: Saved | None = None) -> None:
        self.loop: Any = Loop()
        self.saves = [saved or Saved()]
        self.table = Table(self.saves[0], self.saves.append, self.loop)
        self.visitors: dict[str | None, Visitor] = {}
        for name in (*names, None):
            self.open_tab(name)
            if name and not saved:
                self.send(name, "join", name=name)

    @property
    def state(self) -> hc.State:
        assert self.table.room.state
        return self.table.room.state

    def open_tab(self, name: str | None) -> None:
        tokens = {seat.name: seat.user for seat in self.table.room.seats}
        self.visitors[name] = Visitor(NARRATORS["en"])
        self.send(name, "hello", token=tokens.get(name or ""))

    def send(self, sender: str | None, kind: str, **fields: object) -> Any:
        return self.table.handle(self.visitors[sender], parse(json.dumps({"type": kind, **fields})))

    @property
    def cursor(self) -> str:
        return self.table.room.screen().cursor

    def play(self, sender: str | None, kind: str, **fields: object) -> None:
        self.send(sender, "play", move={"type": kind, **fields}, cursor=self.cursor)

    def ready(self, *names: str) -> None:
        for name in names:
            self.play(name, "answer", question="ready")

    def refusal(self, sender: str | None, kind: str, **fields: object) -> str:
        before = [self.sees(name) for name in self.visitors]
        with pytest.raises((RefusedError, hc.HuesCuesError)) as caught:
            self.send(sender, kind, **fields)
        assert [self.sees(name) for name in self.visitors] == before
        return getattr(caught.value, "code", "setup-error")

    def sees(self, name: str | None) -> Any:
        """Give a whole snapshot, as on arrival."""
        visitor = self.visitors[name]
        return self.next_snapshot(Visitor(visitor.narrator, visitor.token))

    def screen(self, name: str | None = None) -> Any:
        return self.sees(name)["screen"]

    def seconds_left(self, name: str | None = None) -> float | None:
        room = self.sees(name)
        return room["screen"]["deadline"] and room["screen"]["deadline"] - room["now"]

    def next_snapshot(self, visitor: Visitor) -> Any:
        return json.loads(f"{{{self.table.snapshots.fields(visitor, self.loop.now)}}}")

    def log(self) -> list[str]:
        return [line["text"] for line in self.screen()["lines"]]

    def close_tab(self, name: str) -> None:
        self.table.disconnect(self.visitors.pop(name))

    def configure(self, *variants: str, turn_seconds: int = 0, **options: object) -> None:
        specs = [{"name": name, "options": options} for name in variants]
        times = {"turn_seconds": turn_seconds, "reveal_seconds": 15}
        self.send(self.sees(None)["host"], "configure", variants=specs, language="en", **times)

    def start(self, *variants: str, turn_seconds: int = 0) -> "Party":
        self.configure(*variants, turn_seconds=turn_seconds)
        self.send(self.sees(None)["host"], "start")
        return self

    def move(self, name: str | None = None) -> None:
        """Choose, hint or guess right, as the phase asks."""
        state = self.state
        name = name or state.awaiting[0]
        legal = hc.legal_actions(state, name)
        if state.phase.endswith("clue") and hc.SkipClue(name) not in legal:
            text = f"moss{'ab' * state.round}{'ok' * len(state.clues)}"
            self.play(name, "give_clue", text=text)
            return
        right = hc.Guess(name, state.target or "A1")
        action = hc.to_json(right if right in legal else legal[0])
        self.play(name, action.pop("type"), **action)

    def finish_round(self) -> None:
        finished = len(self.state.history)
        while len(self.state.history) == finished:
            self.move()

    def restarted(self, folder: Path) -> "Party":
        for visitor in self.visitors.values():
            self.table.disconnect(visitor)
        room_id = asyncio.run(Store(folder).create(self.saves[-1]))
        return Party(tuple(filter(None, self.visitors)), Store(folder).load(room_id))
