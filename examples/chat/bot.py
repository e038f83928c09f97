"""A chat bot for any number of channels. It keeps nothing but in its store, so it can restart."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple, TypeVar

import agent
import announcing
from commands import Commands, channel_of

import huescues as hc
from huescues.hosting import Room, Store
from huescues.narration import Narrator

T = TypeVar("T")
SECONDS_BETWEEN_TICKS = 0.25


class Outgoing(NamedTuple):
    """A message to a channel, or if it is private to a user."""

    to: str
    text: str
    private: bool


class Bot:
    """Make one in your event loop, keep `run` going, and give `hear` each message meant for it."""

    def __init__(
        self, store: Store, send: Callable[[Outgoing], Awaitable[None]], language: str = "en"
    ) -> None:
        self._store, self._send, self._narrator = store, send, Narrator(language)
        self._commands = Commands(store, self._narrator)
        self._loop, self._outbox = asyncio.get_running_loop(), asyncio.Queue[Outgoing]()
        self._changer = ThreadPoolExecutor(1)  # With one thread, changes are announced in order.
        self._thinking: dict[str, asyncio.Task[None]] = {}
        store.attach(self)

    async def hear(self, channel: str | None, user: str, name: str, text: str) -> None:
        """Take a message from a channel, or with `None` a private one."""
        try:
            reply = await self._change(lambda: self._commands.obey(channel, user, name, text))
        except Exception:
            logging.exception("A message could not be carried out.")
            reply = ["Something went wrong. !screen shows how the game stands."]
        self._post(user, reply, private=True)

    @hc.hookimpl
    def huescues_room_changed(self, key: str, before: Room, after: Room) -> None:
        """Announce a change, whether a person, the agent or a timer made it."""
        channel = channel_of(key)
        self._post(channel, announcing.for_the_channel(before, after, self._narrator))
        for seat in after.seats:
            if seat.user and not seat.agent:
                lines = announcing.for_a_player(before, after, seat.user, self._narrator)
                self._post(seat.user, [f"In {channel}:", *lines] if lines else (), private=True)

    async def run(self) -> None:
        """Send messages and keep time, until cancelled."""
        try:
            await asyncio.gather(self._deliver(), self._keep_time())
        finally:
            for task in self._thinking.values():
                task.cancel()

    async def flush(self) -> None:
        """Wait until all that was posted has been sent."""
        await asyncio.sleep(0)
        await self._outbox.join()

    def _post(self, to: str, lines: Iterable[str], *, private: bool = False) -> None:
        if text := "\n".join(lines):
            self._loop.call_soon_threadsafe(self._outbox.put_nowait, Outgoing(to, text, private))

    async def _deliver(self) -> None:
        while True:
            message = await self._outbox.get()
            try:
                await self._send(message)
            except Exception:  # Only this one is lost. Its reader can ask for their !screen.
                logging.exception("A message to %s was not sent.", message.to)
            self._outbox.task_done()

    async def _keep_time(self) -> None:
        while True:
            try:
                await self._change(self._store.tick)
                for room in await asyncio.to_thread(self._store.rooms, agent.AGENT):
                    if room.your_turn and room.key not in self._thinking:
                        self._thinking[room.key] = asyncio.create_task(self._play_agent(room.key))
            except Exception:  # The database may be back soon.
                logging.exception("The rooms could not be ticked.")
            await asyncio.sleep(SECONDS_BETWEEN_TICKS)

    async def _play_agent(self, key: str) -> None:
        """Think with no room held, and then move, unless the game has moved on."""
        try:
            screen = (await asyncio.to_thread(self._store.get, key)).screen(agent.AGENT)
            if screen.view and screen.view.phase is not hc.Phase.PAUSE and not screen.held:
                moves = await agent.think(screen.view)
                play = partial(agent.with_the_best, moves=moves, cursor=screen.cursor)
                await self._change(lambda: self._store.update(key, play))
        except Exception:  # It is asked again, until its time runs out.
            logging.exception("The agent could not move.")
        finally:
            del self._thinking[key]

    def _change(self, function: Callable[[], T]) -> Awaitable[T]:
        return self._loop.run_in_executor(self._changer, function)
