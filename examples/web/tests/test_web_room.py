"""What a room does, on a clock that the test moves."""

import asyncio
import json
from pathlib import Path

import pytest

import huescues as hc
from huescues.hosting import Pace, Room
from snapshots import Visitor
from store import Store
from table import GRACE_SECONDS
from web_party import NAMES, Party
from web_secrets import leaks
from wording import NARRATORS

BOT_SECONDS, OFFER_SECONDS = Pace().bot, Pace().offer


def test_only_the_host_runs_the_lobby() -> None:
    party = Party()
    for sender in ("Ben", None):
        assert party.refusal(sender, "start") == "forbidden"
        assert party.refusal(sender, "shuffle") == "forbidden"
        assert party.refusal(sender, "configure") == "forbidden"
        assert party.refusal(sender, "add_bot", name="Dot") == "forbidden"
        assert party.refusal(sender, "remove", name="Cy") == "forbidden"
    party.send("Ana", "remove", name="Ana")
    assert party.sees(None)["host"] == "Ben"


def test_a_removed_player_does_not_get_the_next_seat_of_that_name() -> None:
    party = Party()
    token = party.sees("Cy")["token"]
    party.send("Ana", "remove", name="Cy")
    party.send(None, "join", name="Cy")
    assert party.screen("Cy")["you"] is None
    party.send("Ana", "readmit", name="Cy")
    assert (party.screen("Cy")["you"], party.sees("Cy")["token"]) == ("Cy 2", token)


@pytest.mark.parametrize("name", ["", " ", "x" * 65, "a\x00b", "\ud800"], ids=ascii)
def test_the_library_judges_a_name(name: str) -> None:
    assert Party().refusal(None, "join", name=name) == "setup-error"


def test_a_name_that_is_taken_gets_a_number() -> None:
    party = Party()
    party.send(None, "join", name="ana")
    assert party.screen()["you"] == "ana 2"


def test_the_host_shuffles_the_seats_and_stays_the_host() -> None:
    party, orders = Party((*NAMES, "Di")), set()
    for _ in range(12):
        party.send("Ana", "shuffle")
        orders.add(order := tuple(seat["name"] for seat in party.screen("Ben")["seats"]))
        assert party.sees("Ben")["host"] == "Ana"
    assert {each[0] for each in orders} == {*NAMES, "Di"}
    assert party.start("teams").state.players == order
    assert party.refusal("Ana", "shuffle") == "stale"


def test_the_lobby_shows_why_a_game_cannot_start() -> None:
    party = Party()
    party.configure("dealt", "free-pick")
    with pytest.raises(hc.SetupError) as caught:
        hc.new_game(NAMES, variants=["dealt", "free-pick"])
    assert party.sees("Ben")["lobby"]["problem"] == str(caught.value)
    assert party.refusal("Ana", "start") == "setup-error"


@pytest.mark.parametrize(
    "change",
    [{"turn_seconds": -1}, {"reveal_seconds": True}, {"variants": ["race"]}, {"variants": [{}]}],
)
def test_options_of_the_wrong_shape_are_refused(change: dict[str, object]) -> None:
    fields = {"variants": [], "turn_seconds": 0, "reveal_seconds": 5, "language": "en", **change}
    assert Party().refusal("Ana", "configure", **fields) == "malformed"


def test_a_doubled_message_is_refused() -> None:
    party = Party()
    party.send("Ana", "add_bot", name="Dot")
    party.send("Ana", "remove", name="Dot")
    assert party.refusal("Ana", "remove", name="Dot") == "stale"
    assert party.refusal("Ana", "hello") == "stale"
    assert party.refusal("Ben", "join", name="Ben again") == "stale"
    party.start()
    assert party.refusal("Ana", "start") == "stale"
    assert party.refusal(None, "join", name="Late") == "cannot-join"
    choice = {"move": party.screen("Ana")["card"][0]["key"], "cursor": party.cursor}
    party.send("Ana", "play", **choice)
    assert party.refusal("Ana", "play", **choice) == "stale"


