"""What the reader, the writer and the schema agree on, beyond the classes' own fields."""

from __future__ import annotations

import re
import typing
from typing import Any

from .._model.actions import Action, Answer
from .._model.events import Answered, Asked, ClueGiven, ClueStruck, Event, RoundEnded
from .._model.screen import Screen
from .._model.steps import Ask, ChooseTarget, PlaceMarkers, SayClue, Step
from .._model.values import Award, Note, Round
from .._model.view import View
from ..errors import HuesCuesError, PluginError, RecordError, SetupError

TAGS: dict[type, str] = {
    cls: re.sub("(?<=.)(?=[A-Z])", "_", cls.__name__).lower()
    for union in (Action, Event, Step)
    for cls in typing.get_args(union)
}
"""The `type` of each action, event and step: its class name in snake case."""

TAGGED_ONLY_AS_STEPS = (Award, Note)
OMITTED_AT_DEFAULT = {
    *((cls, "turn") for cls in typing.get_args(Action)),
    *((cls, "visible_to") for cls in (ClueGiven, ClueStruck, SayClue)),
    (SayClue, "players"),
    (SayClue, "number"),
    (Note, "keep"),
    (Answered, "in_pause"),
    (View, "given"),
    (Round, "given"),
    (Answered, "offer"),
    (View, "struck"),
    (View, "ending"),
    (Round, "notes"),
    (Round, "answers"),
    (Round, "struck"),
    (Round, "target_was_set"),
    (Round, "played_out"),
    (RoundEnded, "played_out"),
    (ChooseTarget, "among"),
    (PlaceMarkers, "among"),
    (PlaceMarkers, "show"),
    (SayClue, "about"),
    (Screen, "marks"),
}
SQUARES_AS_OBJECTS = {
    Ask: "options",
    Asked: "options",
    Note: "value",
    Answer: "value",
    Answered: "value",
    View: "answers",
    Round: "answers",
}
"""The fields in which a square stands beside text, and so is written as `{"square": "H15"}`."""

GENERAL_CODES = {
    SetupError: "setup-error",
    RecordError: "record-error",
    PluginError: "plugin-error",
    HuesCuesError: "error",
}
"""The codes of the errors that have none of their own. The first that fits is used."""


def is_value_type(kind: Any) -> bool:
    """Whether an annotation is `Value` or `PlainValue`. Being recursive, neither equals itself."""
    members = typing.get_args(kind)
    return bool in members and any(typing.get_origin(member) is tuple for member in members)


def has_printed_clues(game: View | Round) -> bool:
    """Whether `given` is its default, without building that: the giver's clues, all heard."""
    for number, clue in enumerate(game.given, 1):
        if clue.player != game.giver or clue.text is None or clue.number != min(number, 2):
            return False
    return True
