"""Which event repeats each action. Such an echo begins a move, and its consequences follow it."""

from __future__ import annotations

from collections.abc import Callable

import attrs

from . import events as ev
from .actions import Action, Answer, Choose, GiveClue, Guess, Join, Leave, SkipClue, TimeOut
from .quick import builder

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

_DETAILS: dict[object, list[str]] = {
    action: [field.name for field in attrs.fields(action) if field.name not in ("player", "turn")]
    for action in ECHOES
}
_NEW_ECHO = {action: builder(echo) for action, echo in ECHOES.items()}


def echo_of(action: Action, player: str, **settled: object) -> ev.Event:
    """Build the event that repeats an action, with the fields that the engine has `settled`."""
    kind = type(action)
    for name in _DETAILS[kind]:
        if name not in settled:
            settled[name] = getattr(action, name)
    return _NEW_ECHO[kind](player, **settled)


def action_of(echo: ev.Event) -> Action:
    """Rebuild the action that an event repeats."""
    kind = ACTIONS[type(echo)]
    return kind(echo.player, *[getattr(echo, name) for name in _DETAILS[kind]])  # type: ignore[union-attr]
