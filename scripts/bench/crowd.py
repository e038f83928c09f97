"""Has a crowd guess at once through the HTTP backend, while each of them streams their screen.

Usage: crowd.py URL [WORKERS [PLAYERS]]. It starts the backend on the loopback address.
"""

from __future__ import annotations

import asyncio
import contextlib
import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import httpx

import huescues as hc
from huescues.hosting import Store

API = Path(__file__).parents[2] / "examples" / "api"


@contextlib.contextmanager
def backend(url: str, workers: int) -> Iterator[str]:
    """Run the backend, and give its address once every worker has started."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "uvicorn", "app:app", "--host=127.0.0.1", f"--port={port}"]
    command += [f"--workers={workers}", "--no-access-log", "--timeout-graceful-shutdown=2"]
    command += ["--timeout-keep-alive=120"]
    environment = os.environ | {"HUESCUES_DATABASE": url}
    with subprocess.Popen(command, cwd=API, env=environment, stderr=subprocess.PIPE) as server:
        try:
            started = (line for line in server.stderr if b"startup complete" in line)
            for _ in range(workers):
                next(started)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.terminate()
            server.communicate()


async def follow(
    client: httpx.AsyncClient, seat: dict[str, str], ready: asyncio.Event, count: int
) -> None:
    """Read a seat's stream until it has told of so many guesses."""
    async with client.stream("GET", "screens", headers=seat) as stream:
        async for line in stream.aiter_lines():
            if line.startswith("data:"):
                ready.set()
                count -= sum(" guessed " in told["text"] for told in json.loads(line[5:])["lines"])
                if count == 0:
                    return
    raise AssertionError("A stream ended early.")


async def crowd(address: str, url: str, count: int) -> None:
    """Seat a quizmaster and a crowd, give a clue, and time their guesses."""
    transport = httpx.AsyncHTTPTransport(limits=httpx.Limits(max_connections=None), retries=5)
    async with httpx.AsyncClient(base_url=address, timeout=120, transport=transport) as client:

        async def post(path: str, seat: dict[str, str] | None = None, **body: object):
            return (await client.post(path, json=body, headers=seat)).raise_for_status().json()

        key = await post("rooms", variants=["quizmaster", "simultaneous"])
        client.base_url = f"{address}/rooms/{key}"
        tokens = [await post("seats", name=f"P{number}") for number in range(count + 1)]
        giver, *seats = ({"Authorization": f"Bearer {token}"} for token in tokens)
        screen = await post("start", giver)
        card = screen["view"]["card"]
        for move in {"type": "choose", "square": card[0]}, {"type": "give_clue", "text": "plum"}:
            screen = await post(f"moves?cursor={screen['cursor']}", giver, **move)
        ready = [asyncio.Event() for _ in seats]
        streams = asyncio.gather(
            *(follow(client, seat, one, count) for seat, one in zip(seats, ready, strict=True))
        )
        await asyncio.wait_for(asyncio.gather(*(one.wait() for one in ready)), 120)
        path, start = f"moves?cursor={screen['cursor']}", time.perf_counter()
        squares = zip(seats, map(str, hc.Board.standard()), strict=False)
        await asyncio.gather(*(post(path, seat, type="guess", square=at) for seat, at in squares))
        answered = time.perf_counter() - start
        await asyncio.wait_for(streams, 120)
        streamed = time.perf_counter() - start
    stored = len(Store(url).get(key).state.markers)
    print(f"{stored} guesses were stored in {answered:.1f} s, and streamed in {streamed:.1f} s.")


def main(url: str, workers: str = "4", players: str = "99") -> None:
    """Print the times."""
    with backend(url, int(workers)) as address:
        asyncio.run(crowd(address, url, int(players)))


if __name__ == "__main__":
    main(*sys.argv[1:])
