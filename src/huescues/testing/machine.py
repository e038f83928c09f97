"""A state machine that plays games at a table."""

from __future__ import annotations

from typing import ClassVar

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import huescues as hc

from .strategies import Players, Variants, actions, openings


def _under_way(machine: GameMachine) -> bool:
    return bool(machine.state.awaiting)


class GameMachine(RuleBasedStateMachine):
    """Plays at a `Table` with legal moves, illegal ones, time-outs, leavers and undos.

    Subclass it, add your own `@invariant()` methods, and hand `YourMachine.TestCase` to pytest.

    Attributes:
        variants: Set it on your subclass, as `states` takes it.
        players: Set it on your subclass, as `states` takes it.
        table: The table of the game being played.
    """

    variants: ClassVar[Variants] = ()
    players: ClassVar[Players] = None
    table: hc.Table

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
        self.table.submit(action)
        assert hc.undo(self.state) == before
        self.on_move(before, action)

    @initialize(data=st.data())
    def _start(self, data: st.DataObject) -> None:
        self.table = hc.Table(data.draw(openings(self.variants, self.players), "game"))
        self.on_start()

    @rule(data=st.data())
    def _play(self, data: st.DataObject) -> None:
        # Having no precondition, this leaves the machine a step to take when the game is over.
        if self.state.awaiting:
            self._submit(data.draw(actions(self.state, disruptions=True), "action"))

    @precondition(_under_way)
    @rule(data=st.data())
    def _finish_the_round(self, data: st.DataObject) -> None:
        number = self.state.round
        while self.state.awaiting and self.state.round == number:
            self._submit(data.draw(actions(self.state, disruptions=True), "action"))

    @precondition(lambda machine: machine.state.turn > 1)
    @rule()
    def _undo(self) -> None:
        self.table.undo()

    @rule(kind=st.integers(0, 3))
    def _try_an_illegal_action(self, kind: int) -> None:
        before = self.state
        player = (*before.awaiting, before.giver)[0]
        action: hc.Action = [
            hc.Leave("A stranger"),
            hc.TimeOut(player, turn=before.turn - 1),
            hc.Guess(player, hc.Square(before.settings.board.rows, 0)),
            hc.GiveClue(player, "\x00"),
        ][kind]  # type: ignore[assignment]
        try:
            self.table.submit(action)
        except hc.IllegalActionError:
            assert self.state is before
        else:
            raise AssertionError(f"{action} was accepted.")

    @invariant()
    def _scores_are_the_sum_of_the_awards(self) -> None:
        totals = dict.fromkeys(self.state.players, 0)
        for round in self.state.history:
            for award in round.awards:
                totals[award.player] += award.points
        assert totals == self.state.scores

    @invariant()
    def _no_leaver_is_awaited_or_wins(self) -> None:
        assert not {*self.state.awaiting, *self.state.winners} & {*self.state.left}
