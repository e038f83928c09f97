"""A state machine that plays games at a table."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from random import Random
from typing import ClassVar

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

import huescues as hc

from .arguments import Clues, Players, Variants, clue_texts
from .clues import Pick, Texts, first
from .moves import PLAIN, TIES, Style, arrivals, is_out_of_clues, move, open_offers
from .strategies import openings
from .table import StrictTable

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
    "try an illegal action",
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


class GameMachine(RuleBasedStateMachine):
    """Plays at a `Table` with legal moves, illegal ones, time-outs, leavers, joiners and undos.

    Subclass it, add your own `@invariant()` methods, and hand `YourMachine.TestCase` to pytest.
    An exception in a frontend's hook fails the test. A failure is printed as the code of its game.

    Attributes:
        variants: Set it on your subclass, as `states` takes it.
        players: Set it on your subclass, as `states` takes it.
        clues: Set it on your subclass, as `states` takes it.
        table: The table of the game being played.
    """

    variants: ClassVar[Variants] = ()
    players: ClassVar[Players] = None
    clues: ClassVar[Clues] = None
    table: hc.Table
    __prepared: ClassVar[tuple[tuple[object, ...], Texts, st.SearchStrategy[hc.State]] | None] = (
        None
    )

    @property
    def state(self) -> hc.State:
        """The table's current state."""
        return self.table.state

    def on_start(self) -> None:
        """Override this to attach your frontends to `table`, before the first move."""

    def on_move(self, before: hc.State, action: hc.Action) -> None:
        """Override this to check each accepted action, which led from `before` to `state`."""

    def _submit(self, action: hc.Action) -> None:
        before = self.state
        assert hc.undo(self.table.submit(action)) == before
        self.on_move(before, action)

    def _can_go_on(self) -> bool:
        return bool(self.state.awaiting) and not is_out_of_clues(self.state, self.__texts)

    @initialize(data=st.data())
    def _start(self, data: st.DataObject) -> None:
        # The clues are read from the class, since an instance may use that name for its own ends.
        cls, given = type(self), (self.variants, self.players, type(self).clues)
        if cls.__prepared is None or not all(map(operator.is_, cls.__prepared[0], given)):
            texts = clue_texts(cls.clues)
            cls.__prepared = given, texts, openings(self.variants, self.players, texts)
        _, self.__texts, opening = cls.__prepared
        self.table = table = StrictTable(data.draw(opening, label="game"))
        own_teardown = self.teardown

        def teardown() -> None:
            note(table.script)
            own_teardown()

        # A subclass may override teardown without calling this class's.
        self.teardown = teardown  # type: ignore[method-assign]
        self.on_start()

    @rule(what=st.sampled_from(_STEPS), number=st.integers(0, 7))
    def _step(self, what: str, number: int) -> None:
        state = self.state
        if what == "try an illegal action":
            self._try_an_illegal_action(number)
        elif what == "undo" or not state.awaiting:
            if state.turn > 1:
                self.table.undo()
        elif what == "play simply":
            self._play(number + 1, first)
        elif what == "play until someone has a marker, who leaves":
            self._leave_with_a_marker(number)
        elif what == "play eagerly":  # It takes each offer, and picks the last of any options.
            self._play(number + 1, lambda count: count - 1, style=_EAGER)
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

    def _play(self, moves: int, pick: Pick, style: Style = PLAIN) -> None:
        for _ in range(moves):
            if not self._can_go_on():
                break
            state, texts = self.state, self.__texts
            self._submit(move(state, pick, texts=texts, style=style))
            if any(isinstance(e, _STOPS) for e in self.state.events[len(state.events) :]):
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
            if style:
                self._submit(move(state, pick, texts=self.__texts, style=style))
            else:
                self._submit(hc.TimeOut(state.awaiting[0]))

    def _try_an_illegal_action(self, number: int) -> None:
        before = self.state
        player = (*before.awaiting, before.giver)[0]
        illegal: list[hc.Action] = [
            hc.Leave("A stranger"),
            hc.TimeOut(player, turn=before.turn - 1),
            hc.Guess(player, hc.Square(before.settings.board.rows, 0)),
            hc.GiveClue(player, "\x00"),
            hc.Answer(player, "A question that no one asked"),
            hc.Join((*before.present, "")[0]),
        ]
        action = illegal[number % len(illegal)]
        try:
            self.table.submit(action)
        except hc.IllegalActionError:
            assert self.state is before
        else:
            raise AssertionError(f"{action} was accepted.")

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
