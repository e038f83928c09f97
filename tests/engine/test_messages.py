"""What the engine says when it refuses, word for word. Catalogs find a sentence by its English."""

import json

import pytest
from helpers import NAMES, game, misses, play, refusal, until, variant, wrapper

import huescues as hc
from huescues.steps import Ask, ChooseTarget, End, Offer, PlaceMarkers, Redraw, SayClue, Strike

CLUE, SECOND = until(game(), "first_clue"), until(game(), "second_clue")
GUESS = hc.apply(until(game(), "first_guess"), hc.Guess("Ben", "F12"))
QUESTION = Ask("q", "Ben", text="?", options=(False, True))
ASKING = game(4, wrapper(plan_round=lambda: [Offer("o", "Cy", text="?"), QUESTION, *(yield)]))
LEFT, OVER = hc.apply(game(), hc.Leave("Di")), hc.apply(game(3), hc.Leave("Cy"))
NOT_BENS, NOT_NOW = "It is not Ben's turn; waiting for", "That cannot be done now;"


def text_ids(value):
    return value if isinstance(value, str) and value.isascii() and "\\" not in value else ""


@pytest.mark.parametrize(
    ("state", "action", "message"),
    [
        (game(), hc.TimeOut("Ben"), f"{NOT_BENS} Ana to choose a target."),
        (CLUE, hc.TimeOut("Ben"), f"{NOT_BENS} Ana to give a clue."),
        (GUESS, hc.TimeOut("Ben"), f"{NOT_BENS} Cy to guess."),
        (game(), hc.SkipClue("Ana"), f"{NOT_NOW} Ana has to choose a target."),
        (CLUE, hc.SkipClue("Ana"), f"{NOT_NOW} Ana has to give a clue."),
        (SECOND, hc.Guess("Ana", "A1"), f"{NOT_NOW} Ana has to give a clue or stop."),
        (GUESS, hc.SkipClue("Cy"), f"{NOT_NOW} Cy has to guess."),
        (OVER, hc.Leave("Ana"), "The game is over."),
        (LEFT, hc.Leave("Di"), "Di has left the game."),
        (game(), hc.Choose("Ana", "Q1"), "Q1 is off the board; squares run from A1 to P30."),
        (game(), hc.Choose("Ana", "B2"), "B2 is not on the card; choose one of its squares."),
        (GUESS, hc.Guess("Cy", "F12"), "F12 already holds Ben's marker; choose another square."),
        (CLUE, hc.GiveClue("Ana", "x" * 61), "That clue is too long; use at most 60 characters."),
        (CLUE, hc.GiveClue("Ana", "a\0"), "That clue holds U+0000; use plain text."),
        (game(), hc.Join("Eli"), "No one can join this game once it has begun."),
        (game(10, "drop-in"), hc.Join("Kim"), "All 10 seats are taken."),
        (misses(game(3, "drop-in"), 6), hc.Join("Di"), "No one can join during a tie-break."),
    ],
    ids=text_ids,
)
def test_a_refused_action_says_why(state, action, message):
    assert str(refusal(state, action)) == message


@pytest.mark.parametrize(
    ("state", "player", "text", "message"),
    [
        (game(), "Ana", None, "Typed text is a str, not None."),
        (game(), "Ana", 1, "Typed text is a str, not 1."),
        (game(), "Ana", "nine", "Type the number beside a square of the card."),
        (game(), "Ana", "B2", "Type the number beside a square of the card."),
        (game(), "Ben", "1", "It is not Ben's turn."),
        (game(), None, "1", "A spectator has no moves."),
        (OVER, "Ana", "1", "The game is over."),
        (LEFT, "Di", "1", "Di has left the game."),
        (ASKING, "Ben", "maybe", "'maybe' is not one of the options."),
        (ASKING, "Cy", "/x", "No question or offer named 'x' is open to Cy."),
    ],
    ids=text_ids,
)
def test_refused_text_says_why(state, player, text, message):
    with pytest.raises(hc.IllegalActionError) as caught:
        hc.action_from_text(hc.view(state, player), text)
    assert str(caught.value) == message


