"""Which event repeats each action. Such an echo begins a move, and its consequences follow it."""

from __future__ import annotations

from collections.abc import Callable

import attrs

from . import events as ev
from .actions import Action, Answer, Choose, GiveClue, Guess, Join, Leave, SkipClue, TimeOut

ECHOES: dict[type[Action], Callable[..., ev.Event]] = {
    Choose: ev.TargetChosen,
    GiveClue: ev.ClueGiven,
    SkipClue: ev.ClueSkipped,
    Guess: ev.Guessed,
    Answer: ev.Answered,
    TimeOut: ev.TimedOut,
    Leave: ev.PlayerLeft,
    Join: ev.PlayerJoined,
}
"""An echo has each field of its action but `turn`, under the same name."""

ACTIONS: dict[object, Callable[..., Action]] = {echo: action for action, echo in ECHOES.items()}

_FIELDS: dict[object, list[str]] = {
    action: [field.name for field in attrs.fields(action) if field.name != "turn"]
    for action in ECHOES
}


def action_of(echo: ev.Event) -> Action:
    """Rebuild the action that an event repeats."""
    kind = ACTIONS[type(echo)]
    return kind(*[getattr(echo, name) for name in _FIELDS[kind]])
