import io
import sys

import pytest

from huescues.cli import main


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Run a command on some input, and return its exit code, its output and its complaints."""
    monkeypatch.chdir(tmp_path)
    for name in ("NO_COLOR", "FORCE_COLOR", "COLORTERM", "TERM", "WT_SESSION"):
        monkeypatch.delenv(name, raising=False)

    def run(*argv, stdin=""):
        if isinstance(stdin, str | bytes):
            data = stdin.encode() if isinstance(stdin, str) else stdin
            stdin = io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)))
        monkeypatch.setattr(sys, "stdin", stdin)
        return main(argv), *capsys.readouterr()

    return run
