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
from contextlib import AsyncExitStack, closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

SERVER = Path(__file__).with_name("server.py")
HOST = "127.0.0.1"
NAMES = ("Ana", "Ben", "Cy", "Di")
SQUARES = {f"{row}{column}" for row in "ABCDEFGHIJKLMNOP" for column in range(1, 31)}
MAX_ROOMS = 200
MAX_SECONDS = 120


async def seat_table(port: int, stack: AsyncExitStack) -> list[ClientConnection]:
    """Open a room, and start a game that outlasts any run."""
    with closing(HTTPConnection(HOST, port, timeout=30)) as request:
        request.request("POST", "/rooms")
        link = f"ws://{HOST}:{port}{request.getresponse().headers['location']}/socket"
    table = []
    for name in NAMES:
        socket = await stack.enter_async_context(connect(link, proxy=None, max_queue=None))
        await send(socket, type="hello")
        await send(socket, type="join", name=name)
        while not json.loads(await socket.recv())["token"]:
            pass
        table.append(socket)
    variants = [{"name": "length", "options": {"laps": 1000}}]
    times = {"turn_seconds": 0, "reveal_seconds": 0}
    await send(table[0], type="configure", variants=variants, language="en", **times)
    await send(table[0], type="start")
    return table


async def send(socket: ClientConnection, **message: object) -> None:
    """Send one message."""
    await socket.send(json.dumps(message))


def move(view: Any, chance: random.Random) -> dict[str, str]:
    """Make up a legal move."""
    if view["phase"].endswith("clue"):
        return {"type": "give_clue", "text": "moss" + "".join(chance.choices("aknt", k=12))}
    if view["phase"] == "choose":
        return {"type": "choose", "square": chance.choice(view["card"])}
    taken = {marker["square"] for marker in view["markers"]}
    return {"type": "guess", "square": chance.choice(sorted(SQUARES - taken))}


async def play(socket: ClientConnection, pause: float, seed: int, times: list[float]) -> None:
    """Play one seat for ever, and note how long it waits to be shown each of its moves."""
    chance, turn, sent_at = random.Random(seed), -1, None
    async for text in socket:
        if (room := json.loads(text))["type"] == "error":
            raise RuntimeError(room["message"])
        view, cursor = room["screen"]["view"], room["screen"]["cursor"]
        if view is None or view["turn"] <= turn:
            continue
        if sent_at is not None:
            times.append(time.perf_counter() - sent_at)
            sent_at = None
        if view["player"] in view["awaiting"]:
            action = move(view, chance)
            await asyncio.sleep(chance.uniform(0, 2 * pause))
            turn, sent_at = view["turn"], time.perf_counter()
            await send(socket, type="play", move=action, cursor=cursor)


async def measure(port: int, given: argparse.Namespace) -> list[float]:
    """Return the time of each move."""
    times: list[float] = []
    async with AsyncExitStack() as stack:
        async with asyncio.timeout(MAX_SECONDS):
            seats = [seat for _ in range(given.rooms) for seat in await seat_table(port, stack)]
        with suppress(TimeoutError):
            async with asyncio.timeout(given.seconds), asyncio.TaskGroup() as group:
                for seed, socket in enumerate(seats):
                    group.create_task(play(socket, given.pause, seed, times))
    return times


def main() -> None:
    """Start a server, load it, stop it, and print one line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=100, help="default: 100")
    parser.add_argument("--seconds", type=float, default=20, help="default: 20")
    parser.add_argument("--pause", type=float, default=0.5, help="mean seconds before a move: 0.5")
    given = parser.parse_args()
    if not (1 <= given.rooms <= MAX_ROOMS and 0 < given.seconds <= MAX_SECONDS):
        parser.error(f"use 1 to {MAX_ROOMS} rooms, for at most {MAX_SECONDS} seconds")
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, str(SERVER), f"--host={HOST}", "--port=0", f"--rooms={folder}"]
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
