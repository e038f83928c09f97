"""The simulator and the testing kit are typed for their users."""

import builtins
import collections.abc
import concurrent.futures
import inspect
import re
import typing

import pytest
from helpers import run_mypy

import huescues as hc
from huescues import lab, testing

PROGRAM = """
import huescues as hc
from huescues.bots import LexiconBot
from huescues.lab import Agent, simulate

def make(seed: int) -> Agent:
    return LexiconBot(seed)

games: list[hc.State] = []
report = simulate(bots={2: make}, on_game=games.append)
assert report.printed is not None and report.printed.rounds is not None
print(report.printed.rounds.value)
print(report.variant.capped.value)
"""


@pytest.mark.slow
def test_a_type_checker_asks_about_a_figure_that_may_be_none(tmp_path):
    done = run_mypy(PROGRAM, tmp_path)
    errors = [line for line in done.stdout.splitlines() if ": error:" in line]
    assert len(errors) == 1, done.stdout
    assert 'Item "None" of "Results | None" has no attribute "capped"' in errors[0]


@pytest.mark.parametrize("package", [lab, testing])
def test_every_type_in_a_public_signature_can_be_imported(package):
    things = [getattr(package, name) for name in package.__all__]
    things += [
        m for cls in things if inspect.isclass(cls) for n, m in vars(cls).items() if n[0] != "_"
    ]
    written = [
        annotation
        for thing in things
        if inspect.isclass(thing) or inspect.isfunction(thing)
        for name, annotation in inspect.get_annotations(thing).items()
        if not name.startswith("_")
    ]
    names = set(re.findall(r"(?<![.\w])[A-Z]\w*", " ".join(written)))
    known = (builtins, collections.abc, concurrent.futures, typing, hc, package)
    assert "Any" in names
    assert [name for name in names if not any(name in dir(module) for module in known)] == []
