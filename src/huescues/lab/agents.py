"""Asks a player for a move, and says where it failed if it does."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterator
from itertools import islice
from typing import TypeAlias

import huescues as hc
from huescues.bots import Agent as Agent

# An agent that never runs out of illegal choices must not hang the run.
MOST_CHOICES = 100_000


Factory: TypeAlias = Callable[[int], Agent]
Tries: TypeAlias = dict[str, list[int]]
"""For each agent's seat, how many of its choices were refused, and how many were tried."""


class AgentError(hc.PluginError):
    """An agent raised an exception, or had no legal choice. The message names the game and move.

    Attributes:
        state: The game just before that move; `save` keeps it.
        player: The agent's seat, so that `view(state, player)` is what it was given.
    """

    state: hc.State
    player: str


def seated(factory: Factory, seed: int, state: hc.State, player: str) -> Agent:
    """Make a seat's agent for a new game."""
    try:
        return factory(seed)
    except (Exception, SystemExit) as error:
        raise _failure(state, player, f"its factory {_raised(error)}") from error


class Checked:
    """An agent in one state, which fails where `next_move` would time it out or pass over it."""

    def __init__(self, agent: Agent, state: hc.State) -> None:
        self._agent, self._state = agent, state
        self.refused = 0

    def choices(self, view: hc.View) -> Iterator[hc.Action]:
        """Give the agent's choices. Being asked for another means that the last was refused."""
        state, player = self._state, view.player or ""
        is_awaited, problem = player in state.awaiting, "it gave no choice."
        for action in _choices(state, view, self._agent):
            if not is_awaited and not isinstance(action, hc.Answer):
                return
            if getattr(action, "player", None) != player:
                problem = f"it chose {action!r:.200}, which is not an action of {player}."
                raise _failure(state, player, problem)
            if not is_awaited and action not in view.legal_actions:
                problem = f"it chose {action!r:.200}, which takes no open offer."
                raise _failure(state, player, f"{problem} {_refusal(state, action)}")
            yield action
            self.refused += 1
        if self.refused:
            problem = f"it had no legal choice ({self.refused:,} tried), ending in {action!r:.200}."
            problem += f" {_refusal(state, action)}"
        if is_awaited:
            raise _failure(state, player, problem)


def _refusal(state: hc.State, action: hc.Action) -> object:
    try:
        hc.apply(state, action)
    except hc.IllegalActionError as refusal:
        return refusal
    return ""


def _choices(state: hc.State, view: hc.View, agent: Agent) -> Iterator[hc.Action]:
    """Run the agent's own code, apart from the rules, so that neither is blamed for the other."""
    try:
        yield from islice(agent.choices(view), MOST_CHOICES)
    except (Exception, SystemExit) as error:
        raise _failure(state, view.player or "", f"it {_raised(error)}") from error


def _raised(error: BaseException) -> str:
    """Describe an exception with its place, since the command line shows no traceback."""
    frames = traceback.walk_tb(error.__traceback__)
    places = [
        f" at {frame.f_code.co_filename}:{line}"
        for frame, line in frames
        if not str(frame.f_globals.get("__name__")).startswith("huescues.")
    ]
    return f"raised {error!r:.300}{places[-1] if places else ''}."


def _failure(state: hc.State, player: str, problem: str) -> AgentError:
    where = f"round {state.round}, turn {state.turn} ({state.phase})"
    error = AgentError(f"The agent in {player} failed in {where}: {problem}", plugin=player)
    error.state, error.player = state, player
    return error
