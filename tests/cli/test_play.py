import ctypes
import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest
from helpers import game, misses
from keyboards import WIPE, Keyboard

import huescues as hc
from huescues.cli import bots
from huescues.cli.console import Console, color_support

TRANSCRIPT = (Path(__file__).parents[2] / "examples" / "transcript.txt").read_text("utf-8")
DEMO = ["play", "Ana", "Ben", "Cy", "Di", "--seed", "demo"]


def test_the_transcript_plays_to_a_winner_with_its_slips_explained(run):
    code, out, err = run(*DEMO, "--save", "game.json", stdin=TRANSCRIPT)
    state = hc.load("game.json", verify=True)
    (winner,) = state.winners
    assert (code, err) == (0, "")
    assert out.splitlines()[-1] == f"{winner} wins with {state.scores[winner]} points."
    for explanation in ["Type the number", "'blue'", "is not a square", "off the board", "holds"]:
        assert explanation in out
    assert max(map(len, out.splitlines())) <= 80
    assert "\x1b" not in out
    assert "Enter." not in out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("ending", ["\r\n", " \t\n", "\r"])
def test_a_transcript_reads_the_same_however_an_editor_saved_it(run, encoding, ending):
    lines = "1\njalapeño\nA1\nA2\nA3\n\n"
    expected = run(*DEMO, stdin=lines)
    assert 'Ana said "jalapeño".' in expected[1]
    assert "Round 2 begins" in expected[1]
    assert run(*DEMO, stdin=lines.replace("\n", ending).encode(encoding)) == expected


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 2), ("cp1250", 2), ("utf-16", 1)])
def test_a_piped_line_that_is_not_utf_8_stops_the_game_with_the_cause(run, encoding, line):
    code, _, err = run(*DEMO, "--save", "g.json", stdin="1\nrosé\nplum\n".encode(encoding))
    assert (code, hc.load("g.json").clues) == (2, ())
    assert err == f"huescues: Line {line} of the input is not UTF-8; save it as UTF-8.\n"


def test_the_commands(run):
    lines = "/undo\n/help\n/nope\n/target\n1\nplum\n/UNDO\njam\n/quit\nA1\n"
    code, out, _ = run(*DEMO, "--save", "game.json", stdin=lines)
    assert (code, hc.load("game.json").clues, hc.load("game.json").markers) == (0, ("jam",), ())
    for said in ["no move to undo", "/quit stops", "no such command", "not seen", "taken back"]:
        assert said in out
    assert out.endswith("Go on with: huescues play --resume game.json\n")


def test_a_resumed_game_goes_on_where_it_stopped(run):
    lines = TRANSCRIPT.splitlines(keepends=True)
    whole = run(*DEMO, "--save", "whole.json", stdin=TRANSCRIPT)[1]
    assert run(*DEMO, "--save", "a.json", stdin="".join(lines[:20]))[0] == 0
    run("play", "--resume", "a.json", stdin="".join(lines[20:30]))
    halfway = hc.load("a.json")
    out = run("play", "--resume", "a.json", "--save", "b.json", stdin="".join(lines[30:]))[1]
    assert (hc.load("a.json"), hc.load("b.json")) == (halfway, hc.load("whole.json"))
    again = run("play", "--resume", "b.json", "--save", "./b.json")[1]
    assert out.splitlines()[-1] == again.splitlines()[-1] == whole.splitlines()[-1]


def test_a_game_whose_plugin_is_gone_is_not_resumed(run):
    Path("g.json").write_text(hc.dumps(game(4, "kids")).replace('"kids"', '"gone"'))
    code, out, err = run("play", "--resume", "g.json", stdin="1\n")
    assert (code, out) == (2, "")
    assert "needs the variant 'gone'. Install the plugin" in err


def test_a_game_resumes_between_rounds_though_its_clue_filter_needs_a_target(run, install):
    source = """
        @attrs.frozen
        class Rows:
            name = "rows"

            @hc.hookimpl
            def huescues_check_clue(self, clue, state):
                return [hc.Violation("row", "No.")] * (len(clue.text) == state.target.row)

        @hc.hookimpl
        def huescues_variants():
            return [Rows]
    """
    install("rows", source)
    hc.save(misses(game(4, "rows")), "g.json")
    assert run("play", "--resume", "g.json", stdin="1\nplum\n")[0] == 0
    assert hc.load("g.json").clues == ("plum",)


