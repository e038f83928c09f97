"""A screen tells what the room did, and gives each button a key that can be typed."""

import json
import re
from pathlib import Path

import pytest
from helpers import variant
from tables import assert_same_room, lobby, move, refused, started, ticked, told, until

import huescues as hc
from huescues import steps
from huescues.hosting import Pace, Room
from huescues.narration import Narrator


def notices(before, after, narrator=None):
    return list(after.screen(None, narrator, since=before.screen().cursor).notices)


@pytest.mark.parametrize(
    ("change", "notice"),
    [
        (lambda room: room.join("di", "Di"), "Di sat down."),
        (lambda room: room.add_bot(), "Bot sat down."),
        (lambda room: room.leave("ben"), "Ben left the table."),
        (lambda room: room.remove("Ben"), "The host removed Ben."),
        (lambda room: room.rematch(shuffle=True), "The seats were shuffled."),
        (lambda room: room.configure(variants=["wager"]), "The rules were changed."),
    ],
)
def test_a_lobby_tells_what_it_did(change, notice):
    room = lobby()
    changed = change(room)
    assert notices(room, changed) == [notice]
    assert notices(changed, changed) == []


def test_a_game_tells_what_its_room_did_across_a_reset():
    start = started(4)
    room = move(start).undo(now=0).hold(now=0).resume(now=0)
    room = room.leave("di", now=0).join("di", "Di", now=0)
    assert room.screen(since=start.screen().cursor).reset
    assert notices(start, room) == [
        "A move was taken back.",
        "The game was put on hold.",
        "The game goes on.",
        "Di is leaving.",
        "Di came back.",
    ]
    assert notices(room, room.rematch(now=0)) == [
        "The table is back in the lobby, for another game."
    ]
    assert notices(start, room, Narrator("es"))[-1] == "Di volvió."


def test_no_cursor_and_one_of_release_0_3_give_no_notices():
    room = Room.loads((Path(__file__).with_name("rooms") / "v1-mid-round.json").read_bytes())
    old = "-".join(room.screen().cursor.split("-")[:3])
    moved = room.hold(now=0)
    assert notices(room, moved) == ["The game was put on hold."]
    assert moved.screen().notices == moved.screen(since=old).notices == ()
    assert not moved.screen(since=old).reset
    assert moved.skip(room.state.awaiting[0], cursor=old, now=0).state != room.state


def test_a_room_keeps_its_last_twenty_notices_when_it_is_saved():
    room = empty = Room()
    for number in range(15):
        room = room.join("user", f"P{number}").leave("user")
    again = Room.loads(room.dumps())
    assert_same_room(again, room)
    kept = notices(empty, again)
    assert (len(kept), kept[0], kept[-1]) == (20, "P5 sat down.", "P14 left the table.")
    assert json.loads(room.dumps())["version"] == 2


def test_the_time_outs_of_a_leaver_are_not_told_but_their_leaving_is():
    room = started(4, pace=Pace()).leave("di", now=0)
    cursor = room.screen().cursor
    room = Room.loads(until(room, "pause").dumps())
    assert hc.TimedOut(player="Di") in room.state.events
    assert [line for line in told(room, since=cursor) if "Di" in line] == ["Di left the game."]


def test_a_screen_has_the_titles_of_the_rules_in_the_lobby_too():
    room = lobby(3, 0, "blind", "wager:most=3")
    titles = "Blind guesses", "Wager (Highest stake: 3)"
    assert room.screen().rules == room.start().screen().rules == titles
    assert room.screen().task == "The game can start."


def test_a_briefing_is_never_in_the_prompt():
    screen = started(4, 0, "impostor").screen("ana")
    assert screen.task == screen.prompt == "Ana, choose color 1 to 4 as your secret target."
    assert screen.briefing[0].startswith("You are not the impostor")


def test_the_card_is_a_button_for_each_square_for_the_giver_alone():
    room = started()
    screen = room.screen("ana")
    assert [button.action for button in screen.card] == [
        hc.Choose("Ana", square, turn=room.state.turn) for square in room.state.card
    ]
    assert screen.card[0].label.startswith(f"{room.state.card[0]} (")
    assert screen.buttons == room.screen("ben").card == room.screen().card == ()
    chosen = room.play("ana", screen.card[2].key, now=0)
    assert (chosen.state.target, chosen.screen("ana").card) == (room.state.card[2], ())


def test_every_key_plays_its_own_button_and_is_stale_for_any_other_seat_or_turn():
    room, seen = started(3, 0, "wager", "redraw", "double-down"), {}
    while room.state.round == 1:
        now = {}
        for user in "ana", "ben", "cy":
            screen = room.screen(user)
            for button in (*screen.buttons, *screen.card):
                key = button.key
                assert re.fullmatch("/[!-~]{1,39}", key)
                assert seen.setdefault(key, button.action) == button.action
                assert room.play(user, key, now=0) == room.play(user, button.action, now=0)
                now[key] = user
        for key in seen:
            if now.get(key) != "ana":
                assert refused(room.play, "ana", key, now=0) == "stale"
        room = move(room)
    assert len(seen) > 15


def test_a_key_is_stale_after_an_undo_and_after_its_card_was_swapped():
    room = started(3, 0, "redraw")
    key = room.screen("ana").card[0].key
    assert refused(room.play("ana", key, now=0).undo(now=0).play, "ana", key, now=0) == "stale"
    assert refused(room.play("ana", "/redraw", now=0).play, "ana", key, now=0) == "stale"


def test_a_rematch_keeps_the_notices_and_voids_the_cursors():
    start = started()
    again = start.hold(now=0).rematch(now=0)
    assert notices(start, again)[0] == "The game was put on hold."
    assert again.screen(since=lobby().screen().cursor).reset


def test_giving_a_seat_to_its_own_user_tells_nothing():
    room = started()
    assert notices(room, room.set_seat("Ben", user="ben", now=0)) == []


def test_a_leaver_who_came_back_is_told_of_again_after_an_undo():
    room = until(started(4), "first_guess").leave("cy", now=0)
    room = move(room).join("cy", "Cy", now=0).undo(now=0)
    room = ticked(move(room))
    assert told(room)[-1] == "Cy ran out of time."


def test_the_keys_of_two_offers_differ():
    offers = [steps.Offer(name, "Ben", text=name) for name in ("one", "other")]
    room = started(3, 0, variant(plan_round=lambda: [*offers, steps.ChooseTarget()]))
    for button, name in zip(room.screen("ben").buttons, ("one", "other"), strict=True):
        assert list(room.play("ben", button.key, now=0).state.answers) == [name]
