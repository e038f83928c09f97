import json

import jsonschema
import pytest
from helpers import squares, variant
from tables import lobby, move, started, told, until

import huescues as hc
from huescues.hosting import Room
from huescues.narration import Narrator


def buttons(room, user, narrator=None):
    return {button.label: button.action for button in room.screen(user, narrator).buttons}


def test_the_lobby_shows_the_seats_without_their_users():
    screen = Room().join("secret-id", "Ana").add_bot().screen("secret-id")
    assert (screen.you, screen.view, screen.reveal, screen.can_join) == ("Ana", None, None, True)
    assert hc.to_json(screen)["seats"][1] == {
        "name": "Bot",
        "bot": True,
        "away": False,
        "leaving": False,
    }
    assert "secret-id" not in repr(screen)
    assert lobby().screen("stranger").prompt == "The game can start."


def test_every_move_that_takes_one_press_is_a_button():
    room = until(started(3, 0, "challenge", "wager"), "first_guess")
    assert list(buttons(room, "cy")) == ["Challenge the clue"]
    assert buttons(room, None) == {}
    room = room.play("cy", buttons(room, "cy")["Challenge the clue"], now=0)
    assert buttons(room, "ben", Narrator("es"))["sí"].value is True
    room = until(room, "second_clue")
    room = room.play("ana", hc.to_json(buttons(room, "ana")["Skip the clue"]), now=0)
    assert buttons(room, "ben") == {"Ready": hc.Answer("Ben", "ready", turn=room.state.turn)}


def test_a_button_plays_its_own_option_in_its_own_turn():
    room = until(started(3, 0, "wager"), "answer")
    player = room.state.awaiting[0]
    assert list(buttons(room, player.lower()).values()) == [
        hc.Answer(player, "wager", stake, turn=room.state.turn) for stake in (0, 1, 2)
    ]
    room = until(room, "second_clue")
    assert buttons(room, "ana") == {"Skip the clue": hc.SkipClue("Ana", turn=room.state.turn)}


def test_someone_who_is_leaving_is_offered_nothing():
    room = until(started(4, 0, "challenge"), "first_guess").leave("di", now=0)
    assert room.screen("di").prompt == "Di, you leave after this round. " + room.screen().prompt
    assert buttons(room, "di") == {}


def test_what_all_are_told_is_not_private_though_it_takes_several_lines():
    room = until(started(), "second_clue")
    lines = room.skip("Ana", now=0).screen("ben", since=room.screen().cursor).lines
    assert len({line.index for line in lines}) < len(lines)
    assert [line.private for line in lines] == [False] * len(lines)


def test_a_line_has_the_index_of_its_event():
    before = started()
    room = before.skip("Ana", now=0)
    lines = room.screen("ben", since=before.screen().cursor).lines
    events = {line.text: type(room.state.events[line.index]) for line in lines}
    assert events["The host skipped Ana."] is hc.TimedOut
    assert events["The round was cut short, and is not scored."] is hc.RoundEnded


def test_the_reveal_is_there_in_a_pause_and_at_the_end():
    assert until(started(), "second_clue").screen().reveal is None
    room = until(started(), "pause")
    reveal = room.screen("cy").reveal
    assert reveal.round == room.state.history[0]
    assert reveal.target.startswith(f"The target was {reveal.round.target} (")
    assert reveal.awards["Ana"] == "Ana: +4 for giving the clues"
    assert reveal.outcome is None
    over = started().leave("ana", now=0).screen()
    assert over.view.phase == "over"
    assert over.reveal.outcome == "The round was cut short, and is not scored."


def test_the_standings_have_the_notes_too():
    standings = started(4, 0, "teams", "themes").screen().standings
    assert [line.split()[0] for line in standings] == ["Team", "Team", "Theme:"]


def test_lines_follow_the_cursor_and_say_which_are_private():
    room = started()
    cursor = room.screen("ana").cursor
    room = room.play("ana", "1").play("ana", "plum")
    screen = room.screen("ana", since=cursor)
    assert [(line.text[:14], line.private) for line in screen.lines] == [
        ("Your target is", True),
        ('Ana said "plum', False),
    ]
    assert not screen.reset
    assert told(room, "ben", cursor) == ["Ana chose a target.", 'Ana said "plum".']
    assert told(room, "ana", screen.cursor) == []
    assert told(room, None, lobby().screen().cursor)[0] == "Round 1 begins. Giver: Ana."


@pytest.mark.parametrize("cursor", [None, "", "x", "0-99999-1", "1-0-0", "0-٣-1", 7, b"0-0-0"])
def test_without_a_usable_cursor_the_lines_start_at_this_round(cursor):
    screen = until(until(started(), "pause"), "first_clue").screen(since=cursor)
    assert screen.reset
    assert screen.lines[0].text == "Round 2 begins. Giver: Ben."


