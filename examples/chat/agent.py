"""A seat that this program plays, slowly, as it would with a language model."""

import asyncio
from contextlib import suppress
from itertools import islice

import huescues as hc
from huescues.bots import LexiconBot
from huescues.hosting import Room

AGENT = "the agent"
"""Its user. No id of your chat's may be the same."""

SECONDS_TO_THINK = 2.0


async def think(view: hc.View) -> list[hc.Action]:
    """Give some moves, best first. Ask your model here; this stand-in asks the built-in bot."""
    await asyncio.sleep(SECONDS_TO_THINK)
    return await asyncio.to_thread(lambda: [*islice(LexiconBot().choices(view), 20)])


def with_the_best(room: Room, moves: list[hc.Action], cursor: str) -> Room:
    """Play the first move that is allowed. None is, if the game moved on during the thinking."""
    for move in moves:
        with suppress(hc.IllegalActionError):
            return room.play(AGENT, move, cursor=cursor)
    return room
