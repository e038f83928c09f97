"""The terminal under questions, offers and joiners, in other languages, and in words."""

import json
import re
import shlex
import sys
from pathlib import Path

import pytest
from keyboards import WIPE, Keyboard, typed

import huescues as hc

THREE = ["play", "Ana", "Ben", "Cy", "--seed=3", "--save=g.json"]
PLUGIN = """
    @attrs.frozen
    class Spy:
        name = "spy"
        @hc.hookimpl
        def huescues_after_step(self, step, state):
            if isinstance(step, hc.steps.SayClue):
                return [
                    hc.steps.Offer("look", "Cy", text="Hear that it is warm"),
                    hc.steps.Ask("pick", "Ben", text="Row H or not?", options=[-1, 1, "/x"]),
                ]
    huescues_variants = hc.hookimpl(lambda: [Spy])
"""


def saved():
    return hc.load("g.json")


def test_a_challenge_a_wager_and_a_joiner_are_played_and_replayed(run):
    variants = ["--variant=challenge", "--variant=wager", "--variant=drop-in"]
    lines = typed(
        1, "fog", "/challenge cy", "y", "YES", "rust", "/join Di", "D4", "A1", 5, 2, 0, ""
    )
    out = run(*THREE, *variants, stdin=lines)[1]
    assert saved().scores == {"Ana": 1, "Ben": 5, "Cy": 0, "Di": 0}
    assert "/challenge [Ben and Cy]: Challenge the clue" in out
    assert "'5' is not one of the options." in out
    replayed = run("replay", "g.json")[1]
    for said in ["Cy challenged", '"fog" was struck', "Di joined", "Ben answered in secret"]:
        assert said in out
        assert said in replayed


def test_an_offer_goes_to_the_prompted_player_or_needs_a_name(run):
    lines = typed(1, "fog", "/double-down Ana", "/double-down", "/double-down", "/double-down")
    out = run(*THREE, "--variant=double-down", stdin=lines)[1]
    assert list(saved().answers["double-down"]) == ["Ben", "Cy"]
    assert "That is open to Ben and Cy; add a name" in out
    assert "no such command now" in out


def test_undo_takes_back_an_offer_an_answer_and_a_join(run):
    moves = [1, "fog", "/challenge Cy", "no", "/join Di (bot)"]
    run(*THREE, "--variant=challenge", "--variant=drop-in", stdin=typed(*moves, *["/undo"] * 3))
    assert (saved().phase, saved().answers, len(saved().players)) == ("first_guess", {}, 3)


@pytest.mark.parametrize(("reply", "cards"), [("y", 1), ("YES", 1), ("no", 2), ("", 2)])
def test_undo_asks_first_if_the_move_showed_something_hidden(run, reply, cards):
    out = run(*THREE, "--variant=redraw", stdin=typed("/redraw", "/undo", reply))[1]
    assert "That move showed something that was hidden. Take it back anyway?" in out
    assert sum(isinstance(event, hc.CardDrawn) for event in saved().events) == cards


def test_a_person_gets_a_chance_at_an_offer_before_the_bots_move(run):
    argv = ["play", "Ana", "--bots=2", "--first=Dot (bot)", "--seed=3", "--variant=double-down"]
    out = run(*argv, "--save=g.json", stdin=typed("/double-down"))[1]
    assert out.index("press Enter to go on") < out.index("Echo (bot) guessed")
    assert "Ana" in saved().answers["double-down"]
    assert run(*argv, stdin=typed(""))[1].count("press Enter to go on") == 1


def test_bots_take_offers_though_they_are_not_awaited(run):
    run(
        "play", "--bots=4", "--seed=1", "--variant=double-down", "--variant=length", "--save=g.json"
    )
    events = saved().events
    turns = [e for e in events if isinstance(e, hc.TurnStarted | hc.Answered)]
    awaited, unasked = (), 0
    for event in turns:
        awaited = getattr(event, "awaiting", awaited)
        unasked += isinstance(event, hc.Answered) and event.player not in awaited
    assert unasked > 0


@pytest.mark.parametrize("mode", [[], ["--describe"]])
def test_a_secret_answer_is_wiped_before_the_next_player_looks(run, mode):
    lines = typed("", 1, "fog", "A1", "A2", "", 2, "", 1)
    screens = run(*THREE, "--variant=wager", *mode, stdin=Keyboard(lines))[1].split(WIPE)
    asking = [screen for screen in screens if "answer in secret" in screen]
    assert [screen.rstrip()[-10:] for screen in asking] == ["(0, 1, 2):"] * 2
    assert "Everyone but Cy, look away" in "".join(screens)
    assert saved().answers["wager"] == {"Ben": 2, "Cy": 1}