def test_a_move_needs_its_own_seat_and_a_cursor() -> None:
    party = Party().start()
    choice, cursor = {"type": "choose", "square": str(party.state.card[0])}, party.cursor
    assert party.refusal("Ana", "play", move=choice) == "malformed"
    assert (
        party.refusal("Ben", "play", move=choice | {"player": "Ana"}, cursor=cursor) == "malformed"
    )
    assert party.refusal(None, "play", move=choice, cursor=cursor) == "forbidden"
    for move in {"type": "time_out"}, {"type": "leave"}, [], 7, None:
        assert party.refusal("Ana", "play", move=move, cursor=cursor) == "malformed"


def test_the_pause_holds_back_moves_and_the_next_givers_timer() -> None:
    party = Party().start(turn_seconds=10)
    party.finish_round()
    party.loop.advance(14)
    choice = {"type": "choose", "square": "A1"}
    assert party.refusal("Ben", "play", move=choice, cursor=party.cursor) == "wrong-phase"
    party.loop.advance(1)
    assert (party.screen()["reveal"], party.seconds_left()) == (None, 10)
    party.loop.advance(10)
    assert "Ben ran out of time." in party.log()


def test_the_pause_ends_once_everyone_is_ready() -> None:
    party = Party().start()
    party.finish_round()
    party.ready("Ana", "Ben")
    assert party.screen("Ben")["buttons"] == []
    assert party.screen()["reveal"]
    party.ready("Cy")
    assert party.screen()["reveal"] is None


def test_a_leaver_does_not_cut_a_reveal_short() -> None:
    party = Party((*NAMES, "Di")).start()
    party.finish_round()
    party.send("Ben", "leave")
    assert party.screen()["reveal"]


def test_a_timer_that_fires_late_changes_nothing() -> None:
    party = Party().start(turn_seconds=10)
    party.finish_round()
    party.loop.advance(15)
    party.finish_round()
    before = party.table.room
    late = [call for call in party.loop.calls if not call.pending]
    assert len(late) > 10
    for call in late:
        call.run()
    assert party.table.room == before


def test_simultaneous_guessers_share_one_timer() -> None:
    party = Party((*NAMES, "Di")).start("blind", turn_seconds=10)
    party.move()
    party.move()
    party.loop.advance(6)
    party.move("Cy")
    assert party.screen("Ben")["view"]["markers"] == [{"player": "Cy", "square": None}]
    party.loop.advance(4)
    assert party.log()[-3:-1] == ["Ben ran out of time.", "Di ran out of time."]
    assert party.state.phase is hc.Phase.SECOND_CLUE


def test_a_restart_keeps_the_lobby_the_timer_and_the_reveal(tmp_path: Path) -> None:
    def shown(party: Party) -> list[object]:
        """The clock starts again, and holding the room meanwhile gives it new versions."""
        rooms = [party.sees(name) | {"now": party.seconds_left(name)} for name in party.visitors]
        for room in rooms:
            room["screen"] |= dict.fromkeys(["version", "cursor", "deadline"])
        return rooms

    def restart(party: Party) -> Party:
        before = shown(party)
        party = party.restarted(tmp_path)
        assert shown(party) == before
        return party

    party = Party()
    party.configure("race", turn_seconds=20, points=30)
    party = restart(party)
    party.send("Ana", "start")
    party.move()
    party.loop.advance(8)
    party = restart(party)
    assert party.seconds_left("Ana") == 12
    party.finish_round()
    party.ready("Cy")
    party.loop.advance(5)
    party = restart(party)
    party.loop.advance(10)
    assert party.seconds_left() == 20


def test_an_empty_room_stands_still_and_its_bots_go_on_later(tmp_path: Path) -> None:
    party = Party(("Ana",))
    party.send("Ana", "add_bot", name="Dot")
    party.send("Ana", "add_bot", name="Hex")
    party.start(turn_seconds=60).move()
    party.move()
    again = party.restarted(tmp_path)
    party.loop.advance(1000)
    assert party.state.awaiting == ("Dot",)
    again.loop.advance(10)
    assert [marker.player for marker in again.state.markers] == ["Dot", "Hex"]


