"""A room without sockets, on a clock that the test moves."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import attrs
import pytest

import huescues as hc
from messages import RefusedError, parse
from room import Room, Visitor
from store import SavedRoom, Store
from web_secrets import leaks

NAMES = ("Ana", "Ben", "Cy")


@attrs.define
class Call:
    due: float
    run: Callable[[], None]
    pending: bool = True

    def when(self) -> float:
        return self.due

    def cancel(self) -> None:
        self.pending = False


class Loop:
    def __init__(self) -> None:
        self.now = 0.0
        self.calls: list[Call] = []

    def time(self) -> float:
        return self.now

    def call_later(self, seconds: float, run: Callable[[], None]) -> Call:
        self.calls.append(Call(self.now + seconds, run))
        return self.calls[-1]

    def advance(self, seconds: float) -> None:
        end = self.now + seconds
        while due := [call for call in self.calls if call.pending and call.due <= end]:
            call = min(due, key=Call.when)
            self.now, call.pending = call.due, False
            call.run()
        self.now = end


class Party:
    """People in a room. The name `None` is a spectator's."""

    def __init__(self, names: tuple[str, ...] = NAMES, saved: SavedRoom | None = None) -> None:
        self.loop: Any = Loop()
        self.saves = [saved or SavedRoom()]
        self.room = Room(self.saves[0], self.saves.append, self.loop)
        self.visitors = {name: Visitor() for name in (*names, None)}
        self.room.visitors.update(self.visitors.values())
        tokens: dict[str | None, str | None] = {seat.name: seat.token for seat in self.room.seats}
        for name in self.visitors:
            self.send(name, "hello", token=tokens.get(name))
            if name and not saved:
                self.send(name, "join", name=name)

    @property
    def state(self) -> hc.State:
        assert self.room.game
        return self.room.game.table.state

    def send(self, sender: str | None, kind: str, **fields: object) -> None:
        self.room.handle(self.visitors[sender], parse(json.dumps({"type": kind, **fields})))

    def refusal(self, sender: str | None, kind: str, **fields: object) -> str:
        before = [self.sees(name) for name in self.visitors]
        with pytest.raises((RefusedError, hc.HuesCuesError)) as caught:
            self.send(sender, kind, **fields)
        assert [self.sees(name) for name in self.visitors] == before
        return getattr(caught.value, "code", "setup-error")

    def sees(self, name: str | None) -> Any:
        return self.room.snapshot(self.visitors[name])

    def configure(self, *variants: str, turn_seconds: int = 0, **options: object) -> None:
        specs = [{"name": name, "options": options} for name in variants]
        self.send("Ana", "configure", variants=specs, turn_seconds=turn_seconds, reveal_seconds=15)

    def start(self, *variants: str, turn_seconds: int = 0) -> "Party":
        self.configure(*variants, turn_seconds=turn_seconds)
        self.send("Ana", "start")
        return self

    def move(self, name: str | None = None) -> None:
        """Choose, hint or guess right, as the phase asks."""
        state = self.state
        name = name or state.awaiting[0]
        if state.phase is hc.Phase.FIRST_CLUE:
            self.send(name, "give_clue", text=f"moss{'ab' * state.round}", turn=state.turn)
            return
        legal = hc.legal_actions(state, name)
        right = hc.Guess(name, state.target or "A1")
        action = hc.to_json(right if right in legal else legal[0])
        self.send(name, action.pop("type"), **action, turn=state.turn)

    def finish_round(self) -> None:
        finished = len(self.state.history)
        while len(self.state.history) == finished:
            self.move()

    def restarted(self, folder: Path) -> "Party":
        for visitor in self.visitors.values():
            self.room.disconnect(visitor)
        room_id = Store(folder).create()
        Store(folder).save(room_id, self.saves[-1])
        return Party(tuple(filter(None, self.visitors)), Store(folder).load(room_id))


def test_only_the_host_runs_the_lobby() -> None:
    party = Party()
    for sender in ("Ben", None):
        assert party.refusal(sender, "start") == "forbidden"
        assert party.refusal(sender, "configure") == "forbidden"
        assert party.refusal(sender, "add_bot", name="Dot") == "forbidden"
        assert party.refusal(sender, "remove", name="Cy") == "forbidden"
    party.send("Ana", "remove", name="Ana")
    assert party.sees(None)["host"] == "Ben"


