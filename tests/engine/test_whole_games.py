"""A state machine plays whole games under mixed settings, and holds what must always be true."""

import pickle

import attrs
import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import invariant, precondition, rule

import huescues as hc
from huescues.testing import GameMachine, actions


@attrs.frozen
class Mixed:
    name = "mixed"
    laps: int
    max_tie_breaks: int | None
    card_size: int
    free_pick: bool
    simultaneous: bool
    shared_squares: bool
    blind: bool
    small: bool

    @hc.hookimpl
    def huescues_settings(self):
        changes = attrs.asdict(self) | {"shared_squares": self.shared_squares or self.blind}
        return (
            changes | {"board": hc.Board([["#808080"] * 7] * 5)}
            if changes.pop("small")
            else changes
        )


MIXES = st.builds(
    Mixed,
    laps=st.integers(1, 2),
    max_tie_breaks=st.none() | st.integers(0, 2),
    card_size=st.integers(1, 5),
)


def everything(state):
    return pickle.dumps([state, *(hc.view(state, seat) for seat in state.players[:3])])


class WholeGames(GameMachine):
    variants = st.tuples(MIXES)
    players = range(3, 11)

    def on_start(self):
        self.earlier = [(self.state, everything(self.state))]

    def on_move(self, before, action):
        assert hc.undo(self.state) == before
        assert self.state.events[: len(before.events)] == before.events
        if self.state.turn % 7 == 0:
            self.earlier.append((self.state, everything(self.state)))

    @precondition(lambda self: self.state.round > 2)
    @rule(data=st.data())
    def play_on_toward_the_end(self, data):
        for _ in range(60):
            if self.state.awaiting:
                self.table.submit(data.draw(actions(self.state, disruptions=True)))

    def teardown(self):
        for state, record in getattr(self, "earlier", ()):
            assert everything(state) == record, "an earlier state changed"

    @precondition(lambda self: self.state.awaiting)
    @rule(data=st.data())
    def every_listed_action_is_accepted_and_every_other_square_refused(self, data):
        state, board = self.state, self.state.settings.board
        player = data.draw(st.sampled_from([*state.awaiting, state.guessers[0]]))
        legal = hc.legal_actions(state, player)
        listed = set(legal)
        kind = hc.Choose if state.phase == "choose" else hc.Guess
        everywhere = [*board, hc.Square(board.rows, 0), hc.Square(0, board.columns)]
        for action in {hc.SkipClue(player), *(kind(player, s) for s in everywhere), *listed}:
            assert (action in legal) == (action in listed)
            if action in listed:
                assert hc.apply(state, action) != state
            else:
                with pytest.raises(hc.IllegalActionError):
                    hc.apply(state, action)

    @invariant()
    def no_view_depends_on_a_secret_that_its_seat_may_not_know(self):
        state = self.state
        if not state.awaiting:
            return
        for seat in (None, state.guessers[0], state.giver):
            twin = with_other_secrets(state, seat)
            assert hc.view(twin, seat) == hc.view(state, seat)
            assert hc.visible_events(twin, seat) == hc.visible_events(state, seat)


def with_other_secrets(state, seat):
    """Play the game again with another seed, and all else that the seat may not know changed."""
    corner = hc.Square(0, 0)
    cards = [event for event in state.events if isinstance(event, hc.CardDrawn)]
    deck = [
        drawn.card if drawn.player == seat else [(round and round.target) or corner]
        for drawn, round in zip(cards, [*state.history, None], strict=True)
    ]
    last = {event.player: i for i, event in enumerate(state.events) if type(event) is hc.Guessed}
    turns = [i for i, event in enumerate(state.events) if type(event) is hc.TurnStarted]
    guessing = state.settings.blind and state.phase in ("first_guess", "second_guess")
    pass_start = min(
        (i for i in turns if all(state.events[j].phase == state.phase for j in turns if j >= i)),
    )
    twin = hc.new_game(state.players, seed="other", variants=state.variants, deck=deck)
    for place, event in enumerate(state.events):
        match event:
            case hc.TargetChosen(player=player, square=square):
                action = hc.Choose(player, square if player == seat else twin.card[0])
            case hc.Guessed(player=player, square=square):
                hidden = guessing and player != seat and pass_start < place == last[player]
                action = hc.Guess(player, corner if hidden else square)
            case hc.ClueGiven():
                action = hc.GiveClue(event.player, event.text)
            case hc.ClueSkipped() | hc.TimedOut() | hc.PlayerLeft():
                kinds = {hc.ClueSkipped: hc.SkipClue, hc.TimedOut: hc.TimeOut}
                action = kinds.get(type(event), hc.Leave)(event.player)
            case _:
                continue
        twin = hc.apply(twin, action)
    return twin


TestWholeGames = WholeGames.TestCase
TestWholeGames.settings = settings(stateful_step_count=25)
