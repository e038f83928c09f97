"""What only a real process shows: signals, limits and closed streams."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest
from helpers import game

import huescues as hc

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and a shell")

COMMAND = [sys.executable, "-m", "huescues"]
SLOW_AGENT = """
import os, time

def make(seed):
    os.write(2, b"busy\\n")
    time.sleep(600)
"""


def shell(script, folder):
    """Run a script in which "$@" is the command, and return its exit code and complaints."""
    done = subprocess.run(["sh", "-c", script, "sh", *COMMAND], cwd=folder, capture_output=True)
    return done.returncode, done.stderr.decode()


@pytest.mark.parametrize(
    ("send", "names", "code"),
    [("killpg", ["SIGINT", "SIGINT"], 130), ("kill", ["SIGTERM"], 143), ("kill", ["SIGKILL"], -9)],
)
@pytest.mark.slow
def test_a_signal_ends_a_simulation_and_its_busy_workers(tmp_path, send, names, code):
    (tmp_path / "slow.py").write_text(SLOW_AGENT)
    with subprocess.Popen(
        [*COMMAND, "simulate", "--jobs=2", "--bot=1=slow:make"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert process.stderr.readline() == b"busy\n"
            for name in names:
                getattr(os, send)(process.pid, getattr(signal, name))
            # Every process holds the pipe, so it ends only when the last of them has gone.
            _, err = process.communicate(timeout=30)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    assert process.returncode == code
    assert b"Traceback" not in err


@pytest.mark.parametrize(
    "script",
    [
        'ulimit -f 4; "$@" play --bots 4 > out',
        'ulimit -f 1; "$@" replay g.json > out',
        'ulimit -f 1; PYTHONUNBUFFERED=1 "$@" variants --json > out',
        'ulimit -f 0; PYTHONUNBUFFERED=1 "$@" --help > out',
        '"$@" play --bots 4 >&-',
        '"$@" schema 1< /dev/null',
    ],
)
@pytest.mark.slow
def test_output_that_cannot_be_written_gets_one_line_and_exit_2(tmp_path, script):
    hc.save(hc.apply(game(), hc.TimeOut("Ana")), tmp_path / "g.json")
    code, err = shell(script, tmp_path)
    assert (code, err.count("\n")) == (2, 1)
    assert err.lower().startswith("huescues: standard output")


def test_a_failed_write_leaves_an_earlier_page_whole_and_no_new_file(tmp_path):
    hc.save(game(), tmp_path / "g.json")
    (tmp_path / "g.html").write_text("<p>old")
    script = 'ulimit -f 1; "$@" replay g.json --html g.html; "$@" play A B C --save new.json'
    code, err = shell(script, tmp_path)
    assert (code, err.count("File too large")) == (2, 2)
    assert (tmp_path / "g.html").read_text() == "<p>old"
    assert sorted(os.listdir(tmp_path)) == ["g.html", "g.json"]
