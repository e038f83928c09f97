import json
import sys
from concurrent.futures import BrokenExecutor

import pytest

from huescues import lab
from huescues.cli import main


@pytest.fixture
def run(capsys):
    def run(*arguments):
        try:
            code = main(["simulate", *map(str, arguments)])
        except SystemExit as exit:
            code = exit.code
        return code, *capsys.readouterr()

    return run


def test_it_prints_the_report(run):
    report = lab.simulate(games=2, players=3, seed=9, variants=["blind", "kids"], imprecision=0.5)
    options = ["--games=2", "--players=3", "--seed=9", "--imprecision=0.5"]
    assert run(*options, "--variant=blind", "--variant=kids") == (0, f"{report}\n", "")


@pytest.mark.slow
def test_json_is_the_same_for_any_number_of_jobs(run):
    code, out, _ = run("--games", 25, "--json", "--jobs", 2)
    assert code == 0
    assert json.loads(out) == lab.simulate(games=25).to_json()


def test_it_runs_without_the_extra(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "tqdm", None)
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    code, out, _ = run("--games", 1)
    assert (code, out.startswith("1 game between 4 bots")) == (0, True)


def test_a_terminal_gets_a_progress_bar(run, monkeypatch):
    pytest.importorskip("tqdm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "0/2" in run("--games", 2)[2]


@pytest.mark.parametrize(
    "options",
    [
        ["--games=1"],
        ["--games=2", "--variant=race:points=999", "--variant=taboo:words=a$b$", "--max-rounds=9"],
        ["--games=2", "--players=2", "--variant=coop"],
    ],
)
@pytest.mark.slow
def test_it_draws_a_plot(run, tmp_path, options):
    pytest.importorskip("matplotlib")
    assert run(*options, "--plot", tmp_path / "plot.svg")[0] == 0
    assert "Games won" in (tmp_path / "plot.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--games=0"], "whole number"),
        (["--jobs=-1"], "whole number"),
        (["--players=11"], "players"),
        (["--imprecision=nan"], "imprecision"),
        (["--variant=rase"], "race"),
        (["--plot=plot.txt"], ".png"),
    ],
)
def test_bad_arguments_are_explained(run, options, message):
    code, out, err = run("--games", 10**9, *options)
    assert (code, out) == (2, "")
    assert message in err


def test_a_plot_that_cannot_be_written_fails_before_the_games(run, tmp_path):
    pytest.importorskip("matplotlib")
    code, _, err = run("--games", 10**9, "--plot", tmp_path / "missing" / "plot.png")
    assert (code, "plot.png" in err) == (2, True)


def test_a_plot_without_matplotlib_fails_before_the_games(run, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    code, _, err = run("--games", 10**9, "--plot", tmp_path / "plot.png")
    assert (code, "huescues[lab]" in err) == (2, True)


def test_a_failed_run_leaves_plot_files_as_they_were(run, tmp_path):
    pytest.importorskip("matplotlib")
    (tmp_path / "old.png").write_text("old")
    for name in ("old.png", "new.png"):
        assert run("--players", 11, "--plot", tmp_path / name)[0] == 2
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"old.png": "old"}


def test_a_dead_worker_is_reported(run, monkeypatch):
    def die(**_):
        raise BrokenExecutor

    monkeypatch.setattr(lab, "simulate", die)
    code, _, err = run()
    assert (code, "worker" in err) == (2, True)


AGENTS = """
import huescues as hc

class Passer:
    def choices(self, view):
        print("thinking")
        return [hc.TimeOut(view.player)]

make = lambda seed: Passer()
broken = lambda seed: 1 / 0
number = 3
"""


@pytest.fixture
def agents(tmp_path, monkeypatch):
    (tmp_path / "my_agents.py").write_text(AGENTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("my_agents", None)


@pytest.mark.usefixtures("agents")
@pytest.mark.slow
def test_an_agent_of_the_current_folder_gives_the_same_json_for_any_number_of_jobs(run):
    options = ["--games=21", "--max-rounds=2", "--json", "--bot", "2=my_agents:make"]
    code, out, err = run(*options)
    assert (code, "thinking" in err) == (0, True)
    assert json.loads(out)["printed"]["points_a_guess"][1]["difference"]["high"] < 0
    assert run(*options, "--jobs=2")[:2] == (0, out)


@pytest.mark.usefixtures("agents")
@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--bot=my_agents:make"], "like 1=my_agent:Agent"),
        (["--bot=1=my_agents.py:make"], "Leave out the .py"),
        (["--bot=1=nowhere:make"], "No module named 'nowhere'"),
        (["--bot=1=my_agents:number"], "class or function"),
        (["--bot=5=my_agents:make"], "from 1 to 4"),
        (["--bot=1=my_agents:make"] * 2, "seat 1 twice"),
        (["--bot=1=my_agents:broken", "--jobs=2"], "my_agents.py:10"),
    ],
)
def test_a_bad_agent_is_explained(run, options, message):
    code, out, err = run(*options)
    assert (code, out) == (2, "")
    assert message in err.splitlines()[-1]
