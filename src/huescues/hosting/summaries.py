"""What is told of a room or a finished game without opening it."""

from __future__ import annotations

import attrs

from .._model.actions import Phase
from .._model.values import VariantSpec
from .data import RoomData


@attrs.frozen(kw_only=True)
class ListedRoom:
    """A room in a store's list.

    Attributes:
        key: Its key.
        phase: What its game waits for, or `None` in the lobby.
        names: Those of its seats.
        deadline: When its turn or pause ends, in seconds since the epoch, or `None`.
        changed_at: When it was last stored.
        your_turn: Whether the game waits for the user whose rooms were listed.
    """

    key: str
    phase: Phase | None
    names: tuple[str, ...]
    deadline: float | None
    changed_at: float
    your_turn: bool


@attrs.frozen(kw_only=True)
class PlayerResult:
    """How a game ended for one seat.

    Attributes:
        name: The seat's.
        user: Whose it was at the end. `None` for a bot's own seat, and for one that was removed.
        points: Its score.
        won: Whether it is among the winners.
        left: Whether it had left the game.
    """

    name: str
    user: str | None
    points: int
    won: bool
    left: bool


@attrs.frozen(kw_only=True)
class Result:
    """A game that reached its end.

    Attributes:
        id: For `Store.game`. It cannot be guessed.
        key: That of the room in which it was played.
        ended_at: When its end was stored, in seconds since the epoch.
        variants: Its house rules, without the room's own pause.
        players: In the order of their seats.
    """

    id: str
    key: str
    ended_at: float
    variants: tuple[VariantSpec, ...]
    players: tuple[PlayerResult, ...]


def players_of(room: RoomData) -> tuple[PlayerResult, ...] | None:
    """Give each seat's result, or `None` until the game is over."""
    if (state := room.state) is None or state.awaiting:
        return None
    return tuple(
        PlayerResult(
            name=seat.name,
            user=seat.user,
            points=state.scores[seat.name],
            won=seat.name in state.winners,
            left=seat.name in state.left,
        )
        for seat in room.seats
    )
