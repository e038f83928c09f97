"""The lobby, and coming and going."""

import pickle

import pytest
from helpers import game, misses, variant
from tables import PACE, lobby, move, refused, started, told, until

import huescues as hc
from huescues.hosting import Pace, Room, Seat


def names(room):
    return [seat.name for seat in room.seats]


def test_a_room_is_an_immutable_value_that_shows_no_secret():
    room = move(started())
    assert room == move(started()) == pickle.loads(pickle.dumps(room)) != started()
    assert room != room.state
    assert len({room, move(started())}) == 1
    assert str(room.state.target) not in repr(room)
    with pytest.raises(AttributeError):
        room.version = 9
    with pytest.raises(TypeError, match="holds secrets"):
        hc.to_json(lobby())


def test_a_user_has_one_seat_whether_an_int_or_a_str():
    room = Room().join(7, " Ana ")
    assert room.seats == (Seat(name="Ana", user="7"),)
    assert room.join("7", "Other") is room
    assert room.screen(7).you == "Ana"


@pytest.mark.parametrize(
    ("first", "second", "shown"),
    [
        ("Sam", "sam", "sam 2"),
        ("Sam", "S\u0430m", "S\u0430m 2"),
        ("Alex", "AIex", "AIex 2"),
        ("\u0412\u0415\u041d", "BEH", "BEH 2"),
        ("🎉", "🎉\u200b", "🎉\u200b 2"),
        ("x" * 64, "X" * 64, "X" * 62 + " 2"),
        ("x" * 61 + " yz", "X" * 61 + " yz", "X" * 61 + " 2"),
        ("Ian", "Lan", "Lan"),
        ("🎉", "🎈", "🎈"),
    ],
)
def test_a_name_that_could_be_mistaken_gets_a_number(first, second, shown):
    assert names(Room().join(1, first).join(2, second)) == [first, shown]


@pytest.mark.parametrize(
    "call",
    [
        lambda: Room().join(True, "Ana"),
        lambda: Room().join("", "Ana"),
        lambda: Room().join(1, " "),
        lambda: Room().join(1, "\x1b"),
        lambda: Room().join(1, None),
        lambda: Room().join(1, "Ana", now=float("nan")),
        lambda: Room().join(1, "Ana", now=1.8e12),
        lambda: Room(variants=["rase"]),
        lambda: Room().configure(variants=["wager:most=0"]),
        lambda: Pace(bot="1"),
    ],
)
def test_a_senseless_argument_is_refused_at_once(call):
    with pytest.raises(hc.SetupError):
        call()


def test_the_rules_say_how_many_a_lobby_seats():
    full = lobby(2, 8)
    assert names(full)[2:5] == ["Bot", "Bot 2", "Bot 3"]
    assert not full.screen().can_join
    assert refused(full.join, "jo", "Jo") == "cannot-join"
    assert len(full.configure(variants=["quizmaster"]).join("jo", "Jo").seats) == 11


def test_a_mix_that_cannot_start_is_kept_and_explained():
    room = lobby().configure(variants=["dealt", "free-pick"])
    assert "cannot be combined" in str(room.problem)
    assert room.screen().prompt == str(room.problem)
    with pytest.raises(hc.SetupError, match="cannot be combined"):
        room.start()
    assert room.configure(variants=room.variants[:1]).problem is None
    assert "not 0" in str(Room().problem)


def test_every_game_gets_the_built_in_pause_once_whatever_is_installed(install):
    assert [one.name for one in started(3, 0, "pause").state.variants] == ["pause"]
    source = """
        @attrs.frozen
        class Other:
            name = "pause"

        @hc.hookimpl
        def huescues_variants():
            return [Other]
    """
    install("other-pause", source)
    assert Room.loads(started().dumps()).state.settings.pause
    assert until(Room.loads(started().dumps()), "pause").state.round == 1
    assert "its own pause" in str(lobby(3, 0, "pause").problem)


def test_leaving_the_lobby_frees_the_seat():
    room = lobby(4).add_bot("Robo").leave("ben").remove("Di")
    assert names(room) == ["Ana", "Cy", "Robo"]
    assert room.screen("ben").you is None


def test_configure_changes_only_what_it_is_given():
    board = hc.Board([["#000000", "#808080"], ["#ff0000", "#ffffff"]])
    room = lobby(3, 0, "wager").configure(board=board).configure(variants=["blind"])
    assert (room.pace, room.board) == (PACE, board)
    room = room.configure(pace=Pace(turn=5))
    assert (room.pace.turn, room.board, room.variants[0].name) == (5, board, "blind")


def test_the_seats_of_a_lobby_may_depend_on_its_own_board():
    rule = variant(settings=lambda board: {"max_players": min(board.columns, 10)})
    board = hc.Board([["#000000", "#808080", "#ffffff"]] * 2)
    assert lobby(3, 0, rule).screen().can_join
    assert not lobby(3, 0, rule).configure(board=board).screen().can_join


def test_a_person_takes_their_seat_back_from_a_bot_and_from_being_away():
    room = started().set_seat("Ana", bot=True, away=True, now=0)
    assert room.set_seat("Ana", bot=False, now=0).seats[0] == Seat(
        name="Ana", user="ana", away=True
    )
    assert room.join("ana", "", now=0).seats[0] == Seat(name="Ana", user="ana")
    assert started(2, 1).set_seat("Bot", bot=True, away=True, now=0).seats[2].away


