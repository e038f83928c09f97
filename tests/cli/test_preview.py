"""`huescues preview` writes every seat's screen. The web example's tests open it in a browser."""

import json
import re
from pathlib import Path

import authored
import pytest

import huescues as hc
from huescues._authoring import playthrough
from huescues.testing import play_round

FIELDS = ("seat", "task", "buttons", "briefing", "board", "clues", "standings", "lines")


def page():
    text = Path("out.html").read_text("utf-8")
    return json.loads(re.search('type="application/json">(.*?)</script>', text, re.DOTALL)[1])


def panels(data, move):
    """Give each seat's panel by its name, and a spectator's under `None`."""
    seats = ([data["parts"][n] for n in numbers] for numbers in data["moves"][move]["seats"])
    return {values[0] and values[0][0]: dict(zip(FIELDS, values, strict=True)) for values in seats}


def test_each_seat_has_its_own_screen_and_the_author_the_plan(run):
    code, out, _ = run("preview", "--variant=impostor", "--html=out.html", "--players=5")
    data = page()
    assert (code, out) == (0, f"Wrote out.html, with {len(data['moves']) - 1} moves.\n")
    opening, chosen = panels(data, 0), panels(data, 1)
    assert list(opening) == ["Ana", "Ben", "Cy", "Di", "Eli", None]
    assert [len(panel["buttons"]) for panel in opening.values()] == [4, 0, 0, 0, 0, 0]
    [impostor] = (seat for seat in chosen if "You are the impostor" in chosen[seat]["briefing"][0])
    assert chosen[impostor]["board"] == chosen[None]["board"] != chosen["Ana"]["board"]
    assert chosen[None]["lines"] == [
        ["Ana chose a target.", False],
        ["The target was shown to some of the players.", False],
    ]
    plan, secrets = ([data["parts"][n] for n in data["moves"][1][k]] for k in ("plan", "secrets"))
    assert plan[0] == "SayClue(players=['Ana'], number=1)"
    assert secrets[1] == f"Note('impostor', True, visible_to=['{impostor}'])"
    assert "rounds have been played" in panels(data, -1)[None]["task"]
    assert data["rulebook"][-1]["lines"] == ["Impostor"]


def test_a_panel_numbers_the_card_and_says_that_a_square_is_an_answer(run):
    run("preview", "--variant=authored:Pointing", "--variant=length", "--html=out.html")
    assert [label[:3] for label in panels(page(), 0)["Ana"]["buttons"]] == [
        "1: ",
        "2: ",
        "3: ",
        "4: ",
    ]
    task = "Ana, answer: Where? (none, or one of 480 squares on the board)"
    assert panels(page(), 1)["Ana"]["task"] == task


def test_the_seed_picks_the_game_and_the_language_its_words(run):
    def written(*more):
        run("preview", "--variant=length", "--variant=tie-breaks", "--html=out.html", *more)
        return page()

    assert written() == written("--seed=1") != written("--seed=2")
    assert panels(written("--language=fr"), 0)["Ben"]["task"] == "Ana doit choisir une cible."


def test_a_plugins_text_cannot_end_the_data_and_nothing_is_loaded(run):
    run("preview", "--variant=authored:Marked", "--variant=length", "--html=out.html")
    text = Path("out.html").read_text("utf-8")
    assert "<img" not in text
    assert re.findall(r"https?://[^\"]*", text) == ["http://www.w3.org/2000/svg"]
    assert panels(page(), 1)["Ben"]["buttons"] == [authored.MARKUP]


@pytest.mark.parametrize(
    ("hook", "rounds"), [("score", {1, 2}), ("brief", {1, 2}), ("start", set())]
)
def test_a_failing_hook_ends_the_page_with_its_traceback(hook, rounds, run):
    code, _, err = run("preview", f"--variant=authored:Failing:hook={hook}", "--html=out.html")
    assert (code, "ZeroDivisionError" in err) == (1, True)
    assert {move["round"] for move in page()["moves"]} == rounds
    assert re.search(r'authored.py", line \d+, in huescues_.*1 // 0', page()["failure"], re.DOTALL)


def test_a_saved_game_is_shown_without_its_plugin_and_kept_private(run):
    state = hc.new_game(["Ana", "<b>", "Cy"], variants=["drop-in", authored.Leaky()])
    state = play_round(hc.apply(state, hc.Join("Di")), guesses={"Cy": "A1"})
    hc.save(state, "game.json")
    assert run("preview", "game.json", "--html=out.html")[0] == 0
    joined, last = panels(page(), 1), panels(page(), -1)
    assert list(joined) == ["Ana", "<b>", "Cy", "Di", None]
    assert joined["Cy"]["lines"] == [["Di joined the game.", False]]
    assert any(text.startswith("The target was") for text, _ in last[None]["lines"])
    assert Path("out.html").stat().st_mode & 0o077 == 0
    assert run("preview", "game.json", "--html=game.json")[0] == 2
    assert hc.load("game.json").events == state.events


def test_a_game_without_an_end_is_stopped(run, monkeypatch):
    monkeypatch.setattr(playthrough, "MOST_MOVES", 30)
    assert run("preview", "--variant=race:points=9999", "--html=out.html")[0] == 0
    assert (len(page()["moves"]), "stopped" in page()["remark"]) == (31, True)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--variant=nothing", "nothing"),
        ("--variant=authored:Nothing", "cannot import"),
        ("--players=2", "3 to 10 players"),
        ("--players=99999", "No game seats"),
        ("--language=xx", "no translation"),
        ("game.json --seed=1", "already"),
    ],
)
def test_a_wrong_command_writes_nothing(arguments, complaint, run):
    code, _, err = run("preview", "--html=out.html", *arguments.split())
    assert (code, complaint in err, Path("out.html").exists()) == (2, True, False), err


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["wager", "impostor", "authored:Marked"])
def test_a_game_of_ten_stays_under_two_megabytes(variant, run):
    run("preview", f"--variant={variant}", "--players=10", "--html=out.html")
    assert page()["moves"][-1]["round"] >= 10
    assert Path("out.html").stat().st_size < 2_000_000
