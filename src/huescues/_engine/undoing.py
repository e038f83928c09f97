"""Takes a move back, and tells whether its players could forget it."""

from __future__ import annotations

from .._model import events as ev
from .._model.echoes import ACTIONS
from .._model.state import State, require_state
from .._words.message import Message
from ..errors import IllegalActionError
from .recorded import before_last_move

# These kinds show no seat anything but the mover's own move. A kind that is not listed may.
_SHOW_NOTHING = frozenset({*ACTIONS, ev.TurnStarted, ev.Planned})
# The built-in variants put no secret in these. A plugin may, as in "Your marker is cold. Move it?"
_SHOW_NOTHING_IF_BUILT_IN = frozenset({ev.Asked, ev.Offered, ev.MarkerLifted, ev.ClueStruck})


def undo(state: State, *, fair: bool = False) -> State:
    """Return the state before the last action.

    Args:
        state: The game.
        fair: Refuse if the action showed any seat something hidden, since players cannot forget
            it: a card, the target, a hidden clue, blind markers, a note or an award. The mover's
            own clue, guess or answer does not count. In a game with a plugin, a question, an offer,
            a lifted marker and a struck clue count too.

    Raises:
        IllegalActionError: With the code `nothing-to-undo`, if no action has been played, or if
            taking it back would not be `fair`.
    """
    require_state(state)
    if (before := before_last_move(state)) is None:
        raise IllegalActionError(Message("There is no move to undo."), code="nothing-to-undo")
    if fair and any(_may_show_a_secret(event, state) for event in state._move):
        raise showed_a_secret()
    return before


def showed_a_secret() -> IllegalActionError:
    """Refuse an undo that would give knowledge for nothing."""
    message = Message("That move showed something that was hidden, so it cannot be taken back.")
    return IllegalActionError(message, code="nothing-to-undo")


def _may_show_a_secret(event: ev.Event, state: State) -> bool:
    if type(event) in _SHOW_NOTHING_IF_BUILT_IN:
        from .catalog import is_built_in

        return not all(map(is_built_in, state.variants))
    if isinstance(event, ev.Noted) and event.note and event.note.visible_to == ():
        return False
    return type(event) not in _SHOW_NOTHING
