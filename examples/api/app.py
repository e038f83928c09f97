"""A stateless backend for Hues and Cues. Any number of workers can serve one database."""

import asyncio
import hashlib
import logging
import os
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import Body, Depends, FastAPI, HTTPException, Request
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

import huescues as hc
from huescues.hosting import Pace, Room, Store
from huescues.pydantic import ClientAction, Screen

store = Store(os.environ.get("HUESCUES_DATABASE", "sqlite:///rooms.db"))


async def keep_time() -> None:
    """Run the timers and the bots. Every worker may do so."""
    while True:
        try:
            await asyncio.to_thread(store.tick)
        except Exception:  # The database may be back soon.
            logging.exception("The rooms could not be ticked.")
        await asyncio.sleep(0.2)


@asynccontextmanager
async def lifespan(_: FastAPI) -> AsyncIterator[None]:
    """Keep time for as long as the server runs."""
    task = asyncio.create_task(keep_time())
    yield
    task.cancel()


def user_of(token: Annotated[HTTPAuthorizationCredentials, Depends(HTTPBearer())]) -> str:
    """Turn a seat's token into its user. Only this hash is stored."""
    return hashlib.sha256(token.credentials.encode()).hexdigest()


app = FastAPI(title="Hues and Cues", lifespan=lifespan)
User = Annotated[str, Depends(user_of)]


@app.exception_handler(hc.HuesCuesError)
@app.exception_handler(KeyError)
def refuse(_: Request, error: Exception) -> JSONResponse:
    """Answer with the library's own JSON for an error."""
    if isinstance(error, KeyError):
        return JSONResponse({"detail": "There is no such room."}, 404)
    return JSONResponse(hc.to_json(error), 409)


@app.post("/rooms")
def open_room(variants: Annotated[list[str], Body(embed=True)]) -> str:
    """Open a room under some house rules, and give its key."""
    return store.create(Room(variants=variants, pace=Pace(turn=90)))


@app.post("/rooms/{key}/seats")
def take_a_seat(key: str, name: Annotated[str, Body(embed=True)]) -> str:
    """Take a seat, and get its token. The first to sit down is the host."""
    token = HTTPAuthorizationCredentials(scheme="Bearer", credentials=secrets.token_urlsafe(32))
    store.update(key, lambda room: room.join(user_of(token), name))
    return token.credentials


@app.post("/rooms/{key}/start")
def start(key: str, user: User, bots: int = 0) -> Screen:
    """As the host, add some bots and deal."""

    def deal(room: Room) -> Room:
        if not room.seats or room.seats[0].user != user:
            raise HTTPException(403, "Only the host can start the game.")
        for _ in range(bots):
            room = room.add_bot()
        return room.start()

    return store.update(key, deal).screen(user)


@app.get("/rooms/{key}")
def look(key: str, user: User, since: str | None = None) -> Screen:
    """Get what your seat should see, with the log since a cursor."""
    return store.get(key).screen(user, since=since)


@app.post("/rooms/{key}/moves")
def move(key: str, user: User, action: ClientAction, cursor: str) -> Screen:
    """Play a move. The cursor is that of your last screen, so that a retry is not played twice."""
    room = store.update(key, lambda room: room.play(user, action, cursor=cursor))
    return room.screen(user, since=cursor)
