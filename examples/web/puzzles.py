"""Today's puzzle: a room for one person, which their token leads back to all day."""

import datetime
import hashlib
import re
import secrets

import huescues.daily
from huescues import Message
from huescues.hosting import Room
from huescues.narration import Narrator
from saved import Saved
from store import Store

_TOKEN = re.compile("[A-Za-z0-9_-]{32}")


async def todays(store: Store, token: str, narrator: Narrator) -> dict[str, str]:
    """Find or make the room of whoever has this token. Any other text gets a new token."""
    token = token if _TOKEN.fullmatch(token) else secrets.token_urlsafe(24)
    date = today()
    room_id = hashlib.sha256(f"{date} {token}".encode()).hexdigest()[:16]
    if not store.has(room_id):
        name = narrator.text(Message("Player"))
        game = huescues.daily.game(name, date, language=narrator.language)
        room = Room.from_state(game, {game.giver: None, name: token}, now=0)
        await store.create(Saved(room, tokens=[token], is_puzzle=True), room_id)
    return {"room": room_id, "token": token}


def today() -> datetime.date:
    """Give the date in UTC, so that the puzzle is the same for everyone."""
    return datetime.datetime.now(datetime.UTC).date()
