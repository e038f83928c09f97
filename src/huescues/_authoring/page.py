"""Writes a playthrough as one page, which needs no server and no network."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

import attrs

import huescues as hc
from huescues.hosting import Screen
from huescues.narration import Narrator

from ..narration import prompts
from ..render import window
from ..render.characters import plain
from ..render.scene import scene
from ..testing.script import code_of
from ..testing.table import raising_what_is_logged
from .playthrough import MOST_MOVES, Moment, Playthrough

_CELL = 16
_MOST_ITEMS = 12


class _Parts:
    """Numbers each distinct part, since seats and moves repeat most of what they show."""

    def __init__(self) -> None:
        self.values: list[Any] = []
        self._numbers: dict[str, int] = {}

    def __call__(self, value: object) -> int:
        key = json.dumps(value)
        if key not in self._numbers:
            self._numbers[key] = len(self.values)
            self.values.append(value)
        return self._numbers[key]


def page(shown: Playthrough, title: str, narrator: Narrator) -> str:
    """Write the page. Its script puts texts in as text, and only our own drawings as markup."""
    parts = _Parts()
    # The pictures ask a hook for words again, whose failure the page already has.
    with contextlib.suppress(hc.PluginError), raising_what_is_logged():
        moves = [_move(moment, parts, narrator) for moment in shown.moments]
    data = {
        "title": plain(title),
        "language": narrator.language,
        "moves": moves,
        "parts": parts.values,
        "size": _window(shown.moments[0].state).size if shown.moments else None,
        "rulebook": hc.to_json(shown.rulebook.sections) if shown.rulebook else [],
        "failure": shown.failure,
        "remark": f"The game was stopped after {MOST_MOVES} moves." if shown.is_cut else None,
    }
    # Without a "<", no text can end the element that holds the data.
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return files(__package__).joinpath("preview.html").read_text("utf-8").replace("DATA", text, 1)


def _window(state: hc.State) -> window.Window:
    board = state.settings.board
    rows, columns = range(board.rows), range(board.columns)
    return window.Window(board=board, rows=rows, columns=columns, cell=_CELL, named=False)


def _move(moment: Moment, parts: _Parts, narrator: Narrator) -> dict[str, object]:
    state = moment.state
    return {
        "round": state.round,
        "actions": [plain(code_of(action).removeprefix("hc.")) for action in moment.actions],
        "plan": [parts(_as_code(step)) for step in state.plan],
        "secrets": [parts(line) for line in _secrets(state)],
        "seats": [
            [parts(value) for value in _seat(screen, _window(state), parts, narrator)]
            for screen in moment.screens
        ],
    }


def _seat(screen: Screen, whole: window.Window, parts: _Parts, narrator: Narrator) -> list[object]:
    """List what a panel shows, in the order in which the page's script takes it."""
    view, you = screen.view, screen.you
    assert view is not None
    clues = (screen.reveal.round if screen.reveal else view).given
    return [
        you and [you, view.scores[you], you in view.awaiting],
        _task(screen, narrator),
        [
            *(button.label for button in screen.buttons),
            *(f"{number}: {button.label}" for number, button in enumerate(screen.card, 1)),
        ],
        screen.briefing,
        [parts(piece) for piece in window.draw(whole, scene(view, None, narrator))],
        [[clue.player, clue.text] for clue in clues],
        screen.standings,
        [[line.text, line.private] for line in screen.lines],
    ]


def _task(screen: Screen, narrator: Narrator) -> str:
    """Give the task, and say so if the answers include squares that have no buttons."""
    view = screen.view
    assert view is not None
    for ask in view.questions:
        if isinstance(ask, hc.steps.Ask) and (listed := prompts.listed(ask)) != ask.options:
            labels = narrator.options(attrs.evolve(ask, options=listed), view)
            return f"{screen.task} {narrator.text(prompts.choices(ask, labels))}"
    return screen.task


def _secrets(state: hc.State) -> Iterator[str]:
    if state.target:
        yield f"target = {state.target}"
    yield from (_as_code(note) for note in state.notes if note.visible_to is not None)


def _as_code(value: Any) -> str:
    """Write a step much as its author did, without defaults, and with long lists cut short."""
    if isinstance(value, hc.Square):
        return str(value)
    if isinstance(value, tuple):
        more = [f"and {len(value) - _MOST_ITEMS} more"] * (len(value) > _MOST_ITEMS)
        return f"[{', '.join([*map(_as_code, value[:_MOST_ITEMS]), *more])}]"
    if not attrs.has(type(value)):
        return repr(str(value) if isinstance(value, str) else value)
    given = (
        ("" if field.default is attrs.NOTHING else f"{field.name}=") + _as_code(item)
        for field in attrs.fields(type(value))
        if (item := getattr(value, field.name)) != field.default
    )
    return f"{type(value).__name__}({', '.join(given)})"
