"""Faulty backends, each with the words in which `GameMachine` must report it."""

import json
import re

from hypothesis.stateful import run_state_machine_as_test
from planted_faults import PLANTED, Planted

import huescues as hc
from huescues.testing import GameMachine


class Backend:
    """A sound backend, which takes moves as JSON and gives the code of a refusal."""

    def __init__(self, record):
        self.state = hc.loads(record)

    def post(self, body):
        try:
            self.play(hc.action_from_json(self.read(json.loads(body))))
        except hc.IllegalActionError as error:
            return error.code
        return None

    def read(self, move):
        return move

    def play(self, action):
        self.state = hc.apply(self.state, action)

    def undo(self):
        self.state = hc.undo(self.state)


def machine_for(backend, *rules):
    class Machine(GameMachine):
        variants = rules

        def on_start(self):
            self.backend = backend(hc.dumps(self.state))

        def send(self, action):
            return self.backend.post(json.dumps(hc.to_json(action)))

        def on_undo(self):
            self.backend.undo()

    return Machine


def backend(expected, *rules):
    def plant(cls):
        name = re.sub("(?<=.)([A-Z])", r"-\1", cls.__name__).lower()

        def test(settings):
            run_state_machine_as_test(machine_for(cls, *rules), settings=settings)

        PLANTED[name] = Planted(name, "backend", f"the backend {expected}", test)
        return cls

    return plant


@backend(".*, but the engine refuses it as 'stale'")
class DropsTurn(Backend):
    def read(self, move):
        return {key: value for key, value in move.items() if key != "turn"}


@backend("refused it as 'malformed', but the engine")
class NeedsTurn(Backend):
    def post(self, body):
        return "malformed" if json.loads(body).get("turn") is None else super().post(body)


@backend(".*, but the engine refuses it as 'stale'")
class TakesEarlyMoves(Backend):
    """Checks only that the turn has not passed."""

    def read(self, move):
        return {**move, "turn": None} if (move.get("turn") or 0) > self.state.turn else move


@backend(".*, but the engine refuses it as '(not-your-turn|stale|wrong-phase)'")
class PlaysForWhoeverIsAwaited(Backend):
    def read(self, move):
        is_seated = move["player"] in self.state.present and move["type"] not in ("leave", "join")
        return (
            {**move, "player": self.state.awaiting[0]}
            if is_seated and self.state.awaiting
            else move
        )


@backend("took it, but the engine refuses it")
class AppliesARetryTwice(Backend):
    """A guess that comes twice puts down the next player's marker too."""

    last = None

    def play(self, action):
        if action == self.last and self.state.phase.endswith("guess"):
            action = hc.legal_actions(self.state, self.state.awaiting[0])[0]
        super().play(action)
        self.last = action if isinstance(action, hc.Guess) else None

    def undo(self):
        super().undo()
        self.last = None


@backend(".*table.undo")
class ForgetsAnUndo(Backend):
    def undo(self):
        pass


@backend(r"refused it as 'stale'.*table.undo")
class RemembersUndoneMoves(Backend):
    """Guards against retries with a set of the moves that it took, which an undo leaves alone."""

    seen = frozenset()

    def play(self, action):
        hc.apply(self.state, action)
        if action.turn is not None and action in self.seen:
            raise hc.IllegalActionError("That was played already.", code="stale")
        super().play(action)
        self.seen |= {action}


@backend("refused it as 'not-your-turn', but the engine", "challenge")
class HearsOnlyTheAwaited(Backend):
    """So no one else can take an offer."""

    def play(self, action):
        hc.apply(self.state, action)
        if isinstance(action, hc.Answer) and action.player not in self.state.awaiting:
            raise hc.IllegalActionError("Wait for your turn.", code="not-your-turn")
        super().play(action)


@backend("refused it as 'off-board', but the engine refuses it as 'occupied'")
class ConfusesTwoCodes(Backend):
    def post(self, body):
        code = super().post(body)
        return "off-board" if code == "occupied" else code


@backend("took it, but the engine refuses it as 'game-over'")
class IgnoresMovesAfterTheEnd(Backend):
    def post(self, body):
        return super().post(body) if self.state.awaiting else None


@backend(".*# Refused as illegal-clue")
class ChargesARefusedClue(Backend):
    """Times the giver out, where they should get another try."""

    def post(self, body):
        if (code := super().post(body)) == "illegal-clue":
            self.play(hc.TimeOut(self.state.awaiting[0]))
        return code


@backend(".*, but the engine refuses it as 'unknown-player'.*hc.Leave", "drop-in")
class ReseatsLeavers(Backend):
    """Takes any move of a leaver as their return."""

    def play(self, action):
        if action.player in self.state.left and not isinstance(action, hc.Join):
            super().play(hc.Join(action.player))
        super().play(action)
