"""Saved rooms: the room's own fields, and its game as a record."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

import attrs

from .._engine.setup import MAX_VARIANTS
from .._json import records
from .._json.convert import to_json
from .._json.parse import Source, compact, parse, require_small
from .._json.reading import ShapeError, structure
from .._json.variants import instance_for, plugin_names
from .._model.actions import Phase
from .._model.board import Board
from .._model.echoes import ACTIONS
from .._model.events import PlayerJoined, PlayerLeft, RoundEnded
from .._model.names import recorded_name_fault
from .._model.settings import MAX_SEATS
from .._model.state import State
from .._model.values import VariantSpec
from .._plugins.options import variant_name
from ..errors import RecordError, SetupError, quote
from .clocks import Clocks, Pace
from .data import Hold, RoomData, Stamp, specs_of
from .notices import MOST_NOTICES, Notice
from .seats import Seat, user_id

FORMAT = "huescues-room"
VERSION = 2


@attrs.frozen(kw_only=True)
class _Saved:
    """`RoomData` without its game. `version` is the format's, and `changes` is the room's."""

    format: str
    version: int
    changes: int
    era: int
    seats: tuple[Seat, ...]
    variants: tuple[VariantSpec, ...]
    plugins: tuple[str, ...]
    pace: Pace
    board: Board | None = None
    first: str | None
    clocks: Clocks
    hold: Hold | None
    active_round: int
    undoable: tuple[int, ...]
    by_host: tuple[int, ...]
    # Format 1 has none of these.
    tag: int = 0
    measured: tuple[int, ...] = (0, 0)
    untold: tuple[int, ...] = ()
    notices: tuple[Notice, ...] = ()


_AS_THEY_ARE = sorted(
    attrs.fields_dict(RoomData).keys() - {"version", "variants", "state", "stamp"}
)


def dumps(room: RoomData) -> str:
    """Write a room as JSON text."""
    game = None if room.state is None else records.as_data(room.state)
    text = compact(own_fields(room) | {"game": game})
    require_small(text)
    return text


def own_fields(room: RoomData) -> dict[str, Any]:
    """Give a room but for its game, as JSON data."""
    saved = _Saved(
        format=FORMAT,
        version=VERSION,
        changes=room.version,
        variants=specs_of(room.variants),
        plugins=plugin_names(room.variants),
        **{name: getattr(room, name) for name in _AS_THEY_ARE},
    )
    return to_json(saved)  # type: ignore[no-any-return]


def loads(source: Source, variants: Iterable[type]) -> RoomData:
    """Open a room."""
    supplied, data = tuple(variants), parse(source)
    records.version_of(data, FORMAT, VERSION, "room")
    if "game" not in data:
        raise RecordError("game: this field is missing.")
    game = data.pop("game")
    return opened(data, lambda: None if game is None else records.opened(game, supplied), supplied)


def opened(data: object, game: Callable[[], State | None], variants: Iterable[type]) -> RoomData:
    """Open a room from its own fields. Its game is opened once those are found to be sound."""
    records.version_of(data, FORMAT, VERSION, "room")
    try:
        saved: _Saved = structure(data, _Saved)
    except ShapeError as error:
        raise RecordError(str(error)) from None
    if len(saved.variants) >= MAX_VARIANTS or len(saved.seats) > MAX_SEATS:
        raise RecordError("The room has too many variants or seats.")
    try:
        state = game()
    except RecordError as error:
        raise RecordError(f"game: {error}") from None
    supplied = {variant_name(cls): cls for cls in variants}
    room = RoomData(
        version=saved.changes,
        variants=tuple(
            instance_for(spec, supplied.get(spec.name), spec.name in saved.plugins)[0]
            for spec in saved.variants
        ),
        state=state,
        stamp=Stamp("", saved.changes),
        **{name: getattr(saved, name) for name in _AS_THEY_ARE},
    )
    if fault := fault_of(room):
        raise RecordError(fault)
    return room


def fault_of(room: RoomData) -> str | None:
    """Say why a room's fields do not fit each other, if they do not."""
    state, users = room.state, [seat.user for seat in room.seats if seat.user is not None]
    names = room.names
    for place, name in enumerate(names):
        if fault := recorded_name_fault(name, names[:place]):
            return f"seats: {fault}"
    try:
        if len(set(map(user_id, users))) < len(users):
            return "seats: a user has two seats."
    except SetupError as error:
        return f"seats: {error}"
    if not (0 <= room.version < 2**53 and 0 <= room.era <= room.version):
        return "changes: expected a number from 0, and no lower than the era."
    if not 0 <= room.tag < 2**53:
        return "tag: expected a number from 0."
    if len(room.measured) != 2 or min(room.measured) < 0:
        return "measured: expected two numbers from 0."
    if len(room.notices) > MOST_NOTICES:
        return f"notices: a room keeps at most {MOST_NOTICES}."
    for notice in room.notices:
        if notice.name is not None and (fault := recorded_name_fault(notice.name, ())):
            return f"notices: {fault}"
    gone = () if state is None else state.left
    for seat in room.seats:
        if seat.leaving and (state is None or seat.name in gone):
            return f"seats: {seat.name} is leaving, but is not in a game."
        if seat.user is None and not (seat.bot or seat.leaving or seat.name in gone):
            return f"seats: {seat.name} has no user, and no bot."
    if state is None:
        is_clear = room.clocks == Clocks() and not (
            room.hold or room.undoable or room.by_host or room.untold
        )
        return None if is_clear else "game: the room is in its lobby, but has a game's fields."
    if names != state.players:
        return "seats: these are not the game's players."
    if room.clocks.bots is not None and state.phase is Phase.PAUSE:
        return "clocks: bots do not move in a pause."
    for field in ("undoable", "by_host", "untold"):
        for place in getattr(room, field):
            if not (0 < place < len(state.events) and type(state.events[place]) in ACTIONS):
                return f"{field}: there is no such move as {quote(place)}."
    if list(room.undoable) != sorted(set(room.undoable)):
        return "undoable: these moves are out of order."
    since = state.events[room.undoable[0] :] if room.undoable else ()
    if any(isinstance(event, RoundEnded | PlayerJoined | PlayerLeft) for event in since):
        return "undoable: no undo goes back across a reveal, a join or a leave."
    return None
