from types import SimpleNamespace

from helpers import game, until

import huescues as hc
from huescues.bots import LexiconBot, next_move

GUESSING = until(game(4, "challenge"), "first_guess")


def choosing(*actions):
    return SimpleNamespace(choices=lambda view: actions)


def test_an_offer_is_taken_before_an_awaited_bot_moves():
    bots = {"Ben": LexiconBot(1), "Di": choosing(hc.Answer("Di", "challenge"))}
    assert next_move(GUESSING, bots) == hc.Answer("Di", "challenge")


def test_there_is_no_move_if_no_bot_is_awaited_or_wants_an_offer():
    assert next_move(GUESSING, {"Ana": LexiconBot(1), "Cy": choosing(hc.Guess("Cy", "A1"))}) is None


def test_the_first_legal_choice_of_its_own_seat_is_played_and_else_a_time_out():
    wrong = hc.Guess("Ben", "Z9"), hc.Leave("Cy")
    legal = hc.Guess("Ben", "A1")
    assert next_move(GUESSING, {"Ben": choosing(*wrong, legal)}) == legal
    assert next_move(GUESSING, {"Ben": choosing(*wrong)}) == hc.TimeOut("Ben", turn=GUESSING.turn)


def test_of_several_awaited_bots_the_first_given_moves():
    state = until(game(4, "blind"), "first_guess")
    assert next_move(state, dict.fromkeys(["Di", "Ben"], LexiconBot(1))).player == "Di"
