"""Runs the bot in a terminal that stands in for a chat, in which you are every user."""

import asyncio
import os
import re
import sys
import threading

from bot import Bot, Outgoing

import huescues as hc
from huescues import render
from huescues.hosting import Store

USAGE = """\
Type each message as one of these. Ctrl-D ends the chat, and the games wait in the database.
  Ana #games: !join     Ana writes in a channel
  Ana: 2                Ana writes to the bot in private
  board                 draws the board
Begin with: Ana #games: !help"""
LINE = re.compile(r"(?P<name>[^#:]+?) *(?P<channel>#[^:]+)?:(?P<text>.*)")


async def send(message: Outgoing) -> None:
    """Replace this with your chat's way to send. Escape the text for it, and turn mentions off."""
    heading = f"[to {message.to} alone]" if message.private else f"[{message.to}]"
    for line in message.text.split("\n"):
        print(render.plain(f"{heading} {line}"), flush=True)


async def chat(store: Store) -> None:
    """Pass on each typed line. For a real chat, have its library call `bot.hear` instead."""
    bot, loop, lines = Bot(store, send), asyncio.get_running_loop(), asyncio.Queue[str | None]()

    def read() -> None:
        for line in sys.stdin:
            loop.call_soon_threadsafe(lines.put_nowait, line.strip())
        loop.call_soon_threadsafe(lines.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    running = asyncio.create_task(bot.run())
    print(USAGE, flush=True)
    while (line := await lines.get()) is not None:
        if found := LINE.fullmatch(line):
            await bot.hear(found["channel"], found["name"].lower(), found["name"], found["text"])
            await bot.flush()
        elif line:
            board = render.text(hc.Board.standard(), color="256")
            print(board if line == "board" else USAGE, flush=True)
    running.cancel()


if __name__ == "__main__":
    try:
        asyncio.run(chat(Store(os.environ.get("HUESCUES_DATABASE", "sqlite:///chat.db"))))
    except KeyboardInterrupt:
        sys.exit(130)
