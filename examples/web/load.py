"""Times moves while many rooms play at once, on a server that it starts on the loopback address."""

import argparse
import asyncio
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

HOST = "127.0.0.1"
NAMES = ("Ana", "Ben", "Cy", "Di")
SQUARES = {f"{row}{column}" for row in "ABCDEFGHIJKLMNOP" for column in range(1, 31)}
MAX_ROOMS = 200
MAX_SECONDS = 120


class Player:
    """A socket, and the latest snapshot that it has read."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.room: Any = {}
        self.view: Any = None

    async def send(self, **message: object) -> None:
        """Send one message."""
        await self.socket.send(json.dumps(message))

    async def receive(self) -> None:
        """Read the next snapshot."""
        self.room = json.loads(await self.socket.recv())
        if self.room["type"] == "error":
            raise RuntimeError(self.room["message"])
        if game := self.room["game"]:
            self.view = game.get("compact_view") or game["view"]

    async def view_after(self, turn: int) -> Any:
        """Wait for a later turn, with no reveal on show."""
        while not self.view or self.view["turn"] <= turn or self.room["game"]["reveal"]:
            await self.receive()
        return self.view


async def seat_table(port: int, stack: AsyncExitStack, compact: bool) -> dict[str, Player]:
    """Open a room, and start a game that outlasts any run."""
    request = HTTPConnection(HOST, port, timeout=30)
    request.request("POST", "/rooms")
    link = f"ws://{HOST}:{port}{request.getresponse().headers['location']}/socket"
    request.close()
    table = {}
    for name in NAMES:
        socket = connect(link, proxy=None, max_queue=None, close_timeout=1)
        player = table[name] = Player(await stack.enter_async_context(socket))
        await player.send(type="hello", compact=compact)
        await player.send(type="join", name=name)
        while not player.room.get("you"):
            await player.receive()
    host, variants = table[NAMES[0]], [{"name": "length", "options": {"laps": 1000}}]
    await host.send(type="configure", variants=variants, turn_seconds=0, reveal_seconds=0)
    await host.send(type="start")
    return table


async def play(table: dict[str, Player], pause: float, seed: int, times: list[float]) -> None:
    """Move for ever, and note how long each mover waits to be shown the result."""
    chance, turn, mover = random.Random(seed), -1, table[NAMES[0]]
    while True:
        mover = table[(await mover.view_after(turn))["awaiting"][0]]
        view = await mover.view_after(turn)
        turn = view["turn"]
        if view["phase"].endswith("clue"):
            action = {"type": "give_clue", "text": "moss" + "".join(chance.choices("aknt", k=12))}
        elif view["phase"] == "choose":
            action = {"type": "choose", "square": chance.choice(view["card"])}
        else:
            taken = {marker["square"] for marker in view["markers"]}
            action = {"type": "guess", "square": chance.choice(sorted(SQUARES - taken))}
        await asyncio.sleep(chance.uniform(0, 2 * pause))
        start = time.perf_counter()
        await mover.send(**action, turn=turn)
        while mover.view["turn"] == turn:
            await mover.receive()
        times.append(time.perf_counter() - start)


async def measure(port: int, given: argparse.Namespace) -> list[float]:
    """Return the time of each move."""
    times: list[float] = []
    async with AsyncExitStack() as stack:
        async with asyncio.timeout(MAX_SECONDS):
            tables = [await seat_table(port, stack, not given.full) for _ in range(given.rooms)]
        with suppress(TimeoutError):
            async with asyncio.timeout(given.seconds), asyncio.TaskGroup() as group:
                for seed, table in enumerate(tables):
                    group.create_task(play(table, given.pause, seed, times))
    return times


def main() -> None:
    """Start a server, load it, stop it, and print one line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=100, help="default: 100")
    parser.add_argument("--seconds", type=float, default=20, help="default: 20")
    parser.add_argument("--pause", type=float, default=0.5, help="mean seconds before a move: 0.5")
    parser.add_argument("--full", action="store_true", help="ask for full views, not compact ones")
    parser.add_argument("--server", type=Path, default=Path(__file__).with_name("server.py"))
    given = parser.parse_args()
    if not (1 <= given.rooms <= MAX_ROOMS and 0 < given.seconds <= MAX_SECONDS):
        parser.error(f"use 1 to {MAX_ROOMS} rooms, for at most {MAX_SECONDS} seconds")
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, given.server, f"--host={HOST}", "--port=0", f"--rooms={folder}"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                if not (server.stdout and (greeting := server.stdout.readline())):
                    sys.exit("The server did not start.")
                port = int(greeting.rpartition(":")[2].strip("/\n"))
                times = asyncio.run(measure(port, given))
            finally:
                server.kill()
    if len(times) < 2:
        sys.exit("Too few moves were made; give more seconds.")
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"{len(times)} moves: median {median * 1000:.1f} ms, 95% within {slow * 1000:.1f} ms")


if __name__ == "__main__":
    main()
