"""Serves Hues and Cues online: one page, and one WebSocket for each visitor to a room."""

import argparse
import asyncio
import contextlib
import json
import socket
from functools import partial
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect

import huescues as hc
from messages import Message, RefusedError, parse
from room import Room, Visitor
from store import Store, log

HERE = Path(__file__).parent
MAX_FRAME_BYTES = 2**20
REFUSED = 4000  # The close code that tells the page not to try again.
PAGE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}


def create_app(folder: Path) -> Starlette:
    """Build the application. A room is in memory only while someone is in it."""
    store = Store(folder)
    rooms: dict[str, Room] = {}
    catalog = hc.to_json(hc.installed_variants(on_error=log.warning))

    async def page(_: Request) -> Response:
        return FileResponse(HERE / "static" / "index.html", headers=PAGE_HEADERS)

    async def variants(_: Request) -> Response:
        return JSONResponse(catalog)

    async def create_room(_: Request) -> Response:
        return RedirectResponse(f"/rooms/{store.create()}", status_code=303)

    async def visit(websocket: WebSocket) -> None:
        await websocket.accept()
        room_id = websocket.path_params["id"]
        try:
            room = rooms[room_id] = rooms.get(room_id) or _open(store, room_id)
        except RefusedError as error:
            await _send(websocket, error.reply())
            with contextlib.suppress(WebSocketDisconnect, RuntimeError):
                await websocket.close(REFUSED)
            return
        visitor = Visitor()
        room.visitors.add(visitor)
        writer = asyncio.create_task(_write(websocket, room, visitor))
        try:
            await _read(websocket, room, visitor)
        finally:
            writer.cancel()
            room.disconnect(visitor)
            if not room.visitors:
                del rooms[room_id]

    return Starlette(
        routes=[
            Route("/", page),
            Route("/variants", variants),
            Route("/rooms", create_room, methods=["POST"]),
            Route("/rooms/{id}", page),
            WebSocketRoute("/rooms/{id}/socket", visit),
            Mount("/static", StaticFiles(directory=HERE / "static")),
        ]
    )


def _open(store: Store, room_id: str) -> Room:
    try:
        return Room(store.load(room_id), partial(store.save, room_id), asyncio.get_running_loop())
    except RefusedError:
        raise
    except Exception as error:  # A file can be damaged in more ways than could be listed.
        log.error("Room %s cannot be opened: %r", room_id, error)
        raise RefusedError("damaged-room", "This room's file is damaged; open a new one.") from None


async def _read(websocket: WebSocket, room: Room, visitor: Visitor) -> None:
    while (frame := await websocket.receive())["type"] == "websocket.receive":
        try:
            room.handle(visitor, parse(frame.get("text")))
        except RefusedError as error:
            await _send(websocket, error.reply())
        except hc.HuesCuesError as error:
            await _send(websocket, hc.to_json(error))
        await asyncio.sleep(0)  # A flood from one socket must let the others have their turn.


async def _write(websocket: WebSocket, room: Room, visitor: Visitor) -> None:
    """Send the latest snapshot. A slow socket skips some, so nothing queues or waits for it."""
    while await visitor.outdated.wait():
        visitor.outdated.clear()
        await _send(websocket, room.snapshot(visitor))


async def _send(websocket: WebSocket, message: Message) -> None:
    text = json.dumps(message)
    # These mean that the socket has closed, which `_read` is about to hear.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        await websocket.send_text(text)


def main() -> None:
    """Run the server until it is interrupted."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 takes a free one")
    parser.add_argument("--rooms", type=Path, default=HERE / "rooms", help="folder of saved rooms")
    arguments = parser.parse_args()
    try:
        app = create_app(arguments.rooms)
        listener = socket.create_server((arguments.host, arguments.port))
    except (OSError, OverflowError) as error:
        parser.exit(1, f"Cannot start: {error}\n")
    config = uvicorn.Config(
        app, ws_max_size=MAX_FRAME_BYTES, timeout_graceful_shutdown=3, log_level="warning"
    )
    print(f"Play at http://{arguments.host}:{listener.getsockname()[1]}/", flush=True)
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
