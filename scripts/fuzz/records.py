"""Feeds damaged records and actions to the readers, which must raise only the library's errors.

Usage: python scripts/fuzz/records.py [COUNT [SEED]]
"""

from __future__ import annotations

import contextlib
import json
import sys
import traceback
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

import huescues as hc
from huescues.testing.moves import move

SAMPLES = Path(__file__).parents[2] / "tests" / "json" / "records"
MIXES = [
    ["challenge", "wager", "drop-in"],
    ["blind", "move", "redraw", "double-down", "drop-in"],
    ["knockout", "pause", "underdog", "simultaneous", "free-pick", "drop-in"],
]
ODD = [
    None,
    True,
    False,
    -1,
    0,
    1,
    2,
    2.0,
    1.5,
    1e300,
    float("nan"),
    10**30,
    10**400,
    "",
    " ",
    "Ana",
    "Zed",
    "A1",
    "A0",
    "Z99",
    "over",
    "answer",
    "\ud800",
    "\0",
    "x" * 2000,
    [],
    [[]],
    [None],
    ["Ana", "Ana"],
    {},
    {"type": "strike"},
]


def slots(data: Any) -> Iterator[tuple[Any, Any]]:
    """List each list or dict inside some data, with each of its keys."""
    if isinstance(data, list | dict):
        for key in range(len(data)) if isinstance(data, list) else data:
            yield data, key
            if key != "board":
                yield from slots(data[key])


class Fuzzer:
    """Damages the sample records, short games with planned rounds, and those games' actions."""

    def __init__(self, seed: int) -> None:
        self.rng = Random(seed)
        self.records = [path.read_text("utf-8") for path in sorted(SAMPLES.glob("*.json"))]
        self.moves: list[tuple[hc.State, hc.Action]] = []
        for mix in MIXES * 2:
            variants = [*mix, "board:rows=3,columns=7"]
            state = hc.new_game(["Ana", "Ben", "Cy", "Di"], seed=seed, variants=variants)
            while state.awaiting and len(state.events) < 150:
                self.moves.append((state, move(state, self.rng.randrange, disruptions=True)))
                state = hc.apply(*self.moves[-1])
            self.records.append(hc.dumps(state))
        # What stands under the same key elsewhere gets past the checks of shape, to the engine.
        self.seen: dict[str, list[Any]] = defaultdict(list)
        for owner, key in slots([*map(json.loads, self.records)]):
            self.seen[key if isinstance(key, str) else ""].append(owner[key])

    def damage(self, data: Any) -> None:
        """Change some data, and not merely a value for an equal one."""
        before = repr(data)
        while repr(data) == before:
            self.edit(data)

    def edit(self, data: Any) -> None:
        """Replace, drop or add one value."""
        owner, key = self.rng.choice(list(slots(data)))
        likely = self.seen.get(key, ODD) if isinstance(owner, dict) else owner
        value = json.loads(json.dumps(self.rng.choice(self.rng.choice([likely, likely, ODD]))))
        match self.rng.randrange(6):
            case 0:
                del owner[key]
            case 1 if isinstance(owner, list):
                owner.insert(key, value)
            case 1:
                owner[self.rng.choice(list(self.seen))] = value
            case _:
                owner[key] = value

    def damaged_record(self) -> bytes:
        """Damage a record's bytes, its set-up, its plans or its last events."""
        text, kind = self.rng.choice(self.records), self.rng.randrange(10)
        if kind == 0:
            whole, start = text.encode(), self.rng.randrange(len(text))
            noise = self.rng.randbytes(self.rng.randint(1, 3))
            return whole[:start] + noise + whole[start + self.rng.choice([0, 1, 2, 50]) :]
        data = json.loads(text)
        events = data["events"]
        # Cut after a move, so that later events do not refuse what the damage made possible.
        ends = [i + 1 for i, event in enumerate(events) if event["type"] == "turn_started"]
        if kind > 1:
            del events[self.rng.choice(ends) :]
        plans = [event["steps"] for event in events if event["type"] == "planned"]
        if kind > 7 and plans:
            step = self.rng.choice(self.rng.choice([s for s in self.seen["steps"] if s]))
            plan = self.rng.choice(plans[-3:])
            plan.insert(self.rng.randint(0, len(plan)), step)
        elif kind > 3:
            last = events[-8:]
            self.damage(last)
            events[-8:] = last
        elif kind == 3:
            del data["events"]
            self.damage(data)
            data["events"] = events
        else:
            self.damage(data)
        return json.dumps(data).encode()

    def open_record(self, record: bytes) -> str:
        """Open a record. One that opens must also show, save, open again and play on."""
        try:
            state = hc.loads(record, verify=self.rng.random() < 0.3)
        except hc.RecordError:
            return "records refused"
        views = [hc.view(state, seat) for seat in (None, *state.players)]
        json.dumps([hc.to_json(views[-1]), hc.to_json(views, compact=True)])
        assert hc.loads(hc.dumps(state)) == state
        with contextlib.suppress(hc.HuesCuesError):
            for _ in range(6):
                if state.awaiting:
                    state = hc.apply(state, move(state, self.rng.randrange, disruptions=True))
        return "records opened"

    def send_action(self, state: hc.State, message: Any) -> str:
        """Read and play an action, as a server would."""
        player = self.rng.choice([None, state.awaiting[0]])
        try:
            hc.apply(state, hc.action_from_json(message, player=player))
        except hc.IllegalActionError as error:
            json.dumps(hc.to_json(error))
            return "actions refused"
        return "actions played"

    def trial(self, number: int) -> tuple[Callable[[Any], str], Any]:
        """Make a damaged record, or each fourth time an action, with the function that tries it."""
        if number % 4:
            return self.open_record, self.damaged_record()
        state, action = self.rng.choice(self.moves)
        self.damage(message := hc.to_json(action) | {"turn": state.turn})
        return lambda given: self.send_action(state, given), message

    def run(self, count: int) -> Counter[str]:
        """Try so many inputs, and count the outcomes."""
        outcomes: Counter[str] = Counter()
        for number in range(count):
            attempt, given = self.trial(number)
            try:
                outcome = attempt(given)
            except Exception:
                print(f"Input {number}: {given!r}\n{traceback.format_exc()}", file=sys.stderr)
                outcome = "FAULTS"
            outcomes[outcome] += 1
        return outcomes


def main(fuzzer: type[Fuzzer], count: int = 100_000, seed: int = 0) -> int:
    """Print the outcomes, and fail if any input raised another error."""
    outcomes = fuzzer(seed).run(count)
    for outcome, times in sorted(outcomes.items()):
        print(f"{times:9,} {outcome}")
    return int("FAULTS" in outcomes)


if __name__ == "__main__":
    sys.exit(main(Fuzzer, *map(int, sys.argv[1:])))
