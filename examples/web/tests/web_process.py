"""Runs the server as a user would, on a free port of the loopback address."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

import huescues as hc
from huescues.hosting import Room

SCRIPT = Path(__file__).parents[1] / "server.py"


class Server:
    def __init__(self, folder: Path, host: str = "127.0.0.1") -> None:
        self.rooms = folder / "rooms"
        self.log = folder / "server.log"
        self.url = f"http://{host}:0"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        """Start, or start again on the same port."""
        address = urlsplit(self.url)
        command = [sys.executable, str(SCRIPT), f"--rooms={self.rooms}"]
        command += [f"--host={address.hostname}", f"--port={address.port}"]
        with self.log.open("a") as log:
            self._process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True)
        assert self._process.stdout is not None
        with self._process.stdout as output:
            line = output.readline()
        assert line.startswith(f"Play at {self.url.rpartition(':')[0]}:"), self.log.read_text()
        self.url = line.split()[-1].rstrip("/")

    def stop(self) -> None:
        """Stop as in a crash, with no chance to save."""
        self._process.kill()
        self._process.wait()

    def file(self, link: str) -> Path:
        return self.rooms / f"{link.rpartition('/')[2]}.json"

    def saved(self, link: str) -> Any:
        return json.loads(self.file(link).read_text())

    def room(self, link: str) -> Room:
        return Room.loads(self.saved(link)["room"])

    def state(self, link: str) -> hc.State:
        state = self.room(link).state
        assert state is not None
        return state
