"""The terminal explains a game, tells its briefings and recaps, and plays the day's puzzle."""

import datetime

import pytest
from keyboards import WIPE, Keyboard, typed

from huescues import daily

FOUR = ["play", "Ana", "Ben", "Cy", "Di", "--seed=1"]


def test_the_rules_are_printed_in_a_language(run):
    code, out, _ = run("rules", "--variant", "impostor", "--language", "fr")
    assert code == 0
    assert out.startswith("Une manche\n- Le plateau")
    assert "Un vote pour l’imposteur rapporte 2 points." in out


def test_the_rules_are_for_the_named_players_or_for_any_table_that_fits(run):
    assert "The giver earns 2 points" in run("rules", "Ana", "Ben", "Cy")[1]
    assert "The giver earns 1 point" in run("rules")[1]
    assert "to 7 teams" in run("rules", "--variant=teams:count=7")[1]
    code, _, err = run("rules", "--variant=coop", "--variant=teams")
    assert (code, "cannot be combined" in err) == (2, True)


def test_a_game_gives_the_same_rules(run):
    rules = run("rules", "--variant=captains")[1]
    assert rules in run(*FOUR, "--variant=captains", stdin=typed("/rules"))[1]


@pytest.mark.parametrize("mode", [[], ["--describe"]])
def test_each_role_is_told_while_the_others_look_away(run, mode):
    lines = typed("", 1, "fog", "", "mist", "", "sand", "", "moss")
    screens = run(*FOUR, "--variant=impostor", *mode, stdin=Keyboard(lines))[1].split(WIPE)
    told = [screen for screen in screens if "You are" in screen]
    assert len(told) >= 4
    assert sum("You are the impostor" in screen for screen in told) == 1
    assert not [
        screen
        for screen in screens
        if "You are" in screen.partition("look away")[0] and "look away" in screen
    ]


@pytest.mark.parametrize("mode", [[], ["--describe"]])
def test_a_replay_tells_the_briefing_and_the_recap(run, mode):
    lines = typed(1, "fog", "fog", "mist", "A1")
    run(*FOUR, "--variant=all-hint", "--save=g.json", stdin=lines)
    out = run("replay", "g.json", *mode)[1]
    assert out.index("Ben guesses this round") < out.index("Hints that cancelled")
    assert out.index("Hints that cancelled") < out.index("Cy guesses this round")


def test_the_days_puzzle_ends_with_a_result_to_share(run):
    target = daily.game("Ana", datetime.date(2027, 1, 1)).target
    code, out, _ = run("daily", "--date=2027-01-01", stdin=typed("A1", "nowhere", target))
    assert (code, out.splitlines()[-2:]) == (0, ["Hues and Cues 2027-01-01: 2/6", "🟦🎯"])
    assert "A1 (dark brown) is cold; try a " in out
    assert "/find COLOR" in out  # Piped output has no colors.
    assert str(target) not in out.partition("is not a square")[0]


def test_a_try_at_the_days_puzzle_cannot_be_taken_back(run):
    target = daily.game("Ana", datetime.date(2027, 1, 1)).target
    out = run("daily", "--date=2027-01-01", stdin=typed("A1", "/undo", "yes", target))[1]
    assert "No move can be taken back" in out
    assert out.splitlines()[-1] == "🟦🎯"


@pytest.mark.parametrize("mode", [[], ["--describe"]])
def test_the_givers_marker_is_hidden_from_the_next_player(run, mode):
    lines = typed("", "fog", "M27", "")
    out = run("play", "Ana", "Ben", "Cy", "--variant=herd", *mode, stdin=Keyboard(lines))[1]
    [bens] = [screen for screen in out.split(WIPE) if "Ben, make your guess" in screen][-1:]
    assert "M27" not in bens


def test_the_square_that_a_clue_is_about_is_not_read_out_as_the_target(run, install):
    install(
        "about",
        """
        @attrs.frozen
        class About:
            name = "about"

            @hc.hookimpl
            def huescues_plan_round(self):
                return [hc.steps.SayClue(players="Ben", about="A1")]
        """,
    )
    out = run(*FOUR, "--variant=about:About", "--describe", stdin="")[1]
    assert "Your clue is to be about A1 (dark brown)." in out
    assert "target" not in out
