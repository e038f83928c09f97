"""A room between games: its rules, how many it seats, dealing, and coming back for another."""

from __future__ import annotations

import secrets
from collections.abc import Iterable
from typing import Any

import attrs

from .._engine.catalog import built_in_pause, without_the_pause
from .._engine.play import new_game
from .._engine.rule_sets import rule_set
from .._engine.setup import MAX_VARIANTS, checked_board, resolved
from .._model.board import Board
from .._model.deck import digest
from .._model.settings import MAX_SEATS
from .._model.state import State
from .._model.values import VariantSpec
from .._words.message import Message
from ..errors import HuesCuesError, PluginError, SetupError, quote
from ..narration import Narrator, Rulebook, rulebooks
from . import sizes
from .data import RoomData


def chosen(variants: Iterable[object]) -> tuple[Any, ...]:
    """Turn what a caller names into instances."""
    instances, _ = resolved(variants)
    if len(instances) >= MAX_VARIANTS:
        raise SetupError(f"A room takes at most {MAX_VARIANTS - 1} variants.")
    return instances


def own_board(board: Board | None) -> Board | None:
    """Keep a board only if it is not the standard one, so that a room can go back to that."""
    return None if checked_board(board) == Board.standard() else board


def deal(room: RoomData, seed: int | str | None) -> State:
    """Start a game, or raise why it cannot start."""
    variants = without_the_pause(room.variants)
    for variant in variants:
        if isinstance(variant, VariantSpec):
            raise PluginError(
                f"This room needs the variant {quote(variant.name)}.", plugin=variant.name
            )
        if variant.name == "pause":
            raise SetupError(
                Message("A room has its own pause, so it cannot take a house rule of that name.")
            )
    first = room.first if room.first in room.names else None
    variants += (built_in_pause()(),)
    state = new_game(room.names, seed=seed, first=first, variants=variants, board=room.board)
    sizes.require_fit(state)
    return state


def new_tag(names: tuple[str, ...], now: float | None) -> int:
    """Tag a game at random, or if it is to be repeatable, by the time. Cursors show the tag."""
    drawn = secrets.token_bytes(6) if now is None else digest("", ascii((now, names)), 6)
    return int.from_bytes(drawn) or 1


def problem(room: RoomData) -> HuesCuesError | None:
    """Give the error for which a lobby's game cannot start."""
    try:
        if room.state is None:
            deal(room, seed=0)
    except HuesCuesError as error:
        return error
    return None


def most_seats(room: RoomData) -> int:
    """Say how many the lobby's rules would seat, if one more came."""
    available = tuple(one for one in room.variants if not isinstance(one, VariantSpec))
    try:
        return rule_set(available).rulings.settings((*room.names, "?"), room.board).max_players
    except HuesCuesError:  # `problem` reports it.
        return MAX_SEATS


def rulebook(room: RoomData, narrator: Narrator) -> Rulebook:
    """Explain the game that the lobby would deal to the seats taken so far."""
    rules = rule_set(room.variants)
    try:
        settings = rules.rulings.settings(room.names, room.board)
    except PluginError as error:
        return rulebooks.unknown(error.plugin or "?", narrator)
    except SetupError:  # A variant will not take the room's board, which `problem` reports.
        settings = rules.rulings.settings(room.names, None)
    return rulebooks.rulebook(rules, settings, room.names, narrator)


def rematch(room: RoomData) -> RoomData:
    """Go back to the lobby with those who stayed, and pass the first turn on."""
    state = room.game
    seats = tuple(seat for seat in room.seats if not seat.leaving and seat.name not in state.left)
    # Where the giver only sets the puzzle, as a bot may, it goes on doing so.
    sets_puzzles = state.settings.laps is None and not state.settings.card_size
    stayed = {seat.name for seat in seats}
    after = room.names.index(state._setup.first) + (not sets_puzzles)
    first = next((n for n in room.names[after:] + room.names[:after] if n in stayed), None)
    return RoomData(
        version=room.version,
        era=room.era + 1,
        seats=seats,
        variants=room.variants,
        pace=room.pace,
        board=room.board,
        first=first,
        notices=room.notices,
        stamp=room.stamp,
    ).with_notice("rematch")


def shuffled(room: RoomData) -> RoomData:
    """Put the seats in another order, which depends on the version and the names alone."""
    seats, salt = room.seats, str(room.version)
    while seats == room.seats and len(seats) > 1:
        places = {seat: digest(salt, seat.name, 8) for seat in seats}
        seats, salt = tuple(sorted(places, key=places.__getitem__)), salt + "+"
    return attrs.evolve(room, seats=seats).with_notice("shuffle")