def test_a_removed_player_does_not_get_the_next_seat_of_that_name() -> None:
    party = Party()
    token = party.sees("Cy")["you"]["token"]
    party.send("Ana", "remove", name="Cy")
    party.send(None, "join", name="Cy")
    assert party.sees("Cy")["you"] is None
    with pytest.raises(RefusedError, match="opens no seat"):
        party.room.handle(Visitor(), {"type": "hello", "token": token})


@pytest.mark.parametrize("name", ["", " ", "Ana", "Ａna", "x" * 65, "a\nb", "\ud800"], ids=ascii)
def test_the_library_judges_a_name(name: str) -> None:
    assert Party().refusal(None, "join", name=name) == "setup-error"


def test_the_lobby_shows_why_a_game_cannot_start() -> None:
    party = Party()
    party.configure("dealt", "free-pick")
    with pytest.raises(hc.SetupError) as caught:
        hc.new_game(NAMES, variants=["dealt", "free-pick"])
    assert party.sees("Ben")["problem"] == str(caught.value)
    assert party.refusal("Ana", "start") == "setup-error"


@pytest.mark.parametrize(
    "change",
    [{"turn_seconds": -1}, {"reveal_seconds": True}, {"variants": ["race"]}, {"variants": [{}]}],
)
def test_options_of_the_wrong_shape_are_refused(change: dict[str, object]) -> None:
    fields = {"variants": [], "turn_seconds": 0, "reveal_seconds": 5, **change}
    assert Party().refusal("Ana", "configure", **fields) == "malformed"


def test_a_doubled_message_is_refused() -> None:
    party = Party()
    party.send("Ana", "add_bot", name="Dot")
    assert party.refusal("Ana", "add_bot", name="Dot") == "setup-error"
    party.send("Ana", "remove", name="Dot")
    assert party.refusal("Ana", "remove", name="Dot") == "stale"
    assert party.refusal("Ana", "hello") == "stale"
    assert party.refusal("Ben", "join", name="Ben again") == "stale"
    party.start()
    assert party.refusal("Ana", "start") == "stale"
    assert party.refusal(None, "join", name="Late") == "stale"
    choice = {"square": str(party.state.card[0]), "turn": party.state.turn}
    party.send("Ana", "choose", **choice)
    assert party.refusal("Ana", "choose", **choice) == "stale"


def test_an_action_needs_its_own_seat_and_a_turn() -> None:
    party = Party().start()
    square, turn = str(party.state.card[0]), party.state.turn
    assert party.refusal("Ana", "choose", square=square) == "malformed"
    assert party.refusal("Ben", "choose", player="Ana", square=square, turn=turn) == "malformed"
    assert party.refusal(None, "choose", player="Ana", square=square, turn=turn) == "forbidden"
    assert party.refusal("Ana", "time_out", turn=turn) == "forbidden"


def test_the_pause_holds_back_moves_and_the_next_givers_timer() -> None:
    party = Party().start(turn_seconds=10)
    party.finish_round()
    choice = {"square": str(party.state.card[0]), "turn": party.state.turn}
    party.loop.advance(14)
    assert party.refusal("Ben", "choose", **choice) == "paused"
    party.loop.advance(1)
    game = party.sees("Ben")["game"]
    assert (game["reveal"], game["seconds_left"], game["view"]["awaiting"]) == (None, 10, ["Ben"])
    party.loop.advance(10)
    assert party.sees(None)["game"]["news"] == [{"type": "timed_out", "player": "Ben"}]


def test_the_pause_ends_once_everyone_is_ready() -> None:
    party = Party().start()
    party.finish_round()
    party.send("Ana", "ready", round=1)
    party.send("Ben", "ready", round=1)
    assert party.refusal("Ben", "ready", round=1) == "stale"
    assert party.sees(None)["game"]["reveal"] == 1
    party.send("Cy", "ready", round=1)
    assert party.sees(None)["game"]["reveal"] is None


def test_a_leaver_does_not_cut_a_reveal_short() -> None:
    party = Party((*NAMES, "Di")).start()
    party.finish_round()
    party.send("Ben", "leave", turn=party.state.turn)
    assert (party.sees(None)["game"]["reveal"], party.state.giver) == (1, "Cy")