def test_a_bool_is_typed_as_yes_or_no():
    typed = [hc.action_from_text(hc.view(ASKING, "Ben"), text).value for text in ("yes", "no")]
    assert typed == [True, False]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": NAMES[:2]}, "This game takes 3 to 10 players, not 2."),
        ({"first": "Zed"}, "The first giver, 'Zed', is not one of the players."),
        ({"seed": 1.5}, "A seed is an int or a str of up to 1000 characters, not 1.5."),
        ({"variants": ["kids", "kids"]}, "The variant 'kids' is named twice; name it once."),
        ({"variants": "kids"}, """Give the variants in a list, like ["race"], not as 'kids'."""),
        ({"deck": ["A1"]}, """Give a card's squares in a list, like ["A1", "H15"], not as 'A1'."""),
        ({"deck": 7}, 'Give the cards in a list, like [["A1", "H15"], ["C3", "P30"]], not as 7.'),
        ({"deck": [[]]}, "A deck needs at least one card, and a card at least one square."),
        (
            {"variants": ["board:rows=1,columns=3"]},
            "A board of 3 squares is too small; this game needs 4.",
        ),
        (
            {"variants": [variant(settings=lambda: {"blind": True})]},
            "blind needs shared_squares, or a refused guess would give a marker away.",
        ),
    ],
    ids=text_ids,
)
def test_a_refused_set_up_says_why(arguments, message):
    with pytest.raises(hc.SetupError) as caught:
        hc.new_game(**{"players": NAMES[:3], **arguments})
    assert str(caught.value) == message


def asking(**changes):
    return Ask("q", "Ben", **{"text": "?", "options": [1], **changes})


@pytest.mark.parametrize(
    ("steps", "ending"),
    [
        ([], ": a plan needs a step that waits for someone."),
        ([ChooseTarget(), ChooseTarget()], ": a round has at most one ChooseTarget."),
        ([ChooseTarget(), Redraw()], ": Redraw cannot come after ChooseTarget."),
        ([ChooseTarget(), Strike()], ": Strike needs a clue that has been given already."),
        ([End(), ChooseTarget()], ": End cannot come before anyone has acted in the round."),
        ([7], ": 7 is not a step of huescues.steps."),
        ([End], "End'> is not a step of huescues.steps. Call the class."),
        (
            [PlaceMarkers(["Cy", "Cy"])],
            ": PlaceMarkers(players=('Cy', 'Cy'), among=None, show=True) names a player twice.",
        ),
        (
            [SayClue(1)],
            ") needs True or False for optional.",
        ),
        ([asking(text=1)], ") needs a str for its name and its text."),
        ([asking(secret=1)], ") needs True or False for secret."),
        ([asking(options=[None])], ") needs options that are bools, ints, strs or squares."),
        ([asking(options=[1, 1])], ") has an option twice."),
    ],
    ids=text_ids,
)
def test_a_refused_plan_says_why(steps, ending):
    with pytest.raises(hc.PluginError) as caught:
        game(4, variant(plan_round=lambda: steps))
    assert str(caught.value).endswith(ending)


def test_a_view_is_needed_to_read_text():
    with pytest.raises(TypeError, match=r"^Expected a View, as hc.view gives, not State\.$"):
        hc.action_from_text(game(), "1")


def recorded(change):
    """Open a game in which Ben was asked, Cy gave round 2 and Di sat it out, after one change."""
    rule = variant(
        after_step=lambda step: [QUESTION] * (step == ChooseTarget()),
        plan_round=lambda: None,
        next_giver=lambda: "Cy",
        sit_out=lambda: ["Di"],
    )
    state = play(game(4, rule), hc.Choose("Ana", "H15"), hc.Answer("Ben", "q"), hc.TimeOut("Ana"))
    record = json.loads(hc.dumps(state))
    change(record, record["events"])
    return hc.loads(json.dumps(record))


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda _, events: events[2]["steps"].clear(), "a step that waits"),
        (lambda _, events: events[2].update(steps=None), "None is not a list"),
        (lambda _, events: events[2]["steps"][2].update(among=["Z99"]), "off the board"),
        (lambda _, events: events[5]["steps"].append({"type": "redraw"}), "Redraw cannot"),
        (lambda _, events: events[5]["steps"].append({"type": "choose_target"}), "at most one"),
        (lambda _, events: events[5]["steps"].extend([{"type": "end"}] * 995), "1,000 steps"),
        (lambda _, events: events[5]["steps"].clear(), r"events\[6\]: the record has .*asked"),
        (lambda _, events: events[8].update(value=1), "1 is not one of the options"),
        (lambda _, events: events[8].update(secret=True), r"events\[8\]: the record has"),
        (lambda _, events: events[13].update(giver="Zed"), "not among the candidates"),
        (lambda _, events: events[13].update(guessers=[]), r"events\[13\]: the record has"),
        (lambda record, _: record.update(variants=[], plugins=[]), r"events\[2\]: the record has"),
    ],
    ids=text_ids,
)
def test_a_record_with_an_impossible_plan_or_turn_order_says_why(change, complaint):
    assert recorded(lambda *_: None).guessers == ("Ana", "Ben")
    with pytest.raises(hc.RecordError, match=complaint):
        recorded(change)