def test_a_user_plays_text_json_or_an_action_for_their_own_seat_alone():
    room = started()
    square = room.state.card[1]
    forms = ["2", {"type": "choose", "square": str(square)}, hc.Choose("Ana", square)]
    assert [room.play("ana", form, now=1).state.target for form in forms] == [square] * 3
    for wrong in (hc.Choose("Ana", square), {"type": "choose", "player": "Ana", "square": "A1"}):
        assert refused(room.play, "ben", wrong) == "malformed"
    for wrong in (hc.TimeOut("Ana"), hc.Leave("Ana"), hc.Join("Ana"), {"type": "leave"}, 2, None):
        assert refused(room.play, "ana", wrong) == "malformed"


def test_leaving_neither_voids_the_round_nor_dodges_a_wager():
    room = until(started(4, 0, "wager"), "answer").play("di", "2", now=0)
    room = room.undo(now=0).undo(now=0).play("di", "P1", now=0).play("di", "2", now=0)
    room = room.leave("di", now=0).leave("ana", now=0)
    assert room.state.left == ()
    assert refused(room.play, "di", "A1") == "unknown-player"
    room = move(move(room))
    assert room.state.history[0].scored
    assert (room.state.scores["Ben"], room.state.scores["Di"]) == (3, -2)
    assert room.state.left == ("Ana", "Di")


def test_someone_who_is_back_before_the_reveal_never_left():
    room = until(started(4), "first_guess").leave("ben", now=0)
    assert room.state.awaiting == ("Cy",)
    assert room.screen("ben").prompt.startswith("Ben, you leave after this round.")
    assert until(room.join("ben", "", now=0), "pause").state.left == ()


def test_a_giver_who_leaves_before_the_clue_ends_the_round_unscored():
    state = started(4).leave("ana", now=0).state
    assert (state.phase, state.left, state.history[0].scored) == ("pause", ("Ana",), False)


def test_a_seat_that_is_leaving_as_the_game_ends_stays_to_the_end_but_not_for_the_rematch():
    room = until(started(3, 0, "race:points=1"), "second_clue").leave("ben", now=0)
    room = move(room)
    assert (room.state.phase, room.state.left) == ("over", ())
    assert names(room.rematch()) == ["Ana", "Cy"]


def test_a_leaver_gets_their_seat_back_but_someone_who_was_removed_does_not():
    room = until(started(5, 0, "drop-in"), "pause").leave("di", now=0).remove("Eli", now=0)
    assert told(room)[-2:] == ["Di left the game.", "The host removed Eli from the game."]
    assert room.screen("eli").you is None
    room = room.join("di", "Other", now=0).join("eli", "Eli", now=0)
    assert until(room, "choose").state.guessers == ("Cy", "Di", "Eli 2", "Ana")


def test_a_rematch_keeps_the_rules_and_passes_the_first_turn_on():
    room = started(4, 0, "wager").leave("ben", now=0).rematch()
    assert (room.state, room.wake_at, room.pace) == (None, None, PACE)
    assert names(room) == ["Ana", "Cy", "Di"]
    assert room.rematch() is room
    assert room.start().state.giver == "Cy"
    assert [one.name for one in room.start().state.variants] == ["wager", "pause"]


def test_the_first_turn_passes_one_seat_on_with_each_rematch():
    room, givers = lobby(), []
    for _ in range(4):
        room = room.start()
        givers.append(room.state.giver)
        room = room.rematch()
    assert givers == ["Ana", "Ben", "Cy", "Ana"]


def test_a_rematch_starts_though_the_next_giver_or_everyone_has_left():
    assert started(4).rematch().leave("ben").start().state.giver == "Ana"
    assert started().leave("cy").leave("ben").leave("ana").rematch().seats == ()


def test_a_shuffle_depends_on_the_room_alone_and_each_gives_another_order():
    rooms = [lobby(6)]
    for _ in range(5):
        rooms.append(rooms[-1].rematch(shuffle=True))
    assert len({tuple(names(room)) for room in rooms}) == 6
    assert Room.loads(rooms[0].dumps()).rematch(shuffle=True) == rooms[1]


@pytest.mark.parametrize("seats", [2, 3])
def test_a_shuffle_of_a_few_seats_never_leaves_them_as_they_were(seats):
    room = lobby(seats)
    for _ in range(30):
        before, room = names(room), room.rematch(shuffle=True)
        assert names(room) != before
    assert names(lobby(1).rematch(shuffle=True)) == names(lobby(1))


def test_a_game_from_elsewhere_plays_on_without_pauses_until_its_rematch():
    state = hc.apply(misses(game(5, "wager", variant())), hc.Leave("Eli"))
    room = Room.from_state(state, {"Ana": 1, "Ben": 2, "Cy": None, "Di": 4}, pace=PACE, now=0)
    assert room.wake_at == 30
    assert Room.from_state(state, room.seats, pace=PACE, now=0) == room
    room = room.leave(4, now=0).skip("Ben", now=0)
    assert (room.state.phase, room.state.left) == ("choose", ("Eli", "Di"))
    assert room.rematch().start().state.settings.pause


def test_a_game_from_elsewhere_keeps_its_rules_and_is_not_idle_for_its_past_rounds():
    state = misses(game(4, "wager", "pause"), 4)
    room = Room.from_state(state, {name: name for name in state.players}, pace=PACE, now=0)
    assert [one.name for one in room.variants] == ["wager"]
    assert not room.screen().held


@pytest.mark.parametrize(
    "seats", [{"Ana": 1, "Ben": 2}, {"Ana": 1, "Ben": 2, "Cy": 3, "Di": 4}, ["Ana", "Ben", "Cy"]]
)
def test_a_game_from_elsewhere_needs_one_user_or_bot_for_each_player(seats):
    with pytest.raises(hc.SetupError, match="seats"):
        Room.from_state(game(3), seats)