def test_a_bot_with_no_legal_move_passes(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("huescues.bots.LexiconBot.choices", lambda *_: [hc.Guess("Dot", "Z99")])
    party = Party(("Ana", "Ben"))
    party.send("Ana", "add_bot", name="Dot")
    party.start()
    for _ in range(3):
        party.move()
    party.loop.advance(5)
    assert party.log()[-1] == "Dot ran out of time."


def test_a_room_outlives_a_failing_disk(tmp_path: Path) -> None:
    store = Store(tmp_path / "rooms")
    (tmp_path / "rooms").rmdir()
    saved = Party().saves[-1]
    assert store.load(asyncio.run(store.create(saved))) == saved


BUILT_IN = [info.name for info in hc.installed_variants() if info.package == "huescues"]


@pytest.mark.parametrize("variant", BUILT_IN)
def test_a_person_and_bots_finish_a_game_under_each_variant(variant: str) -> None:
    party = Party(("Ana",))
    for name in "Dot", "Hex", "Ink":
        party.send("Ana", "add_bot", name=name)
    party.start(*{variant, "length", "tie-breaks"})  # Four rounds, whatever the scores.
    for _ in range(200):
        party.loop.advance(60)
        if party.state.phase is hc.Phase.OVER:
            break
        party.move("Ana")
    assert (party.screen()["view"]["phase"], party.seconds_left()) == ("over", None)
    assert all(round.scored for round in party.state.history)


def test_the_search_for_secrets_finds_planted_ones() -> None:
    party = Party().start()
    party.move()
    party.move()
    frame, target = party.sees("Ben"), party.state.target
    assert target is not None
    party.finish_round()
    assert leaks(json.dumps(frame), "Ben", party.state) == set()
    view, color = frame["screen"]["view"], party.state.settings.board[target]
    plants = [
        {"target": str(target)},
        {"hint": f"it is {color}"},
        {"markers": [{"player": "Ana", "square": str(target)}]},
        {"history": hc.to_json(party.state.history)},
        {"legal_actions": [hc.to_json(hc.Guess("Ben", target)), *view["legal_actions"]]},
        {"seed": json.loads(hc.dumps(party.state))["seed"]},
    ]
    for plant in plants:
        frame["screen"]["view"] = view | plant
        assert leaks(json.dumps(frame), "Ben", party.state), plant
    frame["screen"] |= {"view": view, "lines": [{"text": f"It is {target}."}]}
    assert leaks(json.dumps(frame), "Ben", party.state)


def test_the_last_unready_player_leaving_ends_the_reveal() -> None:
    party = Party((*NAMES, "Di")).start()
    party.finish_round()
    for name in NAMES:
        party.ready(name)
    party.send("Di", "leave")
    assert party.screen()["reveal"] is None


def test_a_bot_plays_a_seat_that_is_handed_over_until_it_is_taken_back(tmp_path: Path) -> None:
    party = Party().start()
    party.move()
    party.move()
    assert party.refusal("Cy", "hand_over", name="Ben") == "forbidden"
    party.send("Ana", "hand_over", name="Ben")
    party = party.restarted(tmp_path)
    party.loop.advance(1)
    assert [marker.player for marker in party.state.markers] == ["Ben"]
    party.finish_round()
    party.ready("Ana")
    party.ready("Cy")
    assert party.screen("Ben")["reveal"] is None
    party.send("Ben", "take_back")
    party.loop.advance(60)
    assert (party.state.phase, party.state.awaiting) == ("choose", ("Ben",))


def test_a_game_that_only_bots_play_stops_until_the_host_goes_on() -> None:
    party = Party().start("race")
    for name in NAMES:
        party.send("Ana", "hand_over", name=name)
    party.loop.advance(1000)
    assert party.screen()["held"]
    assert len(party.state.history) == 3
    assert party.refusal("Ben", "resume") == "forbidden"
    party.send("Ana", "resume")
    party.loop.advance(16)
    assert party.state.round == 4


def test_the_hosts_role_outlasts_a_reload_and_then_passes_on() -> None:
    party = Party()
    party.close_tab("Ana")
    party.loop.advance(GRACE_SECONDS - 1)
    assert party.sees("Ben")["host"] == "Ana"
    party.visitors["Ben"].outdated.clear()
    party.loop.advance(1)
    assert party.visitors["Ben"].outdated.is_set()
    assert party.sees("Ben")["host"] == "Ben"
    party.send("Ben", "add_bot", name="Dot")
    party.open_tab("Ana")
    assert party.sees("Ben")["host"] == "Ana"


def test_a_host_who_leaves_the_game_passes_the_role_on() -> None:
    party = Party((*NAMES, "Di")).start()
    party.send("Ana", "leave")
    assert party.sees(None)["host"] == "Ben"


def test_each_award_is_explained_by_its_marker_and_can_be_recalled() -> None:
    party = Party().start("free-pick")
    party.play("Ana", "choose", square="H15")
    passes = {"moss": {"Ben": "H17", "Cy": "A1"}, "wet sand": {"Cy": "G14", "Ben": "H15"}}
    for clue, guesses in passes.items():
        party.play("Ana", "give_clue", text=clue)
        for name, square in guesses.items():
            party.play(name, "guess", square=square)
    reveal = party.screen("Cy")["reveal"]
    assert reveal["target"] == "The target was H15 (pale orangish pink)."
    assert reveal["awards"] == {
        "Ben": "Ben: +1 touching the frame (H17), +3 on the target (H15)",
        "Cy": "Cy: +2 in the frame (G14)",
        "Ana": "Ana: +4 for giving the clues",
    }
    party.loop.advance(15)
    assert party.send(None, "recall", round=1) == {"type": "round", "reveal": reveal, "marks": []}
    assert party.refusal("Ben", "recall", round=2) == "malformed"


@pytest.mark.parametrize(
    ("variant", "at_first", "after_a_round"),
    [
        ("race", ["Race to 50 points"], ["Race to 50 points"]),
        ("coop", ["Together: 0 of 21 points"], ["Together: 5 of 21 points"]),
        (
            "teams",
            ["Team of Ana and Cy: 0 points", "Team of Ben: 0 points"],
            ["Team of Ana and Cy: 2 points", "Team of Ben: 3 points"],
        ),
    ],
)
def test_the_goal_is_shown_to_the_end(
    variant: str, at_first: list[str], after_a_round: list[str]
) -> None:
    party = Party().start(variant, "free-pick")

    def totals() -> list[str]:
        return [line.partition(" (")[0] for line in party.screen()["standings"]]

    assert totals() == at_first
    party.play("Ana", "choose", square="H15")
    party.finish_round()
    assert totals() == after_a_round
    for name in reversed(NAMES):
        if party.state.phase is not hc.Phase.OVER:
            party.send(name, "leave")
    assert totals()[:-1] == after_a_round
    assert totals()[-1].startswith("Left the game: Cy")


def test_a_tie_is_named_while_it_lasts_and_at_the_end() -> None:
    party = Party().start("length")
    for _ in NAMES:
        party.send("Ana", "skip", name=party.state.giver, cursor=party.cursor)
        party.loop.advance(15)
    assert party.screen()["standings"] == ["Tie-break between Ana, Ben and Cy"]
    while party.state.phase is not hc.Phase.OVER:
        party.finish_round()
        party.loop.advance(15)
    assert party.screen()["task"].startswith("A tie-break decided the game.")


def test_work_for_a_change_does_not_grow_with_the_spectators(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    party, calls = Party(), []
    real = Room.screen
    monkeypatch.setattr(Room, "screen", lambda *a, **k: calls.append(a) or real(*a, **k))

    def fifty_arrive() -> int:
        calls.clear()
        party.visitors["Ana"].outdated.clear()
        for narrator in [*NARRATORS.values()] * 10:
            party.table.handle(visitor := Visitor(narrator), {"type": "hello"})
            party.next_snapshot(visitor)
        party.table.disconnect(visitor)
        assert not party.visitors["Ana"].outdated.is_set()
        return len(calls)

    party.configure("taboo", words=["sea", "sky"])
    assert fifty_arrive() == len(NARRATORS)
    party.send("Ana", "start")
    assert fifty_arrive() == len(NARRATORS)


def test_bots_leave_people_time_to_take_an_offer() -> None:
    party = Party(("Ana",))
    party.send("Ana", "add_bot", name="Dot")
    party.send(None, "join", name="Cy")
    party.start("challenge").move()
    party.move()
    party.loop.advance(OFFER_SECONDS - 1)
    assert party.state.markers == ()
    party.play(None, "answer", question="challenge", value=True)
    assert party.state.phase is hc.Phase.ANSWER


def with_bots(*variants: str) -> Party:
    party = Party(("Ana", "Ben"))
    party.send("Ana", "add_bot", name="Dot")
    party.send("Ana", "add_bot", name="Hex")
    party.start(*variants).move()
    return party


def test_a_bot_that_is_not_awaited_takes_an_offer_after_people_had_time() -> None:
    party = with_bots("challenge")
    party.play("Ana", "give_clue", text="H12-peach")
    party.loop.advance(OFFER_SECONDS - 1)
    assert party.state.awaiting == ("Ben",)
    party.loop.advance(1)
    assert party.log()[-1] == "Dot challenged the clue."


def test_bots_that_want_no_offer_change_nothing_and_wait_only_once() -> None:
    party = with_bots("challenge")
    party.move()
    state, saves = party.state, len(party.saves)
    party.loop.advance(60)
    assert party.state is state
    assert len(party.saves) == saves + 1
    party.move("Ben")
    party.loop.advance(2 * BOT_SECONDS + 0.1)
    assert [marker.player for marker in party.state.markers] == ["Ben", "Dot", "Hex"]


@pytest.mark.parametrize(
    ("variant", "moves", "player", "labels"),
    [
        ("redraw", 0, "Ana", ["Swap the card"]),
        ("double-down", 2, "Cy", ["Double your points this round"]),
        ("wager", 4, "Ben", ["0", "1", "2"]),
    ],
)
def test_questions_and_offers_come_as_buttons(
    variant: str, moves: int, player: str, labels: list[str]
) -> None:
    party = Party().start(variant)
    for _ in range(moves):
        party.move()
    buttons = party.screen(player)["buttons"]
    assert [button["label"] for button in buttons] == labels
    assert party.screen()["buttons"] == []
    party.send(player, "play", move=buttons[-1]["key"], cursor=party.cursor)
    assert party.state.answers[variant][player] == buttons[-1]["action"]["value"]
    assert party.screen(player)["buttons"] == []


def test_a_screen_is_whole_after_a_skipped_round_a_new_seat_and_a_new_game() -> None:
    party = Party().start("drop-in")

    def is_whole_after(rounds: int) -> bool:
        for _ in range(rounds):
            party.finish_round()
            party.loop.advance(15)
        room = party.next_snapshot(party.visitors["Cy"])
        assert ("rulebook" in room) == ("history" in room["screen"]["view"])
        return "rulebook" in room

    assert [is_whole_after(rounds) for rounds in (0, 1, 2, 0)] == [True, False, True, False]
    party.send(None, "join", name="Di")
    assert [is_whole_after(0), is_whole_after(0)] == [True, False]
    party.send("Ana", "leave")
    party.send("Ben", "leave")
    while party.state.awaiting:
        party.move()
    party.send("Cy", "again")
    party.send("Cy", "add_bot", name="Dot")
    party.send("Cy", "start")
    assert is_whole_after(0)
