"""Hosts a game: its lobby, clocks, bots and pauses, what each person sees, and where it is kept."""

from .._model.screen import Button, Line, Mark, Reveal, Screen, ShownSeat
from .clocks import Pace
from .room import Room
from .seats import Seat
from .store import Store
from .summaries import ListedRoom, PlayerResult, Result

__all__ = [
    "Button",
    "Line",
    "ListedRoom",
    "Mark",
    "Pace",
    "PlayerResult",
    "Result",
    "Reveal",
    "Room",
    "Screen",
    "Seat",
    "ShownSeat",
    "Store",
]
