"""Plays one game between bots."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from itertools import islice
from random import Random

import huescues as hc
from huescues.bots import LexiconBot

from .agents import Agent, move, take_offer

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
) -> hc.State:
    """Play until the game is over, or would go past `max_rounds`.

    `LexiconBot` takes every seat that has no agent.

    Raises:
        SetupError: If the rules refuse every clue that `LexiconBot` has.
    """
    bot, dice, agents = LexiconBot(seed, imprecision=imprecision), Random(seed), agents or {}
    has_variants, clue_given, gave_up = bool(state.variants), False, []
    while (awaiting := state.awaiting) and state.round <= max_rounds:
        if has_variants and (after := _after_an_offer(state, dice, agents, bot)):
            state = after
            continue
        # When several may act, no seat should always be the quickest.
        player = awaiting[int(dice.random() * len(awaiting))]
        before, state = state, move(state, player, agents.get(player, bot))
        if not clue_given and before.phase is hc.Phase.FIRST_CLUE and player not in agents:
            echo = state.events[len(before.events)]
            clue_given = isinstance(echo, hc.ClueGiven)
            if isinstance(echo, hc.TimedOut):
                gave_up.append(before)
                if len(gave_up) == _ROUNDS_WITHOUT_A_CLUE:
                    break
    if gave_up and not clue_given:
        raise hc.SetupError(_why_no_clue(gave_up[0], bot))
    return state


def _after_an_offer(
    state: hc.State, dice: Random, agents: Mapping[str, Agent], bot: Agent
) -> hc.State | None:
    """Ask the seats that have an offer and are not awaited, in any order, until one takes it."""
    offered = [p for p in state.present if p not in state.awaiting and hc.legal_actions(state, p)]
    while offered:
        player = offered.pop(int(dice.random() * len(offered)))
        if after := take_offer(state, player, agents.get(player, bot)):
            return after
    return None


def _why_no_clue(state: hc.State, bot: Agent) -> str:
    """Give the commonest reason for which the bot's clues were refused."""
    choices = islice(bot.choices(hc.view(state, state.giver)), 100)
    texts = [action.text for action in choices if isinstance(action, hc.GiveClue)]
    refusals = [(text, violation) for text in texts for violation in hc.check_clue(state, text)]
    names = ", ".join(variant.name for variant in state.variants)
    problem = f"The bots cannot play under {names}, since all of their clues are refused"
    for code, _ in Counter(violation.code for _, violation in refusals).most_common(1):
        text, violation = next(pair for pair in refusals if pair[1].code == code)
        problem += f", such as {text!r} ({code}: {violation.message})"
    return f"{problem}."
