"""A stateless backend for Hues and Cues. Any number of workers can serve one database."""

import asyncio
import hashlib
import json
import logging
import os
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from errors import RESPONSES, answer_in_json
from fastapi import Body, Depends, FastAPI, Header, HTTPException
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from fastapi.sse import EventSourceResponse, ServerSentEvent
from pydantic import BaseModel

import huescues as hc
from huescues.hosting import Pace, Room, Store
from huescues.pydantic import ClientAction, Screen

TOKEN_BYTES = 32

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
    await asyncio.to_thread(store.close)


app = FastAPI(title="Hues and Cues", lifespan=lifespan, responses=RESPONSES)
answer_in_json(app)
Bearer = HTTPAuthorizationCredentials


def hashed(token: str) -> str:
    """Turn a token into its user. Only this hash is stored."""
    return hashlib.sha256(token.encode()).hexdigest()


async def user_of(bearer: Annotated[Bearer, Depends(HTTPBearer())]) -> str:
    """Find out who is asking."""
    return hashed(bearer.credentials)


User = Annotated[str, Depends(user_of)]


@app.post("/rooms")
def open_room(variants: Annotated[list[str], Body(embed=True)]) -> str:
    """Open a room under some house rules, and give its key."""
    return store.create(Room(variants=variants, pace=Pace(turn=90)))


@app.post("/rooms/{key}/seats")
def take_a_seat(
    key: str,
    name: Annotated[str, Body(embed=True)],
    bearer: Annotated[Bearer | None, Depends(HTTPBearer(auto_error=False))],
) -> str:
    """Take a seat, and get its token. The first to sit down is the host.

    Send the token of an earlier seat to keep it, so that all your games count as one player's.
    """
    is_known = bearer and len(bearer.credentials) > TOKEN_BYTES
    token = bearer.credentials if bearer and is_known else secrets.token_urlsafe(TOKEN_BYTES)
    store.update(key, lambda room: room.join(hashed(token), name))
    return token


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


def require_a_room(key: str) -> None:
    """Fail before a stream begins, since after that it has no status to give."""
    store.get(key)


@app.get(
    "/rooms/{key}/screens",
    response_class=EventSourceResponse,
    dependencies=[Depends(require_a_room)],
)
async def screens(
    key: str, user: User, last_event_id: Annotated[str | None, Header()] = None
) -> AsyncIterator[ServerSentEvent]:
    """Get your screen now and after each change, as server-sent events whose ids are cursors.

    A view is full at first, in each new game, and after a round was skipped. Others are compact.
    """
    cursor, known = last_event_id, None
    async for room in store.watch(key):
        screen = await asyncio.to_thread(room.screen, user, since=cursor)
        follows = known and screen.view and len(screen.view.history) <= len(known.history) + 1
        data = hc.to_json(screen, compact=bool(follows) and not screen.reset)
        cursor, known = screen.cursor, screen.view
        yield ServerSentEvent(raw_data=json.dumps(data), id=cursor)


class Game(BaseModel, from_attributes=True):
    """A room in which you have a seat. In its lobby it has no phase."""

    key: str
    phase: hc.Phase | None
    names: list[str]
    deadline: float | None
    your_turn: bool


@app.get("/me/games")
def my_games(user: User) -> list[Game]:
    """List your rooms, the latest changed first."""
    return [Game.model_validate(room) for room in store.rooms(user)]


class Leader(BaseModel):
    """A player's finished games, under the name that they last had."""

    name: str
    games: int = 0
    wins: int = 0
    points: int = 0


@app.get("/leaderboard")
def leaderboard() -> list[Leader]:
    """List the twenty who have won most. A busy site would keep this for a minute."""
    leaders: dict[str, Leader] = {}
    for result in store.results(limit=None):
        for player in result.players:
            if player.user:
                leader = leaders.setdefault(player.user, Leader(name=player.name))
                leader.games += 1
                leader.wins += player.won
                leader.points += player.points
    return sorted(leaders.values(), key=lambda one: (-one.wins, -one.points))[:20]
