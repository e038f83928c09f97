"""Which event repeats each action. Such an echo begins a move, and its consequences follow it."""

from __future__ import annotations

from collections.abc import Callable

import attrs

from . import events as ev
from .actions import Action, Answer, Choose, GiveClue, Guess, Join, Leave, SkipClue, TimeOut
from .quick import echoer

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
"""An echo has each field of its action but `turn`, under the same name. `player` is the first."""

ACTIONS: dict[object, Callable[..., Action]] = {echo: action for action, echo in ECHOES.items()}

_FIELDS: dict[object, list[str]] = {
    action: [name for name in attrs.fields_dict(action) if name != "turn"] for action in ECHOES
}
ECHO_OF = {action: echoer(echo, action) for action, echo in ECHOES.items()}
"""For each kind of action, the function that builds its echo from it and its player."""


def action_of(echo: ev.Event) -> Action:
    """Rebuild the action that an event repeats."""
    kind = ACTIONS[type(echo)]
    return kind(*map(echo.__getattribute__, _FIELDS[kind]))
