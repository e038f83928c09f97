"""Carries messages between one socket and its room."""

import asyncio
import contextlib
import json
import time
from collections.abc import Awaitable, Callable

import attrs
from starlette.websockets import WebSocket, WebSocketDisconnect

import huescues as hc
import wording
from messages import Message, RefusedError, parse
from snapshots import Visitor
from table import Table

REFUSED = 4000  # The close code that tells the page not to try again.
HELLO_SECONDS = 10
MESSAGES_PER_SECOND = 20
MESSAGES_AT_ONCE = 100
# These mean that the socket has closed, which the reader is about to hear.
_CLOSED = (WebSocketDisconnect, RuntimeError)


@attrs.define
class Connection:
    """A reader and a writer for one visitor. `written` is the store's, for this room."""

    _websocket: WebSocket
    _visitor: Visitor
    _table: Table
    _written: Callable[[], Awaitable[bool]]
    _sending: asyncio.Lock = attrs.Factory(asyncio.Lock)

    async def run(self) -> None:
        """Serve the visitor until the socket closes, or has been too long without a `hello`."""
        writer = asyncio.create_task(self._write())
        try:
            async with asyncio.timeout(HELLO_SECONDS) as patience:
                await self._read(patience)
        except TimeoutError:
            with contextlib.suppress(*_CLOSED):
                await self._websocket.close()
        finally:
            writer.cancel()
            self._table.disconnect(self._visitor)

    async def _read(self, patience: asyncio.Timeout) -> None:
        due = 0.0  # When this message would be read, at the steady rate.
        while (frame := await self._websocket.receive())["type"] == "websocket.receive":
            reply = self._answer(frame.get("text"))
            if self._visitor in self._table.visitors:
                patience.reschedule(None)
            if reply and reply.get("code") == "room-full":
                return await turn_away(self._websocket, reply)
            if reply:
                await self._send(reply)
            now = time.monotonic()
            due = max(due, now - MESSAGES_AT_ONCE / MESSAGES_PER_SECOND) + 1 / MESSAGES_PER_SECOND
            await asyncio.sleep(due - now)  # Even with no wait, the others get their turn.

    def _answer(self, text: str | None) -> Message | None:
        """Handle a frame. A message with an `id` always gets a reply, which repeats it."""
        echo: Message = {}
        try:
            message = parse(text)
            echo = {"id": message.pop("id")} if "id" in message else {}
            reply = self._table.handle(self._visitor, message) or {}
        except (RefusedError, hc.HuesCuesError) as error:
            reply = wording.error(self._visitor.narrator, error)
        return {"type": "done"} | reply | echo if reply or echo else None

    async def _write(self) -> None:
        while await self._visitor.outdated.wait():
            await self._send()

    async def _send(self, reply: Message | None = None) -> None:
        """Send the latest snapshot if it is due, then any reply.

        A slow socket skips snapshots, so nothing queues or waits for it.
        """
        async with self._sending:
            with contextlib.suppress(*_CLOSED):
                if self._visitor.outdated.is_set():
                    self._visitor.outdated.clear()
                    snapshots = self._table.snapshots
                    # No one is shown a move that a crash could take back, without a warning.
                    unsaved = json.dumps(not await self._written())
                    fields = snapshots.fields(self._visitor, asyncio.get_running_loop().time())
                    snapshot = f'{{"type": "room", "unsaved": {unsaved}, {fields}}}'
                    await self._websocket.send_text(snapshot)
                if reply:
                    await self._websocket.send_text(json.dumps(reply))


async def turn_away(websocket: WebSocket, error: Message) -> None:
    """Say why a room cannot be entered, and close the socket."""
    with contextlib.suppress(*_CLOSED):
        await websocket.send_json(error)
        await websocket.close(REFUSED)
