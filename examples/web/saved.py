"""What a room's file holds, and how the files of releases 0.1 and 0.2 are read."""

import json
from typing import Any

import attrs
import cattrs
from attrs.validators import ge, le

import huescues as hc
from huescues.hosting import Pace, Room, Seat
from messages import Message, RefusedError, field

_SECONDS = [ge(0), le(3600)]
NEW_ROOM_RULES = ("abandon", "drop-in")


@attrs.frozen
class Options:
    """What the host picks, as they wrote it: unlike a `Room`, it keeps an option that is wrong."""

    variants: list[dict[str, Any]] = attrs.Factory(list)
    turn_seconds: int = attrs.field(default=0, validator=_SECONDS)
    reveal_seconds: int = attrs.field(default=15, validator=_SECONDS)
    language: str = "en"  # Of the clues, unless the house rule for that is among the variants.

    def has(self, variant: str) -> bool:
        """Whether a house rule is ticked."""
        return any(spec["name"] == variant for spec in self.variants)

    @property
    def pace(self) -> Pace:
        """The same times for the library. With `turn_seconds` at 0 there is no timer."""
        return Pace(turn=self.turn_seconds or None, pause=self.reveal_seconds)

    def applied_to(self, lobby: Room) -> Room:
        """Configure a lobby. Every new room has `drop-in`, so it gives way to any other rule."""
        variants = self.variants
        if self.language != "en" and not self.has("language"):
            variants = [*variants, {"name": "language", "options": {"codes": [self.language]}}]
        whole = lobby.configure(variants=variants, pace=self.pace)
        others = [one for one in whole.variants if one.name != "drop-in"]
        without = lobby.configure(variants=others, pace=self.pace)
        problem = whole.problem
        return without if problem and str(problem) != str(without.problem) else whole


@attrs.frozen(repr=False)
class Saved:
    """All that a table needs to go on after a restart.

    Attributes:
        room: The lobby or the game. Its users are the seats' tokens.
        options: What the host picked.
        tokens: In the order in which their people sat down, which a shuffle does not change.
        removed: The name of each person whom the host keeps out, by token.
        last_game: In a lobby, the game that was finished before it.
        returned: The names of those who have left that game's final scores.
        changed_at: The time of the last change, on the clock that the room was told.
        is_puzzle: Whether it is one person's puzzle of the day, which has no lobby.
    """

    room: Room = attrs.Factory(Room)
    options: Options = Options()
    tokens: list[str] = attrs.Factory(list)
    removed: dict[str, str] = attrs.Factory(dict)
    last_game: hc.State | None = None
    returned: list[str] = attrs.Factory(list)
    changed_at: float = 0
    is_puzzle: bool = False

    @staticmethod
    def empty(language: str) -> "Saved":
        """Make a new room, whose clues are in this language."""
        variants = [{"name": name, "options": {}} for name in NEW_ROOM_RULES]
        return Saved(options=Options(variants, language=language))

    @property
    def host(self) -> Seat | None:
        """Of the people who are here and still play, the first to have sat down."""
        left = self.room.state.left if self.room.state else ()
        people = filter(None, map(self.seat_of, self.tokens))
        return min(people, key=lambda s: (s.away, s.leaving or s.name in left), default=None)

    def seat_of(self, token: str | None) -> Seat | None:
        """Find the seat that a token opens."""
        return next((seat for seat in self.room.seats if token and seat.user == token), None)


_converter = cattrs.Converter()
_converter.register_structure_hook(Room, lambda data, _: Room.loads(data))
_converter.register_structure_hook(hc.State, lambda data, _: hc.loads(data))


def read_options(message: Message) -> Options:
    """Check the shape alone. Whether the variants make a game is for the library to say."""
    specs = [
        {"name": field(variant, "name", str), "options": field(variant, "options", dict)}
        for variant in field(message, "variants", list)
    ]
    turn, reveal = field(message, "turn_seconds", int), field(message, "reveal_seconds", int)
    try:
        return Options(specs, turn, reveal, field(message, "language", str))
    except ValueError as error:
        raise RefusedError("malformed", f"{error.args[0]}.") from None


def dumps(saved: Saved) -> str:
    """Write the text of a file, with the library's JSON in it as it comes."""
    room, game = saved.room.dumps(), hc.dumps(saved.last_game) if saved.last_game else "null"
    rest = attrs.asdict(saved, filter=lambda one, _: one.name not in ("room", "last_game"))
    return f'{{"room": {room}, "last_game": {game}, {json.dumps(rest)[1:]}'


def loads(text: bytes) -> Saved:
    """Read a file of any release. What a damaged one raises is left to the caller."""
    data = json.loads(text)
    if "room" in data:
        return _converter.structure(data, Saved)
    options = _converter.structure(data["options"], Options)
    seats = [Seat(name=s["name"], user=s["token"], bot=not s["token"]) for s in data["seats"]]
    tokens = [seat.user for seat in seats if seat.user]
    if (game := data["game"]) is None:
        room = Room(variants=["quizmaster"])  # It seats the most. The table applies the options.
        for seat in seats:
            room = room.join(seat.user, seat.name) if seat.user else room.add_bot(seat.name)
        return Saved(room, options, tokens)
    seats = [attrs.evolve(s, bot=s.bot or s.name in game.get("handed_over", ())) for s in seats]
    room = Room.from_state(hc.loads(game["record"]), seats, pace=options.pace, now=0)
    is_timed = game["reveal"] is None and game["seconds_left"] is not None
    spent = options.turn_seconds - game["seconds_left"] if is_timed else 0
    return Saved(room, options, tokens, changed_at=spent)
