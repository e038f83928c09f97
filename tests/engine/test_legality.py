import pickle

import attrs
import pytest
from helpers import CARD, game, play, refusal, step, until

import huescues as hc

OVER = play(game(3), hc.Leave("Cy"))
GUESSING = play(until(game(5), "first_guess"), hc.Guess("Ben", "F12"), hc.Leave("Eli"))


@pytest.mark.parametrize(
    ("state", "action", "code", "message"),
    [
        (OVER, "guess", "malformed", "'guess' is not an action."),
        (OVER, hc.Leave(None), "malformed", "A player's name is a str, not None."),
        (OVER, hc.Leave("Zed", turn="1"), "malformed", "A turn is a whole number, not '1'."),
        (game(), hc.Leave("Ana", turn=True), "malformed", "A turn is a whole number, not True."),
        (OVER, hc.GiveClue("Zed", 5), "malformed", "A clue is a str, not 5."),
        (OVER, hc.Leave("Zed", turn=0), "game-over", "The game is over."),
        (GUESSING, hc.Leave("Zed", turn=0), "unknown-player", "'Zed' is not in this game."),
        (GUESSING, hc.Leave("Eli", turn=0), "unknown-player", "Eli has left the game."),
        (GUESSING, hc.Leave("Di", turn=0), "stale", "meant for turn 0, but this is turn 4."),
        (GUESSING, hc.SkipClue("Di"), "not-your-turn", "not Di's turn; waiting for Cy to guess."),
        (GUESSING, hc.TimeOut("Ana"), "not-your-turn", "It is not Ana's turn"),
        (GUESSING, hc.Choose("Cy", "Q1"), "wrong-phase", "cannot be done now; Cy has to guess."),
        (GUESSING, hc.Guess("Cy", "Q1"), "off-board", "Q1 is off the board; squares run from A1"),
        (GUESSING, hc.Guess("Cy", "A31"), "off-board", "from A1 to P30."),
        (GUESSING, hc.Guess("Cy", "A0"), "off-board", "A0 is off"),
        (GUESSING, hc.Guess("Cy", hc.Square(-1, 0)), "off-board", "is off the board"),
        (game(), hc.Choose("Ana", "Q1"), "off-board", "Q1 is off"),
        (game(), hc.Choose("Ana", "B2"), "not-on-card", "B2 is not on the card"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_first_code_that_applies_is_raised_with_a_message(state, action, code, message):
    error = refusal(state, action)
    assert (error.code, error.violations) == (code, ())
    assert message in str(error)


def test_a_late_timer_is_stale_though_its_player_is_the_next_giver():
    state = step(step(until(game(), "second_guess")))
    late = hc.TimeOut("Ben", turn=state.turn)
    state = hc.apply(state, hc.Guess("Ben", "P1", turn=state.turn))
    assert state.awaiting == ("Ben",)
    assert refusal(state, late).code == "stale"


def test_a_first_guess_sent_again_during_the_second_guesses_is_stale():
    state = step(step(until(game(4, "shared-squares"), "first_guess")))
    guess = hc.Guess("Di", "F12", turn=state.turn)
    assert refusal(until(hc.apply(state, guess), "second_guess"), guess).code == "stale"


def test_simultaneous_guessers_share_a_turn():
    state = until(game(5, "simultaneous"), "first_guess")
    turn = state.turn
    state = play(state, hc.Guess("Di", "A1", turn=turn), hc.Leave("Ben", turn=turn))
    assert (state.awaiting, state.turn) == (("Cy", "Eli"), turn)
    assert refusal(state, hc.Guess("Di", "A2")).code == "not-your-turn"
    state = play(state, hc.TimeOut("Eli", turn=turn), hc.Guess("Cy", "A2", turn=turn))
    assert (state.phase, state.turn) == ("second_clue", turn + 1)


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("ab" * 30, []),
        ("  " + "ab" * 30 + "\n", []),
        ("ab" * 30 + "c", ["too-long"]),
        ("plum" + " " * 1056, []),
        ("plum" + " " * 1057, ["too-long"]),
        ("\x00" * 61, ["too-long"]),
        ("plum\x1f", ["unprintable"]),
        ("plum\u2028", []),
    ],
    ids=len,
)
def test_length_and_control_characters_are_judged_first(text, codes):
    assert [v.code for v in hc.check_clue(until(game(), "first_clue"), text)] == codes


def test_those_verdicts_say_what_is_wrong():
    state = until(game(), "first_clue")
    assert "at most 60 characters" in hc.check_clue(state, "x" * 10**7)[0].message
    assert "U+001B" in hc.check_clue(state, "\x1b")[0].message
    with pytest.raises(hc.IllegalActionError, match="A clue is a str"):
        hc.check_clue(state, None)


def test_the_legal_actions_of_each_phase():
    assert hc.legal_actions(game(), "Ana") == tuple(hc.Choose("Ana", name) for name in CARD)
    assert hc.legal_actions(until(game(), "first_clue"), "Ana") == ()
    assert hc.legal_actions(until(game(), "second_clue"), "Ana") == (hc.SkipClue("Ana"),)
    assert hc.legal_actions(game(deck=[["A1", "A1"]]), "Ana") == (hc.Choose("Ana", "A1"),)
    for player in ("Ana", "Eli", "Zed"):
        assert not hc.legal_actions(GUESSING, player)


def test_legal_actions_act_as_a_sequence():
    legal = hc.legal_actions(GUESSING, "Cy")
    listed = [hc.Guess("Cy", square) for square in hc.Board.standard() if str(square) != "F12"]
    assert (len(legal), list(legal), legal[-1]) == (479, listed, listed[-1])
    assert legal[155:170:2] == tuple(listed[155:170:2])
    assert legal == pickle.loads(pickle.dumps(legal)) != hc.legal_actions(game(), "Ana")
    assert (legal != listed, hash(legal)) == (True, hash(tuple(listed)))
    assert repr(legal) == "<479 legal Guess actions for 'Cy'>"
    with pytest.raises(IndexError, match="index out of range"):
        legal[479]


def test_legal_actions_answer_in():
    legal = hc.legal_actions(GUESSING, "Cy")
    assert hc.Guess("Cy", "A1") in legal
    assert hc.Guess("Cy", "P30", turn=GUESSING.turn) in legal
    for other in ["F12", "Q1", "A31", "E42", "G0", "A0"]:
        assert hc.Guess("Cy", other) not in legal
    for other in [hc.Guess("Di", "A1"), hc.Guess("Cy", "A1", turn=0), hc.Choose("Cy", "A1"), None]:
        assert other not in legal
    choices = hc.legal_actions(game(), "Ana")
    assert [hc.Choose("Ana", name) in choices for name in (*CARD, "A2")] == [True] * 4 + [False]
    assert hc.SkipClue("Ana") in hc.legal_actions(until(game(), "second_clue"), "Ana")


@pytest.mark.parametrize("phase", ["choose", "first_guess", "second_clue", "second_guess"])
def test_a_legal_action_may_name_this_turn_but_no_other(phase):
    state = until(game(), phase)
    legal = hc.legal_actions(state, state.awaiting[0])
    assert attrs.evolve(legal[0], turn=state.turn) in legal
    assert attrs.evolve(legal[0], turn=state.turn + 1) not in legal


@pytest.mark.parametrize(
    "error",
    [
        hc.SetupError("a"),
        hc.RecordError("b"),
        hc.PluginError("c", plugin="race", hook="huescues_game_over"),
        hc.IllegalActionError("d", code="illegal-clue", violations=[hc.Violation("e", "f")]),
    ],
)
def test_errors_pickle(error):
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))
    assert isinstance(error, hc.HuesCuesError)
    assert isinstance(error, ValueError) != isinstance(error, hc.PluginError)


def test_refusals_are_equal_by_value():
    one, other = (refusal(game(), hc.Guess("Ben", name)) for name in ("A1", "A2"))
    assert {one} == {other} != {refusal(game(), hc.Guess("Cy", "A1"))}
    assert one != str(one)


@pytest.mark.parametrize(
    "wrong",
    [hc.view(GUESSING), hc.Table(GUESSING), hc.Leave("Ana")],
    ids=["view", "table", "action"],
)
@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        (hc.apply, [hc.Leave("Ana")]),
        (hc.undo, []),
        (hc.check_clue, ["plum"]),
        (hc.legal_actions, ["Cy"]),
        (hc.view, ["Cy"]),
        (hc.visible_events, []),
    ],
)
def test_a_function_that_needs_a_state_says_so(function, arguments, wrong):
    with pytest.raises(TypeError, match=f"Expected a State.* not {type(wrong).__name__}"):
        function(wrong, *arguments)
