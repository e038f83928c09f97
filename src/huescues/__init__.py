"""A rules engine for the color-guessing board game Hues and Cues.

The names in `__all__` are the public API, with those of each module directly in this package whose
name has no leading underscore, but for `cli`. Everything else is private.
"""

import sys
from typing import TYPE_CHECKING

from . import steps
from ._engine.legal_actions import legal_actions
from ._engine.play import apply, check_clue, new_game
from ._engine.undoing import undo
from ._engine.views import view, visible_events
from ._model.actions import (
    Action,
    Answer,
    Choose,
    GiveClue,
    Guess,
    Join,
    Leave,
    Phase,
    SkipClue,
    TimeOut,
)
from ._model.board import Board, Square
from ._model.events import (
    Answered,
    Asked,
    Awarded,
    CardDrawn,
    ClueGiven,
    ClueShown,
    ClueSkipped,
    ClueStruck,
    Event,
    GameEnded,
    Guessed,
    MarkerLifted,
    MarkersShown,
    Noted,
    Offered,
    Planned,
    PlayerJoined,
    PlayerLeft,
    RoundEnded,
    RoundStarted,
    SubjectShown,
    TargetChosen,
    TargetSet,
    TargetShown,
    TimedOut,
    TurnStarted,
)
from ._model.names import check_players
from ._model.settings import Settings, SettingsChanges
from ._model.state import State
from ._model.values import Award, Clue, GivenClue, Marker, Note, Option, Round, Value, VariantSpec
from ._model.view import View
from ._plugins.hookspecs import hookimpl
from ._rules.points import Points
from ._words import clue_words
from ._words.message import Message
from ._words.spelling import clue_spellings
from .errors import (
    HuesCuesError,
    IllegalActionError,
    PluginError,
    RecordError,
    SetupError,
    Violation,
)

# These cost time to import, and many programs never use them.
_LAZY = {
    "_engine.advice": ("advise",),
    "_engine.speaking": ("sides",),
    "_engine.catalog": ("OptionInfo", "VariantInfo", "installed_variants"),
    "_engine.typed": ("action_from_text",),
    "_model.language": ("Language",),
    "_json.records": ("dumps", "load", "loads", "save"),
    "_json.received": ("event_from_json", "view_from_json"),
    "_json.schema": ("json_schema",),
    "_table": ("Table",),
    "_json.convert": ("action_from_json", "to_json"),
}

if TYPE_CHECKING:
    from ._engine.advice import advise
    from ._engine.catalog import OptionInfo, VariantInfo, installed_variants
    from ._engine.speaking import sides
    from ._engine.typed import action_from_text
    from ._json.convert import action_from_json, to_json
    from ._json.received import event_from_json, view_from_json
    from ._json.records import dumps, load, loads, save
    from ._json.schema import json_schema
    from ._model.language import Language
    from ._table import Table
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        for module, names in _LAZY.items():
            if name in names:
                globals()[name] = found = getattr(import_module(f".{module}", __name__), name)
                return found
        raise AttributeError(f"module 'huescues' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__all__)


__all__ = [
    "Action",
    "Answer",
    "Answered",
    "Asked",
    "Award",
    "Awarded",
    "Board",
    "CardDrawn",
    "Choose",
    "Clue",
    "ClueGiven",
    "ClueShown",
    "ClueSkipped",
    "ClueStruck",
    "Event",
    "GameEnded",
    "GiveClue",
    "GivenClue",
    "Guess",
    "Guessed",
    "HuesCuesError",
    "IllegalActionError",
    "Join",
    "Language",
    "Leave",
    "Marker",
    "MarkerLifted",
    "MarkersShown",
    "Message",
    "Note",
    "Noted",
    "Offered",
    "Option",
    "OptionInfo",
    "Phase",
    "Planned",
    "PlayerJoined",
    "PlayerLeft",
    "PluginError",
    "Points",
    "RecordError",
    "Round",
    "RoundEnded",
    "RoundStarted",
    "Settings",
    "SettingsChanges",
    "SetupError",
    "SkipClue",
    "Square",
    "State",
    "SubjectShown",
    "Table",
    "TargetChosen",
    "TargetSet",
    "TargetShown",
    "TimeOut",
    "TimedOut",
    "TurnStarted",
    "Value",
    "VariantInfo",
    "VariantSpec",
    "View",
    "Violation",
    "action_from_json",
    "action_from_text",
    "advise",
    "apply",
    "check_clue",
    "check_players",
    "clue_spellings",
    "clue_words",
    "dumps",
    "event_from_json",
    "hookimpl",
    "installed_variants",
    "json_schema",
    "legal_actions",
    "load",
    "loads",
    "new_game",
    "save",
    "sides",
    "steps",
    "to_json",
    "undo",
    "view",
    "view_from_json",
    "visible_events",
]

if sys.platform == "emscripten":
    from ._json.nulls import accept_null

    accept_null()
