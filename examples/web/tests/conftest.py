import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path

import pytest
from websockets.sync.client import connect

from web_client import Dial
from web_process import Server

sys.path.insert(0, str(Path(__file__).parents[1]))


@pytest.fixture
def server(tmp_path: Path) -> Iterator[Server]:
    """The real server in a process of its own. The test fails if it prints a traceback."""
    with Server(tmp_path) as running:
        yield running
    assert "Traceback" not in running.log.read_text()


@pytest.fixture
def dial() -> Iterator[Dial]:
    with contextlib.ExitStack() as stack:
        yield lambda link, origin=None: stack.enter_context(
            connect(f"ws{link[4:]}/socket", origin=origin, proxy=None, max_queue=None)
        )
