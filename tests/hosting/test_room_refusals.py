"""What a room says when it refuses something."""

import pytest
from helpers import game, variant
from tables import lobby, started, until

import huescues as hc
from huescues.hosting import Pace, Room


def playing():
    return started(2, 1)


def leaving():
    return until(started(4), "first_guess").leave("ben", now=0)


def over():
    return started().leave("ana", now=0)


@pytest.mark.parametrize(
    ("call", "code", "message"),
    [
        (lambda: lobby().play("ana", "1"), "wrong-phase", "The game has not begun."),
        (lambda: lobby().undo(), "wrong-phase", "The game has not begun."),
        (lambda: lobby().hold(), "wrong-phase", "The game has not begun."),
        (lambda: lobby().skip("Ana"), "wrong-phase", "The game has not begun."),
        (lambda: playing().start(), "wrong-phase", "The game has already begun."),
        (lambda: playing().configure(variants=[]), "wrong-phase", "The game has already begun."),
        (
            lambda: playing().add_bot(),
            "cannot-join",
            "No one can join this game once it has begun.",
        ),
        (
            lambda: playing().join("jo", "Jo"),
            "cannot-join",
            "No one can join this game once it has begun.",
        ),
        (lambda: lobby(2, 8).join("jo", "Jo"), "cannot-join", "All 10 seats are taken."),
        (lambda: over().join("jo", "Jo"), "cannot-join", "The game is over."),
        (
            lambda: playing().leave("jo"),
            "unknown-player",
            "You have no seat, so you can only watch.",
        ),
        (lambda: playing().remove("Jo"), "unknown-player", "'Jo' is not in this game."),
        (lambda: leaving().play("ben", "A1"), "unknown-player", "Ben has left the game."),
        (
            lambda: playing().set_seat("Bot", bot=False),
            "unknown-player",
            "Bot has no person to take the seat back.",
        ),
        (
            lambda: playing().set_seat("Ben", user="ana"),
            "cannot-join",
            "That user has the seat of Ana already.",
        ),
        (
            lambda: started().join("ana", "Ana", agent=True).hold().play("ana", "1"),
            "wrong-phase",
            "The game is on hold.",
        ),
        (lambda: playing().undo(), "nothing-to-undo", "There is no move to undo."),
        (
            lambda: started(3, 0, "redraw").play("ana", "/redraw").undo(),
            "nothing-to-undo",
            "That move showed something that was hidden, so it cannot be taken back.",
        ),
        (
            lambda: playing().play("ana", "1", cursor="0-0-0"),
            "stale",
            "The game moved on before that arrived.",
        ),
        (lambda: playing().play("ana", 2), "malformed", "2 is not a move that a player can send."),
        (
            lambda: playing().play("ben", hc.SkipClue("Ana")),
            "malformed",
            "You play as Ben, and cannot act for anyone else.",
        ),
    ],
)
def test_a_change_that_makes_no_sense_is_refused_with_the_reason(call, code, message):
    with pytest.raises(hc.IllegalActionError) as caught:
        call()
    assert (caught.value.code, str(caught.value)) == (code, message)


def rules(count):
    return [variant(f"rule-{number}") for number in range(count)]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Room(pace=45), "pace is a Pace, such as Pace(turn=45), not 45."),
        (lambda: Pace(pause=-1), "A pace is in seconds, from 0 up to a year, and not -1."),
        (lambda: Pace(turn=0), "A turn needs more than 0 seconds; for no timer, give turn=None."),
        (
            lambda: Room().add_bot(now=10**12),
            "now is in seconds since the epoch, and not 1000000000000.",
        ),
        (
            lambda: Room().join("", "Jo"),
            "A user is an int or a str of 1 to 400 characters, not ''.",
        ),
        (
            lambda: lobby(3, 0, "puzzle:rounds=99999").start(),
            "A room of 3 seats has space for about 22369 rounds; choose a shorter game.",
        ),
        (lambda: Room(variants=rules(100)), "A room takes at most 99 variants."),
        (
            lambda: lobby(3, 0, variant("pause")).start(),
            "A room has its own pause, so it cannot take a house rule of that name.",
        ),
        (
            lambda: Room.from_state(game(3), {"Ana": 1}),
            "seats maps each of ('Ana', 'Ben', 'Cy') to a user, or to None.",
        ),
        (
            lambda: Room.from_state(game(3), {"Ana": 1, "Ben": 1, "Cy": 3}),
            "seats: a user has two seats.",
        ),
    ],
)
def test_a_wrong_argument_is_refused_with_what_is_wanted(call, message):
    with pytest.raises(hc.SetupError) as caught:
        call()
    assert str(caught.value) == message


def test_a_language_in_the_place_of_a_narrator_is_explained():
    with pytest.raises(TypeError, match=r'^narrator is a Narrator, such as Narrator\("es"\)\.$'):
        playing().screen("ana", "es")


def test_a_missing_plugin_is_named_as_the_lobbys_problem():
    problem = Room.loads(lobby(3, 0, variant("mine")).dumps()).problem
    assert (problem.plugin, str(problem)) == ("mine", "This room needs the variant 'mine'.")


@pytest.mark.slow
def test_the_most_variants_and_seats_still_start_and_open():
    roomy = variant(settings=lambda: {"max_players": 100})
    room = lobby(0, 100, roomy)
    assert len(Room.loads(room.dumps()).seats) == 100
    assert len(Room.loads(lobby(3, 0, *rules(99)).start().dumps()).state.variants) == 100