def test_save_never_overwrites_another_game_but_takes_an_empty_file(run):
    hc.save(game(), "other.json")
    code, _, err = run(*DEMO, "--save", "other.json", stdin="1\n")
    assert (code, hc.load("other.json")) == (2, game())
    assert "other.json exists; go on with --resume" in err
    Path("empty.json").touch()
    run(*DEMO, "--save", "empty.json")
    assert hc.load("empty.json").turn == 1


class Meddler(io.StringIO):
    """Input that does something to the files just before the clue is read."""

    def __init__(self, meddle):
        super().__init__("1\nplum\nA1\n")
        self.meddle = meddle

    def readline(self):
        if (line := super().readline()) == "plum\n":
            self.meddle()
        return line


def test_if_another_game_takes_the_file_both_are_kept(run):
    _, out, err = run(*DEMO, "--save", "g.json", stdin=Meddler(lambda: hc.save(game(), "g.json")))
    assert (hc.load("g.json"), len(hc.load("g-2.json").markers)) == (game(), 1)
    assert "now saving to g-2.json" in err
    assert "--resume g-2.json" in out


def test_a_failed_save_is_reported_and_the_game_goes_on(run):
    Path("saves").mkdir()
    stdin = Meddler(lambda: Path("saves").rename("moved"))
    _, out, err = run(*DEMO, "--save", "saves/g.json", stdin=stdin)
    assert "could not be saved" in err
    assert "Ben guessed A1" in out


@pytest.mark.parametrize(
    ("argv", "complaint"),
    [
        ([], "Name the players"),
        (["You"], "You --bots 3"),
        (["You", "--variant", "coop"], "takes 2 to 10 players, not 1"),
        (["game.json"], "--resume FILE"),
        (["--bots", "3", "--variant", "race", "points=20"], "with a colon"),
        (["Ana", "Ben"], "takes 3 to 10 players, not 2"),
        (["Ana", "--bots", "-1"], "--bots takes 0 to 10"),
        ([*"ABC", "--first", "Z"], "not one of the players"),
        ([*"ABC", "--variant", "rase"], "did you mean 'race'"),
        ([*"ABC", "--frontend", "tv", "--save", "g.json"], "no frontend 'tv'"),
        ([*"ABC", "--save", "nowhere/g.json"], "nowhere/g.json: No such file"),
        (["--resume", "g.json"], "g.json: No such file"),
        (["Ana", "--resume", "g.json"], "has its players"),
    ],
)
def test_a_bad_argument_gets_one_line_and_leaves_no_file(run, argv, complaint):
    code, out, err = run("play", *argv)
    assert (code, out, err.count("\n"), os.listdir()) == (2, "", 1, [])
    assert err.startswith("huescues: ")
    assert complaint in err


def test_a_square_of_the_card_may_be_chosen_by_its_name(run):
    card = hc.new_game(["Ana", "Ben", "Cy", "Di"], seed="demo").card
    other = next(square for square in hc.Board.standard() if square not in card)
    _, out, _ = run(*DEMO, "--save", "g.json", stdin=f"{other}\n{str(card[2]).lower()}\n")
    assert (hc.load("g.json").target, out.count("Type the number")) == (card[2], 1)


def test_a_player_named_you_is_spoken_of_in_good_english(run):
    names = ["Ana", "Ben", "Cy", "You"]
    out = run("play", *names, "--seed", "demo", stdin=TRANSCRIPT)[1]
    assert out.splitlines()[-1] == "You win with 26 points."
    assert not re.search(r"You \w+s\b", out)


def test_variants_change_what_is_asked(run):
    variants = ["--variant=free-pick", "--variant=spoken", "--variant=themes", "--variant=blind"]
    out = run("play", "A", "B", "C", "--first=C", *variants, stdin="b2\n\nb2\nb2\n\n")[1]
    for said in [
        "or any square",
        "Theme: ",
        "C gave a clue aloud",
        "A guessed in secret",
        "B: +3",
    ]:
        assert said in out


