"""The chat bot in examples/chat."""

import asyncio
import importlib
import os
import subprocess
import sys
from pathlib import Path

import pytest
from tables import move

from huescues.hosting import Store

FOLDER = Path(__file__).parents[2] / "examples" / "chat"


class Chat:
    """A chat in which a user's id is their name."""

    def __init__(self, bot_module):
        self.store, self.sent, self.closed = Store("sqlite://"), [], set()
        self.bot = bot_module.Bot(self.store, self.send)
        self.running = asyncio.create_task(self.bot.run())

    async def send(self, message):
        if message.to in self.closed:
            raise PermissionError
        self.sent.append(message)

    async def say(self, user, text, channel="#games"):
        """Give what each channel and user is sent in answer."""
        self.sent.clear()
        await self.bot.hear(channel, user, user, text)
        await self.bot.flush()
        return {message.to: message.text for message in self.sent}

    async def start(self, channel="#games", variants="length"):
        for user, text in [(name, "!join") for name in ("Ana", "Ben", "Cy")]:
            await self.say(user, text, channel)
        await self.say("Ana", f"!variants {variants}", channel)
        return await self.say("Ana", "!start", channel)


@pytest.fixture
def chat(monkeypatch):
    """Run a coroutine function with a chat."""
    monkeypatch.syspath_prepend(FOLDER)
    bot = importlib.import_module("bot")
    monkeypatch.setattr(bot.agent, "SECONDS_TO_THINK", 0.05)
    monkeypatch.setattr(bot, "SECONDS_BETWEEN_TICKS", 0.02)

    async def run(function):
        await asyncio.wait_for(function(Chat(bot)), 60)

    return lambda function: asyncio.run(run(function))


def test_a_message_that_cannot_be_sent_is_the_only_one_lost(chat):
    @chat
    async def _(chat):
        chat.closed.add("Ana")
        assert "Round 1 begins" in (await chat.start())["#games"]
        chat.closed.clear()
        assert "Your card" in (await chat.say("Ana", "!screen"))["Ana"]
        assert "Your card" not in (await chat.say("Ben", "!screen"))["Ben"]


def test_a_private_message_finds_its_game(chat):
    @chat
    async def _(chat):
        family = "#family \U0001f468\u200d\U0001f467 100%"
        assert "no seat" in (await chat.say("Ana", "2", None))["Ana"]
        assert "Your card" in (await chat.start(family))["Ana"]
        assert "Ana chose a target." in (await chat.say("Ana", "2", None))[family]
        await chat.start()
        assert "Which game?" in (await chat.say("Ana", "plum", None))["Ana"]
        assert 'Ana said "plum".' in (await chat.say("Ana", f"{family} plum", None))[family]


def test_only_the_host_may_undo_or_begin_again(chat):
    @chat
    async def _(chat):
        await chat.start()
        await chat.say("Ana", "2")
        for user, text in ("Eve", "!again"), ("Eve", "!undo"), ("Ben", "!again"):
            assert await chat.say(user, text) == {user: "Only the host can do that."}
        assert "A move was taken back." in (await chat.say("Ana", "!undo"))["#games"]
        assert "The giver earns 2 points" in (await chat.say("Eve", "!rules"))["Eve"]


def test_a_game_is_told_with_its_totals_and_its_winner_once(chat):
    @chat
    async def _(chat):
        assert (await chat.say("Ana", "!join"))["#games"].startswith("Ana sat down.")
        await chat.start(variants="length tie-breaks")
        while chat.store.get("#games").state.awaiting:
            chat.store.update("#games", lambda room: move(room, now=None))
        await chat.bot.flush()
        told = "\n".join(message.text for message in chat.sent if not message.private)
        assert told.count("Totals: ") == 3
        assert told.count("win") == 1
        assert " has won 1 of 1." in (await chat.say("Ben", "!top", None))["Ben"]


def test_the_agent_thinks_while_the_chat_goes_on(chat):
    @chat
    async def _(chat):
        for user, text in ("Ana", "!join"), ("Ana", "!agent"), ("Ben", "!join"), ("Ana", "!start"):
            await chat.say(user, text)
        await chat.say("Ana", "1")
        assert "Waiting for Agent" in (await chat.say("Ana", "plum"))["#games"]
        while not any("Agent guessed" in message.text for message in chat.sent):
            await asyncio.sleep(0.01)
        assert chat.store.get("#games").state.awaiting == ("Ben",)


@pytest.mark.slow
def test_it_runs_in_a_terminal_and_goes_on_after_a_restart(tmp_path):
    def run(*lines):
        environment = os.environ | {"HUESCUES_DATABASE": f"sqlite:///{tmp_path}/chat.db"}
        program = [sys.executable, FOLDER / "main.py"]
        return subprocess.check_output(program, input="\n".join(lines), text=True, env=environment)

    run("Ana #a: !join", "Ben #a: !join", "Cy #a: !join", "Ana #a: !start")
    assert "[#a] Ana chose a target." in run("Ana: 2")