@pytest.mark.parametrize(("line", "value"), [("-1", -1), ("1", 1), ("/x", "/x")])
def test_a_plugins_private_question_and_offer_stay_off_the_shared_screen(run, install, line, value):
    install("spies", PLUGIN)
    out = run(*THREE, "--variant=spy", stdin=Keyboard(typed("", 1, "fog", "", line, "//look")))[1]
    assert out.index("Everyone but Ben") < out.index("Row H")
    assert "//look [Cy]" in out
    assert "warm" not in out
    assert saved().answers == {"pick": {"Ben": value}, "look": {"Cy": True}}


def words(text):
    return set(re.findall(r"(?<![/\w-])[a-z]{3,20}\b", text))


@pytest.mark.parametrize(("code", "yes"), [("es", "si"), ("de", "Ja")])
def test_another_language_shows_no_english_and_sets_the_referees(run, code, yes):
    variants = ["--variant=challenge", "--variant=teams", "--variant=drop-in", "--variant=themes"]
    moves = ["/help", "/undo", "/x", "/target", 9, 1, "x" * 61, "mango", "/challenge", "?"]
    rest = ["Z99", "/join Ana", "/look A1", "/find q", "/status", "D4", "D4", "A1", "", "/undo"]

    def output(language, yes):
        Path("g.json").unlink(missing_ok=True)
        lines = typed(*moves, yes, yes, "papaya", *rest, yes)
        played = run(*THREE, *variants, f"--language={language}", stdin=lines)
        replayed = run("replay", "g.json", "--verify", "--describe", f"--language={language}")
        return played[1] + replayed[1] + run("replay", "x", f"--language={language}")[2]

    english = words(output("en", "yes"))
    assert english & words(output(code, yes)) <= {
        "mango",
        "papaya",
        "huescues",
        "play",
        "json",
        "color",
    }
    assert (saved().settings.languages, saved().clues) == ((code,), ("papaya",))


def test_the_variant_language_wins_and_a_resumed_game_keeps_its_words(run):
    out = run(*THREE, "--language=fr", "--variant=language:codes=de", "--describe")[1]
    assert saved().settings.languages == ("de",)
    assert out.endswith("--resume g.json --language fr --describe\n")


@pytest.mark.parametrize(
    ("argv", "complaint"),
    [
        (["play", "Ana", "Ben", "--language=es"], "de 3 a 10 jugadores"),
        (["replay", "bad.json", "--language=es"], "está dañada"),
        (["play", "Ana", "Ben", "Cy", "--language=xx"], "choose from de, en, es, fr, pt"),
    ],
)
def test_an_error_is_told_in_the_language(run, argv, complaint):
    Path("bad.json").write_text("{}")
    code, _, err = run(*argv)
    assert code == 2
    assert complaint in err


def test_players_are_warned_of_bots_that_do_not_speak_the_language(run, install):
    install("klingon", 'huescues_languages = hc.hookimpl(lambda: [hc.Language(code="tlh")])')
    argv = ["play", "Ana", "--bots=2"]
    assert "do not speak this language" in run(*argv, "--variant=language:codes=tlh")[2]
    assert run(*argv, "--variant=language:codes=tlh+es")[2] == ""


def test_a_game_is_played_to_its_end_in_words(run):
    first = [2, "shell", "/find pale orangish pink", "/look h15", "/look Z1", "H15", "A1", ""]
    rest = [1, "fig", "A1", "A2", "", 1, "jam", "A1", "A2", ""]
    out = run(*THREE, "--describe", "--variant=length", stdin=typed(*first, *rest))[1]
    assert "2 H15 (pale orangish pink)" in out
    assert re.search(r"^pale orangish pink: .*H15", out, re.MULTILINE)
    for said in [
        "H15: pale orangish pink",
        "off the board",
        "Ben guessed H15 (pale",
        "Scores: Ana 2",
    ]:
        assert said in out
    assert " . . ." not in out
    assert out.endswith("Ben wins with 3 points.\n")


LOCAL_RULE = """
import attrs, huescues as hc

@attrs.frozen
class Bonus:
    name = "bonus"
    title = "Loud \\x1b[2J bonus"
    points: int = 1

    @hc.hookimpl
    def huescues_score_round(self, round):
        return [hc.Award(round.giver, self.points + round.number, "bonus")]

    @hc.hookimpl
    def huescues_standings(self):
        return [f"{self.title} of {self.points}"]
"""


