"""A state machine that plays games at a table."""

from __future__ import annotations

from typing import ClassVar

from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

import huescues as hc

from .arguments import Clues, Players, Variants, clue_texts
from .moves import PLAIN, TIES, Style, arrivals, is_out_of_clues, move, open_offers, seeded
from .strategies import openings
from .table import StrictTable

# A rule draws a few small numbers, not each move, so that Hypothesis has little to shrink.
_LUCK = st.integers(0, 255)
_MOST_MOVES = 300
# A rule stops after one of these, so that the invariants see it before a later move hides it.
_RARE_EVENTS = (hc.PlayerLeft, hc.PlayerJoined, hc.Awarded, hc.MarkerLifted, hc.ClueStruck)


def _under_way(machine: GameMachine) -> bool:
    return bool(machine.state.awaiting)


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
        return bool(self.state.awaiting) and not is_out_of_clues(self.state, self._clue_texts)

    @initialize(data=st.data())
    def _start(self, data: st.DataObject) -> None:
        # A subclass of 0.1 may keep a game's clues on the instance, under this very name.
        self._clue_texts = clue_texts(type(self).clues)
        opening = openings(self.variants, self.players, self._clue_texts)
        self.table = table = StrictTable(data.draw(opening, "game"))
        own_teardown = self.teardown

        def teardown() -> None:
            note(table.script)
            own_teardown()

        # A subclass may override teardown without calling this class's.
        self.teardown = teardown  # type: ignore[method-assign]
        self.on_start()

    @rule(luck=_LUCK)
    def _play(self, luck: int) -> None:
        # Having no precondition, this leaves the machine a step to take when the game is over.
        self._play_on(1, luck)

    @precondition(_under_way)
    @rule(moves=st.integers(1, 30), luck=_LUCK)
    def _play_on(self, moves: int, luck: int) -> None:
        pick = seeded(luck)
        for _ in range(moves):
            if not self._can_go_on():
                break
            since = len(self.state.events)
            self._submit(move(self.state, pick, disruptions=True, texts=self._clue_texts))
            if any(isinstance(event, _RARE_EVENTS) for event in self.state.events[since:]):
                break

    @precondition(_under_way)
    @rule(style=st.sampled_from((TIES[0], PLAIN, *TIES[1:])), luck=_LUCK)
    def _play_to_a_tie_or_the_end(self, style: Style, luck: int) -> None:
        pick, before = seeded(luck), self.state
        for _ in range(_MOST_MOVES):
            if not self._can_go_on() or (self.state.tied and self.state.round > before.round):
                break
            self._submit(move(self.state, pick, texts=self._clue_texts, style=style))

    @precondition(_under_way)
    @rule(luck=_LUCK)
    def _leave(self, luck: int) -> None:
        # Those who have a marker or an answer to take with them come first, and more often.
        state = self.state
        active = [marker.player for marker in state.markers]
        active += [player for by_player in state.answers.values() for player in by_player]
        players = (*active, *active, *state.present)
        self._submit(hc.Leave(players[luck % len(players)]))

    @precondition(_under_way)
    @rule(luck=_LUCK)
    def _time_out_join_or_take_an_offer(self, luck: int) -> None:
        state = self.state
        kinds: list[list[hc.Action]] = [
            [*open_offers(state)],
            [*map(hc.Join, arrivals(state))],
            [*map(hc.TimeOut, state.awaiting)],
        ]
        kinds = [choices for choices in kinds if choices]
        place, kind = divmod(luck, len(kinds))
        self._submit(kinds[kind][place % len(kinds[kind])])

    @precondition(lambda machine: machine.state.turn > 1)
    @rule()
    def _undo(self) -> None:
        self.table.undo()

    @rule(kind=st.integers(0, 5))
    def _try_an_illegal_action(self, kind: int) -> None:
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
        try:
            self.table.submit(illegal[kind])
        except hc.IllegalActionError:
            assert self.state is before
        else:
            raise AssertionError(f"{illegal[kind]} was accepted.")

    @invariant()
    def _scores_are_the_sum_of_the_awards(self) -> None:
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

    @invariant()
    def _no_leaver_is_awaited_or_wins(self) -> None:
        assert not {*self.state.awaiting, *self.state.winners} & {*self.state.left}
