"""A state machine that plays games at a table."""

from __future__ import annotations

import operator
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

# Hypothesis shrinks a machine slowly. So a rule draws a few small values instead of each move, and
# its simplest values mean the same at any table, on any card, and after any other rule.
_CHOICES = st.sampled_from(("first", "last", "random 1", "random 2", "random 3", "random 4"))
_ENDINGS = {
    "by time-outs": None,
    "two level": TIES[0],
    "all level": TIES[1],
    "three level": TIES[2],
    "at random": PLAIN,
}
_MOST_MOVES = 300
_MOST_TIME_OUTS = 30
# A rule stops after one of these, so that the invariants see it before a later move hides it.
_RARE_EVENTS = (hc.Awarded, hc.MarkerLifted, hc.ClueStruck)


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

    def _pick(self, choices: str) -> Pick:
        if choices.startswith("random"):
            return Random(f"{choices} {self.state.turn}").randrange
        return first if choices == "first" else lambda count: count - 1

    @initialize(data=st.data())
    def _start(self, data: st.DataObject) -> None:
        # The clues are read from the class, since an instance may use that name for its own ends.
        cls, given = type(self), (self.variants, self.players, type(self).clues)
        if cls.__prepared is None or not all(map(operator.is_, cls.__prepared[0], given)):
            texts = clue_texts(cls.clues)
            cls.__prepared = given, texts, openings(self.variants, self.players, texts)
        _, self.__texts, opening = cls.__prepared
        self.table = table = StrictTable(data.draw(opening, "game"))
        own_teardown = self.teardown

        def teardown() -> None:
            note(table.script)
            own_teardown()

        # A subclass may override teardown without calling this class's.
        self.teardown = teardown  # type: ignore[method-assign]
        self.on_start()

    @rule(choices=_CHOICES)
    def _play(self, choices: str) -> None:
        self._play_on(1, choices)

    @rule(moves=st.integers(1, 24), choices=_CHOICES)
    def _play_on(self, moves: int, choices: str) -> None:
        # The last choices take every offer, give every clue, and answer with the last option.
        pick, style = self._pick(choices), Style(offers=2) if choices == "last" else PLAIN
        for _ in range(moves):
            if not self._can_go_on():
                break
            since = len(self.state.events)
            self._submit(move(self.state, pick, texts=self.__texts, style=style))
            if any(isinstance(event, _RARE_EVENTS) for event in self.state.events[since:]):
                break

    @rule(how=st.sampled_from(list(_ENDINGS)))
    def _play_to_a_tie_or_the_end(self, how: str) -> None:
        style: Style | None = _ENDINGS[how]
        pick, before = self._pick("random" if style is PLAIN else "first"), self.state
        for _ in range(_MOST_MOVES if style else _MOST_TIME_OUTS):
            state = self.state
            if not self._can_go_on() or (state.tied and state.round > before.round):
                break
            if style:
                self._submit(move(state, pick, texts=self.__texts, style=style))
            else:
                self._submit(hc.TimeOut(state.awaiting[0]))

    @rule(choices=_CHOICES)
    def _leave(self, choices: str) -> None:
        # Those who have a marker or an answer to take with them come first, and more often.
        state = self.state
        active = [marker.player for marker in state.markers]
        active += [player for by_player in state.answers.values() for player in by_player]
        self._submit_one_of([*map(hc.Leave, (*active, *state.present))], choices)

    @rule(choices=_CHOICES)
    def _time_out(self, choices: str) -> None:
        self._submit_one_of([*map(hc.TimeOut, self.state.awaiting)], choices)

    @rule(choices=_CHOICES)
    def _take_an_offer_or_join(self, choices: str) -> None:
        joins = map(hc.Join, arrivals(self.state))
        self._submit_one_of([*open_offers(self.state), *joins], choices)

    def _submit_one_of(self, actions: list[hc.Action], choices: str) -> None:
        if actions and self.state.awaiting:
            self._submit(actions[self._pick(choices)(len(actions))])

    @rule()
    def _undo(self) -> None:
        if self.state.turn > 1:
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
