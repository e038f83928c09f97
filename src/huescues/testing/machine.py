"""A state machine that plays games at a table."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import Any, ClassVar, SupportsIndex

from attrs import evolve
from hypothesis import note
from hypothesis import strategies as st
from hypothesis.control import current_build_context
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

import huescues as hc

from . import mistakes
from .arguments import clue_texts, seatings
from .chance import Pick, first
from .moves import PLAIN, TIES, Style, arrivals, is_out_of_clues, move, open_offers
from .strategies import openings
from .table import StrictTable

_MISTAKES = ("send moves at the wrong time", "move for other seats", "try illegal moves")
# Hypothesis shrinks a machine slowly. So there is one rule, whose two values stand for many moves,
# and whose simplest values mean the same at any table, on any card, and after any other step.
# Players leave, join and time out only in steps that say so, so that a failure shrinks to them.
_STEPS = (
    "play simply",
    "play until someone has a marker, who leaves",
    "play eagerly",
    "leave",
    "take an offer or join",
    "time out",
    "undo",
    "play to a tie or the end",
    "play one move at random",
    "play at random",
    "finish the round",
    *_MISTAKES,
)
# With `None`, everyone times out, which is the shortest way to a tie.
_ENDINGS = (None, *TIES, PLAIN)
_EAGER = Style(offers=2)
_MOST_MOVES = 300
_FEW_MOVES = 30
# A step stops after one of these, so that the invariants see it before a later move hides it.
_STOPS = (hc.RoundEnded, hc.Awarded, hc.MarkerLifted, hc.ClueStruck)


def _rare_actions(state: hc.State, what: str) -> Sequence[hc.Action]:
    if what == "time out":
        return [*map(hc.TimeOut, state.awaiting)]
    if what == "leave":
        # Those who have an answer to take with them come first.
        active = [player for by_player in state.answers.values() for player in by_player]
        return [*map(hc.Leave, (*active, *state.present))]
    return [*open_offers(state), *map(hc.Join, arrivals(state))]


def _dated_at_times(state: hc.State, action: hc.Action) -> hc.Action:
    return evolve(action, turn=None if state.turn % 2 else state.turn)


class GameMachine(RuleBasedStateMachine):
    """Plays at a `Table` with legal moves, illegal ones, time-outs, leavers, joiners and undos.

    Subclass it, add your own `@invariant()` methods, and hand `YourMachine.TestCase` to pytest.
    An exception in a frontend's hook fails the test. To test a backend, override `send`. A failure
    is printed as the code of its game.

    Attributes:
        variants: Set it on your subclass, as `states` takes it.
        players: Set it on your subclass, as `states` takes it, or to the players' names.
        clues: Set it on your subclass, as `states` takes it.
        table: The table of the game being played.
    """

    variants: ClassVar[Iterable[object] | st.SearchStrategy[Any]] = ()
    players: ClassVar[SupportsIndex | Iterable[SupportsIndex] | Iterable[str] | None] = None
    clues: ClassVar[Iterable[str] | st.SearchStrategy[str] | None] = None
    table: hc.Table
    _prepared: ClassVar[tuple[Any, ...]] = ()
    _has_started = False

    def check_invariants(self, *arguments: Any, **named: Any) -> None:
        """Hypothesis calls this before all else, and after each step. The game starts with it."""
        if not self._has_started:
            self._has_started = True
            self._start()
        super().check_invariants(*arguments, **named)

    @property
    def state(self) -> hc.State:
        """The table's current state."""
        return self.table.state

    def on_start(self) -> None:
        """Override this to attach your frontends to `table`, or to start your backend's game.

        It is called first of all: before your `@initialize()` methods, invariants and any move.
        """

    def on_move(self, before: hc.State, action: hc.Action) -> None:
        """Override this to check each accepted action, which led from `before` to `state`."""

    def send(self, action: hc.Action) -> str | None:
        """Override this to pass a move to your backend. Return its refusal's code, or `None`.

        It gets every move, legal or not, just before `table` does. The test fails unless the
        backend takes what the engine takes, and refuses the rest with the same codes.
        """
        return mistakes.refusal_of(self.state, action)

    def on_undo(self) -> None:
        """Override this to take back your backend's last move, as `table` just has.

        A machine that overrides `send` and not this makes no undos.
        """

    def _start(self) -> None:
        # This cannot be an @initialize, since those run in any order, and after some invariants.
        cls, given = type(self), (self.variants, self.players, self.clues)
        if not cls._prepared or not all(map(operator.is_, cls._prepared[0], given)):
            texts, wanted = clue_texts(self.clues), seatings(self.players, by_name=True)
            cls._prepared = given, texts, openings(self.variants, wanted, texts)
        _, self._texts, opening = cls._prepared
        self.table = self._table = StrictTable(
            current_build_context().data.draw(opening),
            send=self.send if cls.send is not GameMachine.send else None,
            on_undo=self.on_undo if cls.on_undo is not GameMachine.on_undo else None,
        )
        self._earlier: list[hc.Action] = []
        own_teardown = self.teardown

        def teardown() -> None:
            note(self._table.script)
            own_teardown()

        # A subclass may override teardown without calling this class's.
        self.teardown = teardown  # type: ignore[method-assign]
        self.on_start()

    @rule(what=st.sampled_from(_STEPS), number=st.integers(0, 7))
    def _step(self, what: str, number: int) -> None:
        state = self.state
        if what in _MISTAKES:
            self._make_mistakes(what, number)
        elif what == "undo" or not state.awaiting:
            self._undo()
        elif what == "play simply":
            self._play(number + 1, first)
        elif what == "play until someone has a marker, who leaves":
            self._leave_with_a_marker(number)
        elif what == "play eagerly":  # It takes each offer, and picks the last of any options.
            self._play(number + 1, lambda count: count - 1, _EAGER)
        elif what == "play one move at random":
            self._play(1, Random(f"{state.turn} {number}").randrange)
        elif what == "play at random":
            self._play(number + 1, Random(state.turn).randrange)
        elif what == "finish the round":
            self._play(_MOST_MOVES, Random(f"{state.turn} {number}").randrange)
        elif what == "play to a tie or the end":
            self._play_to_a_tie_or_the_end(_ENDINGS[number % len(_ENDINGS)])
        elif actions := _rare_actions(state, what):
            self._submit(actions[number % len(actions)])

    def _submit(self, action: hc.Action) -> None:
        before = self.state
        self._earlier.append(evolve(action, turn=before.turn))
        if self._table.send:
            action = _dated_at_times(before, action)
        assert hc.undo(self.table.submit(action)) == before
        self.on_move(before, action)

    def _can_go_on(self) -> bool:
        return bool(self.state.awaiting) and not is_out_of_clues(self.state, self._texts)

    def _play(self, moves: int, pick: Pick, style: Style = PLAIN) -> None:
        for _ in range(moves):
            if not self._can_go_on():
                break
            since = len(self.state.events)
            self._submit(move(self.state, pick, self._texts, style))
            if any(isinstance(event, _STOPS) for event in self.state.events[since:]):
                break

    def _leave_with_a_marker(self, number: int) -> None:
        for _ in range(_FEW_MOVES):
            if markers := self.state.markers:
                self._submit(hc.Leave(markers[number % len(markers)].player))
                break
            self._play(1, first)

    def _play_to_a_tie_or_the_end(self, style: Style | None) -> None:
        start = self.state
        pick = Random(start.turn).randrange if style is PLAIN else first
        for _ in range(_MOST_MOVES if style else _FEW_MOVES):
            state = self.state
            if not self._can_go_on() or (state.tied and state.round > start.round):
                break
            self._submit(
                move(state, pick, self._texts, style) if style else hc.TimeOut(state.awaiting[0])
            )

    def _undo(self) -> None:
        before = self.state
        try:
            if self._table.on_undo or not self._table.send:
                self.table.undo()
        except hc.IllegalActionError:
            if self.state is not before:  # It was not the table that refused.
                raise

    def _make_mistakes(self, what: str, number: int) -> None:
        state = self.state
        right = move(state, first, self._texts) if state.awaiting else hc.TimeOut(state.giver)
        if what == "send moves at the wrong time":
            tries = mistakes.mistimed(state, right, self._earlier)
        else:
            make = mistakes.illegal if what == "try illegal moves" else mistakes.from_other_seats
            tries = [_dated_at_times(state, action) for action in make(state, right)]
        # Backwards, so that the least number that fails starts with the move at fault.
        for action in reversed(tries[: number + 1]):
            if mistakes.refusal_of(state, action):
                with suppress(hc.IllegalActionError):
                    self.table.submit(action)
                assert self.state is state

    @invariant()
    def _scores_add_up_and_no_leaver_plays(self) -> None:
        awards = [award for round in self.state.history for award in round.awards]
        for event in reversed(self.state.events):
            if isinstance(event, hc.RoundEnded):
                break
            if isinstance(event, hc.Awarded):
                awards.append(event.award)
        totals = dict.fromkeys(self.state.players, 0)
        for award in awards:
            totals[award.player] += award.points
        assert totals == self.state.scores
        assert not {*self.state.awaiting, *self.state.winners} & {*self.state.left}
