"""Asks a player for a move, and says where it failed if it does."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Protocol, TypeAlias

import huescues as hc

# An agent that never runs out of illegal choices must not hang the run.
MOST_CHOICES = 100_000


class Agent(Protocol):
    """Anything that can take a seat."""

    def choices(self, view: hc.View, /) -> Iterable[hc.Action]:
        """Give actions for the view's seat, best first."""


Factory: TypeAlias = Callable[[int], Agent]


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


def move(state: hc.State, player: str, agent: Agent) -> hc.State:
    """Play the agent's first legal choice, as `first_legal` would without applying it twice."""
    problem = "it gave no choice."
    for count, action in enumerate(_choices(state, player, agent), 1):
        if getattr(action, "player", None) != player:
            problem = _for_another_seat(action, player)
            break
        try:
            return hc.apply(state, action)
        except hc.IllegalActionError as refusal:
            problem = (
                f"it had no legal choice ({count:,} tried), ending in {action!r:.200}. {refusal}"
            )
    raise _failure(state, player, problem)


def take_offer(state: hc.State, player: str, agent: Agent) -> hc.State | None:
    """Play the first choice of a seat that is not awaited, if it is an answer. Else it declines."""
    action = next(_choices(state, player, agent), None)
    if not isinstance(action, hc.Answer):
        return None
    if action.player != player:
        raise _failure(state, player, _for_another_seat(action, player))
    try:
        return hc.apply(state, action)
    except hc.IllegalActionError as refusal:
        problem = f"it chose {action!r:.200}, which takes no open offer. {refusal}"
        raise _failure(state, player, problem) from None


def _for_another_seat(action: object, player: str) -> str:
    return f"it chose {action!r:.200}, which is not an action of {player}."


def _choices(state: hc.State, player: str, agent: Agent) -> Iterator[hc.Action]:
    """Run the agent's own code, apart from the rules, so that neither is blamed for the other."""
    view = hc.view(state, player)
    try:
        yield from islice(agent.choices(view), MOST_CHOICES)
    except (Exception, SystemExit) as error:
        raise _failure(state, player, f"it {_raised(error)}") from error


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