def test_a_timer_that_fires_late_changes_nothing() -> None:
    party = Party().start(turn_seconds=10)
    party.finish_round()
    party.loop.advance(15)
    party.finish_round()
    before = party.sees(None)
    late = [call for call in party.loop.calls if not call.pending]
    assert len(late) > 10
    for call in late:
        call.run()
    assert party.sees(None) == before


def test_simultaneous_guessers_share_one_timer() -> None:
    party = Party((*NAMES, "Di")).start("blind", turn_seconds=10)
    party.move()
    party.move()
    party.loop.advance(6)
    party.move("Cy")
    assert party.sees("Ben")["game"]["view"]["markers"] == [{"player": "Cy", "square": None}]
    party.loop.advance(4)
    assert [event["player"] for event in party.sees(None)["game"]["news"]] == ["Ben", "Di"]
    assert party.state.phase is hc.Phase.SECOND_CLUE


def test_a_restart_keeps_the_lobby_the_timer_and_the_reveal(tmp_path: Path) -> None:
    def restart(party: Party) -> Party:
        before = [party.sees(name) for name in party.visitors]
        party = party.restarted(tmp_path)
        assert [party.sees(name) for name in party.visitors] == before
        return party

    party = Party()
    party.configure("race", turn_seconds=20, points=30)
    party = restart(party)
    party.send("Ana", "start")
    party.move()
    party.loop.advance(8)
    party = restart(party)
    assert party.sees("Ana")["game"]["seconds_left"] == 12
    party.finish_round()
    party.send("Cy", "ready", round=1)
    party.loop.advance(5)
    party = restart(party)
    party.loop.advance(10)
    assert party.sees(None)["game"]["seconds_left"] == 20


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
    monkeypatch.setattr("game.LexiconBot.choices", lambda *_: [hc.Guess("Dot", "Z99")])
    party = Party(("Ana", "Ben"))
    party.send("Ana", "add_bot", name="Dot")
    party.start()
    for _ in range(3):
        party.move()
    party.loop.advance(5)
    assert party.sees(None)["game"]["news"] == [{"type": "timed_out", "player": "Dot"}]


def test_a_room_outlives_a_failing_disk(tmp_path: Path) -> None:
    store = Store(tmp_path / "rooms")
    (tmp_path / "rooms").rmdir()
    room_id, saved = store.create(), Party().saves[-1]
    store.save(room_id, saved)
    assert store.load(room_id) == saved


BUILT_IN = [info.name for info in hc.installed_variants() if info.package == "huescues"]


@pytest.mark.parametrize("variant", BUILT_IN)
def test_a_person_and_bots_finish_a_game_under_each_variant(variant: str) -> None:
    party = Party(("Ana",))
    party.send("Ana", "add_bot", name="Dot")
    party.send("Ana", "add_bot", name="Hex")
    party.start(*{variant, "length", "tie-breaks"})  # Three rounds, whatever the scores.
    for _ in range(20):
        party.loop.advance(60)
        if party.state.phase is hc.Phase.OVER:
            break
        party.move("Ana")
    game = party.sees(None)["game"]
    assert (game["view"]["phase"], game["reveal"], game["seconds_left"]) == ("over", None, None)
    assert all(round.scored for round in party.state.history)


def test_the_search_for_secrets_finds_planted_ones() -> None:
    party = Party().start()
    party.move()
    party.move()
    frame, target = party.sees("Ben"), party.state.target
    assert target is not None
    party.finish_round()
    assert leaks(json.dumps(frame), "Ben", party.state) == set()
    view, color = frame["game"]["view"], party.state.settings.board[target]
    plants = [
        {"target": str(target)},
        {"hint": f"it is {color}"},
        {"markers": [{"player": "Ana", "square": str(target)}]},
        {"history": hc.to_json(party.state.history)},
        {"legal_actions": [hc.to_json(hc.Guess("Ben", target)), *view["legal_actions"]]},
        {"seed": json.loads(hc.dumps(party.state))["seed"]},
    ]
    for plant in plants:
        frame["game"]["view"] = view | plant
        assert leaks(json.dumps(frame), "Ben", party.state), plant
