"""From their screens alone, players know their roles, and why each of them scored."""

import pytest
from helpers import game, play, step, until, variant

import huescues as hc
from huescues import render
from huescues.narration import Narrator

EN = Narrator()


def briefing(state, seat):
    return " ".join(EN.briefing(hc.view(state, seat)))


def reveal(state):
    return EN.reveal(state.history[-1], hc.view(state))


def voted(*votes):
    """Reach the marker of Di, the impostor. The votes are those of Ana, Ben, Cy and Di."""
    state = until(game(4, "impostor"), "answer")
    assert hc.view(state, "Di").note("impostor")
    answers = zip(state.players, votes, strict=True)
    return play(state, *(hc.Answer(player, "impostor", vote) for player, vote in answers))


def test_under_impostor_every_seat_is_told_its_role_from_the_start():
    state = game(4, "impostor")
    assert briefing(state, "Di").startswith("You are the impostor")
    for seat in "Ana", "Ben", "Cy":
        assert briefing(state, seat).startswith("You are not the impostor, but one of the others")
        assert "A good clue shows that you know the color" in briefing(state, seat)
    assert briefing(state, None).startswith("One of the players is an impostor")
    assert "good clue" not in briefing(until(state, "answer"), "Ana")
    assert "you still win the round if" in briefing(voted("Di", "Di", "Di", "Ben"), "Di")


def test_a_voter_is_told_their_own_vote_and_no_one_else_is():
    state = voted("Cy", "Ben", False, "Ben")

    def told(seat):
        answers = (e for e in hc.visible_events(state, seat) if isinstance(e, hc.Answered))
        return [EN.event(event, hc.view(state, seat)) for event in answers]

    assert told("Ana") == ["You voted for Cy.", "Ben voted.", "Cy voted.", "Di voted."]
    assert told("Ben")[1] == told("Cy")[2] == "You voted for no one."


def test_the_reveal_names_a_caught_impostor_gives_the_vote_and_says_why_each_scored():
    state = play(voted("Di", "Di", "Ben", False), hc.Guess("Di", "A1"))
    recap = (
        "Di was the impostor, and was caught.",
        "Votes for Di: Ana and Ben.",
        "Votes for Ben: Cy.",
        "No vote from Di.",
        "The impostor did not find the color, so all the others win the round.",
    )
    assert reveal(state).recap == recap
    assert reveal(state).awards["Cy"] == "Cy: +2 because the impostor lost"
    later = hc.loads(hc.dumps(until(state, "answer")))
    ended = next(event for event in later.events if isinstance(event, hc.RoundEnded))
    log = EN.event(ended, hc.view(later))
    pictures = render.text(later, reveal=later.history[0]), render.html(later)
    assert all(line in shown for line in recap for shown in (log, *pictures))


def test_getting_away_and_finding_the_color_read_differently():
    away = reveal(play(voted("Di", "Cy", False, False), hc.Guess("Di", "H15")))
    found = reveal(play(voted("Di", "Di", "Di", "Cy"), hc.Guess("Di", "H16")))
    assert away.recap[0].startswith("Di was the impostor, and got away.")
    assert found.recap[-1].startswith("The impostor's marker was in the frame")
    assert away.awards["Di"] == "Di: +2 for winning as the impostor"
    assert found.awards["Di"] == "Di: +2 for finding the color as the impostor"


def test_a_round_that_ends_before_the_vote_has_no_recap():
    assert reveal(play(game(5, "impostor"), hc.Leave("Ana"))).recap == ()


def test_under_all_hint_everyone_is_told_who_guesses_and_then_which_hints_cancelled():
    state = game(4, "all-hint")
    assert briefing(state, "Ben").startswith("You guess this round.")
    for seat in "Ana", "Cy", None:
        assert briefing(state, seat).startswith("Ben guesses this round")
        assert ("You give one hint" in briefing(state, seat)) == (seat is not None)
    state = step(state)
    assert briefing(play(state, hc.Leave("Ben")), "Cy") == "The player who was to guess has left."
    hints = {"Ana": "lemon", "Cy": "sun", "Di": "Lemons"}
    state = play(state, *map(hc.GiveClue, hints, hints.values()), hc.Guess("Ben", "H15"))
    assert reveal(state).recap == (
        'Hints that were shown: "sun" by Cy.',
        'Hints that cancelled, as they were equal: "lemon" by Ana, "Lemons" by Di.',
        "Ben guessed for everyone.",
    )


def test_under_captains_everyone_is_told_who_leads_and_who_hears():
    state = game(6, "captains")
    while not state.history:
        assert "captain. Both captains hint at the same target." in briefing(state, "Ana")
        assert "Your clues are heard only by Di and Fay." in briefing(state, "Ben")
        assert briefing(state, "Eli").startswith("Your captain is Ana, whose clues only your team")
        assert briefing(state, None).startswith("The captains are Ana and Ben.")
        state = step(state)


def test_no_one_is_told_that_they_took_over_from_a_captain_who_left():
    state = play(step(game(6, "captains")), hc.Leave("Ben"))
    assert briefing(state, "Di").startswith("Your team has no clue from a captain.")
    assert briefing(step(state), "Fay").startswith("Your team has no clue from a captain.")


def test_the_reveal_of_captains_says_why_an_equally_near_marker_got_nothing():
    state = until(game(4, "captains"), "first_guess")
    state = play(state, hc.Guess("Cy", "H17"), hc.Guess("Di", "H13"))
    while not state.history:
        state = step(state)
    assert reveal(state).recap == (
        "The nearest marker was that of Cy on H17 (pale greenish blue), 2 squares from the target.",
        "Just as near, but placed later and so without points: Di.",
        "The captain of the winning team was Ana.",
    )


@pytest.mark.parametrize("strike", [False, True])
def test_a_giver_is_told_of_the_vote_on_their_clue(strike):
    state = until(game(3, "challenge", "wager"), "first_guess")
    assert briefing(state, "Ana") == ""
    clue, state = state.clues[0], play(state, hc.Answer("Cy", "challenge"))
    for voter in "Ben", "Cy":
        assert briefing(state, "Ana").startswith("Your clue was challenged")
        state = play(state, hc.Answer(voter, "strike", strike))
    while not state.history:
        assert briefing(state, "Ana") == ""
        state = step(state)
    assert reveal(state).recap == (f'The clue "{clue}" was struck.',) * strike


def test_a_quizmaster_is_named():
    state = game(3, "quizmaster")
    assert briefing(state, "Ana").startswith("You are the quizmaster")
    assert briefing(state, "Cy") == "The quizmaster is Ana, who does not compete."


def test_briefings_and_recaps_come_in_order_and_one_that_fails_stops_nothing(caplog):
    one = variant("one", brief=lambda: ["one"], recap=lambda: ["one"])
    two = variant("two", brief=lambda: ["two"], recap=lambda: ["two"])
    broken = variant("broken", brief=lambda: 1 / 0, recap=lambda: 1 / 0)
    state = game(3, one, broken, two)
    assert EN.briefing(hc.view(state)) == ["one", "two"]
    while not state.history:
        state = step(state)
    assert reveal(state).recap == ("one", "two")
    assert "huescues_brief" in caplog.text


def test_a_picture_gives_a_role_once():
    picture = render.text(hc.view(game(4, "impostor"), "Di"))
    assert picture.count("You are the impostor") == picture.count("Listen to the other") == 1
