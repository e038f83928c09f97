import random

import attrs
import pytest
from helpers import game, play, step, until, variant

import huescues as hc
from huescues import steps


@attrs.frozen
class Odd:
    """Has options that look alike, and offers the giver a move while a clue is due."""

    name = "odd"

    @hc.hookimpl
    def huescues_plan_round(self):
        options = [False, 0, -1, "Tea", "TEA", "Two words", "/peek", ""]
        ask = steps.Ask("pick", "Ben", text="Pick", options=options)
        return [steps.ChooseTarget(), steps.Offer("peek", "Ana", text="Peek"), steps.SayClue(), ask]


def offering(name):
    plan = [steps.Offer(name, "Ben", text="?"), steps.ChooseTarget()]
    return game(3, variant(plan_round=lambda: plan))


CLUE = step(game(3, Odd()))
ASK = step(CLUE)
GUESS = until(game(3, "challenge"), "first_guess")
TWO_OFFERS = until(game(3, "challenge", "double-down"), "first_guess")
READINGS = [
    (game(), "Ana", " 2\n", hc.Choose("Ana", "A1")),
    (game(), "Ana", "\uff12", hc.Choose("Ana", "A1")),
    (game(), "Ana", "p 30", hc.Choose("Ana", "P30")),
    (game(3, "free-pick"), "Ana", "b2", hc.Choose("Ana", "B2")),
    (CLUE, "Ana", "yes", hc.GiveClue("Ana", "yes")),
    (CLUE, "Ana", "peek", hc.GiveClue("Ana", "peek")),
    (CLUE, "Ana", "", hc.GiveClue("Ana", "")),
    (CLUE, "Ana", "/Peek", hc.Answer("Ana", "peek")),
    (until(game(), "second_clue"), "Ana", " ", hc.SkipClue("Ana")),
    (until(game(), "second_clue"), "Ana", "/Skip", hc.SkipClue("Ana")),
    (offering("skip"), "Ben", "/skip", hc.Answer("Ben", "skip")),
    (GUESS, "Ben", "h15", hc.Guess("Ben", "H15")),
    (GUESS, "Cy", "/challenge", hc.Answer("Cy", "challenge")),
    (GUESS, "Cy", "Yes", hc.Answer("Cy", "challenge")),
    *(
        (ASK, "Ben", text, hc.Answer("Ben", "pick", value))
        for text, value in [("No", False), ("0", 0), ("-1", -1), ("TEA", "TEA"), ("", "")]
    ),
    (ASK, "Ben", "two  WORDS", hc.Answer("Ben", "pick", "Two words")),
    (ASK, "Ben", "/peek", hc.Answer("Ben", "pick", "/peek")),
]
REFUSALS = [
    (game(), "Ana", "5", "malformed"),
    (game(), "Ana", "9" * 5000, "malformed"),
    (game(), "Ana", "B2", "not-on-card"),
    (game(), "Ana", None, "malformed"),
    (game(), "Ben", "1", "not-your-turn"),
    (game(), None, "1", "unknown-player"),
    (play(game(), hc.Leave("Di")), "Di", "1", "unknown-player"),
    (play(game(3), hc.Leave("Cy")), "Ana", "1", "game-over"),
    (CLUE, "Ana", "/challenge", "not-an-option"),
    (GUESS, "Ben", "", "malformed"),
    (TWO_OFFERS, "Ben", "yes", "malformed"),
    (ASK, "Ben", "tea", "malformed"),
]


@pytest.mark.parametrize(("state", "player", "text", "action"), READINGS)
def test_text_is_read_as_what_the_seat_may_do(state, player, text, action):
    read = hc.action_from_text(hc.view(state, player), text)
    assert read == attrs.evolve(action, turn=state.turn)


@pytest.mark.parametrize(("state", "player", "text", "code"), REFUSALS, ids=lambda v: str(v)[:9])
def test_text_that_is_no_move_is_refused_with_its_code(state, player, text, code):
    with pytest.raises(hc.IllegalActionError) as caught:
        hc.action_from_text(hc.view(state, player), text)
    assert caught.value.code == code


def fuzz(count):
    """Read damaged lines, play those that can be read, and count the moves that were legal."""
    rng, played = random.Random(1), 0
    seats = [(state, hc.view(state, player), text or "") for state, player, text, _ in READINGS]
    odd = [*"/ -+_.0159aH\n\0{}%\ud800\u202e\u0301²٣½İß\uff0f", "9" * 5000, "yes"]
    for _ in range(count):
        state, view, text = rng.choice(seats)
        pieces = list(rng.choice([text, rng.choice(seats)[2]]))
        for _ in range(rng.randrange(4)):
            at, piece = (
                rng.randint(0, len(pieces)),
                rng.choice([*odd, chr(rng.randrange(0x110000))]),
            )
            pieces[at : at + rng.randrange(2)] = [piece]
        try:
            hc.apply(state, hc.action_from_text(view, "".join(pieces)))
        except hc.IllegalActionError:
            continue
        played += 1
    return played


def test_damaged_text_raises_nothing_but_a_refusal():
    assert 100 < fuzz(2000) < 1900
