import sys
from collections.abc import Iterator
from pathlib import Path

import pytest

from web_process import Server

sys.path.insert(0, str(Path(__file__).parents[1]))


@pytest.fixture
def server(tmp_path: Path) -> Iterator[Server]:
    """The real server in a process of its own. The test fails if it prints a traceback."""
    running = Server(tmp_path)
    running.start()
    yield running
    running.stop()
    assert "Traceback" not in running.log.read_text()
