"""Uses a room as a server would, opening it afresh for every step."""

import contextlib
import json
import random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import huescues as hc
from huescues.hosting import Pace, Room
from huescues.testing.moves import move

USERS = st.sampled_from([f"user-{number}" for number in range(5)])
SEATS = st.integers(0, 9)
RULES = st.sampled_from(
    [
        ["drop-in", "length", "passes:count=1"],
        ["drop-in", "wager", "blind", "challenge"],
        ["knockout", "drop-in", "double-down", "passes:count=1"],
        ["teams", "redraw", "wager", "race:points=5"],
    ]
)
PACES = st.sampled_from([Pace(), Pace(turn=20), Pace(turn=1, pause=0, bot=0, offer=0)])


def with_other_secrets(room, viewer):
    """Give a room that differs in all that a seat may not know: users, seed, card and answers."""
    data = json.loads(room.dumps())
    for seat in data["seats"]:
        if seat["user"] and seat["name"] != viewer:
            seat["user"] += "-other"
    game, board = data["game"], list(map(str, room.state.settings.board))
    events, other = game["events"], dict(zip(board, board[7:] + board[:7], strict=True))
    shown = ("round_ended", "markers_shown")
    is_blind = room.state.settings.blind
    for event in reversed(events):
        if event["type"] == "round_ended":
            break
        is_blind &= event["type"] not in shown
        if event.get("player") == viewer:
            continue
        if event["type"] == "card_drawn":
            event["card"] = [other[square] for square in event["card"]]
        elif event["type"] == "target_chosen" or (event["type"] == "guessed" and is_blind):
            event["square"] = other[event["square"]]
        elif event["type"] == "answered" and event["secret"]:
            event["value"] = (event["value"] + 1) % 3
    game["seed"] = "another"
    game["deck"] = [event["card"] for event in events if event["type"] == "card_drawn"]
    return Room.loads(data)


class Server(RuleBasedStateMachine):
    @initialize(rules=RULES, pace=PACES, people=st.integers(1, 4), seed=st.integers(0, 99))
    def open(self, rules, pace, people, seed):
        self.now, self.room = 0.0, Room(variants=[*rules, "board:rows=6,columns=8"], pace=pace)
        for number in range(4):
            self.room = (
                self.room.join(f"user-{number}", "Sam") if number < people else self.room.add_bot()
            )
        self.room, self.cursor = self.room.start(seed=seed, now=0), None

    def do(self, method, *arguments, **options):
        before = Room.loads(self.room.dumps())
        assert before == self.room
        with contextlib.suppress(hc.IllegalActionError, hc.SetupError):
            self.room = getattr(before, method)(*arguments, now=self.now, **options)
        assert self.room == before or self.room.version > before.version

    def name(self, place):
        return self.room.seats[place % len(self.room.seats)].name if self.room.seats else "No one"

    @rule(count=st.integers(1, 8), luck=st.integers(0, 999))
    def play(self, count, luck):
        for _ in range(count):
            if self.room.state is None:
                self.do("start", seed=luck)
            elif self.room.state.awaiting:
                action = move(self.room.state, random.Random(luck).randrange)
                if user := next(s.user for s in self.room.seats if s.name == action.player):
                    self.do("play", user, action, cursor=self.room.screen(user).cursor)
                else:
                    self.wait(0)

    @rule(late=st.sampled_from([0, 0, 0.5, 9000]))
    def wait(self, late):
        if (due := self.room.wake_at) is None:
            assert self.room.tick(now=self.now + 10**6) is self.room
            return
        self.now, before = max(self.now, due) + late, self.room
        self.do("tick")
        assert self.room.version > before.version
        # It does not spin: a tick that plays nothing leaves nothing due.
        assert self.room.state != before.state or (self.room.wake_at or 1e99) > self.now

    @rule(user=USERS, method=st.sampled_from(["join", "join", "leave"]))
    def come_or_go(self, user, method):
        self.do(method, user, *["Sam"] * (method == "join"))

    @rule(place=SEATS, method=st.sampled_from(["skip", "skip", "remove"]))
    def pick_on_someone(self, place, method):
        self.do(method, self.name(place))

    @rule(place=SEATS, bot=st.none() | st.booleans(), away=st.none() | st.booleans())
    def set_seat(self, place, bot, away):
        self.do("set_seat", self.name(place), bot=bot, away=away)

    @rule(
        method=st.sampled_from(["undo", "undo", "hold", "resume", "resume", "add_bot", "rematch"])
    )
    def act_as_the_host(self, method):
        self.do(method)

    @invariant()
    def it_waits_only_for_a_person_a_clock_or_the_host(self):
        room, state = self.room, self.room.state
        if state and state.awaiting and not room.screen().held:
            awaited = [seat for seat in room.seats if seat.name in state.awaiting]
            assert not any(seat.leaving for seat in awaited)
            if room.pace.turn or state.phase == "pause" or any(seat.bot for seat in awaited):
                assert room.wake_at is not None

    @invariant()
    def no_screen_depends_on_a_secret(self):
        room = self.room
        if room.state is not None:
            seats = [seat for seat in room.seats if seat.user]
            for seat in [None, *seats[room.version % 5 :][:1]]:
                user, name = (seat.user, seat.name) if seat else (None, None)
                twin = with_other_secrets(room, name)
                for since in (None, self.cursor):
                    assert twin.screen(user, since=since) == room.screen(user, since=since)
        assert "user-" not in json.dumps(hc.to_json(room.screen("user-0"), compact=True))
        self.cursor = room.screen().cursor


TestServer = Server.TestCase
TestServer.settings = settings(max_examples=settings().max_examples // 2, stateful_step_count=40)
