"""Talks to the real server, over real sockets."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import httpx
from websockets.sync.client import ClientConnection

import huescues as hc
from web_process import Server

PATIENCE = 30  # Seconds, only so that a failing test ends.
SAMPLES = Path(__file__).parent


class Client:
    """A socket, with its last snapshot and all the lines and notices that it was sent."""

    def __init__(self, connection: ClientConnection) -> None:
        self.connection = connection
        self.room: Any = None
        self.told: list[str] = []

    def receive(self) -> Any:
        message = json.loads(self.connection.recv(PATIENCE))
        if screen := message.get("screen"):
            self.room = message
            self.told += [*screen["notices"], *(line["text"] for line in screen["lines"])]
        return message

    def close(self) -> None:
        self.connection.close()


Dial = Callable[..., Client]
Sockets = dict[str, Client]


def open_room(server: Server) -> str:
    return server.url + httpx.post(f"{server.url}/rooms", trust_env=False).headers["location"]


def send(socket: Client, kind: str, **fields: object) -> None:
    socket.connection.send(json.dumps({"type": kind, **fields}))


def until(socket: Client, key: str) -> Any:
    """Return the next message in which this field is filled."""
    while not (message := socket.receive()).get(key):
        pass
    return message


def until_screen(socket: Client, is_wanted: Callable[[Any], object]) -> Any:
    """Return the screen of a game, once it passes a check."""
    while not (socket.room["screen"]["view"] and is_wanted(socket.room["screen"])):
        socket.receive()
    return socket.room["screen"]


def sit(socket: Client, name: str) -> Any:
    send(socket, "hello")
    send(socket, "join", name=name)
    return until(socket, "token")["token"]


def ask(socket: Client, kind: str, **fields: object) -> Any:
    """Send a message and return the reply, or if it was taken the snapshot that came before."""
    send(socket, kind, id=1, **fields)
    while "id" not in (message := socket.receive()):
        pass
    return socket.room if message["type"] == "done" else message


def look(socket: Client) -> Any:
    """Return the latest snapshot, which comes before the reply to any message."""
    ask(socket, "hello")
    return socket.room


def cursor(socket: Client) -> str:
    return look(socket)["screen"]["cursor"]


def play(socket: Client, kind: str, **fields: object) -> Any:
    return ask(socket, "play", move={"type": kind, **fields}, cursor=cursor(socket))


def skip(host: Client, name: str) -> Any:
    return ask(host, "skip", name=name, cursor=cursor(host))


def ready(socket: Client) -> Any:
    [button] = look(socket)["screen"]["buttons"]
    return ask(socket, "play", move=button["key"], cursor=cursor(socket))


def seat_table(link: str, dial: Dial, *names: str) -> list[Client]:
    sockets = [dial(link) for _ in names]
    for socket, name in zip(sockets, names, strict=True):
        sit(socket, name)
    return sockets


def configure(host: Client, names: str, turn_seconds: int = 0, **options: object) -> Any:
    """Pick house rules, named with spaces between. The options are those of the first."""
    first, *others = names.split()
    variants = [{"name": first, "options": options}, *({"name": n, "options": {}} for n in others)]
    times = {"turn_seconds": turn_seconds, "reveal_seconds": 60}
    return ask(host, "configure", variants=variants, language="en", **times)


def begin(
    server: Server,
    dial: Dial,
    variant: str = "abandon",
    names: tuple[str, ...] = ("Ana", "Ben", "Cy"),
    bots: tuple[str, ...] = (),
    **options: object,
) -> tuple[str, Sockets]:
    """Start a game in a new room, and return its link and its sockets."""
    link = open_room(server)
    table = dict(zip(names, seat_table(link, dial, *names), strict=True))
    for bot in bots:
        ask(table[names[0]], "add_bot", name=bot)
    configure(table[names[0]], variant, **options)
    assert ask(table[names[0]], "start")["type"] == "room"
    return link, table


def move(server: Server, link: str, table: Sockets) -> None:
    """Play for the first who is awaited: one clue a round, and guesses as close as can be."""
    state = server.state(link)
    player = next(name for name in state.awaiting if name in table)
    legal = hc.legal_actions(state, player)
    if state.phase.endswith("clue") and hc.SkipClue(player) not in legal:
        action: hc.Action = hc.GiveClue(
            player, f"moss{'ab' * state.round}{'ok' * len(state.given)}"
        )
    elif state.phase.endswith("guess"):
        guesses = (one for one in legal if isinstance(one, hc.Guess))
        action = min(guesses, key=lambda guess: guess.square.distance(state.target or guess.square))
    else:
        action = legal[0]
    fields = hc.to_json(action)
    assert play(table[player], fields.pop("type"), **fields)["type"] == "room"


def play_round(server: Server, link: str, table: Sockets) -> None:
    """Play until the round is over, or only other people than these are awaited."""
    while (state := server.state(link)).phase != "pause":
        bots = {seat.name for seat in server.room(link).seats if seat.bot}
        if (table.keys() - bots) & {*state.awaiting}:
            move(server, link, {name: table[name] for name in table.keys() - bots})
        elif bots & {*state.awaiting}:
            before = state.turn, list(state.awaiting)
            until_screen(
                next(iter(table.values())),
                lambda screen, turn=before[0], awaiting=before[1]: (
                    screen["view"]["turn"] > turn
                    or (
                        screen["view"]["turn"] == turn
                        and {*screen["view"]["awaiting"]} < {*awaiting}
                    )
                ),
            )
        else:
            break


def end_reveal(server: Server, link: str, table: Sockets) -> None:
    for name in table.keys() & server.state(link).awaiting:
        assert ready(table[name])["type"] == "room"


def reopen(name: str, server: Server, dial: Dial) -> tuple[str, Sockets]:
    """Put a saved room in the server's folder, and return to each of its seats."""
    link, text = f"{server.url}/rooms/{'0' * 16}", (SAMPLES / f"release_{name}.json").read_text()
    server.file(link).write_text(text)
    data = json.loads(text)
    table = {}
    for token in data.get("tokens") or filter(None, (seat["token"] for seat in data["seats"])):
        if you := ask(socket := dial(link), "hello", token=token)["screen"]["you"]:
            table[you] = socket
    return link, table