def test_bots_play_a_whole_game_by_themselves_and_the_seed_repeats_it(run):
    code, out, _ = run("play", "--bots", "4", "--seed", "1", stdin=Keyboard())
    assert (code, WIPE in out) == (0, False)
    assert "(bot) wins with" in out.splitlines()[-1]
    assert run("play", "--bots", "4", "--seed", "1")[1] == out


def test_undo_goes_back_past_the_bots_and_a_resumed_game_keeps_them(run):
    run("play", "Di", "--bots", "3", "--save", "g.json", stdin="1\nplum\n/undo\n")
    assert hc.load("g.json").phase == "first_clue"
    assert [name[0] for name in hc.load("g.json").players] == [*"DEFG"]
    run("play", "--resume", "g.json", stdin="jam\n")
    assert len(hc.load("g.json").markers) == 3


def test_another_frontend_is_attached_beside_the_terminal(run, install):
    source = """
        class Echo:
            name = "echo"
            @hc.hookimpl
            def huescues_event(self, event):
                print("echo", event)
        huescues_frontends = hc.hookimpl(lambda: [Echo])
    """
    install("displays", source)
    out = run(*DEMO, "--frontend", "echo", "--frontend", "terminal", stdin="1\nplum\n")[1]
    assert "echo TargetChosen(player='Ana', square=None)" in out
    assert out.count('Ana said "plum"') == 1


def screens(run, lines, *argv):
    return run(*DEMO, *argv, stdin=Keyboard(lines))[1].split(WIPE)[1:]


def test_a_secret_is_shown_only_after_a_pause_and_is_wiped_before_the_next_player(run):
    shown = screens(run, "\n1\nplum\nA1\n/undo\n/undo\n\njam\nA1\nA2\nA3\n/target\n\n\n\n\n")
    marks = ("look away", "Card:", "Target:", "first guess", "second clue", "next round")
    assert [next(mark for mark in marks if mark in screen) for screen in shown] == [
        "look away",
        "Card:",
        "Target:",
        "first guess",
        "first guess",
        "first guess",
        "look away",
        "Target:",
        "first guess",
        "first guess",
        "first guess",
        "second clue",
        "look away",
        "Target:",
        "second clue",
        "next round",
        "look away",
    ]


@pytest.mark.parametrize("lines", ["\n", "\n/quit\n", "\n1\n"])
def test_stopping_wipes_the_secret(run, lines):
    assert screens(run, lines)[-1] == "Stopped before the end of the game.\n"


@pytest.mark.parametrize(
    ("env", "expected"),
    [
        ({"FORCE_COLOR": "1"}, "48;5;"),
        ({"FORCE_COLOR": "1", "COLORTERM": "truecolor"}, "48;2;"),
        ({"FORCE_COLOR": "1", "COLORTERM": "truecolor", "NO_COLOR": "1"}, "A  . ."),
        ({"FORCE_COLOR": "1", "TERM": "dumb"}, "A  . ."),
    ],
)
def test_color_follows_the_environment(run, monkeypatch, env, expected):
    for name, value in env.items():
        monkeypatch.setenv(name, value)
    assert expected in run(*DEMO)[1]


def test_a_terminal_without_unicode_still_gets_the_frame():
    command = [sys.executable, "-m", "huescues", "play", "Zoë", "Ben", "Cy", "--seed", "demo"]
    env = os.environ | {"PYTHONIOENCODING": "ascii"}
    out = subprocess.check_output(command, input=b"3\nplum\nA1\nA2\n\n", env=env)
    assert (b"+----+" in out, b"Zo? said" in out) == (True, True)


