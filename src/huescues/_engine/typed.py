"""Reads what a player typed as an action."""

from __future__ import annotations

import unicodedata
from contextlib import suppress

from .._model.actions import Action, Answer, Choose, GiveClue, Guess, Phase, SkipClue
from .._model.board import Square
from .._model.steps import READY, Ask, Offer
from .._model.values import Option
from .._model.view import View, require_view
from .._words.message import Message
from .._words.printable import tidy
from ..errors import IllegalActionError, quote
from . import refusals

_CLUE_PHASES = (Phase.FIRST_CLUE, Phase.SECOND_CLUE)


def action_from_text(view: View, text: str) -> Action:
    """Read what a player typed as an action of the view's seat, with `turn` set.

    What the seat is awaited for decides how the text is read: as a number or a square of the
    card, a clue, a square, or an option (a bool as `yes` or `no`). An empty line or `/skip`
    skips an optional clue. `/name` takes the open offer of that name, awaited or not, and is never
    a clue. `yes` takes a seat's only offer, unless the seat has a clue or an answer to give.
    In a pause, an empty line or `ready` says that the seat is ready.

    The action is not judged, so `apply` may still refuse it.

    Raises:
        IllegalActionError: With the code `malformed`, if the text cannot be read. If the seat has
            no such move, the code is `game-over`, `unknown-player`, `not-your-turn`,
            `not-on-card` or `not-an-option`.
    """
    require_view(view)
    if not isinstance(text, str):
        raise IllegalActionError(f"Typed text is a str, not {quote(text)}.")
    player, turn = _seat(view), view.turn
    line, awaited = _folded(text), player in view.awaiting
    ask = next((question for question in view.questions if isinstance(question, Ask)), None)
    if ask and view.phase is Phase.PAUSE and line in ("", READY, f"/{READY}"):
        return Answer(player, READY, turn=turn)
    if ask and (option := _option(ask, text)) is not None:
        return Answer(player, ask.name, option, turn=turn)
    offers = [question.name for question in view.questions if isinstance(question, Offer)]
    if line == "/skip" and "skip" not in offers:
        return SkipClue(player, turn=turn)
    if line.startswith("/"):
        return Answer(player, _offer(offers, text.strip()[1:], player), turn=turn)
    if ask:
        raise refusals.not_an_option(text, ask.options, code="malformed")
    if awaited and view.phase in _CLUE_PHASES:
        if not line and SkipClue(player) in view.legal_actions:
            return SkipClue(player, turn=turn)
        return GiveClue(player, text.strip(), turn=turn)
    if line == "yes" and len(offers) == 1:
        return Answer(player, offers[0], turn=turn)
    if not awaited:
        message = Message("It is not {player}'s turn.", player=player)
        raise IllegalActionError(message, code="not-your-turn")
    if view.phase is Phase.CHOOSE:
        return Choose(player, _target(view, text), turn=turn)
    return Guess(player, Square.parse(text.strip()), turn=turn)


def _seat(view: View) -> str:
    if view.phase is Phase.OVER:
        raise refusals.game_over()
    if view.player is None:
        raise IllegalActionError(Message("A spectator has no moves."), code="unknown-player")
    if view.player in view.left:
        raise refusals.has_left(view.player)
    return view.player


def _folded(text: str) -> str:
    """Make case, spare spaces and full-width forms not count."""
    return tidy(unicodedata.normalize("NFKC", text)).casefold()


def _pick(typed: str, spellings: list[str]) -> int | None:
    """Find the spelling that was typed: the first that is exact, or else the only one alike."""
    for exact in (typed, typed.strip()):
        if exact in spellings:
            return spellings.index(exact)
    folded = _folded(typed)
    alike = [place for place, spelling in enumerate(spellings) if _folded(spelling) == folded]
    return alike[0] if len(alike) == 1 else None


def _option(ask: Ask, text: str) -> Option | None:
    spellings = [
        ("yes" if option else "no") if isinstance(option, bool) else str(option)
        for option in ask.options
    ]
    if (place := _pick(text, spellings)) is not None:
        return ask.options[place]
    with suppress(IllegalActionError):
        if (square := Square.parse(text.strip())) in ask.options:
            return square
    return None


def _offer(offers: list[str], name: str, player: str) -> str:
    if (place := _pick(name, offers)) is not None:
        return offers[place]
    raise refusals.not_open(name, player)


def _target(view: View, text: str) -> Square:
    card, line = view.card or (), _folded(text)
    numbered = {str(number): square for number, square in enumerate(card, 1)}
    if line in numbered:
        return numbered[line]
    if view.settings.free_pick and not line.isdigit():
        return Square.parse(text.strip())
    hint = Message("Type the number beside a square of the card.")
    try:
        square = Square.parse(text.strip())
    except IllegalActionError:
        raise IllegalActionError(hint) from None
    if square not in card:
        raise IllegalActionError(hint, code="not-on-card")
    return square
