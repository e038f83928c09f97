"""Serves Hues and Cues online: one page, and one WebSocket for each visitor to a room."""

import argparse
import asyncio
import contextlib
import gc
import socket
from functools import partial
from pathlib import Path
from weakref import WeakValueDictionary

import uvicorn
from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import FileResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Scope
from starlette.websockets import WebSocket

import huescues as hc
import lobby
import puzzles
import wording
from huescues.narration import Narrator
from messages import RefusedError
from saved import Saved
from snapshots import Visitor
from sockets import Connection, turn_away
from store import Store, log
from table import Table
from wording import refusal

HERE = Path(__file__).parent
MAX_FRAME_BYTES = 2**20
NO_CACHE = {"Cache-Control": "no-cache"}  # Or a browser may run the scripts of another release.
PAGE_HEADERS = NO_CACHE | {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
}


def create_app(folder: Path) -> Starlette:
    """Build the application. A room is in memory only while someone is in it."""
    store = Store(folder)
    tables = WeakValueDictionary[str, Table]()  # Each is kept alive by its connections.
    # Every game of a room has the pause, so it is not among the house rules to pick from.
    installed = [v for v in hc.installed_variants(on_error=log.warning) if v.name != "pause"]

    async def variants(request: Request) -> Response:
        return JSONResponse([lobby.house_rule(info, _narrator(request)) for info in installed])

    async def create_room(request: Request) -> Response:
        if not _from_our_page(request):
            return Response(status_code=403)
        store.clear_idle(in_use=tables)
        room_id = await store.create(Saved.empty(_narrator(request).language))
        return RedirectResponse(f"/rooms/{room_id}", 303)

    async def find_puzzle(request: Request) -> Response:
        if not _from_our_page(request):
            return Response(status_code=403)
        store.clear_idle(in_use=tables)
        token = request.headers.get("authorization", "").removeprefix("Bearer ")
        return JSONResponse(await puzzles.todays(store, token, _narrator(request)))

    async def visit(websocket: WebSocket) -> None:
        if not _from_our_page(websocket):
            return await websocket.close()
        await websocket.accept()
        room_id, visitor = websocket.path_params["id"], Visitor(_narrator(websocket))
        try:
            table = tables[room_id] = tables.get(room_id) or _open(store, room_id)
        except RefusedError as error:
            return await turn_away(websocket, wording.error(visitor.narrator, error))
        await Connection(websocket, visitor, table, partial(store.written, room_id)).run()

    return Starlette(
        routes=[
            Route("/", _page),
            Route("/daily", _page),
            Route("/daily", find_puzzle, methods=["POST"]),
            Route("/variants", variants),
            Route("/rooms", create_room, methods=["POST"]),
            Route("/rooms/{id}", _page),
            WebSocketRoute("/rooms/{id}/socket", visit),
            Mount("/static", _UncachedFiles(directory=HERE / "static")),
        ],
        exception_handlers={404: _page, 405: _page, RefusedError: _server_is_full},
    )


class _UncachedFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(NO_CACHE)
        return response


async def _page(_: Request, error: Exception | None = None) -> Response:
    """Serve the one page. At a wrong address it says so, and offers a new room."""
    return FileResponse(HERE / "static" / "index.html", 404 if error else 200, PAGE_HEADERS)


async def _server_is_full(request: Request, error: Exception) -> Response:
    assert isinstance(error, RefusedError)
    return JSONResponse(wording.error(_narrator(request), error), status_code=503)


def _narrator(connection: HTTPConnection) -> Narrator:
    """Pick by `?language=`, and English for a language that the room does not have."""
    code = connection.query_params.get("language", "en")
    return wording.NARRATORS.get(code, wording.NARRATORS["en"])


def _from_our_page(connection: HTTPConnection) -> bool:
    """Whether no other site's page is calling. Only browsers send an origin."""
    origin = connection.headers.get("origin")
    return origin is None or origin.partition("://")[2] == connection.headers.get("host")


def _open(store: Store, room_id: str) -> Table:
    try:
        return Table(store.load(room_id), partial(store.save, room_id), asyncio.get_running_loop())
    except RefusedError:
        raise
    except Exception as error:  # A file can be damaged in more ways than could be listed.
        log.error("Room %s cannot be opened: %r", room_id, error)
        raise refusal("damaged-room") from None


def main() -> None:
    """Run the server until it is interrupted."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 takes a free one")
    parser.add_argument("--rooms", type=Path, default=HERE / "rooms", help="folder of saved rooms")
    arguments = parser.parse_args()
    ipv6 = ":" in arguments.host
    family = socket.AF_INET6 if ipv6 else socket.AF_INET
    try:
        app = create_app(arguments.rooms)
        listener = socket.create_server((arguments.host, arguments.port), family=family)
    except (OSError, OverflowError) as error:
        parser.exit(1, f"Cannot start: {error}\n")
    # Without this, a reply that follows a snapshot can wait 40 ms for the client's acknowledgment.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        app,
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,  # It would compress the same text again for each visitor.
        timeout_graceful_shutdown=3,
        log_level="warning",
    )
    host = f"[{arguments.host}]" if ipv6 else arguments.host
    print(f"Play at http://{host}:{listener.getsockname()[1]}/", flush=True)
    gc.set_threshold(10_000)  # Snapshots are many small objects, and none is in a cycle.
    with contextlib.suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
