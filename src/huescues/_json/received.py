"""Reads the views, events and screens that a server wrote, for a client in Python."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import attrs

from .._engine.legal_actions import LegalActions
from .._model.actions import Answer, Choose, Guess, Phase, SkipClue
from .._model.board import grid
from .._model.events import Event
from .._model.screen import Screen
from .._model.settings import Settings, setting_fault
from .._model.values import Round, squares_in
from .._model.view import View
from ..errors import RecordError
from .reading import ShapeError, structure


def event_from_json(data: object) -> Event:
    """Read an event that `to_json` wrote. Fields that this release does not know are ignored.

    Raises:
        RecordError: If it is damaged, or of a type that this release does not know.
    """
    return _read(data, Event, "an event")  # type: ignore[no-any-return]


def view_from_json(data: object) -> View:
    """Read a full view that `to_json` wrote, for a `Narrator`, the pictures or a bot.

    Fields that this release does not know are ignored.

    Raises:
        RecordError: If it is damaged, or compact.
    """
    if isinstance(data, dict) and "history_length" in data and "history" not in data:
        raise RecordError("That view is compact; rebuild the full one from it first.")
    return _checked(_read(data, View, "a view"))


def screen_from_json(data: object) -> Screen:
    """Read a screen with a full view, likewise."""
    screen: Screen = _read(data, Screen, "a screen")
    return attrs.evolve(screen, view=screen.view and _checked(screen.view))


def _read(data: object, kind: Any, what: str) -> Any:
    try:
        return structure(data, kind, lenient=True)
    except ShapeError as error:
        raise RecordError(f"That is not {what}: {error}") from None


def _checked(view: View) -> View:
    for field in attrs.fields(Settings):
        if fault := setting_fault(field.name, getattr(view.settings, field.name)):
            raise RecordError(f"That is not a view: {fault}")
    for fields, holds in _consistency(view):
        if not holds:
            raise RecordError(f"That is not a view: its {fields} do not fit the rest of it.")
    return attrs.evolve(view, legal_actions=_lazy_again(view))


def _consistency(view: View) -> Iterator[tuple[str, bool]]:
    """Give what the narrator, the pictures and the bots rely on, each with whether it holds."""
    seats, board, past = set(view.players), view.settings.board, view.history
    yield "players", len(seats) == len(view.players) and seats == view.scores.keys()
    markers = [*view.markers, *(marker for round in past for marker in round.markers)]
    names = {view.giver, *view.guessers, *view.awaiting, *view.tied, *view.winners}
    names.update(view.present, view.left, (marker.player for marker in markers))
    for round in past:
        names.update([round.giver], round.present, (award.player for award in round.awards))
    yield "names", names <= seats and view.player in (None, *seats)
    on_squares = [one for one in view.legal_actions if isinstance(one, Choose | Guess)]
    squares = [view.target, *(view.card or ()), *(round.target for round in past)]
    squares += [placed.square for placed in (*markers, *on_squares)]
    notes = [*view.notes, *(note for round in past for note in round.notes)]
    values = *(note.value for note in notes), *(question.options for question in view.questions)
    squares += squares_in(values)
    yield "squares", all(square is None or square in board for square in squares)
    is_between_rounds = view.phase in (Phase.PAUSE, Phase.OVER)
    yield "rounds", view.round == len(past) + (not is_between_rounds) > 0
    yield "rounds", all(round.number == n and round.present for n, round in enumerate(past, 1))
    yield "awaited players", bool(view.awaiting) != (view.phase is Phase.OVER)
    yield "questions", all(view.player and question.options for question in view.questions)
    is_own = all(action.player == view.player for action in view.legal_actions)
    yield "legal actions", is_own and len(set(map(type, on_squares))) < 2
    if view.player in view.awaiting and view.phase is Phase.CHOOSE:
        yield "card", bool(view.card)
    games: list[View | Round] = [view, *past]
    for game in games:
        heard = tuple(clue.text for clue in game.given if clue.text is not None)
        yield "clues", heard == game.clues and all(clue.player in seats for clue in game.given)


def _lazy_again(view: View) -> Any:
    """Give the legal actions the form that also finds an action with a `turn` among them."""
    if not view.legal_actions or view.player is None:
        return ()
    others = tuple(one for one in view.legal_actions if isinstance(one, SkipClue | Answer))
    placed = [one for one in view.legal_actions if isinstance(one, Choose | Guess)]
    squares, kind = tuple(one.square for one in placed), type(placed[0]) if placed else Guess
    if kind is Choose or not placed:
        return LegalActions(view.player, view.turn, others, kind, squares)
    whole, free = grid(view.settings.board.rows, view.settings.board.columns), set(squares)
    taken = tuple(index for index, square in enumerate(whole) if square not in free)
    return LegalActions(view.player, view.turn, others, kind, whole, taken)
