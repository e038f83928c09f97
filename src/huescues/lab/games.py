"""Plays one game between bots."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from itertools import islice
from random import Random

import huescues as hc
from huescues.bots import LexiconBot, next_move

from .agents import Agent, Checked, Tries

# A filter may depend on the target, so one round without a clue proves little.
_ROUNDS_WITHOUT_A_CLUE = 3


def seats(players: int) -> list[str]:
    """Name the players."""
    return [f"Seat {seat + 1}" for seat in range(players)]


def play(
    state: hc.State,
    seed: str,
    imprecision: float,
    max_rounds: int,
    agents: Mapping[str, Agent] | None = None,
    tries: Tries | None = None,
) -> hc.State:
    """Play until the game is over, or would go past `max_rounds`.

    `LexiconBot` takes every seat that has no agent. The agents' choices are counted in `tries`.

    Raises:
        SetupError: If the rules refuse every clue that `LexiconBot` has.
    """
    bot, dice, agents = LexiconBot(seed, imprecision=imprecision), Random(seed), agents or {}
    clue_given, gave_up = False, []
    while state.awaiting and state.round <= max_rounds:
        asked = list(state.present if state.variants else state.awaiting)
        if len(asked) > 1:  # When several may act, no seat should always be the quickest.
            asked.sort(key=lambda _: dice.random())
        checked = {seat: Checked(agent, state) for seat, agent in agents.items()}
        action = next_move(state, {seat: checked.get(seat, bot) for seat in asked})
        assert action is not None
        before, state, player = state, hc.apply(state, action), action.player
        if tries is not None and player in agents:
            tries[player][0] += checked[player].refused
            tries[player][1] += checked[player].refused + 1
        is_a_bots_clue = player in before.awaiting and player not in agents
        if not clue_given and before.phase is hc.Phase.FIRST_CLUE and is_a_bots_clue:
            echo = state.events[len(before.events)]
            clue_given = isinstance(echo, hc.ClueGiven)
            if isinstance(echo, hc.TimedOut):
                gave_up.append((before, player))
                if len(gave_up) == _ROUNDS_WITHOUT_A_CLUE:
                    break
    if gave_up and not clue_given:
        raise hc.SetupError(_why_no_clue(*gave_up[0], bot))
    return state


def _why_no_clue(state: hc.State, player: str, bot: Agent) -> str:
    """Give the commonest reason for which the bot's clues were refused."""
    choices = islice(bot.choices(hc.view(state, player)), 100)
    texts = [action.text for action in choices if isinstance(action, hc.GiveClue)]
    refusals = [
        (text, violation) for text in texts for violation in hc.check_clue(state, text, player)
    ]
    names = ", ".join(variant.name for variant in state.variants)
    problem = f"The bots cannot play under {names}, since all of their clues are refused"
    for code, _ in Counter(violation.code for _, violation in refusals).most_common(1):
        text, violation = next(pair for pair in refusals if pair[1].code == code)
        problem += f", such as {text!r} ({code}: {violation.message})"
    return f"{problem}."
