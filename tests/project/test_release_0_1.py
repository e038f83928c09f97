import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).with_name("release_0_1")


def test_a_program_written_against_release_0_1_sees_what_it_saw_there():
    printed = subprocess.check_output([sys.executable, FOLDER / "program.py"], text=True)
    assert printed.splitlines() == (FOLDER / "digests.txt").read_text().splitlines()
