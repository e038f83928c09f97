"""A seat's moves that take one press, and the keys by which a chat can send them as text."""

from __future__ import annotations

import re
from collections.abc import Iterator

from attrs import evolve

from .._engine.views import view as view_of
from .._model.actions import Action, Answer, Choose, Phase, SkipClue
from .._model.deck import digest
from .._model.screen import Button
from .._model.steps import Ask
from .._model.view import View
from .._words.message import Message
from ..errors import IllegalActionError
from ..narration import Narrator
from ..narration.prompts import listed
from ..narration.values import described
from .data import RoomData

_KEY = re.compile("/b_[0-9a-f]{16}")


def is_key(text: str) -> bool:
    """Whether some typed text has the form of a button's key."""
    return bool(_KEY.fullmatch(text.strip()))


def pressed(room: RoomData, name: str, key: str, narrator: Narrator) -> Action:
    """Find the action of a seat's button, or refuse a key that it does not have now."""
    if room.state is not None:
        view = view_of(room.state, name)
        for button in (*buttons(room, view, narrator), *card(room, view, narrator)):
            if button.key == key:
                return button.action
    raise moved_on()


def moved_on() -> IllegalActionError:
    """Refuse a move that was meant for another moment."""
    return IllegalActionError(Message("The game moved on before that arrived."), code="stale")


def buttons(room: RoomData, view: View, narrator: Narrator) -> Iterator[Button]:
    """Give a question's options, the offers, skipping a clue and being ready."""
    assert view.player is not None
    for question in view.questions:
        if isinstance(question, Ask) and (options := listed(question)) != question.options:
            question = evolve(question, options=options)
        if view.phase is Phase.PAUSE:
            labels = [narrator.text(Message("Ready"))]
        elif isinstance(question, Ask):
            labels = narrator.options(question, view)
        else:
            labels = [narrator.text(question.text)]
        for place, (label, value) in enumerate(zip(labels, question.options, strict=True)):
            answer = Answer(view.player, question.name, value, turn=view.turn)
            yield Button(label=label, action=answer, key=_key(room, view, question.name, place))
    if (skip := SkipClue(view.player, turn=view.turn)) in view.legal_actions:
        label = narrator.text(Message("Skip the clue"))
        yield Button(label=label, action=skip, key=_key(room, view))


def card(room: RoomData, view: View, narrator: Narrator) -> Iterator[Button]:
    """Give a button for each square of the card, while the seat has to choose."""
    if view.phase is Phase.CHOOSE and view.player in view.awaiting and view.player:
        for place, square in enumerate(dict.fromkeys(view.card or ())):
            yield Button(
                label=narrator.text(described(square, view.settings.board)),
                action=Choose(view.player, square, turn=view.turn),
                # A card may be swapped within a turn. Others may see a key, so it has no square.
                key=_key(room, view, room.game._cards_drawn, place),
            )


def _key(room: RoomData, view: View, *button: object) -> str:
    """Name a button by the turn, the seat and its place, all of which are public."""
    return "/b_" + digest("", ascii((room.tag, room.era, view.turn, view.player, *button)), 8).hex()