def test_a_reader_that_goes_away_causes_no_traceback():
    command = [sys.executable, "-m", "huescues", "play", "--bots", "4", "--variant=race:points=900"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_replay_tells_each_round_and_keeps_the_secrets_of_an_unfinished_one(run):
    state = game(5, "length", "kids")
    for action in [hc.TimeOut("Ana"), hc.Leave("Eli"), hc.Choose("Ben", "P30")]:
        state = hc.apply(state, action)
    hc.save(state, "g.json")
    code, out, _ = run("replay", "g.json", "--verify")
    for said in ["Verified", "each giver: 1", "Ana ran out", "Eli left", "Waiting for Ben"]:
        assert said in out
    assert (code, "P30" in out) == (0, False)


def test_replay_verifies_only_when_asked(run):
    whole = run(*DEMO, "--save", "g.json", stdin=TRANSCRIPT)[1]
    clue = hc.load("g.json").history[0].clues[0]
    Path("g.json").write_text(Path("g.json").read_text().replace(f'"{clue}"', '"red"'))
    assert run("replay", "g.json")[1].splitlines()[-3:] == whole.splitlines()[-3:]
    code, _, err = run("replay", "g.json", "--verify")
    assert (code, "g.json: events[5]" in err) == (2, True)


def test_replay_writes_a_page_but_not_over_a_game(run):
    hc.save(game(), "g.json")
    assert [run("replay", "g.json", "--html", "g.html")[0] for _ in range(2)] == [0, 0]
    assert "<svg" in Path("g.html").read_text("utf-8")
    assert (run("replay", "g.json", "--html", "g.json")[0], hc.load("g.json")) == (2, game())


def test_variants_lists_packages_summaries_and_options(run):
    out = run("variants")[1]
    assert "race  [huescues]\n    End after the round" in out
    for option in ["points: int, default 50", "bool, default false", "default en", "default empty"]:
        assert option in out
    assert json.loads(run("variants", "--json")[1]) == hc.to_json(hc.installed_variants())


def test_schema_version_and_no_command(run):
    assert {"Action", "Event", "View", "Record"} <= json.loads(run("schema")[1])["$defs"].keys()
    assert run("--version")[1].startswith("huescues 0.")
    with pytest.raises(SystemExit, match="2"):
        run()


@pytest.mark.parametrize("name", ["b.json", "b.html", "b"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_replay_writes_no_page_over_a_damaged_game(run, name, encoding):
    hc.save(game(), "a.json")
    Path(name).write_bytes(damaged := hc.dumps(game())[:200].encode(encoding))
    assert run("replay", "a.json", "--html", name)[0] == 2
    assert Path(name).read_bytes() == damaged


def test_replay_draws_each_reveal_from_the_view_of_its_own_time(run, monkeypatch):
    hc.save(misses(game(), 3), "g.json")
    drawn = []
    monkeypatch.setattr(Console, "draw", lambda _, view, reveal: drawn.append(len(view.history)))
    run("replay", "g.json")
    assert drawn == [1, 2, 3]


@pytest.mark.parametrize(
    ("argv", "content", "complaint"),
    [
        (["play", "--resume", "kept"], hc.dumps(game()), "add --save"),
        ([*DEMO, "--save", "kept"], "", "read-only"),
        (["replay", "g.json", "--html", "kept"], "<p>", "read-only"),
    ],
    ids=["resume", "save", "html"],
)
def test_a_read_only_file_is_refused(run, argv, content, complaint):
    hc.save(game(), "g.json")
    Path("kept").write_text(content)
    Path("kept").chmod(0o444)
    code, _, err = run(*argv, stdin="1\n")
    assert (code, Path("kept").read_text()) == (2, content)
    assert complaint in err


def test_a_read_only_game_goes_on_in_another_file(run):
    run(*DEMO, "--save", "g.json", stdin=Meddler(lambda: Path("g.json").chmod(0o444)))
    assert (hc.load("g.json").clues, hc.load("g-2.json").clues) == ((), ("plum",))
    run("play", "--resume", "g.json", "--save", "h.json", stdin="jam\n")
    assert hc.load("h.json").clues == ("jam",)


def test_resuming_an_empty_save_says_how_to_go_on(run):
    Path("g.json").touch()
    assert "is empty; start a new game in it with --save" in run("play", "--resume", "g.json")[2]


def test_a_byte_that_the_terminals_encoding_lacks_is_asked_again(run):
    keyboard = io.TextIOWrapper(io.BytesIO(b"\n1\ncaf\xe9\ncaf\xc3\xa9\n"), "utf-8")
    keyboard.isatty = lambda: True
    code, out, _ = run(*DEMO, "--save", "g.json", stdin=keyboard)
    assert (code, hc.load("g.json").clues) == (0, ("café",))
    assert out.count("type it again") == 1


@pytest.mark.parametrize("name", ["A\u3000B", "A\xa0B", "A\u200fB", "❤️"])
def test_a_name_is_shown_in_prompts_as_typed(run, name):
    assert f"{name}, choose" in run("play", name, "Ben", "Cy")[1]


def test_a_dumb_terminal_has_secrets_scrolled_away_and_the_players_warned(run, monkeypatch):
    monkeypatch.setenv("TERM", "dumb")
    monkeypatch.setenv("LINES", "50")
    _, out, err = run(*DEMO, stdin=Keyboard("\n1\nplum\n"))
    assert "\x1b" not in out
    assert "\n" * 50 in out[out.rindex("Target:") : out.index("first guess")]
    assert err.count("Do not scroll back") == 1


@pytest.mark.parametrize("modern", [True, False])
def test_a_windows_console_gets_escapes_only_if_it_turns_them_on(run, monkeypatch, modern):
    kernel = Mock(**{"GetStdHandle.return_value": 7, "SetConsoleMode.return_value": modern})
    monkeypatch.setattr(ctypes, "WinDLL", lambda name: kernel, raising=False)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        can_wipe, colors = Console().can_wipe, color_support()
    assert (can_wipe, colors) == (modern, "256" if modern else "none")
    assert kernel.SetConsoleMode.call_args.args[1] & 4


STUCK = """
    @attrs.frozen
    class Mute:
        name = "mute"
        @hc.hookimpl
        def huescues_check_clue(self):
            return [hc.Violation("mute", "Hush.")]

    @attrs.frozen
    class Pointless:
        name = "pointless"
        @hc.hookimpl
        def huescues_score_round(self):
            return []

    huescues_variants = hc.hookimpl(lambda: [Mute, Pointless])
"""


@pytest.mark.parametrize(
    ("variants", "why"),
    [
        (["mute", "length:laps=1"], "refused every clue of the bots for 2 rounds. Hush."),
        (["mute", "race"], "refused every clue"),
        (["pointless"], "5 tie-breaks did not part Dot (bot), Echo (bot), Flux (bot)."),
        (["pointless", "race"], "no one has scored for 5 rounds"),
    ],
)
@pytest.mark.slow
def test_bots_stop_a_game_that_leads_nowhere_and_say_why(run, install, monkeypatch, variants, why):
    install("stuck", STUCK)
    monkeypatch.setattr(bots, "_MOST_WITHOUT_A_CLUE", 2)
    monkeypatch.setattr(bots, "_MOST_WITHOUT_PROGRESS", 5)
    options = [f"--variant={variant}" for variant in variants]
    code, _, err = run("play", "--bots=3", "--seed=1", "--save=g.json", *options)
    assert (code, err.count("\n")) == (2, 1)
    assert why in err
    assert hc.load("g.json").awaiting


def test_bots_play_a_game_of_fixed_length_to_its_end_though_no_one_scores(
    run, install, monkeypatch
):
    install("stuck", STUCK)
    monkeypatch.setattr(bots, "_MOST_WITHOUT_PROGRESS", 2)
    code, out, _ = run("play", "--bots=3", "--variant=pointless", "--variant=tie-breaks")
    assert (code, out.endswith("win together.\n")) == (0, True)


def test_a_board_is_read_from_a_file_and_saved_with_the_game(run):
    Path("mine.csv").write_text("102030;405060;708090\nA0B0C0;D0E0F0;FFFFFF\n")
    assert run("play", "--bots=3", "--board=mine.csv", "--save=g.json")[0] == 0
    assert hc.load("g.json", verify=True).settings.board["B1"] == "#a0b0c0"
    reports = [run("simulate", "--games=2", *more)[1] for more in ([], ["--board=mine.csv"])]
    assert all("Seat 1 wins" in report for report in reports)
    assert reports[0] != reports[1]
    Path("mine.csv").write_text("102030;405060\nA0B0C0;teal\n")
    code, _, complaint = run("play", "--bots=3", "--board=mine.csv")
    assert code == 2
    assert "mine.csv: Line 2: 'teal' is not a color" in complaint
