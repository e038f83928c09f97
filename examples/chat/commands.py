"""What each message does. It all waits for the database, so the bot calls it in a thread."""

from collections.abc import Callable
from contextlib import suppress
from urllib.parse import quote, unquote

import announcing
from agent import AGENT

import huescues as hc
from huescues.hosting import Pace, Room, Store
from huescues.narration import Narrator

HELP = (
    "!join and !leave take a seat and give it up. The first person at the table is the host.",
    "Then send your moves: a number of your card, a clue, a square such as H15, or an answer.",
    "Send your choice and any secret in a private message. /skip skips a clue; ready ends a pause.",
    "!rules explains the game, !screen sends you your own again, and !top shows the leaderboard.",
    "For the host: !bot, !agent, !variants NAME..., !start, !skip NAME, !undo and !again.",
)
NEW_ROOM = Room(variants=["drop-in"], pace=Pace(turn=120, pause=30))


def key_of(channel: str) -> str:
    """Give a channel's key, which cannot hold what is not printable, as a joined emoji does."""
    return "".join(c if c.isprintable() and c != "%" else quote(c) for c in channel)


def channel_of(key: str) -> str:
    """Give the channel whose key this is."""
    return unquote(key)


class Commands:
    """Carries messages out. The store's hook announces whatever they change."""

    def __init__(self, store: Store, narrator: Narrator) -> None:
        self._store, self._narrator = store, narrator

    def obey(self, channel: str | None, user: str, name: str, text: str) -> list[str]:
        """Carry out a message from a channel, or a private one. Give the reply for its sender."""
        text = text.strip()
        if text == "!help":
            return [*HELP]
        try:
            key, text = (self._opened(channel), text) if channel else self._game_of(user, text)
            match text:
                case "!rules":
                    return [*announcing.rules(self._store.get(key), self._narrator)]
                case "!screen":
                    return announcing.whole_screen(self._store.get(key), user, self._narrator)
                case "!top":
                    return announcing.leaderboard(self._store, key)
            self._store.update(key, lambda room: self._changed(room, user, name, text))
        except hc.HuesCuesError as error:
            if isinstance(error, hc.RecordError):  # Its text may hold a secret.
                raise
            return [self._narrator.error(error)]
        return []

    def _opened(self, channel: str) -> str:
        key = key_of(channel)
        try:
            self._store.get(key)
        except KeyError:
            with suppress(ValueError):  # Another worker was quicker.
                self._store.create(NEW_ROOM, key)
        return key

    def _game_of(self, user: str, text: str) -> tuple[str, str]:
        """Find the game that a private message is for: the one that it names, or that waits."""
        rooms = self._store.rooms(user)
        for room in sorted(rooms, key=lambda room: -len(room.key)):
            if text.startswith(named := f"{channel_of(room.key)} "):
                return room.key, text.removeprefix(named).strip()
        if not rooms:
            raise hc.SetupError("You have no seat. Say !join in a channel, or !help.")
        under_way = [room for room in rooms if room.phase not in (None, hc.Phase.OVER)]
        meant = [room for room in rooms if room.your_turn] or under_way or rooms[:1]
        if len(meant) > 1:
            channels = " or ".join(channel_of(room.key) for room in meant)
            raise hc.SetupError(f"Which game? Begin your message with {channels}.")
        return meant[0].key, text

    def _changed(self, room: Room, user: str, name: str, text: str) -> Room:
        command, _, rest = text.partition(" ")
        if not command.startswith("!"):
            return room.play(user, text, narrator=self._narrator)
        if command == "!join":  # A table that everyone has left begins again.
            return (room if _host(room) else room.rematch()).join(user, name)
        if command == "!leave":
            return room.leave(user)
        for_the_host: dict[str, Callable[[], Room]] = {
            "!bot": room.add_bot,
            "!agent": lambda: room.join(AGENT, "Agent", agent=True),
            "!variants": lambda: room.configure(variants=rest.split()),
            "!start": room.start,
            "!skip": lambda: room.skip(rest.strip().removeprefix("@")),
            "!undo": room.undo,
            "!again": room.rematch,
        }
        if command not in for_the_host:
            raise hc.SetupError("There is no such command; !help lists them.")
        if user != _host(room):
            raise hc.SetupError("Only the host can do that.")
        return for_the_host[command]()


def _host(room: Room) -> str | None:
    """Name the first person who is still at the table."""
    left = room.state.left if room.state else ()
    staying = (seat for seat in room.seats if not (seat.leaving or seat.name in left))
    return next((seat.user for seat in staying if seat.user and not seat.agent), None)