@pytest.fixture
def local_rule(run, monkeypatch):
    Path("local_rule.py").write_text(LOCAL_RULE)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield "local_rule:Bonus"
    sys.modules.pop("local_rule", None)


def test_a_variant_that_is_not_installed_is_played_resumed_and_replayed(run, local_rule):
    spec = f"{local_rule}:points=4"
    _, out, _ = run("play", "Ana", "Ben", "Cy", "--variant", spec, "--save", "g.json", stdin="1\n")
    assert "Loud \ufffd[2J bonus of 4" in out
    resume = shlex.split(out.partition("Go on with: huescues")[2])
    assert run(*resume, stdin="plum\n")[0] == 0
    assert hc.load("g.json").clues == ("plum",)
    code, out, _ = run("replay", "g.json", "--verify", "--variant", local_rule)
    assert code == 0
    assert "House rule: Loud \ufffd[2J bonus (points: 4)" in out


def test_a_variant_that_is_not_installed_is_simulated_in_other_processes(run, local_rule):
    _, out, _ = run("simulate", "--games", "2", "--jobs", "2", "--variant", local_rule, "--json")
    assert json.loads(out)["variant"]["winning_score"]["value"] == 14


@pytest.mark.parametrize(
    ("spec", "complaint"),
    [
        ("local_rule.py:Bonus", "Leave out the .py."),
        ("local_rule:Malus", "cannot import local_rule:Malus"),
        ("local_rule:Bonus:points=x", "It takes a whole number."),
        ("local_rule:__name__", "takes a class"),
        ("fractions:Fraction", "must be an @attrs.frozen class"),
    ],
)
def test_a_wrong_module_or_class_is_explained(run, local_rule, spec, complaint):
    code, _, err = run("play", "--bots", "3", "--variant", spec)
    assert code == 2
    assert complaint in err


@pytest.mark.parametrize("command", ["play --bots 3", "simulate --games 1"])
@pytest.mark.parametrize("spec", ["ra\x1bce", "race:\x1b=1", "taboo:words=a\x1b[2J", "x\x1b:Y"])
def test_an_escape_code_in_a_variant_never_reaches_the_terminal(run, command, spec):
    _, out, err = run(*command.split(), "--variant", spec, "--variant", "length")
    assert "\x1b" not in out + err


def test_a_failed_vote_is_told_without_a_picture_too(run):
    moves = "1\nplum\n/challenge Ben\nyes\nno\n"
    _, out, _ = run("play", "Ana", "Ben", "Cy", "--variant", "challenge", "--describe", stdin=moves)
    assert out.count("The challenge failed, so the clue stands") == 1


@pytest.mark.parametrize("mode", [[], ["--describe"]])
def test_a_shown_target_and_a_secret_hint_stay_off_the_shared_screen(run, mode):
    lines = typed("", 1, "fog", "", "/target", "", "fog", "", "mist", "", "A1")
    argv = ["play", "Ana", "Ben", "Cy", "Di", "--seed=3", "--save=g.json", "--variant=all-hint"]
    screens = run(*argv, *mode, stdin=Keyboard(lines))[1].split(WIPE)
    target = str(saved().history[0].target)
    last = next(place for place, screen in enumerate(screens) if "make your guess" in screen)
    shared = [screen for screen in screens[:last] if "look away" in screen] + [screens[last]]
    if mode:  # Words are not redrawn, so what follows the warning is for that player alone.
        shared = [screen.partition("look away")[0] for screen in shared[:-1]] + shared[-1:]
    assert len(shared) >= 4
    assert not [screen for screen in shared if target in screen or "fog" in screen]
    assert any(target in screen and "Cy, give your clue" in screen for screen in screens)
    assert "mist" in screens[last]


def test_a_player_is_reminded_of_a_hidden_clue_and_told_of_an_unseen_target(run):
    argv = ["play", "Ana", "Ben", "Cy", "Di", "--seed=1", "--variant=captains", "--describe"]
    out = run(*argv, stdin=typed(1, "mist", "fog", "/status", "/target"))[1]
    status, _, target = out.partition("/status")[2].partition("/target")
    assert 'Ana said "mist" in secret.' in status
    assert "fog" not in status
    assert target.count("mist") == target.count("You have not seen the target.") == 1