def test_an_undo_voids_a_cursor_even_when_the_log_has_grown_again():
    room = move(started())
    cursor = room.screen().cursor
    assert move(move(room.undo())).screen(since=cursor).reset


@pytest.mark.parametrize("compact", [False, True])
def test_a_screen_is_json_of_the_schema(compact):
    name = "CompactScreen" if compact else "Screen"
    schema = jsonschema.Draft202012Validator(
        {"$ref": f"#/$defs/{name}", "$defs": hc.json_schema()["$defs"]}
    )
    playing = started(3, 0, "wager")
    for room in (lobby(), playing, until(playing, "answer"), until(playing, "pause")):
        data = json.loads(json.dumps(hc.to_json(room.screen("ben"), compact=compact)))
        assert list(schema.iter_errors(data)) == []
    assert ("history" in data["view"]) != compact


def test_a_shown_target_and_a_hidden_clue_are_private_lines():
    room = until(started(4, 0, "captains"), "first_clue").play("ana", "fog", now=0)

    def private(user):
        return [line.text.partition(":")[0] for line in room.screen(user).lines if line.private]

    assert private("ben") == ["You were shown the target"]
    assert private("cy") == ['Ana said "fog" in secret.']
    assert private("di") == []


def test_what_seats_share_follows_the_narrator_and_its_names():
    room = Room().join(1, "1").join(2, "2").join(3, "3").start(seed=1).play(1, "1")
    names = {1: "Ana"}
    narrator = Narrator(names=names)

    def last_line(narrator):
        return room.screen(2, narrator).lines[-1].text

    assert (last_line(narrator), last_line(None)) == ("Ana chose a target.", "1 chose a target.")
    assert last_line(narrator) == "Ana chose a target."
    names[1] = "Anna"
    assert last_line(narrator) == "Anna chose a target."


def test_a_variant_may_word_a_public_event_and_an_award_for_one_seat():
    def tell(subject, view):
        if view.player == "Ben" and isinstance(subject, hc.RoundStarted | hc.Award):
            return "For Ben.\nFor him alone."
        return None

    room = until(started(3, 0, variant(tell=tell)), "pause")
    ben, cy = room.screen("ben"), room.screen("cy")
    assert [(line.text, line.private) for line in ben.lines[:2]] == [
        ("For Ben.", True),
        ("For him alone.", True),
    ]
    assert cy.lines[0].text == "Round 1 begins. Giver: Ana."
    assert ["For Ben" in screen.reveal.awards["Ana"] for screen in (ben, cy)] == [True, False]


@pytest.mark.parametrize(("seats", "is_shared"), [(10, True), (11, False)])
def test_a_reveal_is_worded_once_unless_a_crowd_gives_each_seat_its_own(seats, is_shared):
    room = Room(variants=[variant(settings=lambda: {"max_players": 11})])
    for number in range(seats):
        room = room.join(number, f"P{number}")
    room = until(room.start(seed=1, now=0), "pause")
    assert (room.screen(1).reveal is room.screen(2).reveal) == is_shared


def test_a_blind_marker_is_a_private_line_of_its_owner():
    room = until(started(3, 0, "blind"), "first_guess").play("ben", "B7", now=0)
    ben, cy = room.screen("ben").lines[-1], room.screen("cy").lines[-1]
    assert [("B7" in line.text, line.private) for line in (ben, cy)] == [
        (True, True),
        (False, False),
    ]


def test_what_a_host_did_is_told_so_under_a_variant_that_words_things():
    room = started(3, 0, variant(tell=lambda: None)).skip("Ana", now=0)
    assert "The host skipped Ana." in told(room, "ben")


def test_the_reveal_marks_the_public_squares_of_the_round_that_it_shows():
    public, secret = squares("A1", "B2")
    notes = [hc.Note("public", public), hc.Note("secret", secret, visible_to="Ana")]
    room = started(3, 0, variant(start_round=lambda: notes))
    screens = room.screen("ana"), room.screen("ben"), until(room, "pause").screen("ben")
    assert [[mark.square for mark in screen.marks] for screen in screens] == [
        [public, secret],
        [public],
        [public],
    ]


def test_a_move_may_be_typed_in_the_language_of_its_screen():
    room = until(started(3, 0, "challenge"), "first_guess").play("cy", "/challenge", now=0)
    assert room.play("ben", "sí", narrator=Narrator("es"), now=0) == room.play("ben", "yes", now=0)
